package referee

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// Sample starts a match from a random deal of all that a view hides. A search that may know only what one seat does
// uses it in place of [Match.Clone]. The match has no past, and its record begins at that deal.
func Sample(game core.Game, view core.View, seed core.Seed) (*Match, error) {
	sampler, ok := game.(core.Sampler)
	if !ok {
		return nil, phrases.Errorf("%s cannot deal a game that agrees with a view", game.Info().Name)
	}
	state, err := sampler.Sample(view, seed.Derive("sample", 0).Rand())
	if err != nil {
		return nil, err
	}
	return matchAt(game, new(config).set(record.Record{Seed: seed, Rulings: rulings, Position: state.Position()}, nil), state), nil
}
