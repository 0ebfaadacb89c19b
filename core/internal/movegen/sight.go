package movegen

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// See adds to a set every point that decides which moves the piece on a point has by one way, or with nil by its ordinary ones.
func (s *Board) See(w *program.Way, from program.Point, seen *program.PointSet) {
	table := &s.Game.moves
	if w != nil {
		table = &s.Game.wayTables[w.Number-1].moves
	}
	m := &table[s.Cells[from]][from]
	if !s.Spend(4+2*int(m.leapCount)+stride*int(m.rayCount)) || m.rare != nil && !s.Spend(m.rare.steps) {
		return
	}
	for l := m.leaps; l != nil; l = l.next {
		if seen.Add(l.block); s.Cells[l.block] == 0 {
			seen.Add(program.Target(l.move))
		}
	}
	for r := m.rays; r != nil; r = r.next {
		s.seeAlong(r.steps[:], int(program.OneIf(r.jumps)), nil, seen)
	}
	if m.rare == nil {
		return
	}
	for _, r := range m.rare.runs {
		s.seeAlong(r.steps, r.screens, r.weights, seen)
	}
	for _, r := range m.rare.roams {
		s.flooded = s.flood(from, r.neighbours, 0, s.flooded[:0])
		for _, a := range s.flooded {
			seen.Add(program.Target(a))
		}
	}
}

// seeAlong goes as far as the first piece beyond the screens. Without weights each piece is one.
func (s *Board) seeAlong(steps []core.Action, screens int, weights *[256]uint8, seen *program.PointSet) {
	for _, a := range steps {
		p := program.Target(a)
		if seen.Add(p); s.Cells[p] != 0 && weights != nil {
			screens -= int(weights[s.Cells[p]])
		} else if s.Cells[p] != 0 {
			screens--
		}
		if screens < 0 || p == program.Nowhere {
			return
		}
	}
}
