package diagram

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
)

// A face is how one piece looks.
type face struct {
	x, y float64
	// color is the side's name for its colour, and text is empty for a piece that the viewer does not know.
	color, text string
	down        bool
}

func (p *picture) drawPiece(piece core.Piece, x, y float64) {
	f := face{x: x, y: y, down: piece.FaceDown}
	side := p.info.SideNamed(piece.Side)
	if side != core.NoSide {
		f.color = p.info.Side(side).Color
	}
	if kind := p.info.KindNamed(piece.Kind); kind != core.NoKind {
		f.text = clip(glyph(p.info, side, kind, p.options), widestGlyph)
	}
	p.add(`<g font-weight="bold"><title>%s</title>`, escape(strings.TrimSpace(piece.Point+" "+PieceDetails(p.info, piece, p.options.Language))))
	switch symbol, _ := utf8.DecodeRuneInString(f.text); {
	case symbol >= '♔' && symbol <= '♟' && !f.down:
		p.drawFigurine(f, symbol)
	case p.tiles:
		p.drawTile(f)
	default:
		p.drawDisc(f)
	}
	p.add(`</g>`)
}

// mostBadges is how many fit along the top of a piece.
const mostBadges = 3

// drawBadges shows each mark by the first character of its title.
func (p *picture) drawBadges(piece core.Piece) {
	point, ok := p.points[piece.Point]
	for i := 0; ok && i < min(len(piece.Marks), mostBadges); i++ {
		x, y := p.at(point)
		x, y = x+19-float64(19*i), y-19
		title := markTitle(piece.Marks[i], p.options.Language)
		first, _ := utf8.DecodeRuneInString(strings.ToUpper(title) + "*")
		p.add(`<g><title>%s</title><circle cx="%g" cy="%g" r="10" fill="%s" stroke="%s"/>`, escape(title), x, y, gold, ink)
		p.write(x, y, 13, "#000", string(first))
		p.add(`</g>`)
	}
}

// drawFigurine draws a glyph that is a picture already: its solid form, filled with the side's colour.
func (p *picture) drawFigurine(f face, symbol rune) {
	if symbol < '♚' {
		symbol += '♚' - '♔'
	}
	fill := sideColor(f.color)
	if f.color == "white" {
		fill = "#fff"
	}
	p.add(`<text x="%g" y="%g" font-size="54" font-weight="normal" font-family="'DejaVu Sans','Segoe UI Symbol',sans-serif" fill="%s" stroke="#111" stroke-width="2" paint-order="stroke">%c&#xfe0e;</text>`,
		f.x, f.y+19, fill, symbol)
}

func (p *picture) drawTile(f face) {
	p.box(f.x+1, f.y+2, 60, 34, 5, `fill-opacity=".35"`)
	p.box(f.x, f.y, 60, 34, 5, fmt.Sprintf(`fill="%s" stroke="#111"`, sideColor(f.color)))
	if f.down {
		p.box(f.x, f.y, 52, 26, 3, `fill="none" stroke="#fff" stroke-opacity=".5" stroke-dasharray="3"`)
	}
	if f.text != "" {
		p.write(f.x, f.y, fit(f.text, 46, 22), "#fff", f.text)
	}
}

func (p *picture) drawDisc(f face) {
	ground, paint := ivory, sideColor(f.color)
	if f.down || f.text == "" {
		ground, paint = paint, ivory
	}
	p.add(`<circle cx="%g" cy="%g" r="26" fill-opacity=".35"/>`, f.x+1, f.y+2)
	p.add(`<circle cx="%g" cy="%g" r="26" fill="%s" stroke="%s"/>`, f.x, f.y, ground, ink)
	dashes := ""
	if f.down && f.text != "" {
		dashes = ` stroke-dasharray="4"`
	}
	p.add(`<circle cx="%g" cy="%g" r="21.5" fill="none" stroke="%s" stroke-width="1.5"%s/>`, f.x, f.y, paint, dashes)
	if f.text != "" {
		p.write(f.x, f.y, 29, paint, f.text)
	}
}
