// Package board turns a ruleset's board into points, areas, directions and lines: grids and road-and-rail graphs alike.
// It may import core and core/ruleset.
package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// MaxSize is the most files or ranks: files are letters.
const MaxSize = 26

// A Board is a compiled board. After [New] and the compiler's calls to [Board.Area] it is only read.
type Board struct {
	Width, Height int
	Geometry      core.Geometry

	spec   *ruleset.Board
	report func(ruleset.Problem)
	// teams and facings are by side, from 0. A facing counts quarter turns.
	teams, facings []int
	// points is by cell, and NoPoint where a cell is no point.
	points             []core.Point
	zones, expressions map[zoneKey]cells
	paths              map[string]*network
	// terms counts those that were evaluated, and faults those that were reported.
	terms, faults int
}

// New compiles a board for sides in the given teams. It reports every fault, and returns nil if there is no usable grid.
func New(spec *ruleset.Board, teams []int, report func(ruleset.Problem)) *Board {
	b := &Board{spec: spec, teams: teams, zones: map[zoneKey]cells{}, expressions: map[zoneKey]cells{}, paths: map[string]*network{}}
	b.report = func(problem ruleset.Problem) {
		b.faults++
		report(problem)
	}
	if !b.readGrid() {
		return nil
	}
	if !b.checkFacing() {
		return nil
	}
	for side := range teams {
		b.facings = append(b.facings, b.facing(side))
	}
	b.layPoints()
	if len(b.Geometry.Points) == 0 {
		b.fault([]string{"points"}, "the board has no points")
		return nil
	}
	for _, zone := range spec.Zones {
		b.term(zone.Name, 0, nil) // Reports the faults of a zone that nothing uses yet.
	}
	b.layPaths()
	b.decorate()
	return b
}

func (b *Board) fault(key []string, format string, args ...any) {
	b.report(ruleset.Problem{Key: append([]string{"board"}, key...)}.Saying(say(format, args...)))
}

func (b *Board) readGrid() bool {
	files, ranks, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", "*", "x", " ", "").Replace(b.spec.Grid), "x")
	b.Width, _ = strconv.Atoi(files) // What is no number is 0, and refused below.
	b.Height, _ = strconv.Atoi(ranks)
	if min(b.Width, b.Height) < 1 || max(b.Width, b.Height) > MaxSize {
		b.fault([]string{"grid"}, "board.grid is %q, but must be files by ranks, such as \"9x10\", and at most %dx%d", b.spec.Grid, MaxSize, MaxSize)
		return false
	}
	if b.spec.Symmetry == 4 && (b.Width != b.Height || b.spec.Mirror) {
		b.fault([]string{"symmetry"}, "a symmetry of 4 needs a square grid that is not mirrored")
		return false
	}
	return true
}

func (b *Board) checkFacing() bool {
	given := b.spec.Facing
	switch sideways := slices.Contains(given, "east") || slices.Contains(given, "west"); {
	case given != nil && len(given) != len(b.teams):
		b.fault([]string{"facing"}, "say where each of the %d sides sits", len(b.teams))
	case len(slices.Compact(slices.Sorted(slices.Values(given)))) != len(given):
		b.fault([]string{"facing"}, "two sides cannot sit in one place")
	case given != nil && given[0] != "south":
		b.fault([]string{"facing"}, "the first side sits south, for the board is written as it sees it")
	case sideways && (b.Width != b.Height || b.spec.Mirror):
		b.fault([]string{"facing"}, "a side can sit east or west only at a square grid that is not mirrored")
	default:
		return true
	}
	return false
}

func (b *Board) facing(side int) int {
	switch {
	case b.spec.Facing != nil:
		return slices.Index([]string{"south", "east", "north", "west"}, b.spec.Facing[side])
	case len(b.teams) == 4 && b.Width == b.Height && !b.spec.Mirror:
		return side
	case len(b.teams) == 3:
		return 0
	}
	return side % 2 * 2
}

