package viewer

import "github.com/qipan-go/qipan/core/picture"

// Pictures returns the frames of a GIF: the start, and each change of the board up to a ply.
func (r Replay) Pictures(upTo int) (frames []picture.Frame, err error) {
	for frame, err := range r.Game.Frames(r.Viewer, r.Style.Notation) {
		if err != nil {
			return nil, err
		}
		if n := len(frames); n == 0 || frame.View.Position != frames[n-1].View.Position {
			frames = append(frames, picture.Frame{View: frame.View, Event: frame.Event})
		}
		if frame.Ply == upTo || len(frames) > picture.MostFrames {
			break
		}
	}
	return frames, nil
}

// NoGlyphs says that a picture has letters for want of a font.
func NoGlyphs(language string) string { return messages.In(language, "no-glyphs") }
