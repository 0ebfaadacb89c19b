package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
)

func sitAtExample(t *testing.T, name, position string) (user, *game) {
	config := configOf("../../../../rulesets/examples/house/"+name+".toml", "human human")
	config.Position = position
	return sitAt(t, config)
}

func TestEveryWayToDrop(t *testing.T) {
	u, g := sitAtExample(t, "prisoners-return", "5k3/9/9/9/9/9/9/9/9/3K5[NPPnc] w")
	u.click(u.find("(马)"))
	u.clickPoints(g, "a9")
	assert.Empty(t, actions(g), "the rules keep a drop at home")
	u.click(u.find("(马)"))
	u.clickPoints(g, "a1")

	u.write("@@")
	u.press(tea.KeyTab, tea.KeyEnter)

	u.clickPoints(g, "b1")
	assert.Len(t, actions(g), 2, "a click on an empty point only asks")
	u.press(tea.KeyEnter)

	x, y := u.find("[马]")
	u.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	x, y = cellOf(g, "i8")
	u.send(tea.MouseReleaseMsg{X: x, Y: y})

	u.enter("P@c1")
	assert.Equal(t, []string{"N@a1", "C@a5", "P@b1", "N@i8", "P@c1"}, actions(g))
	assert.NotContains(t, u.screen(), "in hand")
}

func TestAChoiceIsOfferedBesideThePlainMove(t *testing.T) {
	u, g := sitAtExample(t, "optional-equal-trade", "3la/5/5/5/5/2c2/1HCg1/5/5/5/5/1L3 w")
	u.clickPoints(g, "c6", "c7")
	assert.Contains(t, u.screen(), "c6c7: as usual")
	assert.Contains(t, u.screen(), "c6c7c: by the house rule")
	u.click(u.find("[c6c7c]"))
	assert.Equal(t, []string{"c6c7c"}, actions(g))
}

func TestAMoveOntoAFriendSwaps(t *testing.T) {
	u, g := sitAtExample(t, "general-swaps", "r2k5/4a4/9/9/9/9/9/9/9/3AKA3 w")
	u.clickPoints(g, "e0")
	assert.Equal(t, target, g.lights()[g.info.Board.PointNamed("f0")])
	u.clickPoints(g, "f0")
	assert.Equal(t, []string{"e0f0"}, actions(g))
}

func TestAMarkIsShownAndNamed(t *testing.T) {
	u, g := sitAtExample(t, "horse-stuns", "7p/8/N1a5/7P w")
	u.clickPoints(g, "a2", "b2")
	assert.Equal(t, lastMove, g.lights()[g.info.Board.PointNamed("c2")])
	u.clickPoints(g, "c2")
	assert.Contains(t, u.screen(), "[士*")
	assert.Contains(t, u.screen(), "c2  black advisor, frozen")
}
