package catalog

import (
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// Within returns the catalogue for one piece of work: the context stops its compiler, and the games that it compiles.
func (c Catalog) Within(ctx context.Context) Catalog {
	c.ctx = ctx
	return c
}

// GameWithin returns a game that a catalogue compiled, set to stop with a context; see [engine.Game.Within].
// Any other game stays as it is, unless it has a method Within that returns a [core.Game].
func GameWithin(ctx context.Context, game core.Game) core.Game {
	switch g := game.(type) {
	case *engine.Game:
		return g.Within(ctx)
	case ruled:
		return ruled{GameWithin(ctx, g.compiled).(compiled)}
	case stepwise:
		return stepwise{GameWithin(ctx, g.compiled).(compiled)}
	case interface {
		Within(context.Context) core.Game
	}:
		return g.Within(ctx)
	}
	return game
}
