package network

import "github.com/qipan-go/qipan/core"

// Width is the number of neurons for each of the two sides that a position is seen from.
const Width = 32

// What stands for 1 in each part of [Weights]. Sums of the first layer are clipped to between 0 and 1, and squared.
const (
	HiddenOne = 255
	LinearOne = 2048
	OutputOne = 1024
)

// A Row is the weights of one input: to each neuron, and last straight to the output.
type Row [Width + 1]int16

// Four neurons are added up in one word. Each starts at middle, so that none borrows from the next.
const (
	words  = Width / 4
	lanes  = 0x0001_0001_0001_0001
	middle = 0x8000 * lanes
)

type packed struct {
	hidden [words]uint64
	linear int64
}

// A Network is weights made ready for a game. It is safe to share.
type Network struct {
	*Layout
	// Odds is the score that stands for odds of e to 1, and Scale what the network adds for them. That is less
	// where scores have proved to say little, for there the network's own errors are large beside what it knows.
	Scale, Odds int
	// Values is what each kind has proved to be worth, or 0.
	Values []int

	rows   []packed
	pairs  []PairRow
	output [2][Width]int64
	bias   int64
}

// For readies the weights for a game. Rows are matched by the names of their groups, and those that the weights lack are 0.
func (w *Weights) For(l *Layout) *Network {
	n := &Network{Layout: l, Scale: w.Scale, Odds: w.Odds, Values: make([]int, len(l.g.Kinds)), rows: make([]packed, l.Rows), pairs: w.PairsFor(l), bias: int64(w.Bias)}
	for i, row := range w.RowsFor(l) {
		for j, weight := range row[:Width] {
			n.rows[i].hidden[j/4] += uint64(int64(weight) << (j % 4 * 16))
		}
		n.rows[i].linear = int64(row[Width])
	}
	for i, weight := range w.Output {
		n.output[i/Width][i%Width] = int64(weight)
	}
	for kind, info := range l.g.Info.Kinds {
		n.Values[kind+1] = w.Values[info.Name]
	}
	return n
}

// RowsFor returns the rows in a layout's order.
func (w *Weights) RowsFor(l *Layout) []Row {
	rows, start := make([]Row, l.Rows), 0
	for _, group := range w.Groups {
		for _, wanted := range l.Groups {
			if wanted == group {
				copy(rows[l.first[group.Name]:], w.Rows[start:start+group.Rows])
			}
		}
		start += group.Rows
	}
	return rows
}

// A TwoSided is a network that sees positions from two sides.
type TwoSided struct {
	*Network
	rowOf [2][]int32
}

// Between returns the network as two sides see it.
func (n *Network) Between(one, other core.Side) *TwoSided {
	return &TwoSided{n, [2][]int32{n.RowOf[one-1], n.RowOf[other-1]}}
}

// A Sum is the first layer for a position, from both sides.
type Sum [2]packed

// Empty returns the sum for an empty board.
func (t *TwoSided) Empty() (s Sum) {
	for i := range words {
		s[0].hidden[i], s[1].hidden[i] = middle, middle
	}
	t.Add(&s, t.Always)
	return s
}

// Add puts an input into a sum.
func (t *TwoSided) Add(s *Sum, in Input) {
	for side := range s {
		to, row := &s[side], &t.rows[t.rowOf[side][in]]
		for i := 0; i < words; i += 4 {
			a, b := (*[4]uint64)(to.hidden[i:]), (*[4]uint64)(row.hidden[i:])
			a[0], a[1], a[2], a[3] = a[0]+b[0], a[1]+b[1], a[2]+b[2], a[3]+b[3]
		}
		to.linear += row.linear
	}
}

// Remove takes one out.
func (t *TwoSided) Remove(s *Sum, in Input) {
	for side := range s {
		to, row := &s[side], &t.rows[t.rowOf[side][in]]
		for i := 0; i < words; i += 4 {
			a, b := (*[4]uint64)(to.hidden[i:]), (*[4]uint64)(row.hidden[i:])
			a[0], a[1], a[2], a[3] = a[0]-b[0], a[1]-b[1], a[2]-b[2], a[3]-b[3]
		}
		to.linear -= row.linear
	}
}

// Score returns what the network adds to the score of the side to move, which is the first of the two or the second.
func (t *TwoSided) Score(s *Sum, mover int) int {
	own, other := &s[mover&1], &s[1-mover&1]
	hidden := activate(&own.hidden, &t.output[0]) + activate(&other.hidden, &t.output[1])
	const perLinear = HiddenOne * HiddenOne * OutputOne / LinearOne
	return int((hidden/perLinear + (own.linear-other.linear)/2 + t.bias) * int64(t.Scale) / LinearOne)
}

func activate(sums *[words]uint64, weights *[Width]int64) (total int64) {
	for i, four := range sums {
		positive := four & middle
		four &= positive - positive>>15
		over := (four + (0x8000-HiddenOne-1)*lanes) & middle
		four = (four | (over - over>>15)) & (HiddenOne * lanes)
		w := (*[4]int64)(weights[4*i:])
		a, b, c, d := int64(uint8(four)), int64(uint8(four>>16)), int64(uint8(four>>32)), int64(four>>48)
		total += a*a*w[0] + b*b*w[1] + c*c*w[2] + d*d*w[3]
	}
	return total
}
