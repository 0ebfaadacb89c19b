package mgtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
)

// A Server offers a bot to a referee.
type Server struct {
	Game core.Game
	// Bot is one of [bot.Names].
	Bot     string
	Seed    core.Seed
	Version string
	// Weights and Threads are the bot's, as in [bot.Options].
	Weights *bot.Weights
	Threads int
}

// A session is the engine's end of the dialogue. Its match is told what each flip shows, and claims no draw.
type session struct {
	Server
	match  *referee.Match
	player bot.Player
	games  uint64
	// given is nil unless the game began with init_board.
	given *givenBoard
	// clocks holds milliseconds by colour.
	clocks map[string]int64
}

// Serve answers commands until quit or the end of the input.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	if !carries(s.Game.Info()) {
		return arena.Unfit("%w", phrases.Errorf("mgtp cannot carry %s: it takes two seats and the banqi board", s.Game.Info().Name))
	}
	e := &session{Server: s}
	if err := e.reset(); err != nil {
		return err
	}
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		words := strings.Fields(strings.TrimPrefix(lines.Text(), "\uFEFF"))
		if len(words) == 0 {
			continue
		}
		what, text, err := e.obey(ctx, words)
		answer := fmt.Sprintf("=%d %s", what, text)
		if err != nil {
			answer = fmt.Sprintf("?%d %v", what, err)
		}
		if _, err := fmt.Fprintln(out, strings.TrimSpace(answer)); err != nil || what == quit {
			return err
		}
	}
	return lines.Err()
}

var (
	errUnknown   = errors.New("unknown command")
	errArguments = errors.New("wrong arguments")
)

func (e *session) obey(ctx context.Context, words []string) (what command, text string, err error) {
	number, err := strconv.Atoi(words[0])
	if err != nil {
		return -1, "", errors.New("a command begins with its number")
	}
	// Missing arguments read as empty ones, and are refused as such.
	what, args := command(number), slices.Concat(words[min(2, len(words)):], []string{"", ""})
	switch what {
	case protocolVersion:
		text = "1.1.0"
	case name:
		text = "qipan"
	case version:
		text = e.Version
	case knownCommand:
		text = strconv.FormatBool(slices.Contains(strings.Fields(commandNames), args[0]))
	case listCommands:
		text = strings.ReplaceAll(commandNames, " ", "\n")
	case quit, boardSize, numRepetition, numMovesToDraw, gameOver, ready, timeSettings:
	case resetBoard:
		err = e.reset()
	case move:
		action, ok := actionOf(args[0] + " " + args[1])
		if err = e.settleOn(action); err == nil {
			err = e.play(action, ok)
		}
	case flip:
		at, isPoint := point(args[0])
		letter, isPiece := translate(args[1], theirLetters, ourLetters)
		if err = e.play(at+"+"+letter, isPoint && isPiece); err == nil && e.given != nil {
			e.given.flips = append(e.given.flips, at+"+"+letter)
		}
	case initBoard:
		err = e.setBoard(args[:len(args)-2])
	case genMove:
		text, err = e.choose(ctx, args[0])
	case timeLeft:
		err = e.setClock(args[0], args[1])
	case showBoard:
		text, err = e.board()
	default:
		err = errUnknown
	}
	return what, text, err
}

func (e *session) reset() (err error) {
	e.games++
	e.clocks, e.given = map[string]int64{}, nil
	options := bot.Options{Weights: e.Weights, Threads: e.Threads}
	if e.player, err = bot.NewWith(e.Bot, e.Game, e.Seed.Derive("game", e.games), options); err == nil {
		e.match, err = referee.New(e.Game, referee.Told(), referee.Unclaimed())
	}
	return err
}

// setBoard changes nothing if the board is faulty.
func (e *session) setBoard(words []string) error {
	given, err := readBoard(e.Game.Info(), words)
	if err != nil {
		return err
	}
	match, err := given.match(e.Game, 1)
	if err != nil {
		return err
	}
	clocks := e.clocks
	if err = e.reset(); err == nil && !given.untouched() {
		e.match, e.given = match, given
	}
	e.clocks = clocks
	return err
}

// settle takes the first side that acts after init_board for the one to move.
func (e *session) settle(side core.Side) error {
	if e.given == nil || e.given.settled || side == core.NoSide {
		return nil
	}
	match, err := e.given.match(e.Game, side)
	if err == nil {
		e.match, e.given.settled = match, true
	}
	return err
}

// settleOn settles the turn on the owner of the piece that moves.
func (e *session) settleOn(move string) error {
	view, err := e.match.View(core.Spectator)
	for _, piece := range view.Pieces {
		if strings.HasPrefix(move, piece.Point) {
			return e.settle(e.Game.Info().SideNamed(piece.Side))
		}
	}
	return err
}

func (e *session) play(action string, wellFormed bool) error {
	if !wellFormed {
		return errArguments
	}
	_, err := e.match.Play(e.match.Turn().First(), action)
	return err
}

func (e *session) setClock(side, text string) error {
	ms, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return errArguments
	}
	if side != colour(1) && side != colour(2) {
		side = colour(core.NoSide)
	}
	e.clocks[side] = max(ms, 1)
	return nil
}

func (e *session) choose(ctx context.Context, asked string) (string, error) {
	if err := e.settle(core.Side(slices.Index([]string{colour(1), colour(2)}, asked) + 1)); err != nil {
		return "", err
	}
	view, err := e.match.View(e.match.Turn().First())
	if err != nil || len(view.Legal) == 0 {
		return "", errors.Join(err, errors.New("no legal moves"))
	}
	side := colour(e.Game.Info().SideNamed(view.Sides[view.Seat-1]))
	if named := asked == colour(1) || asked == colour(2); named && side != asked && side != colour(core.NoSide) {
		return "", fmt.Errorf("%s is to move", side)
	}
	if ms, ok := e.clocks[side]; ok {
		view.Clocks = make([]core.Clock, len(view.Sides))
		view.Clocks[view.Seat-1] = core.Clock{MainMs: ms, LeftMs: ms, Running: true}
	}
	if e.given != nil {
		e.given.inform(e.Game.Info(), &view)
	}
	action, err := e.player.Choose(ctx, view)
	if err != nil {
		return "", err
	}
	if at, flips := strings.CutSuffix(action, "+"); flips {
		action = at + at
	}
	if len(action) != 4 || e.Game.Info().Board.PointNamed(action[:2]) == core.NoPoint {
		return "", fmt.Errorf("mgtp has no words for %s", action)
	}
	return square(action[:2]) + " " + square(action[2:]), nil
}

func (e *session) board() (string, error) {
	view, err := e.match.View(core.Spectator)
	return "\n" + diagram.Text(e.Game.Info(), view, diagram.Options{}), err
}
