package diagram

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// The colours of a board.
const (
	wood      = "#ecca8e"
	darkWood  = "#b98654"
	paper     = "#f1ead2"
	ink       = "#4a3018"
	ivory     = "#fdf3dc"
	water     = "#8fc1dc"
	highlight = "#1c6fd1"
	gold      = "#ffd23f"
)

const typefaces = "KaiTi,STKaiti,'Kaiti SC','Noto Serif CJK SC','Noto Serif CJK TC','Noto Sans CJK SC',serif"

// SVG draws a view as a picture that stands alone or inside a page. Under the board are the pieces in hand and the [Notes].
// It has no script, style sheet or id.
func SVG(info *core.Info, view core.View, options Options) string {
	p := &picture{frame: newFrame(&info.Board, options.Facing), info: info, options: options, points: pointsByName(&info.Board)}
	if len(info.Board.Points) == 0 {
		return p.status(view)
	}
	p.measure()
	width, height := 2*p.margin+float64(len(p.columns)-1)*p.across, 2*p.margin+float64(len(p.rows)-1)*p.down
	foot := p.layOutFoot(view, width)
	p.open(view, width, height+foot.height())
	if hasCells(p.board) {
		p.drawCells()
	} else {
		p.drawLinks()
	}
	for n := range p.board.Points {
		p.drawPoint(core.Point(n))
	}
	p.drawLabels()
	p.drawFog(view.Fog)
	occupied := map[string]bool{}
	for _, piece := range view.Pieces {
		if point, ok := p.points[piece.Point]; ok {
			x, y := p.at(point)
			p.drawPiece(piece, x, y)
			occupied[piece.Point] = true
		}
	}
	for n, point := range p.board.Points {
		p.drawMark(core.Point(n), occupied[point.Name])
	}
	for _, piece := range view.Pieces {
		p.drawBadges(piece)
	}
	p.drawFoot(foot, width, height)
	return p.out.String() + "</svg>\n"
}

// A picture is an SVG in the making.
type picture struct {
	frame
	info    *core.Info
	options Options
	points  map[string]core.Point
	out     strings.Builder
	// across and down are the steps between points, and margin the room beyond the outermost.
	across, down, margin float64
	// tiles reports that pieces are oblong, to hold more than one character.
	tiles bool
}

func (p *picture) measure() {
	p.across, p.down, p.margin = 60, 60, 60
	p.tiles = p.board.Look == core.LookStations || newTokens(p.info, p.options, false).cells > 4
	switch {
	case p.board.Look == core.LookStations && len(p.columns) <= 8:
		p.across, p.margin = 104, 64
	case p.tiles:
		p.across, p.margin = 76, 68
	}
}

func (p *picture) open(view core.View, width, height float64) {
	ground := wood
	if p.board.Look == core.LookStations {
		ground = paper
	}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img" lang="%s" font-family="%s" text-anchor="middle">`,
		width, height, escape(cmp.Or(p.options.Language, core.English)), typefaces)
	p.add(`<title>%s</title><desc>%s</desc>`, escape(cmp.Or(p.info.Title.In(p.options.Language), p.info.Name)), escape(view.Position))
	p.add(`<rect width="%g" height="%g" rx="10" fill="%s"/>`, width, height, ground)
}

func (p *picture) status(view core.View) string {
	drawing := Draw(p.info, view, p.options)
	columns, rows := drawing.Size()
	width := float64(60 + 12*columns)
	p.open(view, width, float64(40+30*rows))
	for i, line := range strings.Split(strings.TrimSuffix(drawing.String(), "\n"), "\n") {
		p.write(width/2, float64(35+30*i), 20, ink, line)
	}
	return p.out.String() + "</svg>\n"
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(&p.out, format+"\n", args...) }

// write centres text on a place. Not every viewer knows dominant-baseline, so the baseline is set by hand.
func (p *picture) write(x, y, size float64, color, text string) {
	p.add(`<text x="%g" y="%.1f" font-size="%.4g" fill="%s">%s</text>`, x, y+0.36*size, size, color, escape(text))
}

func (p *picture) place(column, row float64) (x, y float64) {
	return p.margin + column*p.across, p.margin + row*p.down
}

func (p *picture) at(point core.Point) (x, y float64) {
	at := p.spot(point)
	return p.place(float64(at.column), float64(at.row))
}

// fit returns the largest size, up to a limit, at which text stays within a width.
func fit(text string, width, limit float64) float64 {
	return min(limit, 2*width/float64(max(Width(text), 1)))
}

func escape(text string) string {
	return html.EscapeString(strings.NewReplacer("\ufffe", "", "\uffff", "").Replace(Plain(text)))
}
