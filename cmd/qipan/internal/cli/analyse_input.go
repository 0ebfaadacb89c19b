package cli

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/pasted"
)

// A subject is what is analysed: a game of a file, or moves from a position.
type subject struct {
	game    core.Game
	record  *record.Record
	checked *records.Game
	inputs  []batch.File
	// final asks also for the position after the last move.
	final bool
}

func (a *app) subjectOf(f analyseFlags, name string) (s subject, err error) {
	if a.namesRuleset(name) {
		return a.lineSubject(f, name)
	}
	if f.question.Position+f.moves != "" || f.question.Seed != 0 || f.question.Told {
		return s, usagef("--position, --moves, --seed and --told go with a ruleset, and %s is none", name)
	}
	if s.checked, err = a.oneGame(f.recordFlags, name); err != nil {
		return s, err
	}
	data, _, err := s.checked.Convert(records.Target{Format: records.Native})
	if fault, ok := errors.AsType[*records.Fault](err); ok {
		s.checked.Fault = fault
		return s, a.tellFault(s.checked, name)
	} else if err != nil {
		return s, err
	}
	s.game, s.inputs, s.final = s.checked.Rules, batch.List([]string{name}, a.stdin), s.checked.Plies == 0
	s.record, err = record.Decode(data)
	return s, err
}

// namesRuleset prefers a file of the same name, unless that is TOML. A bare word that names no file is taken for a ruleset,
// so that a slip gets a suggestion.
func (a *app) namesRuleset(name string) bool {
	if strings.EqualFold(filepath.Ext(name), ".toml") {
		return true
	}
	info, err := os.Stat(name)
	if errors.Is(err, os.ErrNotExist) && name != batch.Stdin && !strings.ContainsAny(name, `./\`) {
		return true
	}
	return (err != nil || info.IsDir()) && slices.Contains(a.catalog().Names(), name)
}

func (a *app) lineSubject(f analyseFlags, ruleset string) (s subject, err error) {
	if f.ruleset != "" {
		return s, usagef("--ruleset is for a file, and %s is a ruleset itself", ruleset)
	}
	if s.game, err = a.open(ruleset); err != nil {
		return s, err
	}
	f.question.Moves, s.final = pasted.Moves(f.moves), true
	setup := core.Setup{Position: f.question.Position, Seed: core.SeedOf(f.question.Seed), Told: f.question.Told}
	start, err := pasted.Read(s.game, setup, f.question.Moves...)
	if err != nil {
		return s, err
	}
	a.tellGuess(start)
	if s.record, err = analysis.Line(s.game, f.question); err != nil || f.pgn.path == "" {
		return s, err
	}
	data, err := s.record.Encode()
	for entry := range records.Read(bytes.NewReader(data)) {
		s.checked = records.NewChecker(a.catalog(), nil).Check(entry)
	}
	return s, err
}

// checkAnalysisFiles refuses, before the long work, what could not be written after it.
func (a *app) checkAnalysisFiles(f analyseFlags, s subject) error {
	switch {
	case f.pgn.path != "" && filepath.Clean(f.pgn.path) == filepath.Clean(f.chart.path):
		return usagef("--pgn and --chart need a file each")
	case f.asJSON && (f.pgn.path == "-" || f.chart.path == "-"):
		return usagef("--json takes standard output: name a file for --pgn or --chart")
	}
	for _, o := range []output{f.pgn, f.chart} {
		if o.path == "" {
			continue
		}
		if _, err := os.Stat(filepath.Dir(o.path)); err != nil {
			return err
		}
		if err := a.mayWrite(o, s.inputs); err != nil {
			return err
		}
	}
	if err := f.target.Check(); err != nil {
		return usageError{err}
	}
	if f.pgn.path == "" {
		return nil
	}
	_, _, err := s.checked.Convert(f.target)
	return err
}
