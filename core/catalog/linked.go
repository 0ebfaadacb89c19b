package catalog

import (
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
)

// Linked stands in for a plugin host with games that are linked into this program, by name.
// Their records are the same as if they ran as plugins.
type Linked map[string]func() core.Game

// Games names the games.
func (l Linked) Games() []string { return slices.Sorted(maps.Keys(l)) }

// Rules names nothing.
func (Linked) Rules() []string { return nil }

// OpenGame makes a game.
func (l Linked) OpenGame(name string) (core.Game, error) {
	if l[name] == nil {
		return nil, phrases.Errorf("the game %q is not linked in", name)
	}
	return l[name](), nil
}

// OpenRule fails.
func (Linked) OpenRule(plugin ruleset.Plugin, _ *core.Info) (engine.Hooks, core.PluginRef, error) {
	return engine.Hooks{}, core.PluginRef{}, phrases.Errorf("the rule %q is not linked in", plugin.Name)
}
