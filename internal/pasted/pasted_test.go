package pasted_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/pasted"
)

const board = "3k5/9/9/9/9/9/9/9/R8/4K4"

func open(t testing.TB, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func TestAStartIsReadAsItWasCopied(t *testing.T) {
	for text, want := range map[string]string{
		board + "%20b": board + " b|",
		strings.ReplaceAll(board, "/", "%2F") + "%20w%20moves%20a1a2": board + " w|a1a2",
		board + "_w_-_-_0_1": board + " w - - 0 1|",
		board + "+w+-+-+0+1": board + " w - - 0 1|",
		"https://example.com/board?fen=" + board + "+w&moves=a1a2,d9d8#top": board + " w|a1a2 d9d8",
		"“" + board + " w”。":                            board + " w|",
		"FEN：" + board + " w - - 0 1.":                  board + " w - - 0 1|",
		"position fen " + board + " w moves a1a2 d9d8.": board + " w|a1a2 d9d8",
		"position startpos moves 1. 炮二平五 H8+7 2. 25.6":  "|炮二平五 H8+7 25.6",
		"startpos":   "|",
		"9/9/1+b7 w": "9/9/1+b7 w|",
	} {
		position, moves := pasted.Split(text)
		assert.Equal(t, want, position+"|"+strings.Join(moves, " "), text)
	}
	assert.Equal(t, []string{"e4", "25.6", "a1+", "C2.5"}, pasted.Moves("1.e4%2025.6，2. ... a1+ C2.5."))
}

func TestEveryGamesOwnPositionIsLeftAlone(t *testing.T) {
	for _, name := range games.Catalog().Names() {
		game := open(t, name)
		state, err := game.Start(core.Setup{})
		require.NoError(t, err)
		view, err := state.View(core.Spectator)
		require.NoError(t, err)
		for _, position := range []string{state.Position(), view.Position} {
			start, err := pasted.Read(game, core.Setup{Position: position})
			require.NoError(t, err, name)
			assert.Equal(t, pasted.Start{Position: position}, start, name)
		}
	}
}

// dotted is a game whose positions end in a full stop.
type dotted struct{ core.Game }

func (d dotted) Start(setup core.Setup) (core.State, error) {
	if setup.Position != "x.o/.x." {
		return nil, &core.PositionError{}
	}
	return d.Game.Start(core.Setup{})
}

func TestTextThatTheGameReadsIsNotUnwrapped(t *testing.T) {
	start, err := pasted.Read(dotted{open(t, "xiangqi")}, core.Setup{Position: "x.o/.x."})
	require.NoError(t, err)
	assert.Equal(t, "x.o/.x.", start.Position)
}

func TestFaceDownPiecesOfOtherPrograms(t *testing.T) {
	const unknown, dealt = "3k4x/9/9/9/9/9/9/9/9/X3K4", "3k4~c/9/9/9/9/9/9/9/9/~N3K4"
	game := open(t, "jieqi")
	for text, want := range map[string]string{
		"3k4c~/9/9/9/9/9/9/9/9/N~3K4 w":     dealt + " w",
		"3k4c~/9/9/9/9/9/9/9/9/N~3K4[Np] w": dealt + "[Np] w",
		unknown + " w R0N1c1 3 9":           dealt + " w - - 3 9",
		unknown + " b N1c1 p1 0 1":          dealt + " b - - 0 1",
		unknown + " N1c1 b - - 0 1":         dealt + " b - - 0 1",
		board + " w - 0 1":                  board + " w - - 0 1",
		unknown + " w N1c1 moves a0a1+N":    unknown + " w - -",
		unknown + " w N1":                   "malformed position: pool: it has 0 pieces for the 1 that are written x",
		unknown + " w Z1c1":                 `malformed position: pool: "Z" is no piece's letter`,
	} {
		start, err := pasted.Read(game, core.Setup{Position: text})
		if err != nil {
			start.Position = err.Error()
		}
		assert.Equal(t, want, start.Position, text)
	}
}

func TestRanksCountFromOneOnlyOnEvidence(t *testing.T) {
	game := open(t, "xiangqi")
	for moves, want := range map[string]string{
		"b3e3 b10c8":      "b2e2 b9c7",
		"h3h10":           "h2h9",
		"h3e3 h8e8":       "h2e2 h7e7",
		"h3e3 h10g8 a1a9": "h2e2 h9g7 a0a8",
		"a1a2":            "a1a2",
		"h3e3 h8e8 a1a9":  "h3e3 h8e8 a1a9",
		"a0a10":           "a0a10",
		"h2e2 h7e7":       "h2e2 h7e7",
	} {
		start, err := pasted.Read(game, core.Setup{}, strings.Fields(moves)...)
		require.NoError(t, err)
		assert.Equal(t, want, strings.Join(start.Moves, " "))
		assert.Equal(t, want != moves, start.Note != nil, moves)
	}
}

func TestThePositionThatMovesReach(t *testing.T) {
	game := open(t, "xiangqi")
	start, err := pasted.Reached(game, core.Setup{Position: board + " w moves 车九进一 d9d8"})
	require.NoError(t, err)
	assert.Equal(t, "9/3k5/9/9/9/9/9/R8/9/4K4 w - - 2 2", start.Position)

	_, err = pasted.Reached(game, core.Setup{Position: board + " w moves a1a2 a2a3"})
	assert.ErrorContains(t, err, "move 2 (a2a3): ")
}

func FuzzRead(f *testing.F) {
	f.Add("position fen 3k4x/9/9/9/9/9/9/9/9/X3K4%20w N1c1 0 1 moves a1a2.")
	f.Add("http://a/?fen=3k4c~/9/9/9/9/9/9/9/9/N~3K4_w&moves=a1a10")
	game := open(f, "jieqi")
	f.Fuzz(func(t *testing.T, text string) {
		start, err := pasted.Read(game, core.Setup{Position: text})
		require.NotContains(t, start.Moves, "")
		if reached, refused := pasted.Reached(game, core.Setup{Position: text}); err == nil && refused == nil && len(start.Moves) > 0 {
			_, err := game.Start(core.Setup{Position: reached.Position})
			require.NoError(t, err)
		}
	})
}
