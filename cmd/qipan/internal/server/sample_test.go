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
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

// The sample is a database as the first version wrote it. If this test fails, mend the code or add a migration, never the sample.
func TestADatabaseOfTheFirstVersionPlaysOn(t *testing.T) {
	t.Run("sqlite", func(t *testing.T) { playOn(t, sampleFile(t, "version1")) })
	t.Run("postgres", func(t *testing.T) { playOn(t, samplePostgres(t, "version1")) })
}

func sampleFile(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name + ".db")
	require.NoError(t, err)
	database := storetest.SQLite(t)
	require.NoError(t, os.WriteFile(database, data, 0o600))
	return database
}

// samplePostgres makes the first version's tables as that did, and copies the sample's rows into them.
func samplePostgres(t *testing.T, name string) string {
	database := storetest.Postgres(t)
	to, err := sql.Open("pgx", database)
	require.NoError(t, err)
	defer to.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, to, os.DirFS("../store/migrations/postgres"))
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	require.NoError(t, err)
	from, err := sql.Open("sqlite", sampleFile(t, name))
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
	state := as[matches.State](red.call("/actions", object{"action": "a6a7", "ply": 50}))
	assert.True(t, state.Repeated)
	assert.Equal(t, "attacker", state.Events[0].Fight, "an engineer attacked a colonel")
	assert.Equal(t, []core.Clock{{MainMs: 580_000, LeftMs: 580_000}, {MainMs: 555_000, LeftMs: 555_000, Running: true}}, state.View.Clocks)

	spectator := client{t: t, url: url, match: sample.Over}
	assert.Equal(t, sample.Position, spectator.state().View.Position)
	replayed, err := games.Restore(spectator.call("/record", nil).body)
	require.NoError(t, err)
	assert.Equal(t, core.Resignation, replayed.Outcome().Reason)
}

// The first version played these matches by the rules in core/engine/testdata/past-limits.
func TestMatchesOfTheFirstVersionOpenWholeThoughPastTheLimits(t *testing.T) {
	t.Run("sqlite", func(t *testing.T) { readFrozen(t, sampleFile(t, "version1-past-limits")) })
	t.Run("postgres", func(t *testing.T) { readFrozen(t, samplePostgres(t, "version1-past-limits")) })
}

func readFrozen(t *testing.T, database string) {
	var samples map[string]struct {
		Match, Token, Position, Result, Reason string
		Plies                                  int
	}
	notes, err := os.ReadFile("testdata/version1-past-limits.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(notes, &samples))
	c := start(t, server.Config{Database: database, Now: new(dial).now}) // Years have passed.
	db, err := store.Open(t.Context(), database)
	require.NoError(t, err)
	defer db.Close()
	require.Eventually(t, func() bool {
		due, err := db.Due(t.Context(), new(dial).now().AddDate(1, 0, 0))
		return err == nil && len(due) == 0
	}, soon, 10*time.Millisecond, "neither a clock nor a bot keeps the server at them")

	seats := map[string]client{}
	for name, want := range samples {
		seats[name] = client{t: t, url: c.url, match: want.Match, token: want.Token}
		var state matches.State
		require.Eventually(t, func() bool { // On a slow machine the reading outlasts a request.
			answer := seats[name].call("", nil)
			return answer.status == 200 && json.Unmarshal(answer.body, &state) == nil
		}, 4*soon, time.Millisecond, name)
		view := state.View
		assert.Equal(t, []any{want.Plies, want.Plies, want.Position, want.Result, want.Reason, name != "guards"},
			[]any{view.Ply, len(state.Events), view.Position, view.Outcome.Result, view.Outcome.Reason, state.Frozen}, name)
	}

	won := seats["won"]
	assert.Equal(t, 4, as[core.View](won.call("/views/4", nil)).Ply)
	assert.Contains(t, string(won.call("/picture", nil).body), "<svg")
	replayed, err := games.Restore(won.call("/record", nil).body)
	require.NoError(t, err)
	assert.Equal(t, "red", replayed.Outcome().Result)
	won.call("/rematch", object{}).fails(422, core.TooCostly)
	c.call("/api/matches", object{"source": as[object](seats["timed"].call("/rules", nil))["source"]}).fails(422, "bad-ruleset")

	timed := seats["timed"]
	assert.Contains(t, timed.try("a19a18").fails(422, core.TooCostly).Message["en"], "can only be read or resigned")
	timed.call("/hint", object{}).fails(422, core.TooCostly)
	assert.Equal(t, int64(600_000), timed.state().View.Clocks[1].LeftMs)
	outcome := as[matches.State](timed.call("/resign", object{})).View.Outcome
	assert.Equal(t, "red "+core.Resignation, outcome.Result+" "+outcome.Reason)
	assert.Equal(t, 2, seats["guards"].play("c2c3").View.Ply)
}
