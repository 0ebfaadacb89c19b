//go:build !wasm

package bridge

import (
	"time"

	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/picture"
	"github.com/qipan-go/qipan/core/referee"
)

// addNative adds what WebAssembly has no means for: the system's fonts, and memory that two processes share.
func (b *Bridge) addNative() {
	b.UsePainter(&picture.Painter{})
	b.addVectors()
}

// UsePainter has pictures drawn with a painter's fonts.
func (b *Bridge) UsePainter(painter *picture.Painter) {
	b.onMatch("png", styled(func(m *referee.Match, c *call, asked style, options diagram.Options) (any, error) {
		view, options, err := asked.scene(m, c.Seat, options)
		if err != nil {
			return nil, err
		}
		file, err := painter.PNG(m.Game().Info(), view, picture.Options{Options: options, Scale: asked.Scale})
		return file, orElse(argument, err)
	}))
	b.onMatch("gif", styled(func(m *referee.Match, c *call, asked style, options diagram.Options) (any, error) {
		_, options, err := asked.scene(m, c.Seat, options)
		if err != nil {
			return nil, err
		}
		frames, err := picture.Frames(m, c.Seat)
		if err != nil {
			return nil, orElse(argument, err)
		}
		delay := time.Duration(asked.DelayMs) * time.Millisecond
		file, err := painter.GIF(c.ctx, m.Game().Info(), frames, picture.Options{Options: options, Scale: asked.Scale}, delay)
		return file, orElse(argument, err)
	}))
}
