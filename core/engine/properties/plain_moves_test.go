package properties_test

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// An action is a move, a flip, a drop or a pass.
type action struct {
	verb     string
	from, to cell
	// kind is what is dropped or chosen.
	kind string
	// ways holds the entries of the ruleset by which a move is made, and falls who falls if it is an attack.
	ways  []*ruleset.Move
	falls string
}

func (g *plainGame) text(a action) string {
	switch a.verb {
	case "flip":
		return g.names[a.to] + "+"
	case "drop":
		return g.kind(a.kind).Letter + "@" + g.names[a.to]
	case "pass":
		return "pass"
	}
	if a.kind != "" {
		return g.names[a.from] + g.names[a.to] + string(g.kind(a.kind).Letter[0]-'A'+'a')
	}
	return g.names[a.from] + g.names[a.to]
}

// movesAs returns the kind whose moves a piece has, if it has any.
func (p *position) movesAs(one piece) string {
	switch {
	case p.onTerrain(one.at, func(t ruleset.Terrain) bool { return t.Locks }):
		return ""
	case !one.down:
		return one.kind
	case p.FaceDown.MovesAsStart && p.in("home", one.side, one.at):
		return p.starts[one.at]
	}
	return ""
}

// moves lists a piece's moves, before any shield, restriction or thought for the royal piece.
// Given a point, it lists only the move to that one.
func (p *position) moves(one piece, only cell) (moves []action) {
	as := p.movesAs(one)
	if as == "" {
		return nil
	}
	kind := p.kind(as)
	for i := range kind.Moves {
		entry := &kind.Moves[i]
		for _, shape := range p.shapes(entry) {
			for _, to := range p.reach(shape, one, only) {
				if only != nowhere && to != only || kind.Within != "" && !p.in(kind.Within, one.side, to) {
					continue
				}
				falls, may := p.fight(shape, as, one, p.board[to])
				if a := (action{verb: "move", from: one.at, to: to, falls: falls, ways: []*ruleset.Move{entry}}); may && p.exists(entry, one, a) {
					moves = p.join(moves, a)
				}
			}
		}
	}
	return moves
}

func (g *plainGame) shapes(entry *ruleset.Move) (shapes []*ruleset.Move) {
	if entry.Like == "" {
		return []*ruleset.Move{entry}
	}
	for i, m := range g.kind(entry.Like).Moves {
		if ordinary(&m) && m.Like == "" {
			shapes = append(shapes, &g.kind(entry.Like).Moves[i])
		}
	}
	return shapes
}

func ordinary(m *ruleset.Move) bool { return m.If == nil && m.Times == nil }

// join adds a way to a move. One with if or times is not used where an ordinary one would do.
func (p *position) join(moves []action, a action) []action {
	i := slices.IndexFunc(moves, func(b action) bool { return b.to == a.to })
	if i < 0 {
		return append(moves, a)
	}
	if ordinary(a.ways[0]) && ordinary(moves[i].ways[0]) {
		moves[i].ways = append(moves[i].ways, a.ways...)
	} else if a.ways[0].IgnoreRank && a.falls != "" && (moves[i].falls != "defender" || p.hidden(p.board[a.from].side, p.board[a.to])) &&
		!moves[i].ways[0].IgnoreRank {
		a.ways = append(a.ways, moves[i].ways...)
		moves[i] = a
	}
	return moves
}

func (p *position) exists(entry *ruleset.Move, one piece, a action) bool {
	if ordinary(entry) {
		return true
	}
	if entry.Times != nil && !p.seen.test("Move.times", p.tallies[p.tally(entry, entry.Per, one.side, one)] < forSide(entry.Times, one.side)) {
		return false
	}
	return p.seen.test("Move.if", p.askingOnce(entry, func() bool {
		for i := range entry.If { // A run is tallied by the address of its condition.
			if !p.holds(&entry.If[i].Condition, p.sceneOf(one.side, a)) {
				return false
			}
		}
		return true
	}))
}

// reach lists the points to which a way's shape leads. It gives up at once if the only one that matters is plainly not among them.
func (p *position) reach(m *ruleset.Move, one piece, only cell) (cells []cell) {
	if way := one.at.towards(only); only != nowhere && len(p.links) == 0 && !m.Anywhere && (m.Slide != nil && way.unit() == cell{} || m.Slide == nil && way.length() > 2) {
		return nil
	}
	if m.Inside != "" && !p.in(m.Inside, one.side, one.at) || m.Outside != "" && p.in(m.Outside, one.side, one.at) ||
		m.When == "face-up" && one.down || m.When == "face-down" && !one.down {
		return nil
	}
	switch {
	case m.Anywhere:
		cells = slices.Clone(p.points)
	case m.Roam != "":
		cells = p.roam(one.at)
	case m.Path != nil:
		cells = p.walk(m.Path, one.side, one.at, cell{})
	case slices.Contains(m.Step, "road"):
		cells = slices.Clone(p.roads[one.at])
	default:
		for _, ray := range p.rays(slices.Concat(m.Step, m.Slide), one) {
			cells = append(cells, p.along(m, ray)...)
		}
	}
	return slices.DeleteFunc(cells, func(c cell) bool { return c == one.at || m.Within != "" && !p.in(m.Within, one.side, c) })
}

func (p *position) rays(words []string, one piece) (rays [][]cell) {
	for _, word := range words {
		for _, step := range compass {
			if p.goes(word, one.side, step) {
				var ray []cell
				for c := one.at.plus(step); p.has(c); c = c.plus(step) {
					ray = append(ray, c)
				}
				rays = append(rays, ray)
			}
		}
		for _, run := range p.rails {
			if i := slices.Index(run, one.at); word == "rail" && i >= 0 {
				back := slices.Clone(run[:i])
				slices.Reverse(back)
				rays = append(rays, run[i+1:], back)
			}
		}
	}
	return rays
}

func (p *position) along(m *ruleset.Move, ray []cell) (cells []cell) {
	screens := 0
	for i, c := range ray {
		if screens > m.Screens || i > 0 && m.Step != nil {
			break
		}
		if screens == m.Screens {
			cells = append(cells, c)
		}
		if p.taken(c) {
			screens++
		}
	}
	return cells
}

func (p *position) walk(words []string, side int, at, last cell) (cells []cell) {
	for _, step := range compass {
		next := at.plus(step)
		fits := p.goes(words[0], side, step) || words[0] == "onward" && step == last ||
			words[0] == "diagonal-outward" && step.x*step.y != 0 && step.x*last.x+step.y*last.y > 0
		if fits && p.has(next) && len(words) == 1 {
			cells = append(cells, next)
		} else if fits && p.has(next) && !p.taken(next) {
			cells = append(cells, p.walk(words[1:], side, next, step)...)
		}
	}
	return cells
}

func (p *position) roam(from cell) []cell {
	reached := []cell{from}
	for i := 0; i < len(reached); i++ {
		if i > 0 && p.taken(reached[i]) {
			continue
		}
		for _, ray := range p.rays([]string{"rail"}, piece{at: reached[i]}) {
			if len(ray) > 0 && !slices.Contains(reached, ray[0]) {
				reached = append(reached, ray[0])
			}
		}
	}
	return reached
}
