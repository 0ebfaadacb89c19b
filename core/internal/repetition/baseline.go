package repetition

import (
	"math"
	"slices"
)

// A baseline is what a side could have won in place of a move. Only what the move adds to it is a chase (24.3).
type baseline struct {
	gains    []gain
	backings []backing
}

// has reports whether a gain is no new victim and no larger gain, by whatever route (24.3), or else is an exempt
// piece's with no new backing (26.1.2).
func (old baseline) has(g gain) bool {
	return g.score <= best(old.gains, g.victim) ||
		len(g.needs) > 0 && subset(g.needs, old.backings)
}

// baseline looks at the position before a move.
func (s *study) baseline(move Move) (old baseline) {
	mover := s.b.At(move.From)
	answersCheck, flees := s.b.InCheck(mover.Side), s.merelyFlees(move)
	defer s.disregardCheck(mover.Side)()
	defer s.declineTrades(mover.Side)()
	x := s.newSwap(mover.Side)
	if flees {
		x.fled = mover.ID
	}
	direct := s.captures(x)
	old.gains = append(s.prepared(x, direct, baseline{}), direct...)
	if answersCheck { // Only a threat that did not exist counts, not a larger one (26.1.4).
		for i := range old.gains {
			old.gains[i].score = math.MaxInt
		}
	}
	for _, capture := range s.b.Attacks(mover.Side, nil) {
		if s.Exempt.Has(s.b.At(capture.From).Kind) {
			old.backings = append(old.backings, s.backings(capture)...)
		}
	}
	return old
}

// merelyFlees reports a move that saves a piece and adds nothing to the attack: where it arrives, the piece attacks
// no new material, pins nothing and helps no capture. Its being safe makes no old capture a chase (24.3, 24.8).
func (s *study) merelyFlees(move Move) bool {
	mover := s.b.At(move.From)
	if !slices.ContainsFunc(s.standing(foe(mover.Side)), func(t threat) bool { return t.victim == mover.ID }) {
		return false
	}
	before := s.materialAttackedBy(mover)
	s.b.Try(move)
	defer s.b.Undo()
	mover = s.b.At(move.To)
	return subset(s.materialAttackedBy(mover), before) && !s.pins(mover) && !s.helps(mover)
}

func (s *study) materialAttackedBy(attacker Piece) (victims []int) {
	for _, capture := range s.b.Attacks(attacker.Side, nil) {
		if victim := s.b.At(capture.To); capture.From == attacker.Point && s.worth(victim) > 0 {
			victims = append(victims, victim.ID)
		}
	}
	return victims
}

// pins reports whether a piece would give check but for one of the other side's.
func (s *study) pins(pinner Piece) bool {
	return slices.ContainsFunc(s.b.Pieces(nil), func(p Piece) bool {
		return p.Side != pinner.Side && !p.Royal && lifted(s.b, p, func() bool { return slices.Contains(s.b.Checkers(p.Side), pinner) })
	})
}

// helps reports whether its side has a winning capture that needs a piece.
func (s *study) helps(p Piece) bool {
	return !p.Royal && !subset(s.standing(p.Side), lifted(s.b, p, func() []threat { return s.standing(p.Side) }))
}
