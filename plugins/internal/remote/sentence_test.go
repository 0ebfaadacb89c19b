package remote_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
)

const examples = "../../../rulesets/examples/house/"

func TestSentencesAreTheSameThroughTheProtocol(t *testing.T) {
	for _, c := range []struct{ name, position, script, field string }{
		{"prisoners-return", "5k3/8r/9/9/n1b6/9/9/9/9/R2K5 w", "1 a0a5,2 i8d8", `"held":`},
		{"horse-stuns", "7p/8/N1a5/7P w", "1 a2b2", `"marks":`},
		{"general-swaps", "r2k5/4a4/9/9/9/9/9/9/9/3AKA3 w", "1 e0f0", `"counters":`},
		{"three-arms-across", "5k2r/9/9/2N6/R8/9/9/7C1/9/3K5 w", "1 h2h6", `"rule":"rules.three-arms-across"`},
	} {
		game := shipped(t, examples+c.name+".toml")
		want := transcript(t, game, c.script, referee.WithPosition(c.position))
		assert.Contains(t, want[len(want)-2], c.field)
		assert.Equal(t, want, transcript(t, newLoopback(game).mustOpen(t), c.script, referee.WithPosition(c.position)), c.name)
	}
}

func TestAPluginTellsWhereATurnEnds(t *testing.T) {
	game := newLoopback(shipped(t, examples+"general-gives-orders.toml")).mustOpen(t)
	state, err := game.Start(core.Setup{})
	require.NoError(t, err)
	for i, text := range []string{"e0e1", "h2e2"} {
		action, err := state.Parse(1, text)
		require.NoError(t, err)
		_, err = state.Play(1, action)
		require.NoError(t, err)
		assert.Equal(t, i == 0, state.Clone().(core.TurnKeeper).MidTurn(), text)
	}

	state, err = game.Start(core.Setup{Rulings: core.FirstRulings})
	require.NoError(t, err)
	assert.NotImplements(t, (*core.TurnKeeper)(nil), state, "a stored match keeps its clocks")
}
