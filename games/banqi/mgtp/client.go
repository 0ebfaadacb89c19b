package mgtp

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/process"
	"github.com/qipan-go/qipan/internal/quote"
)

// An Engine describes a program to play against.
type Engine struct {
	arena.Command
}

// New returns a player, as [arena.Entrant] needs.
func (e Engine) New() arena.Player { return &client{Engine: e} }

// A client is the referee's end of the dialogue.
type client struct {
	Engine
	process *process.Process
	info    *core.Info
}

func (c *client) Begin(ctx context.Context, briefing arena.Briefing) (err error) {
	c.Close()
	c.info = briefing.Game.Info()
	pieces := briefing.View.Pieces
	if !carries(c.info) || len(pieces) != 32 || slices.ContainsFunc(pieces, func(p core.Piece) bool { return p.Kind != "" }) {
		return arena.Unfit("%w", phrases.Errorf("mgtp cannot carry this game of %s: it takes two seats, and starts from 32 face-down pieces on 8x4", c.info.Name))
	}
	if c.process, err = process.Start(c.Command, briefing.Log); err != nil {
		return err
	}
	if err := c.tell(ctx, resetBoard); err != nil {
		return err
	}
	return c.tellLimits(ctx, briefing.QuietLimit)
}

// tellLimits is a courtesy: the referee judges, whatever the engine makes of them.
func (c *client) tellLimits(ctx context.Context, quietPlies int) (err error) {
	if count := c.info.Repetition.Count; count > 0 {
		_, err = c.ask(ctx, 0, numRepetition, strconv.Itoa(count))
	}
	if quietPlies > 0 && err == nil {
		_, err = c.ask(ctx, 0, numMovesToDraw, strconv.Itoa(quietPlies))
	}
	return err
}

func (c *client) Observe(ctx context.Context, events []core.Event) (err error) {
	for _, event := range events {
		switch {
		case err != nil || event.Action == "":
		case event.Type == core.EventFlip && event.Piece != nil && event.Piece.Kind != "":
			err = c.tell(ctx, flip, square(event.Action), c.letter(event.Piece))
		case event.Type == core.EventMove && plain(event):
			err = c.tell(ctx, move, square(event.From), square(event.To))
		default:
			err = arena.Unfit("%w", phrases.Errorf("mgtp has no words for the action %s of %s", event.Action, c.info.Name))
		}
	}
	return err
}

// plain reports a move or a capture after which the mover stands on its target, with nothing revealed.
func plain(event core.Event) bool {
	return len(event.Shown) == 0 && (event.Target == nil || (event.Fight == core.DefenderFalls.String() && !event.Target.FaceDown))
}

func (c *client) letter(piece *core.Piece) string {
	letter, _ := translate(c.info.Kind(c.info.KindNamed(piece.Kind)).Letter, ourLetters, theirLetters) // Begin saw to it.
	if c.info.SideNamed(piece.Side) != 1 {
		return strings.ToLower(letter)
	}
	return letter
}

func (c *client) Choose(ctx context.Context, view core.View) (arena.Choice, error) {
	if view.Chain != "" {
		return arena.Choice{}, arena.Unfit("%w", phrases.Errorf("mgtp has no words for the chains of %s", c.info.Name))
	}
	side, left := colour(c.info.SideNamed(view.Sides[view.Seat-1])), process.TimeLeft(view)
	if left > 0 {
		if _, err := c.ask(ctx, left, timeLeft, side, strconv.FormatInt(left.Milliseconds(), 10)); err != nil {
			return arena.Choice{}, err
		}
	}
	answer, err := c.ask(ctx, left, genMove, side)
	if err != nil {
		return arena.Choice{}, err
	}
	action, ok := actionOf(answer.text)
	if !ok || !answer.ok {
		return arena.Choice{}, arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("its answer to genmove was %s", quote.Short(answer.text)))
	}
	return arena.Choice{Action: action}, nil
}

func (c *client) End(_ context.Context, outcome core.Outcome) error {
	result := core.Draw
	if side := c.info.SideNamed(outcome.Result); side != core.NoSide || len(outcome.Winners) > 0 {
		result = colour(side)
	}
	c.process.Send(gameOver.line(result))
	return nil
}

func (c *client) Close() {
	c.process.Stop(quit.line())
	c.process = nil
}

func (c *client) ask(ctx context.Context, allowed time.Duration, what command, args ...string) (answer reply, err error) {
	c.process.Send(what.line(args...))
	err = c.process.Await(ctx, phrases.Sprintf("reply to %s", what), allowed, func(line string) (found bool) {
		answer, found = what.replyIn(line)
		return found
	})
	return answer, err
}

// tell sends what the engine cannot play on without.
func (c *client) tell(ctx context.Context, what command, args ...string) error {
	answer, err := c.ask(ctx, 0, what, args...)
	if err == nil && !answer.ok {
		return arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("it refused %q, saying %s", what.line(args...), quote.Short(answer.text)))
	}
	return err
}
