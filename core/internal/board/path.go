package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// mostLines bounds the lines of a board, and with them the size of the move tables.
const mostLines = 256

// A network is the links of one kind. Both fields are by point.
type network struct {
	rays       [][][]core.Point
	neighbours [][]core.Point
}

// Neighbours returns, for each point, those that one link of this kind joins it to. It is nil for an unknown kind.
func (b *Board) Neighbours(kind string) [][]core.Point {
	if network, ok := b.paths[kind]; ok {
		return network.neighbours
	}
	return nil
}

// layPaths lays every line before any mesh, which yields where a line already joins two points.
func (b *Board) layPaths() {
	linked, lines := map[[2]core.Point]bool{}, 0
	for _, path := range b.spec.Paths {
		if path.Kind == "" || After(path.Kind, Vector{0, 1}) != nil {
			b.fault([]string{"paths", path.Name, "kind"}, "a path needs a kind that is not a direction, such as \"road\"")
			return
		}
		if b.paths[path.Kind] == nil {
			b.paths[path.Kind] = &network{make([][][]core.Point, b.Size()), make([][]core.Point, b.Size())}
		}
		for _, text := range strings.Fields(path.Lines) {
			if lines++; lines > mostLines {
				b.fault([]string{"paths", path.Name, "lines"}, "a board may have at most %d lines", mostLines)
				return
			}
			for _, facing := range b.turns() {
				b.layLine(path.Kind, b.readLine(path, text, facing), linked)
			}
		}
	}
	for _, path := range b.spec.Paths {
		for _, facing := range b.turns() {
			b.layMesh(path, facing, linked)
		}
	}
}

func (b *Board) layMesh(path ruleset.Path, facing int, linked map[[2]core.Point]bool) {
	area := func(name, text string) Area {
		return b.pointsOf(b.expression(text, facing, []string{"board", "paths", path.Name, name}))
	}
	join := func(from Area, word string, to Area) {
		for _, p := range from.Points() {
			for _, v := range Directions(word) {
				if q := b.Step(p, v, 0); q != core.NoPoint && (to == nil || to[q]) && !linked[pair(p, q)] {
					b.layLine(path.Kind, []core.Point{p, q}, linked)
				}
			}
		}
	}
	mesh := area("mesh", path.Mesh)
	join(mesh, "orthogonal", mesh)
	join(area("diagonals", path.Diagonals), "diagonal", nil)
}

func pair(p, q core.Point) [2]core.Point { return [2]core.Point{min(p, q), max(p, q)} }

// readLine follows a line's ends and bends, passing over cells that are no points.
func (b *Board) readLine(path ruleset.Path, text string, facing int) []core.Point {
	var line []core.Point
	var x, y int
	for i, name := range strings.Split(text, "-") {
		nextX, nextY, rest, ok := b.readCell(name)
		dx, dy := nextX-x, nextY-y
		if !ok || rest != "" || i > 0 && dx != 0 && dy != 0 && dx*dx != dy*dy {
			b.fault([]string{"paths", path.Name, "lines"}, "cannot follow the line %q at %q: write points in straight runs, such as a2-a6-c8", text, name)
			return nil
		}
		for start := i == 0; start || x != nextX || y != nextY; start = false {
			if x, y = x+cmp.Compare(dx, 0), y+cmp.Compare(dy, 0); start {
				x, y = nextX, nextY
			}
			if p := b.At(b.turn(x, y, facing)); slices.Contains(line, p) {
				b.fault([]string{"paths", path.Name, "lines"}, "the line %q passes a point twice", text)
				return nil
			} else if p != core.NoPoint {
				line = append(line, p)
			}
		}
	}
	return line
}

func (b *Board) layLine(kind string, line []core.Point, linked map[[2]core.Point]bool) {
	network, back := b.paths[kind], slices.Clone(line)
	slices.Reverse(back)
	for i, p := range line {
		network.addRay(p, line[i+1:])
		network.addRay(p, back[len(line)-i:])
		if i > 0 && !linked[pair(line[i-1], p)] {
			linked[pair(line[i-1], p)] = true
			b.Geometry.Links = append(b.Geometry.Links, core.Link{From: line[i-1], To: p, Kind: kind, Curved: b.curves(line, i)})
		}
	}
}

// curves reports a diagonal link between two straight ones, which is how a line rounds a corner.
func (b *Board) curves(line []core.Point, end int) bool {
	diagonal := func(end int) bool {
		x1, y1 := b.Cell(line[end-1])
		x2, y2 := b.Cell(line[end])
		return x1 != x2 && y1 != y2
	}
	return end > 1 && end+1 < len(line) && diagonal(end) && !diagonal(end-1) && !diagonal(end+1)
}

// addRay keeps only the longer of two rays that begin alike.
func (n *network) addRay(from core.Point, ray []core.Point) {
	if len(ray) == 0 {
		return
	}
	if !slices.Contains(n.neighbours[from], ray[0]) {
		n.neighbours[from] = append(n.neighbours[from], ray[0])
	}
	for i, other := range n.rays[from] {
		if common := min(len(ray), len(other)); slices.Equal(ray[:common], other[:common]) {
			if len(ray) > common {
				n.rays[from][i] = ray
			}
			return
		}
	}
	n.rays[from] = append(n.rays[from], ray)
}
