package tui

import (
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
)

// pick does what choosing a point means: it selects a piece, moves the selected one, flips, places or drops.
func (g *game) pick(point core.Point) {
	from, dropping := g.selected, g.dropping
	g.letGo()
	g.cursor, g.reply = point, table.Reply{}
	moves, alone := g.gestures.between(from, point), g.gestures.between(core.NoPoint, point)
	movable := len(g.gestures.targets(point)) > 0
	switch {
	case g.scene.View.Outcome.Over():
	case g.scene.Drafting:
		g.pickInDraft(from, point)
	case dropping != core.NoKind && !g.owns(point):
		g.submit(g.info.Kind(dropping).Letter + "@" + g.nameOf(point))
	case from == point:
		g.offer(alone)
	case from != core.NoPoint && len(moves) > 0:
		g.offer(moves)
	case movable || g.owns(point) && len(alone) == 0:
		g.selected = point
	case from != core.NoPoint:
		g.submit(g.nameOf(from) + g.nameOf(point)) // The referee says why not.
	default:
		g.offer(alone)
	}
}

// letGo forgets the piece that was picked, and any choice that it led to.
func (g *game) letGo() {
	if slices.Contains(g.choices, g.input.text) {
		g.input = field{}
	}
	g.selected, g.dropping, g.choices = core.NoPoint, core.NoKind, nil
}

func (g *game) pickInDraft(from, point core.Point) {
	switch {
	case from == core.NoPoint && g.owns(point):
		g.selected = point
	case from != core.NoPoint && from != point:
		var err error
		g.reply, err = g.table.Swap(g.nameOf(from), g.nameOf(point))
		g.after(err)
	}
}

func (g *game) nameOf(point core.Point) string { return g.info.Board.Points[point].Name }

func (g *game) pieceOn(point core.Point) (core.Piece, bool) {
	pieces := g.scene.View.Pieces
	if i := slices.IndexFunc(pieces, func(p core.Piece) bool { return point != core.NoPoint && p.Point == g.nameOf(point) }); i >= 0 {
		return pieces[i], true
	}
	return core.Piece{}, false
}

// owns reports a point with a piece that the viewer knows for their own.
func (g *game) owns(point core.Point) bool {
	piece, ok := g.pieceOn(point)
	return ok && piece.Side != "" && g.info.SideNamed(piece.Side) == g.ownSide()
}
