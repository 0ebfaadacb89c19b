package server

import (
	"bytes"
	"context"
	"errors"

	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pace"
	"github.com/qipan-go/qipan/internal/pasted"
)

// mostFrames bounds an answer, in which each frame has a whole view, and mostItems their pieces, actions and changes.
const mostFrames, mostItems = 2000, 250_000

// RecordLine is embedded in a request about one line of play in a file.
type RecordLine struct {
	RecordFile
	Game     int      `json:"game,omitempty" minimum:"1" doc:"The first by default."`
	Branches []int    `json:"branches,omitempty" maxItems:"1000" doc:"Plies, at each of which in turn the line takes its next variation."`
	Leave    int      `json:"leave,omitempty" minimum:"0" doc:"The frame at which moves leave that line."`
	Moves    []string `json:"moves,omitempty" maxItems:"500" doc:"Moves to try, in any notation."`
}

// line returns the game that a request means, and the id of its file.
func (s *Server) line(ctx context.Context, asked RecordLine) (*records.Game, string, error) {
	data, id, err := s.file(asked.RecordFile)
	if err != nil {
		return nil, "", err
	}
	for entry := range records.Read(bytes.NewReader(data)) {
		if err := pace.Check(ctx); err != nil {
			return nil, "", err
		} else if entry.Number < asked.Game {
			continue
		}
		if entry.Size() > largestGame {
			return nil, "", invalid("bad-record", "large-game", "limit", largestGame)
		}
		game := s.checker(ctx).Check(entry).Follow(asked.Branches...)
		if !viewer.CanShow(game) {
			return nil, "", badRecord(game.Fault)
		}
		if len(asked.Moves) > 0 {
			for i, move := range asked.Moves {
				asked.Moves[i] = pasted.Move(move)
			}
			game, err = game.Try(asked.Leave, asked.Moves...)
		}
		return game, id, recordFailure(err)
	}
	return nil, "", invalid("bad-request", "no-record", "game", asked.Game)
}

func recordFailure(err error) error {
	if fault, ok := errors.AsType[*records.Fault](err); ok {
		return badRecord(fault)
	}
	return err
}

type replayRequest struct {
	RecordLine
	From     int    `json:"from,omitempty" minimum:"0" doc:"The first frame that is wanted."`
	Language string `json:"language,omitempty" maxLength:"35"`
}

type recordReplay struct {
	ID       string         `json:"id"`
	Info     *core.Info     `json:"info"`
	Report   records.Report `json:"report"`
	Frames   []recordFrame  `json:"frames"`
	More     bool           `json:"more,omitempty" doc:"The line has frames after those that are given."`
	Notation string         `json:"notation,omitempty" doc:"The one in which the moves are written."`
	Analysts []string       `json:"analysts" doc:"The bots and engines that can analyse it."`
	// Ending is kept apart from the frames, for it may be only the file's word.
	Ending string `json:"ending,omitempty" doc:"How the line ends, as a sentence."`
}

type recordFrame struct {
	Ply          int         `json:"ply"`
	Event        *core.Event `json:"event,omitempty"`
	Move         string      `json:"move,omitempty" doc:"The action, as readers of the language write it."`
	Sentence     string      `json:"sentence,omitempty"`
	Marks        string      `json:"marks,omitempty"`
	Comment      string      `json:"comment,omitempty"`
	Alternatives []string    `json:"alternatives,omitempty" doc:"The first move of each variation that the file gives instead."`
	View         core.View   `json:"view" doc:"All but what lies face down, with the legal actions of the seat to act."`
}

func (s *Server) replayRecord(ctx context.Context, in *struct{ Body replayRequest }) (*reply[recordReplay], error) {
	language, _ := message.Match(in.Body.Language)
	game, id, err := s.line(ctx, in.Body.RecordLine)
	if err != nil {
		return nil, err
	}
	info := game.Rules.Info()
	replay := viewer.Replay{Game: game, Style: sitting.UsualStyle(info, language)}
	shown := recordReplay{ID: id, Info: info, Notation: replay.Style.Notation, Report: game.Report("", language), Frames: []recordFrame{}, Analysts: s.analystsFor(ctx, game)}
	err = shown.fill(replay, in.Body.From)
	return answer(shown, recordFailure(err))
}

func (r *recordReplay) fill(replay viewer.Replay, from int) error {
	var legal [][]string
	items := 0
	for truth, err := range replay.Game.Frames("", "") {
		if err != nil {
			return err
		}
		if legal == nil {
			replay.Viewer = viewer.Named("", truth.View)
		}
		if len(legal) < from {
			legal = append(legal, nil)
			continue
		}
		legal, items = append(legal, truth.View.Legal), items+len(truth.View.Legal)+len(truth.View.Pieces)+len(truth.View.Fallen)+len(truth.Event.Changes)
		if len(legal)-from == mostFrames || items > mostItems {
			break
		}
	}
	at := -1
	for frame, err := range replay.Game.Frames(replay.Viewer, replay.Style.Notation) {
		if r.More = at+1 == len(legal); err != nil || r.More {
			return err
		}
		r.Ending = replay.Ending(frame)
		if at++; at >= from && (frame.Event.Type != core.EventAdjudicate || replay.Game.Reason != "") {
			frame.View.Legal = legal[at]
			r.Frames = append(r.Frames, frameOf(replay, frame))
		}
	}
	return nil
}

func frameOf(replay viewer.Replay, frame records.Frame) recordFrame {
	f := recordFrame{Ply: frame.Ply, Marks: frame.Marks, Comment: frame.Comment, Alternatives: frame.Alternatives, View: frame.View}
	if frame.Event.Type != "" {
		f.Event, f.Move = &frame.Event, diagram.Move(frame.Event, replay.Style)
		f.Sentence = diagram.Sentence(replay.Game.Rules.Info(), frame.View.Sides, frame.Event, replay.Style)
	}
	return f
}
