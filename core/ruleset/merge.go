package ruleset

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/shape"
	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
	"github.com/qipan-go/qipan/internal/message"
)

// merge lays the layers over one another. Only file, and the settings above it, give their own keys.
func (r *loading) merge(layers stack, file *layer) *tree.Node {
	merged := file.root.Like(tree.Table)
	rules := make([]*tree.Node, len(layers))
	top := slices.Index(layers, file)
	for i, l := range layers {
		r.spellOut(l, merged.Get("pieces"))
		own := i >= top && l.askedBy == nil
		rules[i] = l.rules(own)
		if own && !r.incomplete {
			r.checkRemovals(rules[i], merged)
		}
		forgetRemovedPieces(rules[i], merged)
		forgetReplacedShapes(rules[i], merged)
		addUp(layers[:i+1], rules[:i+1])
		tree.Merge(merged, rules[i])
	}
	r.checkConflicts(layers, rules)
	r.checkEntries(merged)
	merged.Key, merged.At = file.root.Key, file.root.At
	if merged.Get("name").Text() == "" {
		merged.Set("name", merged.With(file.address.stem()))
	}
	return merged
}

// rules returns what a layer hands on.
func (l *layer) rules(own bool) *tree.Node {
	rules := l.root.Like(tree.Table)
	for _, key := range l.root.Keys() {
		if language().Field(key).Bound() && (own || !slices.Contains(ownKeys(), key)) {
			rules.Set(key, l.root.Get(key))
		}
	}
	return rules
}

// checkEntries holds the limit on entries, which layers could pass together.
func (r *loading) checkEntries(merged *tree.Node) {
	language().Walk(merged, nil, func(s *shape.Shape, table *tree.Node, keys []string) {
		if s.Kind == shape.Entries && len(table.Keys()) > shape.MaxEntries {
			r.stop(table.Key, say("%s has too many entries: the limit is %d", tree.Dotted(keys...), shape.MaxEntries), message.Phrase{})
		}
	})
}

// checkConflicts refuses two mixins of one ruleset that set a key differently, unless something above settles it.
func (r *loading) checkConflicts(layers stack, rules []*tree.Node) {
	for j, second := range layers {
		for i, first := range layers[:j] {
			if !siblings(first, second) {
				continue
			}
			for _, keys := range tree.Disagreements(rules[i], rules[j]) {
				if !added(keys, rules[i], rules[j]) && !settled(layers[i+1:], rules[i+1:], first, keys) && len(r.conflicts) < maxDiagnostics {
					r.conflict(first, second, keys)
				}
			}
		}
	}
}

// siblings reports two mixins of one ruleset, of which the second does not refine the first.
func siblings(first, second *layer) bool {
	return first.askedBy != nil && second.askedBy != nil && first.ruleset() == second.ruleset() && !second.buildsOn(first)
}

// ruleset returns the layer, itself no mixin, that this one is part of.
func (l *layer) ruleset() *layer {
	if l.askedBy == nil {
		return l
	}
	return l.askedBy.ruleset()
}

// settled reports that a mixin's key is overridden by a ruleset, a setting, or a mixin that brought it in.
func settled(above stack, rules []*tree.Node, mixin *layer, keys []string) bool {
	for i, l := range above {
		if (l.askedBy == nil || l.buildsOn(mixin)) && rules[i].Decides(keys) {
			return true
		}
	}
	return false
}

func (r *loading) conflict(first, second *layer, keys []string) {
	key := tree.Dotted(keys...)
	a, b := first.root.Get(keys...).Inline(), second.root.Get(keys...).Inline()
	asked := second
	for asked.askedBy.askedBy != nil {
		asked = asked.askedBy
	}
	r.conflicts = append(r.conflicts, key)
	r.stop(asked.askedAt,
		say("the mixins %q and %q set %s differently: %s and %s", first.name(), second.name(), key, a, b),
		say("drop one of them, or settle it by setting %s yourself", key))
}
