package hall

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/sitting"
)

const (
	// LongestThought cuts short a search that a ruleset or a plugin makes slow.
	LongestThought = 3 * time.Second
	// longestQueue is how long a hint waits for a processor.
	longestQueue = 3 * time.Second
)

// botToAct returns a bot that has an offer to answer or else a move to make, and whether it is the offer.
func (r *replica) botToAct() (seat core.Seat, offer *core.Offer) {
	isBot := func(seat core.Seat) bool { return r.bot(seat) != "" }
	if r.status() != store.Playing || !slices.ContainsFunc(r.seats(), isBot) {
		return core.Spectator, nil
	}
	seats := r.match.Turn().List()
	if view, err := r.match.View(core.Spectator); err == nil && view.Offer != nil {
		seats, offer = view.Offer.Waiting, view.Offer
		if !slices.ContainsFunc(seats, isBot) {
			seats, offer = r.match.Turn().List(), nil
		}
	}
	if i := slices.IndexFunc(seats, isBot); i >= 0 {
		return seats[i], offer
	}
	return core.Spectator, nil
}

func (r *replica) waitsForBot() bool {
	seat, _ := r.botToAct()
	return seat != core.Spectator
}

// A chore is a bot's turn: all that it is given is its seat's view.
type chore struct {
	game core.Game
	bot  string
	view core.View
	// score is how the bot thinks that it stands, once it has thought.
	score *int
}

// attend runs a match's clock, and lets one bot answer an offer or move.
func (t *table) attend(ctx context.Context) error {
	var toMove, watched, engine bool
	err := t.run(ctx, step{decide: func(r *replica) (change, error) {
		seat, offer := r.botToAct()
		toMove = seat != core.Spectator && offer == nil
		engine = toMove && isEngine(r.bot(seat))
		watched = slices.ContainsFunc(r.head.Places, func(p place) bool { return p.Bot == "" })
		switch {
		case offer == nil:
			return change{}, nil
		case offer.Type == core.EventOfferTakeback && t.hall.Engines[r.bot(seat)].OwnMovesOnly:
		case sitting.Accepts(offer, r.plies, r.scores[seat]):
			return change{}, r.match.Accept(seat)
		}
		return change{}, r.match.Decline(seat)
	}})
	if err != nil || !toMove {
		return err
	}
	if !watched {
		if err := t.hall.exhibition.Acquire(ctx, 1); err != nil {
			return err
		}
		defer t.hall.exhibition.Release(1)
	}
	if engine {
		return t.moveEngine(ctx)
	}
	return t.moveBot(ctx)
}

func (t *table) moveBot(ctx context.Context) error {
	c, action, err := t.consultBot(ctx)
	if err != nil || action == "" || ctx.Err() != nil {
		return err
	}
	return t.run(ctx, step{decide: func(r *replica) (change, error) {
		if !t.stillToMove(r, c.view) {
			return change{}, nil
		}
		r.scores[c.view.Seat] = c.score
		err := r.play(c.view.Seat, action)
		if _, refused := errors.AsType[*core.Refusal](err); refused {
			return change{}, errors.New("the referee refused a bot's action") // The reason may name its piece.
		}
		return change{}, err
	}})
}

// stillToMove reports that a choice made from a view may be played.
func (t *table) stillToMove(r *replica, view core.View) bool {
	if r.status() != store.Playing || r.movedOn(view.Seat, view.Events) {
		t.hall.tend(t.id)
		return false
	}
	_, offer := r.botToAct()
	return offer == nil // Moving now would sweep the offer away.
}

// consultBot waits for a processor, and asks the bot that is then to move. The action is empty if none is.
func (t *table) consultBot(ctx context.Context) (c chore, action string, err error) {
	if err := t.hall.thought.Acquire(ctx, 1); err != nil {
		return c, "", err
	}
	defer t.hall.thought.Release(1)
	err = t.run(ctx, step{trusting: true, answer: func(r *replica) (err error) {
		if seat, offer := r.botToAct(); seat != core.Spectator && offer == nil && !isEngine(r.bot(seat)) {
			c.game, c.bot = r.game, r.bot(seat)
			c.view, err = r.match.View(seat)
		}
		return err
	}})
	if err != nil || len(c.view.Legal) == 0 {
		return c, "", err
	}
	if action, err = c.think(ctx, core.NewSeed()); err != nil && ctx.Err() == nil {
		t.hall.Log.Error("a bot failed, and moves at random", "match", t.id, "bot", c.bot, "error", err)
		action = c.view.Legal[rand.IntN(len(c.view.Legal))]
	}
	return c, action, nil
}

func (c *chore) think(ctx context.Context, seed core.Seed) (action string, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = Recovered(value)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, LongestThought)
	defer cancel()
	player, err := bot.New(c.bot, c.game, seed)
	if err != nil {
		return "", err
	}
	action, c.score, err = sitting.Think(ctx, player, c.view)
	return action, discreet(c.game, err)
}

// Hint returns what a bot would play with the caller's view.
func (h *Hall) Hint(ctx context.Context, who Caller) (string, error) {
	c := chore{bot: sitting.Adviser}
	err := h.look(ctx, who, func(r *replica, _ core.Seat) error {
		seat, err := r.actor(who.Token)
		if err != nil {
			return err
		}
		c.game = r.game
		if c.view, err = r.match.View(seat); err == nil && len(c.view.Legal) == 0 {
			return ErrNoTurn
		}
		return err
	})
	if err != nil {
		return "", err
	}
	queueing, cancel := context.WithTimeout(ctx, longestQueue)
	defer cancel()
	if h.thought.Acquire(queueing, 1) != nil {
		return "", ErrBusy
	}
	defer h.thought.Release(1)
	// One view always gets one hint, except in a set-up: a layout that the others could work out would be no secret.
	var seed core.Seed
	if c.view.Clocks = nil; c.view.Phase == core.PhaseSetup {
		seed = core.NewSeed()
	}
	return c.think(ctx, seed)
}
