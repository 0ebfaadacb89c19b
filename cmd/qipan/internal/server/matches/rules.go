package matches

import (
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/games/sitting"
)

// Rules are what a match is played by.
type Rules struct {
	Game core.Game
	// Parent names the ruleset of the catalogue that the game changes. A match of the first release has none.
	Parent string
	House  bool
}

// Rules returns the rules of a match.
func (m *Manager) Rules(ctx context.Context, who Caller) (rules Rules, err error) {
	err = m.look(ctx, who, func(r *replica, _ core.Seat) error {
		rules = Rules{Game: catalog.GameWithin(ctx, r.game), Parent: r.head.Parent, House: r.head.House}
		return nil
	})
	return rules, err
}

// Write puts an action of the caller's as the readers of a language would.
func (m *Manager) Write(ctx context.Context, who Caller, action, language string) (move string, err error) {
	err = m.look(ctx, who, func(r *replica, seat core.Seat) error {
		info := r.game.Info()
		move = sitting.Write(info, r.match.State(), seat, action, sitting.UsualStyle(info, language))
		return nil
	})
	return move, err
}
