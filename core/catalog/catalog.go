// Package catalog turns a name, a file or a record into a [core.Game].
// It may import core and the packages under it. Whatever knows a game, or starts a process, is handed to it as a value.
package catalog

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A Catalog holds rulesets, notations and a way to open plugins. It is a value: change a copy to add mixins or settings.
type Catalog struct {
	// Loader finds the rulesets, and holds the mixins and settings that are laid over the one that is opened.
	Loader ruleset.Loader
	// Notations returns the other ways to write a game's actions. It may be nil.
	Notations func(*core.Info) []core.Notation
	// Plugins may be nil, and then a ruleset that names one is refused.
	Plugins Plugins
	// Strict is for rules that come from strangers; see [engine.Options.Strict].
	Strict bool

	ctx context.Context
}

// Names lists the rulesets and the game plugins, sorted.
func (c Catalog) Names() []string {
	names := append(c.Loader.Rulesets(), c.pluginGames()...)
	slices.Sort(names)
	return slices.Compact(names)
}

// Open returns the game with this name, or the one in this .toml file. A faulty ruleset gives [ruleset.Diagnostics],
// and an unknown name or a missing file an error that wraps [ruleset.ErrNotFound].
func (c Catalog) Open(nameOrPath string) (core.Game, error) {
	plugins := c.pluginGames()
	if slices.Contains(plugins, nameOrPath) && !c.Loader.Changes() && !slices.Contains(c.Loader.Rulesets(), nameOrPath) {
		return c.openPlugin(nameOrPath)
	}
	resolved, err := c.Resolve(nameOrPath)
	if errors.Is(err, ruleset.ErrNotFound) && !ruleset.IsPath(nameOrPath) {
		if slices.Contains(plugins, nameOrPath) {
			return c.openPlugin(nameOrPath)
		}
		err = ruleset.Reconsider(err, plugins)
	}
	return c.compiled(resolved, err)
}

// OpenBytes returns the game in a ruleset's text, as if that were a file of this name.
func (c Catalog) OpenBytes(name string, data []byte) (core.Game, error) {
	return c.compiled(c.Vetting().LoadBytes(name, data))
}

// OpenFS returns the game in a file of a file system, within which its parents and mixins must lie too.
func (c Catalog) OpenFS(files fs.FS, path string) (core.Game, error) {
	return c.compiled(c.Vetting().LoadFS(files, path))
}

// Resolve loads a ruleset without compiling it.
func (c Catalog) Resolve(nameOrPath string) (*ruleset.Resolved, error) {
	return c.Vetting().Load(nameOrPath)
}

// Vetting returns the Loader, set to find the rulesets of plugins, and to report what the compiler would find along with a file's own faults.
func (c Catalog) Vetting() ruleset.Loader {
	loader := c.Loader
	loader.Plugin = c.pluginRuleset
	loader.Vet = func(spec *ruleset.Spec) ruleset.Problems {
		_, err := engine.Compile(spec, engine.Options{Context: c.ctx, Strict: c.Strict})
		problems, _ := errors.AsType[ruleset.Problems](err)
		return problems
	}
	return loader
}

func (c Catalog) compiled(resolved *ruleset.Resolved, err error) (core.Game, error) {
	if err != nil {
		return nil, err
	}
	return c.Compile(resolved)
}

// Compile makes the game of a resolved ruleset, with the rule plugins that it names.
func (c Catalog) Compile(resolved *ruleset.Resolved) (core.Game, error) {
	hooks, refs, err := c.openRules(resolved)
	if err != nil {
		return nil, err
	}
	game, err := c.compileWith(resolved, hooks, refs)
	if problems, ok := errors.AsType[ruleset.Problems](err); ok {
		return nil, resolved.Locate(problems)
	}
	return game, err
}

func (c Catalog) compileWith(resolved *ruleset.Resolved, hooks []engine.Hooks, refs []core.PluginRef) (core.Game, error) {
	if resolved.Spec.PlayedBy != "" {
		return c.extend(resolved, hooks, refs)
	}
	game, err := engine.Compile(resolved.Spec, engine.Options{
		Notations: c.Notations, Hooks: hooks, Context: c.ctx, Strict: c.Strict, Source: sourceOf(resolved, refs), Weights: c.Loader.Shipped,
	})
	switch {
	case err != nil:
		return nil, err
	case len(refs) > 0:
		return ruled{game}, nil
	}
	return game, nil
}

func sourceOf(resolved *ruleset.Resolved, plugins []core.PluginRef) func() core.Source {
	return sync.OnceValue(func() core.Source { return core.Source{Rules: resolved.TOML(), Plugins: plugins} })
}
