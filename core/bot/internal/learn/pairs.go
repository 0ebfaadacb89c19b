package learn

import "github.com/qipan-go/qipan/core/bot/internal/network"

// A pair's weights move more slowly than the others, since a position has many pairs, which all move together.
// They decay less, since they do not depend on the points and so have many more samples.
const pairRate, pairDecay = 0.25, 0.05

// pairs is the part of a model that weighs pairs of enemies. A pair's row has a weight for each spacing,
// and last one that counts for them all.
type pairs struct {
	first  network.Input
	rows   []tuned
	slopes []row
}

func newPairs(l *network.Layout, from *network.Weights) pairs {
	count := len(l.Classes) * len(l.Classes)
	p := pairs{l.FirstPair, make([]tuned, count), make([]row, count)}
	if from == nil {
		return p
	}
	for i, stored := range from.PairsFor(l) {
		weights := &p.rows[i].value
		weights[width] = float32(stored[network.Spacings-2]) / network.PairOne // That of pieces far apart.
		for j, weight := range stored {
			weights[j] = float32(weight)/network.PairOne - weights[width]
		}
	}
	return p
}

// split parts a sample's inputs. Those of pairs come last.
func (p *pairs) split(inputs []network.Input) (single, paired []network.Input) {
	n := 0
	for n < len(inputs) && inputs[n] < p.first {
		n++
	}
	return inputs[:n], inputs[n:]
}

func (p *pairs) forward(inputs []network.Input) (logit float32) {
	for _, in := range inputs {
		weights := &p.rows[(in-p.first)/network.Spacings].value
		logit += weights[(in-p.first)%network.Spacings] + weights[width]
	}
	return logit
}

func (p *pairs) backward(inputs []network.Input, slope float32) {
	for _, in := range inputs {
		slopes := &p.slopes[(in-p.first)/network.Spacings]
		slopes[(in-p.first)%network.Spacings] += slope
		slopes[width] += slope
	}
}

func (p *pairs) step(rate, decay float32) {
	for i := range p.rows {
		p.rows[i].step(&p.slopes[i], rate*pairRate, decay*pairDecay)
	}
}

func (p *pairs) rounded() []network.PairRow {
	rows := make([]network.PairRow, len(p.rows))
	for i := range rows {
		for j := range rows[i] {
			rows[i][j] = round(p.rows[i].value[j]+p.rows[i].value[width], network.PairOne)
		}
	}
	return rows
}
