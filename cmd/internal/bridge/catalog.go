package bridge

import (
	"cmp"
	"errors"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
)

// An openGame remembers the rules that it was made from, for its sheet. A plugin has none.
type openGame struct {
	core.Game
	rules *ruleset.Resolved
}

// An opened is a new handle, with the description of its game unless the client has that already.
type opened struct {
	Handle int        `json:"handle"`
	Info   *core.Info `json:"info,omitempty"`
}

func (b *Bridge) addCatalog() {
	b.methods["games"] = plain(func(*call) any { return b.catalog.Names() })
	b.methods["mixins"] = plain(func(*call) any { return b.catalog.Loader.Mixins() })
	b.methods["open"] = b.open
	b.methods["compile"] = b.compile
	b.methods["restore"] = func(c *call) (any, error) {
		var asked struct {
			Running bool `json:"running"`
		}
		if err := decode(c.Options, &asked); err != nil {
			return nil, err
		}
		match, err := b.catalog.Restore(c.Data, chosen(asked.Running, referee.Running())...)
		return b.keepMatch(match, orElse(badRecord, err))
	}
}

// chosen returns an option as a list that is empty unless it was asked for.
func chosen(asked bool, option referee.Option) []referee.Option {
	if asked {
		return []referee.Option{option}
	}
	return nil
}

// changed returns the catalogue with the call's mixins and settings.
func (b *Bridge) changed(c *call) (catalog.Catalog, error) {
	var changes struct {
		With    []string `json:"with"`
		Without []string `json:"without"`
		Set     []string `json:"set"`
	}
	err := decode(c.Options, &changes)
	changed := b.catalog
	changed.Loader.With, changed.Loader.Without, changed.Loader.Set = changes.With, changes.Without, changes.Set
	return changed, err
}

func (b *Bridge) open(c *call) (any, error) {
	changed, err := b.changed(c)
	if err != nil {
		return nil, err
	}
	rules, err := changed.Resolve(c.Text)
	if errors.Is(err, ruleset.ErrNotFound) {
		game, err := changed.Open(c.Text)
		return b.keepGame(game, nil, orElse(argument, err))
	}
	return b.keepRules(changed, rules, err)
}

// compile takes text that may come from a stranger, and so opens no file.
func (b *Bridge) compile(c *call) (any, error) {
	changed, err := b.changed(c)
	if err != nil {
		return nil, err
	}
	changed.Loader.NoFiles = true
	rules, err := changed.Vetting().LoadBytes(cmp.Or(c.Text, "house.toml"), c.Data)
	return b.keepRules(changed, rules, err)
}

func (b *Bridge) keepRules(c catalog.Catalog, rules *ruleset.Resolved, err error) (any, error) {
	if err != nil {
		return nil, orElse(faultyRuleset, err)
	}
	game, err := c.Compile(rules)
	return b.keepGame(game, rules, err)
}

func (b *Bridge) keepGame(game core.Game, rules *ruleset.Resolved, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return opened{b.keep(&openGame{game, rules}), game.Info()}, nil
}

func (b *Bridge) keepMatch(match *referee.Match, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return opened{b.keep(match), match.Game().Info()}, nil
}
