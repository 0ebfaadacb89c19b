package play

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Viewpoint is a viewer's place in an audience: a side, onlooker, or AllSeeing.
type Viewpoint int

// AllSeeing is the referee's viewpoint.
const AllSeeing Viewpoint = -1

// ViewpointOf returns a viewer's viewpoint. A seat that has no side yet sees what an onlooker does.
func ViewpointOf(viewer core.Seat, sideOf []int8) Viewpoint {
	switch {
	case viewer == core.Referee:
		return AllSeeing
	case viewer < 1 || int(viewer) > len(sideOf) || sideOf[viewer-1] == program.Unsettled:
		return program.Onlooker
	}
	return Viewpoint(sideOf[viewer-1])
}

// Sees reports whether it is among those who know a thing.
func (e Viewpoint) Sees(audience program.SideSet) bool { return e == AllSeeing || audience.Has(int(e)) }

// Audience returns who knows what the piece on a point is.
func (s *State) Audience(p program.Point) program.SideSet {
	return s.audienceOf(s.Cells[p&program.PointMask], s.Tags[p])
}

// audienceOf is the one place that decides who knows a piece.
func (s *State) audienceOf(c program.Code, t program.Tag) program.SideSet {
	switch g := s.Game; {
	case c.Down():
		return t.ShownTo()
	case s.Placing != 0 && (g.Groups == nil || g.Groups[t.Origin()] != nil):
		return g.Owners(c.Side())
	case c == 0 || !g.Concealed || s.Showing(c):
		return program.Everyone
	default:
		return g.Owners(c.Side()) | t.ShownTo()
	}
}

// MarkAudience returns who knows a counter on the piece on a point. Nobody owns a piece whose side is a secret.
func (s *State) MarkAudience(k *program.Counter, p program.Point) program.SideSet {
	if c := s.Cells[p]; k.SeenBy == program.ByAll || !c.Down() || s.Game.SidesShow {
		return s.Game.CounterAudience(k, c.Side())
	}
	return 0
}

// ValueAudience returns who knows a side's counter. One of the present turn belongs to the side to move.
func (s *State) ValueAudience(k *program.Counter, side int) program.SideSet {
	if k.Scope == program.PerGame {
		side = max(s.Mover(), 0)
	}
	return s.Game.CounterAudience(k, side)
}

// Showing reports whether pieces with this code are shown because their side has lost another kind.
func (s *State) Showing(c program.Code) bool {
	trigger := s.Game.Kinds[c.Kind()].ShownOnLossOf
	return trigger != 0 && s.Count[program.CodeOf(c.Side(), trigger)] == 0
}

// Knows reports whether a viewer knows the piece on a point. Not even the referee knows one that is untold.
func (s *State) Knows(e Viewpoint, p program.Point) bool {
	return e.Sees(s.Audience(p)) && s.Tags[p]&program.Untold == 0
}
