package picture

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/qipan-go/qipan/core"
)

// fonts finds each character's outline: in the user's own fonts, in the system's, or else in a Latin one that is built in.
type fonts struct {
	mu      sync.Mutex
	own     []*font.Face
	system  *fontscan.FontMap
	builtIn *font.Face
	glyphs  map[styledRune]glyph
}

type textStyle struct {
	families, language string
	bold               bool
}

type styledRune struct {
	textStyle
	r rune
}

// A glyph is a character's outline, in units of which em make its size.
type glyph struct {
	segments    []font.Segment
	advance, em float64
	found       bool
}

// mostGlyphs bounds the outlines that are kept.
const mostGlyphs = 4096

func loadFonts(paths []string, useSystem bool) (*fonts, error) {
	builtIn, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		return nil, err
	}
	f := &fonts{builtIn: builtIn, glyphs: map[styledRune]glyph{}}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		faces, err := font.ParseTTC(bytes.NewReader(data))
		if err != nil || len(faces) == 0 {
			return nil, phrases.Errorf("%s is no TrueType or OpenType font", path)
		}
		f.own = append(f.own, faces[0])
	}
	if useSystem {
		f.system = systemFonts()
	}
	return f, nil
}

// systemFonts returns nil on a system that has none.
func systemFonts() *fontscan.FontMap {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	system := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if system.UseSystemFonts(filepath.Join(cache, "qipan")) != nil {
		return nil
	}
	return system
}

func (f *fonts) cover(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !f.glyph(styledRune{textStyle{families: "serif"}, r}).found })
}

func (f *fonts) glyph(wanted styledRune) glyph {
	if unicode.Is(unicode.Variation_Selector, wanted.r) {
		return glyph{em: 1, found: true}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	g, kept := f.glyphs[wanted]
	if !kept {
		if len(f.glyphs) == mostGlyphs {
			clear(f.glyphs)
		}
		g = f.find(wanted)
		f.glyphs[wanted] = g
	}
	return g
}

func (f *fonts) find(wanted styledRune) glyph {
	for _, face := range f.own {
		if g := outlineOf(face, wanted.r); g.found {
			return g
		}
	}
	if f.system != nil {
		f.system.SetQuery(wanted.query())
		f.system.SetScript(language.LookupScript(wanted.r))
		if g := outlineOf(f.system.ResolveFace(wanted.r), wanted.r); g.found {
			return g
		}
	}
	if g := outlineOf(f.builtIn, wanted.r); g.found {
		return g
	}
	box := outlineOf(f.builtIn, '□')
	box.found = false
	return box
}

func (s textStyle) query() fontscan.Query {
	var query fontscan.Query
	for family := range strings.SplitSeq(s.families, ",") {
		query.Families = append(query.Families, strings.Trim(family, `' `))
	}
	if s.language == core.Traditional { // The same character may be written differently there.
		query.Families = slices.DeleteFunc(query.Families, func(family string) bool { return family == "Noto Serif CJK SC" })
	}
	if s.bold {
		query.Aspect.Weight = font.WeightBold
	}
	return query
}

func outlineOf(face *font.Face, r rune) glyph {
	if face == nil {
		return glyph{}
	}
	id, has := face.NominalGlyph(r)
	outline, drawn := face.GlyphData(id).(font.GlyphOutline)
	return glyph{outline.Segments, float64(face.HorizontalAdvance(id)), float64(face.Upem()), has && drawn}
}

// write returns the outline of a line of text, whose baseline is centred on a point.
func (f *fonts) write(text string, style textStyle, at point, size float64) (outline shape) {
	var glyphs []glyph
	for _, r := range text {
		g := f.glyph(styledRune{style, r})
		glyphs, at.x = append(glyphs, g), at.x-g.advance*size/g.em/2
	}
	for _, g := range glyphs {
		g.trace(&outline, at, size/g.em)
		at.x += g.advance * size / g.em
	}
	return outline
}

func (g glyph) trace(outline *shape, origin point, scale float64) {
	for _, segment := range g.segments {
		var room [3]point
		points := room[:0]
		for _, p := range segment.ArgsSlice() {
			points = append(points, origin.plus(point{float64(p.X), -float64(p.Y)}.times(scale)))
		}
		switch {
		case segment.Op == opentype.SegmentOpMoveTo || len(*outline) == 0:
			outline.moveTo(points[0])
		case segment.Op == opentype.SegmentOpLineTo:
			outline.lineTo(points[0])
		default:
			outline.curveTo(points...)
		}
	}
}
