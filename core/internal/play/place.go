package play

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

func (s *State) inPlace(where *program.Place, p program.Point, x *Act) bool {
	if where.Spot == program.InArea {
		return where.Points[x.actor].Has(p)
	}
	start := len(s.found)
	s.locate(where, x)
	in := slices.Contains(s.found[start:], p)
	s.found = s.found[:start]
	return in
}

// locate pushes the points of a place onto s.found. An area's come in the order in which the actor sees them: from its own left and rear.
func (s *State) locate(where *program.Place, x *Act) {
	g, start := s.Game, len(s.found)
	switch where.Spot {
	case program.InArea:
		for w := range g.WordCount {
			for set := where.Points[x.actor][w]; set != 0; set &= set - 1 {
				s.found = append(s.found, program.Point(w<<6|bits.TrailingZeros64(set)))
			}
		}
		if x.actor != program.NoActor {
			s.orderFrom(g.Grid.Facing(x.actor), s.found[start:])
		}
	case program.AtOrigin:
		s.found = append(s.found, x.From)
	case program.AtTarget:
		s.found = append(s.found, x.To)
	case program.Beyond:
		s.found = append(s.found, s.onward(x.From, x.To))
	case program.Behind:
		s.found = append(s.found, s.onward(x.To, x.From))
	case program.Vacated:
		for side := 0; x.actor != program.NoActor && side < g.Sides; side++ {
			if from, _ := s.LastMoveOf(side); from != program.Nowhere && s.Foes(x.actor).Has(side) {
				s.found = append(s.found, from)
			}
		}
	case program.Between:
		for p := s.step(x.From, x.From, x.To); p != program.Nowhere && p != x.To; p = s.step(p, x.From, x.To) {
			s.found = append(s.found, p)
		}
	}
	s.Spend(2 * (len(s.found) - start))
	if n := len(s.found); n > start && s.found[n-1] == program.Nowhere {
		s.found = s.found[:n-1]
	}
}

// clearBetween reports that no piece stands between two points on one line.
func (s *State) clearBetween(from, to program.Point) bool {
	p := s.step(from, from, to)
	for p != program.Nowhere && p != to && s.Cells[p] == 0 && s.Spend(4) {
		p = s.step(p, from, to)
	}
	return p == to
}

// orderFrom puts points, which are in the board's order, into that of a side with this facing.
func (s *State) orderFrom(facing int, points []program.Point) {
	if facing%2 == 1 && s.Spend(20*len(points)) {
		slices.SortFunc(points, func(p, q program.Point) int {
			dx, dy := s.Game.Offset(p, q)
			return cmp.Or(dx, -dy)
		})
	}
	if facing >= 2 {
		slices.Reverse(points)
	}
}

// onward returns the point one step past the second, seen from the first.
func (s *State) onward(from, to program.Point) program.Point { return s.step(to, from, to) }

// step goes one step from a point, in the direction from one point to another. It is nowhere unless those are in a line.
func (s *State) step(p, from, to program.Point) program.Point {
	if from == program.Nowhere || to == program.Nowhere || from == to {
		return program.Nowhere
	}
	dx, dy := s.Game.Offset(from, to)
	if dx != 0 && dy != 0 && dx*dx != dy*dy {
		return program.Nowhere
	}
	px, py := s.Game.Grid.Cell(core.Point(p))
	return program.Point(s.Game.Grid.At(px+cmp.Compare(dx, 0), py+cmp.Compare(dy, 0))) & program.PointMask
}

// firstEmpty returns the first empty point of a place, or nowhere.
func (s *State) firstEmpty(where *program.Place, x *Act) program.Point {
	start, empty := len(s.found), program.Nowhere
	s.locate(where, x)
	for _, p := range s.found[start:] {
		if s.Cells[p] == 0 {
			empty = p
			break
		}
	}
	s.found = s.found[:start]
	return empty
}

func (s *State) allEmpty(where *program.Place, x *Act) bool {
	start := len(s.found)
	s.locate(where, x)
	empty := len(s.found) > start || where.Spot == program.Between
	for _, p := range s.found[start:] {
		empty = empty && s.Cells[p] == 0
	}
	s.found = s.found[:start]
	return empty
}

// allSafe reports that the actor's royal piece, if it has one, would be attacked on no point of a place.
func (s *State) allSafe(where *program.Place, x *Act) bool {
	if x.actor == program.NoActor || s.Royal[x.actor] == program.Nowhere {
		return true
	}
	start, safe := len(s.found), true
	s.locate(where, x)
	for i := start; i < len(s.found) && safe; i++ {
		safe = !s.wouldCheck(s.found[i], x.actor, s.Foes(x.actor))
	}
	s.found = s.found[:start]
	return safe
}
