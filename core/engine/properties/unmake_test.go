package properties_test

import (
	"encoding/json"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// unmakes checks that Make does what Play does, and that Unmake restores all that can be seen of a state.
func unmakes(in invention) error {
	return in.walk(24, func(state *engine.State, ply int) error {
		if state.Turn() == 0 || in.skips(ply, 4, 0) {
			return nil
		}
		before, played, story, made := everything(state), state.Clone(), "", 0
		for ; made < 3 && state.Turn() != 0; made++ {
			a := in.choose(state, -ply-made)
			story += " " + state.Format(a)
			if _, err := played.Play(state.Turn().First(), a); err != nil {
				return err
			}
			state.Make(a)
		}
		err := differ("after"+story, "Play", everything(played), "Make", everything(state))
		for range made {
			state.Unmake()
		}
		if err != nil {
			return err
		}
		return differ("unmaking"+story, "the state before", before, "the state after", everything(state))
	})
}

func everything(state core.State) []string {
	view, _ := state.View(core.Referee)
	facts := append(standing(state), fmt.Sprint("key ", state.Key()), fmt.Sprint("turn ", state.Turn(), state.(core.TurnKeeper).MidTurn()))
	for _, part := range []any{view.Fallen, view.Held, view.Counters, view.Unseen, view.Scores, view.Sides, view.Out} {
		text, _ := json.Marshal(part)
		facts = append(facts, string(text))
	}
	return facts
}
