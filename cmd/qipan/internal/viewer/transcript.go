// Package viewer shows a recorded game: as a transcript, or move by move on a terminal.
// It may import core, games and the packages under them.
package viewer

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A Replay is a game, and how it is to be shown.
type Replay struct {
	Game *records.Game
	// Viewer is as in [records.Game.Frames].
	Viewer string
	Style  diagram.Options
}

// Named returns the viewer that a user means by a name. Without one, all is shown but what lies face down in this true view.
func Named(name string, truth core.View) string {
	switch {
	case name == "referee":
		return ""
	case name == "" && slices.ContainsFunc(truth.Pieces, func(piece core.Piece) bool { return piece.FaceDown }):
		return "spectator"
	}
	return name
}

// CanShow reports that a game has at least one frame, whatever its fault.
func CanShow(game *records.Game) bool {
	_, drawn := game.Diagram()
	return game.Fault == nil || game.Position != "" || drawn
}

// End stands for the last ply, whichever that is.
const End = -1

// Frame returns the moment just after a ply. Ply 0 is the start.
func (r Replay) Frame(ply int) (last records.Frame, err error) {
	for frame, err := range r.Game.Frames(r.Viewer, r.Style.Notation) {
		if err != nil || frame.Ply == ply {
			return frame, err
		}
		if frame.Ply != last.Ply || last.View.Position == "" || frame.Event.Outcome != nil {
			last = frame
		}
	}
	return last, nil
}

// Print writes the tags, the moves up to a ply with their comments, and the board: after each move, or after the last.
func (r Replay) Print(out io.Writer, upTo int, everyBoard bool) error {
	for _, tag := range r.Game.Tags {
		fmt.Fprintln(out, r.tagLine(tag.Name, tag.Value))
	}
	var last records.Frame
	for frame, err := range r.Game.Frames(r.Viewer, r.Style.Notation) {
		if err != nil {
			return err
		}
		for _, line := range r.tell(frame) {
			fmt.Fprintln(out, line)
		}
		if everyBoard {
			fmt.Fprintln(out, "\n"+r.boardWithNotes(frame))
		}
		if last = frame; frame.Ply == upTo {
			break
		}
	}
	if !everyBoard {
		fmt.Fprintln(out, "\n"+r.boardWithNotes(last))
	}
	_, err := fmt.Fprintln(out, diagram.Plain(last.View.Position))
	if ending := r.Ending(last); ending != "" {
		_, err = fmt.Fprintln(out, ending)
	}
	return err
}

func (r Replay) tagLine(name, value string) string {
	if messages.Has("tag." + name) {
		name = r.say("tag." + name)
	}
	return diagram.Plain(r.say("tag", "name", name, "value", value))
}

// SVG draws a moment.
func (r Replay) SVG(frame records.Frame) string {
	r.Style.Marks = diagram.LastMove(frame.Event)
	return diagram.SVG(r.Game.Rules.Info(), frame.View, r.Style)
}

func (r Replay) board(frame records.Frame) string {
	r.Style.Marks = diagram.LastMove(frame.Event)
	return diagram.Text(r.Game.Rules.Info(), frame.View, r.Style)
}

func (r Replay) notes(frame records.Frame) []string {
	return diagram.Notes(r.Game.Rules.Info(), frame.View, r.Style.Language)
}

func (r Replay) boardWithNotes(frame records.Frame) string {
	text := r.board(frame)
	for _, note := range r.notes(frame) {
		text += note + "\n"
	}
	return text
}

// tell returns the lines about one moment: what happened, what else the file tries there, and its comment.
func (r Replay) tell(frame records.Frame) (lines []string) {
	const indent = "      "
	if sentence := r.sentence(frame); sentence != "" {
		lines = append(lines, sentence)
	}
	if len(frame.Alternatives) > 0 {
		lines = append(lines, indent+r.say("alternatives", "moves", diagram.Plain(strings.Join(frame.Alternatives, ", "))))
	}
	for line := range strings.Lines(frame.Comment) {
		lines = append(lines, indent+strings.TrimSpace(diagram.Plain(line)))
	}
	return lines
}

func (r Replay) sentence(frame records.Frame) string {
	if frame.Event.Type == "" || frame.Event.Type == core.EventAdjudicate && r.Game.Reason == "" {
		return ""
	}
	number := ""
	if frame.Event.Action != "" {
		number = fmt.Sprint(frame.Ply, ".")
	}
	sentence := diagram.Sentence(r.Game.Rules.Info(), frame.View.Sides, frame.Event, r.Style)
	return strings.TrimRight(fmt.Sprintf("%5s %s %s", number, sentence, frame.Marks), " ")
}

// Ending says how the game has ended by a moment, if it has.
func (r Replay) Ending(frame records.Frame) string {
	switch outcome := frame.View.Outcome; {
	case !outcome.Over():
		return ""
	case r.Game.Reason != "":
		lines := append(diagram.Threats(outcome.Verdict, r.Style.Language), diagram.Plain(outcome.Message.In(r.Style.Language)))
		return strings.Join(lines, "\n")
	case len(outcome.Winners) == 0:
		return r.say("recorded-draw")
	default:
		return r.say("recorded-win", "winner", diagram.SeatName(r.Game.Rules.Info(), frame.View.Sides, outcome.Winners[0], r.Style.Language))
	}
}

func (r Replay) say(key string, args ...any) string {
	return messages.In(r.Style.Language, key, args...)
}
