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
	info := match.Game().Info()
	var news []string
	for _, event := range match.History(viewer, since) {
		if event.Type == core.EventLayout && len(event.Changes) == 1 { // One who places a piece at a time hears of each.
			event.Type, event.Piece, event.To, event.Changes = core.EventPlace, event.Changes[0].Piece, event.Changes[0].Piece.Point, nil
		}
		if event.Type == core.EventLayout {
			who := diagram.SeatName(info, view.Sides, event.Seat, style.Language)
			news = append(news, messages.In(style.Language, "laid-out", "who", who, "count", len(event.Changes)))
		} else if sentence := diagram.Sentence(info, view.Sides, event, style); sentence != "" {
			news = append(news, sentence)
		}
	}
	return news, nil
}
