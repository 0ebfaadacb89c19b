package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/core/arena"
)

type matchFlags struct {
	tournament                  arena.Tournament
	roster                      roster.Roster
	players                     []string
	engines, openings, position string
	clock, sprt                 string
	asJSON, quiet               bool
}

func (f *matchFlags) declare(command *cobra.Command) {
	t, flags := &f.tournament, command.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.players, "players", nil, "more `players`, joined by commas")
	enginesFlag(command, &f.engines)
	flags.IntVar(&t.Games, "games", 10, "how many games each pair plays")
	flags.BoolVar(&t.Gauntlet, "gauntlet", false, "play only the games of the first player")
	flags.Uint64Var(&t.Seed, "seed", 0, "the seed of the deals and of the bots' choices (default a new one)")
	flags.IntVar(&t.Threads, "threads", 0, "how many games are played at once (default all cores)")

	flags.StringVar(&f.clock, "clock", "", "the time control, such as 1m+1s, move=2s or 5m,byoyomi=3x20s")
	flags.DurationVar(&t.Margin, "margin", 100*time.Millisecond, "how far a player may overstep its clock")
	flags.IntVar(&f.roster.Limits.Depth, "depth", 0, "search each move to this depth")
	flags.IntVar(&f.roster.Limits.Nodes, "nodes", 0, "search this many nodes for each move")
	flags.DurationVar(&f.roster.Limits.MoveTime, "movetime", 0, "think this long about each move")
	flags.DurationVar(&f.roster.Patience, "timeout", arena.DefaultPatience, "how long an engine may stay silent beyond the time that it was given")

	flags.StringVar(&f.position, "position", "", "the position that every game starts from")
	flags.StringVar(&f.openings, "openings", "", "a `file` with one opening a line: moves, a position, or both")
	flags.IntVar(&t.RandomPlies, "random-plies", 0, "begin each deal with this many random actions")
	command.MarkFlagsMutuallyExclusive("position", "openings")

	flags.IntVar(&t.Adjudication.WinScore, "win-score", 0, "adjudicate a win when both players see this lead ...")
	flags.IntVar(&t.Adjudication.WinMoves, "win-moves", 0, "... for this many moves running")
	flags.IntVar(&t.Adjudication.DrawScore, "draw-score", 0, "adjudicate a draw when both scores are this near to level ...")
	flags.IntVar(&t.Adjudication.DrawMoves, "draw-moves", 0, "... for this many moves running ...")
	flags.IntVar(&t.Adjudication.DrawAfter, "draw-after", 0, "... after this many plies")
	command.MarkFlagsRequiredTogether("win-score", "win-moves")
	command.MarkFlagsRequiredTogether("draw-score", "draw-moves")
	flags.IntVar(&t.MaxPlies, "max-plies", arena.DefaultMaxPlies, "stop a game after this many plies, as a draw")
	flags.StringVar(&f.sprt, "sprt", "", "stop when a sequential test decides between two ratings (`ELO0,ELO1[,ALPHA,BETA]`)")

	flags.StringVar(&t.Records, "records", "", "keep every game in this `folder`")
	flags.BoolVar(&t.Resume, "resume", false, "go on from the games in the folder of records")
	flags.StringVar(&t.Logs, "logs", "", "keep what was said to and by engines in this `folder`")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.BoolVar(&f.quiet, "quiet", false, "do not tell of each game")
}
