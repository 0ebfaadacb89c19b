package matches

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/refused"
)

// longestFarewell is how long an engine has to hear of the end of its match.
const longestFarewell = 2 * time.Second

// isEngine takes any name but a bot's for an engine's, which the operator may have withdrawn since.
func isEngine(name string) bool { return name != "" && !slices.Contains(bot.Names(), name) }

// An engineTurn is what an engine was asked, and what came of it.
type engineTurn struct {
	name    string
	hidden  bool
	request arena.Request
	choice  arena.Choice
	fault   error
	took    time.Duration
}

// moveEngine lets the engine that is to move do so. One that fails forfeits.
func (t *table) moveEngine(ctx context.Context, order share.Order) error {
	var turn engineTurn
	err := t.manager.engineSlots.Run(ctx, order, func(context.Context) (err error) {
		turn, err = t.consultEngine(ctx)
		return err
	})
	if err != nil || turn.name == "" || ctx.Err() != nil {
		return err
	}
	view := turn.request.View
	return t.run(ctx, step{thought: turn.took, decide: func(r *replica) (change, error) {
		if !t.stillToMove(r, view) {
			return change{}, nil
		}
		fault := turn.fault
		if fault == nil {
			if turn.choice.Resign && r.match.Resign(view.Seat) == nil {
				return change{}, nil
			}
			r.scores[view.Seat] = turn.choice.Score
			fault = r.play(view.Seat, turn.choice.Action)
			if !refused.Any(fault) {
				return change{}, fault
			}
		}
		if turn.hidden {
			fault = fmt.Errorf("a %T, whose text may hold secrets", fault)
		}
		t.manager.Log.Error("an engine failed, and forfeits", "match", t.id, "engine", turn.name, "error", fault)
		return change{}, r.match.Forfeit(view.Seat, "") // The cause may name the operator's files.
	}})
}

// consultEngine asks the engine that is to move. The name is empty if none is.
func (t *table) consultEngine(ctx context.Context) (turn engineTurn, err error) {
	m := t.manager
	err = t.run(ctx, step{trusting: true, answer: func(r *replica) (err error) {
		if seat, offer := r.botToAct(); seat != core.Spectator && offer == nil && isEngine(r.bot(seat)) {
			turn.name, turn.hidden = r.bot(seat), r.game.Info().Hidden
			turn.request, err = arena.NewRequest(r.match, seat)
		}
		return err
	}})
	if err != nil || turn.name == "" {
		return turn, err
	}
	entrant, ok := m.Engines[turn.name]
	if !ok {
		turn.fault, turn.hidden = errors.New("the engines file does not name it"), false
		return turn, nil
	}
	view := turn.request.View
	engine, err := m.engines.take(engineSeat{t.id, view.Seat}, entrant)
	if err != nil {
		return turn, err
	}
	defer m.engines.put(engine)
	if len(view.Clocks) > 0 { // Once its flag has fallen, nobody waits for its answer.
		var cancel context.CancelFunc
		left := time.Duration(min(view.Clocks[view.Seat-1].LeftMs, openFor.Milliseconds())) * time.Millisecond
		ctx, cancel = context.WithTimeout(ctx, left+sweepPeriod)
		defer cancel()
	}
	began := m.Now()
	defer func() { turn.took = m.Now().Sub(began) }()
	turn.choice, turn.fault = engine.Choose(ctx, turn.request)
	if fault, ok := errors.AsType[*arena.Fault](turn.fault); ok && fault.Kind == arena.Crash && !entrant.OwnMovesOnly {
		turn.choice, turn.fault = engine.Choose(ctx, turn.request) // It may have died while it waited.
	}
	return turn, nil
}

// WithEngine runs work that waits for an engine, in its turn among the engines, and lends out the job's processor meanwhile.
func (m *Manager) WithEngine(ctx context.Context, patience time.Duration, work func() error) (err error) {
	share.Idle(ctx, func() {
		order := share.Order{Client: share.Client(ctx), Class: share.Long, Patience: patience}
		err = m.engineSlots.Run(ctx, order, func(context.Context) error { return work() })
	})
	return err
}

// dismissEngines tells the engines of a match that is over how it ended, and stops them.
func (t *table) dismissEngines(r *replica) {
	for at, engine := range t.manager.engines.remove(func(at engineSeat, _ *runningEngine) bool { return at.match == t.id }) {
		request, _ := arena.NewRequest(r.match, at.seat) // Without one it is only stopped.
		t.manager.workers.Go(func() {
			ctx, cancel := context.WithTimeout(t.manager.life, longestFarewell)
			defer cancel()
			engine.Finish(ctx, request)
		})
	}
}
