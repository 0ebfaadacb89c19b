package engine

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file holds what [Hooks] may ask of a state, and do to it.

// Move returns the action that moves a piece from one point to another, for [Hooks.Actions] to add.
func Move(from, to core.Point) core.Action { return program.MoveOf(from, to) }

// Ends returns the points of a move. It undoes [Move].
func Ends(move core.Action) (from, to core.Point) {
	return core.Point(program.Origin(move)), core.Point(program.Target(move))
}

// Seat returns the seat to move. Unlike Turn, it may be called from a hook.
func (s *State) Seat() core.Seat { return core.Seat(s.s.Seat + 1) }

// Mover returns the side to move, or NoSide. In [Hooks.Played] it is still the side that has acted.
func (s *State) Mover() core.Side { return core.Side(s.s.Mover() + 1) }

// Unclaimed reports that the game goes on past draws that must be claimed; see [core.Setup.Unclaimed].
func (s *State) Unclaimed() bool { return s.s.Unclaimed }

// Count returns how many pieces of a kind a side has on the board, face up or down.
func (s *State) Count(side core.Side, kind core.Kind) int {
	return int(s.s.Count[program.CodeOf(int(side-1), int(kind))])
}

// Extra returns the hooks' own state. It is part of the position's key.
func (s *State) Extra() uint64 { return s.s.Extra }

// SetExtra changes the hooks' own state.
func (s *State) SetExtra(extra uint64) { s.s.Extra = extra }

// Put sets a piece on a point, or empties it with the zero Unit.
func (s *State) Put(p core.Point, unit core.Unit) {
	var c program.Code
	if unit.Kind != core.NoKind {
		if c = program.CodeOf(int(unit.Side-1), int(unit.Kind)); unit.FaceDown {
			c |= program.FaceDown
		}
	}
	s.s.PutUnit(program.Point(p), c)
}

// Shift moves a piece to an empty point.
func (s *State) Shift(from, to core.Point) { s.s.ShiftUnit(program.Point(from), program.Point(to)) }

// Capture takes the piece on a point, if there is one, for the side that has acted.
func (s *State) Capture(p core.Point) { s.s.Capture(program.Point(p)) }

// Attacked reports whether a side could take a royal piece that stood on the point.
func (s *State) Attacked(p core.Point, by core.Side) bool {
	return s.s.Attacked(program.Point(p), int(by-1))
}

// Exposes reports whether a move, with all that [Hooks.Played] adds to it, leaves the mover's royal piece attacked.
func (s *State) Exposes(a core.Action) bool { return s.s.Exposes(a) }

// Unhooked returns the actions that the tables allow, before [Hooks.Actions] drops or adds any.
func (s *State) Unhooked() []core.Action { return s.s.Unhooked() }

// ViewAmong is View for a hook, which runs before the position is judged: the game goes on, with these legal actions.
func (s *State) ViewAmong(viewer core.Seat, legal []core.Action) (view core.View) {
	s.s.Among(legal, func() { view, _ = s.View(viewer) }) // It fails only in analysing.
	return view
}
