package setup

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// forget turns every face-down piece into a stand-in. The stand-ins are always a true set of what is left,
// so telling only ever swaps two of them.
func (s dealer) forget() {
	for p, c := range s.Cells[:s.Game.Grid.Size()] {
		if c.Down() {
			s.Tags[p] |= program.Untold
		}
	}
	s.AnyUntold, s.PileTold = true, true
}

// untoldBy lists the stand-ins that an action would turn up. The top of the pile is nowhere.
func (s dealer) untoldBy(a core.Action) (points []program.Point) {
	if a&program.VerbMask == program.VerbTake && s.PileTold {
		return []program.Point{program.Nowhere}
	}
	if a&program.VerbMask == program.VerbMove {
		points = append(points, program.Origin(a))
	}
	if a&program.VerbMask <= program.VerbFlip {
		points = append(points, program.Target(a))
	}
	if s.Game.Sentences != nil && slices.Contains(s.Actions(s.Turn().First()), a) {
		points = append(points, slices.DeleteFunc(s.uncoveredBy(a), func(p program.Point) bool { return slices.Contains(points, p) })...)
	}
	return slices.DeleteFunc(points, func(p program.Point) bool { return int(p) >= len(s.Tags) || s.Tags[p]&program.Untold == 0 })
}

// uncoveredBy lists the points of the pieces that an action's effects would turn up, show or remove.
func (s dealer) uncoveredBy(a core.Action) (points []program.Point) {
	after := s.Fork()
	after.Make(a)
	for p, t := range s.Tags {
		if t&program.Untold != 0 && !slices.ContainsFunc(after.Tags, func(now program.Tag) bool {
			return now&(program.PointMask|program.Untold|program.Shown) == t&(program.PointMask|program.Untold|program.Shown)
		}) {
			points = append(points, program.Point(p))
		}
	}
	return points
}

// Untold counts the undetermined pieces that an action would turn up.
func Untold(s *play.State, a core.Action) int {
	return len(dealer{s}.untoldBy(a))
}

// Tell fixes the undetermined pieces that an action is about to turn up.
func Tell(state *play.State, a core.Action, letters string) error {
	s := dealer{state}
	g, points := s.Game, s.untoldBy(a)
	left, told := s.untoldSet(), make([]program.Code, len(points))
	for i, p := range points {
		slot, rest, err := g.ReadPiece(letters)
		if err != nil || slot.Kind == 0 {
			return wording.Refuse(core.Malformed, "tell.letters", "count", len(points))
		}
		told[i], letters = slot.Code().Up(), rest
		if p != program.Nowhere && g.SidesShow && slot.Side != s.Cells[p].Side() {
			return wording.RefuseAt(g.Program, core.MustTell, "tell.side", p)
		}
		if left[told[i]]--; left[told[i]] < 0 {
			return wording.Refuse(core.MustTell, "tell.none-left", "piece", wording.Of(g.Program).Title(told[i]), "side", g.Info.Sides[slot.Side].Title)
		}
	}
	if letters != "" {
		return wording.Refuse(core.Malformed, "tell.letters", "count", len(points))
	}
	s.Pile = slices.Clone(s.Pile)
	for i, p := range points {
		s.fix(p, told[i])
	}
	return nil
}

// untoldSet returns the full set less every piece that is determined.
func (s dealer) untoldSet() [program.FaceDown]int16 {
	left := s.Game.Army
	for p, t := range s.Tags {
		if t&program.Untold == 0 {
			left[s.Cells[p].Up()]--
		}
	}
	for c := range len(s.Values) - s.Game.Surplus {
		left[c] += int16(s.Values[s.Game.Surplus+c])
	}
	for _, f := range s.Fallen {
		left[f.Code.Up()]--
	}
	return left
}

// fix makes a stand-in the told piece, and gives its old code to another stand-in that had the told one.
func (s dealer) fix(p program.Point, told program.Code) {
	var old program.Code
	if p == program.Nowhere {
		old, s.Pile[s.Piled-1] = s.Pile[s.Piled-1], told
		if i := slices.Index(s.Pile[:s.Piled-1], told); i >= 0 && old != told {
			s.Pile[i] = old
		}
		return
	}
	old = s.Cells[p]
	s.Put(p, told|program.FaceDown, s.Tags[p]&^program.Untold)
	for q, t := range s.Tags {
		if t&program.Untold != 0 && s.Cells[q] == told|program.FaceDown && old.Up() != told {
			s.Put(program.Point(q), old, t)
			return
		}
	}
}
