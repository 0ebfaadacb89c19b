package table

import (
	"context"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/refused"
)

// A Choice is what a bot wants to play.
type Choice struct {
	seat core.Seat
	// events dates the view that it was made from.
	events  int
	action  string
	score   *int
	resigns bool
	err     error
}

// BotToAct reports that the table waits for a bot.
func (t *Table) BotToAct() bool { return t.chairs[t.Actor()].automatic() && t.untold == "" }

// Ponder returns the thinking of the bot that is to act. It may run on another goroutine, but only one at a time.
func (t *Table) Ponder() func(context.Context) Choice {
	seat := t.Actor()
	if t.chairs[seat].engine != nil {
		return t.askEngine(seat)
	}
	player := t.chairs[seat].bot
	view, err := t.match.View(seat)
	return func(ctx context.Context) Choice {
		choice := Choice{seat: seat, events: view.Events, err: err}
		if err == nil {
			choice.action, choice.score, choice.err = sitting.Think(ctx, player, view)
		}
		return choice
	}
}

// Follow plays a bot's choice, unless the match has moved on while the bot thought.
func (t *Table) Follow(choice Choice) error {
	err := t.Tick()
	switch {
	case err != nil:
		return err
	case choice.err != nil && !t.Outcome().Over():
		err = choice.err
	case choice.events != t.public.Events:
		return nil
	case choice.resigns && t.match.Resign(choice.seat) == nil: // Where the rules forbid that yet, it plays its move.
	default:
		t.chairs[choice.seat].score = choice.score
		err = t.play(choice.seat, choice.action)
	}
	// A flag may have fallen in the last instant. Another refusal's text is the bot's secret.
	if err == nil || refused.For(err, core.GameOver) || refused.For(err, core.NotYourTurn) {
		return t.settle()
	}
	if refused.Any(err) && (t.info.Private || t.chairs[choice.seat].engine == nil) {
		err = refusal("bot.illegal")
	}
	return fmt.Errorf("%s: %w", t.Player(choice.seat), err)
}

// answerOffer gives the answer of one bot that is being asked.
func (t *Table) answerOffer() error {
	offer, seat := t.public.Offer, t.Actor()
	if offer == nil || !t.chairs[seat].automatic() {
		return nil
	}
	answer := t.match.Decline
	if sitting.Accepts(offer, t.public.Ply, t.chairs[seat].score) {
		answer = t.match.Accept
	}
	if err := answer(seat); !refused.Any(err) {
		return err
	}
	return nil // A flag fell first.
}

// hint asks a bot that sees what the person sees.
func (t *Table) hint(seat core.Seat, _ string) (Reply, error) {
	view, err := t.ownTurn(seat)
	if err != nil {
		return Reply{}, err
	}
	action, err := sitting.Hint(context.Background(), t.match.Game(), view, t.seed.Derive("hint", uint64(seat)))
	if err != nil {
		return Reply{}, err
	}
	if t.drafting && view.Phase == core.PhaseSetup {
		return Reply{}, t.layOut(seat, action)
	}
	return Reply{Text: t.say("hint", "action", t.written(seat, action)[0]), Hint: action}, nil
}

// ownTurn returns the view of a seat that has an action to choose.
func (t *Table) ownTurn(seat core.Seat) (core.View, error) {
	view, err := t.match.View(seat)
	if err == nil && len(view.Legal) == 0 {
		err = refusal("not-now")
	}
	return view, err
}
