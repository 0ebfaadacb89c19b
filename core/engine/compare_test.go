package engine_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/games"
)

// An invention is an invented ruleset, as the engine and the plain generator have it.
type invention struct {
	text  string
	game  core.Game
	plain plainRules
}

func invented(t *testing.T, rng *rand.Rand) invention {
	text, size := invent(rng)
	resolved, err := games.Catalog().Loader.LoadBytes("invented.toml", []byte(text))
	require.NoError(t, err, text)
	game, err := engine.Compile(resolved.Spec, engine.Options{})
	require.NoError(t, err, text)
	return invention{text, game, newPlainRules(resolved.Spec, size)}
}

// agree requires that the two list the same moves and make the same of one. It reports whether there was any.
func (in invention) agree(t *testing.T, rng *rand.Rand, state core.State, side int) bool {
	seat, want := core.Seat(side+1), in.plain.legal(boardOf(in.game, state), side)
	var got []string
	for _, action := range state.Legal(seat, nil) {
		got = append(got, state.Format(action))
	}
	slices.Sort(got)
	require.Equal(t, slices.Sorted(maps.Keys(want)), got, "%s\n%s", state.Position(), in.text)
	if len(got) == 0 {
		return false
	}
	requireExplained(t, rng, state, seat, got[rng.IntN(len(got))][:2], in.game.Info().Board.Points)
	move := got[rng.IntN(len(got))]
	play(t, state, move)
	require.Equal(t, want[move], boardOf(in.game, state), "after %s\n%s", move, in.text)
	return true
}

func TestInventedRulesPlayAsThePlainGeneratorSays(t *testing.T) {
	for seed := range uint64(200) {
		rng := core.SeedOf(seed).Rand()
		in := invented(t, rng)
		state, err := in.game.Start(core.Setup{Seed: core.SeedOf(seed)})
		require.NoError(t, err, in.text)
		for side := 0; len(state.(core.Searcher).Units(nil)) > 2 && rng.IntN(24) > 0 && in.agree(t, rng, state, side); {
			side = 1 - side
		}
	}
}

// FuzzInventedRules compares the two in one position: an input picks one of a thousand rulesets, a deal, and the moves from there.
func FuzzInventedRules(f *testing.F) {
	f.Add([]byte{0, 0, 0, 3, 1, 4, 1, 5, 9, 2, 6})
	var kept [1000]invention
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) < 3 {
			return
		}
		which := int(binary.LittleEndian.Uint16(data)) % len(kept)
		if kept[which].game == nil {
			kept[which] = invented(t, core.SeedOf(uint64(which)).Rand())
		}
		in, side := kept[which], 0
		state, err := in.game.Start(core.Setup{Seed: core.SeedOf(uint64(data[2]))})
		require.NoError(t, err, in.text)
		for _, choice := range data[3:min(len(data), 43)] {
			if legal := state.Legal(core.Seat(side+1), nil); len(legal) > 0 {
				state.(core.Searcher).Make(legal[int(choice)%len(legal)])
				side = 1 - side
			}
		}
		if len(state.(core.Searcher).Units(nil)) > 2 {
			in.agree(t, rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE(data)), 0)), state, side)
		}
	})
}

func boardOf(game core.Game, state core.State) plainBoard {
	info, board := game.Info(), plainBoard{}
	for _, unit := range state.(core.Searcher).Units(nil) {
		at := info.Board.Points[unit.Point]
		board[cell{at.X, at.Y}] = plainPiece{int(unit.Side - 1), info.Kind(unit.Kind).Name, unit.FaceDown}
	}
	return board
}

// requireExplained requires that a rule of its own be found against each move from a point that is not legal.
func requireExplained(t *testing.T, rng *rand.Rand, state core.State, seat core.Seat, from string, points []core.PointInfo) {
	t.Helper()
	for range 6 {
		to := points[rng.IntN(len(points))]
		_, err := state.Parse(seat, from+to.Name)
		if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			require.NotEqual(t, core.NotAllowed, refusal.Code, "%s%s in %s", from, to.Name, state.Position())
		}
	}
}
