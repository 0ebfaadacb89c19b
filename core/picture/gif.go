package picture

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

const (
	// MostFrames bounds a GIF.
	MostFrames = 2000
	// LeastDelay is the shortest that a frame is shown. Browsers slow down a GIF that asks for less.
	LeastDelay = 20 * time.Millisecond
	// MostDelay is the longest.
	MostDelay = time.Minute
	// mostPainted bounds the pixels of all frames together, and so the time and the memory.
	mostPainted = 2 << 30
	// lastPause is how much longer the end is shown before the GIF starts again.
	lastPause = 3 * time.Second
)

// A Frame is one moment of a game, with the event that led to it, if any.
type Frame struct {
	View  core.View
	Event core.Event
}

// GIF draws frames as an animation that repeats. Each is shown for the delay, which is a second by default.
func (p *Painter) GIF(ctx context.Context, info *core.Info, frames []Frame, options Options, delay time.Duration) ([]byte, error) {
	fonts, options, err := p.prepare(info, options)
	if delay = cmp.Or(delay, time.Second); err == nil && (delay < LeastDelay || delay > MostDelay) {
		err = phrases.Errorf("a frame is shown for %v to %v, not %v", LeastDelay, MostDelay, delay)
	}
	if err != nil {
		return nil, err
	}
	drawings, bounds, err := drawFrames(info, frames, options)
	if err != nil {
		return nil, err
	}
	animation := gif.GIF{Config: image.Config{Width: bounds.Dx(), Height: bounds.Dy()}}
	before, now, c := image.NewRGBA(bounds), image.NewRGBA(bounds), canvas{scale: options.Scale, fonts: fonts}
	for i, svg := range drawings {
		if err := cmp.Or(ctx.Err(), c.read(svg)); err != nil {
			return nil, err
		}
		part := c.changed()
		if i == 0 {
			part = bounds
		}
		// The ground goes on into the corners, and below a frame that has fewer notes than another.
		draw.Draw(now, part, image.NewUniform(c.layers[0].colour), image.Point{}, draw.Src)
		c.paint(now, part)
		animation.Image = append(animation.Image, changes(before, now, part))
		animation.Delay, animation.Disposal = append(animation.Delay, hundredths(delay)), append(animation.Disposal, gif.DisposalNone)
		draw.Draw(before, part, now, part.Min, draw.Src)
	}
	animation.Delay[len(drawings)-1] += hundredths(lastPause)
	var file bytes.Buffer
	err = gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

func hundredths(d time.Duration) int { return int(d / (10 * time.Millisecond)) }

// drawFrames returns each frame as SVG, and the bounds that hold them all.
func drawFrames(info *core.Info, frames []Frame, options Options) (drawings []string, bounds image.Rectangle, err error) {
	if len(frames) == 0 {
		return nil, bounds, phrases.Errorf("a GIF needs a frame")
	} else if len(frames) > MostFrames {
		return nil, bounds, errTooLong
	}
	for _, frame := range frames {
		options.Marks = diagram.LastMove(frame.Event)
		drawings = append(drawings, diagram.SVG(info, frame.View, options.Options))
		pixels, err := size(drawings[len(drawings)-1], options.Scale)
		if err != nil {
			return nil, bounds, err
		}
		bounds = bounds.Union(image.Rectangle{Max: pixels})
	}
	if int64(len(frames))*int64(bounds.Dx()*bounds.Dy()) > mostPainted {
		err = phrases.Errorf("%w: it has %d frames of %d by %d pixels, so choose a smaller scale", ErrTooLarge, len(frames), bounds.Dx(), bounds.Dy())
	}
	return drawings, bounds, err
}

var errTooLong = phrases.Errorf("%w: a GIF has at most %d frames, and this game is longer", ErrTooLarge, MostFrames)

// changes returns what in a part of a picture differs from the one before, in its commonest colours. The rest is clear.
func changes(before, now *image.RGBA, part image.Rectangle) *image.Paletted {
	var box image.Rectangle
	counts := map[color.RGBA]int{}
	eachChange(before, now, part, func(x, y int, c color.RGBA) {
		box = box.Union(image.Rect(x, y, x+1, y+1))
		counts[c]++
	})
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	var chosen []color.RGBA
	palette, index := color.Palette{color.RGBA{}}, map[color.RGBA]uint8{}
	for _, c := range colours {
		i, distance := nearest(chosen, c)
		if distance > alike && len(palette) <= math.MaxUint8 {
			i, chosen, palette = len(chosen), append(chosen, c), append(palette, c)
		}
		index[c] = uint8(i + 1)
	}
	frame := image.NewPaletted(box, palette)
	eachChange(before, now, box, func(x, y int, c color.RGBA) { frame.SetColorIndex(x, y, index[c]) })
	return frame
}

// alike is the distance within which colours share an entry of a palette, which leaves room for the rare ones.
const alike = 100

// nearest returns the index of the colour that is most like one, and the square of its distance.
func nearest(colours []color.RGBA, c color.RGBA) (index, least int) {
	least = math.MaxInt
	for i, other := range colours {
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if distance := r*r + g*g + b*b; distance < least {
			index, least = i, distance
		}
	}
	return index, least
}

func eachChange(before, now *image.RGBA, box image.Rectangle, visit func(x, y int, c color.RGBA)) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := now.PixOffset(0, y)
		if bytes.Equal(before.Pix[row:row+now.Stride], now.Pix[row:row+now.Stride]) {
			continue
		}
		for x := box.Min.X; x < box.Max.X; x++ {
			if c := now.RGBAAt(x, y); c != before.RGBAAt(x, y) {
				visit(x, y, c)
			}
		}
	}
}
