package properties_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

type cell struct{ x, y int }

var nowhere = cell{-99, -99}

func (c cell) plus(step cell) cell  { return cell{c.x + step.x, c.y + step.y} }
func (c cell) towards(to cell) cell { return cell{to.x - c.x, to.y - c.y} }
func (c cell) length() int          { return max(c.x, -c.x, c.y, -c.y) }

// unit returns one step of a straight line, and no step for a crooked one.
func (c cell) unit() cell {
	if c.x*c.y != 0 && c.x*c.x != c.y*c.y {
		return cell{}
	}
	return cell{cmp.Compare(c.x, 0), cmp.Compare(c.y, 0)}
}

var compass = []cell{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// A plainGame is a parsed ruleset and its board.
type plainGame struct {
	*ruleset.Spec
	info   *core.Info
	points []cell
	names  map[cell]string
	links  map[cell][]cell
	roads  map[cell][]cell
	rails  [][]cell
	inside map[sideArea]map[cell]bool
	areas  map[sideArea][]cell
	// starts holds the kind that the ruleset's own position has on each point.
	starts map[cell]string
	// runs lists the quantities that have last, and secrets keeps what each rule has been found to read.
	runs []*ruleset.Quantity
	// asks keeps which moves and shields ask what attacks what.
	asks       map[any]bool
	looksAhead map[*ruleset.Rule]bool
	secrets    map[*ruleset.Rule]map[string]bool
	// trials counts the actions that have been made or thought through.
	trials int
	seen   coverage
}

type sideArea struct {
	side int
	area string
}

func newPlainGame(spec *ruleset.Spec, info *core.Info, seen coverage) *plainGame {
	g := &plainGame{Spec: spec, info: info, names: map[cell]string{}, links: map[cell][]cell{}, roads: map[cell][]cell{}, areas: map[sideArea][]cell{}, seen: seen}
	for _, point := range info.Board.Points {
		g.points = append(g.points, cell{point.X, point.Y})
		g.names[cell{point.X, point.Y}] = point.Name
	}
	for _, link := range info.Board.Links {
		if from, to := g.points[link.From], g.points[link.To]; len(spec.Board.Paths) > 0 {
			g.links[from], g.links[to] = append(g.links[from], to), append(g.links[to], from)
			if link.Kind == "road" {
				g.roads[from], g.roads[to] = append(g.roads[from], to), append(g.roads[to], from)
			}
		}
	}
	for _, path := range spec.Board.Paths {
		for line := range strings.FieldsSeq(path.Lines) {
			for side := range spec.Sides {
				g.rails = append(g.rails, g.line(line, side))
			}
		}
	}
	g.readStarts()
	g.inside, g.asks = map[sideArea]map[cell]bool{}, map[any]bool{}
	g.secrets = map[*ruleset.Rule]map[string]bool{}
	g.looksAhead = map[*ruleset.Rule]bool{}
	visit(spec, func(rule *ruleset.Rule) { g.looksAhead[rule] = looksAhead(rule) })
	visit(spec, func(q *ruleset.Quantity) {
		if q.Last != nil {
			g.runs = append(g.runs, q)
		}
	})
	return g
}

func (g *plainGame) readStarts() {
	g.starts = map[cell]string{}
	rows, _, _ := strings.Cut(g.Setup.Position, " ")
	at := cell{0, len(g.info.Board.Ranks) - 1}
	for _, letter := range strings.ToUpper(rows) {
		if letter == '/' {
			at = cell{0, at.y - 1}
		} else if letter <= '9' {
			at.x += int(letter - '0')
		} else {
			g.starts[at] = g.Pieces[slices.IndexFunc(g.Pieces, func(p ruleset.Piece) bool { return p.Letter == string(letter) })].Name
			at.x++
		}
	}
}

func (g *plainGame) has(c cell) bool { return g.names[c] != "" }

func (g *plainGame) kind(name string) *ruleset.Piece { return &g.Pieces[g.info.KindNamed(name)-1] }

func (g *plainGame) allied(a, b int) bool { return g.info.Sides[a].Team == g.info.Sides[b].Team }

func (g *plainGame) cellNamed(name string) cell {
	rank, _ := strconv.Atoi(name[1:])
	return cell{int(name[0] - 'a'), rank - g.Board.FirstRank}
}

// turnStep turns the first side's step into this side's.
func (g *plainGame) turnStep(step cell, side int) cell {
	for range side * 4 / len(g.Sides) {
		step = cell{-step.y, step.x}
	}
	return step
}

// turnPoint turns the first side's point round the middle of the board into this side's.
func (g *plainGame) turnPoint(c cell, side int) cell {
	far := cell{len(g.info.Board.Files) - 1, len(g.info.Board.Ranks) - 1}
	twice := g.turnStep(cell{2*c.x - far.x, 2*c.y - far.y}, side).plus(far)
	return cell{twice.x / 2, twice.y / 2}
}

func (g *plainGame) line(text string, side int) (run []cell) {
	bends := strings.Split(text, "-")
	at := g.cellNamed(bends[0])
	run = append(run, g.turnPoint(at, side))
	for _, bend := range bends[1:] {
		for end := g.cellNamed(bend); at != end; {
			if at = at.plus(at.towards(end).unit()); g.has(at) {
				run = append(run, g.turnPoint(at, side))
			}
		}
	}
	return run
}

func (g *plainGame) in(area string, side int, c cell) bool {
	if g.inside[sideArea{side, area}] == nil {
		g.area(area, side)
	}
	return g.inside[sideArea{side, area}][c]
}

// area lists an area's points from the side's own rear left.
func (g *plainGame) area(text string, side int) []cell {
	if known, ok := g.areas[sideArea{side, text}]; ok {
		return known
	}
	inside := map[cell]bool{}
	for term := range strings.FieldsSeq(text) {
		term, less := strings.CutPrefix(term, "-")
		term, enemy := strings.CutPrefix(term, "enemy.")
		term, every := strings.CutPrefix(term, "every.")
		for owner := range g.Sides {
			if every || enemy && !g.allied(owner, side) || !enemy && owner == side {
				for _, c := range g.term(term, owner) {
					inside[c] = !less
				}
			}
		}
	}
	var cells []cell
	for _, c := range g.points {
		if c = g.turnPoint(c, side); inside[c] {
			cells = append(cells, c)
		}
	}
	g.areas[sideArea{side, text}], g.inside[sideArea{side, text}] = cells, inside
	return cells
}

func (g *plainGame) term(term string, side int) (cells []cell) {
	if term == "all" {
		return g.points
	}
	for _, zone := range g.Board.Zones {
		if zone.Name == term {
			return g.area(zone.Area, side)
		}
	}
	for _, terrain := range g.Board.Terrain {
		if terrain.Name == term {
			return g.area(terrain.At, side)
		}
	}
	first, last, _ := strings.Cut(term, ":")
	low, high := g.cellNamed(first), g.cellNamed(cmp.Or(last, first))
	for _, c := range g.points {
		if low.x <= c.x && c.x <= high.x && low.y <= c.y && c.y <= high.y {
			cells = append(cells, g.turnPoint(c, side))
		}
	}
	return cells
}

func (g *plainGame) onTerrain(c cell, is func(ruleset.Terrain) bool) bool {
	return slices.ContainsFunc(g.Board.Terrain, func(t ruleset.Terrain) bool { return is(t) && g.in("every."+t.Name, 0, c) })
}

// goes reports whether a step, or a straight run of them, is in the direction that a side calls by this word.
func (g *plainGame) goes(word string, side int, step cell) bool {
	ahead, right := g.turnStep(cell{0, 1}, side), g.turnStep(cell{1, 0}, side)
	step = step.unit()
	x, y := step.x*right.x+step.y*right.y, step.x*ahead.x+step.y*ahead.y
	switch word {
	case "forward":
		return x == 0 && y > 0
	case "backward":
		return x == 0 && y < 0
	case "left":
		return x < 0 && y == 0
	case "right":
		return x > 0 && y == 0
	case "sideways":
		return x != 0 && y == 0
	case "vertical":
		return x == 0 && y != 0
	case "orthogonal":
		return x*x+y*y == 1
	case "diagonal":
		return x*y != 0
	case "forward-diagonal":
		return x != 0 && y > 0
	case "backward-diagonal":
		return x != 0 && y < 0
	}
	return word == "any"
}

func (g *plainGame) adjacent(a, b cell) bool {
	if len(g.links) > 0 {
		return slices.Contains(g.links[a], b)
	}
	step := a.towards(b)
	return step.x*step.x+step.y*step.y == 1
}
