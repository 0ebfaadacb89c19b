package properties_test

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/ruleset"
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
		if in.spec.View.Fog && twin.Outcome().Over() && mayEndEveryDeal(in.spec) {
			return stillChooses(in, view)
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

// mayEndEveryDeal reports rules by which nearly all deals in fog may be over: they have an ending of their own, or change pieces unseen.
func mayEndEveryDeal(spec *ruleset.Spec) bool {
	changes := func(e *ruleset.Effect) bool { return e.Give != nil || e.Become != "" }
	ends := func(r ruleset.Rule) bool { return len(r.Win)+len(r.Lose)+len(r.Draw) > 0 }
	return slices.ContainsFunc(spec.Rules, ends) || mentions(spec, changes)
}

// stillChooses requires that a bot do without a sample that agrees with its view.
func stillChooses(in invention, view core.View) error {
	if len(view.Legal) == 0 {
		return nil
	}
	player, _ := bot.New("greedy", in.game, core.SeedOf(in.seed))
	choice, err := player.Choose(context.Background(), view)
	if err == nil && !slices.Contains(view.Legal, choice) {
		err = fmt.Errorf("the bot chose %q", choice)
	}
	return err
}

func seenIn(view core.View) []string {
	rest, _ := json.Marshal([]any{view.Turn, view.Check, view.Held, view.Counters, view.Scores, view.Outcome})
	return append(slices.Clone(view.Legal), view.Position, string(rest))
}
