package learn_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/learn"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/games"
)

func layout(t testing.TB, name string) *network.Layout {
	game, err := games.Open(name)
	require.NoError(t, err)
	state, err := game.Start(core.Setup{})
	require.NoError(t, err)
	return network.NewLayout(play.Behind(state).Game.Program)
}

// Two kinds win together and not alone, which no sum of values could say.
func couples(l *network.Layout, rng *rand.Rand, count int) *learn.Samples {
	var samples learn.Samples
	for range count {
		sample, inputs := learn.Sample{Target: 0.2, Other: 1}, []network.Input{}
		for kind := core.Kind(2); kind <= 3; kind++ {
			if rng.IntN(2) == 0 {
				inputs = append(inputs, l.Piece(1, kind)+network.Input(rng.IntN(49)))
			}
		}
		if len(inputs) == 2 {
			sample.Target = 0.9
		}
		samples.Add(sample, inputs)
	}
	return &samples
}

func TestAModelLearnsAndItsRoundedWeightsSayTheSame(t *testing.T) {
	l, rng := layout(t, "minixiangqi"), rand.New(rand.NewPCG(1, 2))
	model, unseen := learn.NewModel(l, nil, 1000, rng), couples(l, rng, 200)
	require.Greater(t, model.Error(unseen, 0), 0.05)
	model.Learn(couples(l, rng, 5000), 400_000, 0.01, 4)
	assert.Less(t, model.Error(unseen, 0), 0.001)

	const scale = 1000
	weights := model.Weights(network.Header{Scale: scale})
	assert.Less(t, learn.NewModel(l, weights, 1000, rng).Error(unseen, 0), 0.001)
	pair := weights.For(l).Between(1, 2)
	for i := range unseen.Len() {
		sample, inputs := unseen.At(i)
		sum := pair.Empty()
		pair.Add(&sum, l.Piece(2, 1))
		for _, in := range inputs {
			pair.Add(&sum, in)
		}
		pair.Remove(&sum, l.Piece(2, 1))
		assert.InDelta(t, sample.Target, learn.Chance(float32(pair.Score(&sum, 0))/scale), 0.08)
	}
}

func FuzzSamples(f *testing.F) {
	l := layout(f, "minixiangqi")
	f.Add(couples(l, rand.New(rand.NewPCG(1, 2)), 3).Append(nil, 0))
	model := learn.NewModel(l, nil, 1000, rand.New(rand.NewPCG(1, 2)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var samples learn.Samples
		sound := samples.Read(bytes.NewReader(data), l)
		assert.Equal(t, string(data[:sound]), string(samples.Append(nil, 0)))
		assert.LessOrEqual(t, model.Error(&samples, 0), 1.001)
	})
}

// Two enemies matter only when they stand side by side, on whatever points.
func TestAModelLearnsWhatNearnessIsWorthAndItsFileKeepsIt(t *testing.T) {
	l, rng := layout(t, "banqi"), rand.New(rand.NewPCG(1, 2))
	var samples learn.Samples
	for steps := 1; steps <= 4; steps++ {
		sample := learn.Sample{Target: 0.5, Other: 1}
		if steps == 1 {
			sample.Target = 0.7
		}
		samples.Add(sample, []network.Input{l.PairInput(l.KindClass(7), l.KindClass(1), network.Spacing(steps, true))})
	}
	model := learn.NewModel(l, nil, 1000, rng)
	model.Learn(&samples, 400_000, 0.01, 1)
	require.Less(t, model.Error(&samples, 0), 0.0005)

	_, rest, err := network.ReadHeader(bytes.NewReader(model.Weights(network.Header{}).Encode()))
	require.NoError(t, err)
	weights, err := rest()
	require.NoError(t, err)
	assert.Less(t, learn.NewModel(l, weights, 1000, rng).Error(&samples, 0), 0.0005)
	n := weights.For(l)
	row := n.PairRow(l.KindClass(7), l.KindClass(1))
	assert.InDelta(t, 850, n.PairScore(int(row[network.Spacing(1, true)]-row[network.Spacing(3, true)])), 150)
}
