package movegen

import (
	"slices"

	"github.com/qipan-go/qipan/core/internal/program"
)

// MovingLike returns a kind, with the side's other kinds that are known to have the same ordinary moves from every point.
// They are known only in a game of concealed pieces, where a move is all that an opponent has to go by.
func (g *Tables) MovingLike(side, kind int) program.KindSet {
	return g.alike[program.CodeOf(side, kind)] | 1<<kind
}

func (c *builder) findAlike() {
	for side := range c.Sides {
		for left := c.AllKinds(); left != 0; {
			var first []moveset
			var alike program.KindSet
			for kind := range left.All() {
				if sets := c.moves[program.CodeOf(side, kind)]; first == nil || slices.EqualFunc(first, sets, sameMoves) {
					first, alike = sets, alike|1<<kind
				}
			}
			for kind := range alike.All() {
				c.alike[program.CodeOf(side, kind)] = alike
			}
			left &^= alike
		}
	}
}

func sameMoves(a, b moveset) bool {
	return a.rare == nil && sameRoutes(a, b) && *a.targetMask == *b.targetMask
}

// sameRoutes reports the same leaps and rays, and that both or neither have rare moves.
func sameRoutes(a, b moveset) bool {
	same := (a.rare == nil) == (b.rare == nil) && a.leapCount == b.leapCount && a.rayCount == b.rayCount
	for x, y := a.leaps, b.leaps; same && x != nil; x, y = x.next, y.next {
		same = *y == leap{x.move, x.mask, x.block, y.next}
	}
	for x, y := a.rays, b.rays; same && x != nil; x, y = x.next, y.next {
		same = *y == ray{x.track, x.flag, x.mask, x.quiet, x.jumps, y.next}
	}
	return same
}
