package arena_test

import (
	"context"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/games"
)

func open(t testing.TB, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func TestSimulationDependsOnTheSeedAndNotOnTheThreads(t *testing.T) {
	run := func(seed uint64, threads int) *arena.Balance {
		s := arena.Simulation{Games: 12, Seed: core.SeedOf(seed), Threads: threads, Players: []string{"greedy", "random"}, MaxPlies: 120}
		balances, err := s.Run(t.Context(), open(t, "banqi"))
		require.NoError(t, err)
		return balances[0]
	}
	one, four := run(1, 1), run(1, 4)
	assert.Equal(t, one.Lengths, four.Lengths)
	assert.Equal(t, one.Wins, four.Wins)
	assert.Equal(t, one.Endings, four.Endings)
	assert.NotEqual(t, one.Lengths, run(2, 1).Lengths)
	assert.Equal(t, 12, one.Wins[0]+one.Wins[1]+one.Draws)
}

func TestSimulationGivesTheResultSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	s := arena.Simulation{Games: 1_000_000, Threads: 1, Progress: func(done, _ int) {
		if done == 10 {
			stop()
		}
	}}
	balances, err := s.Run(ctx, open(t, "banqi"), open(t, "banqi-chain"))
	require.NoError(t, err)
	for _, b := range balances {
		assert.True(t, b.Interrupted)
		assert.Equal(t, 5, b.Games)
	}
}

func TestSimulationKeepsNothingOfItsGames(t *testing.T) {
	live := map[int]int64{}
	s := arena.Simulation{Games: 4000, Threads: 1, MaxPlies: 10, Progress: func(done, _ int) {
		if done == 1000 || done == 4000 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			live[done] = int64(memory.HeapAlloc)
		}
	}}
	_, err := s.Run(t.Context(), open(t, "banqi"))
	require.NoError(t, err)
	assert.Less(t, live[4000]-live[1000], int64(3000*64), "bytes kept for 3000 more games")
}

func TestATeamWinsWhenItsSeatsDo(t *testing.T) {
	balances, err := arena.Simulation{Games: 6, Seed: core.SeedOf(1)}.Run(t.Context(), open(t, "junqi-four"), open(t, "banqi-three"))
	require.NoError(t, err)
	b := balances[0]
	require.Len(t, b.Teams, 2)
	assert.Less(t, b.Draws, b.Games)
	for i, team := range b.Teams {
		assert.Len(t, team.Sides, 2)
		assert.Equal(t, b.Wins[i], team.Wins)
		assert.Equal(t, b.WinRates[i], team.WinRate)
	}
	assert.Empty(t, balances[1].Teams)
}

func TestPercentiles(t *testing.T) {
	b := arena.Balance{Games: 10, Lengths: map[int]int{10: 1, 20: 4, 30: 4, 90: 1}}
	for percent, want := range map[float64]int{0: 10, 10: 10, 50: 20, 51: 30, 90: 30, 100: 90} {
		assert.Equal(t, want, b.Percentile(percent), "%v%%", percent)
	}
}
