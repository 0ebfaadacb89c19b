package program

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/board"
)

// Routes lists where a rule leads from a point on an empty board, whatever the zones say.
// The compiler builds the tables from them, and a refusal is explained from them.
func (r *MoveRule) Routes(b *board.Board, side int, from core.Point) []Route {
	routes := make([]Route, 0, max(len(r.Walks), 4))
	for _, word := range r.Step {
		for _, ray := range b.Rays(word, from, side, 1) {
			routes = append(routes, Route{Path: ray[:1]})
		}
	}
	for _, word := range r.Slide {
		for _, ray := range b.Rays(word, from, side, board.MaxSize) {
			if slide := r.slide(ray, side); slide.First < len(slide.Path) {
				routes = append(routes, slide)
			}
		}
	}
	for _, walk := range r.Walks {
		if path := follow(b, side, from, walk); path != nil {
			routes = append(routes, Route{Path: path, First: len(path) - 1})
		}
	}
	if r.Roam != "" {
		network := connected(b.Neighbours(r.Roam), from)
		routes = slices.Grow(routes, len(network))
		for i := range network {
			routes = append(routes, Route{Path: network[i : i+1]})
		}
	}
	if r.Anywhere {
		points := make([]core.Point, b.Size())
		routes = slices.Grow(routes, len(points))
		for p := range points {
			if points[p] = core.Point(p); points[p] != from {
				routes = append(routes, Route{Path: points[p : p+1]})
			}
		}
	}
	return routes
}

func (r *MoveRule) slide(ray []core.Point, side int) Route {
	if r.Max > 0 {
		ray = ray[:min(r.Max, len(ray))]
	}
	first := max(r.Min-1, r.Screens)
	if across := r.crossed[side]; across != nil {
		beyond := slices.IndexFunc(ray, func(p core.Point) bool { return !across[p] })
		if beyond < 1 {
			return Route{}
		}
		ray, first = ray[:beyond+1], max(first, beyond)
	}
	return Route{Path: ray, First: first}
}

// follow returns the points of a walk, or nil if it leaves the board or comes back to its start.
func follow(b *board.Board, side int, from core.Point, walk []board.Vector) []core.Point {
	path, p := make([]core.Point, len(walk)), from
	for i, step := range walk {
		if p = b.Step(p, step, side); p == core.NoPoint || p == from || slices.Contains(path[:i], p) {
			return nil
		}
		path[i] = p
	}
	return path
}

// connected lists the other points that links join to a point, however far.
func connected(neighbours [][]core.Point, from core.Point) []core.Point {
	found, seen := append(make([]core.Point, 0, len(neighbours)), from), make([]bool, len(neighbours))
	seen[from] = true
	for i := 0; i < len(found); i++ {
		for _, p := range neighbours[found[i]] {
			if !seen[p] {
				seen[p], found = true, append(found, p)
			}
		}
	}
	return found[1:]
}

// Landings applies the zones to routes: every point from first on is one on which the move may end.
func (r *MoveRule) Landings(all []Route, side int) []Route {
	barred := func(p core.Point) bool { return !r.Landing[side][p] }
	if !slices.ContainsFunc(all, func(whole Route) bool {
		return r.OverPieces && len(whole.Path) > 1 || slices.ContainsFunc(whole.Path[whole.First:], barred)
	}) {
		return all
	}
	var routes []Route
	for _, whole := range all {
		for i := whole.First; i < len(whole.Path); i++ {
			if !r.Landing[side][whole.Path[i]] {
				continue
			}
			if r.OverPieces {
				routes = append(routes, Route{Path: whole.Path[i : i+1]})
				continue
			}
			first := i
			for i+1 < len(whole.Path) && r.Landing[side][whole.Path[i+1]] {
				i++
			}
			routes = append(routes, Route{Path: whole.Path[:i+1], First: first})
		}
	}
	return routes
}
