package board

import (
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
)

// A Vector is a displacement in files and ranks, as the first side sees it.
type Vector struct{ X, Y int }

// Directions returns the steps that a direction's word stands for, or nil.
func Directions(word string) []Vector {
	switch word {
	case "forward":
		return []Vector{{0, 1}}
	case "backward":
		return []Vector{{0, -1}}
	case "left":
		return []Vector{{-1, 0}}
	case "right":
		return []Vector{{1, 0}}
	case "sideways":
		return []Vector{{-1, 0}, {1, 0}}
	case "vertical":
		return []Vector{{0, 1}, {0, -1}}
	case "orthogonal":
		return []Vector{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}
	case "forward-diagonal":
		return []Vector{{-1, 1}, {1, 1}}
	case "backward-diagonal":
		return []Vector{{-1, -1}, {1, -1}}
	case "diagonal":
		return []Vector{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}
	case "any":
		return slices.Concat(Directions("orthogonal"), Directions("diagonal"))
	}
	return nil
}

// After returns the steps that a word stands for when it follows the step last in a path, or nil.
func After(word string, last Vector) []Vector {
	outward := func(word string) []Vector {
		return slices.DeleteFunc(Directions(word), func(v Vector) bool { return v.X*last.X+v.Y*last.Y <= 0 })
	}
	switch word {
	case "onward":
		return []Vector{last}
	case "diagonal-outward":
		return outward("diagonal")
	case "orthogonal-outward":
		return outward("orthogonal")
	}
	return Directions(word)
}

// Words lists every word that a move can use for a direction on this board.
func (b *Board) Words() []string {
	return append(slices.Sorted(maps.Keys(b.paths)),
		"forward", "backward", "left", "right", "sideways", "vertical", "orthogonal", "forward-diagonal",
		"backward-diagonal", "diagonal", "any", "onward", "diagonal-outward", "orthogonal-outward")
}

// Step returns the point one vector away, with the vector turned for the side, or NoPoint.
func (b *Board) Step(from core.Point, v Vector, side int) core.Point {
	v = b.Turned(v, side)
	x, y := b.Cell(from)
	return b.At(x+v.X, y+v.Y)
}

// Turned returns a side's vector as the first side sees it.
func (b *Board) Turned(v Vector, side int) Vector {
	x0, y0 := b.turn(0, 0, b.facings[side])
	x1, y1 := b.turn(v.X, v.Y, b.facings[side])
	return Vector{x1 - x0, y1 - y0}
}

// Adjacent lists, for each point, those next to it: joined by a link on a board with paths, and otherwise along a rank or file.
func (b *Board) Adjacent() [][]core.Point {
	next := make([][]core.Point, b.Size())
	for p := range core.Point(b.Size()) {
		for _, network := range b.paths {
			next[p] = append(next[p], network.neighbours[p]...)
		}
		for _, v := range Directions("orthogonal") {
			if q := b.Step(p, v, 0); q != core.NoPoint && len(b.paths) == 0 {
				next[p] = append(next[p], q)
			}
		}
		slices.Sort(next[p])
		next[p] = slices.Compact(next[p])
	}
	return next
}

// Rays returns the runs of points that lead away from a point, in a direction or along a kind of line.
// Those in a direction are at most reach long.
func (b *Board) Rays(word string, from core.Point, side, reach int) [][]core.Point {
	if network, ok := b.paths[word]; ok {
		return network.rays[from]
	}
	directions := Directions(word)
	rays, points := make([][]core.Point, 0, len(directions)), make([]core.Point, 0, min(reach*len(directions), b.Width+b.Height))
	for _, v := range directions {
		start := len(points)
		for p := b.Step(from, v, side); p != core.NoPoint && len(points)-start < reach; p = b.Step(p, v, side) {
			points = append(points, p)
		}
		if len(points) > start {
			rays = append(rays, slices.Clip(points[start:]))
		}
	}
	return rays
}
