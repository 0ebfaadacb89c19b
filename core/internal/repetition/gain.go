package repetition

import (
	"math"
	"slices"
)

// A gain is a way to win material (24.3).
type gain struct {
	// opening is its first move: the capture, or a check that prepares it.
	opening Move
	// victim stands where it did before that move.
	victim Piece
	score  int
	// heavy says that one piece alone wins a major or an unprotected piece (26.9).
	heavy bool
	// needs lists the backings of an exempt attacker that has no other claim to chase.
	needs []backing
}

// best returns the highest score of the gains on a victim, or 0.
func best(gains []gain, victim Piece) (score int) {
	for _, g := range gains {
		if g.victim.ID == victim.ID {
			score = max(score, g.score)
		}
	}
	return score
}

// captures lists the gains that need no check to prepare them.
func (s *study) captures(x swap) (gains []gain) {
	for _, capture := range s.b.Attacks(x.side, nil) {
		if g, ok := s.gain(capture, x); ok {
			gains = append(gains, g)
		}
	}
	return gains
}

// gain says whether a capture wins material, after all that the ledger already holds. An exempt piece may chase by
// itself (26.1), but not where another backs it (26.1.1, 26.1.2) or gives check by the capture (26.8).
func (s *study) gain(capture Move, x swap) (gain, bool) {
	g := gain{opening: capture, victim: s.b.At(capture.To)}
	if s.worth(g.victim) == 0 || !legal(s.b, capture, nil) {
		return gain{}, false
	}
	exempt := s.Exempt.Has(s.b.At(capture.From).Kind)
	if exempt && !s.uncoversCheck(capture) {
		if g.needs = s.backings(capture); len(g.needs) == 0 {
			return gain{}, false
		}
	}
	x.follows = !exempt
	if g.score = s.playOut(capture, x, window{0, math.MaxInt}); g.score <= 0 {
		return gain{}, false
	}
	protected, pinned := s.defence(capture, x)
	g.heavy = (!protected || s.Exchange.Major.holds(g.victim)) && !s.joint(capture, protected || pinned)
	return g, true
}

// A backing is a piece that stands ready to take whatever takes back after a capture. It is given by ID.
type backing struct {
	threat
	backer int
}

// backings lists those of a capture by pieces that are not exempt.
func (s *study) backings(capture Move) (backings []backing) {
	t, side := threatOf(s.b, capture), s.b.At(capture.To).Side
	s.b.Try(capture)
	defer s.b.Undo()
	for _, reply := range s.b.Attacks(side, nil) {
		if reply.To != capture.To {
			continue
		}
		for _, backer := range tried(s.b, reply, func() []Piece { return attackers(s.b, s.b.At(reply.To)) }) {
			if !s.Exempt.Has(backer.Kind) {
				backings = append(backings, backing{t, backer.ID})
			}
		}
	}
	return backings
}

func attackers(b Board, victim Piece) (attackers []Piece) {
	if victim.Royal {
		return b.Checkers(victim.Side)
	}
	for _, capture := range b.Attacks(foe(victim.Side), nil) {
		if capture.To == victim.Point {
			attackers = append(attackers, b.At(capture.From))
		}
	}
	return attackers
}

func anyHeavy(gains []gain) bool {
	return slices.ContainsFunc(gains, func(g gain) bool { return g.heavy })
}

func bestFirst(a, b gain) int { return b.score - a.score }
