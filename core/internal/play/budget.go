package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// This file bounds a ply. Whatever can repeat spends steps from the board's meter, and gives a hasty answer once they
// are gone. The ply is then taken back, and refused.

// MostActions bounds the legal actions of a position.
const MostActions = 20_000

// What things cost, in steps.
const (
	testSteps   = 12   // one condition, or one piece against a description
	actSteps    = 24   // one action against a pattern or an attack against the rules
	trialSteps  = 60   // making an action and taking it back
	effectSteps = 30   // an effect on one piece
	changeSteps = 2500 // a change, which is kept, and which each viewer's event puts into words
)

// Refuel begins the count of a ply.
func (s *State) Refuel() { s.Limit(s.allowance) }

// Aside runs work that belongs to no ply under a limit of its own, and reports whether it kept to that.
func (s *State) Aside(work func()) bool {
	left := s.Left()
	s.Refuel()
	work()
	kept := s.Left() >= 0
	s.Limit(left)
	return kept
}

// TooCostly is the refusal of whatever has passed its limit.
func TooCostly() *core.Refusal {
	return wording.Refuse(core.TooCostly, "too-costly", "limit", core.PlyWork)
}

// overrun returns the refusal for a ply that has passed a limit, and leaves it no actions.
func (s *State) overrun() error {
	many := len(s.Legal) > MostActions
	if s.Legal = nil; many {
		return wording.Refuse(core.TooCostly, "too-many-actions", "limit", MostActions)
	}
	return TooCostly()
}

// Listing counts the listing of a side's moves, which the tables do not count by themselves.
func (s *State) Listing(side int) bool {
	return s.Spend(trialSteps + int(s.Alive[side&3])*s.Game.PieceSteps())
}
