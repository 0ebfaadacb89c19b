package setup

import (
	"github.com/qipan-go/qipan/core/internal/program"
)

// A matching gives pieces from a pool to slots, moving earlier choices aside where a slot would otherwise get none.
type matching struct {
	slots []program.Slot
	pool  []program.Code
	// holder is the slot of each piece, and held the piece of each slot; both are -1 for none.
	holder, held []int
	// onBoard marks the pieces that may not go to a slot off the board.
	onBoard, tried []bool
}

func newMatching(slots []program.Slot, pool []program.Code) *matching {
	m := &matching{
		slots: slots, pool: pool, holder: make([]int, len(pool)), held: make([]int, len(slots)),
		onBoard: make([]bool, len(pool)), tried: make([]bool, len(pool)),
	}
	for i := range m.holder {
		m.holder[i] = -1
	}
	for i := range m.held {
		m.held[i] = -1
	}
	return m
}

func (m *matching) fits(slot, piece int) bool {
	u, c := &m.slots[slot], m.pool[piece]
	return u.Kinds.Has(c.Kind()) && (u.Side == program.Unsettled || u.Side == c.Side()) && (u.At < program.OffBoard || !m.onBoard[piece])
}

// seat puts a piece on the board first. A later augmenting path may move it, but never takes it off.
func (m *matching) seat(piece int) {
	m.onBoard[piece] = true
	for slot, held := range m.held {
		if held < 0 && m.fits(slot, piece) {
			m.held[slot], m.holder[piece] = piece, slot
			return
		}
	}
	m.onBoard[piece] = false
}

// solve fills every slot that can be filled.
func (m *matching) solve() {
	for slot := range m.slots {
		if m.held[slot] < 0 {
			clear(m.tried)
			m.augment(slot)
		}
	}
}

func (m *matching) augment(slot int) bool {
	for _, free := range []bool{true, false} {
		for piece := range m.pool {
			if (m.holder[piece] < 0) != free || m.tried[piece] || !m.fits(slot, piece) {
				continue
			}
			if m.tried[piece] = true; free || m.augment(m.holder[piece]) {
				m.held[slot], m.holder[piece] = piece, slot
				return true
			}
		}
	}
	return false
}

// piece returns what a slot was given, or 0.
func (m *matching) piece(slot int) program.Code {
	if m.held[slot] < 0 {
		return 0
	}
	return m.pool[m.held[slot]]
}
