package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
)

// momentFlags choose a moment of a recorded game, and who sees it.
type momentFlags struct {
	recordFlags
	ply           int
	seat          string
	letters, turn bool
}

func (f *momentFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&f.game, "game", 1, "which game of the file, from 1")
	flags.IntVar(&f.ply, "ply", viewer.End, "the moment after this many moves; 0 is the start and -1 the end")
	flags.StringVar(&f.seat, "seat", "", "show what this seat sees: a side's name, a seat's number, spectator or referee (default all that is face up)")
	flags.BoolVar(&f.letters, "letters", false, "write letters on the pieces instead of glyphs")
	flags.BoolVar(&f.turn, "flip", false, "turn the board round")
}

type replayFlags struct {
	momentFlags
	notation, search    string
	print, boards, flat bool
	list, asJSON        bool
}

func (a *app) replayCommand() *cobra.Command {
	var f replayFlags
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Go through a recorded game, with its comments and variations",
		Long: `Go through a recorded game of any format that verify reads.

In a terminal the arrow keys step through it. Without one, or with --print, it prints the moves and the last board.
Of a collection, --list names the games and --search picks among them; in a terminal so do the keys n, p and /.
A game with a fault is shown as far as it is sound, and the exit status is then 1.`,
		Example: `  qipan replay game.xqf
  qipan replay library.cbl --list --search "胡荣华 1989"
  qipan replay library.cbl --game 7 --print --notation wxf
  qipan replay evening.jgs --seat 2`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.replay(command.Context(), f, args[0]) },
	}
	f.addTo(command)
	flags := command.Flags()
	flags.StringVar(&f.notation, "notation", "", "show moves as coordinates, chinese, chinese-traditional, wxf, iccs or san (default by language)")
	flags.BoolVar(&f.print, "print", false, "print the game, even in a terminal")
	flags.BoolVar(&f.boards, "boards", false, "print the board after every move")
	flags.BoolVar(&f.flat, "ascii", false, "draw the board without box-drawing characters (default when printing and in East Asian locales)")
	flags.BoolVar(&f.list, "list", false, "list the file's games")
	flags.StringVar(&f.search, "search", "", "keep to the games whose tags hold all these `words`, such as a name, red:NAME or 1-0; without a terminal, list them")
	flags.BoolVar(&f.asJSON, "json", false, "list the games as lines of JSON")
	for _, listing := range []string{"list", "search", "json"} {
		command.MarkFlagsMutuallyExclusive(listing, "game")
	}
	return a.readsRecords(command, &f.recordFlags)
}

func (a *app) replay(ctx context.Context, f replayFlags, path string) error {
	printing := f.print || f.boards
	browsing := a.hasScreen() && !printing && path != batch.Stdin
	library, err := a.library(f, path)
	if err != nil {
		return err
	}
	if f.list || f.asJSON || f.search != "" && !browsing && !printing {
		return a.listGames(library, f.asJSON)
	}
	game, err := a.firstFound(f, path)
	if err != nil {
		return err
	}
	replay, err := a.openReplay(f.momentFlags, game, path)
	if err == nil {
		err = a.styleReplay(&replay, f, browsing)
	}
	if err == nil && browsing {
		err = replay.Browse(ctx, a.stdin, a.stdout, f.ply, library)
	} else if err == nil {
		out := bufio.NewWriter(a.stdout)
		err = cmp.Or(replay.Print(out, f.ply, f.boards), out.Flush())
	}
	if err != nil {
		return err
	}
	return a.tellFault(replay.Game, path)
}

func (a *app) styleReplay(replay *viewer.Replay, f replayFlags, onScreen bool) (err error) {
	replay.Style, err = a.styled(replay.Game.Rules.Info(), replay.Style, f.notation)
	replay.Style.Box = onScreen && !f.flat && narrowBoxes()
	return err
}

// openReplay fails if there is nothing to show.
func (a *app) openReplay(f momentFlags, game *records.Game, path string) (viewer.Replay, error) {
	switch {
	case game.Fault != nil && (!viewer.CanShow(game) || f.ply > game.Plies):
		return viewer.Replay{}, a.tellFault(game, path)
	case f.ply < viewer.End || f.ply > game.Plies:
		return viewer.Replay{}, usagef("--ply must be from 0 to %d", game.Plies)
	}
	return a.replayOf(f, game)
}

func (a *app) replayOf(f momentFlags, game *records.Game) (viewer.Replay, error) {
	replay := viewer.Replay{Game: game}
	start, err := replay.Frame(0)
	if replay.Viewer = viewer.Named(f.seat, start.View); err == nil {
		start, err = replay.Frame(0)
	}
	replay.Style = a.momentStyle(f, game.Rules, start.View.Seat)
	return replay, err
}

func (a *app) momentStyle(f momentFlags, game core.Game, seat core.Seat) diagram.Options {
	style := diagram.Options{Language: a.language, Letters: f.letters, Facing: diagram.Facing(game, seat)}
	if f.turn {
		style.Facing = (style.Facing + 2) % 4
	}
	return style
}

// styled settles the notation of a style: the one of this name, or by default the one that readers of the language prefer.
func (a *app) styled(info *core.Info, style diagram.Options, notation string) (diagram.Options, error) {
	style.Language, style.Notation = a.language, notation
	style, err := sitting.Style(info, style)
	if refused, ok := errors.AsType[*core.Refusal](err); ok {
		return style, usagef("%s", refused.Text(a.language))
	}
	return style, err
}

func (a *app) tellFault(game *records.Game, path string) error {
	if game.Fault == nil {
		return nil
	}
	report := game.Report(path, a.language)
	return cmp.Or[error](a.sayOf(a.stderr, &report, report.Verdict(a.language)), exit(wanting))
}
