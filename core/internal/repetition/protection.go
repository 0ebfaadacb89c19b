package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// labelByProtection plays a cycle and labels its moves as the world rules do. They allow threats of mate, so one is
// looked for only to explain, and only in a move that neither checks nor chases.
func (r *Rules) labelByProtection(b Board, cycle []core.Action, explain bool) []label {
	labels := make([]label, len(cycle))
	var s *study
	if explain {
		s = newStudy(r, b)
	}
	var cleared [core.MaxSeats + 1]bool
	for i, action := range cycle {
		l := label{side: b.Mover()}
		chases := explain || r.Chase && !cleared[l.side]
		var before []threat
		if chases {
			before = r.threats(b, l.side)
		}
		move, moved := b.Move(action)
		b.Advance(action)
		if l.check = moved && givesCheck(b, l.side); moved && chases {
			r.addChases(&l, b, move, before)
		}
		if moved && explain && l.idle() {
			if opening := s.mateThreat(l.side); opening != nil {
				l.mate, l.opening = true, *opening
			}
		}
		labels[i], cleared[l.side] = l, cleared[l.side] || len(l.victims) == 0
	}
	return labels
}

// addChases adds to the label of a move that has just been made.
func (r *Rules) addChases(l *label, b Board, move Move, before []threat) {
	for i, capture := range r.newThreats(b, l.side, move, before) {
		victim := b.At(capture.To)
		if l.victims = append(l.victims, victim); i == 0 {
			l.opening = capture
		}
		if len(r.Pinned) > 0 && r.pinned(b, victim) {
			l.pinned = append(l.pinned, victim)
		}
	}
}

// mateThreat returns the first move of a mate that a side would have if it were to move, or nil.
func (s *study) mateThreat(side core.Side) *Move {
	foes := s.b.Foes(side)
	hasRoyal := func(p Piece) bool { return p.Royal && p.Side == foe(side) }
	if len(foes) != 1 || foes[0] != foe(side) || !slices.ContainsFunc(s.b.Pieces(nil), hasRoyal) {
		return nil
	}
	return s.once(Move{}, side, func() finding { return finding{mate: s.quickestMate(side, nil)} }).mate
}
