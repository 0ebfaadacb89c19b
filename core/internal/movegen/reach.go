package movegen

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// PlainlyReaches reports that a piece has an ordinary move to an empty point by a leap, or by a roam that needs no detour.
// That is quicker than listing its moves, which alone can tell that it has none.
func (s *Board) PlainlyReaches(from program.Point, c program.Code, to program.Point) bool {
	m := &s.Game.moves[c][from]
	for i := 0; m.rare != nil && i < len(m.rare.roams); i++ {
		if r := &m.rare.roams[i]; r.mask&program.Vacant != 0 && r.landing[to] && s.headsFor(core.Point(from), core.Point(to), r.neighbours) {
			return true
		}
	}
	for l := m.leaps; l != nil; l = l.next {
		if program.Target(l.move) == to && l.mask&program.Vacant != 0 && s.Cells[l.block] == 0 {
			return true
		}
	}
	return false
}

// headsFor reports that empty points lead from one point to another, each nearer to it in the board's order than the last.
func (s *Board) headsFor(p, to core.Point, neighbours [][]core.Point) bool {
	for p != to {
		nearest := p
		for _, q := range neighbours[p] {
			if max(q-to, to-q) < max(nearest-to, to-nearest) {
				nearest = q
			}
		}
		if nearest == p || s.Cells[nearest] != 0 {
			return false
		}
		p = nearest
	}
	return true
}
