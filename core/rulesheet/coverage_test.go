package rulesheet

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/games"
)

// A schema is the part of the JSON Schema that says which keys there are.
type schema struct {
	Properties map[string]*schema `json:"properties"`
	Entries    json.RawMessage    `json:"additionalProperties"`
	AnyOf      []*schema          `json:"anyOf"`
}

// leaves lists the keys below a table, with * for an entry's name.
func (s *schema) leaves(path string) (keys []string) {
	var entry schema
	switch {
	case s.AnyOf != nil:
		return s.AnyOf[0].leaves(path)
	case json.Unmarshal(s.Entries, &entry) == nil:
		return entry.leaves(path + ".*")
	case s.Properties == nil || s.Properties["zh-Hans"] != nil:
		return []string{path[1:]}
	}
	for key, below := range s.Properties {
		keys = append(keys, below.leaves(path+"."+key)...)
	}
	return keys
}

// noRules are the keys that load a file, write positions, steer a bot or only draw the board.
const noRules = `format name title summary extends with without applies_to aliases family fen played_by test colors
	pieces.*.aliases pieces.*.value plugins.*.settings board.look board.river board.crosses board.first_rank
	board.labels.*.at board.labels.*.text board.terrain.*.shape`

// changes are for the keys that a ruleset cannot do without, or that nothing at hand sets.
func changes() map[string][]string {
	return map[string][]string{
		"sides":                      {"banqi", "sides=white,black"},
		"conduct.bare_royal_draws":   {"xiangqi", "conduct.bare_royal_draws=true"},
		"board.grid":                 {"banqi", "board.grid=8x5"},
		"board.symmetry":             {"junqi-flip", "board.symmetry=1"},
		"board.paths.*.kind":         {"junqi-flip", "board.paths.middle.kind=road"},
		"pieces.*.letter":            {"banqi", "pieces.horse.letter=H"},
		"pieces.*.moves.*.step":      {"banqi", "pieces.horse.moves.step.step=any"},
		"pieces.*.moves.*.slide":     {"banqi", "pieces.cannon.moves.jump.slide=any"},
		"pieces.*.moves.*.path":      {"xiangqi", "pieces.horse.moves.leap.path=diagonal,onward"},
		"pieces.*.moves.*.jump":      {"banqi-three", "pieces.horse.moves.leap.jump=1,3"},
		"pieces.*.moves.*.roam":      {"junqi-flip", "pieces.engineer.moves.fly.roam=road"},
		"pieces.*.promote.in":        {sample, "pieces.frog.promote.in=enemy.home"},
		"pieces.*.promote.to":        {sample, "pieces.frog.promote.to=heron"},
		"setup.method":               {"banqi", "setup.method=pile"},
		"turn.actions":               {"banqi", "turn.actions=2"},
		"turn.again_after":           {"banqi", "turn.again_after=own-flip"},
		"turn.no_return":             {"banqi", "turn.no_return=true"},
		"end.checks-given":           {"xiangqi", "end.checks-given=3"},
		"pieces.*.moves.*.sides":     {"banqi", "pieces.horse.moves.step.sides=red"},
		"setup.position":             {"xiangqi", "setup.position=3k5/9/9/9/9/9/9/9/9/R3K4 w"},
		"setup.face_down":            {"jieqi", "setup.face_down=false"},
		"face_down.flip":             {"jieqi", "face_down.flip=true"},
		"face_down.attackers":        {"banqi-dark", "face_down.attackers=horse"},
		"end.flag-taken.piece":       {"junqi-flip", "end.flag-taken.piece=commander"},
		"end.goal-reached.in":        {sample, "end.goal-reached.in=last-rank"},
		"end.score-reached.target":   {"banqi-points", "end.score-reached.target=50"},
		"pieces.*.moves.*.anywhere":  {examples + "general-swaps.toml", "pieces.general.moves.swap={ step = 'any', to = 'friend', anywhere = false }"},
		"pieces.*.moves.*.like":      {"banqi", "pieces.horse.moves.lent.like=cannon"},
		"pieces.*.moves.*.if":        {"banqi", "pieces.horse.moves.step.if={ lost = 'general' }"},
		"pieces.*.moves.*.times":     {examples + "soldier-retreats-once.toml", "pieces.soldier.moves.retreat.times=2"},
		"pieces.*.moves.*.per":       {examples + "soldier-retreats-once.toml", "pieces.soldier.moves.retreat.per=game"},
		"titles.moves.*":             {examples + "soldier-retreats-once.toml", "titles.moves.retreat=flight"},
		"titles.paths.*":             {"junqi-flip", "titles.paths.rail=tramway"},
		"titles.sides.*":             {"xiangqi", "titles.sides.red=Han"},
		"titles.zones.*":             {"xiangqi", "titles.zones.palace=castle"},
		"end.repetition.result":      {"xiangqi", "end.repetition.result=most-pieces"},
		"end.results.checkmate":      {"xiangqi", "end.results.checkmate=most-pieces"},
		"end.results.flag-taken":     {"junqi-flip", "end.results.flag-taken=most-pieces"},
		"end.results.no-pieces":      {"banqi", "end.results.no-pieces=most-pieces"},
		"end.results.goal-reached":   {"xiangqi", "end.results.goal-reached=most-pieces"},
		"end.results.score-reached":  {"banqi-points", "end.results.score-reached=most-pieces"},
		"end.results.checks-given":   {"xiangqi", "end.results.checks-given=most-pieces"},
		"end.results.bare-royal":     {"xiangqi", "end.results.bare-royal=most-pieces"},
		"end.results.dead-position":  {"xiangqi", "end.results.dead-position=most-pieces"},
		"pieces.*.royal":             {"xiangqi", "pieces.general.royal=false"},
		"board.facing":               {"junqi-four", "board.facing=south,west,north,east"},
		"setup.groups":               {"janggi", "setup={ method = 'arrange', groups = 'b1:c1' }"},
		"repetition.exchange.checks": {"xiangqi-cxa", "repetition.exchange.checks=3"},
	}
}

