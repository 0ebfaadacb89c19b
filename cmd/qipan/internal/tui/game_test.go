package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/message"
)

func actions(g *game) (played []string) {
	for _, move := range g.scene.Moves {
		played = append(played, move.Action)
	}
	return played
}

func TestEveryWayToMove(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human human"))
	u.press(tea.KeyUp, tea.KeyLeft, tea.KeyLeft, tea.KeyLeft, tea.KeyEnter, tea.KeyTab, tea.KeySpace)
	u.clickPoints(g, "h7", "h9", "g7")
	x, y := cellOf(g, "h2")
	u.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	x, y = cellOf(g, "e2")
	u.send(tea.MouseReleaseMsg{X: x, Y: y})
	u.write("车9平7")
	u.press(tea.KeyBackspace)
	u.enter("8")
	assert.Equal(t, []string{"b0a2", "h9g7", "h2e2", "i9h9"}, actions(g))
	assert.Regexp(t, `2\. h2e2 +i9h9`, u.screen())

	u.click(u.find("[hint]"))
	u.press(tea.KeyEnter)
	assert.Len(t, actions(g), 5, "Enter plays the hint")
}

func TestTargetsAndReasons(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human human"))
	u.clickPoints(g, "b0")
	assert.Equal(t, 2, strings.Count(u.screen(), "*"))
	u.clickPoints(g, "d1")
	assert.Contains(t, u.screen(), "the horse on b0 cannot")
	assert.Empty(t, actions(g))
}

func TestFlipsChainsAndPiles(t *testing.T) {
	config := configOf("banqi-chain", "human human")
	config.Position = "Rnc5/8/8/K~p5k w"
	u, g := sitAt(t, config)
	u.clickPoints(g, "a4", "b4")
	assert.Equal(t, "b4", g.nameOf(g.selected), "the chain keeps its piece selected")
	u.click(u.find("[pass]"))
	u.clickPoints(g, "b1")
	assert.Equal(t, []string{"a4b4", "pass", "b1+"}, actions(g))

	u, g = sitAt(t, configOf("banqi-open", "human human"))
	u.press(tea.KeyEnter)
	u.clickPoints(g, "c2")
	assert.Regexp(t, `^\+ .@c2$`, strings.Join(actions(g), " "))
}

func TestResigningByMouseTakesAKeyToo(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human random"))
	u.click(u.find("[resign]"))
	assert.False(t, g.table.Outcome().Over())
	u.press(tea.KeyEnter)
	assert.Contains(t, u.screen(), "black wins: resignation")
}

func TestAMoveTypedEarlyWaitsForItsTurn(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human random"))
	u.write("h2e2")
	_, thinking := g.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	u.enter("a3a4")
	assert.Len(t, actions(g), 1)
	u.run(thinking)
	assert.Equal(t, "a3a4", actions(g)[2])
}

func TestAFlagFallsOnTheBeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := configOf("xiangqi", "human human")
		config.Clock = record.TimeControl{TotalMs: 60_000}
		u, g := sitAt(t, config)
		time.Sleep(45 * time.Second)
		g.Update(beat{})
		assert.Regexp(t, `red \(human\) +0:15`, u.screen())
		time.Sleep(15 * time.Second)
		g.Update(beat{})
		assert.Contains(t, u.screen(), "red has run out of time")
	})
}

const oneLayout, otherLayout = "ABCCD/D1E1E/FF1GG/G1H1I/KKIIJ/JLJHH", "DCBAC/E1D1E/FF1GG/G1H1I/KKIJI/JHJLH"

func TestSetUpBySwapping(t *testing.T) {
	u, g := sitAt(t, configOf("junqi-hidden", "human random"))
	u.send(tea.PasteMsg{Content: strings.ReplaceAll(oneLayout, "/", "\r\n") + "\n"})
	u.press(tea.KeyEnter)
	u.clickPoints(g, "b1", "a6")
	assert.Contains(t, u.screen(), "the flag may not start on a6")
	u.clickPoints(g, "a6", "e1")
	u.click(u.find("[ready]"))
	assert.Contains(t, g.scene.View.Position, "HBCCD/D1E1E/FF1GG/G1H1I/KKIIJ/JLJHA w")
}

