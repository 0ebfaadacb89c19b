package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	// longestInline is the most bytes in a table that is written on one line.
	longestInline = 110
	originColumn  = 56
)

// TOML writes the ruleset as one file that needs no other, without its tests.
func (r *Resolved) TOML() string { return r.write(false) }

// Annotated is [Resolved.TOML] with a comment on each line that says where the value came from.
func (r *Resolved) Annotated() string { return r.write(true) }

type writer struct {
	strings.Builder
	origins bool
}

func (r *Resolved) write(origins bool) string {
	w := &writer{origins: origins}
	fmt.Fprintf(w, "format = %d\n", r.Spec.Format)
	var sections []*shape.Shape
	for _, s := range language().Fields {
		switch n := r.root.Get(s.Key); {
		case !n.Present() || s.Key == "test" || s.Key == "format":
		case s.Kind == shape.Struct || s.Kind == shape.Entries:
			sections = append(sections, s)
		default:
			w.value(s, n, []string{s.Key})
		}
	}
	for _, s := range sections {
		w.section(s, r.root.Get(s.Key), []string{s.Key})
	}
	return w.String()
}

func (w *writer) section(s *shape.Shape, n *tree.Node, keys []string) {
	names := presentKeys(s, n)
	if s.Kind == shape.Entries && s.Elem.Kind == shape.Struct {
		for _, name := range names {
			w.section(s.Elem, n.Get(name), append(slices.Clip(keys), name))
		}
		return
	}
	if len(names) == 0 && !s.Optional {
		return
	}
	w.WriteString("\n")
	if header := "[" + tree.Dotted(keys...) + "]"; len(names) == 0 {
		w.line(header, n)
	} else {
		w.WriteString(header + "\n")
	}
	for _, name := range names {
		w.value(s.Field(name), n.Get(name), []string{name})
	}
}

// value writes a key on one line if that is short and has one origin, and otherwise a line for each key in it.
func (w *writer) value(s *shape.Shape, n *tree.Node, keys []string) {
	names, inline := presentKeys(s, n), n.Inline()
	oneLine := n.Whole || s.Kind != shape.Entries && len(inline) <= longestInline && (!w.origins || len(n.Files()) == 1)
	if len(names) == 0 || oneLine {
		w.line(tree.Dotted(keys...)+" = "+inline, n)
		return
	}
	for _, name := range names {
		w.value(s.Field(name), n.Get(name), append(slices.Clip(keys), name))
	}
}

func (w *writer) line(text string, n *tree.Node) {
	w.WriteString(text)
	if w.origins {
		if keys := n.Keys(); len(keys) > 0 {
			n = n.Get(keys[0])
		}
		origin := textfile.Printable(n.Key.File.Name)
		if line, _, _ := n.Key.Line(); n.Key.End > 0 && !strings.HasPrefix(origin, "--") {
			origin += fmt.Sprintf(":%d", line)
		}
		w.WriteString(strings.Repeat(" ", max(1, originColumn-cells([]rune(text)))) + "# " + strings.ToValidUTF8(origin, "?"))
	}
	w.WriteString("\n")
}

// presentKeys returns a table's keys: entries in their own order, which matters, and others in that of the reference.
func presentKeys(s *shape.Shape, n *tree.Node) []string {
	keys := s.Keys()
	if s.Kind == shape.Entries {
		keys = n.Keys()
	}
	return slices.DeleteFunc(keys, func(key string) bool { return !n.Get(key).Present() })
}
