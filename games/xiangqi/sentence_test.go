package xiangqi_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/xiangqi"
)

const examples = "../../rulesets/examples/house/"

func TestWhatANotationCannotSayIsWrittenInTheGamesOwnForm(t *testing.T) {
	for _, c := range []struct{ name, position, action, chinese string }{
		{"prisoners-return", "5k3/9/9/9/9/9/9/9/9/3K5[N] w", "N@d4", "N@d4"},
		{"soldier-revives", "2b1k4/PP2a4/9/9/8r/9/9/1C5C1/9/RN1K3NR b", "a8a9r", "a8a9r"},
		{"soldier-revives", "2b1k4/PP2a4/9/9/8r/9/9/1C5C1/9/RN1K3NR b", "a8a9", "兵九进一"},
		{"general-swaps", "r2k5/4a4/9/9/9/9/9/9/9/3AKA3 w", "e0f0", "帅五平四"},
	} {
		match, err := referee.New(open(t, examples+c.name+".toml"), referee.WithPosition(c.position))
		require.NoError(t, err)
		if match.Turn().Has(2) {
			_, err = match.Play(2, "i5i0") // Red has now lost a chariot.
			require.NoError(t, err)
		}
		events, err := match.Play(1, c.chinese)
		require.NoError(t, err)
		assert.Equal(t, c.action, events[0].Action)
		assert.Equal(t, c.chinese, events[0].Written[xiangqi.Chinese])
	}
}

func TestEveryExampleReadsBackInEveryNotation(t *testing.T) {
	files, err := filepath.Glob(examples + "*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		game := open(t, file)
		match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)))
		require.NoError(t, err)
		rng := core.SeedOf(2).Rand()
		for game.Info().Notations != nil && match.Turn() != 0 && match.Ply() < 80 {
			seat, state := match.Turn().First(), match.State()
			legal := match.Legal(seat, nil)
			action := legal[rng.IntN(len(legal))]
			for _, notation := range game.Info().Notations {
				text := notation.Format(state, action)
				read, err := match.Parse(seat, text)
				require.NoError(t, err, "%s: %s in %s", file, text, state.Position())
				require.Equal(t, action, read, "%s: %s in %s", file, text, state.Position())
			}
			_, err := match.Play(seat, state.Format(action))
			require.NoError(t, err)
		}
	}
}
