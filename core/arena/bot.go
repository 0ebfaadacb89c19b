package arena

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

// Bot enters one of [bot.Names]. Any limit replaces its level's own budget.
func Bot(name string, limits Limits) Entrant { return BotWith(name, limits, bot.Options{}) }

// BotWith is [Bot] with weights or threads.
func BotWith(name string, limits Limits, options bot.Options) Entrant {
	settings := fmt.Sprintf("bot %s, %+v", name, limits)
	if options.Weights != nil {
		settings += fmt.Sprintf(", weights %.8x", sha256.Sum256(options.Weights.Encode()))
	}
	if options.Threads > 1 {
		settings += fmt.Sprintf(", %d threads", options.Threads)
	}
	return Entrant{Name: name, Settings: settings, New: func() Player { return &botPlayer{name: name, limits: limits, options: options} }}
}

type botPlayer struct {
	name    string
	limits  Limits
	options bot.Options
	thinker bot.Thinker
}

func (b *botPlayer) Begin(_ context.Context, briefing Briefing) (err error) {
	if b.thinker, err = bot.NewWith(b.name, briefing.Game, briefing.Seed, b.options); err != nil {
		return Unfit("%w", err)
	}
	return nil
}

func (b *botPlayer) Choose(ctx context.Context, view core.View) (Choice, error) {
	thought, err := b.thinker.Think(ctx, view, bot.Limits{Depth: b.limits.Depth, Nodes: b.limits.Nodes, MoveTime: b.limits.MoveTime})
	choice := Choice{Action: thought.Action, Depth: thought.Depth}
	switch {
	case thought.Mate > 0:
		choice.Score = new(Mate - (thought.Mate+1)/2)
	case thought.Mate < 0:
		choice.Score = new(-Mate - (thought.Mate-1)/2)
	case thought.Depth > 0:
		choice.Score = &thought.Score
	}
	return choice, err
}

func (*botPlayer) Observe(context.Context, []core.Event) error { return nil }

func (*botPlayer) End(context.Context, core.Outcome) error { return nil }

func (*botPlayer) Close() {}
