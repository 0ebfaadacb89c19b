package server_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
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
	t.Run("sqlite", func(t *testing.T) { playOn(t, sampleFile(t)) })
	t.Run("postgres", func(t *testing.T) { playOn(t, samplePostgres(t)) })
}

func sampleFile(t *testing.T) string {
	data, err := os.ReadFile("testdata/version1.db")
	require.NoError(t, err)
	database := storetest.SQLite(t)
	require.NoError(t, os.WriteFile(database, data, 0o600))
	return database
}

// samplePostgres makes the first version's tables as that did, and copies the sample's rows into them.
func samplePostgres(t *testing.T) string {
	database := storetest.Postgres(t)
	to, err := sql.Open("pgx", database)
	require.NoError(t, err)
	defer to.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, to, os.DirFS("../store/migrations/postgres"))
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	require.NoError(t, err)
	from, err := sql.Open("sqlite", sampleFile(t))
	require.NoError(t, err)
	defer from.Close()
	for _, table := range []struct{ name, columns, order string }{
		{"rules", "key, body", "key"}, {"matches", "id, rules, head, touched", "id"}, {"changes", "match_id, revision, body, status, made, due", "revision"},
	} {
		var fields []string
		for column := range strings.SplitSeq(table.columns, ", ") {
			fields = append(fields, fmt.Sprintf("'%s', %[1]s", column))
		}
		var rows string
		require.NoError(t, from.QueryRow(fmt.Sprintf(`SELECT json_group_array(json_object(%s)) FROM %s`, strings.Join(fields, ", "), table.name)).Scan(&rows))
		_, err = to.Exec(fmt.Sprintf(`INSERT INTO %s (%s) SELECT %[2]s FROM json_populate_recordset(NULL::%[1]s, $1) ORDER BY %[3]s`,
			table.name, table.columns, table.order), rows)
		require.NoError(t, err)
	}
	return database
}

func playOn(t *testing.T, database string) {
	var sample struct{ Waiting, Invite, Playing, Token, Over, Position string }
	notes, err := os.ReadFile("testdata/version1.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(notes, &sample))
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
