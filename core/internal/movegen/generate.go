package movegen

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A window is room at the end of a buffer. A byte indexes it, so writing needs no check.
type window [256 + stride]core.Action

// mostTabled is the most moves that one piece's leaps and rays can give. Its other routes become runs.
const mostTabled = 127

// usualMoves is how many moves may come before a window without the buffer growing again.
const usualMoves = 100

func windowOf(buf []core.Action) ([]core.Action, *window) {
	if cap(buf)-len(buf) < len(window{}) {
		buf = slices.Grow(buf, len(window{})+usualMoves)
	}
	return buf, (*window)(buf[len(buf):cap(buf)])
}

// SideMoves appends the ordinary moves of each of the side's pieces but one.
func (s *Board) SideMoves(side int, except program.Point, buf []core.Action) []core.Action {
	buf, out := windowOf(buf)
	n := uint8(0)
	for w := range s.Game.WordCount {
		for set := s.Movers(side, w, except); set != 0; set &= set - 1 {
			if s.Game.stepTable != nil && (!s.Searching || !s.Game.manyMoves) {
				set, n = s.stepped(w<<6, set, out, n)
			} else {
				set, n = s.tabled(&s.Game.moves, w<<6, set, out, n)
			}
			if set == 0 {
				break
			}
			buf, out = windowOf(s.finish(&s.Game.moves, w<<6|bits.TrailingZeros64(set), buf[:len(buf)+int(n)], len(buf)))
			n = 0
		}
	}
	return buf[:len(buf)+int(n)]
}

// WaySetMoves appends the moves by one way of the pieces in one word of points.
func (s *Board) WaySetMoves(w *program.Way, word int, set uint64, buf []core.Action) []core.Action {
	for moves := &s.Game.wayTables[w.Number-1].moves; set != 0; set &= set - 1 {
		grown, out := windowOf(buf)
		var n uint8
		if set, n = s.tabled(moves, word<<6, set, out, 0); set == 0 {
			return grown[:len(grown)+int(n)]
		}
		buf = s.finish(moves, word<<6|bits.TrailingZeros64(set), grown[:len(grown)+int(n)], len(grown))
	}
	return buf
}

// finish adds the rare moves of the piece at which tabled has stopped, whose other moves are the last of buf[written:].
func (s *Board) finish(moves *moveTable, from int, buf []core.Action, written int) []core.Action {
	m, start := &moves[s.Cells[from&program.PointMask]][from], len(buf)
	if m.rare == nil {
		return buf
	}
	for start > written && int(program.Origin(buf[start-1])) == from {
		start--
	}
	return s.rareMoves(program.Point(from), m, buf, start)
}

// SpecialMovers returns one word of the points of the side's pieces that may have a special way to move.
func (s *Board) SpecialMovers(side, word int, except program.Point) (special uint64) {
	is := &s.Game.Special
	for set := s.specialists(s.Movers(side, word, except)&s.Game.SpecialOrigins[side&3][word&15], word); set != 0; set &= set - 1 {
		if is[s.Cells[(word<<6|bits.TrailingZeros64(set))&program.PointMask]] {
			special |= set & -set
		}
	}
	return special
}

// specialists leaves out of one word of points the pieces that lack a mark, if every special way asks for one.
func (s *Board) specialists(set uint64, word int) uint64 {
	if s.Game.SpecialsOfMarked {
		return set & s.Marks[word&15]
	}
	return set
}

// NextFlagged returns the index of the first action from the nth on that may fit one of some patterns, or else the list's length.
// It is the one seam between sentences and generation, and calls nothing.
func (s *Board) NextFlagged(actions []core.Action, n int, m *program.Masks, patterns uint64) int {
	var others core.Action
	if m.Others()&patterns != 0 {
		others = program.VerbMask
	}
	cells := &s.Cells
	if others == 0 && m.Victim[0]&patterns == 0 { // Only an attack can fit.
		for ; uint(n) < uint(len(actions)); n++ {
			if a := actions[n]; cells[a&program.PointMask] != 0 && a&program.VerbMask == program.VerbMove &&
				m.ForMove(a, cells[a>>10&program.PointMask], cells[a&program.PointMask])&patterns != 0 {
				break
			}
		}
		return n
	}
	for i, a := range actions[n:] {
		if flags := m.Victim[cells[a&program.PointMask]] & m.Piece[cells[a>>10&program.PointMask]] & patterns; flags|uint64(a&others) != 0 &&
			(a&others != 0 || flags&m.From[program.Origin(a)]&m.To[program.Target(a)] != 0) {
			return n + i
		}
	}
	return len(actions)
}

// Movers returns one word of the points of the side's pieces that may move.
func (s *Board) Movers(side, word int, except program.Point) uint64 {
	set := s.Sets[side&3][word&15]
	if s.Game.MovesFaceDown {
		set |= s.Sets[core.MaxSeats][word&15] & s.Game.Homes[side&3][word&15]
	}
	if int(except>>6) == word {
		set &^= 1 << (except & 63)
	}
	return set
}

// PieceMoves appends the ordinary moves of a piece with this code on this point.
func (s *Board) PieceMoves(from program.Point, c program.Code, buf []core.Action) []core.Action {
	return s.movesIn(&s.Game.moves, from, c, buf)
}

