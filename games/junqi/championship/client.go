package championship

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/message"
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
	process     *process.Process
	info        *core.Info
	seat        core.Seat
	side        string
	orientation orientation
	// start is the START command, and news the opponent's latest move with its result, which the next GO reports.
	start, news string
	// flag is the point of the opponent's flag, once the rules have shown it.
	flag string
	// asked is set between a GO and its RESULT.
	asked bool
	// farewell is the END command, by how the game has ended.
	farewell string
}

// Engines read START by column, so its numbers keep their widths.
const (
	usualSeconds, mostSeconds = 1800, 9999
	mostSteps                 = 99
)

const (
	endLost    = "END 0"
	endWon     = "END 1"
	endAborted = "END 2" // There is no word for a draw, so this serves for one too.
)

func (c *client) Begin(ctx context.Context, briefing arena.Briefing) (err error) {
	c.Close()
	info, view := briefing.Game.Info(), briefing.View
	fits := info.Seats() == 2 && len(info.Board.Files) == files && len(info.Board.Ranks) == ranks
	if !fits || view.Phase != core.PhaseSetup || briefing.Placed {
		return arena.Unfit("%w", phrases.Errorf("the junqi protocol cannot carry this game of %s: it takes two seats that set up on the 5x12 board", info.Name))
	}
	side := view.Sides[view.Seat-1]
	seconds, steps := int64(usualSeconds), briefing.QuietLimit
	if total := briefing.Clock.TotalMs; total > 0 {
		seconds = min(max(total/1000, 1), mostSeconds)
	}
	if steps < 1 || steps > mostSteps {
		return arena.Unfit("%w", phrases.Errorf("the junqi protocol announces a limit of 1 to %d plies without an attack, which this game of %s does not have: "+
			"set draw.quiet_plies, or add the mixin attack-deadline", mostSteps, info.Name))
	}
	*c = client{
		Engine: c.Engine, info: info, seat: view.Seat, side: side, orientation: orientation{&info.Board, info.SideNamed(side) != 1},
		start: fmt.Sprintf("START %d %04d %02d", view.Seat-1, seconds, steps), news: "0000 0", flag: noPoint, farewell: endAborted,
	}
	if c.process, err = process.Start(c.Command, briefing.Log); err != nil {
		return err
	}
	_, err = c.ask(ctx, "INFO 1.0", "NAME", 0)
	return err
}

func (c *client) Observe(_ context.Context, events []core.Event) error {
	for _, event := range events {
		if event.Action == "" || (event.Type == core.EventPlace && event.Seat != c.seat) {
			continue
		}
		if event.Seat == c.seat && !c.asked {
			return arena.Unfit("%w", phrases.Errorf("the junqi protocol cannot give an engine its opening"))
		}
		if event.Type != core.EventPlace {
			if err := c.hear(event); err != nil {
				return err
			}
		}
	}
	c.asked = false
	return nil
}

func (c *client) hear(event core.Event) error {
	result, ok := resultOf(event)
	if !ok {
		return arena.Unfit("%w", phrases.Errorf("the junqi protocol has no words for the action %s of %s", event.Action, c.info.Name))
	}
	for _, piece := range event.Shown {
		if kind := c.info.KindNamed(piece.Kind); piece.Side != c.side && kind != core.NoKind && c.info.Kind(kind).Letter == flagLetter {
			c.flag = c.orientation.write(piece.Point)
		}
	}
	if event.Seat == c.seat {
		c.process.Send("RESULT " + result + " " + c.flag)
	} else {
		c.news = c.orientation.write(event.From) + c.orientation.write(event.To) + " " + result
	}
	return nil
}

func (c *client) Choose(ctx context.Context, view core.View) (arena.Choice, error) {
	command, keyword, read := "GO "+c.news+" "+c.flag, "BESTMOVE", c.orientation.move
	allowed := process.TimeLeft(view)
	if view.Phase == core.PhaseSetup {
		command, keyword, read, allowed = c.start, "ARRAY", layoutOf, 0
	}
	answer, err := c.ask(ctx, command, keyword, allowed)
	if err != nil {
		return arena.Choice{}, err
	}
	action, ok := read(answer)
	if !ok {
		return arena.Choice{}, arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("cannot read %s %s", keyword, quote.Short(answer)))
	}
	c.asked = true
	return arena.Choice{Action: action}, nil
}

func (c *client) End(_ context.Context, outcome core.Outcome) error {
	if slices.Contains(outcome.Winners, c.seat) {
		c.farewell = endWon
	} else if len(outcome.Winners) > 0 {
		c.farewell = endLost
	}
	return nil
}

func (c *client) Close() {
	c.process.Stop(c.farewell)
	c.process = nil
}

func (c *client) ask(ctx context.Context, command, keyword string, allowed time.Duration) (answer string, err error) {
	c.process.Send(command)
	err = c.process.Await(ctx, message.Verbatim(keyword), allowed, func(line string) (found bool) {
		answer, found = argumentOf(line, keyword)
		return found
	})
	return answer, err
}
