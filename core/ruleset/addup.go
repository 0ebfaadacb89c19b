package ruleset

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

// addUp joins to the last layer's values those that its sibling mixins gave the same keys, where the key adds up.
func addUp(layers stack, rules []*tree.Node) {
	last := len(layers) - 1
	for i, earlier := range layers[:last] {
		if !siblings(earlier, layers[last]) {
			continue
		}
		for _, keys := range tree.Disagreements(rules[i], rules[last]) {
			if added(keys, rules[i], rules[last]) && !settled(layers[i+1:last], rules[i+1:last], earlier, keys) {
				table, key := rules[last].Get(keys[:len(keys)-1]...), keys[len(keys)-1]
				table.Set(key, union(rules[i].Get(keys...), table.Get(key)))
			}
		}
	}
}

// added reports a key whose two values can be joined. An area that takes points away means something else beside another.
func added(keys []string, a, b *tree.Node) bool {
	joinable := func(n *tree.Node) bool {
		takesAway := slices.ContainsFunc(terms(n), func(term string) bool { return strings.HasPrefix(term, "-") })
		return n.Present() && !takesAway && (n.Kind != tree.List || len(n.Items) > 0)
	}
	s := language().At(keys...)
	return s != nil && s.Adds && joinable(a.Get(keys...)) && joinable(b.Get(keys...))
}

func terms(area *tree.Node) []string {
	return strings.Fields(strings.ReplaceAll(area.Text(), ",", " "))
}

func union(a, b *tree.Node) *tree.Node {
	if b.Kind != tree.List {
		rest := slices.DeleteFunc(terms(b), func(term string) bool { return slices.Contains(terms(a), term) })
		return b.With(strings.Join(append(terms(a), rest...), " "))
	}
	list := b.Without(func(item *tree.Node) bool { return slices.Contains(a.Texts(), item.Text()) })
	list.Items = slices.Concat(a.Items, list.Items)
	return list
}
