package play

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file is for a search, which leaves most positions before it has tried more than a move or two.
// Where the rules allow, it lists the actions in parts, and tests only those that are tried.

// A Handle lets the packages under core reach the state behind a [core.State] that embeds it, and nobody else.
type Handle struct{ inner *State }

// HandleOf returns the handle of a state.
func HandleOf(s *State) Handle { return Handle{s} }

func (h Handle) behind() *State { return h.inner }

// Behind returns the state behind a front, or nil if the engine does not play it.
func Behind(front core.State) *State {
	if h, ok := front.(interface{ behind() *State }); ok {
		return h.behind()
	}
	return nil
}

// Staged reports that the game goes on unless the side to move has no action, and that its actions are those of
// Captures and Calm which it Allows. It begins the count of a ply.
func (s *State) Staged() bool {
	g := s.Game
	if !g.Stages || s.MidTurn || s.Anyone || s.Ended != program.NotEnded || s.Piled != 0 || s.Placing != 0 || s.Mover() == program.Unsettled {
		return false
	}
	s.Refuel()
	s.resting.actor = s.Mover()
	for i := range g.Late {
		if e := &g.Late[i]; e.When != nil && s.Quiet >= e.Quiet && s.Plies >= e.Plies && s.holds(e.When, &s.resting) {
			return false
		}
	}
	return true
}

// Captures appends the moves onto a piece, and those that promote.
func (s *State) Captures(buf []core.Action) []core.Action {
	start := len(buf)
	return s.dropBarred(s.SideCaptures(s.Mover(), buf), start)
}

// Calm appends the other actions of a side that is not in check.
func (s *State) Calm(buf []core.Action) []core.Action {
	n := len(buf)
	buf = s.SideMoves(s.Mover(), program.Nowhere, buf)
	for _, a := range buf[n:] {
		buf[n] = a
		n += int(program.OneIf(s.Cells[program.Target(a)] == 0) & program.OneIf(program.Payload(a) == 0))
	}
	return s.otherActions(buf[:n])
}

// Offers reports that a move, which may come from another position, is among Captures or Calm.
func (s *State) Offers(a core.Action) bool {
	from := program.Origin(a)
	if a&program.VerbMask != program.VerbMove || s.Movers(s.Mover(), int(from>>6), program.Nowhere)>>(from&63)&1 == 0 {
		return false
	}
	s.Spare = s.dropBarred(s.PieceMoves(from, s.Cells[from], s.Spare[:0]), 0)
	return slices.Contains(s.Spare, a)
}

// Allows reports that one of those actions leaves the royal piece safe.
func (s *State) Allows(a core.Action) bool {
	side := s.Mover()
	return a&program.VerbMask != program.VerbMove || s.Royal[side&3] == program.Nowhere || s.Safe(side, s.Foes(side), a)
}

// Quarry returns the enemy whose royal piece the side to move could check, with Checks made ready for it,
// or unsettled if the attack tables cannot tell.
func (s *State) Quarry() int {
	side := s.Mover()
	if !s.Game.PlainThreats || side == program.Unsettled || s.Foes(side) == 0 {
		return program.Unsettled
	}
	enemy := bits.TrailingZeros8(uint8(s.Foes(side)))
	if s.Royal[enemy&3] == program.Nowhere {
		return program.Unsettled
	}
	s.Aim(side, enemy)
	return enemy
}

// MakeNothing passes the turn, whatever the rules say. Unmake takes that back.
func (s *State) MakeNothing() {
	s.Push()
	s.Refuel()
	s.endTurn(false)
}

// MakeIdleFlip uses up an action as a flip does, but leaves the piece face down and sets no trigger off.
func (s *State) MakeIdleFlip(a core.Action) {
	var x Act
	s.Push()
	s.Refuel()
	s.Plies++
	if s.Describe(&x, a); s.Game.Remembers {
		s.remember(x.actor, 0, program.Nowhere, program.Nowhere)
	}
	s.countQuiet(program.Flipped)
	s.endAction(&x)
}

// MakeFight makes an attack that ends as it is told, whatever the two pieces are.
func (s *State) MakeFight(a core.Action, fight core.Fight) {
	s.decreed = fight
	s.Make(a)
	s.decreed = core.Forbidden
}

// Changed appends each point that the last Make has changed, at least once.
func (s *State) Changed(buf []program.Point) []program.Point {
	return s.ChangedSince(s.frames[len(s.frames)-1].board, buf)
}

// Retrace takes back moves to empty points, the last first, as far as each was a whole turn and can be undone by its points.
// It tells each position so reached, with the action that led on from it, and leaves the state as it was.
func (s *State) Retrace(moves []core.Move, visit func(key uint64, a core.Action)) {
	fresh := s.fresh
	s.Push()
	for _, move := range slices.Backward(moves) {
		from, to := program.Point(move.From)&program.PointMask, program.Point(move.To)&program.PointMask
		s.Seat = s.seatBefore()
		if c := s.Cells[to]; s.MidTurn || int(from) >= len(s.Tags) || s.Cells[from] != 0 || c == 0 || c.Down() || c.Side() != s.Mover() {
			break
		}
		s.Carry(to, from)
		s.Spare = s.MovesFrom(from, s.Spare[:0])
		i := slices.IndexFunc(s.Spare, func(a core.Action) bool { return program.Target(a) == to && program.Payload(a) == 0 })
		if i < 0 {
			break
		}
		visit(s.Key(), s.Spare[i])
	}
	s.TakeBack(fresh)
}
