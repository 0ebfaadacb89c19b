package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/batch"
	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/pasted"
)

type renderFlags struct {
	momentFlags
	output
	position, moves string
	seed            uint64
	numbered        bool
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	command := &cobra.Command{
		Use:   "render RULESET|FILE",
		Short: "Draw a position of any ruleset, or a moment of a recorded game, as SVG",
		Example: `  qipan render xiangqi --moves "炮二平五 马８进７" -o opening.svg
  qipan render junqi-four --moves "random random random random" --seat 2
  qipan render game.xqf --ply 20 --numbered -o move-10.svg`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.render(command, f, args[0]) },
	}
	f.addTo(command)
	f.outputFlags(command)
	flags := command.Flags()
	flags.StringVar(&f.position, "position", "", "the position to draw (default the ruleset's start)")
	flags.StringVar(&f.moves, "moves", "", "actions to play first, with spaces between them")
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of the deal")
	flags.BoolVar(&f.numbered, "numbered", false, "also count the files from each player's right, as Chinese notation does")
	a.readsRecords(command, &f.recordFlags).ValidArgsFunction = a.completeRuleset
	return command
}

func (a *app) render(command *cobra.Command, f renderFlags, subject string) error {
	draw, foreign := a.drawPosition, []string{"game", "ply", "ruleset"}
	if a.isRecord(subject) {
		draw, foreign = a.drawMoment, []string{"position", "moves", "seed"}
	}
	for _, flag := range foreign {
		if command.Flags().Changed(flag) {
			return usagef("--%s does not apply to %s: a ruleset takes --position, --moves and --seed, and a record --game, --ply and --ruleset", flag, subject)
		}
	}
	if extension := strings.ToLower(filepath.Ext(f.path)); slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".pdf"}, extension) {
		return usagef("the picture is SVG, not a %s file: end --output in .svg, which any browser opens and prints", extension)
	}
	if err := a.mayWrite(f.output, batch.List([]string{subject}, a.stdin)); err != nil {
		return err
	}
	picture, err := draw(f, subject)
	if picture == "" {
		return err
	}
	return cmp.Or(a.write(f.output, nil, func(out io.Writer) error {
		_, err := io.WriteString(out, picture)
		return err
	}), err)
}

// isRecord tells a file of games from a ruleset's name or file.
func (a *app) isRecord(subject string) bool {
	info, err := os.Stat(subject)
	return subject == batch.Stdin || err == nil && !info.IsDir() && !strings.EqualFold(filepath.Ext(subject), ".toml") && !slices.Contains(a.catalog().Names(), subject)
}

func (a *app) drawMoment(f renderFlags, path string) (string, error) {
	game, err := a.oneGame(f.recordFlags, path)
	if err != nil {
		return "", err
	}
	replay, err := a.openReplay(f.momentFlags, game, path)
	if err != nil {
		return "", err
	}
	frame, err := replay.Frame(f.ply)
	if err != nil {
		return "", err
	}
	replay.Style.Numbered = f.numbered
	err = a.tellFault(replay.Game, path)
	if _, drawn := replay.Game.Diagram(); drawn {
		err = nil // A picture needs no game.
	}
	return replay.SVG(frame), err
}

func (a *app) drawPosition(f renderFlags, name string) (string, error) {
	game, err := a.open(name)
	if err != nil {
		return "", err
	}
	start, err := pasted.Read(game, core.Setup{Position: f.position, Seed: core.SeedOf(f.seed)}, pasted.Moves(f.moves)...)
	if err != nil {
		return "", err
	}
	a.tellGuess(start)
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(f.seed)), referee.WithPosition(start.Position), referee.Unclaimed())
	if err != nil {
		return a.drawDiagram(f, game, start, err)
	}
	if err := start.Play(func(move string) error { return match.Replay(record.Entry{Action: move}) }); err != nil {
		return "", err
	}
	truth, err := match.View(core.Referee)
	if err != nil {
		return "", err
	}
	return a.drawMatch(f, match, viewer.Named(f.seat, truth))
}

// drawDiagram draws a position that the rules refuse to play from, and says why they do.
func (a *app) drawDiagram(f renderFlags, game core.Game, start pasted.Start, refusal error) (string, error) {
	view, drawn := records.Diagram(game, start.Position)
	if !drawn || len(start.Moves) > 0 {
		return "", refusal
	}
	fmt.Fprintln(a.stderr, "qipan:", a.describe(refusal))
	style := a.momentStyle(f.momentFlags, game, core.Spectator)
	style.Numbered = f.numbered
	return diagram.SVG(game.Info(), view, style), nil
}

func (a *app) drawMatch(f renderFlags, match *referee.Match, name string) (string, error) {
	seat, err := match.SeatNamed(name)
	if err != nil {
		return "", err
	}
	view, err := match.View(seat)
	if err != nil {
		return "", err
	}
	style := a.momentStyle(f.momentFlags, match.Game(), seat)
	style.Numbered = f.numbered
	// A set-up is secret, so in an open game even the first placement is a move.
	events := match.Events(seat, 0)
	if slices.ContainsFunc(events, func(e core.Event) bool { return e.Type != core.EventPlace || !match.Game().Info().Hidden }) {
		style.Marks = diagram.LastMove(events[len(events)-1])
	}
	return diagram.SVG(match.Game().Info(), view, style), nil
}
