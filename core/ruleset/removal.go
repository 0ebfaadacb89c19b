package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/suggest"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

// checkRemovals refuses to remove an entry that is not there, which is a misspelling that would change nothing.
// Mixins are spared, since they are written for several rulesets.
func (r *loading) checkRemovals(rules, below *tree.Node) {
	language().Walk(rules, nil, func(s *shape.Shape, table *tree.Node, keys []string) {
		for _, name := range table.Keys() {
			entry, there := table.Get(name), below.Get(keys...)
			if s.Kind == shape.Entries && entry.Kind == tree.Removed && there.Get(name) == nil {
				r.fault(entry.Key, say("there is no %s in [%s] to remove", tree.Quote(name), tree.Dotted(keys...)), suggest.Hint(name, there.Keys()))
			}
		}
	})
}

// forgetRemovedPieces strikes the pieces that a layer removes from the lists that it inherits.
// A list that would be left empty stays, to be reported, where empty would mean every piece.
func forgetRemovedPieces(rules, below *tree.Node) {
	removed := func(name *tree.Node) bool {
		piece := rules.Get("pieces", name.Text())
		return piece != nil && piece.Kind == tree.Removed
	}
	if !slices.ContainsFunc(rules.Get("pieces").Keys(), func(name string) bool { return !rules.Get("pieces", name).Present() }) {
		return
	}
	language().Walk(below, nil, func(s *shape.Shape, table *tree.Node, keys []string) {
		for _, key := range table.Keys() {
			field, list := s.Field(key), table.Get(key)
			if field == nil || field.Scalar().Ref != "piece" || len(list.Items) == 0 {
				continue
			}
			switch left := list.Without(removed); {
			case len(left.Items) > 0 || mayBeEmpty(keys[0], key):
				table.Set(key, left)
			case keys[0] == "combat" && len(keys) == 3: // An exception goes with its last piece.
				below.Get(keys[:2]...).Set(keys[2], table.Like(tree.Removed))
			}
		}
	})
}

// mayBeEmpty reports a list of pieces in which none means none.
func mayBeEmpty(section, key string) bool {
	return section == "repetition" || slices.Contains([]string{"order", "same_rank", "guarded_by", "keep", "friendly_fire", "reset_by_moving"}, key)
}

// forgetReplacedShapes lets a layer turn an inherited move into another kind, such as a step into a slide.
func forgetReplacedShapes(rules, below *tree.Node) {
	shapes := map[string][]string{
		"step": nil, "slide": {"min", "max", "screens", "across"}, "path": {"blocked_as"}, "jump": nil, "roam": nil, "anywhere": nil, "like": nil,
	}
	for _, piece := range rules.Get("pieces").Keys() {
		for _, name := range rules.Get("pieces", piece, "moves").Keys() {
			move, old := rules.Get("pieces", piece, "moves", name), below.Get("pieces", piece, "moves", name)
			reshaped := slices.ContainsFunc(move.Keys(), func(key string) bool {
				_, isShape := shapes[key]
				return isShape && move.Get(key).Present() && move.Get(key).Value != false
			})
			for kind, extras := range shapes {
				if reshaped && old.Get(kind).Present() && !move.Get(kind).Present() {
					for _, key := range append(extras, kind) {
						old.Take(key)
					}
				}
			}
		}
	}
}
