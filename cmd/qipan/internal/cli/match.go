package cli

import (
	"context"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/report"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/record"
)

func (a *app) matchCommand() *cobra.Command {
	var f matchFlags
	command := &cobra.Command{
		Use:   "match RULESET PLAYER PLAYER [PLAYER...]",
		Short: "Referee a match or a round robin between bots and engines, and rate them",
		Long: `Referee a match or a round robin between bots and engines, and rate them.

A player is a bot (random, greedy, easy, normal, hard), an engine as PROTOCOL:PATH
(uci, ucci, mgtp, junqi, or agent for any ruleset), or a name from the --engines file. Settings follow after commas:
name, arg, dir, option.NAME, depth, nodes, movetime, timeout, ranks and millis.

Each deal or opening is played from both sides. An engine that crashes, hangs, floods or
plays an illegal move loses that game, and the match goes on. Ctrl-C gives the result so far.`,
		Example: `  qipan match banqi normal greedy --games 20
  qipan match xiangqi uci:./new,option.Hash=64 ucci:./old --clock 10s+0.1s --random-plies 4 --games 2000 --sprt 0,10
  qipan match banqi-tournament mgtp:./mine hard --clock 15m --records games --logs logs`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				f.tournament.Seed = f.unnamedSeed()
			}
			return a.match(command.Context(), f, args[0], append(args[1:], f.players...))
		},
	}
	f.declare(command)
	return a.takesRuleset(command)
}

// unnamedSeed is the stored one when resuming, and otherwise one that no engine can have prepared for.
func (f *matchFlags) unnamedSeed() uint64 {
	if seed, ok := arena.StoredSeed(f.tournament.Records); ok && f.tournament.Resume {
		return seed
	}
	seed := core.NewSeed()
	return binary.LittleEndian.Uint64(seed[:]) >> 11 // Every reader of JSON holds 53 bits exactly.
}

func (a *app) match(ctx context.Context, f matchFlags, ruleset string, players []string) (err error) {
	t := &f.tournament
	if err := f.settle(); err != nil {
		return err
	}
	if t.Game, err = a.open(ruleset); err != nil {
		return err
	}
	if err := f.readFiles(); err != nil {
		return err
	}
	if t.Entrants, err = f.roster.Entrants(players); err != nil {
		return usageError{err}
	}
	in := report.In(a.language)
	t.Language = a.language
	if !f.quiet {
		t.Progress = func(result arena.Result, now *arena.Standings) { fmt.Fprint(a.stderr, in.Progress(result, now)) }
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	standings, err := t.Run(ctx)
	if err != nil {
		return unfitAsUsage(err)
	}
	if f.asJSON {
		return a.printJSON(standings)
	}
	_, err = fmt.Fprint(a.stdout, in.Standings(standings))
	return err
}

// settle checks the flags, and reads those that are text.
func (f *matchFlags) settle() (err error) {
	t, limits := &f.tournament, f.roster.Limits
	if err := checkSeries(t.Games, t.Threads, t.MaxPlies); err != nil {
		return err
	}
	j := t.Adjudication
	if min(t.RandomPlies, limits.Depth, limits.Nodes, j.WinScore, j.WinMoves, j.DrawScore, j.DrawMoves, j.DrawAfter) < 0 ||
		min(t.Margin, limits.MoveTime, f.roster.Patience) < 0 {
		return usagef("counts, scores and times cannot be negative")
	}
	if j.WinMoves > 0 && j.WinScore == 0 {
		return usagef("--win-score must be above zero")
	}
	if t.Clock, err = record.ParseTimeControl(f.clock); err != nil {
		return usageError{err}
	}
	if f.sprt != "" {
		t.SPRT, err = readSPRT(f.sprt)
	}
	return err
}

func (f *matchFlags) readFiles() (err error) {
	if f.position != "" {
		f.tournament.Openings = []arena.Opening{{Position: f.position, Place: "--position"}}
	}
	if f.openings != "" {
		f.tournament.Openings, err = arena.ReadOpenings(f.openings)
	}
	if err == nil {
		err = loadEngines(&f.roster, f.engines)
	}
	return err
}

func readSPRT(text string) (*stats.SPRT, error) {
	test := &stats.SPRT{Alpha: 0.05, Beta: 0.05}
	words, fields := splitList(text), []*float64{&test.Elo0, &test.Elo1, &test.Alpha, &test.Beta}
	ok := len(words) == 2 || len(words) == 4
	for i := 0; ok && i < len(words); i++ {
		value, err := strconv.ParseFloat(strings.TrimSpace(words[i]), 64)
		*fields[i], ok = value, err == nil
	}
	if !ok {
		return nil, usagef("cannot read --sprt %q: write ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10", text)
	}
	return test, nil
}
