// Package chess is the game of the FIDE Laws: a TOML ruleset on the shared engine, and Go for SAN and two of FIDE's draws.
// The qipan command serves it as a plugin, and an embedder can link it in-process.
//
// A third repetition and fifty quiet moves draw as if claimed at once. With [core.Setup.Unclaimed] play goes on,
// until seventy-five quiet moves end it.
//
// It may import core and the packages under it.
package chess

import (
	"context"
	"embed"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// Name and Version are what a record says of the game.
const (
	Name    = "chess"
	Version = "1.0.0"
)

//go:embed chess.toml
var rules []byte

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

type game struct {
	*engine.Game
	spec *ruleset.Spec
}

// New compiles the game. Keep the result: it is safe to share. It is a [catalog.Extensible].
func New() core.Game {
	resolved, err := ruleset.Loader{}.LoadBytes("chess.toml", rules)
	if err != nil {
		panic(err) // The file is embedded, so every test would fail.
	}
	source := func() core.Source { return core.Source{Plugins: []core.PluginRef{{Name: Name, Version: Version}}} }
	compiled, err := game{spec: resolved.Spec}.Extend(resolved, engine.Options{Source: source, Ruleset: string(rules)})
	if err != nil {
		panic(err)
	}
	return compiled
}

// Extend plays other rules with SAN, and with those of FIDE's endings that still hold under them.
func (g game) Extend(rules *ruleset.Resolved, options engine.Options) (core.Game, error) {
	options.Hooks = append([]engine.Hooks{{End: endingsOf(rules.Spec, g.spec).end}}, options.Hooks...)
	options.Notations = func(info *core.Info) []core.Notation { return []core.Notation{san{info}} }
	compiled, err := engine.Compile(rules.Spec, options)
	if err != nil {
		return nil, err
	}
	return game{compiled, g.spec}, nil
}

// Within is [engine.Game.Within].
func (g game) Within(ctx context.Context) core.Game { return game{g.Game.Within(ctx), g.spec} }

func (g game) Start(setup core.Setup) (core.State, error) { return g.wrap(g.Game.Start(setup)) }

func (g game) Sample(view core.View, rng *rand.Rand) (core.State, error) {
	return g.wrap(g.Game.Sample(view, rng))
}

func refuse(code, key string, args ...any) *core.Refusal {
	return &core.Refusal{Code: code, Message: messages.Text(key, args...)}
}
