package menus

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core"
)

func TestEveryWordOfTheLanguageHasALabel(t *testing.T) {
	assert.NoError(t, messages.Check())
	latin := regexp.MustCompile(`[a-z]`)
	for part, keys := range Parts(core.Simplified) {
		for _, k := range keys {
			assert.NotRegexp(t, latin, k.Label, "add %s.%s to the three catalogues", part, k.Key)
			for _, word := range k.Words {
				assert.NotRegexp(t, latin, word.Label, "add word.%s to the three catalogues", word.Word)
			}
		}
	}
}

func TestTheMenusFollowTheLanguage(t *testing.T) {
	parts := Parts(core.English)
	key := func(part, name string) MenuKey {
		return parts[part][slices.IndexFunc(parts[part], func(k MenuKey) bool { return k.Key == name })]
	}
	assert.Equal(t, MenuKey{Key: "forbid", Label: "Forbid", Takes: "Action", List: true, Verb: true}, key("Rule", "forbid"))
	assert.False(t, key("Rule", "if").Verb)
	assert.Equal(t, []string{"after", "instead"}, key("Rule", "do").With)
	assert.Equal(t, []string{"side", "place"}, key("Effect", "to").Names)
	assert.Equal(t, []string{"place"}, key("Condition", "empty").Names)
	assert.Equal(t, "Pieces", key("Condition", "count").Takes)
	assert.Equal(t, "yes-no", key("Action", "check").Takes)
	assert.Equal(t, []int{1, 100}, key("Effect", "turns").Range)
	assert.True(t, key("Effect", "nothing").Verb)
}
