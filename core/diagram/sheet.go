package diagram

import (
	"math"

	"github.com/qipan-go/qipan/core"
)

// A spacing says which of the lines between two rows of points are drawn.
type spacing int

const (
	roomy spacing = iota // all
	snug                 // those that show a diagonal or a break
	tight                // those that show a break
)

// A sheet lays a board out in terminal cells.
type sheet struct {
	frame
	options Options
	tokens  tokens
	canvas  canvas
	// hands holds the lines under the board.
	hands    canvas
	spacing  spacing
	numbered bool
	// margin is the width of the rows' labels, left the first column's cell, and pitch the step to the next.
	margin, left, pitch int
	// lines holds the line of each row, and under that of the links below it, or -1.
	lines, under []int
}

// newSheet picks the roomiest layout that fits.
func newSheet(info *core.Info, held []core.Piece, options Options) *sheet {
	s := &sheet{frame: newFrame(&info.Board, options.Facing), options: options}
	for _, label := range s.rows {
		s.margin = max(s.margin, Width(Plain(label)))
	}
	s.left = s.margin + 1
	if hasCells(s.board) {
		s.left++
	}
	width := s.fitWidth(info)
	s.drawHands(held, width)
	s.canvas = newCanvas(width, s.fitHeight())
	return s
}

func (s *sheet) fitWidth(info *core.Info) (width int) {
	tries := []struct {
		short bool
		gap   int
	}{{false, 3}, {false, 1}, {true, 1}, {true, 0}}
	// Only a narrow board of stations can spare long links, and squares need their walls.
	if s.board.Look != core.LookStations || len(s.columns) > 8 {
		tries = tries[1:]
	}
	if hasCells(s.board) {
		tries = tries[:len(tries)-1]
	}
	for _, try := range tries {
		s.tokens = newTokens(info, s.options, try.short)
		s.pitch = s.tokens.cells + try.gap
		width = s.x(len(s.columns)-1) + s.tokens.cells + s.left - s.margin - 1
		if s.options.Width <= 0 || width <= s.options.Width {
			break
		}
	}
	return width
}

func (s *sheet) fitHeight() (height int) {
	needs := s.needs()
	s.numbered = s.options.Numbered && s.facing%2 == 0
	for s.spacing = roomy; ; s.spacing++ {
		height = s.stack(needs)
		if s.options.Height <= 0 || height+len(s.hands) <= s.options.Height || s.spacing == tight {
			return height
		}
	}
}

// stack gives each row its line, and returns the height.
func (s *sheet) stack(needs []spacing) int {
	edge := 0
	if s.numbered {
		edge++
	}
	if hasCells(s.board) {
		edge++
	}
	y := edge
	s.lines, s.under = make([]int, len(s.rows)), make([]int, len(s.rows))
	for row := range s.rows {
		s.lines[row], s.under[row] = y, -1
		if y++; row < len(s.rows)-1 && s.spacing <= needs[row] {
			s.under[row] = y
			y++
		}
	}
	return y + edge + 1
}

// needs returns, for the line under each row, the tightest spacing that still draws it.
func (s *sheet) needs() []spacing {
	needs := make([]spacing, len(s.rows))
	if hasCells(s.board) {
		return needs
	}
	joined, points := map[spot]bool{}, map[spot]bool{}
	for _, link := range s.board.Links {
		s.walk(link, func(from, step spot) {
			upper := spot{from.column, min(from.row, from.row+step.row)}
			if step.column == 0 {
				joined[upper] = true
			} else if step.row != 0 {
				needs[upper.row] = snug
			}
		})
	}
	for n := range s.board.Points {
		points[s.spot(core.Point(n))] = true
	}
	for at := range points {
		if points[spot{at.column, at.row + 1}] && !joined[at] {
			needs[at.row] = tight
		}
	}
	return needs
}

// x returns the first cell of a column's tokens, and axis the cell through which its lines run.
func (s *sheet) x(column int) int    { return s.left + column*s.pitch }
func (s *sheet) axis(column int) int { return s.x(column) + (s.tokens.cells-1)/2 }

// lineOfRow returns the line of a row, or of the place between two if that is drawn.
func (s *sheet) lineOfRow(row float64) (int, bool) {
	whole := int(math.Floor(row))
	switch {
	case whole < 0 || whole >= len(s.rows):
		return 0, false
	case row == float64(whole):
		return s.lines[whole], true
	}
	return s.under[whole], s.under[whole] >= 0
}
