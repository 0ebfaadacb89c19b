package xiangqi_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func TestChineseRefusalsNameNoCoordinates(t *testing.T) {
	game, err := games.Open("xiangqi")
	require.NoError(t, err)
	for _, c := range []struct{ before, move, language, want string }{
		{"", "b0d1", "zh-Hans", "马八进六：八路的马不能走到六路底二线：被七路的相挡住（蹩马腿）"},
		{"", "馬八進六", "zh-Hant", "馬八進六：八路的傌不能走到六路底二線：被七路的相擋住（蹩馬腿）"},
		{"", "b2b7", "zh-Hans", "炮八进五：八路的炮不能打到八路对方宫顶线：中间须恰好隔 1 个棋子，现在隔了 0 个"},
		{"", "a0b1", "zh-Hans", "九路的车不能走到八路底二线：走法不对"},
		{"", "e5e6", "zh-Hans", "五路对方河口没有棋子"},
		{"h2e2", "a9a6", "zh-Hans", "车１进３：１路的车不能走到１路卒林线：１路的卒是己方的"},
		{"", "b0d1", "en", "the horse on b0 cannot reach d1"},
	} {
		match, err := referee.New(game)
		require.NoError(t, err)
		if c.before != "" {
			_, err = match.Play(1, c.before)
			require.NoError(t, err)
		}
		_, err = match.Play(match.Turn().First(), c.move)
		refusal, ok := errors.AsType[*core.Refusal](err)
		require.True(t, ok, c.move)
		assert.Contains(t, refusal.Text(c.language), c.want)
	}
}

func TestChineseEventsNameNoCoordinates(t *testing.T) {
	game, err := games.Open("../../rulesets/examples/house/cannon-blast.toml")
	require.NoError(t, err)
	match, err := referee.New(game)
	require.NoError(t, err)
	events, err := match.Play(1, "b2b9")
	require.NoError(t, err)
	require.NotEmpty(t, events[0].Changes)
	sentence := diagram.Sentence(game.Info(), []string{"red", "black"}, events[0], diagram.Options{Language: core.Simplified, Notation: "chinese"})
	assert.Contains(t, sentence, "炮八进七")
	assert.NotRegexp(t, "[a-z]", sentence)
}
