package tui

import (
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A gesture is a legal action as points to pick: two for a move, one for a flip or a placement, or none.
type gesture struct {
	action   string
	from, to core.Point
	// letter names the piece that is placed, or the choice that ends a move.
	letter string
}

// gestureOf reads the points off an action's text, so it serves plugins too, and can know no secret.
func gestureOf(board *core.Geometry, action string) gesture {
	at := strings.IndexByte(action, '@')
	first, rest := leadingPoint(board, action[at+1:])
	if second, letter := leadingPoint(board, rest); second != core.NoPoint {
		return gesture{action, first, second, strings.ToUpper(letter)}
	}
	return gesture{action, core.NoPoint, first, action[:max(at, 0)]}
}

// leadingPoint takes the longest name, since a1 also begins a12.
func leadingPoint(board *core.Geometry, text string) (point core.Point, rest string) {
	point, rest = core.NoPoint, text
	for n := range board.Points {
		if after, ok := strings.CutPrefix(text, board.Points[n].Name); ok && len(after) < len(rest) {
			point, rest = core.Point(n), after
		}
	}
	return point, rest
}

type gestures []gesture

// between lists the actions from one point to another. Either may be [core.NoPoint].
func (all gestures) between(from, to core.Point) (actions []string) {
	for _, g := range all {
		if g.from == from && g.to == to {
			actions = append(actions, g.action)
		}
	}
	return actions
}

// targets lists where the piece on a point can go.
func (all gestures) targets(from core.Point) (points []core.Point) {
	for _, g := range all {
		if g.from == from && from != core.NoPoint {
			points = append(points, g.to)
		}
	}
	return points
}

func (g gesture) places() bool { return g.from == core.NoPoint && g.letter != "" }

// places lists where the piece with a letter can be put.
func (all gestures) places(letter string) (points []core.Point) {
	for _, g := range all {
		if g.places() && g.letter == letter {
			points = append(points, g.to)
		}
	}
	return points
}

// starts lists the points at which an action can be begun. Placements would swamp the rest, so they count only alone.
func (all gestures) starts() (points []core.Point) {
	var places []core.Point
	for _, g := range all {
		switch {
		case g.from != core.NoPoint:
			points = append(points, g.from)
		case g.to == core.NoPoint:
		case g.places():
			places = append(places, g.to)
		default:
			points = append(points, g.to)
		}
	}
	if points == nil {
		return places
	}
	return points
}
