package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file is the short cut for an action that does little but pass the turn, and so needs no Act.

// plainAction makes a step or a flip that does nothing but pass the turn, and reports whether the action was one.
func (s *State) plainAction(a core.Action) bool {
	g, to, mover := s.Game, program.Target(a), s.Cells[program.Origin(a)]
	switch verb := a & program.VerbMask; {
	case s.MidTurn, g.WatchesSteps && s.concerns(a):
		return g.PlainDraws && s.plainDraw(a)
	case verb == program.VerbMove && s.Cells[to] == 0 && g.Uneventful.Has(mover.Kind()) && !mover.Down():
		s.Carry(program.Origin(a), to)
		s.Quiet++
	case verb == program.VerbMove && s.Cells[to] == 0 && g.Routine && (g.PlainFlips || !mover.Down()) && program.Payload(a) == 0 &&
		!s.maySetOff(&g.Triggers, a, mover) && !s.maySetOff(&g.Insteads, a, mover):
		did := program.Advanced * program.Progress(program.OneIf(g.ResetsQuiet.Has(mover.Kind())))
		if s.Carry(program.Origin(a), to); mover.Down() {
			s.Set(to, mover.Up(), s.Tags[to])
			did |= program.Flipped
		}
		s.countQuiet(did)
	case verb == program.VerbFlip && g.PlainFlips && !s.unsettled():
		s.Set(to, s.Cells[to].Up(), s.Tags[to])
		s.countQuiet(program.Flipped)
	default:
		return g.PlainDraws && s.plainDraw(a)
	}
	if g.KeepsCounters {
		s.keepCounters(a, mover)
	}
	s.Plies++
	s.Anyone, s.lastSeat, s.Seat = false, s.Seat, g.Next[s.Seat&3]
	return true
}

// plainDraw is the same for taking a piece from the pile, and for placing it.
func (s *State) plainDraw(a core.Action) bool {
	switch s.lastSeat = s.Seat; {
	case s.Drawn != 0:
		s.Set(program.Target(a), s.Drawn, program.Tag(program.Target(a)))
		s.countQuiet(program.Placed)
		s.Drawn, s.MidTurn, s.Seat = 0, false, s.Game.Next[s.Seat&3]
	case a == program.VerbTake && !s.unsettled():
		s.Piled--
		s.Drawn, s.MidTurn, s.Anyone = s.Pile[s.Piled], true, false
	default:
		return false
	}
	s.Plies++
	return true
}

// keepCounters updates those that even a plain action changes. It raises a run without firing its trigger:
// one that is Counting does nothing else, and firing it would need the Act that a plain action is spared.
func (s *State) keepCounters(a core.Action, mover program.Code) {
	g, actor, from, to, fired := s.Game, s.Actor(), program.Nowhere, program.Nowhere, uint64(0)
	if a&program.VerbMask == program.VerbMove {
		from, to = program.Origin(a), program.Target(a)
	}
	if g.Triggers.Counting != 0 && from != program.Nowhere {
		fired = g.Triggers.Masks[actor].ForMove(a, mover, 0) & g.Triggers.Counting
		for _, r := range g.RunTriggers {
			if fired&r.Bits != 0 {
				s.setValue(r.Run, actor, s.Value(r.Run, actor)+1)
			}
		}
	}
	s.remember(actor, fired, from, to)
	if s.Marked > 0 {
		s.runDown(&Act{actor: actor})
	}
}

// maySetOff reports that a piece's move to an empty point may set off one of some rules.
func (s *State) maySetOff(in *program.Index, a core.Action, mover program.Code) bool {
	if in.Masks == nil {
		return false
	}
	actor := s.Actor()
	for flags := in.Masks[actor].ForMove(a, mover, 0) &^ in.Counting; flags != 0; flags &= flags - 1 {
		pattern := in.Patterns[bits.TrailingZeros64(flags)]
		if pattern.Piece != nil && !marksFit(pattern.Piece, s.Tags[program.Origin(a)]) {
			continue
		}
		needed := pattern.Beside
		if needed == nil {
			return true
		}
		for _, p := range s.Game.Neighbours[program.Target(a)] {
			if c := s.Cells[p&program.PointMask]; c != 0 && needed.Codes[actor].Has(c) {
				return true
			}
		}
	}
	return false
}
