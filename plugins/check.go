package plugins

import (
	"context"
	"errors"
	"iter"
	"os"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/child"
	"github.com/qipan-go/qipan/plugins/internal/fault"
)

// Check runs the conformance suite on a plugin, named or in a file, in a process of its own. It yields each check's
// name and fault. The error is for a plugin or a file that is not there.
//
// A rule is tried on its example, for which the catalogue supplies the parents and mixins.
func (h *Host) Check(nameOrFile string, rulesets catalog.Catalog, options gametest.Options) (iter.Seq2[string, error], error) {
	program, err := h.candidate(nameOrFile)
	if err != nil {
		return nil, err
	}
	return func(yield func(string, error) bool) {
		r, err := start(program, nil)
		if err == nil {
			defer r.Close()
		}
		if !yield("handshake", frankly(err)) || err != nil {
			return
		}
		game := r.game
		if game == nil {
			if game, err = r.example(rulesets); !yield("example", frankly(err)) || err != nil {
				return
			}
		}
		for _, c := range r.suite(game, options, h.Warn) {
			// After a fault of the process, each further check would only wait for the same.
			err := c.run()
			if _, broken := errors.AsType[*Fault](err); !yield(c.name, frankly(err)) || broken {
				return
			}
		}
	}, nil
}

// candidate prefers an installed plugin to a file of the same bare name.
func (h *Host) candidate(nameOrFile string) (child.Program, error) {
	program, _, err := h.program(nameOrFile)
	if _, absent := errors.AsType[missing](err); !absent {
		return program, err
	}
	if _, statErr := os.Stat(nameOrFile); statErr != nil && CheckName(nameOrFile) == nil {
		return program, err
	}
	m, err := survey(nameOrFile)
	return h.installed(m), err
}

// frankly adds what a fault keeps from players: the suite's games are nobody's secret.
func frankly(err error) error {
	if f, ok := errors.AsType[*Fault](err); ok && f.Secret && f.Detail != "" {
		return phrases.Errorf("%w: %.300q", err, fault.Detail(f))
	}
	return err
}

type check struct {
	name string
	run  func() error
}

func (r *running) suite(game core.Game, options gametest.Options, warn func(string, core.Text)) (checks []check) {
	for _, c := range gametest.Checks() {
		checks = append(checks, check{c.Name, func() error {
			err := c.Run(game, options)
			if inner := errors.Unwrap(err); inner != nil { // It repeats the check's name.
				return inner
			}
			return err
		}})
	}
	return append(checks,
		check{"state", func() error { return checkState(game, options) }},
		check{"sentences", func() error { return checkSentences(game, options, warn) }},
		check{"restart", func() error { return checkRestart(game, core.SeedOf(options.Seed), r.Restart) }},
		check{"shutdown", r.CheckShutdown},
		check{"lifeline", r.CheckLifeline},
	)
}

// example returns the game in a rule's example, once that has passed its own tests.
func (r *running) example(rulesets catalog.Catalog) (core.Game, error) {
	const name = "its example"
	text := []byte(r.Description.GetRule().GetExample())
	rulesets.Plugins, rulesets.Loader = oneRuleHost{r}, ruleset.Loader{Shipped: rulesets.Loader.Shipped, NoFiles: true}
	if len(text) == 0 {
		return nil, phrases.Errorf("a rule must give an example: a ruleset that names it")
	}
	game, err := rulesets.OpenBytes(name, text)
	if err != nil {
		return nil, err
	}
	if sourced, ok := game.(core.Sourced); !ok || len(sourced.Source().Plugins) == 0 {
		return nil, phrases.Errorf("its example has no table [plugins.%s]", r.about.Name)
	}
	if _, err := game.Start(core.Setup{}); err != nil {
		return nil, err
	}
	report, err := rulecheck.Checker{Catalog: rulesets}.CheckBytes(context.Background(), name, text)
	if err == nil && report.Diagnostics.Failed() {
		err = report.Diagnostics
	}
	return game, err
}

// oneRuleHost is a host that has one rule, and no game.
type oneRuleHost struct{ *running }

func (a oneRuleHost) Rules() []string                       { return []string{a.about.Name} }
func (oneRuleHost) Games() []string                         { return nil }
func (oneRuleHost) OpenGame(name string) (core.Game, error) { return nil, missing(name) }
