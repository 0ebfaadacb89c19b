package sitting

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
)

// A Telling is an event in words, as plain text.
type Telling struct {
	// Number is the event's.
	Number int `json:"number"`
	// Move is the action for a list of moves. It is empty for an event that is no action.
	Move     string `json:"move,omitempty"`
	Sentence string `json:"sentence"`
}

// Tell words each event, as its viewer saw it. Sides names each seat's side, as [core.View.Sides] does.
func Tell(info *core.Info, sides []string, events []core.Event, style diagram.Options) []Telling {
	told := make([]Telling, len(events))
	for i, event := range events {
		told[i] = Telling{event.Number, diagram.Listed(info, sides, event, style), diagram.Sentence(info, sides, event, style)}
	}
	return told
}

// News tells a viewer the events after the first since, a sentence each. A seat's run of placements in a set-up is one.
func News(match *referee.Match, viewer core.Seat, since int, style diagram.Options) ([]string, error) {
	view, err := match.View(core.Spectator)
	if err != nil {
		return nil, err
	}
	info, events, setup := match.Game().Info(), match.Events(viewer, since), match.SetupLength()
	var news []string
	for i := 0; i < len(events); i++ {
		event, run := events[i], 1
		for ; event.Number < setup && i+1 < len(events) && sameRun(event, events[i+1]) && events[i+1].Number <= setup; i++ {
			run++
		}
		if run > 1 {
			who := diagram.SeatName(info, view.Sides, event.Seat, style.Language)
			news = append(news, messages.In(style.Language, "laid-out", "who", who, "count", run))
		} else if sentence := diagram.Sentence(info, view.Sides, event, style); sentence != "" {
			news = append(news, sentence)
		}
	}
	return news, nil
}

func sameRun(a, b core.Event) bool {
	return a.Type == core.EventPlace && b.Type == core.EventPlace && a.Seat == b.Seat
}