// Facing returns where a side sits, in quarter turns from the south.
func (b *Board) Facing(side int) int { return b.facings[side] }

// turns lists the facings at which the board's own features repeat.
func (b *Board) turns() []int {
	switch b.spec.Symmetry {
	case 4:
		return []int{0, 1, 2, 3}
	case 2:
		return []int{0, 2}
	}
	return []int{0}
}

// turn maps a cell from the first side's view to that of another facing.
func (b *Board) turn(x, y, facing int) (int, int) {
	switch {
	case facing == 1:
		return b.Width - 1 - y, x
	case facing == 2 && b.spec.Mirror:
		return x, b.Height - 1 - y
	case facing == 2:
		return b.Width - 1 - x, b.Height - 1 - y
	case facing == 3:
		return y, b.Height - 1 - x
	}
	return x, y
}

func (b *Board) layPoints() {
	g := &b.Geometry
	g.Look = b.spec.Look
	for x := range b.Width {
		g.Files = append(g.Files, string(rune('a'+x)))
	}
	for y := range b.Height {
		g.Ranks = append(g.Ranks, strconv.Itoa(y+b.spec.FirstRank))
	}
	area := b.blank()
	for _, facing := range b.turns() {
		area.add(b.expression(b.spec.Points, facing, []string{"board", "points"}))
	}
	b.points = make([]core.Point, len(area))
	for cell, isPoint := range area {
		b.points[cell] = core.NoPoint
		if x, y := cell%b.Width, cell/b.Width; isPoint {
			b.points[cell] = core.Point(len(g.Points))
			g.Points = append(g.Points, core.PointInfo{Name: g.Files[x] + g.Ranks[y], X: x, Y: y})
		}
	}
}

// Size returns the number of points.
func (b *Board) Size() int { return len(b.Geometry.Points) }

// At returns the point in a cell, or NoPoint.
func (b *Board) At(x, y int) core.Point {
	if x < 0 || y < 0 || x >= b.Width || y >= b.Height {
		return core.NoPoint
	}
	return b.points[y*b.Width+x]
}

// Cell returns a point's file and rank, from 0.
func (b *Board) Cell(p core.Point) (x, y int) { return b.Geometry.Points[p].X, b.Geometry.Points[p].Y }

// ReadPoint takes a point's name off the front of text. The point is NoPoint if there is none.
func (b *Board) ReadPoint(text string) (p core.Point, rest string) {
	x, y, rest, ok := b.readCell(text)
	if !ok {
		return core.NoPoint, text
	}
	return b.At(x, y), rest
}

func (b *Board) readCell(text string) (x, y int, rest string, ok bool) {
	end := 1
	for ; end < len(text) && end < 4 && text[end] >= '0' && text[end] <= '9'; end++ {
		y = y*10 + int(text[end]-'0')
	}
	if end == 1 {
		return 0, 0, text, false
	}
	x, y = int(text[0]|0x20)-'a', y-b.spec.FirstRank
	return x, y, text[end:], x >= 0 && x < b.Width && y >= 0 && y < b.Height
}

// Rows returns an area's rows as a side sees them: the front row first, each from its left.
// A row spans the area's whole width, with NoPoint where a cell is not in it.
func (b *Board) Rows(area Area, side int) [][]core.Point {
	at := func(x, y int) core.Point {
		if p := b.At(b.turn(x, y, b.facings[side])); p != core.NoPoint && area[p] {
			return p
		}
		return core.NoPoint
	}
	left, right, back, front := b.Width, -1, b.Height, -1
	for cell := range b.points {
		if x, y := cell%b.Width, cell/b.Width; at(x, y) != core.NoPoint {
			left, right, back, front = min(left, x), max(right, x), min(back, y), max(front, y)
		}
	}
	var rows [][]core.Point
	for y := front; y >= back; y-- {
		var row []core.Point
		for x := left; x <= right; x++ {
			row = append(row, at(x, y))
		}
		rows = append(rows, row)
	}
	return rows
}
