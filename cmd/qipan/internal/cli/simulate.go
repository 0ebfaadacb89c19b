package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/cmd/qipan/internal/report"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	mostSimulated = 1_000_000_000
	// mostCompared is how many rulesets fit side by side.
	mostCompared = 4
	// ballast is memory that is never touched. It spaces out the collections of a small heap, which stall every thread.
	ballast = 24 << 20
)

type simulateFlags struct {
	simulation               arena.Simulation
	seed                     uint64
	players, baseline, page  string
	asJSON, asCSV, overwrite bool
	records, engines         string
}

func (a *app) simulateCommand() *cobra.Command {
	var f simulateFlags
	command := &cobra.Command{
		Use:   "simulate RULESET [RULESET...]",
		Short: "Play many games between bots, and report who wins, how soon and how",
		Long: `Play many games between bots, and report who wins, how soon and how.
Several rulesets are shown side by side. Ctrl-C gives the result so far.`,
		Example: `  qipan simulate banqi --games 10000
  qipan simulate banqi banqi-chain --players easy --games 200 --html balance.html
  qipan simulate house.toml --players hard,weights=house.weights,nodes=5000 --games 100
  qipan simulate banqi --set combat.equal=both --baseline banqi`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeRulesets,
		RunE: func(command *cobra.Command, args []string) error {
			return a.simulate(command.Context(), f, batch.Expand(args))
		},
	}
	flags := command.Flags()
	flags.IntVar(&f.simulation.Games, "games", 1000, "how many games to play of each ruleset")
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of the deals and of the bots' choices")
	flags.StringVar(&f.players, "players", "random", "a bot for each seat, joined by commas, or one for all; each may have weights=, nodes=, depth= and name=")
	enginesFlag(command, &f.engines)
	flags.IntVar(&f.simulation.Threads, "threads", 0, "how many games are played at once (default all cores)")
	flags.StringVar(&f.simulation.Position, "position", "", "the position to start from (default the ruleset's start)")
	flags.IntVar(&f.simulation.MaxPlies, "max-plies", arena.DefaultMaxPlies, "stop a game after this many plies, as a draw")
	flags.StringVar(&f.baseline, "baseline", "", "compare with this `ruleset`, which --with, --without and --set leave alone")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON, one line for each ruleset")
	flags.BoolVar(&f.asCSV, "csv", false, "print CSV")
	flags.StringVar(&f.page, "html", "", "also write a page with charts to this `file`")
	flags.BoolVar(&f.overwrite, "overwrite", false, "replace the page if it exists")
	flags.StringVar(&f.records, "records", "", "write each game's record into this `folder`")
	command.MarkFlagsMutuallyExclusive("json", "csv")
	_ = command.RegisterFlagCompletionFunc("players", cobra.FixedCompletions(bot.Names(), cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return a.takesRuleset(command)
}

func (a *app) simulate(ctx context.Context, f simulateFlags, rulesets []string) error {
	s := f.simulation
	s.Language = a.language
	if err := checkSeries(s.Games, s.Threads, s.MaxPlies); err != nil {
		return err
	}
	if err := checkPage(f.page); err != nil {
		return err
	}
	inputs := batch.List(slices.Concat(splitList(a.rules.with...), rulesets, []string{f.baseline}), a.stdin)
	if err := a.mayWrite(output{path: f.page, overwrite: f.overwrite}, inputs); f.page != "" && err != nil {
		return err
	}
	games, labels, err := a.openCompared(f.baseline, rulesets)
	if err != nil {
		return err
	}
	if s.Players, s.Tunings, err = a.simulatedPlayers(f, games, labels); err != nil {
		return err
	}
	if f.records != "" {
		if s.Record, err = recordsWriter(f.records, len(games)); err != nil {
			return err
		}
	}
	defer runtime.KeepAlive(make([]byte, ballast))
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	progress := a.newProgressLine()
	s.Seed, s.Progress = core.SeedOf(f.seed), progress.update
	balances, err := s.Run(ctx, games...)
	if progress.clear(); err != nil {
		return unfitAsUsage(err)
	}
	for i, balance := range balances {
		balance.Ruleset = labels[i]
	}
	return a.printBalances(f, balances)
}

func (a *app) printBalances(f simulateFlags, balances []*arena.Balance) (err error) {
	in := report.In(a.language)
	switch {
	case f.asJSON:
		for i := 0; err == nil && i < len(balances); i++ {
			err = a.printJSON(balances[i])
		}
	case f.asCSV:
		_, err = fmt.Fprint(a.stdout, report.BalanceCSV(balances))
	default:
		_, err = fmt.Fprint(a.stdout, in.Balance(balances))
	}
	if err != nil || f.page == "" {
		return err
	}
	page, err := in.BalancePage(balances)
	if err != nil {
		return err
	}
	return textfile.WriteAtomic(f.page, page, 0o644)
}

// untilInterrupted ends the context at Ctrl-C. A second Ctrl-C ends the process as usual.
func untilInterrupted(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
