package records

import (
	"iter"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/internal/pgn"
	"github.com/qipan-go/qipan/games/tree"
)

// A Frame is one moment of a replay.
type Frame struct {
	// Ply counts the moves that stand, without any set-up.
	Ply int
	// Event led here. The first frame has none.
	Event core.Event
	View  core.View
	// Marks, such as "!?", and Comment are what the file says of the move, or in the first frame of the game.
	Marks, Comment string
	// Alternatives holds the first move of each variation that the file gives instead of this one.
	Alternatives []string
}

// Frames yields the start of play and then each event, as far as the game is sound. The viewer is a side's name,
// a seat's number or "spectator", or is empty to show every secret. Alternatives are written in the named notation.
func (g *Game) Frames(viewer, notation string) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		if err := g.frames(viewer, notation, func(f Frame) bool { return yield(f, nil) }); err != nil {
			yield(Frame{}, err)
		}
	}
}

func (g *Game) frames(viewer, notation string, yield func(Frame) bool) error {
	switch {
	case g.Layout != "" && g.Fault == nil:
		return g.layoutFrame(yield)
	case g.Position == "":
		view, drawn := g.Diagram()
		if !drawn {
			return g.Fault
		}
		yield(Frame{View: view, Comment: g.tree.Comment})
		return nil
	}
	r, err := g.Record()
	if err != nil {
		return err
	}
	whole, err := referee.Restore(g.Rules, r)
	if err != nil {
		return err
	}
	seat, err := whole.SeatNamed(viewer)
	if err != nil {
		return err
	}
	match, next, err := afterSetUp(g.Rules, r)
	if err != nil {
		return err
	}
	for setUp, frame := match.Ply(), (Frame{Comment: r.Tags[commentTag]}); ; next++ {
		if frame.View, err = match.View(seat); err != nil {
			return err
		}
		if frame.Ply = max(match.Ply()-setUp, 0); !yield(frame) || next == len(r.Entries) {
			return nil
		}
		entry := r.Entries[next]
		if frame = (Frame{}); entry.Type == "" {
			frame.Comment, entry.Note = entry.Note, ""
		}
		if next < len(g.steps) {
			g.annotate(&frame, g.tree.Moves[next].Notes(), match.State(), notation)
		}
		if err := match.Replay(entry); err != nil {
			return err
		}
		frame.Event = match.Events(seat, next)[0]
		if key := "grounds." + entry.Note; entry.Note != "" && messages.Has(key) {
			frame.Event.Message = messages.Text(key)
		}
	}
}

func (g *Game) annotate(frame *Frame, notes tree.Notes, before core.State, notation string) {
	if frame.Marks = pgn.Signs(notes.Marks); notes.Before != "" {
		frame.Comment = notes.Before + "\n" + frame.Comment
	}
	w := &walker{reading: g.reading, spell: core.State.Format}
	if n := g.reading.rules.notation(notation); n != nil {
		w.spell = n.Format
	}
	for _, variation := range notes.Variations {
		first := variation[0]
		_ = w.play(before.Clone(), &first, new(core.Action)) // A move that is illegal stays as the file has it.
		frame.Alternatives = append(frame.Alternatives, first.Text)
	}
}

func (g *Game) layoutFrame(yield func(Frame) bool) error {
	match, err := referee.New(g.Rules)
	if err != nil {
		return err
	}
	if _, err := match.Play(1, g.Layout); err != nil {
		return err
	}
	view, err := match.View(1)
	if err == nil {
		yield(Frame{View: view})
	}
	return err
}
