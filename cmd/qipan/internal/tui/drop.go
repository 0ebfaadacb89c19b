package tui

import (
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// ownSide is the viewer's, or [core.NoSide].
func (g *game) ownSide() core.Side {
	if view := g.scene.View; view.Seat > 0 {
		return g.info.SideNamed(view.Sides[view.Seat-1])
	}
	return core.NoSide
}

// hand lists the kinds that the viewer has in hand, in the ruleset's order.
func (g *game) hand() (kinds []core.Kind) {
	for _, piece := range g.scene.View.Held {
		if kind := g.info.KindNamed(piece.Kind); kind != core.NoKind && g.info.SideNamed(piece.Side) == g.ownSide() {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// pickHeld takes up a piece from the viewer's hand, or puts it back.
func (g *game) pickHeld(kind core.Kind) {
	again := kind == g.dropping
	g.letGo()
	if g.reply = (table.Reply{}); !again && !g.scene.View.Outcome.Over() {
		g.dropping = kind
		g.reply.Text = g.say("drop-where", "piece", g.kindName(kind))
	}
}

func (g *game) kindName(kind core.Kind) string {
	piece := core.Piece{Kind: g.info.Kind(kind).Name}
	if side := g.ownSide(); side != core.NoSide {
		piece.Side = g.info.Side(side).Name
	}
	return diagram.PieceName(g.info, piece, g.language)
}

// isDrop tells a piece from the hand from one that must be placed.
func (g *game) isDrop(action gesture) bool {
	return action.places() && len(g.scene.View.Hand) == 0 && len(g.hand()) > 0
}

// targets lists where the piece that has been picked can go, from the board or from the hand.
func (g *game) targets() []core.Point {
	if g.dropping != core.NoKind {
		return g.gestures.places(g.info.Kind(g.dropping).Letter)
	}
	return g.gestures.targets(g.selected)
}
