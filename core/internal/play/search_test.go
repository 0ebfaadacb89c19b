package play_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/games"
)

func TestThePartsOfASearchAddUpToTheLegalActions(t *testing.T) {
	compared := 0
	for _, name := range games.Catalog().Loader.Rulesets() {
		game, err := games.Open(name)
		require.NoError(t, err)
		state, err := game.Start(core.Setup{Seed: core.SeedOf(1)})
		require.NoError(t, err)
		s, rng := play.Behind(state), rand.New(rand.NewPCG(1, 2))
		var earlier []core.Action
		for ply := 0; ply < 150 && state.Turn() != 0; ply++ {
			legal := state.Legal(state.Turn().First(), nil)
			if s.Staged() && !s.InCheck() {
				compared++
				listed := s.Calm(s.Captures(nil))
				for _, a := range earlier {
					assert.Equal(t, a&program.VerbMask == program.VerbMove && slices.Contains(listed, a), s.Offers(a), state.Position())
				}
				require.ElementsMatch(t, legal, slices.DeleteFunc(listed, func(a core.Action) bool { return !s.Allows(a) }), state.Position())
				assertChecksAreForeseen(t, s, legal)
			}
			if s.Make(legal[rng.IntN(len(legal))]); ply%2 == 0 {
				earlier = legal
			}
		}
	}
	assert.Greater(t, compared, 1000)
}

func assertChecksAreForeseen(t *testing.T, s *play.State, legal []core.Action) {
	for _, a := range legal {
		if enemy := s.Quarry(); enemy != program.Unsettled && a&program.VerbMask == program.VerbMove && !s.Changes(a) && !s.Cells[program.Origin(a)].Down() {
			foreseen := s.Checks(a, s.Mover(), enemy)
			s.Make(a)
			assert.Equal(t, s.Exposed(enemy), foreseen, "%s in %s", s.Game.Format(a), s.Game.Info.Name)
			s.Unmake()
		}
	}
}

// Each line makes the same actions twice, once with flips that show nothing. Who acts next, and how, must be the same.
func TestAnIdleFlipUsesUpAnActionAsAFlipDoes(t *testing.T) {
	for _, c := range []struct {
		ruleset string
		mixins  []string
		actions []string
	}{
		{"banqi", []string{"two-actions"}, []string{"h1+", "a1a2"}},
		{"banqi", []string{"captures-reset"}, []string{"h1+", "a4b4", "g1+"}},
		{"../../../rulesets/examples/house/flip-every-third.toml", nil, []string{"a1b1", "a4b4", "b1c1", "b4c4", "h1+", "g1+", "c1d1"}},
	} {
		game, err := games.Open(c.ruleset, c.mixins...)
		require.NoError(t, err)
		var states [2]core.State
		for i := range states {
			states[i], err = game.Start(core.Setup{Position: "r7/8/8/R4~p~P~p w"})
			require.NoError(t, err)
		}
		shown, idle := play.Behind(states[0]), play.Behind(states[1])
		for _, text := range c.actions {
			legal := states[1].Legal(states[0].Turn().First(), nil)
			n := slices.IndexFunc(legal, func(a core.Action) bool { return idle.Game.Format(a) == text })
			require.GreaterOrEqual(t, n, 0, "%s in %v", text, c)
			if shown.Make(legal[n]); legal[n]&program.VerbMask == program.VerbFlip {
				idle.MakeIdleFlip(legal[n])
			} else {
				idle.Make(legal[n])
			}
			assert.Equal(t, []any{shown.Seat, shown.Quiet, shown.Plies, shown.Values}, []any{idle.Seat, idle.Quiet, idle.Plies, idle.Values}, "%s in %v", text, c)
		}
	}
}
