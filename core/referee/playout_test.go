package referee_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

func playOut(t *testing.T, m *referee.Match, seed uint64, actions int) core.Outcome {
	t.Helper()
	outcome, err := m.PlayOut(core.SeedOf(seed).Rand(), actions)
	require.NoError(t, err)
	return outcome
}

func TestAPlayoutIsALoopOverLegalAndApply(t *testing.T) {
	for _, name := range []string{"banqi", "banqi-open", "xiangqi", "junqi-four"} {
		whole, stepwise, rng := shipped(t, name, referee.WithSeed(core.SeedOf(1))), shipped(t, name, referee.WithSeed(core.SeedOf(1))), core.SeedOf(2).Rand()
		outcome := playOut(t, whole, 2, 700)
		for stepwise.Turn() != 0 && stepwise.Ply() < 700 {
			seat := stepwise.Turn().First()
			legal := stepwise.Legal(seat, nil)
			require.NoError(t, stepwise.Apply(seat, legal[rng.IntN(len(legal))]))
		}
		assert.Equal(t, stepwise.Record(), whole.Record(), name)
		assert.Equal(t, stepwise.Outcome().Result, outcome.Result, name)
	}
}

func TestARestartedMatchKeepsNothingOfTheOldOnes(t *testing.T) {
	for _, name := range []string{"banqi-points", "banqi-open", "xiangqi", "junqi-hidden"} {
		reused := shipped(t, name)
		for seed := range uint64(6) {
			fresh := shipped(t, name, referee.WithSeed(core.SeedOf(seed)))
			require.NoError(t, reused.Restart(referee.WithSeed(core.SeedOf(seed))))
			for _, m := range []*referee.Match{fresh, reused} {
				playOut(t, m, seed, 100+60*int(seed%3))
				require.NoError(t, m.Undo(1))
			}
			want, _ := fresh.View(1)
			got, _ := reused.View(1)
			assert.Equal(t, want, got, name)
			assert.Equal(t, fresh.Events(2, 0), reused.Events(2, 0), name)
		}
	}
}

func TestACloneKeepsItsPastWhenItsOriginalIsRestarted(t *testing.T) {
	original := shipped(t, "banqi-points")
	var clone *referee.Match
	var events []core.Event
	for seed := range uint64(10) {
		require.NoError(t, original.Restart(referee.WithSeed(core.SeedOf(seed))))
		if playOut(t, original, seed, 80); seed == 5 { // By now its memory has been used before.
			clone = original.Clone()
			events = clone.Events(core.Referee, 0)
		}
	}
	assert.Equal(t, events, clone.Events(core.Referee, 0))
}
