package properties_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/gametest"
)

// staysTwin runs the conformance suite's check of secrets, and requires of each sample that it gives the view that it came from.
func staysTwin(in invention) error {
	in.middle = "" // A given position does not say what has fallen, so its counts are not open to all.
	rng := core.SeedOf(in.seed + uint64(crc32.ChecksumIEEE(in.path))).Rand()
	err := in.walk(60, func(state *engine.State, ply int) error {
		if state.Turn() == 0 || in.skips(ply, 5, 0) || changesUnseen(in.spec) { // A view cannot then say what is left to deal.
			return nil
		}
		viewer := state.Turn().First()
		if ply%2 == 1 {
			viewer = core.Seat(rng.IntN(len(in.sides) + 1))
		}
		view, err := state.View(viewer)
		if err != nil {
			return err
		}
		twin, err := in.game.Sample(view, rng)
		if err != nil {
			return fmt.Errorf("no sample for seat %d: %w", viewer, err)
		}
		sampled, err := twin.View(viewer)
		if err != nil {
			return err
		}
		return differ(fmt.Sprintf("for seat %d beside %s", viewer, twin.Position()), "the view", seenIn(view), "the sample", seenIn(sampled))
	})
	if err != nil || in.path != nil {
		return err
	}
	checks := gametest.Checks()
	secrets := checks[slices.IndexFunc(checks, func(c gametest.Check) bool { return c.Name == "secrets" })]
	return secrets.Run(in.game, gametest.Options{Seed: in.seed, Games: 1, Plies: 40})
}

func seenIn(view core.View) []string {
	rest, _ := json.Marshal([]any{view.Turn, view.Check, view.Held, view.Counters, view.Scores, view.Outcome})
	return append(slices.Clone(view.Legal), view.Position, string(rest))
}
