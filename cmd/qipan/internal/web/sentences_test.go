package web_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// example seats two people at one of the example house rules, with one key changed if a setting is given.
func (c club) example(name, setting, position string) (red, black player) {
	source, err := os.ReadFile("../../../../rulesets/examples/house/" + name + ".toml")
	require.NoError(c.t, err)
	links := c.create(map[string]any{"source": string(source), "set": strings.Fields(setting), "position": position})
	return c.join(phone, links[0], "Mei"), c.join(desktop, links[1], "Jun")
}

func aDrop(t *testing.T, c club) {
	red, black := c.example("prisoners-return", "", "5k3/9/9/9/n8/9/9/9/9/R2K5[Ppc] w")
	red.play("a0a5")
	black.Expect(".held", "Red horse")
	black.awaitTurn()
	assert.Empty(t, black.pointsWith("legal target"))
	black.Focus("#held-C")
	black.Keys(kb.Enter)
	black.sees("i8", "legal target")
	assert.Len(t, black.pointsWith("legal target"), 43)
	black.Focus(point("i8"))
	black.Keys(kb.Enter)
	red.sees("i8", "Black cannon")

	red.awaitTurn()
	red.Press("#held-N")
	red.tap("d4")
	black.sees("d4", "Red horse")

	black.awaitTurn()
	black.tap("b8")
	black.Press(`dialog [data-action="P@b8"]`)
	red.awaitPly(4)
	assert.Equal(t, []string{"Red soldier"}, red.Texts(".held title"))
}

func aChoiceAndASwap(t *testing.T, c club) {
	red, black := c.example("optional-equal-trade", "", "3la/5/5/5/5/2c2/1HCg1/5/5/5/5/1L3 w")
	red.awaitTurn()
	red.tap("c6", "c7")
	red.Expect(`[data-action="c6c7"]`, "As usual")
	red.Expect(`[data-action="c6c7c"]`, "By the house rule")
	red.Press(`[data-action="c6c7c"]`)
	black.awaitPly(1)
	assert.NotContains(t, black.Text("#detail"), "could not take")
	black.sees("c6", "Red")

	red, black = c.example("general-swaps", "", "r2k5/4a4/9/9/9/9/9/9/9/3AKA3 w")
	red.play("e0f0")
	black.sees("e0", "Red advisor")
	black.sees("f0", "Red general")
}

func aMark(t *testing.T, c club) {
	red, black := c.example("horse-stuns", "counters.frozen.title.en='<i>cold</i>'", "7p/8/N1a5/7P w")
	red.play("a2b2")
	black.sees("c2", "Black advisor, <i>cold</i>")
	assert.Equal(t, []string{"<"}, black.Texts(".badge"))
	black.tap("c2")
	black.Expect("#notice", "<i>cold</i>")
}

func aRuleInPlaceOfAMove(t *testing.T, c club) {
	red, black := c.example("elephant-pushes", "", "7p/8/1Ba5/8 w")
	red.play("b2c2")
	black.Expect("#detail", "Red plays b2c2 (red elephant)")
	assert.ElementsMatch(t, []string{"b2", "c2", "d2"}, black.pointsWith("last move"))
}
