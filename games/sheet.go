package games

import (
	"github.com/qipan-go/qipan/core/rulesheet"
)

// RuleSheet tells the players, in their language, the rules of what [Open] would return.
func RuleSheet(nameOrPath, language string, mixins ...string) (*rulesheet.Sheet, error) {
	c := Catalog()
	c.Loader.With = mixins
	rules, err := c.Resolve(nameOrPath)
	if err != nil {
		return nil, err
	}
	return rulesheet.New(c, rules, language)
}
