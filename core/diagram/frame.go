package diagram

import (
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
)

// A frame is a board as its reader has it turned: columns from the left and rows from the top.
type frame struct {
	board  *core.Geometry
	facing int
	// columns and rows hold the labels of the edges.
	columns, rows []string
}

// A spot is a column and a row of a frame, or the step between two.
type spot struct{ column, row int }

func newFrame(board *core.Geometry, facing int) frame {
	f := frame{board: board, facing: facing & 3, columns: slices.Clone(board.Files), rows: slices.Clone(board.Ranks)}
	if f.facing == 2 || f.facing == 3 {
		slices.Reverse(f.columns)
	}
	if f.facing == 0 || f.facing == 3 {
		slices.Reverse(f.rows)
	}
	if f.facing%2 == 1 {
		f.columns, f.rows = f.rows, f.columns
	}
	return f
}

// turn maps a place on the board, which may lie between points, into the frame.
func (f frame) turn(x, y float64) (column, row float64) {
	right, top := float64(len(f.board.Files)-1), float64(len(f.board.Ranks)-1)
	switch f.facing {
	case 1:
		return y, x
	case 2:
		return right - x, y
	case 3:
		return top - y, right - x
	}
	return x, top - y
}

func (f frame) spot(point core.Point) spot {
	p := &f.board.Points[point]
	column, row := f.turn(float64(p.X), float64(p.Y))
	return spot{int(column), int(row)}
}

// walk calls visit for each unit step of a link, which may pass over cells that are no points.
func (f frame) walk(link core.Link, visit func(from, step spot)) {
	at, end := f.spot(link.From), f.spot(link.To)
	for at != end {
		step := spot{max(-1, min(1, end.column-at.column)), max(-1, min(1, end.row-at.row))}
		visit(at, step)
		at = spot{at.column + step.column, at.row + step.row}
	}
}

// fileNumber counts a column from the right of the player at the top or the bottom.
// The side in the south counts in Chinese numerals, as Chinese notation does.
func (f frame) fileNumber(column int, top bool, language string) string {
	n := len(f.columns) - column
	if top {
		n = column + 1
	}
	if numerals := []rune("一二三四五六七八九"); isChinese(language) && top == (f.facing == 2) && n <= len(numerals) {
		return string(numerals[n-1])
	}
	return strconv.Itoa(n)
}

func isChinese(language string) bool {
	language, _ = core.Language(language)
	return language != core.English
}

func isRail(link core.Link) bool { return link.Kind == "rail" }

// hasCells reports whether pieces stand in squares, and not on the ends of links.
func hasCells(board *core.Geometry) bool {
	return board.Look != core.LookLines && board.Look != core.LookStations
}

func isDark(board *core.Geometry, p *core.PointInfo) bool {
	return board.Look == core.LookCheckered && (p.X+p.Y)%2 == 0
}

// pointsByName indexes a board, since a view names its points.
func pointsByName(board *core.Geometry) map[string]core.Point {
	index := make(map[string]core.Point, len(board.Points))
	for n := range board.Points {
		index[board.Points[n].Name] = core.Point(n)
	}
	return index
}
