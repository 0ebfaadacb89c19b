package properties_test

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// playsOn starts a game from each printed position, and plays some of them on beside the game itself.
func playsOn(in invention) error {
	return in.walk(30, func(state *engine.State, ply int) error {
		if state.Turn() == 0 { // How a game ended may depend on the moves that led there.
			return nil
		}
		again, err := in.game.Start(core.Setup{Position: state.Position()})
		if err != nil {
			return fmt.Errorf("the position does not read back: %w", err)
		}
		game, story := state.Clone().(*engine.State), ""
		for n := 0; ; n++ {
			if err := differ("after"+story, "the game", standing(game), "the restarted one", standing(again)); err != nil {
				return err
			}
			if game.Turn() == 0 || n == 16 || n == 1 && (ply%8 != 3 || in.path != nil) {
				return nil
			}
			text := game.Format(in.choose(game, ply+n))
			story += " " + text
			if err := errors.Join(playText(game, text), playText(again, text)); err != nil {
				return fmt.Errorf("after%s: %w", story, err)
			}
		}
	})
}

// A FEN's move number drifts where a turn is not one ply, and no rule reads it.
var moveNumber = regexp.MustCompile(`(- - \d+) \d+`)

// standing lists a state's actions, position and outcome. Which seat has which side is left out, as a position leaves it.
func standing(state core.State) []string {
	outcome := state.Outcome()
	return append(listed(state), moveNumber.ReplaceAllString(state.Position(), "$1"), outcome.Result+" "+outcome.Reason+" "+outcome.Rule)
}
