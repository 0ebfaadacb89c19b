//go:build !lean

package bot

import (
	"io/fs"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
)

// shipped returns the weights that came with a game, which may be those of other rules of one shape, or nil.
func shipped(g *program.Program, shape, rules string) (found *network.Weights) {
	if g.Weights == nil {
		return nil
	}
	paths, _ := fs.Glob(g.Weights, "weights/*.weights") // The pattern is sound.
	for _, path := range paths {
		file, err := g.Weights.Open(path)
		if err != nil {
			continue
		}
		if header, rest, err := network.ReadHeader(file); err == nil && header.Shape == shape && (found == nil || header.Rules == rules) {
			found, _ = rest() // A bot plays without those that it cannot read.
		}
		file.Close()
	}
	return found
}

// shippedNetwork returns the network that a bot plays by when it is given none, or nil.
func shippedNetwork(game core.Game, facts *gameinfo.Facts, state core.State) *network.Network {
	s := play.Behind(state)
	// In a game without mate, weights tell how to take the last piece, which misleads in a race for points.
	if s == nil || facts.Giveaway || !facts.Royal && facts.Races != nil {
		return nil
	}
	weights := shipped(s.Game.Program, shapeOf(s.Game.Program), rulesOf(game))
	if weights == nil || weights.Ranks != ranksOf(facts) {
		return nil
	}
	if layout := network.NewLayout(s.Game.Program); layout != nil {
		return weights.For(layout)
	}
	return nil
}
