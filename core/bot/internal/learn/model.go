package learn

import (
	"math"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core/bot/internal/network"
)

const (
	width = network.Width
	// batch is how many samples make one step.
	batch = 512
	// largest bounds a weight of the first layer, so that a sum of them fits its sixteen bits.
	largest = 2
)

// A row has a weight for each neuron, and last the one straight to the output.
type row [width + 1]float32

// A tuned row is one with what Adam remembers of its gradients.
type tuned struct{ value, mean, square row }

// A Model is a network in floating point, which can learn.
// Each of its rows is the sum of its own and of one for its whole group, which learns from all their samples.
type Model struct {
	layout       *network.Layout
	own, shared  []tuned
	rows, slopes []row
	// output has a row for each side. The first one's last weight is the bias, and the second's is what the plain score counts for, less 1.
	output       [2]tuned
	outputSlopes [2]row
	pairs        pairs
	scale        float32
	steps        int
	rng          *rand.Rand
}

// NewModel starts from some weights, or with nil from a network that adds nothing to the plain score.
// Samples have their plain scores divided by the scale.
func NewModel(l *network.Layout, from *network.Weights, scale int, rng *rand.Rand) *Model {
	m := &Model{layout: l, scale: float32(scale), own: make([]tuned, l.Rows), shared: make([]tuned, len(l.Groups)), rows: make([]row, l.Rows), slopes: make([]row, l.Rows), pairs: newPairs(l, from), rng: rng}
	if from == nil {
		for j := range width {
			for g := range m.shared {
				m.shared[g].value[j] = float32(rng.NormFloat64()) / 16
			}
			for i := range m.own {
				m.own[i].value[j] = float32(rng.NormFloat64()) / 64
			}
			for _, rows := range l.RowOf {
				if rows != nil {
					m.own[rows[l.Always]].value[j] = 0.4
				}
			}
		}
	} else {
		m.load(from)
	}
	m.eachRow(func(g, i int) { m.join(g, i) })
	return m
}

func (m *Model) load(from *network.Weights) {
	for i, stored := range from.RowsFor(m.layout) {
		for j := range width {
			m.own[i].value[j] = float32(stored[j]) / network.HiddenOne
		}
		m.own[i].value[width] = float32(stored[width]) / network.LinearOne
	}
	m.eachRow(func(g, i int) {
		for j, weight := range m.own[i].value {
			m.shared[g].value[j] += weight / float32(m.layout.Groups[g].Rows)
		}
	})
	m.eachRow(func(g, i int) {
		for j, weight := range m.shared[g].value {
			m.own[i].value[j] -= weight
		}
	})
	for j, weight := range from.Output {
		m.output[j/width].value[j%width] = float32(weight) / network.OutputOne
	}
	m.output[0].value[width] = float32(from.Bias) / network.LinearOne
	m.output[1].value[width] = m.scale/float32(from.Odds) - 1
}

func (m *Model) eachRow(do func(group, row int)) {
	i := 0
	for g, group := range m.layout.Groups {
		for end := i + group.Rows; i < end; i++ {
			do(g, i)
		}
	}
}

func (m *Model) join(g, i int) {
	for j := range width {
		m.rows[i][j] = min(max(m.own[i].value[j]+m.shared[g].value[j], -largest), largest)
	}
	m.rows[i][width] = m.own[i].value[width] + m.shared[g].value[width]
}

func (m *Model) odds() float32 { return m.scale / (1 + m.output[1].value[width]) }

// share is what the network adds to a score for odds of e to 1. With pairs its errors are smaller, so it may add more.
func (m *Model) share() float32 {
	if m.layout.Classes != nil {
		return min(m.odds(), 2*m.scale)
	}
	return min(m.odds(), m.scale)
}

func round(x, one float32) int16 {
	return int16(min(max(math.Round(float64(x*one)), math.MinInt16), math.MaxInt16))
}

// Weights rounds the model off.
func (m *Model) Weights(header network.Header) *network.Weights {
	header.Classes = m.layout.Classes
	header.Groups, header.Odds, header.Scale = m.layout.Groups, int(m.odds()+0.5), int(m.share()+0.5)
	w := &network.Weights{Header: header, Rows: make([]network.Row, len(m.rows)), Bias: round(m.output[0].value[width], network.LinearOne), Pairs: m.pairs.rounded()}
	m.eachRow(func(_, i int) {
		for j := range width {
			w.Rows[i][j] = round(m.rows[i][j], network.HiddenOne)
		}
		w.Rows[i][width] = round(m.rows[i][width], network.LinearOne)
	})
	for j := range w.Output {
		w.Output[j] = round(m.output[j/width].value[j%width], network.OutputOne)
	}
	return w
}

func (r *row) add(other *row) {
	for j := 0; j < width; j += 8 {
		a, b := (*[8]float32)(r[j:]), (*[8]float32)(other[j:])
		a[0], a[1], a[2], a[3] = a[0]+b[0], a[1]+b[1], a[2]+b[2], a[3]+b[3]
		a[4], a[5], a[6], a[7] = a[4]+b[4], a[5]+b[5], a[6]+b[6], a[7]+b[7]
	}
	r[width] += other[width]
}

