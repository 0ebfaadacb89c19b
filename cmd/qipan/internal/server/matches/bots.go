package matches

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/refused"
)

const (
	// LongestThought cuts short a search that a ruleset or a plugin makes slow. The bots of one creator's matches
	// share it when they think at once, down to shortestThought.
	LongestThought, shortestThought = 3 * time.Second, 20 * time.Millisecond
)

// botToAct returns a bot that has an offer to answer or else a move to make, and whether it is the offer.
func (r *replica) botToAct() (seat core.Seat, offer *core.Offer) {
	isBot := func(seat core.Seat) bool { return r.bot(seat) != "" }
	if r.frozen || r.status() != store.Playing || !slices.ContainsFunc(r.seats(), isBot) {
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

// A botTurn is all that a bot is given to move by: its seat's view, and no more.
type botTurn struct {
	game core.Game
	bot  string
	view core.View
	// score is how the bot thinks that it stands, once it has thought.
	score *int
}

// attend runs a match's clock, and lets one bot answer an offer or move.
func (t *table) attend(ctx context.Context) error {
	var toMove, watched, engine bool
	creator, err := t.creatorOf(ctx)
	if err != nil {
		return err
	}
	order := share.Order{Client: creator}
	err = t.runAs(ctx, order, step{decide: func(r *replica) (change, error) {
		seat, offer := r.botToAct()
		toMove = seat != core.Spectator && offer == nil
		engine = toMove && isEngine(r.bot(seat))
		watched = slices.ContainsFunc(r.head.Places, func(p place) bool { return p.Bot == "" })
		switch {
		case r.frozen:
			return r.rest(), nil
		case offer == nil:
			return change{}, nil
		case offer.Type == core.EventOfferTakeback && t.manager.Engines[r.bot(seat)].OwnMovesOnly:
		case sitting.Accepts(offer, r.plies, r.scores[seat]):
			return change{}, r.match.Accept(seat)
		}
		return change{}, r.match.Decline(seat)
	}})
	if err != nil || !toMove {
		return err
	}
	if order.Class = share.Long; !watched {
		order.Class = share.Background
	}
	if engine {
		return t.moveEngine(ctx, order)
	}
	t.manager.addThinkers(order, 1)
	defer t.manager.addThinkers(order, -1)
	return t.manager.Processors.Run(ctx, order, func(ctx context.Context) error { return t.moveBot(ctx, t.manager.addThinkers(order, 0)) })
}

// addThinkers counts the bots of a client that somebody waits for.
func (m *Manager) addThinkers(order share.Order, n int) int {
	if order.Class == share.Background {
		return 0
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.thinking.add(order.Client, n)
}

// moveBot lets the bot that is to move do so, while so many of its creator's are thinking.
func (t *table) moveBot(ctx context.Context, thinkers int) error {
	before := share.Used(ctx)
	c, action, err := t.consultBot(ctx, max(LongestThought/time.Duration(max(thinkers, 1)), shortestThought))
	if err != nil || action == "" || ctx.Err() != nil {
		return err
	}
	return t.run(ctx, step{thought: min(share.Used(ctx)-before, c.mostCharged()), decide: func(r *replica) (change, error) {
		if !t.stillToMove(r, c.view) {
			return change{}, nil
		}
		r.scores[c.view.Seat] = c.score
		err := r.play(c.view.Seat, action)
		if refused.Any(err) && !refused.For(err, core.TooCostly) {
			return change{}, errors.New("the referee refused a bot's action") // The reason may name its piece.
		}
		return change{}, err
	}})
}

// mostCharged keeps a machine that stalls in the middle of a search from costing the bot its game.
func (c *botTurn) mostCharged() time.Duration {
	if len(c.view.Clocks) == 0 {
		return 0
	}
	return min(time.Duration(c.view.Clocks[c.view.Seat-1].LeftMs/2), LongestThought/time.Millisecond) * time.Millisecond
}

// stillToMove reports that a choice made from a view may be played.
func (t *table) stillToMove(r *replica, view core.View) bool {
	if r.status() != store.Playing || r.movedOn(view.Seat, view.Events) {
		t.manager.tend(t.id)
		return false
	}
	_, offer := r.botToAct()
	return offer == nil // Moving now would sweep the offer away.
}

// consultBot asks the bot that is to move. The action is empty if none is.
func (t *table) consultBot(ctx context.Context, longest time.Duration) (c botTurn, action string, err error) {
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
	if action, err = c.think(ctx, core.NewSeed(), longest); err != nil && ctx.Err() == nil {
		t.manager.Log.Error("a bot failed, and moves at random", "match", t.id, "bot", c.bot, "error", err)
		action = c.view.Legal[rand.IntN(len(c.view.Legal))]
	}
	return c, action, nil
}

func (c *botTurn) think(ctx context.Context, seed core.Seed, longest time.Duration) (action string, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = Recovered(value)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	player, err := bot.New(c.bot, c.game, seed)
	if err != nil {
		return "", err
	}
	action, c.score, err = sitting.Think(ctx, player, c.view)
	return action, discreet(c.game, err)
}

// Hint returns what a bot would play with the caller's view.
func (m *Manager) Hint(ctx context.Context, who Caller) (string, error) {
	c := botTurn{bot: sitting.Adviser}
	err := m.look(ctx, who, func(r *replica, _ core.Seat) error {
		seat, err := r.actor(who.Token)
		if err != nil {
			return err
		} else if r.frozen {
			return ErrFrozen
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
	// One view always gets one hint, except in a set-up: a layout that the others could work out would be no secret.
	var seed core.Seed
	if c.view.Clocks = nil; c.view.Phase == core.PhaseSetup {
		seed = core.NewSeed()
	}
	return c.think(ctx, seed, LongestThought)
}
