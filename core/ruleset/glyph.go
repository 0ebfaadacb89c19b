package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// glyphs maps what is written on pieces to their names.
type glyphs map[string][]string

// learn notes the glyphs in a table of pieces. A piece's own name always means that piece.
func (g glyphs) learn(pieces *tree.Node) {
	for _, name := range pieces.Keys() {
		piece := pieces.Get(name)
		for _, glyph := range append(piece.Get("glyphs").Texts(), piece.Get("simplified").Texts()...) {
			if glyph = textfile.Fold(glyph); !slices.Contains(g[glyph], name) {
				g[glyph] = append(g[glyph], name)
			}
		}
	}
}

// spellOut turns the glyphs by which a layer names pieces into their names, given the pieces below it.
func (r *loading) spellOut(l *layer, below *tree.Node) {
	known := glyphs{}
	known.learn(below)
	r.renamePieces(l.root, below, known)
	// The layer's own glyphs name its new pieces.
	known.learn(l.root.Get("pieces"))
	r.renamePieces(l.root, below, known)
	language().Walk(l.root, nil, func(s *shape.Shape, n *tree.Node, _ []string) {
		if name := n.Text(); s.Ref == "piece" && name != "" && below.Get(name) == nil && l.root.Get("pieces", name) == nil {
			n.Value = r.pieceCalled(name, n.At, known)
		}
	})
}

func (r *loading) renamePieces(root, below *tree.Node, known glyphs) {
	pieces := root.Get("pieces")
	if !pieces.Present() {
		return
	}
	renamed := pieces.Like(tree.Table)
	for _, key := range pieces.Keys() {
		name := key
		if below.Get(key) == nil {
			name = r.pieceCalled(key, pieces.Get(key).Key, known)
		}
		entry := pieces.Like(tree.Table)
		entry.Set(name, pieces.Get(key))
		tree.Merge(renamed, entry)
	}
	root.Set("pieces", renamed)
}

func (r *loading) pieceCalled(word string, at tree.Place, known glyphs) string {
	names := known[word]
	if len(names) == 0 || slices.Contains(names, word) {
		return word
	}
	if len(names) > 1 {
		r.fault(at, say("%s is written on more than one piece", tree.Quote(word)), say("name one of them: %s", message.List(names)))
	}
	return names[0]
}
