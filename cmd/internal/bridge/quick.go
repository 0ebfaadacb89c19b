package bridge

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// These are match.turn, match.legal and match.step without JSON or text, which in WebAssembly costs more than they do.
// Where one reports false it has changed nothing, and the method itself says why.

// Turn returns the seats that may act.
func (b *Bridge) Turn(handle int) (core.Seats, bool) {
	m, err := b.match(handle, core.Spectator)
	if err != nil {
		return 0, false
	}
	return m.Turn(), true
}

// AppendLegal appends the ids of the seat's actions. It reports false unless the encoding has the very text of each.
func (b *Bridge) AppendLegal(ids []int32, handle int, seat core.Seat) ([]int32, bool) {
	m, err := b.match(handle, seat)
	if err != nil {
		return ids, false
	}
	encoding, err := referee.EncodingOf(m.Game())
	if err != nil {
		return ids, false
	}
	b.legal = m.Legal(actor(m, seat), b.legal[:0])
	ids, err = m.AppendIDs(ids, b.legal...)
	if err != nil || len(ids) == 0 {
		return ids, err == nil
	}
	// Only a set-up or the pile writes a side's letters in its own case, and then for every action.
	if name := encoding.Actions[ids[len(ids)-1]]; strings.Contains(name, "@") {
		last, _ := m.Format("", b.legal[len(b.legal)-1]) // Only a notation can be unknown.
		return ids, last[0] == name
	}
	return ids, true
}

// Step plays an action by its id.
func (b *Bridge) Step(handle int, seat core.Seat, id int) bool {
	m, err := b.match(handle, seat)
	if err != nil {
		return false
	}
	action, err := m.ActionByID(seat, id)
	return err == nil && m.Apply(seat, action) == nil
}
