package bot

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// byEye chooses from the view alone, for a game that can deal no state: the best fight in sight, else any action.
func byEye(l *gameinfo.Facts, t turn) string {
	values := l.Values(l.FullSet())
	board := deal.Units(l.Info, t.view)
	gain := func(action string) int {
		move := deal.ReadMove(&l.Info.Board, action)
		if move.Type != core.EventMove {
			return 0
		}
		mover, target := board[move.From], board[move.To]
		if mover.Kind == core.NoKind || target.Kind == core.NoKind || mover.Side == core.NoSide || target.Side == core.NoSide || target.Side == mover.Side {
			return 0
		}
		return gameinfo.Gain(l.Fight(mover.Kind, target.Kind), values[mover.Side][mover.Kind], values[target.Side][target.Kind])
	}
	return slices.MaxFunc(t.actions, func(a, b string) int { return gain(a) - gain(b) })
}
