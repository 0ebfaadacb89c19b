package catalog

import (
	"math/rand/v2"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// Plugins opens what the user has installed, by name and never by path.
type Plugins interface {
	// Games and Rules name the plugins of each role, without starting any.
	Games() []string
	Rules() []string
	OpenGame(name string) (core.Game, error)
	// OpenRule returns the hooks that a rule plugin adds to the game that Info describes.
	OpenRule(ruleset.Plugin, *core.Info) (engine.Hooks, core.PluginRef, error)
}

// Summary returns what a plugin says of itself, if the [Plugins] have a method of this name to tell.
func (c Catalog) Summary(plugin string) core.Text {
	if describer, ok := c.Plugins.(interface{ Summary(string) core.Text }); ok {
		return describer.Summary(plugin)
	}
	return nil
}

func (c Catalog) pluginGames() []string {
	if c.Plugins == nil {
		return nil
	}
	return c.Plugins.Games()
}

func (c Catalog) openPlugin(name string) (core.Game, error) {
	if c.Loader.Changes() {
		return nil, phrases.Errorf("%s is a plugin that is all code, and has no ruleset for mixins or settings to change", name)
	}
	return c.Plugins.OpenGame(name)
}

func (c Catalog) openRules(resolved *ruleset.Resolved) (hooks []engine.Hooks, refs []core.PluginRef, err error) {
	if len(resolved.Spec.Plugins) == 0 {
		return nil, nil, nil
	}
	plain, err := engine.Compile(resolved.Spec, engine.Options{Strict: c.Strict})
	if err != nil {
		return nil, nil, nil // The caller compiles it too, and says what is wrong.
	}
	var installed []string
	if c.Plugins != nil {
		installed = c.Plugins.Rules()
	}
	for _, plugin := range resolved.Spec.Plugins {
		problem := ruleset.Problem{Key: []string{"plugins", plugin.Name}}
		if !slices.Contains(installed, plugin.Name) {
			problem.Got, problem.Choices = plugin.Name, installed
			return nil, nil, resolved.Locate(ruleset.Problems{problem.Saying(phrases.Sprintf("the rule plugin %q is not installed", plugin.Name))})
		}
		added, ref, err := c.Plugins.OpenRule(plugin, plain.Info())
		if err != nil {
			return nil, nil, resolved.Locate(ruleset.Problems{problem.Saying(message.OfError(err))})
		}
		hooks, refs = append(hooks, added), append(refs, ref)
	}
	return hooks, refs, nil
}

// compiled is what a game that the engine plays can do.
type compiled interface {
	core.Game
	core.Sampler
	core.Combatant
	core.Sourced
	core.Encoder
	Bytes() int
}

// A ruled game has rule plugins.
type ruled struct{ compiled }

// Local returns the game as bots are to search it. Its samples are no [core.Searcher],
// for each step calls another process: it is slow, and may fail.
func (g ruled) Local() core.Game { return stepwise(g) }

type stepwise struct{ compiled }

func (g stepwise) Sample(view core.View, rng *rand.Rand) (core.State, error) {
	state, err := g.compiled.Sample(view, rng)
	return struct{ core.State }{state}, err
}
