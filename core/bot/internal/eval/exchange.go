package eval

import (
	"math"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// longestExchange bounds the captures on one point that are looked at.
const longestExchange = 12

// Costs reports that a move loses more than so much, if both teams go on capturing on its target for as long as that pays.
// Pins are not seen. It is false wherever pieces have ranks, since a fight there is not simply won by the attacker.
func (p *Position) Costs(a core.Action, most int) bool {
	s := p.direct
	if s == nil || p.facts.Ranked || p.facts.Giveaway || s.Game.Concealed || a&program.VerbMask != program.VerbMove || program.Payload(a) != 0 {
		return false
	}
	from, to := program.Origin(a), program.Target(a)
	// balance is what the mover has to spare, and stake the piece that stands on the target.
	balance, stake := most+p.figures[p.figureAt(to)].force, p.figures[p.figureAt(from)].force
	if balance >= stake {
		return false
	}
	var lifted [longestExchange]struct {
		at   program.Point
		code program.Code
	}
	mover, victim, n := s.Cells[from], s.Cells[to], 0
	teams, ours := [2]program.SideSet{s.Foes(mover.Side()), s.Game.Allies[mover.Side()]}, 0
	for costs := false; ; ours ^= 1 {
		lifted[n].at, lifted[n].code = from, s.Cells[from]
		s.Cells[from], s.Cells[to], n = 0, s.Cells[from], n+1
		var worth int
		if from, worth = p.cheapest(teams[ours], to); from != program.Nowhere && n < longestExchange {
			balance, stake, costs = balance+(2*ours-1)*stake, worth, ours == 0
			if costs == (balance < 0) { // The capture has turned the tables, so the other team must try to answer it.
				continue
			}
			costs = !costs
		}
		for _, piece := range lifted[:n] {
			s.Cells[piece.at] = piece.code
		}
		s.Cells[to] = victim
		return costs
	}
}

// cheapest returns the least piece of some sides that could take the one on a point, and its worth.
func (p *Position) cheapest(sides program.SideSet, at program.Point) (from program.Point, worth int) {
	s := p.direct
	from, worth = program.Nowhere, math.MaxInt32
	for side := range s.Game.Sides {
		if !sides.Has(side) {
			continue
		}
		p.attacks = s.Attacks(side, at, false, p.attacks[:0])
		for _, attack := range p.attacks {
			force := p.figures[p.figureAt(attack.From)].force
			if attack.From == s.Royal[side] {
				force = Win
			}
			if force < worth && attack.Rule.Victims.Has(s.Cells[at].Kind()) && !attack.Rule.Way.Special {
				from, worth = attack.From, force
			}
		}
	}
	return from, worth
}
