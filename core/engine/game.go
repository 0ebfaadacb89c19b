// Package engine plays a [ruleset.Spec]. It is the front of the packages under core/internal, which do the work:
// program compiles, movegen lists moves, play applies the rules, and knowledge tells each seat what it may know.
//
// Generation is the fast path: it allocates nothing and explains nothing. When an action is refused,
// a slow path walks the same rules to find the one that forbids it. The package names no game and no piece.
// It may import core, core/ruleset and core/internal.
package engine

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/knowledge"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/setup"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// A Game is a compiled ruleset. Only [Compile] makes one, so the engine checks nothing twice.
type Game struct {
	tables *movegen.Tables
	source func() core.Source
	hooks  play.Hooks
	repeat func(*State, []core.Action) core.Outcome
	// options are those that it was compiled with.
	options Options
	// ctx is nil for a game that nothing stops.
	ctx context.Context
	// encoder is made when first asked for.
	encoder func() (*encoder, error)
}

// Options are what a game gets from outside its ruleset.
type Options struct {
	// Notations returns the other ways to write the actions of the game that Info describes.
	Notations func(*core.Info) []core.Notation
	// Hooks run in order.
	Hooks []Hooks
	// Source returns what a record stores to open the game again.
	Source func() core.Source
	// Ruleset is the spec as TOML that needs no other file. Give it if others may extend the game, hooks and all.
	Ruleset string
	// Weights holds, under weights/, the evaluations among which the stronger bots look for one that suits the game.
	Weights fs.FS
	// Context, if set, stops the compiler, and then the game as [Game.Within] says.
	Context context.Context
	// Strict holds all rules to the limits on work and memory, as a server must. Without it, rules that have no
	// sentences and no counters are spared those that the first release did not have.
	Strict bool
}

// Compile builds the tables for a spec, which must not change afterwards. Its error is a [ruleset.Problems], or the context's.
func Compile(spec *ruleset.Spec, options Options) (*Game, error) {
	hooks := joinHooks(options.Hooks)
	hooked := program.Hooked{Actions: hooks.Actions != nil, Fight: hooks.Fight != nil, Played: hooks.Played != nil || hooks.Told != nil, End: hooks.End != nil, Counters: hooks.Counters}
	compiled, err := program.Compile(spec, hooked)
	if err != nil {
		return nil, err
	}
	compiled.Weights = options.Weights
	g := &Game{source: options.Source, hooks: hooks.inner(), repeat: hooks.Repeat, ctx: options.Context, options: options}
	g.encoder = sync.OnceValues(g.newEncoder)
	g.hooks.Adopt = func(s *play.State) { g.adopt(s) }
	lenient := !options.Strict && len(spec.Rules)+len(spec.Counters) == 0 && spec.PlayedBy == ""
	if g.tables, err = movegen.Build(compiled, lenient, g.check); err != nil {
		return nil, err
	}
	if err := setup.Start(g.empty(), core.Setup{Rulings: core.FirstRulings}); err != nil && !hooked.Actions && !hooked.End && !hooked.Fight { // Those could make a sound start fail.
		return nil, startProblem(err)
	}
	if options.Notations != nil {
		compiled.Info.Notations = options.Notations(&compiled.Info)
	}
	return g, nil
}

// Ruleset returns [Options.Ruleset].
func (g *Game) Ruleset() string { return g.options.Ruleset }

// Extend compiles other rules with this game's hooks and notations. The hooks of the options run after those.
func (g *Game) Extend(rules *ruleset.Resolved, options Options) (core.Game, error) {
	options.Hooks, options.Notations = slices.Concat(g.options.Hooks, options.Hooks), g.options.Notations
	extended, err := Compile(rules.Spec, options)
	if err != nil {
		return nil, err
	}
	return extended, nil
}

// startProblem says why a game cannot start.
func startProblem(err error) ruleset.Problems {
	if refusal, ok := errors.AsType[*core.Refusal](err); ok && refusal.Code == core.TooCostly {
		fault, cure := core.Text{}, core.Text{}
		for language, text := range refusal.Message {
			fault[language], cure[language], _ = strings.Cut(strings.Replace(text, "：", ": ", 1), ": ")
		}
		problem := ruleset.Problem{Key: []string{"pieces"}}.Suggesting(cure)
		return ruleset.Problems{problem.Saying(phrases.Sprintf("the game cannot start: %s", message.Of(fault)))}
	}
	return ruleset.Problems{ruleset.Problem{Key: []string{"setup", "position"}}.Saying(message.OfError(err))}
}

// Info describes the game.
func (g *Game) Info() *core.Info { return &g.tables.Info }

// Source returns what a record stores to open the game again.
func (g *Game) Source() core.Source {
	if g.source == nil {
		return core.Source{}
	}
	return g.source()
}

// RuleTitle returns what the ruleset calls the sentence with a key, as in [core.Outcome.Rule]: its title, or else its text,
// or else its name. It is nil for a sentence that ends no game.
func (g *Game) RuleTitle(key string) core.Text {
	for _, r := range g.tables.EndingRules {
		if strings.Join(r.Key, ".") != key {
			continue
		}
		untitled := func(rule ruleset.Rule) bool { return "rules."+rule.Name == key && len(rule.Title) == 0 }
		if len(r.Text) > 0 && slices.ContainsFunc(g.tables.Spec.Rules, untitled) {
			return maps.Clone(r.Text)
		}
		return maps.Clone(r.Title)
	}
	return nil
}

// Fight returns the combat table's entry.
func (g *Game) Fight(attacker, defender core.Kind) core.Fight {
	return g.tables.Table[attacker][defender]
}

// Reach lists the points that a face-up piece could move to or attack, if nothing hindered it.
func (g *Game) Reach(side core.Side, kind core.Kind, from core.Point) []core.Point {
	return g.tables.Reach(int(side-1), int(kind), from)
}

// Start deals a first state, or reads the position that the set-up gives.
func (g *Game) Start(given core.Setup) (core.State, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	s := g.empty()
	if err := setup.Start(s, given); err != nil {
		return nil, err
	}
	return front(s), nil
}

// Sample deals a state that agrees with a view: each unknown piece is one that it could be, from what the full set has left.
// In fog, where house rules would have ended the game in nearly every deal, the state may be one that is over.
func (g *Game) Sample(view core.View, rng *rand.Rand) (core.State, error) {
	s, err := knowledge.Sample(g.empty, &view, rng)
	if err != nil {
		return nil, err
	}
	return front(s), nil
}

func (g *Game) empty() *play.State { return g.adopt(play.New(g.tables, &g.hooks)).s }

// adopt gives a state its front.
func (g *Game) adopt(s *play.State) *State {
	f, recycled := s.Front.(*State)
	if !recycled {
		f = &State{handle: play.HandleOf(s), s: s}
	}
	f.reporter.Reset()
	s.Front, f.g = f, g
	return f
}

func front(s *play.State) *State { return s.Front.(*State) }
