package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
)

// Either piece may be a black soldier, which beside the general would take it.
func TestAFlipIsWorthWhatItMayShow(t *testing.T) {
	game := open(t, "banqi")
	match := start(t, game, "K~p6/8/8/6~pr w")
	score := func(action string) int {
		return think(t, thinker(t, "hard", game, 1), match, bot.Limits{Depth: 4, Allowed: []string{action}}).Score
	}
	assert.Less(t, score("b4+"), score("g1+")-30)
}

func TestDealsWallTheFlagInAndStillAgreeWithTheView(t *testing.T) {
	game := open(t, "junqi-hidden")
	match, facts := start(t, game, ""), gameinfo.Study(game)
	playOn(t, thinker(t, "random", game, 1), match, 110)
	view, rng := viewToMove(t, match), core.SeedOf(1).Rand()
	deals, err := deal.Many(t.Context(), game, view, view.Legal, 100, rng)
	require.NoError(t, err)
	walls := func() (n int) {
		for _, state := range deals.States {
			for _, unit := range state.Units(nil) {
				isFlag := func(p core.Point) bool { return state.At(p).Kind == facts.Info.KindNamed("flag") }
				if unit.Side != state.SideOf(view.Seat) && unit.Kind == facts.Info.KindNamed("mine") && slices.ContainsFunc(facts.Neighbours[unit.Point], isFlag) {
					n++
				}
			}
		}
		return n
	}
	before := walls()
	deals.Wall(facts, view, rng)
	assert.Greater(t, walls(), before*5/4)
	for _, state := range deals.States {
		for _, piece := range view.Pieces {
			kind := facts.Info.Kind(state.At(facts.Info.Board.PointNamed(piece.Point)).Kind).Name
			assert.Contains(t, append(piece.Could, piece.Kind), kind, piece.Point)
		}
	}
}
