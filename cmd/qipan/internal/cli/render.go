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
	"github.com/qipan-go/qipan/core/picture"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/pasted"
)

type renderFlags struct {
	momentFlags
	output
	pictureFlags
	position, moves string
	seed            uint64
	numbered        bool
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	command := &cobra.Command{
		Use:   "render RULESET|FILE",
		Short: "Draw a position of any ruleset, or a moment of a recorded game, as SVG or PNG, or a game as a GIF",
		Example: `  qipan render xiangqi --moves "炮二平五 马８进７" -o opening.svg
  qipan render junqi-four --moves "random random random random" --seat 2
  qipan render game.xqf --ply 20 --numbered -o move-10.png
  qipan render game.xqf --lang zh-Hans -o game.gif`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return a.render(command, f, args[0]) },
	}
	f.addTo(command)
	f.outputFlags(command)
	f.addPictureFlags(command)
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
	if err := f.settle(f.path); err != nil {
		return err
	}
	if _, onScreen := descriptorOf(a.stdout); onScreen && f.format != asSVG && f.isStdout() {
		return usagef("a terminal cannot show a %s: name a file with --output", strings.ToUpper(f.format))
	}
	if err := a.mayWrite(f.output, batch.List([]string{subject}, a.stdin)); err != nil {
		return err
	}
	drawn, fault := draw(f, subject)
	if drawn == nil {
		return fault
	}
	file, err := a.draw(command.Context(), f.pictureFlags, drawn)
	if err != nil {
		return err
	}
	return cmp.Or(a.write(f.output, nil, func(out io.Writer) error {
		_, err := out.Write(file)
		return err
	}), fault)
}

// isRecord tells a file of games from a ruleset's name or file.
func (a *app) isRecord(subject string) bool {
	info, err := os.Stat(subject)
	return subject == batch.Stdin || err == nil && !info.IsDir() && !strings.EqualFold(filepath.Ext(subject), ".toml") && !slices.Contains(a.catalog().Names(), subject)
}

func (a *app) drawMoment(f renderFlags, path string) (*scene, error) {
	game, err := a.oneGame(f.recordFlags, path)
	if err != nil {
		return nil, err
	}
	replay, err := a.openReplay(f.momentFlags, game, path)
	if err != nil {
		return nil, err
	}
	frame, err := replay.Frame(f.ply)
	if err != nil {
		return nil, err
	}
	drawn := &scene{replay.Game.Rules.Info(), replay.Style, []picture.Frame{{View: frame.View}}}
	drawn.style.Numbered, drawn.style.Marks = f.numbered, diagram.LastMove(frame.Event)
	if f.format == asGIF {
		if drawn.frames, err = replay.Pictures(f.ply); err != nil {
			return nil, err
		}
	}
	err = a.tellFault(replay.Game, path)
	if _, isDiagram := replay.Game.Diagram(); isDiagram {
		err = nil // A picture needs no game.
	}
	return drawn, err
}

func (a *app) drawPosition(f renderFlags, name string) (*scene, error) {
	game, err := a.open(name)
	if err != nil {
		return nil, err
	}
	start, err := pasted.Read(game, core.Setup{Position: f.position, Seed: core.SeedOf(f.seed)}, pasted.Moves(f.moves)...)
	if err != nil {
		return nil, err
	}
	a.tellGuess(start)
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(f.seed)), referee.WithPosition(start.Position), referee.Unclaimed())
	if err != nil {
		return a.drawDiagram(f, game, start, err)
	}
	if err := start.Play(func(move string) error { return match.Replay(record.Entry{Action: move}) }); err != nil {
		return nil, err
	}
	truth, err := match.View(core.Referee)
	if err != nil {
		return nil, err
	}
	return a.drawMatch(f, match, viewer.Named(f.seat, truth))
}

// drawDiagram draws a position that the rules refuse to play from, and says why they do.
func (a *app) drawDiagram(f renderFlags, game core.Game, start pasted.Start, refusal error) (*scene, error) {
	view, drawn := records.Diagram(game, start.Position)
	if !drawn || len(start.Moves) > 0 {
		return nil, refusal
	}
	fmt.Fprintln(a.stderr, "qipan:", a.describe(refusal))
	style := a.momentStyle(f.momentFlags, game, core.Spectator)
	style.Numbered = f.numbered
	return &scene{game.Info(), style, []picture.Frame{{View: view}}}, nil
}

func (a *app) drawMatch(f renderFlags, match *referee.Match, name string) (*scene, error) {
	seat, err := match.SeatNamed(name)
	if err != nil {
		return nil, err
	}
	view, style, err := sitting.Scene(match, seat, diagram.Options{})
	drawn := &scene{match.Game().Info(), a.momentStyle(f.momentFlags, match.Game(), seat), []picture.Frame{{View: view}}}
	drawn.style.Numbered, drawn.style.Marks = f.numbered, style.Marks
	if err == nil && f.format == asGIF {
		drawn.frames, err = picture.Frames(match, seat)
	}
	if err != nil {
		return nil, err
	}
	return drawn, nil
}
