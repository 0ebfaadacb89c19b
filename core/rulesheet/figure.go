package rulesheet

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
)

// moveFigures returns a function that draws where a kind of piece can go. It gives nil for one that goes nowhere.
func (t *teller) moveFigures(start core.View) func(core.Kind) *figure {
	tables, ok := t.game.(core.Combatant)
	peaceful, err := engine.Compile(withoutAttacks(t.spec), engine.Options{})
	return func(kind core.Kind) *figure {
		if !ok || err != nil {
			return nil
		}
		counts := t.info.Kind(kind).Counts
		side := core.Side(max(slices.IndexFunc(counts, func(count int) bool { return count > 0 }), 0) + 1)
		piece := core.Piece{Side: t.info.Side(side).Name, Kind: t.info.Kind(kind).Name}
		reach := func(from core.Point) []core.Point { return tables.Reach(side, kind, from) }
		from := t.bestStand(t.stands(piece, start, reach), reach)
		if from == core.NoPoint {
			return nil
		}
		points, marks := t.info.Board.Points, map[string]diagram.Mark{}
		for _, to := range reach(from) {
			marks[points[to].Name] = diagram.Attack
		}
		for _, to := range peaceful.Reach(side, kind, from) {
			marks[points[to].Name] = diagram.Target
		}
		part := *t.info
		part.Board, piece.Point = crop(t.info.Board, append(reach(from), from)), points[from].Name
		return &figure{&part, core.View{Pieces: []core.Piece{piece}}, diagram.Options{Language: t.language, Marks: marks}}
	}
}

// withoutAttacks returns a copy of a spec that lacks the moves which only capture.
func withoutAttacks(spec *ruleset.Spec) *ruleset.Spec {
	peaceful := *spec
	peaceful.Rules, peaceful.Counters, peaceful.Titles = nil, nil, ruleset.Titles{}
	peaceful.Pieces = slices.Clone(spec.Pieces)
	for i, piece := range peaceful.Pieces {
		peaceful.Pieces[i].Moves = slices.DeleteFunc(slices.Clone(piece.Moves), func(move ruleset.Move) bool { return move.To == "enemy" })
		for j := range peaceful.Pieces[i].Moves { // Conditions may read what the rules keep.
			peaceful.Pieces[i].Moves[j].If = nil
		}
	}
	if rows, _ := program.SplitPosition(spec.Setup.Position); rows != "" { // So may the fields.
		peaceful.Setup.Position = rows + " " + [...]string{"w", "1"}[program.OneIf(len(spec.Sides) > 2)]
	}
	return &peaceful
}

// stands lists the points to which a piece can get from a fixed start, or else all.
func (t *teller) stands(piece core.Piece, start core.View, reach func(core.Point) []core.Point) (stands []core.Point) {
	seen := make([]bool, len(t.info.Board.Points))
	visit := func(p core.Point) {
		if !seen[p] {
			seen[p], stands = true, append(stands, p)
		}
	}
	for _, standing := range start.Pieces {
		if t.spec.Setup.Method == "position" && standing.Side == piece.Side && standing.Kind == piece.Kind {
			visit(t.info.Board.PointNamed(standing.Point))
		}
	}
	for done := 0; done < len(stands); {
		for _, to := range reach(stands[done]) {
			visit(to)
		}
		done++
	}
	for p, fixed := 0, len(stands) > 0; !fixed && p < len(seen); p++ {
		visit(core.Point(p))
	}
	return stands
}

// bestStand picks the point from which a piece shows most of its moves, and of those the nearest to the middle.
func (t *teller) bestStand(stands []core.Point, reach func(core.Point) []core.Point) core.Point {
	board, best, most, nearest := &t.info.Board, core.NoPoint, 1, 0
	for _, p := range stands {
		dx, dy := 2*board.Points[p].X-len(board.Files)+1, 2*board.Points[p].Y-len(board.Ranks)+1
		if n, distance := len(reach(p)), dx*dx+dy*dy; n > most || n == most && (best == core.NoPoint || distance < nearest) {
			best, most, nearest = p, n, distance
		}
	}
	return best
}

// crop returns the least rectangle of a board that holds these points.
func crop(board core.Geometry, points []core.Point) core.Geometry {
	left, bottom, right, top := len(board.Files), len(board.Ranks), 0, 0
	for _, p := range points {
		at := board.Points[p]
		left, bottom, right, top = min(left, at.X), min(bottom, at.Y), max(right, at.X), max(top, at.Y)
	}
	part := core.Geometry{Look: board.Look, Files: board.Files[left : right+1], Ranks: board.Ranks[bottom : top+1]}
	kept := map[core.Point]core.Point{}
	for p, at := range board.Points {
		if at.X >= left && at.X <= right && at.Y >= bottom && at.Y <= top {
			at.X, at.Y, kept[core.Point(p)] = at.X-left, at.Y-bottom, core.Point(len(part.Points))
			part.Points = append(part.Points, at)
		}
	}
	for _, link := range board.Links {
		from, hasFrom := kept[link.From]
		to, hasTo := kept[link.To]
		if link.From, link.To = from, to; hasFrom && hasTo {
			part.Links = append(part.Links, link)
		}
	}
	return part
}
