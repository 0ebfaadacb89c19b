package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/review"
	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/annotate"
	"github.com/qipan-go/qipan/games/records"
)

type analyseFlags struct {
	recordFlags
	question                referee.Question
	roster                  roster.Roster
	analyst, engines, moves string
	ply                     int
	target                  records.Target
	pgn, chart              output
	asJSON                  bool
}

func (a *app) analyseCommand() *cobra.Command {
	f := analyseFlags{target: records.Target{Format: records.PGN}}
	command := &cobra.Command{
		Use:     "analyse FILE|RULESET",
		Aliases: []string{"analyze"},
		Short:   "Find the best move, the score and the mistakes, in a recorded game or a position",
		Long: `Find the best move, the score and the mistakes, in a game of any format that verify reads.
Name a ruleset instead, with --position or --moves, for a position.

Scores are the mover's. A game with secrets is judged by what the mover could know.`,
		Example: `  qipan analyse game.xqf --pgn annotated.pgn --chart game.svg
  qipan analyse game.pgn --engine uci:./pikafish --movetime 500ms --json
  qipan analyse xiangqi --moves "炮二平五 马８进７"`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := untilInterrupted(command.Context())
			defer stop()
			return unfitAsUsage(a.analyse(ctx, f, args[0]))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.analyst, "engine", "hard", "the `player` who analyses: a bot, PROTOCOL:PATH, or a name from the engines file")
	enginesFlag(command, &f.engines)
	flags.IntVar(&f.roster.Limits.Depth, "depth", 0, "search each position to this depth")
	flags.IntVar(&f.roster.Limits.Nodes, "nodes", 0, "search this many nodes in each position")
	flags.DurationVar(&f.roster.Limits.MoveTime, "movetime", 0, "think this long about each position")
	flags.DurationVar(&f.roster.Patience, "timeout", arena.DefaultPatience, "how long an engine may stay silent beyond the time that it was given")
	flags.IntVar(&f.game, "game", 1, "which game of the file, from 1")
	flags.IntVar(&f.ply, "ply", 0, "analyse only this ply, from 1; one past the last is the final position")
	flags.StringVar(&f.question.Position, "position", "", "with a ruleset, the position to start from (default its start)")
	flags.StringVar(&f.moves, "moves", "", "with a ruleset, the actions to play, with spaces between them")
	flags.Uint64Var(&f.question.Seed, "seed", 0, "with a ruleset, the seed of the deal")
	flags.BoolVar(&f.question.Told, "told", false, "with a ruleset, each flip says what it showed, as in a1+K")
	flags.BoolVar(&f.asJSON, "json", false, "print one line of JSON for each ply")
	flags.StringVar(&f.pgn.path, "pgn", "", "write the game with its annotations to this `file`; - for standard output")
	flags.StringVar(&f.chart.path, "chart", "", "draw the score as SVG in this `file`; - for standard output")
	flags.BoolVar(&f.pgn.overwrite, "overwrite", false, "replace those files if they exist, unless one is the input")
	flags.StringVar(&f.target.Notation, "notation", "", "write moves as chinese, chinese-traditional, wxf, iccs or san (default by language; in PGN as convert does)")
	flags.StringVar(&f.target.Encoding, "encoding", "", "the PGN's: utf-8, or gbk or big5 for older programs (default utf-8)")
	return a.readsRecords(command, &f.recordFlags)
}

func (a *app) analyse(ctx context.Context, f analyseFlags, name string) error {
	f.target.Notation, f.chart.overwrite = strings.ToLower(f.target.Notation), f.pgn.overwrite
	options, err := f.options()
	if err != nil {
		return err
	}
	s, err := a.subjectOf(f, name)
	if err != nil {
		return err
	}
	style, err := a.styled(s.game.Info(), diagram.Options{}, f.target.Notation)
	if err != nil {
		return err
	}
	shown := review.Review{Info: s.game.Info(), Language: a.language, Notation: style.Notation}
	if f.target.Notation != "" {
		f.target.Notation = style.Notation
	}
	if err := a.checkAnalysisFiles(f, s); err != nil {
		return err
	}
	options.From, options.Final = f.ply, f.ply > 0 || s.final
	plies, err := a.printPlies(ctx, f, shown, s, options)
	if err != nil {
		return err
	}
	if f.chart.path != "" {
		if err := a.write(f.chart, s.inputs, func(out io.Writer) error { return shown.Chart(out, plies) }); err != nil {
			return err
		}
	}
	if f.pgn.path == "" {
		return nil
	}
	return a.writeAnnotated(f, shown, s, plies)
}

func (f *analyseFlags) options() (options analysis.Options, err error) {
	if limits := f.roster.Limits; min(limits.Depth, limits.Nodes, f.ply) < 0 || min(limits.MoveTime, f.roster.Patience) < 0 {
		return options, usagef("counts and times cannot be negative")
	}
	if err := loadEngines(&f.roster, f.engines); err != nil {
		return options, err
	}
	if options, err = f.roster.Analyst(f.analyst); err != nil {
		return options, usageError{err}
	}
	return options, nil
}

// printPlies prints each as it is found, unless a file goes to standard output.
func (a *app) printPlies(ctx context.Context, f analyseFlags, shown review.Review, s subject, options analysis.Options) (plies []analysis.Ply, err error) {
	text := a.stdout
	if f.asJSON || f.pgn.path == "-" || f.chart.path == "-" {
		text = io.Discard
	}
	for ply, err := range analysis.Plies(ctx, s.game, s.record, options) {
		if ctx.Err() != nil {
			return nil, shown.Interrupted()
		} else if err != nil {
			return nil, err
		}
		if plies = append(plies, ply); len(plies) == 1 {
			fmt.Fprintln(text, shown.Heading())
		}
		if _, err = fmt.Fprintln(text, shown.Line(ply)); f.asJSON {
			err = a.printJSON(ply)
		}
		if err != nil || f.ply > 0 {
			return plies, err
		}
	}
	switch totals := shown.Totals(plies); {
	case f.ply > 0:
		return nil, usageError{shown.NoPly(f.ply)}
	case len(plies) == 0:
		fmt.Fprintln(a.stderr, shown.Nothing())
	case len(totals) > 0:
		_, err = fmt.Fprintln(text, "\n"+strings.Join(totals, "\n"))
	}
	return plies, err
}

func (a *app) writeAnnotated(f analyseFlags, shown review.Review, s subject, plies []analysis.Ply) error {
	if notations := shown.Info.Notations; f.target.Notation == "" && len(notations) > 0 {
		shown.Notation = notations[0].Name() // The comments write moves as the PGN does.
	}
	data, lost, err := annotate.PGN(a.catalog(), s.checked, f.target, plies, shown.Comment)
	if err != nil {
		return err
	}
	data, lost = f.pgn.printable(data, lost)
	for _, what := range lost {
		fmt.Fprintln(a.stderr, shown.Lost(what))
	}
	return a.write(f.pgn, s.inputs, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}
