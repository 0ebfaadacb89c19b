package diagram

import (
	"cmp"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// widestGlyph bounds what is written on a piece, in cells.
const widestGlyph = 6

// Token writes a piece as the text board does. Its brackets tell its side without colour: (), [], {} and <>.
// A face-down piece shows # and an unknown one ?; a face-down piece that the viewer knows starts with ~.
// A piece with marks ends in *.
func Token(info *core.Info, piece core.Piece, options Options) string {
	return newTokens(info, options, false).token(piece)
}

// Brackets returns the two characters that enclose a side's pieces.
func Brackets(side core.Side) string {
	return [...]string{"  ", "()", "[]", "{}", "<>"}[min(side, core.MaxSeats)]
}

// Glyph returns what is written on a piece, or ? if the viewer does not know it.
func Glyph(info *core.Info, piece core.Piece, options Options) string {
	kind := info.KindNamed(piece.Kind)
	if kind == core.NoKind {
		return "?"
	}
	return glyph(info, info.SideNamed(piece.Side), kind, options)
}

// tokens writes the pieces of a game, all equally wide.
type tokens struct {
	info *core.Info
	// glyphs is indexed by side and kind, from 0.
	glyphs [][]string
	// cells is the width of a token, brackets included.
	cells int
}

func newTokens(info *core.Info, options Options, short bool) tokens {
	t := tokens{info: info, glyphs: make([][]string, len(info.Sides)), cells: 3}
	for side := range info.Sides {
		taken := map[string]bool{}
		for kind := range info.Kinds {
			text := clip(glyph(info, core.Side(side+1), core.Kind(kind+1), options), widestGlyph)
			if short {
				text = initial(text, info.Kinds[kind].Letter, taken)
			}
			t.glyphs[side] = append(t.glyphs[side], text)
			t.cells = max(t.cells, Width(text)+2)
		}
	}
	return t
}

// glyph returns what is written on a piece.
func glyph(info *core.Info, side core.Side, kind core.Kind, options Options) string {
	k := info.Kind(kind)
	letter := k.Letter
	if side == 2 && info.Seats() == 2 {
		letter = strings.ToLower(letter)
	}
	if options.Letters || len(k.Glyphs) == 0 {
		return Plain(letter)
	}
	return Plain(cmp.Or(k.Glyphs[min(max(int(side), 1), len(k.Glyphs))-1].In(options.Language), letter))
}

// initial shortens a glyph to its first character that no other piece has taken.
func initial(text, letter string, taken map[string]bool) string {
	for _, r := range text {
		if short := string(r); !taken[short] && runeWidth(r) > 0 {
			taken[short] = true
			return short
		}
	}
	return Plain(letter)
}

func (t tokens) token(piece core.Piece) string {
	side, kind := t.info.SideNamed(piece.Side), t.info.KindNamed(piece.Kind)
	brackets := Brackets(side)
	left, right, inner := brackets[:1], brackets[1:], t.cells-2
	if len(piece.Marks) > 0 {
		right = "*"
	}
	switch {
	case kind == core.NoKind && piece.FaceDown:
		return left + strings.Repeat("#", inner) + right
	case kind == core.NoKind:
		return left + centre(strings.Repeat("?", 2-inner%2), inner) + right
	case piece.FaceDown:
		left = "~"
	}
	return left + centre(t.glyphs[max(side, 1)-1][kind-1], inner) + right
}
