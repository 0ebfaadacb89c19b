// Package agent seats a program in any language at any ruleset. The lines are the bridge's, with the roles changed:
// the referee asks, and the agent replies. docs/bridge.md is the protocol.
//
// It may import core, the packages under it, and the bridge.
package agent

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/qipan-go/qipan/cmd/internal/bridge"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/process"
	"github.com/qipan-go/qipan/internal/quote"
)

// An Agent describes a program to play against.
type Agent struct {
	arena.Command
	Limits arena.Limits
}

// New returns a player, as [arena.Entrant] needs.
func (a Agent) New() arena.Player { return &client{Agent: a} }

// A client is the referee's end of the dialogue. Its process plays one game after another.
type client struct {
	Agent
	process *process.Process
	asked   int
	game    core.Game
	// encoding is nil for a game that has none, and ids is by an action's text in lower case.
	encoding *core.Encoding
	ids      map[string]int
	// events have not been told yet.
	events      []core.Event
	observation []uint8
}

// A briefing leaves out the rules if they are those of the game before.
type briefing struct {
	Version  int                `json:"version"`
	Info     *core.Info         `json:"info,omitempty"`
	Source   core.Source        `json:"source,omitzero"`
	Encoding *core.Encoding     `json:"encoding,omitempty"`
	View     core.View          `json:"view"`
	Clock    record.TimeControl `json:"clock,omitzero"`
	Seed     core.Seed          `json:"seed"`
}

func (c *client) Begin(ctx context.Context, given arena.Briefing) (err error) {
	if c.process == nil {
		if c.process, err = process.Start(c.Command, given.Log); err != nil {
			return err
		}
	}
	c.process.SetLog(given.Log)
	b := briefing{Version: bridge.Version, View: given.View, Clock: given.Clock, Seed: given.Seed}
	if c.events = []core.Event{}; c.game != given.Game {
		c.learn(given.Game)
		if sourced, ok := c.game.(core.Sourced); ok {
			b.Source = sourced.Source()
		}
		b.Info, b.Encoding = c.game.Info(), c.encoding
	}
	_, err = c.ask(ctx, "agent.begin", given.View.Seat, b, 0)
	if fault, ok := errors.AsType[declined](err); ok {
		return arena.Unfit("%w", fault.Fault)
	}
	return err
}

func (c *client) learn(game core.Game) {
	c.game, c.encoding, c.ids = game, nil, map[string]int{}
	if encoding, err := referee.EncodingOf(game); err == nil {
		c.encoding = encoding
		for id, text := range encoding.Actions {
			c.ids[strings.ToLower(text)] = id
		}
	}
}

func (c *client) Observe(_ context.Context, events []core.Event) error {
	c.events = append(c.events, events...)
	return nil
}

func (c *client) SetObservation(observation []uint8) { c.observation = observation }

type question struct {
	View        core.View    `json:"view"`
	Events      []core.Event `json:"events"`
	Observation []uint8      `json:"observation,omitempty"`
	Legal       []int        `json:"legal,omitempty"`
	Depth       int          `json:"depth,omitempty"`
	Nodes       int          `json:"nodes,omitempty"`
	MoveTimeMs  int64        `json:"moveTimeMs,omitempty"`
}

func (c *client) Choose(ctx context.Context, view core.View) (arena.Choice, error) {
	q := question{View: view, Events: c.events, Observation: c.observation, Depth: c.Limits.Depth, Nodes: c.Limits.Nodes, MoveTimeMs: c.Limits.MoveTime.Milliseconds()}
	c.events, c.observation = []core.Event{}, nil
	for _, text := range view.Legal {
		if id, has := c.ids[strings.ToLower(text)]; has {
			q.Legal = append(q.Legal, id)
		}
	}
	value, err := c.ask(ctx, "agent.choose", view.Seat, q, max(process.TimeLeft(view), c.Limits.MoveTime))
	if err != nil {
		return arena.Choice{}, err
	}
	return readChoice(value, c.encoding)
}

// readChoice takes an action's text, its id, or an object that holds either.
func readChoice(value json.RawMessage, encoding *core.Encoding) (arena.Choice, error) {
	var full struct {
		Action json.RawMessage `json:"action"`
		Resign bool            `json:"resign"`
		Score  *int            `json:"score"`
		Depth  int             `json:"depth"`
	}
	if json.Unmarshal(value, &full) != nil {
		full.Action = value
	}
	choice, id := arena.Choice{Resign: full.Resign, Score: full.Score, Depth: full.Depth}, -1
	switch {
	case choice.Resign:
	case json.Unmarshal(full.Action, &choice.Action) == nil && choice.Action != "":
	case json.Unmarshal(full.Action, &id) == nil && encoding != nil && id >= 0 && id < len(encoding.Actions):
		choice.Action = encoding.Actions[id]
	default:
		return choice, arena.Faultf(arena.Illegal, "%s", phrases.Sprintf("the value %s is no action's text or id", quote.Short(string(value))))
	}
	return choice, nil
}

func (c *client) End(ctx context.Context, outcome core.Outcome) error {
	_, err := c.ask(ctx, "agent.end", core.Spectator, map[string]any{"outcome": outcome, "events": c.events}, 0)
	return err
}

// Close ends the agent's input, which is its sign to leave.
func (c *client) Close() {
	c.process.Stop("")
	c.process, c.game = nil, nil
}

// A declined is an error that the agent replied with.
type declined struct{ Fault error }

func (d declined) Error() string { return d.Fault.Error() }
func (d declined) Unwrap() error { return d.Fault }

// ask passes over any line that is not the reply, such as a library's chatter.
func (c *client) ask(ctx context.Context, method string, seat core.Seat, options any, allowed time.Duration) (json.RawMessage, error) {
	c.asked++
	request, err := json.Marshal(struct {
		ID      int       `json:"id"`
		Method  string    `json:"method"`
		Seat    core.Seat `json:"seat,omitempty"`
		Options any       `json:"options"`
	}{c.asked, method, seat, options})
	if err != nil {
		return nil, err
	}
	type answer struct {
		ID    int             `json:"id"`
		Value json.RawMessage `json:"value"`
		Error *struct {
			Message string `json:"message"`
		} `json:"error"`
	}
	var reply answer
	c.process.Send(string(request))
	err = c.process.Await(ctx, phrases.Sprintf("reply to %s", method), allowed, func(line string) bool {
		reply = answer{}
		return json.Unmarshal([]byte(line), &reply) == nil && reply.ID == c.asked
	})
	if err == nil && reply.Error != nil {
		err = declined{arena.Faultf(arena.Crash, "%s", phrases.Sprintf("it could not answer %s: %s", method, quote.Short(reply.Error.Message)))}
	}
	return reply.Value, err
}
