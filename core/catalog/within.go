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
// A game that is a plugin stays as it is.
func GameWithin(ctx context.Context, game core.Game) core.Game {
	switch g := game.(type) {
	case *engine.Game:
		return g.Within(ctx)
	case ruled:
		return ruled{g.Within(ctx)}
	case stepwise:
		return stepwise{g.Within(ctx)}
	}
	return game
}