// forward returns the logarithm of a sample's odds, and each side's sums.
func (m *Model) forward(s Sample, inputs []network.Input) (logit float32, sums [2]row) {
	inputs, paired := m.pairs.split(inputs)
	logit = s.Plain*(1+m.output[1].value[width]) + m.output[0].value[width] + m.pairs.forward(paired)
	for n, side := range [...]uint8{s.Mover, s.Other} {
		rowOf, sum := m.layout.RowOf[side], &sums[n]
		*sum = m.rows[rowOf[m.layout.Always]]
		for _, in := range inputs {
			sum.add(&m.rows[rowOf[in]])
		}
		for j, x := range sum[:width] {
			x = min(max(x, 0), 1)
			logit += x * x * m.output[n].value[j]
		}
	}
	return logit + (sums[0][width]-sums[1][width])/2, sums
}

// Chance turns the logarithm of odds into a chance.
func Chance(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

// backward adds the slopes of a sample's squared error.
func (m *Model) backward(s Sample, inputs []network.Input) {
	logit, sums := m.forward(s, inputs)
	chance := Chance(logit)
	slope := (chance - s.Target) * (chance*(1-chance) + 0.02)
	inputs, paired := m.pairs.split(inputs)
	m.pairs.backward(paired, slope)
	m.outputSlopes[0][width] += slope
	m.outputSlopes[1][width] += slope * min(max(s.Plain, -8), 8)
	for n, side := range [...]uint8{s.Mover, s.Other} {
		var slopes row
		for j, x := range sums[n][:width] {
			if x >= 1 {
				m.outputSlopes[n][j] += slope
			} else if x > 0 {
				m.outputSlopes[n][j] += slope * x * x
				slopes[j] = slope * 2 * x * m.output[n].value[j]
			}
		}
		slopes[width] = slope * (0.5 - float32(n))
		rowOf := m.layout.RowOf[side]
		m.slopes[rowOf[m.layout.Always]].add(&slopes)
		for _, in := range inputs {
			m.slopes[rowOf[in]].add(&slopes)
		}
	}
}

// Learn takes a step for each batch of so many samples, which it draws with a leaning to the later ones.
// Decay draws the weights of single inputs towards their group's.
func (m *Model) Learn(samples *Samples, count int, rate, decay float32) {
	var mirrored []network.Input
	for range (count + batch - 1) / batch * min(samples.Len(), 1) {
		for range batch {
			s, inputs := samples.At(max(m.rng.IntN(samples.Len()), m.rng.IntN(samples.Len())))
			if m.layout.Mirror != nil && m.rng.Uint32()&1 == 0 {
				mirrored = mirrored[:0]
				for _, in := range inputs {
					mirrored = append(mirrored, m.layout.Mirror[in])
				}
				inputs = mirrored
			}
			m.backward(s, inputs)
		}
		m.step(rate, decay)
	}
}

// step is one of Adam's.
func (m *Model) step(rate, decay float32) {
	m.steps++
	rate *= min(float32(m.steps)/200, 1) * float32(math.Sqrt(1-math.Pow(0.999, float64(m.steps))))
	sharedSlopes := make([]row, len(m.shared))
	m.eachRow(func(g, i int) {
		sharedSlopes[g].add(&m.slopes[i])
		m.own[i].step(&m.slopes[i], rate, decay)
	})
	for g := range m.shared {
		m.shared[g].step(&sharedSlopes[g], rate/2, 0)
	}
	for n := range m.output {
		m.output[n].step(&m.outputSlopes[n], 2*rate, 0)
	}
	m.output[1].value[width] = min(max(m.output[1].value[width], -0.75), 1)
	m.pairs.step(rate, decay)
	m.eachRow(m.join)
}

// step also clears the slopes. Its floor keeps a row that few samples have from leaping about.
func (t *tuned) step(slopes *row, rate, decay float32) {
	const floor, tiny = 1e-3, 1e-12
	for j, slope := range slopes {
		t.mean[j] += (slope + tiny - t.mean[j]) * 0.1
		t.square[j] += (slope*slope + tiny - t.square[j]) * 0.001
		t.value[j] -= rate * (t.mean[j]/(float32(math.Sqrt(float64(t.square[j])))+floor) + decay*t.value[j])
	}
	*slopes = row{}
}

// Error returns the mean squared error over the samples from one on.
func (m *Model) Error(samples *Samples, first int) (mean float64) {
	for i := first; i < samples.Len(); i++ {
		s, inputs := samples.At(i)
		logit, _ := m.forward(s, inputs)
		miss := float64(Chance(logit) - s.Target)
		mean += miss * miss / float64(samples.Len()-first)
	}
	return mean
}

// Worth returns the score that the model adds, on average, for a piece of the side to move on one of so many inputs from the first.
// The first is by side.
func (m *Model) Worth(samples *Samples, first func(side int) network.Input, points int) float32 {
	const most = 1000
	var sum, count float32
	var without []network.Input
	for range min(samples.Len(), most) {
		s, inputs := samples.At(m.rng.IntN(samples.Len()))
		for i, in := range inputs {
			if in-first(int(s.Mover)) < network.Input(points) {
				without = append(append(without[:0], inputs[:i]...), inputs[i+1:]...)
				before, _ := m.forward(s, inputs)
				after, _ := m.forward(s, without)
				sum, count = sum+before-after, count+1
			}
		}
	}
	return sum / max(count, 1) * m.share()
}
