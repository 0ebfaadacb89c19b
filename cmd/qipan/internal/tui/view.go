package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

func (g *game) View() tea.View {
	switch {
	case g.done || g.fault != nil:
		return g.view(nil)
	case g.page != "":
		lines := g.pageLines()
		return g.view(lines[min(g.scroll, len(lines)):], "", g.faint().Render(g.say("page")))
	case g.covered():
		return g.prompted(g.cover(), g.input, "", g.buttonBar())
	}
	l := g.layOut()
	body := g.board(l)
	if l.panelBeside {
		body = beside(body, l.width+gutter, g.panel(min(g.width-l.width-gutter, widestPanel), min(max(l.height, 22), g.body())))
	} else {
		body = append(body, g.strip(g.body()-l.height)...)
	}
	return g.prompted(body, g.input, g.underCursor(), g.buttonBar())
}

func (g *game) pageLines() []string { return wrap(g.page, g.width, g.plain()) }

// cover is the screen between two people. It holds only what everybody may know.
func (g *game) cover() []string {
	to, _ := g.table.HandOver()
	lines := []string{g.table.Title(), ""}
	lines = append(lines, wrap(g.say("cover", "who", g.table.SeatName(to)), g.width, g.strong())...)
	lines = append(lines, wrap(g.say("cover-how"), g.width, g.plain())...)
	if standing := g.scene.Seats[to-1].Standing; standing != "" {
		lines = append(lines, "", standing)
	}
	block := lipgloss.JoinVertical(lipgloss.Center, lines...)
	return strings.Split(lipgloss.Place(g.width, g.body(), lipgloss.Center, lipgloss.Center, block), "\n")
}

// underCursor names the point under the cursor, and what its piece is or could still be.
func (g *game) underCursor() string {
	if g.cursor == core.NoPoint {
		return g.say("placeholder")
	}
	words := []string{diagram.Plain(g.nameOf(g.cursor))}
	if title := g.info.Board.Points[g.cursor].Title.In(g.language); title != "" {
		words = append(words, diagram.Plain(title))
	}
	piece, ok := g.pieceOn(g.cursor)
	if ok {
		words = append(words, diagram.PieceDetails(g.info, piece, g.language))
	}
	if len(piece.Could) > 0 && len(piece.Could) < len(g.info.Kinds) {
		var glyphs []string
		for _, kind := range piece.Could {
			glyphs = append(glyphs, diagram.Glyph(g.info, core.Piece{Side: piece.Side, Kind: kind}, g.scene.Style))
		}
		words = append(words, g.say("could", "kinds", strings.Join(glyphs, " ")))
	}
	return strings.Join(words, "  ")
}
