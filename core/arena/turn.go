package arena

import (
	"context"
	"errors"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/quote"
)

// step lets the seat to move act once, or ends a game that has gone on too long.
func (b *bout) step(ctx context.Context) error {
	if b.match.Ply() >= b.MaxPlies {
		return b.match.Adjudicate(core.Spectator, capGrounds(b.MaxPlies, b.Language))
	}
	seat := b.match.Turn().First()
	view, err := b.match.View(seat)
	if err != nil {
		return err
	}
	if b.players[seat-1] == nil {
		return phrases.Errorf("%s gives the turn to seat %d, which is out", b.Game.Info().Name, seat)
	}
	choice, err := b.ask(ctx, seat, view)
	if err != nil || ctx.Err() != nil {
		return b.dismiss(ctx, seat, err)
	}
	if choice.Resign {
		err = b.match.Resign(seat)
	} else {
		_, err = b.match.Play(seat, choice.Action)
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return b.dismiss(ctx, seat, Faultf(Illegal, "%s is refused (%s): %s", quote.Short(choice.Action), refusal.Code, refusal))
	}
	if err != nil || choice.Resign {
		return err
	}
	if choice.Score != nil {
		b.note(phrases.Sprintf("score %+d, depth %d", *choice.Score, choice.Depth).In(b.Language))
	}
	if winner, grounds := b.umpire.hear(seat, choice.Score, b.match.Ply()); !grounds.Empty() && b.match.Turn() != 0 {
		return b.match.Adjudicate(winner, grounds.In(b.Language))
	}
	return nil
}

// longestTurn keeps a clock without a limit from overflowing a duration.
const longestTurn = 1000 * time.Hour

// ask gets a choice and charges the player for it. A set-up is free, because every seat's clock runs in it at once.
func (b *bout) ask(ctx context.Context, seat core.Seat, view core.View) (Choice, error) {
	player := b.players[seat-1]
	if numeric, ok := player.(NumericPlayer); ok {
		numeric.SetObservation(observationOf(b.match, seat))
	}
	if len(view.Clocks) == 0 || view.Phase == core.PhaseSetup {
		return player.Choose(ctx, view)
	}
	left := time.Duration(min(view.Clocks[seat-1].LeftMs, longestTurn.Milliseconds())) * time.Millisecond
	since := time.Now()
	ctx, cancel := context.WithTimeout(ctx, left+b.Margin)
	defer cancel()
	choice, err := player.Choose(ctx, view)
	took := time.Since(since)
	if took >= left+b.Margin {
		b.spent += max(left-time.Millisecond, 0)
		return Choice{}, Faultf(Late, "no move within the %v on its clock and the margin of %v", left, b.Margin)
	}
	b.spent += max(min(took, left-time.Millisecond), 0) // Within the margin, the flag does not quite fall.
	return choice, err
}
