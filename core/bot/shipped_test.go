package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/gameinfo"
	"github.com/qipan-go/qipan/games"
)

func TestWhichGamesPlayByShippedWeights(t *testing.T) {
	for name, has := range map[string]bool{
		"xiangqi": true, "xiangqi-asian": true, "jieqi": true, "banqi": true, "banqi-chain": true, "banqi-dark-chain": true,
		"../../rulesets/examples/house/turncoat.toml": true,
		"banqi-hk": false, "banqi-points": false, "minixiangqi": false, "junqi-flip": false,
	} {
		game, err := games.Open(name)
		require.NoError(t, err)
		state, err := game.Start(core.Setup{})
		require.NoError(t, err)
		assert.Equal(t, has, shippedNetwork(game, gameinfo.Study(game), state) != nil, name)
	}
}
