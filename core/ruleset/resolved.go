package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

// A Resolved is a loaded ruleset, which remembers where each value came from. It is safe to share.
type Resolved struct {
	Spec *Spec
	// Origin says where the file itself was found.
	Origin string
	// Extends is the parent's name, or empty. Mixins names those that are on, the parent's included.
	Extends string
	Mixins  []string
	// Warnings are about things that did not stop it loading.
	Warnings Diagnostics

	root   *tree.Node
	target []string
	parent func() (*Resolved, error)
}

func (r *loading) resolve(layers stack, file *layer, withDraft bool) *Resolved {
	resolved := &Resolved{Spec: new(Spec), Origin: file.address.origin, root: r.merge(layers, file), target: layers.target()}
	if summary := resolved.root.Get("summary"); r.Changes() && summary != nil && summary.Key.File == file.root.Key.File {
		resolved.root.Take("summary") // It may promise a rule that has just been switched off.
	}
	language().Bind(resolved.root, resolved.Spec)
	resolved.Warnings = diagnose(r.faults)
	var parent *layer
	for i, l := range layers {
		if l.askedBy != nil && !resolved.Has(l.name()) {
			resolved.Mixins = append(resolved.Mixins, l.name())
		}
		if l.askedBy == nil && i < slices.Index(layers, file) {
			parent, resolved.Extends = l, l.name()
		}
	}
	// Whoever changes a ruleset from outside has in effect extended it.
	if r.Changes() || withDraft {
		parent, resolved.Extends = file, file.name()
	}
	if parent != nil {
		plain := Loader{Shipped: r.Shipped, UserDir: r.UserDir, NoFiles: r.NoFiles, Plugin: r.Plugin}
		a, text := parent.address, parent.root.Key.File.Text
		resolved.parent = func() (*Resolved, error) { return plain.load(a, []byte(text), nil) }
	}
	return resolved
}

// Parent resolves the ruleset that this one changes: the one that it extends or, if it was loaded with mixins or
// settings from outside, itself without them. It returns nil if there is none.
func (r *Resolved) Parent() (*Resolved, error) {
	if r.parent == nil {
		return nil, nil
	}
	return r.parent()
}

// Suits reports that a mixin applies to this ruleset.
func (r *Resolved) Suits(m Mixin) bool { return m.AppliesToAny(r.target...) }

// Where returns the file and the line that set a key. The file is empty for a key that has its default.
func (r *Resolved) Where(key ...string) (file string, line int) {
	n := r.root.Get(key...)
	if n == nil {
		return "", 0
	}
	line, _, _ = n.Key.Line()
	return n.Key.File.Name, line
}

// Has reports that a mixin is on.
func (r *Resolved) Has(mixin string) bool { return slices.Contains(r.Mixins, mixin) }
