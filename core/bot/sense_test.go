package bot_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/chess"
)

func TestTactics(t *testing.T) {
	for name, c := range map[string]struct {
		game           core.Game
		position, want string
	}{
		"a mate in two":              {chess.New(), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6"},
		"a promotion that forks":     {chess.New(), "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", "e7e8n"},
		"a horse forks":              {open(t, "xiangqi"), "r3k4/9/9/1N7/9/9/9/9/P8/3K5 w", "b6c8"},
		"the soldier takes the king": {open(t, "banqi"), "kPp~r~r3/8/8/~A6N w", "b4a4"},
		"a drop that mates":          {open(t, "minishogi"), "kp3/5/P4/5/4K[G] w", "G@a4"},
		"a general in the fog":       {open(t, "xiangqi-fog"), "3k5/9/9/9/9/9/9/9/3R5/4K4 w", "d1d9"},
		"a chain":                    {open(t, "banqi-chain"), "Rnc5/p7/8/~K6~k w", "a4b4"},
		"the flag":                   {open(t, "junqi-open"), "1l1j1/1Hi2/4a/5/5/5/5/5/5/5/5/1L3 w", "b11b12"},
	} {
		assert.Equal(t, c.want, think(t, thinker(t, "normal", c.game, 1), start(t, c.game, c.position), bot.Limits{}).Action, name)
	}
}

// The face-down chariots will come to the general's help, so a long chase of it is not as sure as taking it now.
func TestADeepSearchDoesNotCountOnFaceDownPiecesStayingSo(t *testing.T) {
	game := open(t, "banqi")
	for _, nodes := range []int{17_000, 40_000, 260_000} {
		thought := think(t, thinker(t, "normal", game, 1), start(t, game, "kPp~r~r3/8/8/~A6N w"), bot.Limits{Nodes: nodes})
		assert.Equal(t, "b4a4", thought.Action, nodes)
	}
}

// Each of the general's steps loses it, so Black must flip. A search that left out the only flip would see a win.
func TestTheLastFlipIsAlwaysTried(t *testing.T) {
	game := open(t, "banqi")
	match := start(t, game, "k7/8/1P6/7~r w")
	score := func(depth int) int {
		return think(t, thinker(t, "normal", game, 1), match, bot.Limits{Depth: depth, Allowed: []string{"b2b3"}}).Score
	}
	for depth := 3; depth <= 6; depth++ {
		assert.InDelta(t, score(2), score(depth), 100, depth)
	}
}

func TestOnlyGreedyTakesAGuardedPiece(t *testing.T) {
	game := open(t, "xiangqi")
	match := start(t, game, "r3k4/9/9/p8/9/9/9/9/9/R2K5 w")
	assert.Equal(t, "a0a6", think(t, thinker(t, "greedy", game, 1), match, bot.Limits{}).Action)
	assert.NotEqual(t, "a0a6", think(t, thinker(t, "normal", game, 1), match, bot.Limits{}).Action)
}

// Red is far behind, and could check for ever. That draws in casual play, but loses by the rule books.
func TestPerpetualCheck(t *testing.T) {
	const position = "3k5/R8/9/9/9/9/9/7rr/9/4K4 w"
	cycle := strings.Fields("a8a9 d9d8 a9a8 d8d9 a8a9 d9d8")
	for seed := range uint64(3) {
		for _, level := range []string{"greedy", "easy", "normal"} {
			for _, rules := range []string{"xiangqi", "xiangqi-asian", "xiangqi-cxa"} {
				game := open(t, rules)
				match := start(t, game, position, cycle...)
				assert.NotEqual(t, "a9a8", think(t, thinker(t, level, game, seed), match, bot.Limits{}).Action, "%s in %s", level, rules)
			}
		}
		game := open(t, "xiangqi-casual")
		assert.Equal(t, "a9a8", think(t, thinker(t, "normal", game, seed), start(t, game, position, cycle...), bot.Limits{}).Action)
	}
}

// Red is far behind, and its check would bring back the first position, by a round of nothing but checks.
func TestASearchKnowsTheGamesPast(t *testing.T) {
	const position = "3k5/R8/9/9/9/9/9/7rr/9/4K4 w"
	for rules, loses := range map[string]bool{"xiangqi": true, "xiangqi-casual": false} {
		game := open(t, rules)
		match := start(t, game, position, "a8a9", "d9d8", "a9a8", "d8d9")
		thought := think(t, thinker(t, "hard", game, 1), match, bot.Limits{Depth: 1, Allowed: []string{"a8a9"}})
		assert.Equal(t, loses, thought.Score < -10_000, "%d in %s", thought.Score, rules)
		assert.Equal(t, !loses, thought.Score > -100, "%d in %s", thought.Score, rules)
	}
}

func TestThreadsFindAMateToo(t *testing.T) {
	game := chess.New()
	player, err := bot.NewWith("hard", game, core.Seed{}, bot.Options{Threads: 3})
	require.NoError(t, err)
	thought := think(t, player, start(t, game, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), bot.Limits{Nodes: 100_000})
	assert.Equal(t, []any{"a1a6", 3}, []any{thought.Action, thought.Mate})
}

func TestGamesDoNotAllOpenAlike(t *testing.T) {
	game, first := open(t, "xiangqi"), map[string]bool{}
	for seed := range uint64(8) {
		first[think(t, thinker(t, "hard", game, seed), start(t, game, ""), bot.Limits{Nodes: 20_000}).Action] = true
	}
	assert.GreaterOrEqual(t, len(first), 3)
}

// White is a rook behind, and has nothing but the checks.
func TestABotSavesItselfByPerpetualCheckWhereThatDraws(t *testing.T) {
	game := chess.New()
	match := start(t, game, "6k1/6p1/8/7Q/8/r7/1q3PPP/6K1 w - - 0 1")
	playOn(t, thinker(t, "normal", game, 1), match, 20)
	assert.Equal(t, core.Repetition, match.Outcome().Reason)
}

func TestLayouts(t *testing.T) {
	game, seen := open(t, "junqi-hidden"), map[string]bool{}
	for seed := range uint64(20) {
		layout := think(t, thinker(t, "normal", game, seed), start(t, game, ""), bot.Limits{}).Action
		rows := strings.Split(layout, "/")
		require.Len(t, rows, 6)
		flag := strings.Index(rows[5], "L")
		guards := string([]byte{rows[5][flag-1], rows[5][flag+1], rows[4][flag]})
		assert.Contains(t, guards, "J", "no mine guards the flag in %s", layout)
		assert.NotContains(t, "ABC", rows[5][4-flag:5-flag], "a leader is locked in the other headquarters of %s", layout)
		seen[layout] = true
	}
	assert.Len(t, seen, 20)
}

func TestHardLaysLeadersInFrontAndBombsBehindThem(t *testing.T) {
	game, seen := open(t, "junqi-hidden"), map[string]bool{}
	leaders, bombs := 0, 0
	for seed := range uint64(10) {
		layout := think(t, thinker(t, "hard", game, seed), start(t, game, ""), bot.Limits{}).Action
		rows := strings.Split(layout, "/")
		leaders += strings.Count(rows[0], "A") + strings.Count(rows[0], "B")
		bombs += strings.Count(rows[1], "K")
		seen[layout] = true
	}
	assert.GreaterOrEqual(t, leaders, 15)
	assert.GreaterOrEqual(t, bombs, 15)
	assert.Len(t, seen, 10)
}
