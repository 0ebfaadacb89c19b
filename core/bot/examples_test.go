package bot_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
)

// The levels take turns on a small budget, so each meets every stage of a game.
func TestBotsPlayEveryExampleToTheEnd(t *testing.T) {
	const longest = 20_000
	files, err := filepath.Glob("../../rulesets/examples/house/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			game := open(t, file)
			var players []bot.Thinker
			for _, level := range []string{"random", "greedy", "easy", "normal", "hard"} {
				players = append(players, thinker(t, level, game, 1))
			}
			match, played := start(t, game, ""), 0
			for ; match.Turn() != 0 && played < longest; played++ {
				view, player := viewToMove(t, match), players[played%len(players)]
				action := "random"
				if view.Phase == core.PhasePlay {
					action = think(t, player, match, bot.Limits{Nodes: 300}).Action
				}
				_, err := match.Play(view.Seat, action)
				require.NoError(t, err, "%s in %s", action, view.Position)
			}
			assert.Zero(t, match.Turn(), "after %d plies", played)
		})
	}
}

func TestABotDropsAPieceToMate(t *testing.T) {
	game := open(t, "../../rulesets/examples/house/prisoners-return.toml")
	for _, level := range []string{"normal", "hard"} {
		match := start(t, game, "3k5/9/9/9/9/9/9/9/9/4K4[R] w")
		action := think(t, thinker(t, level, game, 1), match, bot.Limits{Nodes: 5000}).Action
		_, err := match.Play(1, action)
		require.NoError(t, err)
		assert.Equal(t, "red", match.Outcome().Result, "%s plays %s", level, action)
	}
}
