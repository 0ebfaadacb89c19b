package referee

import (
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
)

// View returns what a seat or a [core.Spectator] may know. It is safe to send to that viewer as it is.
// It fails only if there is no such seat, or a plugin does.
func (m *Match) View(seat core.Seat) (core.View, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.viewer(seat); err != nil {
		return core.View{}, err
	}
	viewer := seat
	if m.outcome.Over() && m.info.ShowAllAtEnd {
		viewer = core.Referee
	}
	view, err := m.state.View(viewer)
	if err != nil {
		return core.View{}, err
	}
	view.Seat, view.Ply, view.Events = seat, m.line.plies, m.log.len
	view.Outcome, view.Warning = m.worded(m.outcome), m.warning()
	if m.outcome.Over() {
		view.Turn, view.Legal = []core.Seat{}, []string{}
	} else {
		m.listActions(&view)
	}
	if m.clocks.on() {
		view.Clocks = m.clocks.read(m.info.Seats(), m.elapsed())
	}
	if m.offer != nil {
		view.Offer = &core.Offer{Type: m.offer.Type, Seat: m.offer.Seat, Waiting: slices.Clone(m.offer.Waiting)}
	}
	return view, nil
}

func (m *Match) viewer(seat core.Seat) error {
	if seat == core.Referee || seat == core.Spectator {
		return nil
	}
	return m.seated(seat)
}

func (m *Match) seated(seat core.Seat) error {
	if seat < 1 || int(seat) > m.info.Seats() {
		return refuse(core.NotAllowed, "refuse.no-seat", "seat", int(seat))
	}
	return nil
}

// listActions takes the banned actions out of a view, and tells the seat to act which would repeat a position.
func (m *Match) listActions(view *core.View) {
	seat := view.Seat
	if seat == core.Referee {
		seat = m.toAct.First()
	}
	if !m.toAct.Has(seat) {
		return
	}
	banned := map[string]bool{}
	for action := range m.bans(seat) {
		banned[m.state.Format(action)] = true
	}
	if len(banned) > 0 {
		view.Legal = slices.DeleteFunc(view.Legal, func(text string) bool { return banned[text] })
	}
	if m.line.tally.inUse() {
		view.Repeats, view.Recent = m.repeats(m.legal(seat, nil)), m.recent()
	}
}

// mostRecent bounds [core.View.Recent].
const mostRecent = 64

// recent lists the moves of the present quiet run, which everyone has seen.
func (m *Match) recent() (moves []core.Move) {
	state, ok := m.state.(interface {
		core.Inspector
		core.QuietCounter
	})
	if !ok || m.info.Fog {
		return nil
	}
	for _, s := range m.line.steps[max(len(m.line.steps)-min(state.Quiet(), mostRecent), 0):] {
		if move := state.Describe(s.action); s.isAction() && move.Type == core.EventMove {
			moves = append(moves, core.Move{Type: move.Type, From: move.From, To: move.To})
		} else {
			moves = moves[:0]
		}
	}
	return moves
}

// Events returns the events after the first since, as the viewer saw them.
func (m *Match) Events(viewer core.Seat, since int) []core.Event {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.events(viewer, since)
}

func (m *Match) events(viewer core.Seat, since int) []core.Event {
	m.catchUpScribe()
	since = min(max(since, 0), m.log.len)
	events := make([]core.Event, 0, m.log.len-since)
	for i := since; i < m.log.len; i++ {
		h := m.log.at(i)
		event := core.Event{Type: h.kind, Seat: h.seat}
		if h.report != nil {
			event = h.report.SeenBy(viewer)
		}
		event.Number, event.Ply, event.Seat = i+1, int(h.ply), h.seat
		if h.rare != nil {
			m.annotate(&event, h.rare)
		}
		if m.info.Fog && viewer != h.seat && viewer != core.Referee { // A notation may tell of other pieces, as "the front chariot" does.
			event.Written = nil
		}
		events = append(events, event)
	}
	return events
}

func (m *Match) annotate(event *core.Event, rare *entryExtras) {
	if event.Written == nil {
		event.Written = maps.Clone(rare.written)
	}
	if rare.note != "" && event.Message == nil {
		event.Message = core.Text{core.English: rare.note}
	}
	if rare.outcome != nil {
		event.Outcome = new(m.worded(*rare.outcome))
	}
	if offer := rare.offer; offer != nil {
		event.Offer = &core.Offer{Type: offer.Type, Seat: offer.Seat, Waiting: slices.Clone(offer.Waiting)}
	}
	event.Out = append(event.Out, rare.out...)
}
