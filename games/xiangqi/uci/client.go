package uci

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/process"
	"github.com/qipan-go/qipan/internal/quote"
)

// movePattern is two points and any promotion, a drop, or a pass.
var movePattern = regexp.MustCompile(`^(([a-zA-Z]\d+){2}\S?|[A-Z]@[a-z]\d+|pass)$`)

// longestHistory is the plies after which a game is told from its next capture on. ElephantEye reads only 1,024.
const longestHistory = 400

// A client is the referee's end of the dialogue.
type client struct {
	Engine
	process *process.Process
	offers  []offer
	shift   int
	// ucciScores is set for an engine that scores in UCCI's unit.
	ucciScores bool

	info  *core.Info
	clock record.TimeControl
	// The engine gets the whole game each time, so that it can see repetitions.
	fen   string
	moves []string
	// royals holds the point of each side's royal piece, by which an engine of many games writes that side's pass.
	royals map[string]string
	sides  []string
	// captured reports a capture since the engine's last turn.
	captured bool
	// unsettled is set from a search that may have been sent stop until the next readyok.
	unsettled bool
}

func (c *client) Begin(ctx context.Context, briefing arena.Briefing) error {
	c.info, c.clock, c.fen, c.moves = briefing.Game.Info(), briefing.Clock, fullFEN(briefing.View.Position), nil
	if !carries(c.info) || briefing.View.Phase == core.PhaseSetup {
		return arena.Unfit("%w", phrases.Errorf("%s cannot carry %s: it takes two seats, no secrets and no set-up", c.Dialect, c.info.Name))
	}
	c.royals, c.sides = map[string]string{}, briefing.View.Sides
	for _, piece := range briefing.View.Pieces {
		c.noteRoyal(&piece, piece.Point)
	}
	if c.process != nil {
		c.process.SetLog(briefing.Log)
		if c.newGame(ctx) == nil {
			return nil
		}
		c.Close() // It did not survive the pause between games, which is no fault in either.
	}
	if err := c.start(ctx, briefing); err != nil {
		return err
	}
	return c.newGame(ctx)
}

func (c *client) Observe(ctx context.Context, events []core.Event) error {
	for _, event := range events {
		if event.Action != "" {
			c.noteRoyal(event.Piece, event.To)
			c.moves = append(c.moves, renumber(c.spelt(event), c.shift))
			c.captured = c.captured || event.Target != nil
		}
	}
	return c.settle(ctx)
}

func (c *client) noteRoyal(piece *core.Piece, point string) {
	if piece != nil && piece.Kind != "" && c.info.Kind(c.info.KindNamed(piece.Kind)).Royal {
		c.royals[piece.Side] = point
	}
}

// spelt writes a pass as Fairy-Stockfish does: a move of the royal piece that goes nowhere.
func (c *client) spelt(event core.Event) string {
	if _, manyGames := c.offered(variantOption); manyGames && event.Type == core.EventPass {
		return cmp.Or(strings.Repeat(c.royals[c.sides[event.Seat-1]], 2), event.Action)
	}
	return event.Action
}

func (c *client) Choose(ctx context.Context, view core.View) (arena.Choice, error) {
	if c.captured && len(c.moves) > longestHistory {
		c.fen, c.moves = fullFEN(view.Position), nil
	}
	c.captured = false
	position := "position fen " + c.fen
	if len(c.moves) > 0 {
		position += " moves " + strings.Join(c.moves, " ")
	}
	order, began := c.order(view), time.Now()
	choice, err := c.search(ctx, position, order)
	if err == nil && choice.Action == noMove[UCCI] {
		// It takes the game for drawn by its own rules, or it was stopped before it had found any move.
		if order.stopAfter > 0 && time.Since(began) >= order.stopAfter {
			order.line, order.stopAfter = "go depth 1", 0
		}
		choice, err = c.search(ctx, "position fen "+withoutCounts(view.Position), order)
	}
	if err == nil && !choice.Resign && !movePattern.MatchString(choice.Action) { // The referee would read other notations too.
		return choice, arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("its answer to go was %s", quote.Short(choice.Action)))
	}
	if half := len(choice.Action) / 2; half > 0 && choice.Action[:half] == choice.Action[half:] {
		choice.Action = "pass"
	}
	choice.Action = renumber(choice.Action, -c.shift)
	return choice, err
}

func (c *client) search(ctx context.Context, position string, o order) (choice arena.Choice, err error) {
	if err := c.settle(ctx); err != nil {
		return choice, err
	}
	c.process.Send(position, o.line)
	if c.unsettled = o.stopAfter > 0 || o.stopNodes > 0; o.stopAfter > 0 {
		c.process.Prompt("stop", o.stopAfter)
	}
	err = c.process.Await(ctx, message.Verbatim("bestmove"), o.allowed, func(line string) bool {
		if nodes, _ := numberAfter(strings.Fields(line), "nodes"); o.stopNodes > 0 && nodes >= o.stopNodes {
			c.process.Send("stop")
			o.stopNodes = 0
		}
		return readThought(line, &choice, c.ucciScores)
	})
	return choice, err
}

// settle reads past what the last search left behind. A stop that crosses the engine's answer finds it idle,
// and UCCI has it answer that with nobestmove.
func (c *client) settle(ctx context.Context) error {
	if !c.unsettled {
		return nil
	}
	return c.awaitReady(ctx)
}

func (*client) End(context.Context, core.Outcome) error { return nil }

func (c *client) Close() {
	c.process.Stop("quit")
	c.process = nil
}
