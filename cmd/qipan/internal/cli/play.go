package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/lines"
	"github.com/qipan-go/qipan/cmd/qipan/internal/table"
	"github.com/qipan-go/qipan/cmd/qipan/internal/tui"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/textfile"
)

// playFlags holds the flags of play. Those that need no reading go straight into the table's configuration.
type playFlags struct {
	table.Config
	players, names, clock string
	engines               string
	seed                  uint64
	lineMode, ascii       bool
}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	command := &cobra.Command{
		Use:   "play [RULESET | SAVED-GAME]",
		Short: "Play a game in the terminal, or resume one",
		Long: `Play a game in the terminal, or resume one. Without an argument, pick from a list.

In a terminal the game fills the screen. Without one, or with --lines, it reads one action a line.
Type help during a game for the commands: undo, hint, draw, resign and others.`,
		Example: `  qipan play xiangqi
  qipan play banqi --with chain --players human,hard --clock 5m+3s --save evening.json
  qipan play xiangqi --players human,uci:./pikafish,movetime=2s
  qipan play evening.json
  qipan play junqi-hidden --layout mine.jql
  qipan play banqi --told`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				f.Game = args[0]
			} else if _, err := os.Stat(f.File); err == nil && !f.Overwrite {
				f.Game = f.File
			}
			if command.Flags().Changed("seed") {
				f.Seed = new(core.SeedOf(f.seed))
			}
			return a.play(command.Context(), f)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.players, "players", "", "who takes each seat, joined by commas: "+strings.Join(table.PlayerNames(), ", ")+
		", an engine as PROTOCOL:PATH, or a name from the engines file (default human against normal; all human with --told or piped input)")
	flags.StringVar(&f.names, "names", "", "the people's names for the record, in the order of their seats and joined by commas")
	flags.StringVar(&f.Event, "event", "", "the event, for the record")
	enginesFlag(command, &f.engines)
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of the deal and of the bots (default one that nobody can guess)")
	flags.StringVar(&f.File, "save", "", "keep the game in this `file` after every move, or resume the game that it holds")
	flags.BoolVar(&f.Overwrite, "overwrite", false, "start a new game in the file of --save, whatever it holds")
	flags.StringVar(&f.Position, "position", "", "the position to start from (default the ruleset's start)")
	flags.StringVar(&f.clock, "clock", "", "the time control, such as 10m+5s, move=30s or 5m,byoyomi=3x20s")
	flags.StringArrayVar(&f.Layouts, "layout", nil, "set up from a .jql or text `file`; repeat the flag for each person")
	flags.BoolVar(&f.Told, "told", false, "referee a physical board: each flip says what it showed, as in a1+K")
	flags.StringVar(&f.Style.Notation, "notation", "", "show moves as coordinates, or in a notation of the game: chinese, wxf, iccs or san (default by language)")
	flags.BoolVar(&f.Style.Letters, "letters", false, "write letters on the pieces instead of glyphs")
	flags.BoolVar(&f.ascii, "ascii", false, "draw the board without box-drawing characters (default in line mode and in East Asian locales)")
	flags.BoolVar(&f.lineMode, "lines", false, "read one action a line, even in a terminal")
	_ = command.RegisterFlagCompletionFunc("players", cobra.FixedCompletions(table.PlayerNames(), cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return a.takesRuleset(command)
}

func (a *app) play(ctx context.Context, f playFlags) error {
	config, err := a.tableConfig(f)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	config.Context = ctx
	switch {
	case !f.lineMode && a.hasScreen():
		config.Style.Box = !f.ascii && narrowBoxes()
		return a.playOnScreen(ctx, config)
	case config.Game == "":
		return usagef("name a ruleset or a saved game, as in: qipan play xiangqi")
	}
	t, err := openTable(config)
	if err != nil {
		return err
	}
	return a.leaveTable(t, lines.Play(ctx, t, a.console()))
}

// playOnScreen plays the game that is named or picked, and then as many more as the user picks.
func (a *app) playOnScreen(ctx context.Context, config table.Config) (err error) {
	config.Drafting = true
	for another := true; another && err == nil; {
		var t *table.Table
		if config.Game == "" {
			t, err = tui.Pick(ctx, a.terminal(), config)
		} else {
			t, err = openTable(config)
		}
		if t == nil {
			return err
		}
		if another, err = tui.Play(ctx, a.terminal(), t); t.Outcome().Over() {
			fmt.Fprintln(a.stdout, textfile.Printable(t.Outcome().Message.In(a.language)))
		}
		err = a.leaveTable(t, err)
		config = table.Config{Catalog: config.Catalog, Folder: config.Folder, Style: config.Style, Drafting: true, Roster: config.Roster, Context: ctx}
		config.Catalog.Loader.With, config.Catalog.Loader.Without, config.Catalog.Loader.Set, config.Style.Notation = nil, nil, nil, ""
	}
	return err
}

// pickOrHelp is what qipan does without a command.
func (a *app) pickOrHelp(command *cobra.Command, _ []string) error {
	if !a.hasScreen() {
		return command.Help()
	}
	return a.play(command.Context(), playFlags{})
}

func openTable(config table.Config) (*table.Table, error) {
	t, err := table.Open(config)
	if _, ok := errors.AsType[table.UsageError](err); ok {
		return nil, usageError{err}
	}
	return t, err
}

func (a *app) tableConfig(f playFlags) (table.Config, error) {
	config := f.Config
	config.Catalog, config.Style.Language = a.catalog(), a.language
	config.Players, config.Scripted = table.SplitPlayers(f.players), !a.console().Attended
	config.Names = splitList(f.names)
	if dir := configDir(); dir != "" {
		config.Folder = filepath.Join(dir, "saved")
	}
	clock, err := record.ParseTimeControl(textfile.Fold(f.clock))
	if err != nil {
		return config, usageError{err}
	}
	config.Clock = clock
	return config, loadEngines(&config.Roster, f.engines)
}

// leaveTable saves the game, whatever ended the play, and says where it is.
func (a *app) leaveTable(t *table.Table, playErr error) error {
	whereabouts, err := t.Close(playErr)
	for _, notice := range append(t.Notices(), whereabouts) {
		if notice != "" {
			fmt.Fprintln(a.stderr, notice)
		}
	}
	if playErr != nil {
		return playErr
	}
	return err
}
