package sitting

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
)

// Scene returns a viewer's view, with the style turned to its seat and the last action marked.
func Scene(match *referee.Match, viewer core.Seat, style diagram.Options) (core.View, diagram.Options, error) {
	view, err := match.View(viewer)
	if err != nil {
		return view, style, err
	}
	style.Facing = diagram.Facing(match.Game(), viewer)
	// A set-up is secret, so none of its placements is marked.
	for _, event := range slices.Backward(match.Events(viewer, max(match.SetupLength(), view.Events-recentEvents))) {
		if event.Action != "" || event.Type == core.EventUndo || event.Ply != view.Ply {
			if event.Ply == view.Ply {
				style.Marks = diagram.LastMove(event)
			}
			break
		}
	}
	return view, style, nil
}

// recentEvents is how far back the last action is looked for, past offers and their answers.
const recentEvents = 8

// Board draws a view as text, with its notes below.
func Board(info *core.Info, view core.View, style diagram.Options) string {
	text := diagram.Text(info, view, style)
	for _, note := range diagram.Notes(info, view, style.Language) {
		text += note + "\n"
	}
	return text
}

// Narrate words the events after the first since for a viewer. A layout is one, and the last tells how the game ended.
func Narrate(match *referee.Match, viewer core.Seat, since int, style diagram.Options) ([]Telling, error) {
	view, err := match.View(core.Spectator)
	if err != nil {
		return nil, err
	}
	events := match.History(viewer, since)
	told := Tell(match.Game().Info(), view.Sides, events, style)
	if n := len(events); n > 0 && events[n-1].Outcome != nil {
		told = append(told, Telling{Number: events[n-1].Number, Sentence: diagram.Plain(events[n-1].Outcome.Message.In(style.Language))})
	}
	return slices.DeleteFunc(told, func(t Telling) bool { return t.Sentence == "" }), nil
}
