package properties_test

import (
	"errors"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// walk plays a random game and visits each state. One seed in three starts at the game's own start, before any side is settled.
func (in invention) walk(plies int, visit func(state *engine.State, ply int) error) error {
	state, err := in.start()
	if _, refused := errors.AsType[*core.PositionError](err); refused || in.seed%3 == 0 {
		started, fault := in.game.Start(core.Setup{Seed: core.SeedOf(in.seed)})
		state, _ = started.(*engine.State)
		err = fault
	}
	if err != nil {
		return err
	}
	arrange(state, in.seed)
	for ply := range plies {
		if err := visit(state, ply); err != nil {
			return fmt.Errorf("%w\nat ply %d, %s", err, ply, state.Position())
		}
		if state.Turn() == 0 {
			break
		}
		if _, err := state.Play(state.Turn().First(), in.choose(state, ply)); err != nil {
			return fmt.Errorf("%w\nat ply %d, %s", err, ply, state.Position())
		}
	}
	return nil
}

// playText plays an action, by its text, for the first seat to act.
func playText(state core.State, text string) error {
	seat := state.Turn().First()
	action, err := state.Parse(seat, text)
	if err == nil {
		_, err = state.Play(seat, action)
	}
	return err
}
