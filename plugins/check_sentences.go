package plugins

import (
	"cmp"
	"embed"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// checkSentences warns of each ending in some random games that players would be told by its code alone.
func checkSentences(game core.Game, options gametest.Options, warn func(string, core.Text)) error {
	worded := []string{
		"", core.Checkmate, core.NoMoves, core.NoPieces, core.FlagTaken, core.GoalReached, core.ScoreReached, core.ChecksGiven,
		core.BareRoyal, core.QuietLimit, core.LengthLimit, core.DeadPosition,
	}
	for n := range uint64(4 * cmp.Or(options.Games, 2)) {
		seed := core.SeedOf(options.Seed).Derive("sentences", n)
		state, err := game.Start(core.Setup{Seed: seed})
		for ply, rng := 0, seed.Rand(); err == nil && ply < 2*statePlies && state.Turn() != 0; ply++ {
			_, err = playOn(state, rng)
		}
		if err != nil {
			return err
		}
		if outcome := state.Outcome(); warn != nil && len(outcome.Message) == 0 && !slices.Contains(worded, outcome.Reason) {
			worded = append(worded, outcome.Reason)
			warn("sentences", messages.Text("no-sentence", "reason", outcome.Reason))
		}
	}
	return nil
}
