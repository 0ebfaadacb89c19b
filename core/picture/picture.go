// Package picture draws a view as PNG and a game as GIF, for places that show no SVG, such as a chat.
// It paints what package diagram draws, with the system's fonts.
//
// It may import core and the packages under it. Nothing that package games links may import it.
package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// The bounds of [Options.Scale].
const (
	LeastScale = 0.25
	MostScale  = 4
)

// mostPixels bounds the memory of one picture.
const mostPixels = 32 << 20

// ErrTooLarge is wrapped by the error for too many pixels or frames.
var ErrTooLarge = phrases.Errorf("the picture is too large")

// Options say how to draw.
type Options struct {
	diagram.Options
	// Scale is pixels for each unit of the SVG, in which a piece is about 52 wide; 1 by default.
	Scale float64
}

// A Painter keeps the fonts that it has read. The zero value uses the system's. It is safe for concurrent use.
type Painter struct {
	// Fonts names font files to try first, and OwnFontsOnly leaves out the system's. Set them before the first use.
	Fonts        []string
	OwnFontsOnly bool

	once  sync.Once
	fonts *fonts
	err   error
}

func (p *Painter) load() (*fonts, error) {
	p.once.Do(func() { p.fonts, p.err = loadFonts(p.Fonts, !p.OwnFontsOnly) })
	return p.fonts, p.err
}

// HasGlyphs reports whether the fonts can write a game's pieces and the language. If not, its pictures have letters and English.
func (p *Painter) HasGlyphs(info *core.Info, options Options) bool {
	var text strings.Builder
	for _, side := range info.Sides {
		text.WriteString(side.Title.In(options.Language))
		for _, kind := range info.Kinds {
			text.WriteString(diagram.Glyph(info, core.Piece{Side: side.Name, Kind: kind.Name}, options.Options))
		}
	}
	fonts, err := p.load()
	return err == nil && fonts.cover(text.String())
}

// prepare checks the options, and settles those that depend on the fonts.
func (p *Painter) prepare(info *core.Info, options Options) (*fonts, Options, error) {
	if options.Scale = cmp.Or(options.Scale, 1); !(options.Scale >= LeastScale && options.Scale <= MostScale) {
		return nil, options, phrases.Errorf("a picture's scale is from %g to %d, not %g", LeastScale, MostScale, options.Scale)
	}
	fonts, err := p.load()
	if err == nil && !p.HasGlyphs(info, options) {
		options.Letters, options.Language = true, core.English
	}
	return fonts, options, err
}

// Image draws a view.
func (p *Painter) Image(info *core.Info, view core.View, options Options) (*image.RGBA, error) {
	fonts, options, err := p.prepare(info, options)
	if err != nil {
		return nil, err
	}
	c := canvas{scale: options.Scale, fonts: fonts}
	if err := c.read(diagram.SVG(info, view, options.Options)); err != nil {
		return nil, err
	}
	drawn := image.NewRGBA(c.bounds)
	c.paint(drawn, c.bounds)
	return drawn, nil
}

// PNG draws a view as a PNG file.
func (p *Painter) PNG(info *core.Info, view core.View, options Options) ([]byte, error) {
	drawn, err := p.Image(info, view, options)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, drawn)
	return file.Bytes(), err
}
