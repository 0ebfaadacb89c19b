package diagram

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/qipan-go/qipan/core"
)

func (p *picture) drawCells() {
	for n := range p.board.Points {
		point := &p.board.Points[n]
		fill := "none"
		switch {
		case point.Shape == "water":
			fill = water
		case isDark(p.board, point):
			fill = darkWood
		case p.board.Look == core.LookCheckered:
			fill = "#f4e0b8"
		}
		x, y := p.at(core.Point(n))
		p.box(x, y, p.across, p.down, 0, fmt.Sprintf(`fill="%s" stroke="%s"`, fill, ink))
	}
}

// box draws a rectangle round a centre.
func (p *picture) box(x, y, width, height, corner float64, paint string) {
	p.add(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" %s/>`, x-width/2, y-height/2, width, height, corner, paint)
}

func (p *picture) drawLinks() {
	var lines, rails strings.Builder
	for _, link := range p.board.Links {
		if isRail(link) {
			rails.WriteString(p.trace(link))
		} else {
			lines.WriteString(p.trace(link))
		}
	}
	p.add(`<path d="%s" fill="none" stroke="%s" stroke-width="1.4" stroke-linecap="square"/>`, &lines, ink)
	if rails.Len() > 0 {
		p.add(`<path d="%s" fill="none" stroke="#222" stroke-width="7"/>`, &rails)
		p.add(`<path d="%s" fill="none" stroke="#fff" stroke-width="4" stroke-dasharray="7"/>`, &rails)
	}
	if columns, rows := float64(len(p.columns)-1), float64(len(p.rows)-1); p.board.Look == core.LookLines {
		x, y := p.place(columns/2, rows/2)
		p.box(x, y, columns*p.across+12, rows*p.down+12, 0, `fill="none" stroke="`+ink+`" stroke-width="3"`)
	}
}

// trace returns a link's path. A curve bows towards the middle of the board.
func (p *picture) trace(link core.Link) string {
	x1, y1 := p.at(link.From)
	x2, y2 := p.at(link.To)
	if !link.Curved {
		return fmt.Sprintf("M%g %gL%g %g", x1, y1, x2, y2)
	}
	midX, midY := p.place(float64(len(p.columns)-1)/2, float64(len(p.rows)-1)/2)
	x, y := x1, y2
	if math.Hypot(x2-midX, y1-midY) < math.Hypot(x-midX, y-midY) {
		x, y = x2, y1
	}
	return fmt.Sprintf("M%g %gQ%g %g %g %g", x1, y1, (x1+x2)/4+x/2, (y1+y2)/4+y/2, x2, y2)
}

// drawPoint draws a station, or a point of a special kind.
func (p *picture) drawPoint(point core.Point) {
	info := &p.board.Points[point]
	x, y := p.at(point)
	paint := `fill="#fffdf4" stroke="` + ink + `" stroke-width="1.4"`
	switch {
	case info.Shape == "circle":
		p.add(`<circle cx="%g" cy="%g" r="25" fill="#dcebc8" stroke="%s" stroke-width="1.4"/>`, x, y, ink)
	case info.Shape == "arch":
		p.add(`<path d="M%g %gv-24q0 -10 12 -10q16 -22 32 0q12 0 12 10v24z" fill="#f2d2b6" stroke="%s" stroke-width="1.4"/>`, x-28, y+20, ink)
	case info.Shape == "water" && !hasCells(p.board):
		p.box(x, y, 46, 46, 12, `fill="`+water+`"`)
	case info.Shape == "cross":
		p.add(`<path d="M%g %gl44 44m0 -44l-44 44" stroke="%s" stroke-opacity=".4" stroke-width="2"/>`, x-22, y-22, ink)
	case p.board.Look == core.LookStations:
		p.box(x, y, 46, 24, 2, paint)
	case info.Terrain != "" && info.Shape == "":
		p.box(x, y, 46, 46, 6, `fill="`+ink+`" fill-opacity=".12"`)
	}
	if title := info.Title.In(p.options.Language); title != "" {
		p.write(x, y, fit(title, 44, 16), ink, title)
	}
}

// drawFog covers the points that the viewer cannot see.
func (p *picture) drawFog(names []string) {
	for _, name := range names {
		if point, ok := p.points[name]; ok {
			x, y := p.at(point)
			p.box(x, y, p.across, p.down, 0, `fill="#39424e" fill-opacity=".62" shape-rendering="crispEdges"`)
		}
	}
}

func (p *picture) drawLabels() {
	for _, label := range p.board.Labels {
		x, y := p.place(p.turn(label.X, label.Y))
		size := 30.0
		if p.board.Look == core.LookStations {
			size = 18
		}
		p.write(x, y, size, ink, label.Text.In(p.options.Language))
	}
	bottom, numbered := 2*p.margin+float64(len(p.rows)-1)*p.down-15, p.options.Numbered && p.facing%2 == 0
	for column, label := range p.columns {
		x, _ := p.place(float64(column), 0)
		if numbered {
			p.write(x, 15, 15, ink, p.fileNumber(column, true, p.options.Language))
			label = p.fileNumber(column, false, p.options.Language)
		}
		p.write(x, bottom, 15, ink, label)
	}
	for row := 0; !numbered && row < len(p.rows); row++ {
		_, y := p.place(0, float64(row))
		p.write(15, y, 15, ink, p.rows[row])
	}
}

func (p *picture) drawMark(point core.Point, occupied bool) {
	x, y := p.at(point)
	mark := p.options.Marks[p.board.Points[point].Name]
	if mark == Origin && occupied {
		mark = Arrival // A ring round the piece leaves its writing in sight.
	}
	switch mark {
	case Target:
		p.add(`<circle cx="%g" cy="%g" r="11" fill="#1f8a3b"/>`, x, y)
	case Attack:
		p.add(`<path d="M%g %gl22 22m0 -22l-22 22" stroke="#c0261c" stroke-width="6" stroke-linecap="round"/>`, x-11, y-11)
	case Origin:
		p.add(`<circle cx="%g" cy="%g" r="9" fill="none" stroke="%s" stroke-width="3"/>`, x, y, highlight)
	case Arrival:
		width, height, corner := 58.0, 58.0, 29.0
		if p.tiles {
			width, height, corner = 68, 42, 8
		} else if p.board.Look == core.LookCheckered {
			corner = 0
		}
		p.box(x, y, width, height, corner, `fill="none" stroke="`+highlight+`" stroke-width="3"`)
	}
}

func sideColor(name string) string {
	colors := map[string]string{
		"red": "#b8231a", "black": "#22262b", "white": "#8a8375", "blue": "#1d55a8",
		"green": "#23753a", "yellow": "#b07a00", "purple": "#71369c",
	}
	return cmp.Or(colors[name], "#2f6250")
}
