package arena

import (
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

// A Tuning changes a bot of a [Simulation], in the ways that leave every count to the seed.
type Tuning struct {
	// Name is what the balance and the records call it, in place of its level.
	Name string
	// Depth and Nodes replace the level's own budget.
	Depth, Nodes int
	// Weights must have been learnt on the game.
	Weights *bot.Weights
}

type seatedBot struct {
	level string
	Tuning
}

func (b seatedBot) start(game core.Game, seed core.Seed) (bot.Player, error) {
	thinker, err := bot.NewWith(b.level, game, seed, bot.Options{Weights: b.Weights})
	if err != nil || b.Depth == 0 && b.Nodes == 0 {
		return thinker, err
	}
	return limitedBot{thinker, bot.Limits{Depth: b.Depth, Nodes: b.Nodes}}, nil
}

type limitedBot struct {
	thinker bot.Thinker
	limits  bot.Limits
}

func (b limitedBot) Choose(ctx context.Context, view core.View) (string, error) {
	thought, err := b.thinker.Think(ctx, view, b.limits)
	return thought.Action, err
}
