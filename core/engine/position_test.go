package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/testenv"
)

func TestMalformedPositions(t *testing.T) {
	for _, c := range []struct{ rules, position, want string }{
		{"banqi", "8/8/8 w", "board: it has 3 rows"},
		{"banqi", "K8/8/8/8 w", "rank 4: it covers 9 files"},
		{"banqi", "8/Z7/8/8 w", `rank 3: "Z" is no piece's letter`},
		{"banqi", "8/8/8/7~ w", "rank 1: a piece's letter is missing"},
		{"banqi", "K7/8/8/7k", "side to move: it is missing"},
		{"banqi", "K7/8/8/7k -", "side to move: nothing is left to turn up"},
		{"banqi-open", "8/8/8/8 - 0 pile=0", "side to move: nothing is left to turn up"},
		{"banqi", "K7/8/8/7k q", `side to move: "q"`},
		{"banqi", "K7/8/8/7k w many", `quiet count: "many"`},
		{"banqi", "K7/8/8/7k w 0 chain=a4", `field "chain=a4"`},
		{"banqi", strings.Repeat("8/", 20_000), "text: it is longer"},
		{"banqi-chain", "K7/8/8/7k w 0 chain=h1", "chain: h1 holds no face-up piece"},
		{"banqi-three", "P8/9/9/9/9 1", "as in [P1]"},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/4K4 -", "side to move"},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/3RK4 w", "d9: black is in check"},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/4KK3 w", "more than one royal piece"},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/A3K4 w", "a0: the advisor stands outside"},
		{"xiangqi", "3k5/9/9/9/9/9/9/9/9/~A3K4 w", "a0: a face-down piece cannot stand here"},
		{"junqi-four", "[A1]16" + strings.Repeat("/17", 16) + " 1", "file a, where there is no point"},
	} {
		_, err := open(t, c.rules).Start(core.Setup{Position: c.position})
		_, located := errors.AsType[*core.PositionError](err)
		assert.True(t, located, c.want)
		testenv.Chinese(t, err)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestPositionsAsPeopleWriteThem(t *testing.T) {
	game, want := open(t, "xiangqi"), "3k5/9/9/9/9/9/9/9/9/2B1K2N1 w - - 0 1"
	for _, text := range []string{
		"3k5/9/9/9/9/9/9/9/9/2B1K2N1 w",
		"3k5/9/9/9/9/9/9/9/9/2E1K2H1 r - - 0 1",
		"　３ｋ５/9/9/9/9/9/9/9/9/2B1K2N1　ｗ\r\n",
	} {
		assert.Equal(t, want, start(t, game, text).Position())
	}
}

func TestBeforeTheSidesAreSettledThePileIsTheRestOfTheSet(t *testing.T) {
	game := open(t, "banqi-open")
	assert.Equal(t, start(t, game, "").Position(), start(t, game, "8/8/8/8 -").Position())
	assert.Regexp(t, `^K7/8/8/7k - 0 pile=[^Kk]{30}$`, start(t, game, "K7/8/8/7k -").Position())
	assert.Equal(t, "K7/8/8/7k w 0", start(t, game, "K7/8/8/7k w").Position())
}

func TestAStartWithNothingToTurnUpKeepsItsSides(t *testing.T) {
	state := start(t, open(t, "extends = 'banqi'\nsetup = { method = 'position', position = 'K7/8/8/7k b' }"), "")
	play(t, state, "h1g1")
	assert.Equal(t, "K7/8/8/6k1 w 1", state.Position())
}

func TestAMateKeepsTheTurnWhereAStuckSideIsSkipped(t *testing.T) {
	game := open(t, "extends = 'xiangqi'\nend.no-moves.result = 'skip'")
	state := start(t, game, "4k4/R8/9/8p/9/9/9/9/9/1R1K5 w")
	play(t, state, "b0b9")
	assert.Equal(t, "1R2k4/R8/9/8p/9/9/9/9/9/3K5 b - - 1 1", state.Position())
	again := start(t, game, state.Position())
	assert.Equal(t, []string{state.Position(), "red", core.Checkmate}, []string{again.Position(), again.Outcome().Result, again.Outcome().Reason})
}

func TestTheKeyTellsTheSideToMoveWhicheverSeatHasIt(t *testing.T) {
	after := func(flips string) uint64 {
		state := start(t, open(t, "extends = 'banqi'"), "~R~r6/8/8/~P~p6 -")
		play(t, state, flips)
		return state.Key()
	}
	assert.NotEqual(t, after("a4+ b4+"), after("b4+ a4+"))
	assert.Equal(t, after("a4+ b4+ a1+"), after("a1+ b4+ a4+"))
}

// Whatever text is given, the engine refuses it, or reads a position that it can print, read back and play on from.
func FuzzPosition(f *testing.F) {
	var opened []core.Game
	for i, name := range []string{"xiangqi", "jieqi", "banqi-dark-chain", "banqi-open", "banqi-points", "banqi-three", "junqi-hidden", "junqi-flip", "junqi-four"} {
		opened = append(opened, open(f, name))
		state, rng := start(f, opened[i], ""), core.SeedOf(1).Rand()
		for ply := 0; ply < 120 && state.Turn() != 0; ply++ {
			legal := state.Legal(state.Turn().First(), nil)
			action := legal[rng.IntN(len(legal))]
			if view, _ := state.View(1); ply%59 == 0 {
				f.Add(uint8(i), state.Position(), state.Format(action))
				f.Add(uint8(i), view.Position, state.Format(action))
			}
			state.Make(action)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, position, text string) {
		game := opened[int(which)%len(opened)]
		state, err := game.Start(core.Setup{Position: position})
		if _, located := errors.AsType[*core.PositionError](err); located {
			return
		}
		require.NoError(t, err)
		for ply := 0; ply < 6 && state.Turn() != 0; ply++ {
			_, err = game.Start(core.Setup{Position: state.Position()})
			require.NoError(t, err, state.Position())
			seat := state.Turn().First()
			view, err := state.View(seat)
			require.NoError(t, err)
			require.NotEmpty(t, view.Legal)
			_, _ = game.(core.Sampler).Sample(view, core.SeedOf(1).Rand()) // It must not panic.
			action, err := state.Parse(seat, text)
			if err != nil {
				action = state.Legal(seat, nil)[len(text)%len(view.Legal)]
			}
			_, err = state.Play(seat, action)
			require.NoError(t, err)
		}
	})
}