const (
	sample   = "../../core/rulecheck/testdata/format-1.toml"
	examples = "../../rulesets/examples/house/"
)

func TestEveryRuleOfTheLanguageIsTold(t *testing.T) {
	var root schema
	require.NoError(t, json.Unmarshal(ruleset.JSONSchema(), &root))
	delete(root.Properties, "rules") // The next test is for these two.
	delete(root.Properties, "counters")
	untold := slices.DeleteFunc(root.leaves(""), func(key string) bool { return slices.Contains(strings.Fields(noRules), key) })
	require.Greater(t, len(untold), 100)
	try := func(key, rules, setting string) {
		if slices.Contains(untold, key) && changesTheSheet(rules, setting) {
			untold = slices.DeleteFunc(untold, func(other string) bool { return other == key })
		}
	}
	for _, key := range slices.Sorted(maps.Keys(changes())) {
		resolved, err := games.Catalog().Resolve(changes()[key][0])
		require.NoError(t, err)
		try(key, resolved.TOML(), changes()[key][1])
	}
	tried := map[string]bool{}
	for _, rules := range everyRuleset(t) {
		var all any
		meta, err := toml.Decode(rules, &all)
		require.NoError(t, err)
		for _, key := range meta.Keys() {
			at := slices.IndexFunc(untold, func(pattern string) bool { return matches(pattern, key) })
			if at < 0 {
				continue
			}
			if line := fmt.Sprint(key, valueAt(all, key)); !tried[line] {
				tried[line] = true
				try(untold[at], rules, key.String()+"=false")
			}
		}
	}
	assert.Empty(t, untold, "tell each of these keys in the sheet, and set it in a shipped file or in changes")
}

func TestEveryKeyOfAnExampleRuleIsTold(t *testing.T) {
	files, err := filepath.Glob(examples + "*.toml")
	require.NoError(t, err)
	tried := 0
	for _, file := range files {
		var rules map[string]any
		_, err = toml.DecodeFile(file, &rules)
		require.NoError(t, err)
		delete(rules, "test")
		whole := textOf(t, rules)
		require.NotEmpty(t, whole, file)
		withoutEach(rules["rules"], func(key string) {
			if text := textOf(t, rules); text != "" && key != "reveals" && key != "title" { // A title may be the rule's name.
				tried++
				assert.False(t, text == whole, "%s reads the same without its key %s", file, key)
			}
		})
	}
	assert.Greater(t, tried, 100)
}

// withoutEach takes each key at any depth away for the length of a call.
func withoutEach(value any, try func(key string)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			withoutEach(item, try)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			kept := value[key]
			delete(value, key)
			try(key)
			if value[key] = kept; key != "title" && key != "text" {
				withoutEach(kept, try)
			}
		}
	}
}

// textOf returns the English sheet of some decoded rules, or nothing if they are no game.
func textOf(t *testing.T, rules map[string]any) string {
	data, err := toml.Marshal(rules)
	require.NoError(t, err)
	c := games.Catalog()
	resolved, err := c.Loader.LoadBytes("rules.toml", data)
	if err != nil {
		return ""
	}
	sheet, err := New(c, resolved, core.English)
	if err != nil {
		return ""
	}
	return sheet.Text()
}

func valueAt(table any, key toml.Key) any {
	for _, name := range key {
		table = table.(map[string]any)[name]
	}
	return table
}

func matches(pattern string, key toml.Key) bool {
	return slices.EqualFunc(strings.Split(pattern, "."), key, func(want, got string) bool { return want == "*" || want == got })
}

// everyRuleset returns the resolved text of the sample, of each shipped ruleset, and of each mixin on one that it suits.
func everyRuleset(t *testing.T) (texts []string) {
	loader := games.Catalog().Loader
	mixins := loader.Mixins()
	for _, name := range append(loader.Rulesets(), sample) {
		resolved, err := loader.Load(name)
		require.NoError(t, err)
		texts = append(texts, resolved.TOML())
		mixins = slices.DeleteFunc(mixins, func(mixin ruleset.Mixin) bool {
			if with := loader; resolved.Suits(mixin) {
				with.With = []string{mixin.Name}
				mixed, err := with.Load(name)
				require.NoError(t, err)
				texts = append(texts, mixed.TOML())
			}
			return resolved.Suits(mixin)
		})
	}
	return texts
}

func changesTheSheet(rules, setting string) bool {
	var texts []string
	for _, set := range [][]string{nil, {setting}} {
		c := games.Catalog()
		c.Loader.Set = set
		resolved, err := c.Loader.LoadBytes("rules.toml", []byte(rules))
		if err == nil { // Loading it again leaves it no parent to differ from.
			resolved, err = c.Loader.Unchanged().LoadBytes("rules.toml", []byte(resolved.TOML()))
		}
		if err != nil {
			return false
		}
		sheet, err := New(c, resolved, core.English)
		if err != nil {
			return false
		}
		texts = append(texts, sheet.Text())
	}
	return texts[0] != texts[1]
}