func TestNoScreenOfOneSeatDependsOnTheOthersPieces(t *testing.T) {
	// Red lays out one army or another, and these are the screens that black and the room then see.
	screens := func(red string) (seen []string) {
		u, g := sitAt(t, configOf("junqi-hidden", "human human"))
		look := func() { seen = append(seen, g.View().Content) }
		u.enter("", red, "ready", "")
		look()
		u.enter("", oneLayout)
		look()
		u.enter("ready", "", "", "hint")
		u.press(tea.KeyEscape)
		u.clickPoints(g, "c6", "b5")
		u.click(u.find("[hide my pieces]"))
		u.click(1, g.height-1)
		require.True(t, g.covered(), "a double click does not uncover the board")
		look()
		u.click(u.find("[show my pieces]"))
		u.send(tea.KeyPressMsg{Code: 'p', Mod: tea.ModCtrl})
		look()
		u.clickPoints(g, "b5")
		look()
		for _, command := range []string{"history", "pieces", "position", "hint"} {
			u.enter(command)
			look()
			u.press(tea.KeyEscape)
		}
		return seen
	}
	seen := screens(oneLayout)
	assert.Contains(t, ansi.Strip(seen[0]), "Hand over to black")
	assert.Contains(t, ansi.Strip(seen[3]), "[司令]")
	assert.Equal(t, seen, screens(otherLayout))
}

func TestEveryGameFitsAndCanBePlayedWithTwoKeys(t *testing.T) {
	for n, name := range games.Catalog().Names() {
		t.Run(name, func(t *testing.T) {
			game, err := games.Open(name)
			require.NoError(t, err)
			config := configOf(name, "human"+strings.Repeat(" random", game.Info().Seats()-1))
			config.Style.Language, config.Style.Box = message.Languages()[n%3], true
			u, g := sitAt(t, config)
			if g.scene.Drafting {
				u.enter("ready")
			}
			for range 8 {
				u.press(tea.KeyTab, tea.KeyEnter)
			}
			assert.GreaterOrEqual(t, len(actions(g)), 6)

			l := g.layOut()
			width, height := l.drawing.Size()
			assert.Equal(t, []int{width, height}, []int{l.width, l.height}, "the whole board shows at 80x24")
			for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 200, Height: 60}, {Width: 40, Height: 12}, {Width: 1, Height: 1}} {
				u.send(size)
				lines := strings.Split(u.screen(), "\n")
				assert.Len(t, lines, g.height)
				assert.Contains(t, lines[len(lines)-1], "[")
			}
		})
	}
}

func TestASmallScreenFollowsTheCursor(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human human"))
	u.send(tea.WindowSizeMsg{Width: 24, Height: 10})
	for range 10 {
		u.press(tea.KeyUp, tea.KeyRight)
	}
	assert.Equal(t, "i9", g.nameOf(g.cursor))
	assert.Equal(t, g.cursor, g.layOut().spanAt(u.find("[车]")).Point)
}

func TestWithoutColourHighlightsRemain(t *testing.T) {
	u, g := sitAt(t, configOf("xiangqi", "human human"))
	assert.Contains(t, g.View().Content, "48;5;")
	g.colour = false
	unlit := g.board(g.layOut())
	u.press(tea.KeyUp)
	assert.NotEqual(t, unlit, g.board(g.layOut()))
	u.enter("zz")
	assert.NotRegexp(t, `[34]8;`, g.View().Content)
}

func TestGestures(t *testing.T) {
	game, err := games.Open("junqi-open")
	require.NoError(t, err)
	board := &game.Info().Board
	for action, names := range map[string][3]string{
		"a1a2": {"a1", "a2"}, "a11a12": {"a11", "a12"}, "e7e8q": {"e7", "e8", "Q"}, "a12+": {"", "a12"}, "b@b1": {"", "b1", "b"}, "pass": {}, "+": {},
	} {
		assert.Equal(t, gesture{action, board.PointNamed(names[0]), board.PointNamed(names[1]), names[2]}, gestureOf(board, action))
	}
}
