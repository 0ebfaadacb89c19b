package diagram

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/qipan-go/qipan/core"
)

// A stack is the pieces of one side and kind in hand.
type stack struct {
	piece core.Piece
	count int
}

// stacks sorts pieces in hand by side, and then in the ruleset's order.
func stacks(info *core.Info, held []core.Piece) (all []stack) {
	order := func(a, b core.Piece) int {
		return cmp.Or(cmp.Compare(info.SideNamed(a.Side), info.SideNamed(b.Side)), cmp.Compare(info.KindNamed(a.Kind), info.KindNamed(b.Kind)))
	}
	for _, piece := range slices.SortedFunc(slices.Values(held), order) {
		if len(all) == 0 || order(all[len(all)-1].piece, piece) != 0 {
			all = append(all, stack{piece: piece})
		}
		all[len(all)-1].count++
	}
	return all
}

// number is empty for a single piece.
func (s stack) number() string {
	if s.count == 1 {
		return ""
	}
	return strconv.Itoa(s.count)
}

// drawHands lists the pieces in hand on as many lines as they need.
func (s *sheet) drawHands(held []core.Piece, width int) {
	if len(held) == 0 {
		return
	}
	info, label := s.tokens.info, messages.In(s.options.Language, "held")
	s.hands = newCanvas(width, 1)
	s.hands.write(0, 0, label, RoleLabel, core.NoSide)
	x := Width(label) + 1
	for _, stack := range stacks(info, held) {
		cells := s.tokens.cells + len(stack.number())
		if x+cells > width {
			s.hands, x = append(s.hands, newCanvas(width, 1)...), 0
		}
		y := len(s.hands) - 1
		s.hands.write(x, y, s.tokens.token(stack.piece), roleOf(stack.piece), info.SideNamed(stack.piece.Side))
		s.hands.write(x+s.tokens.cells, y, stack.number(), RoleLabel, core.NoSide)
		for i := x; i < min(x+s.tokens.cells, width); i++ {
			s.hands[y][i].Held = info.KindNamed(stack.piece.Kind)
		}
		x += cells + 1
	}
}
