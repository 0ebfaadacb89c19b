package repetition

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A way to mate is known by the piece that gives the first check, and the point where it does.
type way struct {
	piece int
	to    core.Point
}

// mateAfter returns the first move of a mate that a move threatens (24.2), and reports whether the move added that
// way to mate. It prefers one that it did add.
func (s *study) mateAfter(move Move) (opening *Move, added bool) {
	side := s.b.At(move.From).Side
	without := func(old []way) *Move {
		return tried(s.b, move, func() *Move {
			if !s.mates(side, s.mateChecks) {
				return nil
			}
			defer s.declineTrades(side)()
			return s.quickestMate(side, old)
		})
	}
	if opening = without(nil); opening == nil {
		return nil, false
	}
	if fresh := without(s.waysToMate(side)); fresh != nil {
		return fresh, true
	}
	return opening, false
}

// waysToMate lists those that a side has, whether or not it is in check (26.1.4).
func (s *study) waysToMate(side core.Side) (ways []way) {
	defer s.disregardCheck(side)()
	if !s.mates(side, s.mateChecks) {
		return nil
	}
	defer s.declineTrades(side)()
	for _, check := range s.checks(side) {
		if s.matesBy(check, s.mateChecks) {
			ways = append(ways, way{s.b.At(check.From).ID, check.To})
		}
	}
	return ways
}

// quickestMate returns the first move of a shortest mate by none of the old ways, or nil.
func (s *study) quickestMate(side core.Side, old []way) *Move {
	for checks := 1; checks <= s.mateChecks; checks++ {
		for _, check := range s.checks(side) {
			if !slices.Contains(old, way{s.b.At(check.From).ID, check.To}) && s.matesBy(check, checks) {
				return &check
			}
		}
	}
	return nil
}
