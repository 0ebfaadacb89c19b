package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/records"
)

type convertFlags struct {
	recordFlags
	output
	format string
	seat   int
	target records.Target
}

func (a *app) convertCommand() *cobra.Command {
	var f convertFlags
	command := &cobra.Command{
		Use:   "convert FILE|FOLDER... [-o OUTPUT]",
		Short: "Write recorded games as PGN, DhtmlXQ or qipan's own record, or a junqi layout as .jql",
		Long: `Check recorded games and write them in another format. What that format cannot hold is said on standard error.

A game with a fault is reported and left out, and the exit status is then 1. An input is never overwritten.
Of exactly two paths without -o, the second is the output.`,
		Example: `  qipan convert game.xqf game.pgn
  qipan convert old-books/ --notation wxf -o all.pgn
  qipan convert library.cbl --game 7 --to dhtmlxq
  qipan convert replay.jgs --seat 2 -o east.jql`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.convert(f, args) },
	}
	flags := command.Flags()
	f.outputFlags(command)
	flags.StringVar(&f.format, "to", "", "the `format`: pgn, dhtmlxq, record, jql or layout (default by the output's name, or pgn)")
	flags.StringVar(&f.target.Notation, "notation", "", "PGN's moves: chinese, chinese-traditional, wxf or iccs (default chinese, and san for chess)")
	flags.StringVar(&f.target.Encoding, "encoding", "", "utf-8, or gbk or big5 for older programs (default utf-8)")
	flags.IntVar(&f.game, "game", 0, "convert only the game with this `number`, from 1")
	flags.IntVar(&f.seat, "seat", 0, "the seat whose layout is taken from a game of junqi")
	formats := []string{"pgn", "dhtmlxq", "record", "jql", "layout"}
	_ = command.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return a.readsRecords(command, &f.recordFlags)
}

func (a *app) convert(f convertFlags, paths []string) error {
	if len(paths) == 2 && f.path == "" && !batch.IsPattern(paths[1]) {
		f.path, paths, f.hint = paths[1], paths[:1], phrases.Sprintf(", or name the output with -o if this is an input")
	}
	asked := records.Format(strings.ToLower(f.format))
	f.target.Format = cmp.Or(records.FormatNamed("."+string(asked)), asked, records.FormatNamed(f.path), records.PGN)
	f.target.Notation, f.target.Seat = strings.ToLower(f.target.Notation), core.Seat(f.seat)
	run := &batch.Run{Files: batch.List(paths, a.stdin), Threads: runtime.GOMAXPROCS(0)}
	for _, file := range run.Files {
		if file.Err != nil {
			return usageError{file.Err}
		}
	}
	if err := a.mayWrite(f.output, run.Files); err != nil {
		return err
	}
	if err := f.target.Check(); err != nil {
		return usageError{err}
	}
	if _, terminal := descriptorOf(a.stdout); terminal && f.isStdout() && f.target.Format == records.JQL {
		return usagef("a .jql file is not text: name one with -o, or give --to layout")
	}
	checker, err := a.checker(f.recordFlags)
	if err != nil {
		return err
	}
	tally := a.newTally(run)
	err = a.write(f.output, run.Files, func(out io.Writer) error { return a.convertAll(f, checker, run, tally, out) })
	if tally.Hide(); err != nil {
		return err
	}
	if tally.Games > 1 || tally.Strays > 0 {
		fmt.Fprintln(a.stderr, tally.Converted())
	}
	return batchStatus(tally)
}

// A conversion is what became of one game. It is nil for a game that was not asked for.
type conversion struct {
	report *records.Report
	data   []byte
	lost   []core.Text
}

func (a *app) convertGame(f convertFlags, file *batch.File, game *records.Game) *conversion {
	data, lost, err := game.Convert(f.target)
	if fault, ok := errors.AsType[*records.Fault](err); ok {
		game.Fault = fault
	}
	if f.target.Format != records.JQL {
		data, lost = f.printable(data, lost)
	}
	return &conversion{a.reportOn(file, game), data, lost}
}

func (a *app) convertAll(f convertFlags, checker *records.Checker, run *batch.Run, tally *batch.Tally, to io.Writer) error {
	// The one game of a format that holds no more is kept back until it is known to be the only one.
	out, only := bufio.NewWriter(to), []byte(nil)
	for item := range batch.Each(run, func(file *batch.File, entry records.Entry) *conversion {
		if f.game != 0 && entry.Number != f.game {
			return nil
		}
		return a.convertGame(f, file, checker.Check(entry))
	}) {
		c := cmp.Or(item.Result, &conversion{})
		if item.Err == nil && item.Result == nil || !a.count(tally, item.Err, c.report) {
			continue
		}
		if tally.Games > 1 && !f.target.HoldsMany() {
			return usagef("a %s file holds one game, and there are more: choose one with --game", f.target.Format)
		}
		if a.tellConversion(tally, f.target.Format, c); !f.target.HoldsMany() {
			only = c.data
		} else if _, err := out.Write(c.data); err != nil {
			return err
		}
	}
	switch {
	case tally.Games == 0 && f.game != 0:
		return usagef("there is no game %d", f.game)
	case tally.Games == tally.Faulty:
		return batchStatus(tally)
	}
	_, _ = out.Write(only) // Flush reports its error.
	return out.Flush()
}

func (a *app) tellConversion(tally *batch.Tally, format records.Format, c *conversion) {
	var lines []string
	if c.report.Error != "" {
		lines = append(lines, tally.LeftOut(c.report.Verdict(a.language)))
	}
	for _, what := range c.lost {
		lines = append(lines, tally.Loss(format, what.In(a.language)))
	}
	for _, line := range lines {
		tally.Hide()
		_ = a.sayOf(a.stderr, c.report, line) // There is nowhere else to say it.
	}
	if tally.Due() {
		tally.Show()
	}
}
