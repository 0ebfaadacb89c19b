package tui

import (
	"maps"

	"github.com/charmbracelet/x/ansi"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

const (
	// The panel stands beside the board if it can have narrowestPanel cells, and else takes panelBelow lines.
	narrowestPanel, widestPanel, gutter = 24, 56, 2
	panelBelow                          = 4
)

// A layout places the board at the top left. Of a board that is too large it shows the part around the cursor.
type layout struct {
	drawing diagram.Drawing
	// left and top are the first cell of the drawing that is shown.
	left, top, width, height int
	panelBeside              bool
}

func (g *game) layOut() layout {
	style := g.scene.Style
	style.Marks = maps.Clone(style.Marks)
	for point, l := range g.lights() {
		if _, occupied := g.pieceOn(point); l == target && !occupied {
			style.Marks[g.nameOf(point)] = diagram.Target
		}
	}
	style.Width, style.Height = max(g.width-narrowestPanel-gutter, 1), g.body()
	l := layout{drawing: diagram.Draw(g.info, g.scene.View, style)}
	width, height := l.drawing.Size()
	if l.panelBeside = width <= style.Width && len(g.info.Board.Points) > 0; !l.panelBeside {
		style.Width, style.Height = g.width, g.body()-panelBelow
		l.drawing = diagram.Draw(g.info, g.scene.View, style)
		width, height = l.drawing.Size()
	}
	l.width, l.height = min(width, style.Width), min(height, style.Height)
	x, y := width/2, height
	if g.cursor != core.NoPoint {
		x, y, _ = l.drawing.CellOf(g.cursor)
	}
	l.left, l.top = window(x, l.width, width), window(y, l.height, height)
	return l
}

// spanAt returns what is drawn in a cell of the screen.
func (l layout) spanAt(x, y int) diagram.Span {
	if x >= 0 && x < l.width && y >= 0 && y < l.height {
		x += l.left
		for _, span := range l.drawing[l.top+y] {
			if x -= diagram.Width(span.Text); x < 0 {
				return span
			}
		}
	}
	return diagram.Span{Point: core.NoPoint}
}

// lights picks out the last move, the selected piece and its targets.
func (g *game) lights() map[core.Point]light {
	lights := map[core.Point]light{}
	for name := range g.scene.Style.Marks {
		lights[g.info.Board.PointNamed(name)] = lastMove
	}
	for _, point := range g.targets() {
		lights[point] = target
		if _, occupied := g.pieceOn(point); occupied && !g.owns(point) {
			lights[point] = attack
		}
	}
	lights[g.selected] = selected
	delete(lights, core.NoPoint)
	return lights
}

func (g *game) board(l layout) []string {
	lights := g.lights()
	if g.cursor != core.NoPoint && g.cursor != g.selected {
		lights[g.cursor] = cursor
	}
	rows := g.paint(g.info, l.drawing[l.top:l.top+l.height], func(span diagram.Span) light {
		if span.Held != core.NoKind && span.Held == g.dropping && span.Side == g.ownSide() {
			return selected
		}
		return lights[span.Point]
	})
	for i, row := range rows {
		rows[i] = ansi.Cut(row, l.left, l.left+l.width)
	}
	return rows
}
