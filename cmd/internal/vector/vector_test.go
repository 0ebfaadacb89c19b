package vector

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

func begin(t testing.TB, name string, options Options) *Vector {
	game, err := games.Open(name)
	require.NoError(t, err)
	v, err := New(game, core.SeedOf(1), options)
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, v.Close())
		assert.NoFileExists(t, v.Map().Path)
	})
	require.NoError(t, v.Reset(t.Context()))
	return v
}

func stepAtRandom(t testing.TB, v *Vector) {
	copy(v.actions, v.random)
	if err := v.Step(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestThreadsChangeNothingThatTheClientSees(t *testing.T) {
	options := Options{Rows: 7, Bots: []string{"", "random"}, RandomLayouts: true, MaxPlies: 90}
	one := begin(t, "junqi-hidden", options)
	options.Threads = 3
	three := begin(t, "junqi-hidden", options)
	ended := 0
	for range 100 {
		stepAtRandom(t, one)
		stepAtRandom(t, three)
		require.Equal(t, one.memory.bytes, three.memory.bytes)
		if slices.Contains(one.done, true) {
			ended++
		}
	}
	assert.Positive(t, ended)
	shared, err := os.ReadFile(three.Map().Path)
	require.NoError(t, err)
	assert.Equal(t, one.observations, shared[three.Map().Arrays["observations"].Offset:][:len(one.observations)])
}

func TestOneMaskedActionStopsEveryRow(t *testing.T) {
	v := begin(t, "xiangqi", Options{Rows: 3})
	copy(v.actions, v.random)
	v.actions[2] = int32(slices.Index(v.masks[:v.ids], false))
	var refused *RowError
	require.ErrorAs(t, v.Step(t.Context()), &refused)
	assert.Equal(t, 2, refused.Row)
	for _, r := range v.rows {
		assert.Zero(t, r.match.Ply())
	}
}

func BenchmarkStep(b *testing.B) {
	for _, name := range []string{"banqi-dark-chain", "junqi-hidden"} {
		b.Run(name, func(b *testing.B) {
			v := begin(b, name, Options{Rows: 256, Threads: 1})
			for b.Loop() {
				stepAtRandom(b, v)
			}
			b.ReportMetric(float64(b.N*len(v.rows))/b.Elapsed().Seconds(), "plies/s")
		})
	}
}
