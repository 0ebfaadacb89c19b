package repetition

import "slices"

// A run is a series of checks by which a side prepares a capture (24.3).
type run struct {
	swap
	checks int
	// start is the board before the first check, which is the opening.
	start   []Piece
	opening Move
	// checkers are the pieces that have given them, by ID.
	checkers []int
	// direct are the gains that need no checks. They do not count again.
	direct []gain
	old    baseline
}

// prepared lists the new gains to which a run of checks leads.
func (s *study) prepared(x swap, direct []gain, old baseline) []gain {
	x.inRun = true
	gains, _ := s.runs(run{swap: x, start: s.b.Pieces(nil), direct: direct, old: old})
	return gains
}

// runs lists the gains to which one more check leads, and reports whether any check forces a gain or mate.
func (s *study) runs(r run) (gains []gain, forced bool) {
	if r.checks++; r.checks > s.runChecks || !s.spend() {
		return nil, false
	}
	for _, check := range s.checks(r.side) {
		next, victim := r, s.b.At(check.To)
		if r.checks == 1 {
			next.opening = check
		}
		if !s.Exempt.Has(s.b.At(check.From).Kind) && best(r.direct, victim) == 0 { // 26.1
			next.ledger = s.enter(r.ledger, victim)
		}
		s.b.Try(check)
		next.checkers = slices.Concat(r.checkers, ids(s.b.Checkers(foe(r.side))))
		if more, ok := s.answered(next); ok {
			gains, forced = append(gains, more...), true
		}
		s.b.Undo()
	}
	return gains, forced
}

// answered reports whether every reply to a check leaves a new gain or leads to mate, and lists the gains after the best replies.
func (s *study) answered(r run) (gains []gain, forced bool) {
	least := 0
	forced = s.everyReply(foe(r.side), func(taken Piece) (ok bool) {
		next := r
		next.ledger = s.enter(r.ledger, taken)
		more := s.harvest(next)
		if len(more) == 0 {
			more, ok = s.runs(next)
		} else {
			more = slices.DeleteFunc(more, r.old.has)
			ok = len(more) > 0
		}
		if len(more) > 0 {
			switch score := slices.MinFunc(more, bestFirst).score; {
			case least == 0 || score < least:
				gains, least = more, score
			case score == least:
				gains = append(gains, more...)
			}
		}
		return ok
	})
	return gains, forced
}

// harvest lists the captures that end a run with a gain, those of exempt pieces aside (26.1).
// One is joint unless the taker gave all the checks itself (24.17).
func (s *study) harvest(r run) (gains []gain) {
	for _, capture := range s.b.Attacks(r.side, nil) {
		taker, victim := s.b.At(capture.From), s.b.At(capture.To)
		if s.Exempt.Has(taker.Kind) {
			continue
		}
		if g, ok := s.gain(capture, r.swap); ok && g.score > best(r.direct, victim) {
			g.heavy = g.heavy && every(r.checkers, func(id int) bool { return id == taker.ID })
			g.opening, g.victim = r.opening, r.start[slices.Index(ids(r.start), victim.ID)]
			gains = append(gains, g)
		}
	}
	return gains
}