// WayMoves appends its moves by one way that has a table of its own, whatever that way's condition. With nil they are the ordinary ones.
func (s *Board) WayMoves(w *program.Way, from program.Point, c program.Code, buf []core.Action) []core.Action {
	if w == nil {
		return s.PieceMoves(from, c, buf)
	}
	return s.movesIn(&s.Game.wayTables[w.Number-1].moves, from, c, buf)
}

// WayLeaps reports whether a way gives a piece a move to a point. It is sure only of a way that just leaps.
func (s *Board) WayLeaps(w *program.Way, from program.Point, c program.Code, to program.Point) (open, sure bool) {
	m := &s.Game.wayTables[w.Number-1].moves[c][from]
	for l := m.leaps; l != nil; l = l.next {
		if program.Target(l.move) == to && s.mayLeap(l, m.targetMask) {
			open = true
		}
	}
	return open, m.rays == nil && m.rare == nil && m.leapCount <= 8
}

// SpecialsShut reports that each special way of the piece on a point is a leap or two, which it cannot make now.
func (s *Board) SpecialsShut(from program.Point) bool {
	c := s.Cells[from&program.PointMask]
	for _, w := range s.Game.Specials {
		if w.Origins[c.Side()&3][from>>6&15]>>(from&63)&1 == 0 {
			continue
		}
		m := &s.Game.wayTables[w.Number-1].moves[c][from]
		if m.leapCount > 2 || m.rays != nil || m.rare != nil {
			return false
		}
		for l := m.leaps; l != nil; l = l.next {
			if s.mayLeap(l, m.targetMask) {
				return false
			}
		}
	}
	return true
}

func (s *Board) movesIn(moves *moveTable, from program.Point, c program.Code, buf []core.Action) []core.Action {
	buf, out := windowOf(buf)
	start := len(buf)
	if c == 0 {
		return buf
	}
	stood := s.Cells[from&program.PointMask]
	s.Cells[from&program.PointMask] = c
	stopped, n := s.tabled(moves, int(from), 1, out, 0)
	s.Cells[from&program.PointMask] = stood
	if buf = buf[:start+int(n)]; stopped != 0 && moves[c][from].rare != nil {
		return s.rareMoves(from, &moves[c][from], buf, start)
	}
	return buf
}

// tabled writes the leaps and rays of the pieces in a set of points, from out[n] on. It stops after a piece that has rare moves too,
// or if the next may not fit. Then it returns that piece's point with those that are left.
// It is the engine's innermost loop.
func (s *Board) tabled(moves *moveTable, base int, set uint64, out *window, n uint8) (left uint64, end uint8) {
	_, _, _ = s.Cells[0], out[0], moves[0] // Test for nil once.
	for ; set != 0; set &= set - 1 {
		from := (base + bits.TrailingZeros64(set)) & program.PointMask
		m := &moves[s.Cells[from]][from]
		view := m.targetMask
		_ = view[0]
		for l := m.leaps; l != nil; l = l.next {
			if s.mayLeap(l, view) {
				out[n] = l.move
				n++
			}
		}
		for r := m.rays; r != nil; r = r.next {
			pieces, steps, room := s.ahead(r), r.steps, (*[stride]core.Action)(out[n:])
			at := bits.TrailingZeros32(pieces)
			*(*[4]core.Action)(room[0:]) = [4]core.Action(steps[0:])
			if at > 4 {
				*(*[4]core.Action)(room[4:]) = [4]core.Action(steps[4:])
				*(*[4]core.Action)(room[8:]) = [4]core.Action(steps[8:])
			}
			if n += uint8(at) & r.quiet; r.jumps {
				at = bits.TrailingZeros32(pieces & (pieces - 1))
			}
			if hit := steps[at&15]; view[s.Cells[program.Target(hit)]]&r.mask != 0 {
				out[n] = hit | r.flag
				n++
			}
		}
		if m.rare != nil || n > mostTabled {
			return set, n
		}
	}
	return 0, n
}

// Flips appends a flip of each face-down piece. It writes four points' at once, since a processor cannot guess how many there are.
func (s *Board) Flips(buf []core.Action) []core.Action {
	for w := range s.Game.WordCount {
		set := s.Sets[core.MaxSeats][w&15]
		if set == 0 {
			continue
		}
		grown, out := windowOf(buf)
		n, fours := uint8(0), s.Game.flips[16*w:]
		for i := range fours[:min(len(fours), 16)] {
			*(*[4]core.Action)(out[n:]) = fours[i][set&15]
			n += uint8(bits.OnesCount8(uint8(set & 15)))
			set >>= 4
		}
		buf = grown[:len(grown)+int(n)]
	}
	return buf
}

// tableFlips lists the flips for each run of four points, by which of them lie face down.
func (c *builder) tableFlips() {
	c.flips = make([][16][4]core.Action, (c.Grid.Size()+3)/4)
	for i := range c.flips {
		for down := range 16 {
			flips := c.flips[i][down][:0]
			for p := range 4 {
				if down>>p&1 != 0 {
					flips = append(flips, program.VerbFlip|core.Action(4*i+p))
				}
			}
		}
	}
}
