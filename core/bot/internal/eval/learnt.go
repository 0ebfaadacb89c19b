package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file keeps a network's inputs up to date as a search moves. A network adds to a plain score: in a game that is won by mate,
// to material and posts, which are kept here too; in any other, to the whole of the hunt.

// A tracker follows the board from one ply to the next.
type tracker struct {
	// board holds the figure on each point, and edits what has to be put back.
	board   []int
	edits   []edit
	layers  []layer
	changed []program.Point
	extras  []network.Input
	// lifted holds the figures that the action being observed has shown.
	lifted []int
}

type edit struct{ point, figure int }

// A layer is what is known of one ply.
type layer struct {
	sum          network.Sum
	plain, edits int
}

// adopt takes a network, and gives each figure its inputs.
func (o *Evaluator) adopt(n *network.Network) {
	o.rival = o.side
	for range o.facts.Sides() {
		if o.rival = o.rival%core.Side(o.facts.Sides()) + 1; !o.facts.Allied(o.rival, o.side) {
			break
		}
	}
	o.network = n.Between(o.side, o.rival)
	for i := 1; i < len(o.figures); i++ {
		f := &o.figures[i]
		if i <= o.facts.Sides()*o.facts.Kinds() {
			f.input, f.class = n.Piece(f.odds[0].side, f.odds[0].kind), n.KindClass(f.odds[0].kind)
			continue
		}
		side, grade := f.odds[0].side, 1
		if side != f.odds[len(f.odds)-1].side {
			side = core.NoSide
		}
		if f.force < o.MeanPiece*2/3 {
			grade = 0
		} else if f.force > o.MeanPiece*3/2 {
			grade = 2
		}
		f.input, f.class = n.Unknown(side, grade), n.GradeClass(grade)
	}
}

// Learns reports that there is a network.
func (o *Evaluator) Learns() bool { return o.network != nil }

// Odds is the score that stands for odds of e to 1 by the network.
func (o *Evaluator) Odds() int { return o.network.Odds }

// Sides returns the bot's side, and the one that a network sets against it.
func (o *Evaluator) Sides() (own, rival core.Side) { return o.side, o.rival }

// begin reads the whole board. Deals differ only in the hidden pieces, so but for fog the first serves them all.
func (p *Position) begin() {
	p.board, p.layers = make([]int, len(p.hidden)), []layer{{sum: p.network.Empty()}}
	for point := range p.board {
		p.refresh(&p.layers[0], program.Point(point))
	}
	p.edits, p.extras = p.edits[:0], p.appendUnseen(p.extras[:0])
	for _, in := range p.extras {
		p.network.Add(&p.layers[0].sum, in)
	}
}

// appendUnseen appends the inputs that tell what lay face down before the first action.
func (p *Position) appendUnseen(buf []network.Input) []network.Input {
	for _, f := range p.figures[1:] {
		for n := 1; n <= int(f.unseen+0.5); n++ {
			if in, ok := p.network.Unseen(f.odds[0].side, f.odds[0].kind, n); ok {
				buf = append(buf, in)
			}
		}
	}
	return buf
}

// seen takes out the last of those for a figure, which the first action has shown.
func (p *Position) seen(figure int) {
	f := &p.figures[figure]
	if in, ok := p.network.Unseen(f.odds[0].side, f.odds[0].kind, int(f.unseen+0.5)); ok {
		p.network.Remove(&p.layers[len(p.layers)-1].sum, in)
	}
}

// track adds the layer for the action that has just been made.
func (p *Position) track() {
	if p.network == nil {
		return
	}
	p.layers = append(p.layers, p.layers[len(p.layers)-1])
	top := &p.layers[len(p.layers)-1]
	top.edits, p.changed = len(p.edits), p.direct.Changed(p.changed[:0])
	for _, point := range p.changed {
		p.refresh(top, point)
	}
}

func (p *Position) refresh(top *layer, point program.Point) {
	was, now := p.board[point], p.figureAt(point)
	if was == now {
		return
	}
	p.board[point], p.edits = now, append(p.edits, edit{int(point), was})
	if f := &p.figures[was]; was != 0 {
		p.network.Remove(&top.sum, f.input+network.Input(point))
		top.plain -= f.standing(point)
	}
	if f := &p.figures[now]; now != 0 {
		p.network.Add(&top.sum, f.input+network.Input(point))
		top.plain += f.standing(point)
	}
}

func (f *figure) standing(point program.Point) int {
	if f.posts == nil {
		return f.worth
	}
	return f.worth + f.sign*f.posts[point]
}

func (p *Position) untrack() {
	if p.network == nil {
		return
	}
	keep := p.layers[len(p.layers)-1].edits
	for i := len(p.edits) - 1; i >= keep; i-- {
		p.board[p.edits[i].point] = p.edits[i].figure
	}
	p.edits, p.layers = p.edits[:keep], p.layers[:len(p.layers)-1]
}

// learnt is what the network adds to the plain score, which must have been taken first.
func (p *Position) learnt() int {
	sum := &p.layers[len(p.layers)-1].sum
	if p.network.HasExtras() {
		whole := *sum
		p.extras = p.appendExtras(p.extras[:0])
		for _, in := range p.extras {
			p.network.Add(&whole, in)
		}
		sum = &whole
	}
	paired := 0
	if !p.facts.Royal {
		paired = p.scorePairs()
	}
	if p.oursToMove() {
		return p.network.Score(sum, 0) + paired
	}
	return -p.network.Score(sum, 1) - paired
}

func (p *Position) oursToMove() bool { return p.Ours(core.Seat(p.direct.Seat + 1)) }

func (p *Position) appendExtras(buf []network.Input) []network.Input {
	tags := p.direct.Tags
	if p.direct.Marked == 0 {
		tags = nil
	}
	return p.network.Extras(p.direct.Values, p.direct.Cells[:], tags, buf)
}

// Inputs appends all of the position's inputs but the one that is always set, and returns its plain score.
func (p *Position) Inputs(buf []network.Input) (_ []network.Input, plain int) {
	for point, figure := range p.board {
		if figure != 0 {
			buf = append(buf, p.figures[figure].input+network.Input(point))
		}
	}
	if buf, plain = p.appendExtras(p.appendUnseen(buf)), p.plain(); !p.facts.Royal {
		buf = p.appendPairs(buf)
	}
	return buf, plain
}
