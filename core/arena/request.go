package arena

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// A Request is all that one seat has seen of a match. It does not change as the match goes on.
type Request struct {
	// View is the seat's view of the present.
	View     core.View
	briefing Briefing
	// actions holds the events of those that were not taken back.
	actions     []core.Event
	observation []uint8
}

// NewRequest gathers what a [Session] needs to play a seat.
func NewRequest(match *referee.Match, seat core.Seat) (request Request, err error) {
	head := match.Record()
	head.Entries, head.Outcome, head.ElapsedMs = nil, core.Outcome{}, 0
	start, err := referee.Restore(match.Game(), head)
	if err != nil {
		return request, err
	}
	if request.briefing, err = briefingOf(start, seat); err != nil {
		return request, err
	}
	request.briefing.Placed, request.briefing.Clock = head.Position != "", head.Clock
	for _, event := range match.Events(seat, 0) {
		if event.Action != "" {
			request.actions = append(request.actions, event)
		}
		request.actions = request.actions[:min(event.Ply, len(request.actions))]
	}
	request.observation = observationOf(match, seat)
	request.View, err = match.View(seat)
	return request, err
}

// briefingOf returns the part of a briefing that a match at its start can tell.
func briefingOf(start *referee.Match, seat core.Seat) (briefing Briefing, err error) {
	if counter, ok := start.State().(core.QuietCounter); ok {
		briefing.QuietLimit = counter.QuietLimit()
	}
	briefing.Game = start.Game()
	briefing.View, err = start.View(seat)
	return briefing, err
}
