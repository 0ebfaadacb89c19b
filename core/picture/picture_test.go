package picture_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/picture"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/testenv"
)

// randomMatch plays so many actions after any set-up.
func randomMatch(t *testing.T, name string, plies int) *referee.Match {
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)))
	require.NoError(t, err)
	for rng := core.SeedOf(1).Rand(); match.Turn() != 0 && (match.Ply()-match.SetupLength() < plies || match.Ply() == 0 && plies > 0); {
		legal := match.Legal(match.Turn().First(), nil)
		require.NoError(t, match.Apply(match.Turn().First(), legal[rng.IntN(len(legal))]))
	}
	return match
}

func paint(t *testing.T, p *picture.Painter, match *referee.Match, options picture.Options) *image.RGBA {
	view, err := match.View(1)
	require.NoError(t, err)
	drawn, err := p.Image(match.Game().Info(), view, options)
	require.NoError(t, err)
	return drawn
}

func in(language string) picture.Options {
	return picture.Options{Options: diagram.Options{Language: language}}
}

// It fails if package diagram begins to use a part of SVG that this one cannot paint.
func TestEveryGameIsPainted(t *testing.T) {
	p := &picture.Painter{OwnFontsOnly: true}
	for _, name := range games.Linked().Names() {
		match := randomMatch(t, name, 40)
		marks := map[string]diagram.Mark{"a1": diagram.Target, "b1": diagram.Attack, "c3": diagram.Origin, "b2": diagram.Arrival}
		drawn := paint(t, p, match, picture.Options{Options: diagram.Options{Marks: marks}, Scale: 0.5})
		assert.Equal(t, uint8(255), drawn.RGBAAt(drawn.Rect.Dx()/2, 2).A, name)
	}
}

func TestAPNGHasTheBoardsColoursInTheirPlaces(t *testing.T) {
	match := randomMatch(t, "xiangqi", 0)
	view, err := match.View(1)
	require.NoError(t, err)
	file, err := new(picture.Painter).PNG(match.Game().Info(), view, picture.Options{Scale: 2})
	require.NoError(t, err)
	drawn, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 1200, 1320), drawn.Bounds())
	for place, want := range map[image.Point]color.NRGBA{
		{180, 300}:       {0xec, 0xca, 0x8e, 255}, // wood
		{300, 240}:       {0x4a, 0x30, 0x18, 255}, // a line
		{600 + 43, 1200}: {0xb8, 0x23, 0x1a, 255}, // the red general's ring
		{600 + 43, 120}:  {0x22, 0x26, 0x2b, 255}, // the black one's
	} {
		assert.Equal(t, want, drawn.At(place.X, place.Y), place)
	}
}

func TestEachScriptHasItsOwnGlyphs(t *testing.T) {
	p, match := &picture.Painter{}, randomMatch(t, "xiangqi", 0)
	if !p.HasGlyphs(match.Game().Info(), in(core.Traditional)) {
		testenv.Missing(t, "a Chinese font")
	}
	simplified, traditional := paint(t, p, match, in(core.Simplified)), paint(t, p, match, in(core.Traditional))
	piece := func(from *image.RGBA, file int) []uint8 {
		cut := image.NewRGBA(image.Rect(0, 0, 30, 30))
		draw.Draw(cut, cut.Rect, from, image.Pt(45+60*file, 45), draw.Src)
		return cut.Pix
	}
	assert.Equal(t, piece(simplified, 1), piece(simplified, 7), "马 and 马")
	assert.NotEqual(t, piece(simplified, 1), piece(simplified, 0), "马 and 车")
	assert.NotEqual(t, piece(simplified, 1), piece(traditional, 1), "马 and 馬")
}

func TestWithoutAFontPiecesHaveLetters(t *testing.T) {
	p, match := &picture.Painter{OwnFontsOnly: true}, randomMatch(t, "banqi", 9)
	assert.False(t, p.HasGlyphs(match.Game().Info(), in(core.Simplified)))
	assert.Equal(t, paint(t, p, match, picture.Options{Options: diagram.Options{Letters: true}}), paint(t, p, match, in(core.Simplified)))
}

func TestEachFrameOfAGIFIsThatMomentsPicture(t *testing.T) {
	p := &picture.Painter{OwnFontsOnly: true}
	for _, name := range []string{"junqi-hidden", "minishogi"} {
		match := randomMatch(t, name, 20)
		frames, err := picture.Frames(match, 2)
		require.NoError(t, err)
		require.Len(t, frames, 21)
		options := picture.Options{Scale: 0.5}
		file, err := p.GIF(t.Context(), match.Game().Info(), frames, options, 300*time.Millisecond)
		require.NoError(t, err)
		animation, err := gif.DecodeAll(bytes.NewReader(file))
		require.NoError(t, err)
		assert.Equal(t, []int{30, 330}, animation.Delay[19:])
		screen := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
		for i, frame := range frames {
			require.Equal(t, core.Seat(2), frame.View.Seat)
			draw.Draw(screen, screen.Rect, animation.Image[i], image.Point{}, draw.Over)
			options.Marks = diagram.LastMove(frame.Event)
			want, err := p.Image(match.Game().Info(), frame.View, options)
			require.NoError(t, err)
			require.Less(t, furthest(want, screen), uint8(40), "%s, frame %d", name, i)
		}
	}
}

// furthest returns the greatest difference of two pictures, inside the rounded corners of the first.
func furthest(a, b *image.RGBA) (most uint8) {
	for y := 5; y < a.Rect.Dy()-5; y++ {
		for i := range a.Stride {
			first, second := a.Pix[y*a.Stride+i], b.Pix[y*b.Stride+i]
			most = max(most, max(first, second)-min(first, second))
		}
	}
	return most
}

func TestWhatCannotBePaintedIsRefused(t *testing.T) {
	match := randomMatch(t, "banqi", 2)
	frames, err := picture.Frames(match, 1)
	require.NoError(t, err)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	info, p := match.Game().Info(), &picture.Painter{OwnFontsOnly: true}
	second := func(_ []byte, err error) error { return err }
	for words, err := range map[string]error{
		"scale":        second(p.PNG(info, frames[0].View, picture.Options{Scale: -1})),
		"is shown for": second(p.GIF(t.Context(), info, frames, picture.Options{}, time.Hour)),
		"2000 frames":  second(p.GIF(t.Context(), info, make([]picture.Frame, 2001), picture.Options{}, 0)),
		"canceled":     second(p.GIF(stopped, info, frames, picture.Options{}, 0)),
		"no TrueType":  second((&picture.Painter{Fonts: []string{"picture.go"}}).PNG(info, frames[0].View, picture.Options{})),
	} {
		assert.ErrorContains(t, err, words)
	}
}
