package play

import (
	"math/bits"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Value reads a counter that is not on pieces. It is 0 for one that the game lacks, or that the actor cannot have.
func (s *State) Value(k *program.Counter, actor int) int32 {
	if k == nil || actor == program.NoActor && k.Scope != program.PerGame {
		return 0
	}
	return s.Values[s.Game.SlotOf(k, actor)]
}

// store changes a value so that Unmake can change it back.
func (s *State) store(slot int, value int32) {
	s.oldValues, s.Values[slot] = append(s.oldValues, oldValue{int32(slot), s.Values[slot]}), value
}

func (s *State) setValue(k *program.Counter, actor int, value int32) {
	if actor != program.NoActor || k.Scope == program.PerGame {
		s.store(s.Game.SlotOf(k, actor), min(max(value, k.Least), k.Most))
	}
}

// valueFor reads a counter for a piece, from its tag or from its side.
func (s *State) valueFor(k *program.Counter, t program.Tag, side int) int32 {
	if k.Scope == program.PerPiece {
		return k.On(t)
	}
	return s.Value(k, side)
}

// used reads how much of a quota is gone.
func (s *State) used(q *program.Quota, x *Act) int32 {
	return s.valueFor(q.Counter, s.now(&x.Mover).tag, x.actor)
}

// Spent reports that nothing is left of a quota.
func (s *State) Spent(q *program.Quota, x *Act) bool { return s.used(q, x) >= q.Most[x.actor] }

// The value of the counter owed is a follow-up's number, above the move that earned it.
const owedShift = 20

// Owe returns the value that says that a follow-up is owed for a move, or for none.
func Owe(f *program.FollowUp, from, to program.Point) int32 {
	if !f.NeedsOrigin() {
		from = program.Nowhere
	}
	return f.Number<<owedShift | int32(program.MoveOf(core.Point(from), core.Point(to)))
}

// OwedMove returns the follow-up that the mover owes, with the points of the move that earned it, or 0.
func (s *State) OwedMove() core.Action { return core.Action(s.Value(s.Game.Owed, 0)) }

// FollowUp returns what the side to move is owed, or nil.
func (s *State) FollowUp() *program.FollowUp {
	if s.Game.Owed == nil || s.Values[s.Game.Owed.Slot] == 0 {
		return nil
	}
	return s.Game.FollowUps[s.Values[s.Game.Owed.Slot]>>owedShift-1]
}

// LastMoveOf returns the ends of a side's last action. They are nowhere if that was no move.
func (s *State) LastMoveOf(side int) (from, to program.Point) {
	move := s.OwedMove()
	if move == 0 || side != s.Mover() {
		move = core.Action(s.Value(s.Game.LastMove, side))
	}
	if move == 0 {
		return program.Nowhere, program.Nowhere
	}
	return program.Origin(move), program.Target(move)
}

// clearCounters puts back the counters that last no longer than this.
func (s *State) clearCounters(span program.Lasting) {
	for _, k := range s.Game.Timers {
		if k.Lasts >= span && s.Values[k.Slot] != 0 {
			s.store(k.Slot, 0)
		}
	}
}

// runDown takes a turn off the actor's marks that wear off.
func (s *State) runDown(x *Act) {
	for _, k := range s.Game.Timers {
		if k.Lasts != program.SomeTurns || x.actor == program.NoActor {
			continue
		}
		if k.Scope != program.PerPiece {
			if left := s.Value(k, x.actor); left > 0 {
				s.countFor(k, x.actor, left-1, x)
			}
			continue
		}
		s.Spend(2 * int(s.Marked))
		for w := range s.Game.WordCount {
			for set := (s.Sets[x.actor][w] | s.Sets[core.MaxSeats][w]) & s.Marks[w]; set != 0; set &= set - 1 {
				p := program.Point(w<<6 | bits.TrailingZeros64(set))
				if left := k.On(s.Tags[p]); left > 0 && s.wearsOffWith(p, x.actor) {
					s.countOn(k, p, left-1, x)
				}
			}
		}
	}
}

// wearsOffWith reports that a piece's marks wear off with this side's turns. One whose side is a secret goes by the first side's.
func (s *State) wearsOffWith(p program.Point, side int) bool {
	if c := s.Cells[p]; !c.Down() || s.Game.SidesShow {
		return c.Side() == side
	}
	return side == bits.TrailingZeros8(uint8(^s.Gone))
}
