package cli

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/textfile"
)

// simulatedPlayers reads --players. Weights are used in the games that they fit, and must fit one.
func (a *app) simulatedPlayers(f simulateFlags, games []core.Game, labels []string) (levels []string, tunings [][]arena.Tuning, err error) {
	bots, err := readBots(f.players, f.engines, "weights", "nodes", "depth", "name") // With time or threads, a seed would not decide the counts.
	if err != nil {
		return nil, nil, err
	}
	tunings = make([][]arena.Tuning, len(games))
	for _, player := range bots {
		var unfit []string
		for i, game := range games {
			b := player
			if err = b.Fits(game); err != nil {
				b, unfit = b.WithoutWeights(), append(unfit, labels[i])
			}
			tunings[i] = append(tunings[i], arena.Tuning{Name: b.Name, Depth: b.Depth, Nodes: b.Nodes, Weights: b.Weights})
		}
		switch {
		case len(unfit) < len(games):
		case len(games) == 1:
			return nil, nil, usageError{err}
		default:
			return nil, nil, usagef("the weights fit none of these rulesets: %w", err)
		}
		for _, label := range unfit {
			a.tell(phrases.Sprintf("In %s, %q plays without its weights, which were learnt on other rules.", textfile.Printable(label), player.Name))
		}
		levels = append(levels, player.Level)
	}
	return levels, tunings, nil
}
