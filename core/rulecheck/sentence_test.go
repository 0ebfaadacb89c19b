package rulecheck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// numbered writes a line so many times, each with its number.
func numbered(count int, line string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, line+"\n", i)
	}
	return text.String()
}

func TestAFaultyRuleIsRefusedWithItsLineAndACure(t *testing.T) {
	for _, c := range []struct {
		parent, rules, want string
		line                int
	}{
		{"junqi-hidden", `rules.x.forbid = { action = "attack", victim = "bomb" }`, "what the player cannot see", 2},
		{"banqi", `rules.x.forbid = { action = "flip", piece = "general" }`, "what the player cannot see", 2},
		{"xiangqi", `rules.x = { after = "move", do = "act-again" }`, "could go on for ever", 2},
		{"xiangqi", "rules.x = { after = 'fall', do = { add = 'soldier', at = 'all' } }\nrules.y = { after = 'fall', do.remove = 'soldier' }", "could go on for ever", 3},
		{"xiangqi", "rules.x.win" + strings.Repeat(".not", 9) + ".in_check = true", "nested too deeply", 2},
		{"xiangqi", numbered(33, "rules.r%d = { after = 'move', do.raise = 'c%[1]d' }"), "at most 32 counters", 34},
		{"xiangqi", numbered(40, "rules.r%d = { after = 'move', do.raise = 'c%[1]d' }"), "at most 32 counters", 34},
		{"xiangqi", `rules.x = { forbid = "capture", times = 2 }`, "times would do nothing", 2},
	} {
		found := check(t, "extends = '"+c.parent+"'\n"+c.rules).Diagnostics
		require.Len(t, found, 1, c.rules)
		assert.True(t, found.Failed(), c.rules)
		assert.Contains(t, found[0].Message, c.want)
		assert.Equal(t, c.line, found[0].Line, c.rules)
		assert.NotEmpty(t, found[0].Suggestion, c.rules)
	}
	assert.ErrorContains(t, check(t, "extends = 'xiangqi'\n"+numbered(65, "rules.r%d.forbid = 'pass'")).Diagnostics, "the limit is 64")
}

func TestWhatMayNotBeMeantGetsAWarning(t *testing.T) {
	for text, want := range map[string]string{
		"extends = 'junqi-hidden'\nrules.x = { after = { action = 'attack', victim = 'bomb' }, do.score = 1 }": "depends on a secret",
		"extends = 'xiangqi'\nrules.x.win = { count = 'general', at_least = 5 }":                               "the rule x never applied",
		"extends = 'xiangqi'\nrepetition.chase.unequal.x.victim = 'horse'":                                     "needs both an attacker and a victim",
		"extends = 'junqi-hidden'\nsetup.position = '1l3/a4/5/5/5/5/5/5/5/5/A4/1L3 w'":                         "setup.position is ignored",
	} {
		found := check(t, text).Diagnostics
		assert.False(t, found.Failed(), "%s", found)
		assert.ErrorContains(t, found, want)
	}
}
