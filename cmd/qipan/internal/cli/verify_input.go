package cli

import (
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/games/records"
)

// recordFlags are shared by the commands that read recorded games.
type recordFlags struct {
	ruleset string
	// game is the number of the one game that is wanted of a file, or 0.
	game int
}

func (a *app) readsRecords(command *cobra.Command, f *recordFlags) *cobra.Command {
	command.Flags().StringVar(&f.ruleset, "ruleset", "", "the `rules` that the games were played by (default as the file says, or xiangqi)")
	_ = command.RegisterFlagCompletionFunc("ruleset", func(command *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return a.completeRuleset(command, nil, prefix)
	}) // The flag exists.
	command.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	return a.takesRuleset(command)
}

func (a *app) checker(f recordFlags) (*records.Checker, error) {
	switch {
	case f.game < 0:
		return nil, usagef("--game counts from 1")
	case f.ruleset != "":
		chosen, err := a.open(f.ruleset)
		if err != nil {
			return nil, err
		}
		return records.NewChecker(a.catalog(), chosen), nil
	case len(a.rules.with)+len(a.rules.without)+len(a.rules.set) > 0:
		return nil, usagef("--with, --without and --set change the rules that --ruleset names")
	}
	return records.NewChecker(a.catalog(), nil), nil
}

func (a *app) newTally(run *batch.Run) *batch.Tally {
	_, terminal := descriptorOf(a.stderr)
	return batch.NewTally(run, a.stderr, terminal && !dumbTerminal(), a.language)
}

// reportOn returns nil for a file that merely lay in a folder of records.
func (a *app) reportOn(file *batch.File, game *records.Game) *records.Report {
	if file.Stray(game) {
		return nil
	}
	return new(game.Report(file.Path, a.language))
}

// count adds a game or a file's error to the tally, and reports whether there is a game.
func (a *app) count(tally *batch.Tally, err error, report *records.Report) bool {
	switch {
	case err != nil:
		tally.Unread++
		tally.Hide()
		fmt.Fprintln(a.stderr, "qipan:", a.describe(err))
	case report == nil:
		tally.Strays++
	default:
		tally.Add(report)
	}
	return report != nil
}

func batchStatus(tally *batch.Tally) error {
	switch {
	case tally.Unread > 0:
		return exit(misused)
	case tally.Games == 0:
		return phrases.Errorf("there is no record among these files")
	case tally.Faulty > 0:
		return exit(wanting)
	}
	return nil
}

// oneGame checks the game of a file that the flags choose: by default its first.
func (a *app) oneGame(f recordFlags, path string) (*records.Game, error) {
	checker, err := a.checker(f)
	if err != nil {
		return nil, err
	}
	count := 0
	for entry, err := range a.entries(path) {
		if err != nil {
			return nil, err
		}
		if count++; count >= f.game {
			return checker.Check(entry), nil
		}
	}
	return nil, usagef("there is no game %d: %s holds %d", f.game, path, count)
}

// entries yields the games of one file, or the error in opening it.
func (a *app) entries(path string) iter.Seq2[records.Entry, error] {
	return func(yield func(records.Entry, error) bool) {
		files := batch.List([]string{path}, a.stdin)
		if len(files) != 1 || files[0].Found {
			yield(records.Entry{}, usagef("%s is a folder: name one file", path))
			return
		}
		content, err := files[0].Open()
		if err != nil {
			yield(records.Entry{}, err)
			return
		}
		defer content.Close()
		for entry := range records.Read(content) {
			if !yield(entry, nil) {
				return
			}
		}
	}
}
