package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/qipan-go/qipan/core"
)

// wheelLines is how far one notch of the wheel scrolls.
const wheelLines = 3

func (g *game) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		g.scrollPage(wheelWay(mouse) * wheelLines)
	case tea.MouseClickMsg:
		if mouse.Button == tea.MouseLeft {
			g.click(mouse.X, mouse.Y)
		} else {
			g.letGo()
		}
	case tea.MouseReleaseMsg:
		// A piece that is let go on another point than it was picked up from has been dragged there.
		to := g.layOut().spanAt(mouse.X, mouse.Y).Point
		if g.dragging && to != core.NoPoint && (g.selected != core.NoPoint || g.dropping != core.NoKind) && to != g.selected {
			g.pick(to)
		}
		g.dragging = false
	}
}

func wheelWay(mouse tea.Mouse) int {
	return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button]
}

func (g *game) click(x, y int) {
	switch {
	case g.page != "":
		g.page = ""
	case y == g.height-1:
		for _, b := range g.buttons() {
			if x >= b.left && x < b.right {
				g.push(b)
			}
		}
	case g.covered():
		// Only the button or a key uncovers the board, so that a stray click shows nothing.
	default:
		if span := g.layOut().spanAt(x, y); span.Point != core.NoPoint {
			g.pick(span.Point)
			g.dragging = g.selected == span.Point
		} else if span.Held != core.NoKind && span.Side == g.ownSide() {
			g.pickHeld(span.Held)
			g.dragging = true
		}
	}
}
