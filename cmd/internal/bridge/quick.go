package bridge

import (
	"bytes"

	"github.com/qipan-go/qipan/core"
)

// These are match.turn, match.legal and match.apply without JSON, which in WebAssembly costs more than they do.
// Where one reports false it has changed nothing, and the method itself says why.

// Turn returns the seats that may act.
func (b *Bridge) Turn(handle int) (core.Seats, bool) {
	m, err := b.match(handle, core.Spectator)
	if err != nil {
		return 0, false
	}
	return m.Turn(), true
}

// AppendLegal appends the seat's actions, with a space between two. It reports false for one that has a space itself.
func (b *Bridge) AppendLegal(text []byte, handle int, seat core.Seat) ([]byte, bool) {
	m, err := b.match(handle, seat)
	if err != nil {
		return text, false
	}
	actions, err := b.listLegal(m, seat, "")
	for i, action := range actions {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(text, action...)
	}
	return text, err == nil && bytes.Count(text, []byte{' '}) == max(len(actions)-1, 0)
}

// Apply plays one action.
func (b *Bridge) Apply(handle int, seat core.Seat, text string) bool {
	m, err := b.match(handle, seat)
	if err != nil {
		return false
	}
	action, err := m.Parse(seat, text)
	return err == nil && m.Apply(seat, action) == nil
}
