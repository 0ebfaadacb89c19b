package picture

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

// Frames returns a match as one viewer saw it, for a GIF: the start of play, and the moment after each action or take-back.
func Frames(match *referee.Match, viewer core.Seat) ([]Frame, error) {
	head := match.Record()
	entries, events, setup := head.Entries, match.Events(viewer, 0), match.SetupLength()
	if len(entries)-setup >= MostFrames {
		return nil, errTooLong
	}
	head.Entries, head.Outcome, head.ElapsedMs = entries[:min(setup, len(entries))], core.Outcome{}, 0
	replay, err := referee.Restore(match.Game(), head)
	if err != nil {
		return nil, err
	}
	view, err := replay.View(viewer)
	frames := []Frame{{View: view}}
	for i := setup; err == nil && i < len(entries); i++ {
		if err = replay.Replay(entries[i]); err == nil {
			view, err = replay.View(viewer)
		}
		if last := &frames[len(frames)-1]; view.Ply != last.View.Ply || view.Position != last.View.Position {
			frames = append(frames, Frame{view, events[i]})
		}
	}
	return frames, err
}
