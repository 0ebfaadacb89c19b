package bot_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games"
)

// trainFor stops a training once it has had so many games.
func trainFor(t testing.TB, training bot.Training, game core.Game, count int) bot.Trained {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	training.Duration, training.Threads = 4*time.Second, 1
	training.Progress = func(so bot.Trained) {
		if so.Games >= count {
			stop()
		}
	}
	for {
		trained, err := training.Run(ctx, game)
		if require.NoError(t, err); trained.Games > 0 {
			return trained
		}
	}
}

func withWeights(t testing.TB, game core.Game, weights *bot.Weights) bot.Thinker {
	t.Helper()
	player, err := bot.NewWith("hard", game, core.SeedOf(7), bot.Options{Weights: weights})
	require.NoError(t, err)
	return player
}

func TestWeightsCanBeLearntForAnyRulesetAndReadBack(t *testing.T) {
	for _, name := range []string{"minishogi", "banqi-points", "banqi-three", "junqi-hidden", "xiangqi-fog"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := open(t, name)
			trained := trainFor(t, bot.Training{}, game, 1)
			read, err := bot.ReadWeights(bytes.NewReader(trained.Weights.Encode()))
			require.NoError(t, err)
			match := start(t, game, "")
			playOn(t, thinker(t, "random", game, 1), match, 4)
			limits := bot.Limits{Nodes: 2000}
			assert.Equal(t, think(t, withWeights(t, game, trained.Weights), match, limits), think(t, withWeights(t, game, read), match, limits))
		})
	}
}

func TestWeightsKeepSecretsToo(t *testing.T) {
	game := open(t, "jieqi")
	weights := trainFor(t, bot.Training{}, game, 2).Weights
	one, other := start(t, game, "~n2k4~r/9/9/9/9/9/9/9/9/~P3K3~C w"), start(t, game, "~r2k4~n/9/9/9/9/9/9/9/9/~C3K3~P w")
	limits := bot.Limits{Nodes: 3000}
	assert.Equal(t, think(t, withWeights(t, game, weights), one, limits), think(t, withWeights(t, game, weights), other, limits))
}

func TestWeightsForOtherRulesAreRefusedByName(t *testing.T) {
	weights := trainFor(t, bot.Training{}, open(t, "minixiangqi"), 1).Weights
	_, err := bot.NewWith("hard", open(t, "banqi"), core.Seed{}, bot.Options{Weights: weights})
	assert.ErrorContains(t, err, `learnt on "minixiangqi", and this game is "banqi"`)

	changed, err := games.Open("minixiangqi", "stalemate-draws")
	require.NoError(t, err)
	_, err = bot.Training{From: weights}.Run(t.Context(), changed)
	assert.ErrorContains(t, err, `other rules of the same name, "minixiangqi"`)
}

func TestAHouseRuleStartsFromItsParentsWeights(t *testing.T) {
	game, err := games.Open("xiangqi", "free-horse")
	require.NoError(t, err)
	assert.Equal(t, "xiangqi", trainFor(t, bot.Training{}, game, 1).Parent)
	assert.Empty(t, trainFor(t, bot.Training{}, open(t, "minixiangqi"), 1).Parent)
}

func TestACutFileOfWeightsIsCalledSo(t *testing.T) {
	file := trainFor(t, bot.Training{}, open(t, "banqi"), 1).Weights.Encode()
	for _, length := range []int{100, len(file) / 2, len(file) - 8} {
		_, err := bot.ReadWeights(bytes.NewReader(file[:length]))
		assert.ErrorContains(t, err, "cut short", length)
	}
}

func TestOutsizeWeightsGiveBoundedScores(t *testing.T) {
	file, err := os.ReadFile("../../rulesets/weights/xiangqi.weights")
	require.NoError(t, err)
	weights, err := bot.ReadWeights(bytes.NewReader(regexp.MustCompile(`"scale":\d+`).ReplaceAll(file, []byte(`"scale":1048576`))))
	require.NoError(t, err)
	game := open(t, "xiangqi")
	thought := think(t, withWeights(t, game, weights), start(t, game, "4k4/9/9/9/9/9/9/RRR1AR1RR/RRR2RRRR/RRRK1RRRR b"), bot.Limits{Depth: 1, Nodes: 500})
	assert.Zero(t, thought.Mate)
	assert.InDelta(t, 0, thought.Score, 200_000)
}

func TestStoredPositionsSurviveAnEndThatWasCutShort(t *testing.T) {
	store, err := os.Create(filepath.Join(t.TempDir(), "positions"))
	require.NoError(t, err)
	defer store.Close()
	content := func() []byte {
		data, err := os.ReadFile(store.Name())
		require.NoError(t, err)
		_, err = store.Seek(0, 0)
		require.NoError(t, err)
		return data
	}
	game := open(t, "minixiangqi")
	first := trainFor(t, bot.Training{Positions: store}, game, 3)
	_, err = store.WriteString("cut")
	require.NoError(t, err)
	before := bytes.TrimSuffix(content(), []byte("cut"))
	trainFor(t, bot.Training{Positions: store, From: first.Weights}, game, 3)
	after, kept := bytes.CutPrefix(content(), before)
	assert.True(t, kept && len(after) > 0 && !bytes.HasPrefix(after, []byte("cut")))

	_, err = bot.Training{Positions: store}.Run(t.Context(), open(t, "banqi"))
	assert.ErrorContains(t, err, "not one that was made for these rules")
}

func FuzzWeights(f *testing.F) {
	game := open(f, "minixiangqi")
	file := trainFor(f, bot.Training{}, game, 1).Weights.Encode()
	f.Add(file)
	f.Add(file[:len(file)/2])
	f.Add([]byte(`{"format":"qipan weights","version":1,"scale":1,"groups":[{"name":"0 horse","rows":-1}]}` + "\n"))
	view := viewToMove(f, start(f, game, ""))
	f.Fuzz(func(t *testing.T, data []byte) {
		weights, err := bot.ReadWeights(bytes.NewReader(data))
		if err != nil {
			return
		}
		if player, err := bot.NewWith("hard", game, core.Seed{}, bot.Options{Weights: weights}); err == nil {
			thought, err := player.Think(t.Context(), view, bot.Limits{Nodes: 50})
			require.NoError(t, err)
			assert.Contains(t, view.Legal, thought.Action)
		}
	})
}
