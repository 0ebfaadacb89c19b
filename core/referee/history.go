package referee

import "github.com/qipan-go/qipan/core"

// History is [Match.Events] with each run of one seat's placements in a set-up told as one [core.EventLayout].
// That has the number of the last of them, so it serves as the next since.
func (m *Match) History(viewer core.Seat, since int) []core.Event {
	m.mu.Lock()
	defer m.mu.Unlock()
	events := m.events(viewer, since)
	told := events[:0]
	for _, event := range events {
		if event.Type != core.EventPlace || event.Number > m.log.setup {
			told = append(told, event)
			continue
		}
		if n := len(told); n == 0 || told[n-1].Type != core.EventLayout || told[n-1].Seat != event.Seat {
			told = append(told, core.Event{Type: core.EventLayout, Seat: event.Seat})
		}
		addPlacement(&told[len(told)-1], event)
	}
	return told
}

func addPlacement(layout *core.Event, placement core.Event) {
	var piece core.Piece
	if placement.Piece != nil {
		piece = *placement.Piece
	}
	piece.Point = placement.To
	layout.Changes = append(append(layout.Changes, core.Change{Type: core.ChangeAdd, Piece: &piece}), placement.Changes...)
	// The last placement begins the play, and so may bring more about.
	layout.Number, layout.Ply, layout.Message = placement.Number, placement.Ply, placement.Message
	layout.Shown, layout.Out, layout.Check, layout.Outcome = placement.Shown, placement.Out, placement.Check, placement.Outcome
}
