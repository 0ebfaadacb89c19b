package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func TestWhatAHookCapturesAfterAFlipIsToldAndEndsTheGame(t *testing.T) {
	resolved, err := games.Catalog().Resolve("banqi")
	require.NoError(t, err)
	corner := open(t, "banqi").Info().Board.PointNamed("h1")
	game, err := engine.Compile(resolved.Spec, engine.Options{Hooks: []engine.Hooks{{
		Played: func(s *engine.State, _ core.Action) { s.Capture(corner) },
	}}})
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithPosition("~K7/8/8/7k w"))
	require.NoError(t, err)
	_, err = match.Play(1, "a4+")
	require.NoError(t, err)
	assert.Equal(t, "red "+core.NoPieces, match.Outcome().Result+" "+match.Outcome().Reason)
	changes := match.Events(core.Spectator, 0)[0].Changes
	require.Len(t, changes, 1)
	assert.Equal(t, core.ChangeRemove, changes[0].Type)
	assert.Equal(t, "general", changes[0].Piece.Kind)
}
