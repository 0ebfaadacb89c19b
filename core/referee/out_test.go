package referee_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func shipped(t *testing.T, name string, options ...referee.Option) *referee.Match {
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game, options...)
	require.NoError(t, err)
	return match
}

func TestATakeBackRevivesNobodyWhoWasCaptured(t *testing.T) {
	match := shipped(t, "banqi-three", referee.WithPosition("[R1][P2]7/9/9/9/8[P3] 1"))
	seat := match.Turn().First()
	_, err := match.Play(seat, "a5b5")
	require.NoError(t, err)
	assert.ErrorContains(t, match.OfferTakeback(seat), "left the game")

	// The first release allowed it, and what it stored must still replay.
	require.NoError(t, match.Replay(record.Entry{Type: core.EventOfferTakeback, Seat: seat}))
}
