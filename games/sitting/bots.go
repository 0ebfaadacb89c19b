package sitting

import (
	"context"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

const (
	// Adviser is the bot that gives hints.
	Adviser = "normal"
	// longestHint cuts short a search that a ruleset or a plugin makes slow.
	longestHint = 3 * time.Second
	// A bot takes a draw when it is behind by more than drawMargin, or level after levelPlies.
	drawMargin, levelPlies = 50, 60
)

// Think asks a player for its action. The score is nil unless the player says how it stands.
func Think(ctx context.Context, player bot.Player, view core.View) (action string, score *int, err error) {
	thinker, ok := player.(bot.Thinker)
	if !ok {
		action, err = player.Choose(ctx, view)
		return action, nil, err
	}
	thought, err := thinker.Think(ctx, view, bot.Limits{})
	return thought.Action, &thought.Score, err
}

// Accepts gives the answer of a bot or an engine to an offer at a ply. It grants every take-back, and takes a draw if
// its last score had it behind, or level in a long game. Without a score it plays on.
func Accepts(offer *core.Offer, ply int, score *int) bool {
	if offer.Type == core.EventOfferTakeback {
		return true
	}
	return score != nil && (*score < -drawMargin || *score <= drawMargin && ply >= levelPlies)
}

// Hint returns what the [Adviser] would play, seeing only the view. In a set-up that is a layout, and the seed must be secret.
func Hint(ctx context.Context, game core.Game, view core.View, seed core.Seed) (string, error) {
	adviser, err := bot.New(Adviser, game, seed)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, longestHint)
	defer cancel()
	view.Clocks = nil // The adviser is in no hurry of its own.
	return adviser.Choose(ctx, view)
}
