package table

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
)

// News tells, a sentence each, the events that the viewer has not heard yet.
func (t *Table) News() []string {
	listener := t.listener()
	since := listener.heard
	listener.heard = t.public.Events
	if since >= t.public.Events {
		return nil
	}
	news, _ := sitting.News(t.match, t.Viewer(), since, t.style) // The table has just had the view that it needs.
	return news
}

// standing keeps the actions of play that have not been taken back.
func (t *Table) standing(events []core.Event) (actions []core.Event) {
	setup := t.match.SetupLength()
	for _, event := range events {
		for len(actions) > 0 && actions[len(actions)-1].Ply > event.Ply {
			actions = actions[:len(actions)-1]
		}
		if event.Action != "" && event.Number > setup {
			actions = append(actions, event)
		}
	}
	return actions
}

// catchUp counts all but the last round of a resumed game as heard.
func (t *Table) catchUp() {
	for seat := range t.chairs {
		t.chairs[seat].heard = max(t.public.Events-t.info.Seats(), 0)
		if t.chairs[seat].heard < t.match.SetupLength() {
			t.chairs[seat].heard = min(t.match.SetupLength(), t.public.Events)
		}
	}
}
