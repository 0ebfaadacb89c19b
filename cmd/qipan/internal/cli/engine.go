package cli

import (
	"bufio"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/banqi/mgtp"
	"github.com/qipan-go/qipan/games/xiangqi/uci"
)

type engineFlags struct {
	ruleset, protocol, bot, engines, ranks string
	seed                                   uint64
}

func (a *app) engineCommand() *cobra.Command {
	var f engineFlags
	command := &cobra.Command{
		Use:   "engine [RULESET]",
		Short: "Be an engine for a GUI or a referee, over UCI, UCCI or MGTP",
		Long: `Be an engine for a GUI or a referee, on standard input and output.

The first command decides the protocol: uci, ucci, or a numbered one of MGTP.
The ruleset is xiangqi by default, and banqi-tournament over MGTP.`,
		Example: `  qipan engine
  qipan engine minixiangqi --bot easy
  qipan engine house.toml --bot hard,weights=house.weights`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				f.ruleset = args[0]
			}
			return unfitAsUsage(a.engine(command.Context(), f))
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.protocol, "protocol", "", "uci, ucci or mgtp (default what the first command asks for)")
	flags.StringVar(&f.bot, "bot", "hard", "who plays: "+strings.Join(bot.Names(), ", "))
	enginesFlag(command, &f.engines)
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of the bot's choices")
	flags.StringVar(&f.ranks, "ranks", "", "the number of the first rank in UCI and UCCI: 0 or 1 (default the game's own)")
	return a.takesRuleset(command)
}

func (a *app) engine(ctx context.Context, f engineFlags) (err error) {
	if !slices.Contains([]string{"", "uci", "ucci", "mgtp"}, f.protocol) {
		return usagef("unknown protocol %q: use uci, ucci or mgtp", f.protocol)
	}
	bots, err := readBots(f.bot, f.engines, "weights", "threads") // The other end sets the limits.
	if err != nil {
		return err
	}
	if len(bots) != 1 {
		return usagef("--bot takes one bot, and %q names %d", f.bot, len(bots))
	}
	ranks, err := roster.Ranks(f.ranks)
	if err != nil {
		return usagef("--ranks: %w", err)
	}
	var game core.Game
	if f.ruleset != "" { // A slip shows at once, not after the first command.
		if game, err = a.open(f.ruleset); err != nil {
			return err
		}
	}
	in := bufio.NewReader(a.stdin)
	numbered := f.protocol == "mgtp" || f.protocol == "" && beginsWithNumber(in)
	if game == nil {
		if f.ruleset = "xiangqi"; numbered {
			f.ruleset = "banqi-tournament"
		}
		if game, err = a.open(f.ruleset); err != nil {
			return err
		}
	}
	b, seed := bots[0], core.SeedOf(f.seed)
	if err := b.Fits(game); err != nil {
		return usageError{err}
	}
	if numbered {
		return mgtp.Server{Game: game, Bot: b.Level, Weights: b.Weights, Threads: b.Threads, Seed: seed, Version: version()}.Serve(ctx, in, a.stdout)
	}
	server := uci.Server{Game: game, Bot: b.Level, Weights: b.Weights, Threads: b.Threads, Seed: seed, Ranks: ranks, Version: version()}
	return server.Serve(ctx, in, a.stdout)
}

// beginsWithNumber waits for the first command, and leaves it to be read.
func beginsWithNumber(in *bufio.Reader) bool {
	for {
		r, _, err := in.ReadRune()
		if err != nil || !unicode.IsSpace(r) && r != '\uFEFF' {
			_ = in.UnreadRune() // It fails only at the end of the input.
			return unicode.IsDigit(r)
		}
	}
}
