package diagram

import (
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A Drawing is a board as rows of text, in spans that a terminal program can style and hit with the mouse.
// All rows are equally wide.
type Drawing [][]Span

// A Span is a run of text with one meaning.
type Span struct {
	Text string
	Role Role
	// Point is the point on which it lies, or [core.NoPoint].
	Point core.Point
	// Side is the side of a piece, if the viewer knows it.
	Side core.Side
	// Dark reports a dark square of a checkered board.
	Dark bool
	// Held is the kind of a piece in hand, if the viewer knows it.
	Held core.Kind
}

// A Role says what a span shows.
type Role uint8

// The roles.
const (
	RoleLine    Role = iota // a line, a road or blank space
	RoleRail                // a railway
	RoleLabel               // a coordinate or a caption
	RoleTerrain             // an empty point of a special kind
	RoleMark                // an empty point with a [Mark]
	RolePiece               // a piece that the viewer knows
	RoleUnknown             // a piece that the viewer does not
	RoleFog                 // a point that the viewer cannot see
)

// String returns the rows as plain text, each ending in a newline.
func (d Drawing) String() string {
	var out, line strings.Builder
	for _, row := range d {
		line.Reset()
		for _, span := range row {
			line.WriteString(span.Text)
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

// Size returns the drawing's width and height in cells.
func (d Drawing) Size() (width, height int) {
	for i := 0; len(d) > 0 && i < len(d[0]); i++ {
		width += Width(d[0][i].Text)
	}
	return width, len(d)
}

// PointAt returns the point that is drawn in a cell, counted from 0 at the top left, or [core.NoPoint].
func (d Drawing) PointAt(x, y int) core.Point {
	for i := 0; x >= 0 && y >= 0 && y < len(d) && i < len(d[y]); i++ {
		if x -= Width(d[y][i].Text); x < 0 {
			return d[y][i].Point
		}
	}
	return core.NoPoint
}

// CellOf returns the leftmost cell in which a point is drawn.
func (d Drawing) CellOf(point core.Point) (x, y int, ok bool) {
	for y, row := range d {
		x := 0
		for _, span := range row {
			if span.Point == point {
				return x, y, true
			}
			x += Width(span.Text)
		}
	}
	return 0, 0, false
}

// A canvas holds one span for each cell. The second cell of a wide character has no text.
type canvas [][]Span

func newCanvas(width, height int) canvas {
	c := make(canvas, height)
	for y := range c {
		c[y] = make([]Span, width)
		for x := range c[y] {
			c[y][x] = Span{Text: " ", Point: core.NoPoint}
		}
	}
	return c
}

// write puts text over whatever was there, and drops what would not fit.
func (c canvas) write(x, y int, text string, role Role, side core.Side) {
	if y < 0 || y >= len(c) || x < 0 {
		return
	}
	row, last := c[y], -1
	for _, r := range text {
		cells := runeWidth(r)
		switch {
		case cells == 0 && last >= 0:
			row[last].Text += string(r)
		case cells > 0 && x+cells <= len(row):
			// Half of a wide character cannot stay.
			if row[x].Text == "" {
				row[x-1].Text = " "
			}
			if next := x + cells; next < len(row) && row[next].Text == "" {
				row[next].Text = " "
			}
			for i := range cells {
				row[x+i].Text, row[x+i].Role, row[x+i].Side = "", role, side
			}
			row[x].Text, last = string(r), x
		}
		x += cells
	}
}

func (c canvas) drawing() Drawing {
	d := make(Drawing, len(c))
	for y, row := range c {
		for _, cell := range row {
			if n := len(d[y]) - 1; n >= 0 && alike(d[y][n], cell) {
				d[y][n].Text += cell.Text
			} else {
				d[y] = append(d[y], cell)
			}
		}
	}
	return d
}

func alike(a, b Span) bool {
	a.Text = b.Text
	return a == b
}
