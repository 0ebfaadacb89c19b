package play

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// Unplaced counts the pieces with this code that are still to be set up.
func (s *State) Unplaced(c program.Code) int {
	if s.Game.Home != nil && s.Game.Kept.Has(c.Kind()) {
		return 0
	}
	if s.Game.Groups != nil {
		return s.ungrouped(c)
	}
	return int(s.Game.Army[c] - s.Count[c])
}

// ungrouped counts the pieces with this code that the side's groups still lack.
func (s *State) ungrouped(c program.Code) (n int) {
	for _, p := range s.Game.Limits[c.Side()].Points {
		n += int(program.OneIf(s.Game.Home[p] == c)) - int(program.OneIf(s.Cells[p] == c))
	}
	return n
}

// Reserved is [program.Limits.Reserved] for the set-up as it stands.
func (s *State) Reserved(side int) (reserved [program.MostGroups]uint8, ok bool) {
	return s.Game.Limits[side].Reserved(func(kind int) int { return s.Unplaced(program.CodeOf(side, kind)) }, &s.Cells)
}

func (s *State) placements(side int, buf []core.Action) []core.Action {
	reserved, _ := s.Reserved(side) // Only legal placements lead here.
	// The kinds of one group may stand on the same points.
	var listed [program.MostGroups][]core.Action
	for kind := 1; kind < len(s.Game.Kinds); kind++ {
		c := program.CodeOf(side, kind)
		if s.Unplaced(c) <= 0 {
			continue
		}
		start, like := len(buf), &listed[s.Game.Limits[side].Group(kind)]
		if len(*like) == 0 || s.Game.Groups != nil {
			buf = s.PlacementsOf(c, &reserved, buf)
			*like = buf[start:]
			continue
		}
		buf = append(buf, *like...)
		copied, place := buf[start:], program.WithPayload(0, c)
		for i, a := range copied {
			copied[i] = a&program.RouteMask | place
		}
	}
	return buf
}

// PlacementsOf appends the points of a set-up on which a piece may be put, and leave room for the rest.
func (s *State) PlacementsOf(c program.Code, reserved *[program.MostGroups]uint8, buf []core.Action) []core.Action {
	l := &s.Game.Limits[c.Side()]
	group := l.Group(c.Kind())
	if s.Unplaced(c) <= 0 {
		return buf
	}
	start, place := len(buf), program.WithPayload(program.VerbPlace, c)
	buf = slices.Grow(buf, len(l.Points))
	room, n := buf[start:start+len(l.Points)], 0
	wanted, takes := uint8(1)<<group, l.Takes[:len(l.Points)]
	asked := wanted | reserved[group]
	for i, p := range l.Points { // A point that does not fit is written over.
		room[n] = place | core.Action(p)
		n += int(program.OneIf(uint8(s.Cells[p&program.PointMask])|(takes[i]&asked^wanted) == 0))
	}
	if s.Game.Groups != nil {
		n = len(slices.DeleteFunc(room[:n], func(a core.Action) bool { return s.Game.GroupRoom(c, program.Target(a), s.Cells[:]) <= 0 }))
	}
	return buf[:start+n]
}

func (s *State) setUp(a core.Action) {
	side := program.Payload(a).Side()
	s.Set(program.Target(a), program.Payload(a), program.Tag(program.Target(a)))
	if s.StillPlacing(side) {
		return
	}
	if s.Placing &^= 1 << side; s.Placing == 0 {
		s.beginPlay()
	}
}

// StillPlacing reports whether a side has pieces left to set up.
func (s *State) StillPlacing(side int) bool {
	for kind := 1; kind < len(s.Game.Kinds); kind++ {
		if s.Unplaced(program.CodeOf(side, kind)) > 0 {
			return true
		}
	}
	return false
}

func (s *State) beginPlay() {
	if s.Out.Has(int(s.Seat)) {
		s.advance()
	}
	if s.Game.OpensTurns {
		s.openTurn()
	}
}

// PilePlacements appends the points on which the drawn piece may be put.
func (s *State) PilePlacements(buf []core.Action) []core.Action {
	cells, place := s.Cells[:s.Game.Grid.Size()], program.WithPayload(program.VerbPlace, s.Drawn)
	area, admits, kind := s.Game.Area[s.Drawn.Side()][:len(cells)], s.Game.Admits[s.Drawn.Side()][:len(cells)], program.KindSet(1)<<s.Drawn.Kind()
	for p, c := range cells {
		if c == 0 && area[p] && admits[p]&kind != 0 {
			buf = append(buf, place|core.Action(p))
		}
	}
	return buf
}
