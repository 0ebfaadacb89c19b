package engine

import (
	"context"

	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/internal/pace"
)

// Work returns the steps that the state has taken; see [core.Meter].
func (s *State) Work() int64 { return s.s.Work() }

// Leeway returns the factor for the limits on work: 1, unless the rules are spared them; see [Options.Strict].
func (s *State) Leeway() int64 { return s.g.tables.Leeway() }

// Bytes returns about how much memory the game's tables take.
func (g *Game) Bytes() int { return g.tables.Bytes() }

// Within returns the same game for one piece of work. Once the context has ended, starting it, playing an action
// and taking a view fail with the context's error. It shares the tables, and so costs nothing.
func (g *Game) Within(ctx context.Context) *Game {
	within := *g
	within.ctx, within.options.Context = ctx, ctx
	within.hooks.Adopt = func(s *play.State) { within.adopt(s) }
	return &within
}

// check is called before each ply's worth of work.
func (g *Game) check() error {
	if g.ctx == nil {
		return nil
	}
	return pace.Check(g.ctx)
}
