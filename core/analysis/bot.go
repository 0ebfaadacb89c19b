package analysis

import (
	"cmp"
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	// forcedDepth is for a position with one action, on which a bot would spend nothing.
	forcedDepth = 4
	leastNodes  = 2000
)

// A botAnalyst scores the played action by searching it alone, as deep as the best one was.
type botAnalyst struct {
	thinker bot.Thinker
	limits  bot.Limits
	hidden  bool
	// latest is the search for the best action.
	latest bot.Thought
}

func newBotAnalyst(game core.Game, o Options) (*botAnalyst, error) {
	options := bot.Options{Weights: o.Weights, Threads: o.Threads, Earnest: true}
	thinker, err := bot.NewWith(cmp.Or(o.Bot, "hard"), game, core.Seed{}, options) // The record's own seed would tell of the deal.
	if err != nil {
		return nil, arena.Unfit("%w", err)
	}
	return &botAnalyst{
		thinker: thinker, hidden: game.Info().Hidden,
		limits: bot.Limits{Depth: o.Limits.Depth, Nodes: o.Limits.Nodes, MoveTime: o.Limits.MoveTime},
	}, nil
}

func (b *botAnalyst) best(ctx context.Context, _ *referee.Match, view core.View) (_ arena.Choice, err error) {
	limits := b.limits
	if len(view.Legal) == 1 && limits.Depth == 0 && limits.Nodes == 0 && limits.MoveTime == 0 {
		limits.Depth, limits.Nodes = forcedDepth, leastNodes
	}
	b.latest, err = b.thinker.Think(ctx, view, limits)
	return arena.Choice{Action: b.latest.Action, Score: scoreOf(b.latest), Depth: b.latest.Depth}, err
}

func (b *botAnalyst) played(ctx context.Context, _ *referee.Match, view core.View, action string, best *arena.Choice) (*int, error) {
	score, err := b.alone(ctx, view, action)
	if err == nil && b.hidden {
		// Two searches of one action each meet the same deals, so that luck cancels out.
		best.Score, err = b.alone(ctx, view, best.Action)
	}
	if err == nil && *score >= *best.Score {
		best.Action, best.Score = action, score
	}
	return score, err
}

func (b *botAnalyst) alone(ctx context.Context, view core.View, action string) (*int, error) {
	thought, err := b.thinker.Think(ctx, view, bot.Limits{
		Allowed: []string{action}, Depth: max(b.latest.Depth, 1), Nodes: max(b.latest.Nodes, leastNodes), MoveTime: b.limits.MoveTime,
	})
	return scoreOf(thought), err
}

func (*botAnalyst) close() {}

func scoreOf(thought bot.Thought) *int {
	switch {
	case thought.Mate > 0:
		return new(arena.Mate - (thought.Mate+1)/2)
	case thought.Mate < 0:
		return new(-arena.Mate - (thought.Mate-1)/2)
	}
	return &thought.Score
}
