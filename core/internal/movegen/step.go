package movegen

import (
	"math/bits"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// This file lists the same moves as tabled, in the same order, for a game in which nothing can block a leap.
// It writes every move, and counts only the possible ones: in real play a processor cannot guess which those are.
// In a search it can, and there tabled is the quicker for pieces that slide or have many leaps.

// A stepTable is by code. Kinds that differ only in what they may attack share their stepsets, which keeps it in the cache.
type stepTable [256]stepper

type stepper struct {
	// sets is by point. A byte indexes it, so reading needs no check.
	sets *[256]stepset
	// open is 1 for each code that a leap may land on.
	open *[256]uint8
	view *targetMask
}

// A stepset is a moveset in the form that stepped wants.
type stepset struct {
	first steps
	// rest is nil if the piece has no other moves.
	rest *otherMoves
}

// steps are four leaps. One that is lacking leads to the piece's own point, which is never open.
type steps [4]step

type step struct {
	move core.Action
	to   uint8
}

type otherMoves struct {
	steps []steps
	rays  *ray
	rare  bool
}

// stepsetBytes is the size of a stepset.
const stepsetBytes = 40

// tableSteps makes a small game's stepTable, if every piece's leaps fit one and none could land on a piece like itself.
func (c *builder) tableSteps() {
	if c.steps > fewSteps || c.Grid.Size() > 256 || c.Swaps || c.MovesFaceDown {
		return
	}
	var table stepTable
	immobile := stepper{new([256]stepset), new([256]uint8), new(targetMask)}
	for code := range table {
		table[code] = immobile
	}
	var made []program.Code
	bytes := 256 * stepsetBytes
	for side := range c.Sides {
		for kind := range c.AllKinds().All() {
			code := program.CodeOf(side, kind)
			piece, moves := &table[code], c.moves[code]
			if piece.open, piece.view = openTo(moves), moves[0].targetMask; piece.open == nil {
				return
			}
			if i := slices.IndexFunc(made, func(other program.Code) bool { return slices.EqualFunc(moves, c.moves[other], sameRoutes) }); i >= 0 {
				piece.sets = table[made[i]].sets
				continue
			}
			piece.sets, made, bytes = new([256]stepset), append(made, code), bytes+256*stepsetBytes
			for p := range moves {
				piece.sets[p] = stepsetOf(&moves[p], uint8(p))
				c.manyMoves = c.manyMoves || int(moves[p].leapCount) > len(steps{})
				for r := moves[p].rays; r != nil; r = r.next {
					c.manyMoves = c.manyMoves || r.quiet != 0
				}
				bytes += movesetBytes + 8*int(moves[p].leapCount)
			}
		}
	}
	c.stepTable, c.bytes = &table, c.bytes+bytes
}

// openTo returns what a piece's leaps may land on, or nil if they differ in that, or if one can be blocked.
func openTo(moves []moveset) *[256]uint8 {
	var open [256]uint8
	var masks []uint16
	for _, m := range moves {
		for l := m.leaps; l != nil; l = l.next {
			if l.block != program.Nowhere {
				return nil
			} else if slices.Contains(masks, l.mask) {
				continue
			}
			before := open
			for code, may := range m.targetMask {
				open[code] = program.OneIf(may&l.mask != 0)
			}
			if masks = append(masks, l.mask); len(masks) > 1 && open != before {
				return nil
			}
		}
	}
	return &open
}

func stepsetOf(m *moveset, from uint8) stepset {
	all := make([]steps, max(int(m.leapCount)+3, 4)/4)
	for i, l := 0, m.leaps; i < 4*len(all); i++ {
		if all[i/4][i%4].to = from; l != nil {
			all[i/4][i%4], l = step{l.move, uint8(program.Target(l.move))}, l.next
		}
	}
	if len(all) == 1 && m.rays == nil && m.rare == nil {
		return stepset{first: all[0]}
	}
	return stepset{all[0], &otherMoves{all[1:], m.rays, m.rare != nil}}
}

// stepped is tabled for the ordinary moves of face-up pieces, in a game that has a stepTable.
func (s *Board) stepped(base int, set uint64, out *window, n uint8) (left uint64, end uint8) {
	table := s.Game.stepTable
	_, _ = table[0], out[0] // Test for nil once.
	for ; set != 0; set &= set - 1 {
		from := uint8(base + bits.TrailingZeros64(set))
		piece := &table[s.Cells[from]]
		m, open := &piece.sets[from], piece.open
		n = s.step(m.first[0], open, out, n)
		n = s.step(m.first[1], open, out, n)
		n = s.step(m.first[2], open, out, n)
		n = s.step(m.first[3], open, out, n)
		if rest := m.rest; rest != nil {
			if n = s.others(rest, piece, out, n); rest.rare {
				return set, n
			}
		}
		if n > mostTabled {
			return set, n
		}
	}
	return 0, n
}

func (s *Board) step(one step, open *[256]uint8, out *window, n uint8) uint8 {
	out[n] = one.move
	return n + open[s.Cells[one.to]]
}

// others writes a piece's further leaps, and its rays.
func (s *Board) others(rest *otherMoves, piece *stepper, out *window, n uint8) uint8 {
	_, _ = s.Cells[0], out[0]
	for more, open := rest.steps, piece.open; len(more) > 0; more = more[1:] {
		n = s.step(more[0][0], open, out, n)
		n = s.step(more[0][1], open, out, n)
		n = s.step(more[0][2], open, out, n)
		n = s.step(more[0][3], open, out, n)
	}
	view := piece.view
	_ = view[0]
	for r := rest.rays; r != nil; r = r.next {
		pieces, steps := s.ahead(r), r.steps
		if room := out[n:]; r.quiet != 0 {
			*(*[4]core.Action)(room[0:]) = [4]core.Action(steps[0:])
			*(*[4]core.Action)(room[4:]) = [4]core.Action(steps[4:])
			*(*[4]core.Action)(room[8:]) = [4]core.Action(steps[8:])
			n += uint8(bits.TrailingZeros32(pieces))
		}
		hit := r.attack(pieces)
		out[n] = hit | r.flag
		n += program.OneIf(view[s.Cells[program.Target(hit)]]&r.mask != 0)
	}
	return n
}
