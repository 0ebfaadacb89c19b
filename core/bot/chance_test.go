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

// Whether Black can mate depends on what its face-down pieces are, and in fog on where its pieces stand.
func TestOneDealsLuckIsNoForcedEnd(t *testing.T) {
	for name, position := range map[string]string{
		"jieqi":       "~r2aka3/9/4b4/8~p/9/2R3c2/9/9/7r1/4K4 w",
		"xiangqi-fog": "1nbak1bn1/4a4/1c2r4/r1p3p1p/9/P8/2P1P1P1P/8R/9/RNBAKABN1 w - - 0 8",
	} {
		game := open(t, name)
		for seed := range uint64(10) {
			score := think(t, thinker(t, "hard", game, seed), start(t, game, position), bot.Limits{Nodes: 30_000}).Score
			assert.Less(t, max(score, -score), 25_000, "%s, seed %d", name, seed)
		}
	}
}
