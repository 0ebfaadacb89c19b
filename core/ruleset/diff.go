package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

// A Difference is a key to which two rulesets give different values.
type Difference struct {
	Key []string `json:"key"`
	// From and To are written as TOML. A key that is left out shows its default, and false if it has none.
	From string `json:"from"`
	To   string `json:"to"`
	// Order marks a table whose entries are only in another order; From and To then list their names.
	Order bool `json:"order,omitempty"`
}

// String shows the key, as a file would write it, and both values.
func (d Difference) String() string { return d.In(core.English) }

// In is String in a language.
func (d Difference) In(language string) string {
	key := tree.Dotted(d.Key...)
	if d.Order {
		key = say("%s (order)", key).In(language)
	}
	return key + ": " + d.From + " -> " + d.To
}

// Diff lists the rules that differ between two rulesets. Names, titles, summaries and tests are not rules.
func Diff(from, to *Resolved) []Difference {
	var found []Difference
	for _, s := range language().Fields {
		if !slices.Contains(ownKeys(), s.Key) {
			found = append(found, compare(s, from.root.Get(s.Key), to.root.Get(s.Key), []string{s.Key})...)
		}
	}
	return found
}

func compare(s *shape.Shape, a, b *tree.Node, keys []string) []Difference {
	a, b = effective(s, a), effective(s, b)
	if a.Kind != tree.Table || b.Kind != tree.Table || s.Kind == shape.Free || s.Name != "" {
		if from, to := written(s, a), written(s, b); from != to {
			return []Difference{{Key: keys, From: from, To: to}}
		}
		return nil
	}
	var found []Difference
	names := s.Keys()
	if s.Kind == shape.Entries {
		before, after := presentKeys(s, a), presentKeys(s, b)
		names = append(slices.Clone(before), slices.DeleteFunc(slices.Clone(after), func(name string) bool { return a.Get(name).Present() })...)
		found = reordering(a, b, before, after, keys)
	}
	for _, name := range names {
		found = append(found, compare(s.Field(name), a.Get(name), b.Get(name), append(slices.Clip(keys), name))...)
	}
	return found
}

// reordering notices shared entries in another order, which matters where the later one decides.
func reordering(a, b *tree.Node, before, after, keys []string) []Difference {
	shared := func(names []string) string {
		list := &tree.Node{Kind: tree.List}
		for _, name := range names {
			if a.Get(name).Present() && b.Get(name).Present() {
				list.Items = append(list.Items, list.With(name))
			}
		}
		return list.Inline()
	}
	if from, to := shared(before), shared(after); from != to {
		return []Difference{{Key: keys, From: from, To: to, Order: true}}
	}
	return nil
}

// effective returns a key's value, whether it is written or not.
func effective(s *shape.Shape, n *tree.Node) *tree.Node {
	switch absent := s.Absent(); {
	case n.Present():
		return n
	case absent != nil:
		return absent
	case s.Kind == shape.Entries:
		return &tree.Node{Kind: tree.Table}
	case s.Kind == shape.Int:
		return &tree.Node{Kind: tree.Scalar, Value: int64(0)}
	}
	return &tree.Node{Kind: tree.Removed}
}

func written(s *shape.Shape, n *tree.Node) string {
	switch text := n.Inline(); {
	case text == "{}" && s.Optional:
		return "true"
	case text == "{}" || text == `""` || text == "[]" && s.Default == "":
		return "false"
	default:
		return text
	}
}
