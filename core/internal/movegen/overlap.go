package movegen

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A claim is one way to end on a point.
type claim struct {
	to   core.Point
	rule *program.MoveRule
	way  []core.Point
}

type claims []claim

func (c *claims) add(r *program.MoveRule, route program.Route) {
	for i := route.First; i < len(route.Path); i++ {
		*c = append(*c, claim{route.Path[i], r, route.Path[:i]})
	}
}

// cover reports a route that only repeats quiet moves which the piece already has.
func (c claims) cover(r *program.MoveRule, route program.Route) bool {
	for i := route.First; i < len(route.Path); i++ {
		if r.To != "empty" || r.Roam != "" || !slices.ContainsFunc(c, func(other claim) bool {
			return other.to == route.Path[i] && other.rule.To != "enemy" && other.rule.To != "friend" && other.rule.Roam == "" &&
				other.rule.Screens == r.Screens && other.rule.Weights == r.Weights && slices.Equal(other.way, route.Path[:i])
		}) {
			return false
		}
	}
	return true
}

// overlap reports whether two claims could hold at once.
func (c claims) overlap() bool {
	slices.SortFunc(c, func(a, b claim) int { return int(a.to - b.to) })
	for i, a := range c {
		for _, b := range c[i+1:] {
			if b.to != a.to {
				break
			}
			sameTarget := a.rule.To == "any" || b.rule.To == "any" || a.rule.To == b.rule.To
			if sameTarget && (a.rule.Screens == b.rule.Screens || !slices.Equal(a.way, b.way)) {
				return true
			}
		}
	}
	return false
}

// overlaps reports whether a special way can end where another way of its kind does.
func (c *builder) overlaps(w *program.Way) bool {
	ends := make([]uint8, c.Grid.Size())
	for side := range c.Sides {
		for from := range core.Point(len(ends)) {
			clear(ends)
			for _, r := range c.Kinds[w.Kind].Rules {
				if (r.To == "friend") != (w.Spec.To == "friend") {
					continue
				}
				if c.steps += len(r.Walks) * len(r.Path) / 4; c.steps > mostSteps {
					return true
				}
				for _, route := range r.Routes(c.Grid, side, from) {
					c.steps += 2 + len(route.Path)/4
					for _, to := range route.Path[route.First:] {
						if ends[to] |= 1 << program.OneIf(r.Way == w); ends[to] == 3 {
							return true
						}
					}
				}
			}
		}
	}
	return false
}

// Overlapping reports a special way that may give a move which another way of its kind gives too.
func (g *Tables) Overlapping(w *program.Way) bool { return g.wayTables[w.Number-1].overlaps }
