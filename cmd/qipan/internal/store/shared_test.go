package store_test

import (
	"database/sql"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
)

func connect(t *testing.T, location string) *sql.DB {
	driver := "sqlite"
	if strings.HasPrefix(location, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, location)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

func TestAnotherProgramsVersionsAreNeitherReadNorChanged(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		db := connect(t, location)
		_, err := db.Exec(`CREATE TABLE goose_db_version (version_id INTEGER, is_applied BOOLEAN);
			INSERT INTO goose_db_version VALUES (0, true), (1, true), (2, true), (77, true)`)
		require.NoError(t, err)
		create(t, open(t, location), "a")
		create(t, open(t, location), "b")
		var rows int
		require.NoError(t, db.QueryRow(`SELECT count(*) FROM goose_db_version`).Scan(&rows))
		assert.Equal(t, 4, rows)
	})
}

func TestAnotherProgramsTableIsNamedAtTheStart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		_, err := connect(t, location).Exec(`CREATE TABLE matches (home TEXT, away TEXT)`)
		require.NoError(t, err)
		_, err = store.Open(t.Context(), location)
		assert.ErrorContains(t, err, `another program's table "matches"`)
	})
}

func TestItWorksBehindAPoolerInTransactionMode(t *testing.T) {
	location := storetest.Pooled(t)
	var clients sync.WaitGroup
	for instance := range 2 {
		s := open(t, location)
		assert.True(t, s.Deaf())
		for n := range 8 {
			clients.Go(func() {
				id := strconv.Itoa(10*instance + n)
				assert.NoError(t, s.Create(t.Context(), store.Match{ID: id}, hour(0)))
				for revision := 1; revision <= 10; revision++ {
					assert.NoError(t, s.Append(t.Context(), change(id, revision)))
					bodies, err := s.Changes(t.Context(), id, 0)
					assert.NoError(t, err)
					assert.Len(t, bodies, revision)
				}
				assert.NoError(t, s.Probe(t.Context(), store.Outage{Began: hour(1), Ended: hour(2)}))
			})
		}
	}
	clients.Wait()
	assert.False(t, open(t, storetest.Postgres(t)).Deaf())
}
