package repetition

import "slices"

// defence says whether the victim of a capture has a defender that could take back without allowing mate
// (24.15, 24.16), and whether it has one that is pinned.
func (s *study) defence(capture Move, x swap) (protected, pinned bool) {
	s.b.Try(capture)
	defer s.b.Undo()
	for _, reply := range s.b.Attacks(foe(x.side), nil) {
		switch {
		case reply.To != capture.To:
		case s.b.At(reply.From).Royal: // If it may not take back, it is outnumbered.
			protected = true
		case !legal(s.b, reply, nil):
			pinned = true
		case !s.allowsMate(reply, x):
			protected = true
		}
	}
	return protected, pinned
}

// joint reports whether a capture wins only with the help of a second piece (24.17): one that takes back, pins the
// defender, gives check or is the screen. A piece that is worth less than its victim needs none of the first three.
func (s *study) joint(capture Move, defended bool) bool {
	attacker, victim := s.b.At(capture.From), s.b.At(capture.To)
	cheaper := s.enter(s.enter(ledger{side: attacker.Side}, victim), attacker).balance() > 0
	return !cheaper && (defended || s.uncoversCheck(capture)) || s.screenedByAnAttacker(capture)
}

// uncoversCheck reports whether a capture lets another piece give check.
func (s *study) uncoversCheck(capture Move) bool {
	attacker := s.b.At(capture.From)
	return tried(s.b, capture, func() bool { return len(newCheckers(s.b, foe(attacker.Side), []Piece{attacker})) > 0 })
}

// screenedByAnAttacker reports whether a capture jumps a friend of another kind that is neither exempt nor a guard.
// Each of the two must be indispensable (24.17), so the screen is not one that could take the victim itself.
func (s *study) screenedByAnAttacker(capture Move) bool {
	attacker := s.b.At(capture.From)
	reach := s.b.Reach(attacker.Side, nil)
	return slices.ContainsFunc(s.b.Pieces(nil), func(p Piece) bool {
		if p.Side != attacker.Side || p.Kind == attacker.Kind || s.Exempt.Has(p.Kind) || s.Exchange.Guards.holds(p) ||
			slices.ContainsFunc(reach, func(m Move) bool { return m.From == p.Point && m.To == capture.To }) {
			return false
		}
		return lifted(s.b, p, func() bool { return !slices.Contains(s.b.Attacks(attacker.Side, nil), capture) })
	})
}
