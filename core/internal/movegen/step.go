package movegen

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file lists the same moves as tabled, in the same order, for a game in which nothing can block a leap.
// It writes every move, and counts only the possible ones: in real play a processor cannot guess which those are.

// A stepset is a moveset whose leaps all ask the same of their targets.
type stepset struct {
	first steps
	// open is 1 for each code that a leap may land on.
	open *[256]uint8
	// rest is nil if the piece has no other moves.
	rest *otherMoves
}

// steps are four leaps, and their targets. One that is lacking leads to the piece's own point, which is never open.
type steps struct {
	moves [4]core.Action
	to    [4]uint8
}

type otherMoves struct {
	steps []steps
	rays  []ray
	view  *targetMask
	rare  bool
}

// A stepTable is by code, then point. Bytes index it, so reading needs no check.
type stepTable [256]*[256]stepset

// stepsetBytes is the size of a stepset.
const stepsetBytes = 40

// tableSteps makes a small game's stepTable, if every piece's moves fit one and none could land on a piece like itself.
func (c *builder) tableSteps() {
	if c.steps > fewSteps || c.Grid.Size() > 256 || c.Swaps || c.MovesFaceDown {
		return
	}
	for _, k := range c.Kinds[1:] { // Most other games show it here, which saves them the work.
		if slices.ContainsFunc(k.Rules, func(r *program.MoveRule) bool { return len(r.Path) > 1 }) {
			return
		}
	}
	table, bytes := new(stepTable), 0
	made, opens := map[*moveset]*[256]stepset{}, openings{}
	for code, sets := range c.moves {
		if table[code] = made[&sets[0]]; table[code] != nil {
			continue
		}
		table[code], bytes = new([256]stepset), bytes+256*stepsetBytes
		for p := range sets {
			var fits bool
			if table[code][p], fits = stepsetOf(&sets[p], core.Point(p), opens); !fits {
				return
			}
			bytes += movesetBytes + 5*len(sets[p].leaps) + rayBytes*len(sets[p].rays)
		}
		made[&sets[0]] = table[code]
	}
	c.stepTable, c.bytes = table, c.bytes+bytes
}

func stepsetOf(m *moveset, from core.Point, opens openings) (set stepset, fits bool) {
	all := make([]steps, max(len(m.leaps)+3, 4)/4)
	for i := range 4 * len(all) {
		all[i/4].to[i%4] = uint8(from)
	}
	set.open = opens.of(m.targetMask, 0)
	for i, l := range m.leaps {
		open := opens.of(m.targetMask, l.mask())
		if l.block() != program.Nowhere || i > 0 && open != set.open && *open != *set.open {
			return set, false
		}
		set.open, all[i/4].moves[i%4], all[i/4].to[i%4] = open, core.Action(l), uint8(program.Target(core.Action(l)))
	}
	if set.first = all[0]; len(all) > 1 || m.rays != nil || m.rare != nil {
		set.rest = &otherMoves{steps: all[1:], view: m.targetMask, rare: m.rare != nil}
		for _, r := range m.rays {
			set.rest.rays = append(set.rest.rays, *r)
		}
	}
	return set, true
}

// openings lets the stepsets share their tables of open codes.
type openings map[opening]*[256]uint8

type opening struct {
	view *targetMask
	mask uint16
}

func (o openings) of(view *targetMask, mask uint16) *[256]uint8 {
	open := o[opening{view, mask}]
	if open == nil {
		open = new([256]uint8)
		for code, may := range view {
			open[code] = program.OneIf(may&mask != 0)
		}
		o[opening{view, mask}] = open
	}
	return open
}

// stepped is tabled for the ordinary moves of a game that has a stepTable.
func (s *Board) stepped(base int, set uint64, out *window, n uint8) (left uint64, start, end uint8) {
	table := s.Game.stepTable
	_, _ = table[0], out[0] // Test for nil once.
	for ; set != 0; set &= set - 1 {
		from := uint8(base + bits.TrailingZeros64(set))
		m := &table[s.Cells[from]][from]
		four, open, rest, start := &m.first, m.open, m.rest, n
		n = s.step(four, 0, open, out, n)
		n = s.step(four, 1, open, out, n)
		n = s.step(four, 2, open, out, n)
		n = s.step(four, 3, open, out, n)
		if rest != nil {
			if n = s.others(rest, open, out, n); rest.rare {
				return set, start, n
			}
		}
		if n > mostTabled {
			return set, start, n
		}
	}
	return 0, n, n
}

func (s *Board) step(four *steps, i int, open *[256]uint8, out *window, n uint8) uint8 {
	out[n] = four.moves[i]
	return n + open[s.Cells[four.to[i]]]
}

// others writes a piece's further leaps, and its rays.
func (s *Board) others(rest *otherMoves, open *[256]uint8, out *window, n uint8) uint8 {
	_, _ = s.Cells[0], out[0]
	for more := rest.steps; len(more) > 0; more = more[1:] {
		n = s.step(&more[0], 0, open, out, n)
		n = s.step(&more[0], 1, open, out, n)
		n = s.step(&more[0], 2, open, out, n)
		n = s.step(&more[0], 3, open, out, n)
	}
	view, rays := rest.view, rest.rays
	_ = view[0]
	for i := range rays {
		r := &rays[i]
		pieces, steps := s.occupied[r.lane%mostLanes]>>(r.shift&31)|r.end, r.steps
		if uint16(r.quiet)|r.hit != 0 {
			first, room := bits.TrailingZeros32(pieces)&15, out[n:]
			*(*[4]core.Action)(room[0:]) = [4]core.Action(steps[0:])
			*(*[4]core.Action)(room[4:]) = [4]core.Action(steps[4:])
			*(*[4]core.Action)(room[8:]) = [4]core.Action(steps[8:])
			n += uint8(first) & r.quiet
			hit := steps[first]
			out[n] = hit | r.hitAs
			n += program.OneIf(view[s.Cells[hit&program.PointMask]]&r.hit != 0)
		}
		if r.jump != 0 {
			hit := steps[bits.TrailingZeros32(pieces&(pieces-1))&15]
			out[n] = hit | r.jumpAs
			n += program.OneIf(view[s.Cells[hit&program.PointMask]]&r.jump != 0)
		}
	}
	return n
}
