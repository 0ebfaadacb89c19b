package eval

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Position is a dealt state with a veil over each piece that the seat does not know.
type Position struct {
	*Evaluator
	State  core.Searcher
	direct *play.State
	// veils moves with the pieces, and so shadows the evaluator's.
	veils []int
	// ledger keeps material level when a veil is lifted: seeing a piece does not win it.
	ledger      int
	past        []change
	quiet       core.QuietCounter
	holder      core.Holder
	units, held []core.Unit
	attacks     []movegen.Attack
	scratch
	tracker
}

type change struct {
	from, to         core.Point
	fromVeil, toVeil int
	ledger           int
}

// NewPosition returns a position that is yet to be given a state.
func (o *Evaluator) NewPosition() *Position {
	return &Position{Evaluator: o, veils: slices.Clone(o.veils), scratch: scratch{taken: make([]bool, len(o.veils))}}
}

// Use changes to another deal. Every step must have been taken back.
func (p *Position) Use(state core.Searcher) {
	p.State = state
	p.quiet, _ = state.(core.QuietCounter)
	p.holder, _ = state.(core.Holder)
	if p.direct = play.Behind(state); p.direct != nil && p.direct.Game.Hands == nil {
		p.holder = nil
	}
	if p.network != nil && (p.layers == nil || p.direct.Game.Fog) {
		p.begin()
	}
}

// Make plays an action and learns nothing from it: a piece that is turned up keeps its veil.
func (p *Position) Make(action core.Action) {
	if p.direct != nil && !p.veiled && action&program.VerbMask == program.VerbMove {
		p.past = append(p.past, change{from: core.NoPoint, ledger: p.ledger})
		p.direct.Make(action)
	} else {
		p.step(action, p.State.Describe(action))
	}
	p.track()
}

func (p *Position) step(action core.Action, move core.Move) {
	if move.Type == core.EventPlace && move.To != core.NoPoint {
		p.place(action, move.To)
		return
	}
	if !p.veiled || move.From == core.NoPoint || move.To == core.NoPoint {
		p.past = append(p.past, change{from: core.NoPoint, ledger: p.ledger})
		p.State.Make(action)
		return
	}
	from, to := move.From, move.To
	p.past = append(p.past, change{from, to, p.veils[from], p.veils[to], p.ledger})
	side := p.State.At(from).Side
	p.State.Make(action)
	if p.State.At(from).Kind != core.NoKind {
		return
	}
	if p.State.At(to).Side == side {
		p.veils[to] = p.veils[from]
	}
	p.veils[from] = 0
}

// place brings in a piece that was its owner's all along.
func (p *Position) place(action core.Action, to core.Point) {
	p.past = append(p.past, change{to, to, p.veils[to], p.veils[to], p.ledger})
	inHand := p.inHand()
	p.State.Make(action)
	p.veils[to] = 0
	p.ledger += inHand - p.inHand() - p.figures[p.figureOf(p.State.At(to), p.veils)].worth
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
		p.veils[last.from], p.veils[last.to] = last.fromVeil, last.toVeil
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
