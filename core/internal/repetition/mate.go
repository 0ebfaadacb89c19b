package repetition

import "github.com/qipan-go/qipan/core"

// mates reports whether a side, if it were to move, would mate by an unbroken run of at most so many checks (24.2).
func (s *study) mates(side core.Side, most int) bool {
	for checks := 1; checks <= min(most, s.mateChecks); checks++ { // Short mates first, for they are the cheapest to prove.
		if s.matesWithin(side, checks) {
			return true
		}
	}
	return false
}

// matesBy reports whether a check begins a mate of at most so many checks.
func (s *study) matesBy(check Move, checks int) bool {
	side := s.b.At(check.From).Side
	s.b.Try(check)
	defer s.b.Undo()
	return s.everyReply(foe(side), func(Piece) bool { return checks > 1 && s.matesWithin(side, checks-1) })
}

func (s *study) matesWithin(side core.Side, checks int) bool {
	at := attempt{s.b.Key(), side}
	if s.mateless[at] >= checks || !s.spend() {
		return false
	}
	for _, check := range s.checks(side) {
		if s.matesBy(check, checks) {
			return true
		}
	}
	if s.left >= 0 {
		s.mateless[at] = checks
	}
	return false
}

// checks lists the side's legal moves that give check.
func (s *study) checks(side core.Side) []Move {
	at := attempt{s.b.Key(), side}
	checks, known := s.checking[at]
	if known {
		return checks
	}
	s.moves = s.b.Moves(side, s.moves[:0])
	for _, move := range s.moves {
		s.b.Try(move)
		if s.b.InCheck(foe(side)) {
			checks = append(checks, move)
		}
		s.b.Undo()
	}
	s.checking[at] = checks
	return checks
}

// everyReply reports whether something holds after each of the side's legal moves, given the piece that the move took.
func (s *study) everyReply(side core.Side, holds func(taken Piece) bool) bool {
	for _, reply := range s.b.Moves(side, nil) {
		taken := s.b.At(reply.To)
		s.b.Try(reply)
		ok := holds(taken)
		s.b.Undo()
		if !ok {
			return false
		}
	}
	return true
}
