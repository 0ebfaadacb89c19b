package server_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/hall"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

// The sample is a database as the first version wrote it. If this test fails, mend the code or add a migration, never the sample.
func TestADatabaseOfTheFirstVersionPlaysOn(t *testing.T) {
	var sample struct{ Waiting, Invite, Playing, Token, Over, Position string }
	notes, err := os.ReadFile("testdata/version1.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(notes, &sample))
	data, err := os.ReadFile("testdata/version1.db")
	require.NoError(t, err)
	database := storetest.SQLite(t)
	require.NoError(t, os.WriteFile(database, data, 0o600))
	var clock dial
	clock.turn(time.Minute)
	url := start(t, server.Config{Database: database, Now: clock.now}).url

	guest := client{t: t, url: url, match: sample.Waiting}.join(object{"invite": sample.Invite})
	assert.Equal(t, 1, guest.follow("").until(hasTurn).View.Ply)

	red := client{t: t, url: url, match: sample.Playing, token: sample.Token}
	state := as[hall.State](red.call("/actions", object{"action": "a6a7", "ply": 50}))
	assert.True(t, state.Repeated)
	assert.Equal(t, "attacker", state.Events[0].Fight, "an engineer attacked a colonel")
	assert.Equal(t, []core.Clock{{MainMs: 580_000, LeftMs: 580_000}, {MainMs: 555_000, LeftMs: 555_000, Running: true}}, state.View.Clocks)

	spectator := client{t: t, url: url, match: sample.Over}
	assert.Equal(t, sample.Position, spectator.state().View.Position)
	replayed, err := games.Restore(spectator.call("/record", nil).body)
	require.NoError(t, err)
	assert.Equal(t, core.Resignation, replayed.Outcome().Reason)
}
