package play

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file answers what only a side's legal actions can. Rules that ask such things are left out of the answer, so it looks one deep.

// couldDo reports whether a side would have a legal action that fits a pattern, were its turn to begin now. With none, any action will do.
func (s *State) couldDo(side int, patterns []*program.Pattern) bool {
	seat := slices.Index(s.SideOf[:s.Game.Sides], int8(side))
	if seat < 0 || s.lookingAhead || !s.Listing(side) {
		return false
	}
	fresh, check, watch := s.fresh, s.Check, s.Watch
	s.Push()
	s.lookingAhead, s.Watch = true, nil
	s.pending, s.outerPending = s.outerPending, s.pending
	s.Seat, s.Drawn = uint8(seat), 0
	s.clearCounters(program.OneTurn)
	s.replies = s.generate(s.replies[:0])
	could := s.Spend(4*len(s.replies)) && slices.ContainsFunc(s.replies, func(a core.Action) bool {
		return patterns == nil || slices.ContainsFunc(patterns, func(p *program.Pattern) bool {
			if from := program.Origin(a); len(p.Using) == 1 && a&program.VerbMask == program.VerbMove && !s.startsOn(p.Using[0], from, s.Cells[from]) {
				return false
			}
			var x Act
			s.Describe(&x, a)
			return s.WouldFit(p, &x)
		})
	})
	s.pending, s.outerPending = s.outerPending, s.pending
	s.lookingAhead, s.Watch = false, watch
	s.TakeBack(fresh)
	s.Check = check
	return could
}

// mates reports that an enemy of the actor is in check, and has no answer.
func (s *State) mates(actor int) bool {
	for side := 0; actor != program.NoActor && !s.lookingAhead && side < s.Game.Sides; side++ {
		if s.Foes(actor).Has(side) && s.Exposed(side) && !s.couldDo(side, nil) {
			return true
		}
	}
	return false
}

// asked leaves out of some patterns those whose rules look ahead, while that is being done.
func (s *State) asked(in *program.Index, flags uint64) uint64 {
	if s.lookingAhead {
		return flags &^ in.Deep
	}
	return flags
}
