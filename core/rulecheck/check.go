// Package rulecheck tries a ruleset or a mixin before people play by it: it loads it, plays its [[test]] tables,
// and plays random games. It may import core and the packages under it.
package rulecheck

import (
	"context"
	"errors"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/ruleset"
)

// DefaultGames is enough random games to see every piece of a usual ruleset move.
const DefaultGames = 20

// A Checker checks rulesets and mixins.
type Checker struct {
	// Catalog supplies parents, mixins and plugins. Set its Loader's NoFiles for a stranger's text.
	Catalog catalog.Catalog
	// Games is how many random games are played, and Seed decides them.
	Games int
	Seed  uint64
}

// A Report is what a check found. The file is sound unless its Diagnostics have Failed.
type Report struct {
	// File is the name or the path that was checked.
	File        string              `json:"file"`
	Diagnostics ruleset.Diagnostics `json:"diagnostics"`
	// Tests and Games count those that were played.
	Tests int `json:"tests"`
	Games int `json:"games"`
}

// Check checks something in the catalogue, or a file. Faults are in the report: the error is for a name or a file
// that is not there, or for the end of the context.
func (c Checker) Check(ctx context.Context, nameOrPath string) (Report, error) {
	draft, err := c.Catalog.Vetting().Draft(nameOrPath)
	if errors.Is(err, ruleset.ErrNotFound) && !ruleset.IsPath(nameOrPath) {
		return c.checkPlugin(ctx, nameOrPath)
	} else if err != nil {
		return Report{}, err
	}
	return c.check(ctx, nameOrPath, draft)
}

// CheckBytes checks a text as if it were a file of that name.
func (c Checker) CheckBytes(ctx context.Context, name string, data []byte) (Report, error) {
	return c.check(ctx, name, c.Catalog.Vetting().DraftBytes(name, data))
}

// A checking is the work of one check.
type checking struct {
	Checker
	ctx    context.Context
	draft  *ruleset.Draft
	report Report
}

func (c Checker) check(ctx context.Context, file string, draft *ruleset.Draft) (Report, error) {
	c.Catalog = c.Catalog.Within(ctx)
	run := &checking{c, ctx, draft, Report{File: file, Diagnostics: ruleset.Diagnostics{}}}
	check := run.checkRuleset
	if draft.Mixin != nil {
		check = run.checkMixin
	}
	if err := run.noted(check()); err != nil {
		return Report{}, err
	}
	return run.report, ctx.Err()
}

func (c *checking) checkRuleset() error {
	resolved, err := c.draft.Load()
	if err != nil {
		return err
	}
	c.add(resolved.Warnings)
	game, err := c.Catalog.Compile(resolved)
	if err != nil {
		return err
	}
	// A shipped ruleset's examples show its own rules, not what flags have made of them.
	if resolved.Origin != ruleset.OriginShipped || !c.Catalog.Loader.Changes() {
		for i, test := range c.draft.Tests() {
			c.runTest(game, i, test.Test)
		}
	}
	c.warnOf(game, resolved)
	return nil
}

// warnOf looks for what is sound in a ruleset, but may not be meant.
func (c *checking) warnOf(game core.Game, resolved *ruleset.Resolved) {
	c.add(resolved.Locate(slices.Concat(
		idleKeys(game, resolved), ignoredKeys(resolved), c.playRandomly(game, resolved.Spec), c.sentenceWarnings(resolved),
	)))
}

// checkPlugin plays a game that has no file.
func (c Checker) checkPlugin(ctx context.Context, name string) (Report, error) {
	game, err := c.Catalog.Open(name)
	if err != nil {
		return Report{}, err
	}
	run := &checking{c, ctx, c.Catalog.Loader.DraftBytes(name, nil), Report{File: name, Diagnostics: ruleset.Diagnostics{}}}
	for _, problem := range run.playRandomly(game, nil) {
		problem.Suggestion = "" // It would speak of keys.
		run.inFile(problem)
	}
	return run.report, ctx.Err()
}

// noted moves an error's diagnostics to the report, and returns any other error.
func (c *checking) noted(err error) error {
	if diagnostics, ok := errors.AsType[ruleset.Diagnostics](err); ok {
		c.add(diagnostics)
		return nil
	}
	return err
}

func (c *checking) add(diagnostics ruleset.Diagnostics) {
	for _, d := range diagnostics {
		if !slices.Contains(c.report.Diagnostics, d) {
			c.report.Diagnostics = append(c.report.Diagnostics, d)
		}
	}
}

// inFile reports problems at their keys in the file that is checked.
func (c *checking) inFile(problems ...ruleset.Problem) { c.add(c.draft.Locate(problems)) }
