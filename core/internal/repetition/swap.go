package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A swap is an exchange of pieces on one point, which either side may stop when it likes (24.3).
type swap struct {
	ledger
	at core.Point
	// follows lets the ledger's side carry the exchange to another point once (24.3), and counters the other side (26.5).
	follows, counters bool
	// standing are the captures that have nothing to do with it, and fled is the ID of a piece that the other side does not take.
	standing []threat
	fled     int
	// inRun says that checks have led up to it.
	inRun bool
}

// newSwap returns one that the side's standing captures do not carry to another point.
func (s *study) newSwap(side core.Side) swap {
	return swap{ledger: ledger{side: side}, standing: s.standing(side)}
}

// A window holds the scores that matter: a search may return any score beyond a bound in place of another.
type window struct{ low, high int }

var (
	isGain = window{0, 1}
	isLoss = window{-1, 0}
)

// take enters a capture, which need not be on the swap's point.
func (s *study) take(capture Move, x swap) swap {
	x.ledger, x.at = s.enter(x.ledger, s.b.At(capture.To)), capture.To
	return x
}

// after returns the score that a capture leads to with the best play of both sides.
func (s *study) after(capture Move, x swap, w window) int {
	side := s.b.At(capture.From).Side
	x = s.take(capture, x)
	s.b.Try(capture)
	defer s.b.Undo()
	return s.settle(foe(side), x, w)
}

// settle returns the score once a side has had the choice of going on with the exchange.
func (s *study) settle(side core.Side, x swap, w window) int {
	best, own := x.score(), side == x.side
	if own && best >= w.high || !own && best <= w.low || !s.spend() {
		return best
	}
	for _, capture := range s.b.Attacks(side, nil) {
		if own {
			w.low = max(w.low, best)
		} else {
			w.high = min(w.high, best)
		}
		next, ok := s.continues(capture, x)
		if !ok || w.low >= w.high || !legal(s.b, capture, nil) {
			continue
		}
		if got := s.after(capture, next, w); got != best && got > best == own && !s.allowsMate(capture, x) {
			best = got
		}
	}
	return best
}

// continues reports whether a capture may come next in an exchange, and what may then follow it.
func (s *study) continues(capture Move, x swap) (next swap, ok bool) {
	attacker, victim := s.b.At(capture.From), s.b.At(capture.To)
	switch {
	case capture.To == x.at:
		ok = true
	case s.worth(victim) == 0 || victim.ID == x.fled || slices.Contains(x.standing, threat{attacker.ID, victim.ID}):
	case attacker.Side != x.side:
		ok, x.counters, x.countered = x.counters, false, true
	default: // What an exempt piece takes after an even exchange is its own chase (26.1).
		ok, x.follows = x.follows && !s.Exempt.Has(attacker.Kind), false
	}
	return x, ok
}

// allowsMate reports whether a capture lets the other side mate at once (24.3 to 24.5, 24.16).
func (s *study) allowsMate(capture Move, x swap) bool {
	side, checks := s.b.At(capture.From).Side, punishingChecks
	if x.inRun {
		checks = punishingChecksInRun
	}
	return tried(s.b, capture, func() bool { return s.mates(foe(side), checks) })
}

// wins reports whether a capture wins material on its own point.
func (s *study) wins(capture Move) bool {
	return legal(s.b, capture, nil) && s.after(capture, swap{ledger: ledger{side: s.b.At(capture.From).Side}}, isGain) > 0
}

// standing lists the side's captures that win material on their own point as the pieces stand.
func (s *study) standing(side core.Side) (standing []threat) {
	for _, capture := range s.b.Attacks(side, nil) {
		if s.wins(capture) {
			standing = append(standing, threatOf(s.b, capture))
		}
	}
	return standing
}

// playOut returns the score of a capture when the other side may answer on its point, by taking elsewhere or with
// a run of checks (26.5). One that allows mate has the lowest score (24.3).
func (s *study) playOut(capture Move, x swap, w window) int {
	x.counters = true
	score := s.after(capture, x, w)
	if score <= w.low || s.allowsMate(capture, swap{}) {
		return min(score, w.low)
	}
	x = s.take(capture, x)
	x.at, x.inRun = core.NoPoint, true
	return tried(s.b, capture, func() int { return s.counterChecks(x, window{w.low, min(score, w.high)}, s.runChecks) })
}

// counterChecks returns the score to which the other side can bring a swap by a run of checks, or else the window's top.
func (s *study) counterChecks(x swap, w window, checks int) int {
	if checks == 0 || w.low >= w.high || !s.spend() {
		return w.high
	}
	for _, check := range s.checks(foe(x.side)) {
		if w.low >= w.high {
			break
		}
		checked, best := x, w.low
		if victim := s.b.At(check.To); s.worth(victim) > 0 && victim.ID != x.fled {
			checked.ledger = s.enter(x.ledger, victim)
			checked.countered = true
		}
		s.b.Try(check)
		s.everyReply(x.side, func(taken Piece) bool {
			next := checked
			next.ledger = s.enter(checked.ledger, taken)
			score := min(w.high, s.settle(foe(x.side), next, window{best, w.high}))
			best = max(best, s.counterChecks(next, window{best, score}, checks-1))
			return best < w.high
		})
		s.b.Undo()
		w.high = min(w.high, best)
	}
	return w.high
}
