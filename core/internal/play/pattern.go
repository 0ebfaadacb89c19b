package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// fitsBefore tests all of a pattern that is known before the action is made.
func (s *State) fitsBefore(p *program.Pattern, x *Act) bool {
	return p.Types&x.Is != 0 && s.Spend(actSteps) &&
		(p.Piece == nil || s.fits(p.Piece, &x.Mover, x, 0)) && (p.Victim == nil || s.fits(p.Victim, &x.Victim, x, x.Mover.Code)) &&
		(p.From == nil || s.inPlace(p.From, x.From, x)) && (p.To == nil || s.inPlace(p.To, x.To, x)) &&
		(p.Distance == nil || p.Distance.Has(s.Game.Distance(x.From, x.To))) && (p.Directions == nil || s.heads(p, x)) &&
		(p.Using == nil || s.uses(p.Using, x)) && (p.Before == nil || s.holds(p.Before, x))
}

// fitsAfter tests the rest, once the action is made.
func (s *State) fitsAfter(p *program.Pattern, x *Act) bool {
	return (x.Is != program.DoAttack || p.Fights.Has(x.Fight)) && (!p.LooksAhead() || s.fitsResult(p, x))
}

// fitsResult tests what only making the action shows.
func (s *State) fitsResult(p *program.Pattern, x *Act) bool {
	return (p.Check == nil || *p.Check == s.givesCheck(x.actor)) && (p.Mate == nil || *p.Mate == s.mates(x.actor)) && (p.After == nil || s.holds(p.After, x))
}

// WouldFit tests a whole pattern on an action that has not been made, by what the actor can see.
func (s *State) WouldFit(p *program.Pattern, x *Act) bool {
	switch {
	case !s.fitsBefore(p, x) || x.Is == program.DoAttack && p.Fights != program.AnyFight && !p.Fights.Has(s.Foresee(x)):
		return false
	case !p.LooksAhead():
		return true
	}
	s.Spend(trialSteps)
	var trial Act
	fresh := s.Try(&trial, x.action)
	fits := s.fitsResult(p, &trial)
	s.TakeBack(fresh)
	return fits
}

// fitting keeps those of the flagged patterns that fit before the action.
func (s *State) fitting(in *program.Index, flags uint64, x *Act) uint64 {
	for set := flags; set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(set)
		if p := in.Patterns[i]; !p.Exact && !s.fitsBefore(p, x) || p.Rule.Chosen() && !s.asksFor(p.Rule, x) {
			flags &^= 1 << i
		}
	}
	return flags
}

// asksFor reports that an action ends in a letter that the rule offers for it.
func (s *State) asksFor(r *program.Sentence, x *Act) bool {
	kind := program.Payload(x.action).Kind()
	return x.action&program.Chosen != 0 && (r.Choices.Has(kind) || r.OwnLetter && kind == s.MovesAs(x.From)) && s.applies(r, x)
}

// applies tests a rule's conditions. A limit applies once its quota is spent, and any other rule until then.
func (s *State) applies(r *program.Sentence, x *Act) bool {
	return (r.Quota == nil || s.Spent(r.Quota, x) == (r.Form == program.FormLimit)) &&
		(r.When == nil || s.holds(r.When, x)) && (r.Unless == nil || !s.holds(r.Unless, x))
}

func (s *State) heads(p *program.Pattern, x *Act) bool {
	dx, dy := s.Game.Offset(x.From, x.To)
	along := func(vx, vy int) (parallel, sameWay bool) { return dx*vy == dy*vx, dx*vx+dy*vy > 0 }
	for _, v := range p.Headings[x.actor] {
		if parallel, sameWay := along(v.X, v.Y); parallel && sameWay {
			return true
		}
	}
	if !p.Onward && !p.InLine && !p.Back {
		return false
	}
	from, to := s.LastMoveOf(x.actor)
	if from == program.Nowhere { // A position may give a chain without the point that it came from.
		return to != program.Nowhere && !p.Back
	}
	parallel, sameWay := along(s.Game.Offset(from, to))
	return p.Back && x.From == to && x.To == from || parallel && (p.InLine || p.Onward && sameWay)
}

// ordinaryWouldDo reports that an ordinary way gives a move, and with no worse a prospect in its fight.
func (s *State) ordinaryWouldDo(x *Act) bool {
	s.probe = s.WayMoves(nil, x.From, x.Mover.Code, s.probe[:0])
	i := slices.IndexFunc(s.probe, func(a core.Action) bool { return program.Target(a) == x.To })
	if i < 0 || x.Is != program.DoAttack || x.action&^s.probe[i]&program.IgnoresRank == 0 {
		return i >= 0
	}
	return !s.hidesVictim(x) && s.Game.Table[x.Mover.Code.Kind()][x.Victim.Code.Kind()] == core.DefenderFalls
}

// uses reports that a move is made by one of the ways. A special way is not used where an ordinary one would do.
func (s *State) uses(ways []*program.Way, x *Act) bool {
	gives := func(w *program.Way) bool {
		if open, sure := s.WayLeaps(w, x.From, x.Mover.Code, x.To); sure {
			return open
		}
		s.Spend(s.Game.PieceSteps())
		s.probe = s.WayMoves(w, x.From, x.Mover.Code, s.probe[:0])
		return slices.ContainsFunc(s.probe, func(a core.Action) bool { return program.Target(a) == x.To })
	}
	for _, w := range ways {
		if s.startsOn(w, x.From, x.Mover.Code) && gives(w) && (!w.Special || !s.Game.Overlapping(w) || (w == s.Supposed || s.Exists(w, x)) && !s.ordinaryWouldDo(x)) {
			return true
		}
	}
	return false
}

// startsOn reports that a piece on a point has a way to move, but for that way's condition.
func (s *State) startsOn(w *program.Way, from program.Point, c program.Code) bool {
	return w.Kind == s.MovesAs(from) && w.Origins[c.Side()].Has(from)
}
