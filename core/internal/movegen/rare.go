package movegen

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// rareMoves finishes a piece's moves, which begin at buf[start].
func (s *Board) rareMoves(from program.Point, m *moveset, buf []core.Action, start int) []core.Action {
	if !s.Spend(m.rare.steps) {
		return buf[:start]
	}
	for i := range m.rare.runs {
		buf = s.runMoves(&m.rare.runs[i], m.targetMask, buf)
	}
	for i := range m.rare.roams {
		buf = s.roamMoves(from, &m.rare.roams[i], m.targetMask, buf)
	}
	if m.rare.overlap {
		s.Spend(len(buf) - start)
		buf = s.dropRepeated(buf, start)
	}
	if m.rare.promotes != nil {
		buf = promote(m.rare.promotes, s.Cells[from].Side(), buf, start)
		s.Spend(len(buf) - start)
	}
	return buf
}

func (s *Board) runMoves(r *run, view *targetMask, buf []core.Action) []core.Action {
	screens := r.screens
	for i, a := range r.steps {
		victim := s.Cells[program.Target(a)]
		if screens == 0 && i >= r.first && view[victim]&r.mask != 0 {
			buf = append(buf, a)
		}
		if victim != 0 {
			if screens -= int(r.weights[victim]); screens < 0 {
				break
			}
		}
	}
	return buf
}

// flood appends base with each point that links lead to through empty ones. It uses what it writes as the queue of its search.
func (s *Board) flood(from program.Point, neighbours [][]core.Point, base core.Action, buf []core.Action) []core.Action {
	s.reached.renew()
	s.reached.add(from)
	reached, now, steps := s.reached.at, s.reached.now, 0
	next, n := len(buf), len(buf)
	buf = slices.Grow(buf, len(neighbours))[:n+len(neighbours)]
	for p := from; ; next++ {
		steps += 2 + len(neighbours[p])
		for _, q := range neighbours[p] { // A point that was reached before is written over.
			buf[n] = base | core.Action(q)
			n += int(program.OneIf(reached[q&program.PointMask] != now))
			reached[q&program.PointMask] = now
		}
		for next < n && s.Cells[program.Target(buf[next])] != 0 {
			next++
		}
		if next == n {
			s.Spend(steps)
			return buf[:n]
		}
		p = program.Target(buf[next])
	}
}

func (s *Board) roamMoves(from program.Point, r *roam, view *targetMask, buf []core.Action) []core.Action {
	start := len(buf)
	buf = s.flood(from, r.neighbours, program.MoveOf(core.Point(from), 0)|r.flag, buf)
	n, mask, landing := start, r.mask, r.landing
	for _, a := range buf[start:] {
		if buf[n] = a; landing[program.Target(a)] {
			n += int(program.OneIf(view[s.Cells[program.Target(a)]]&mask != 0))
		}
	}
	return buf[:n]
}

// dropRepeated keeps one move to each point, which ignores rank if any of them did.
func (s *Board) dropRepeated(buf []core.Action, start int) []core.Action {
	s.reached.renew()
	n := start
	for _, a := range buf[start:] {
		if !s.reached.has(program.Target(a)) {
			s.reached.add(program.Target(a))
			buf[n] = a
			n++
			continue
		}
		for i := start; a&program.IgnoresRank != 0 && i < n; i++ {
			if program.Target(buf[i]) == program.Target(a) {
				buf[i] = a
			}
		}
	}
	return buf[:n]
}

func promote(k *program.Kind, side int, buf []core.Action, start int) []core.Action {
	for i, a := range buf[start:] {
		to := program.Target(a)
		if !k.PromotesOn(side, program.Origin(a), to) {
			continue
		}
		choices := k.PromotesTo
		if !k.Promote.Optional || k.MustPromote[side] != nil && k.MustPromote[side][to] {
			buf[start+i], choices = program.WithPayload(a, program.CodeOf(side, choices[0])), choices[1:]
		}
		for _, kind := range choices {
			buf = append(buf, program.WithPayload(a, program.CodeOf(side, kind)))
		}
	}
	return buf
}
