package rulecache

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

// topics maps a ruleset's keys to the headings under which players look for a rule. The first that fits counts.
func topics() [][]string {
	return [][]string{
		{"start", "setup.remove", "setup.position", "pieces.*.count"},
		{"setup", "setup", "board", "sides", "turn.first", "turn.sides", "pieces.*.starts_in"},
		{"turn", "chain", "turn"},
		{"secrets", "face_down", "view", "combat.shows", "pieces.*.shown_without"},
		{"moves", "pieces.*.moves", "pieces.*.within", "pieces.*.moves_like", "pieces.*.promote"},
		{"combat", "combat"},
		{"end", "end", "draw", "repetition", "conduct", "rules.*.win", "rules.*.lose", "rules.*.draw"},
		{"combat", "pieces"},
	}
}

// Topics says what each mixin changes in a ruleset of the catalogue, going by the keys that it sets: start (the pieces
// that a given position would replace), setup, turn, secrets, moves, combat, end or other.
func (c *Cache) Topics(name string, plain *ruleset.Resolved) map[string]string {
	known, _ := c.topics.Load(plain.Spec.Name)
	byMixin, ok := known.(map[string]string)
	if ok {
		return byMixin
	}
	byMixin = map[string]string{}
	for _, mixin := range c.catalog.Loader.Mixins() {
		if plain.Suits(mixin) {
			byMixin[mixin.Name] = c.topicOf(plain, name, mixin.Name)
		}
	}
	c.topics.Store(plain.Spec.Name, byMixin)
	return byMixin
}

func (c *Cache) topicOf(plain *ruleset.Resolved, name, mixin string) string {
	cat := c.catalog
	if cat.Loader.With = []string{mixin}; plain.Has(mixin) {
		cat.Loader.With, cat.Loader.Without = nil, cat.Loader.With
	}
	changed, err := cat.Resolve(name)
	if err != nil {
		return "other"
	}
	differences := ruleset.Diff(plain, changed)
	for _, topic := range topics() {
		for _, pattern := range topic[1:] {
			if slices.ContainsFunc(differences, func(d ruleset.Difference) bool { return fits(d, pattern) }) {
				return topic[0]
			}
		}
	}
	return "other"
}

func fits(d ruleset.Difference, pattern string) bool {
	for i, key := range strings.Split(pattern, ".") {
		if i >= len(d.Key) { // A whole entry was added, and is written as one table.
			return i > 1 && strings.Contains(d.From+d.To, " "+key+" = ")
		} else if key != "*" && key != d.Key[i] {
			return false
		}
	}
	return true
}
