package rulecheck

import (
	"reflect"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/movegen"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/refusal"
	"github.com/qipan-go/qipan/core/internal/setup"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/pace"
)

// watchedPlies is how far a random game is followed to see which rules apply.
const watchedPlies = 1000

// A watcher plays a ruleset without its plugins, and notes each sentence that makes a difference.
type watcher struct {
	tables  *movegen.Tables
	applied map[*program.Sentence]bool
}

// sentenceWarnings returns the compiler's warnings, and one for each rule of its own that applies in no test and no random game.
func (c *checking) sentenceWarnings(resolved *ruleset.Resolved) ruleset.Problems {
	spec := resolved.Spec
	if len(spec.Rules)+len(spec.Counters) == 0 {
		return nil
	}
	compiled, err := program.Compile(spec, program.Hooked{})
	if err != nil {
		return nil // Its faults have been told.
	}
	problems := compiled.Warnings
	w := watcher{applied: map[*program.Sentence]bool{}}
	if w.tables, err = movegen.Build(compiled, false, func() error { return pace.Check(c.ctx) }); err != nil || c.Games == 0 {
		return problems
	}
	for _, test := range c.draft.Tests() {
		w.playTest(test.Test)
	}
	for game := 0; game < c.Games && c.ctx.Err() == nil; game++ {
		w.playRandomly(core.SeedOf(c.Seed).Derive("check", uint64(game)))
	}
	for i, p := range compiled.Forbids.Patterns { // The tables obey these, so play never meets them.
		w.applied[p.Rule] = w.applied[p.Rule] || compiled.Forbids.Folded>>i&1 != 0
	}
	var inherited []ruleset.Rule
	if parent, _ := resolved.Parent(); parent != nil { // One that cannot load by itself counts as none.
		inherited = parent.Spec.Rules
	}
	for i, r := range compiled.Sentences {
		isNew := !slices.ContainsFunc(inherited, func(old ruleset.Rule) bool { return reflect.DeepEqual(old, spec.Rules[i]) })
		if isNew && !w.applied[r] && c.ctx.Err() == nil {
			problems = append(problems, warning(
				say("the rule %s never applied in %d random games, nor in a test", r.Key[1], c.Games),
				say("see that it says what you mean with qipan rules explain; if it is only rare, add a [[test]] in which it applies"), r.Key...))
		}
	}
	return problems
}

func (w watcher) start(given core.Setup) *play.State {
	s := play.New(w.tables, &play.Hooks{Adopt: func(*play.State) {}})
	s.Watch = func(r *program.Sentence) { w.applied[r] = true }
	if setup.Start(s, given) != nil {
		return nil
	}
	return s
}

// playTest follows a test for as long as its moves are legal and in the game's own form.
func (w watcher) playTest(test ruleset.Test) {
	s := w.start(core.Setup{Position: test.Position, Seed: core.SeedOf(uint64(test.Seed))})
	for _, move := range strings.Fields(strings.ReplaceAll(test.Moves, ",", " ")) {
		if s == nil {
			return
		}
		a, err := refusal.Parse(s, s.Turn().First(), move)
		if err != nil {
			return
		}
		s.Make(a)
		s.Turn()
	}
}

func (w watcher) playRandomly(seed core.Seed) {
	s, rng := w.start(core.Setup{Seed: seed}), seed.Rand()
	for ply := 0; s != nil && ply < watchedPlies && s.Turn() != 0; ply++ {
		legal := s.Actions(s.Turn().First())
		s.Make(legal[rng.IntN(len(legal))])
	}
}
