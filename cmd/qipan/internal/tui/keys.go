package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

func (g *game) press(key tea.KeyPressMsg) {
	name := key.String()
	switch {
	case name == "ctrl+c" || name == "ctrl+d" && g.input.text == "":
		g.done = true
	case g.page != "":
		g.pressOnPage(name)
	case name == "f1" || name == "?" && g.input.text == "":
		g.submit("help")
	case key.Text == "@" && g.input.text == "" && len(g.hand()) > 0:
		g.pickHeld(neighbour(g.hand(), g.dropping, 1))
	case g.input.edit(key):
	case name == "enter" || name == "space" || name == "ctrl+j":
		g.enter()
	case name == "esc":
		g.letGo()
		g.input, g.early, g.reply = field{}, "", table.Reply{}
	case name == "ctrl+p":
		g.input.text = g.recalled
	case name == "tab":
		g.cycle(1)
	case name == "shift+tab":
		g.cycle(-1)
	default:
		if way, ok := map[string][2]int{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}[name]; ok {
			g.step(way[0], way[1])
		}
	}
}

func (g *game) pressOnPage(name string) {
	if lines, ok := map[string]int{"up": -1, "down": 1, "pgup": -g.body(), "pgdown": g.body(), "space": g.body()}[name]; ok {
		g.scrollPage(lines)
	} else {
		g.page = ""
	}
}

func (g *game) scrollPage(lines int) {
	g.scroll = max(min(g.scroll+lines, len(g.pageLines())-g.body()), 0)
}

func (g *game) enter() {
	legal := g.scene.View.Legal
	switch {
	case g.input.text != "" && g.table.BotToAct() && g.table.CommandIn(g.input.text) == "":
		g.early, g.input = g.input.text, field{}
		g.reply = table.Reply{Text: g.say("early", "action", g.early)}
	case g.input.text != "":
		g.recalled = g.input.text
		g.submit(g.input.text)
	case g.handOver():
	case len(legal) == 1 && g.gestures[0].to == core.NoPoint:
		g.submit(legal[0])
	case g.cursor == core.NoPoint:
		g.cycle(1)
	default:
		g.pick(g.cursor)
	}
}

// cycle goes to the next of the choices, of the selected piece's targets, or of the points where an action begins.
func (g *game) cycle(way int) {
	if len(g.choices) > 0 {
		g.input.text = neighbour(g.choices, g.input.text, way)
		return
	}
	points := g.targets()
	if len(points) == 0 {
		points = g.gestures.starts()
	}
	if slices.Sort(points); len(points) > 0 {
		g.cursor = neighbour(slices.Compact(points), g.cursor, way)
	}
}

// neighbour returns the next or the previous item of a ring, or its first if the present one is not in it.
func neighbour[T comparable](ring []T, present T, way int) T {
	i := slices.Index(ring, present)
	if i < 0 {
		return ring[0]
	}
	return ring[(i+way+len(ring))%len(ring)]
}

// step moves the cursor to the nearest point in a direction on the screen, keeping to its line where it can.
// The first step only shows the cursor, in the middle of the viewer's edge.
func (g *game) step(dx, dy int) {
	drawing := g.layOut().drawing
	x, y, shown := drawing.CellOf(g.cursor)
	if g.cursor == core.NoPoint || !shown {
		width, height := drawing.Size()
		g.cursor = g.nearest(drawing, func(px, py int) (int, bool) { return abs(px+1-width/2) + (height-py)*width, true })
		return
	}
	next := g.nearest(drawing, func(px, py int) (int, bool) {
		ahead, aside := (px-x)*dx+(py-y)*dy, abs((px-x)*dy+(py-y)*dx)
		return ahead + 100*aside, ahead > 0
	})
	if next != core.NoPoint {
		g.cursor = next
	}
}

func (g *game) nearest(drawing diagram.Drawing, distance func(x, y int) (int, bool)) core.Point {
	best, least := core.NoPoint, 0
	for point := range core.Point(len(g.info.Board.Points)) {
		x, y, _ := drawing.CellOf(point)
		if d, ok := distance(x, y); ok && (best == core.NoPoint || d < least) {
			best, least = point, d
		}
	}
	return best
}

func abs(n int) int { return max(n, -n) }
