package gametest

import (
	"cmp"

	"github.com/qipan-go/qipan/core"
)

// checkDeterminism checks that a seed and the actions decide a game, and that a clone goes its own way.
func checkDeterminism(t *trial) error {
	var runs [2][]likeness
	for i := range runs {
		t.rng = t.seed.Rand()
		err := t.walk(8, func(state core.State) error {
			before, clone := likenessOf(state), state.Clone()
			runs[i] = append(runs[i], before)
			if err := same(say("a clone"), before, likenessOf(clone)); err != nil || clone.Turn() == 0 {
				return err
			}
			return cmp.Or(t.step(clone), same(say("the state after its clone has moved"), before, likenessOf(state)))
		})
		if err != nil {
			return err
		}
	}
	return same(say("a second game from the same seed"), runs[0], runs[1])
}

// checkPositions checks that a printed position reads back as the same one. Its text need not say which seat has which side.
func checkPositions(t *trial) error {
	return t.walk(2, func(state core.State) error {
		again, err := t.game.Start(core.Setup{Position: state.Position(), Seed: t.seed})
		if err != nil {
			return phrases.Errorf("the position does not read back: %w", err)
		}
		if state.Turn() == 0 { // How a game ended may depend on the moves that led there.
			return nil
		}
		return cmp.Or(
			same(say("the position read back"), state.Position(), again.Position()),
			same(say("its actions"), listed(state, state.Turn().First()), listed(again, again.Turn().First())),
		)
	})
}

// checkUnmake checks that Make does what Play does, and that Unmake undoes it.
func checkUnmake(t *trial) error {
	return t.walk(8, func(state core.State) error {
		searcher, ok := state.(core.Searcher)
		if !ok {
			return nil
		}
		before, seat := likenessOf(state), state.Turn().First()
		for _, action := range t.some(state.Legal(seat, nil)) {
			text, played := state.Format(action), state.Clone()
			if _, err := played.Play(seat, action); err != nil {
				return err
			}
			searcher.Make(action)
			made := likenessOf(state)
			searcher.Unmake()
			if err := cmp.Or(same(say("making %s", text), likenessOf(played), made), same(say("unmaking %s", text), before, likenessOf(state))); err != nil {
				return err
			}
		}
		return nil
	})
}

// some thins a long list of actions out at random.
func (t *trial) some(actions []core.Action) []core.Action {
	const enough = 24
	t.rng.Shuffle(len(actions), func(i, j int) { actions[i], actions[j] = actions[j], actions[i] })
	return actions[:min(len(actions), enough)]
}
