// Package eval scores positions for one seat without looking at what that seat cannot see.
//
// A dealt state gives every unknown piece some kind. A [Position] keeps a veil over those pieces
// and scores them by their odds, so a search cannot profit from the luck of one deal.
//
// It imports core and gameinfo.
package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// Scores are for the bot's team. All other teams are taken to play against it.
const (
	Win = 10_000_000
	// Draw is below 0, so that the bot plays on in a level game.
	Draw = -gameinfo.Unit / 2
)

// An Evaluator holds the tables for one choice. They depend on the view, and on the deals only through their odds.
type Evaluator struct {
	facts  *gameinfo.Facts
	seat   core.Seat
	side   core.Side
	values [][]int
	// figures lists each side's kinds and then the classes of unknown pieces; see [Evaluator.known].
	figures []figure
	// veils holds the figure of each unknown piece by point, and 0 elsewhere.
	veils  []int
	veiled bool
	// duels is by attacking and defending figure.
	duels [][]duel
	// friends marks the seats of the bot's team.
	friends core.Seats
	// force is the worth of all that stands on the board.
	force      int
	hunt       hunt
	kingAttack kingAttack
}

// NewEvaluator prepares for a choice in the view, given states that agree with it.
func NewEvaluator(l *gameinfo.Facts, view core.View, states []core.Searcher) *Evaluator {
	o := &Evaluator{facts: l, seat: view.Seat, side: states[0].SideOf(view.Seat)}
	for seat := core.Seat(1); int(seat) <= l.Sides(); seat++ {
		if side := states[0].SideOf(seat); side != core.NoSide && l.Allied(side, o.side) {
			o.friends |= core.SeatsOf(seat)
		}
	}
	census := o.believe(view, states)
	o.values = l.Values(census)
	for n := range o.figures {
		o.appraise(&o.figures[n])
	}
	o.tabulateDuels()
	units := states[0].Units(nil)
	for _, unit := range units {
		o.force += o.figures[o.figureOf(unit, o.veils)].force
	}
	if l.Royal {
		o.prepareKingAttack(units)
	} else {
		o.prepareHunt(units, census)
	}
	return o
}

// Ours reports whether a seat is on the bot's team.
func (o *Evaluator) Ours(seat core.Seat) bool { return o.friends.Has(seat) }

// sign is +1 for the bot's team and -1 for the others.
func (o *Evaluator) sign(side core.Side) int {
	if o.facts.Allied(side, o.side) {
		return 1
	}
	return -1
}

// known is the figure of a piece that the seat can see. Figure 0 is no piece.
func (o *Evaluator) known(side core.Side, kind core.Kind) int {
	return (int(side)-1)*len(o.facts.Info.Kinds) + int(kind)
}

func (o *Evaluator) figureOf(unit core.Unit, veils []int) int {
	if unit.Kind == core.NoKind {
		return 0
	}
	if veil := veils[unit.Point]; veil != 0 {
		return veil
	}
	return o.known(unit.Side, unit.Kind)
}

// RulesOnRepetition reports whether a repeated position can end the game.
func (o *Evaluator) RulesOnRepetition() bool { return o.facts.Info.Repetition.Count > 0 }
