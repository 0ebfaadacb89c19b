package remote

import (
	"cmp"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// eventAction is the type of an event whose plugin gives none.
const eventAction = "action"

// A report holds an action as each viewer saw it.
type report struct {
	seat   core.Seat
	action string
	public *pb.Event
	seenBy map[int32]*pb.Event
	// written is by notation.
	written []string
}

func (g *game) report(seat core.Seat, action string, m *pb.PlayResponse) (*report, error) {
	r := &report{seat: seat, action: action, public: m.GetEvent(), seenBy: m.GetSeenBy(), written: m.GetWritten()}
	if len(r.written) != len(g.info.Notations) {
		return nil, phrases.Errorf("the action is written in %d notations, and the game has %d", len(r.written), len(g.info.Notations))
	}
	for viewer, event := range r.seenBy {
		if !between(viewer, int(core.Referee), g.info.Seats()) {
			return nil, phrases.Errorf("there is no viewer %d", viewer)
		}
		if err := g.checkEvent(wire.Event(event)); err != nil {
			return nil, err
		}
	}
	return r, g.checkEvent(wire.Event(r.public))
}

func (r *report) SeenBy(viewer core.Seat) core.Event {
	event := wire.Event(cmp.Or(r.seenBy[int32(viewer)], r.public))
	if event.Type = cmp.Or(event.Type, eventAction); event.Action == "" || viewer == core.Referee { // The record must replay.
		event.Action = r.action
	}
	return event
}
