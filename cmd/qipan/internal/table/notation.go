package table

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
)

// written puts legal actions of a seat in the table's notation.
func (t *Table) written(seat core.Seat, actions ...string) []string {
	state, texts := t.match.State(), make([]string, len(actions))
	for i, action := range actions {
		texts[i] = sitting.Write(t.info, state, seat, action, t.style)
	}
	return texts
}
