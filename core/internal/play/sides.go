package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core/internal/program"
)

// claim settles the sides, as far as turning up this piece does.
func (s *State) claim(c program.Code) {
	if !s.unsettled() {
		return
	}
	g, side := s.Game, int8(c.Side())
	if s.Mover() == program.Unsettled && !slices.Contains(s.SideOf[:g.Sides], side) && g.Deciders.Has(c.Kind()) {
		if !g.MatchingFlips || s.LastFlip[s.Seat] == side {
			s.SideOf[s.Seat] = side
		}
		s.LastFlip[s.Seat] = side
	}
	if !slices.Contains(s.SideOf[:g.Sides], program.Unsettled) {
		return
	}
	var taken program.SideSet
	for _, side := range s.SideOf[:g.Sides] {
		if side != program.Unsettled {
			taken |= 1 << side
		}
	}
	// The last side goes to the last seat. With nothing left to turn up, so do all.
	if bits.OnesCount8(uint8(taken)) < g.Sides-1 && (s.AnyFaceDown() || s.Piled > 0) {
		return
	}
	for i, seat := 0, s.Seat; i < g.Sides; i, seat = i+1, g.Next[seat] {
		if s.SideOf[seat] != program.Unsettled {
			continue
		}
		if taken.Has(int(side)) {
			side = int8(bits.TrailingZeros8(uint8(^taken)))
		}
		s.SideOf[seat], taken = side, taken|1<<side
	}
	s.lose(s.Gone, program.ByNoPieces)
}

// Unsettle takes every seat's side away.
func (s *State) Unsettle() {
	for seat := range s.SideOf {
		s.SideOf[seat] = program.Unsettled
	}
}

// unsettled reports that some seat has no side yet.
func (s *State) unsettled() bool {
	last := s.SideOf[(s.Game.Sides-1)&3]
	return s.SideOf[0]|s.SideOf[1]|last|s.SideOf[max(s.Game.Sides-2, 0)&3] < 0
}
