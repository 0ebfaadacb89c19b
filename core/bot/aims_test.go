package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/games"
)

func houseRule(t testing.TB, text string) core.Game {
	t.Helper()
	game, err := games.OpenBytes("house.toml", []byte(text))
	require.NoError(t, err)
	return game
}

const giveaway = `
rules.few.win = { count = { side = "own" }, at_most = 8 }
rules.must.require = "capture"`

func TestWhereFewerPiecesWinABotGivesThemAway(t *testing.T) {
	assert.True(t, gameinfo.Study(houseRule(t, `extends = "banqi"`+giveaway)).Giveaway)
	game := houseRule(t, `extends = "xiangqi"`+giveaway)
	for seed := range uint64(4) {
		match, players := start(t, game, ""), []bot.Thinker{thinker(t, "hard", game, seed), thinker(t, "random", game, seed)}
		for match.Turn() != 0 {
			seat := match.Turn().First()
			_, err := match.Play(seat, think(t, players[seat-1], match, bot.Limits{Nodes: 3000}).Action)
			require.NoError(t, err)
		}
		assert.Equal(t, "red", match.Outcome().Result, seed)
	}
}

func TestShippedGamesAreNoGiveaways(t *testing.T) {
	for _, name := range games.Catalog().Names() {
		assert.False(t, gameinfo.Study(open(t, name)).Giveaway, name)
	}
}

// A soldier's step does nothing for the position, and the end lies far beyond so short a search.
func TestABotCountsWhatTheRulesCount(t *testing.T) {
	const march = `
extends = "xiangqi"
rules.march.after = { piece = "soldier" }
`
	for name, c := range map[string]struct {
		rules   string
		marches bool
	}{
		"points":              {"rules.march.do = { score = 1 }\nend.score-reached.target = 5", true},
		"a counter that wins": {"rules.march.do = { raise = 'steps' }\nrules.far.win = { counter = 'steps', at_least = 5 }", true},
		"one that loses":      {"rules.march.do = { raise = 'steps' }\nrules.far.lose = { counter = 'steps', at_least = 5 }", false},
	} {
		game := houseRule(t, march+c.rules)
		score := func(action string) int {
			return think(t, thinker(t, "normal", game, 1), start(t, game, ""), bot.Limits{Depth: 1, Allowed: []string{action}}).Score
		}
		if lead := score("a3a4") - score("b0c2"); c.marches {
			assert.Greater(t, lead, 30, name)
		} else {
			assert.Less(t, lead, -80, name)
		}
	}
}

func TestTheScoreIsAnInputOfTheNetwork(t *testing.T) {
	weights := trainFor(t, bot.Training{}, open(t, "banqi-points"), 1).Weights
	assert.Contains(t, string(weights.Encode()), `"0 counter score"`)
}
