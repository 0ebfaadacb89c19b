package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/picture"
)

// The formats of pictures.
const (
	asSVG = "svg"
	asPNG = "png"
	asGIF = "gif"
)

type pictureFlags struct {
	format string
	scale  float64
	delay  time.Duration
}

func (f *pictureFlags) addPictureFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.format, "format", "", "svg, png, or gif for the whole game (default by the output's name, or svg)")
	flags.Float64Var(&f.scale, "scale", 1, "the size of a PNG or a GIF, from 0.25 to 4")
	flags.DurationVar(&f.delay, "delay", time.Second, "how long a GIF shows each move")
	formats := cobra.FixedCompletions([]string{asSVG, asPNG, asGIF}, cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc("format", formats) // The flag exists.
}

// settle takes the format from the output's name, unless one is given.
func (f *pictureFlags) settle(path string) error {
	formats, named := []string{asSVG, asPNG, asGIF}, strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if !slices.Contains(append(formats, "jpg", "jpeg", "webp", "bmp", "pdf"), named) {
		named = ""
	}
	switch f.format = cmp.Or(strings.ToLower(f.format), named, asSVG); {
	case !slices.Contains(formats, f.format):
		return usagef("a picture is SVG, PNG or GIF, not %s: end --output in .svg, .png or .gif", f.format)
	case named != "" && named != f.format:
		return usagef("--format is %s, but the output's name ends in .%s", f.format, named)
	case !(f.scale >= picture.LeastScale && f.scale <= picture.MostScale):
		return usagef("--scale is from %g to %d, not %g", picture.LeastScale, picture.MostScale, f.scale)
	case f.delay < picture.LeastDelay || f.delay > picture.MostDelay:
		return usagef("--delay is from %v to %v, not %v", picture.LeastDelay, picture.MostDelay, f.delay)
	}
	return nil
}

// A scene is what is to be drawn: one frame, or for a GIF all of them.
type scene struct {
	info   *core.Info
	style  diagram.Options
	frames []picture.Frame
}

// painter tries the font files that QIPAN_FONT lists before the system's.
func painter() *picture.Painter {
	return &picture.Painter{Fonts: filepath.SplitList(os.Getenv("QIPAN_FONT"))}
}

func (a *app) draw(ctx context.Context, f pictureFlags, s *scene) (file []byte, err error) {
	if f.format == asSVG {
		return []byte(diagram.SVG(s.info, s.frames[0].View, s.style)), nil
	}
	p, options := painter(), picture.Options{Options: s.style, Scale: f.scale}
	if f.format == asGIF {
		file, err = p.GIF(ctx, s.info, s.frames, options, f.delay)
	} else {
		file, err = p.PNG(s.info, s.frames[0].View, options)
	}
	if err == nil && !p.HasGlyphs(s.info, options) {
		fmt.Fprintln(a.stderr, "qipan:", viewer.NoGlyphs(a.language))
	}
	return file, err
}
