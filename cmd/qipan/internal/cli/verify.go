package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/textfile"
)

type verifyFlags struct {
	recordFlags
	threads       int
	asJSON, quiet bool
}

func (a *app) verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify FILE|FOLDER...",
		Short: "Check every move of recorded games: PGN, WXF, XQF, CBR, CBL, DhtmlXQ, move lists, .jgs, .jql and qipan's own",
		Long: `Check every move of recorded games, variations included, and print a line for each game.

The format and the encoding are told from the content. A folder stands for all the records under it, and - for standard input.
The exit status is 1 if any game is damaged or illegal, and 2 if a file is missing.`,
		Example: `  qipan verify game.xqf
  qipan verify --quiet --ruleset xiangqi-cxa tournament/
  qipan verify --json collection.pgn`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.verify(f, args) },
	}
	flags := command.Flags()
	flags.IntVar(&f.threads, "threads", 0, "how many games are checked at once (default all cores)")
	flags.BoolVar(&f.asJSON, "json", false, "print a line of JSON for each game")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print only the games that have a fault")
	return a.readsRecords(command, &f.recordFlags)
}

// maxThreads keeps a slip of the finger from filling the memory with games that wait.
const maxThreads = 256

func (a *app) verify(f verifyFlags, paths []string) error {
	if f.threads < 0 || f.threads > maxThreads {
		return usagef("--threads must be from 1 to %d, or 0 for all cores", maxThreads)
	}
	checker, err := a.checker(f.recordFlags)
	if err != nil {
		return err
	}
	// Little stays in memory here, so by default the collector would run all the time.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	run := &batch.Run{Files: batch.List(paths, a.stdin), Threads: cmp.Or(f.threads, runtime.GOMAXPROCS(0))}
	tally, out := a.newTally(run), bufio.NewWriterSize(a.stdout, 64<<10)
	check := func(file *batch.File, entry records.Entry) *records.Report {
		return a.reportOn(file, checker.Check(entry))
	}
	for item := range batch.Each(run, check) {
		if report := item.Result; a.count(tally, item.Err, report) && (!f.quiet || report.Error != "") {
			tally.Hide()
			err = a.printReport(out, tally, report, f.asJSON)
		}
		if err == nil && tally.Due() {
			err = out.Flush()
			tally.Show()
		}
		if err != nil {
			return err
		}
	}
	tally.Hide()
	if err := out.Flush(); err != nil {
		return err
	}
	fmt.Fprintln(a.stderr, tally.Checked())
	return batchStatus(tally)
}

func (a *app) printReport(out io.Writer, tally *batch.Tally, report *records.Report, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report)
	}
	err := a.sayOf(out, report, report.Verdict(a.language))
	for _, note := range report.Notes {
		err = a.sayOf(out, report, tally.Note(note))
	}
	return err
}

// sayOf prints a line about a game.
func (a *app) sayOf(out io.Writer, report *records.Report, text string) error {
	_, err := fmt.Fprintln(out, textfile.Printable(report.Place(a.language)+": "+text))
	return err
}
