package properties_test

import (
	"errors"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// walk plays a random game and visits each state, or follows the path and visits the last.
// One seed in three starts at the game's own start, before any side is settled.
func (in invention) walk(plies int, visit func(state *engine.State, ply int) error) error {
	state, err := in.start()
	if _, refused := errors.AsType[*core.PositionError](err); refused || in.seed%3 == 0 {
		in.middle = ""
		state, err = in.start()
	}
	if err != nil {
		return err
	}
	if in.path != nil {
		plies = len(in.path) + 1
	}
	for ply := range plies {
		last := ply == plies-1 || state.Turn() == 0
		if last || in.path == nil {
			if err := visit(state, ply); err != nil {
				return fmt.Errorf("%w\nat ply %d, %s", err, ply, state.Position())
			}
		}
		if last {
			break
		}
		if _, err := state.Play(state.Turn().First(), in.next(state, ply)); err != nil {
			return fmt.Errorf("%w\nat ply %d, %s", err, ply, state.Position())
		}
	}
	return nil
}

func (in invention) next(state *engine.State, ply int) core.Action {
	if in.path == nil {
		return in.choose(state, ply)
	}
	legal := state.Legal(state.Turn().First(), nil)
	return legal[int(in.path[ply])%len(legal)]
}

// skips leaves a costly check to one ply in so many of a whole game.
func (in invention) skips(ply, every, at int) bool { return in.path == nil && ply%every != at }

// playText plays an action, by its text, for the first seat to act.
func playText(state core.State, text string) error {
	seat := state.Turn().First()
	action, err := state.Parse(seat, text)
	if err == nil {
		_, err = state.Play(seat, action)
	}
	return err
}
