package eval

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Position is a dealt state in which each piece that the seat does not know stays hidden.
type Position struct {
	*Evaluator
	State  core.Searcher
	direct *play.State
	// hidden moves with the pieces, and so shadows the evaluator's.
	hidden []int
	// ledger keeps material level when a piece is revealed: seeing a piece does not win it.
	ledger int
	// cells tells the empty points.
	cells       []program.Code
	past        []change
	quiet       core.QuietCounter
	holder      core.Holder
	units, held []core.Unit
	attacks     []movegen.Attack
	scratch
	tracker
}

type change struct {
	from, to             core.Point
	fromHidden, toHidden int
	ledger               int
}

// NewPosition returns a position that is yet to be given a state.
func (o *Evaluator) NewPosition() *Position {
	return &Position{Evaluator: o, hidden: slices.Clone(o.hidden), cells: make([]program.Code, len(o.hidden))}
}

// Use changes to another deal. Every step must have been taken back.
func (p *Position) Use(state core.Searcher) {
	p.State = state
	p.quiet, _ = state.(core.QuietCounter)
	p.holder, _ = state.(core.Holder)
	if p.direct = play.Behind(state); p.direct != nil && p.direct.Game.Hands == nil {
		p.holder = nil
	}
	if p.direct != nil {
		p.cells = p.direct.Cells[:]
	}
	if p.network != nil && (p.layers == nil || p.direct.Game.Fog) {
		p.begin()
	}
}

// Make plays an action and learns nothing from it: a piece that is turned up stays hidden.
func (p *Position) Make(action core.Action) {
	if s := p.direct; s != nil && action&program.VerbMask == program.VerbMove {
		from, to := program.Origin(action), program.Target(action)
		side := s.Cells[from].Side()
		p.mark(core.Point(from), core.Point(to))
		if s.Make(action); p.anyHidden && s.Cells[from] == 0 {
			p.carryHidden(core.Point(from), core.Point(to), s.Cells[to] != 0 && s.Cells[to].Side() == side)
		}
	} else {
		p.step(action, p.State.Describe(action))
	}
	p.track()
}

// mark notes what Unmake has to put back, for an action that may change what is hidden on two points or on none.
func (p *Position) mark(from, to core.Point) {
	c := change{from: core.NoPoint, ledger: p.ledger}
	if p.anyHidden && from != core.NoPoint && to != core.NoPoint {
		c.from, c.to, c.fromHidden, c.toHidden = from, to, p.hidden[from], p.hidden[to]
	}
	p.past = append(p.past, c)
}

// carryHidden follows a piece that has left its point, and has arrived or fallen.
func (p *Position) carryHidden(from, to core.Point, arrived bool) {
	if arrived {
		p.hidden[to] = p.hidden[from]
	}
	p.hidden[from] = 0
}

func (p *Position) step(action core.Action, move core.Move) {
	from, to := move.From, move.To
	if move.Type == core.EventPlace && to != core.NoPoint {
		p.place(action, to)
		return
	}
	if p.mark(from, to); !p.anyHidden || from == core.NoPoint || to == core.NoPoint {
		p.State.Make(action)
		return
	}
	side := p.State.At(from).Side
	if p.State.Make(action); p.State.At(from).Kind == core.NoKind {
		p.carryHidden(from, to, p.State.At(to).Side == side)
	}
}

// place brings in a piece that was its owner's all along.
func (p *Position) place(action core.Action, to core.Point) {
	p.mark(to, to)
	inHand := p.inHand()
	p.State.Make(action)
	p.hidden[to] = 0
	p.ledger += inHand - p.inHand() - p.figures[p.figureOf(p.State.At(to), p.hidden)].worth
}

// inHand is the balance of the worth of the pieces in hand.
func (p *Position) inHand() (worth int) {
	if p.holder == nil {
		return 0
	}
	p.held = p.holder.Held(p.held[:0])
	for _, unit := range p.held {
		worth += p.figures[p.known(unit.Side, unit.Kind)].worth
	}
	return worth
}

// Unmake takes back the last Make or Observe.
func (p *Position) Unmake() {
	last := &p.past[len(p.past)-1]
	p.past = p.past[:len(p.past)-1]
	p.State.Unmake()
	p.untrack()
	if p.ledger = last.ledger; last.from != core.NoPoint {
		p.hidden[last.from], p.hidden[last.to] = last.fromHidden, last.toHidden
	}
}

// Quiet returns the plies since the last progress, and the number that ends the game or 0.
func (p *Position) Quiet() (plies, limit int) {
	if p.direct != nil {
		return int(p.direct.Quiet), p.direct.Game.QuietLimit
	} else if p.quiet == nil {
		return 0, 0
	}
	return p.quiet.Quiet(), p.quiet.QuietLimit()
}

// Ending scores a finished game; sooner is better for the winner.
func (p *Position) Ending(outcome core.Outcome, ply int) int {
	switch {
	case len(outcome.Winners) == 0:
		return Draw
	case slices.Contains(outcome.Winners, p.seat):
		return Win - ply
	}
	return ply - Win
}
