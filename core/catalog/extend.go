package catalog

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
)

// An Extensible is a game plugin that may be built on a ruleset, and is then extended like any other game.
type Extensible interface {
	core.Game
	// Ruleset returns that ruleset as TOML, or "" if there is none.
	Ruleset() string
	// Extend returns the game that the plugin's code makes of other rules. The options' hooks are those of rule plugins.
	Extend(*ruleset.Resolved, engine.Options) (core.Game, error)
}

// pluginRuleset is "" for a name that is no such plugin.
func (c Catalog) pluginRuleset(name string) (string, error) {
	plugin, err := c.extensible(name)
	if plugin == nil {
		return "", err
	}
	return plugin.Ruleset(), nil
}

// extensible is nil for the same.
func (c Catalog) extensible(name string) (Extensible, error) {
	if !slices.Contains(c.pluginGames(), name) {
		return nil, nil
	}
	game, err := c.Plugins.OpenGame(name)
	if plugin, ok := game.(Extensible); ok && plugin.Ruleset() != "" {
		return plugin, nil
	}
	return nil, err
}

// extend makes the game of a ruleset that a plugin plays.
func (c Catalog) extend(resolved *ruleset.Resolved, hooks []engine.Hooks, rules []core.PluginRef) (core.Game, error) {
	plugin, err := c.extensible(resolved.Spec.PlayedBy)
	if err != nil {
		return nil, err
	} else if plugin == nil {
		absent := phrases.Sprintf("no game plugin %.50q is installed that is built on a ruleset", resolved.Spec.PlayedBy)
		return nil, ruleset.Problems{ruleset.Problem{Key: []string{"played_by"}}.Saying(absent)}
	}
	if resolved.Origin == ruleset.OriginPlugin && resolved.Extends == "" {
		return plugin, nil
	}
	refs := rules
	if sourced, ok := plugin.(core.Sourced); ok {
		refs = slices.Concat(sourced.Source().Plugins, rules)
	}
	game, err := plugin.Extend(resolved, engine.Options{Hooks: hooks, Context: c.ctx, Source: sourceOf(resolved, refs)})
	if whole, ok := game.(compiled); ok && len(rules) > 0 {
		return ruled{whole}, err
	}
	return game, err
}
