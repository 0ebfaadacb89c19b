// Package eval scores positions for one seat without looking at what that seat cannot see.
//
// A dealt state gives every unknown piece some kind. A [Position] keeps those pieces hidden
// and scores them by their odds, so a search cannot profit from the luck of one deal.
// Only counters are read as the deal has them.
//
// It imports core, gameinfo, network and the engine's parts.
package eval

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/program"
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
	// hidden holds the figure of each unknown piece by point, and 0 elsewhere.
	hidden    []int
	anyHidden bool
	// duels is by attacking and defending figure.
	duels [][]duel
	// friends marks the seats of the bot's team.
	friends core.Seats
	// force is the worth of all that stands on the board.
	force int
	hunt  hunt
	pairs pairs
	// fromGoal holds each point's steps from the goal piece of the bot's side, if that needs a guard.
	fromGoal   []uint8
	kingAttack kingAttack

	// MeanPiece is the worth of the average piece of a full set, by which a search sets its margins.
	MeanPiece    int
	figureByCode [program.FaceDown]uint8
	// movers holds, by side, the kinds that seldom lack a harmless move.
	movers [core.MaxSeats][]core.Kind
	// network is nil without weights.
	network *network.TwoSided
	rival   core.Side
}

// NewEvaluator prepares for a choice in the view, given states that agree with it. The network may be nil.
func NewEvaluator(l *gameinfo.Facts, n *network.Network, view core.View, states []core.Searcher) *Evaluator {
	o := &Evaluator{facts: l, seat: view.Seat, side: states[0].SideOf(view.Seat), MeanPiece: l.MeanPiece}
	for side := range l.EachSide {
		for kind, info := range l.EachKind {
			o.figureByCode[program.CodeOf(int(side-1), int(kind))&^program.FaceDown] = uint8(o.known(side, kind))
			if !info.Royal && l.Raiders[side][kind] && !l.OneWay[side][kind] {
				o.movers[side-1] = append(o.movers[side-1], kind)
			}
		}
	}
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
	if n != nil {
		o.adopt(n)
	}
	if n != nil && l.Royal && !l.Giveaway {
		o.revalue(n.Values)
	}
	o.tabulateDuels()
	units := states[0].Units(nil)
	for _, unit := range units {
		o.force += o.figures[o.figureOf(unit, o.hidden)].force
	}
	if !l.Royal {
		distances := l.Distances(o.obstacles(units))
		if o.prepareHunt(distances, census); n != nil {
			o.preparePairs(distances)
		}
		if l.Info.Private {
			o.prepareGuard(units)
		}
	} else if n == nil {
		o.prepareKingAttack(units)
	}
	return o
}

// revalue judges fights by what the kinds have proved to be worth. The plain score stays, since the network corrects that.
func (o *Evaluator) revalue(values []int) {
	for side := range o.facts.EachSide {
		for kind, info := range o.facts.EachKind {
			if values[kind] > 0 && !info.Royal && !info.Goal {
				o.values[side][kind] = values[kind]
			}
		}
	}
	for n := range o.figures {
		worth := o.figures[n].worth
		o.appraise(&o.figures[n])
		o.figures[n].worth = worth
	}
}

// Quick reports that a position is scored from what a move has changed, at a fraction of the usual cost.
func (o *Evaluator) Quick() bool { return o.network != nil && o.facts.Royal }

// ByMate reports that the game is won by mate.
func (o *Evaluator) ByMate() bool { return o.facts.Royal }

// Ours reports whether a seat is on the bot's team.
func (o *Evaluator) Ours(seat core.Seat) bool { return o.friends.Has(seat) }

// Team returns those seats.
func (o *Evaluator) Team() core.Seats { return o.friends }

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

func (o *Evaluator) figureOf(unit core.Unit, hidden []int) int {
	if unit.Kind == core.NoKind {
		return 0
	}
	if unknown := hidden[unit.Point]; unknown != 0 {
		return unknown
	}
	return o.known(unit.Side, unit.Kind)
}

// RulesOnRepetition reports whether a repeated position can end the game.
func (o *Evaluator) RulesOnRepetition() bool { return o.facts.Info.Repetition.Count > 0 }
