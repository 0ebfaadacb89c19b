package store_test

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
)

func open(t *testing.T, location string) *store.Store {
	s, err := store.Open(t.Context(), location)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func hour(n int) time.Time { return time.Date(2030, 1, 1, n, 0, 0, 0, time.UTC) }

func create(t *testing.T, s *store.Store, ids ...string) {
	for _, id := range ids {
		require.NoError(t, s.Create(t.Context(), store.Match{ID: id, Rules: "rules", Head: "head"}, hour(0)))
	}
}

func change(id string, revision int) store.Change {
	return store.Change{Match: id, Revision: revision, Body: "change " + strconv.Itoa(revision), Status: store.Playing, Made: hour(1)}
}

func TestAMatchReadsBackAsItWasWritten(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx := open(t, location), t.Context()
		match := store.Match{ID: "a'; DROP TABLE matches; --", Rules: "暗棋 $1", Head: `{"name":"'"}`}
		require.NoError(t, s.Create(ctx, match, hour(0)))
		for revision := 1; revision <= 11; revision++ {
			require.NoError(t, s.Append(ctx, change(match.ID, revision)))
		}

		again := open(t, location)
		loaded, err := again.Load(ctx, match.ID)
		require.NoError(t, err)
		assert.Equal(t, match, loaded)
		bodies, err := again.Changes(ctx, match.ID, 8)
		require.NoError(t, err)
		assert.Equal(t, []string{"change 9", "change 10", "change 11"}, bodies)
		revisions, err := again.Revisions(ctx, []string{match.ID, "other"})
		require.NoError(t, err)
		assert.Equal(t, map[string]int{match.ID: 11}, revisions)
		_, err = again.Load(ctx, "other")
		assert.ErrorIs(t, err, store.ErrNotFound)
	})
}

func TestAChangeMustFollowTheLatest(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		create(t, s, "a")
		require.NoError(t, s.Append(t.Context(), change("a", 1)))
		for _, c := range []store.Change{change("a", 1), change("a", 3), change("missing", 1)} {
			assert.ErrorIs(t, s.Append(t.Context(), c), store.ErrConflict)
		}
	})
}

func TestOneOfManyWritersWins(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		stores := []*store.Store{open(t, location), open(t, location)}
		create(t, stores[0], "a")
		for revision := 1; revision <= 20; revision++ {
			var wins atomic.Int32
			var writers sync.WaitGroup
			for n := range 6 {
				writers.Go(func() {
					if err := stores[n%2].Append(t.Context(), change("a", revision)); !errors.Is(err, store.ErrConflict) {
						assert.NoError(t, err)
						wins.Add(1)
					}
				})
			}
			writers.Wait()
			require.EqualValues(t, 1, wins.Load())
		}
	})
}

func TestAFailedWriteTakesNoOtherWithIt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		create(t, s, "taken")
		var writers sync.WaitGroup
		for n := range 30 {
			writers.Go(func() { assert.Error(t, s.Create(t.Context(), store.Match{ID: "taken"}, hour(0))) })
			writers.Go(func() { assert.NoError(t, s.Create(t.Context(), store.Match{ID: strconv.Itoa(n)}, hour(0))) })
		}
		writers.Wait()
	})
}

func TestDueOpenAndExpiredMatches(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx := open(t, location), t.Context()
		create(t, s, "waiting", "timed", "over", "recent")
		timed, over, recent := change("timed", 1), change("over", 1), change("recent", 1)
		timed.Due, over.Status, recent.Made = hour(9), store.Over, hour(5)
		require.NoError(t, errors.Join(s.Append(ctx, timed), s.Append(ctx, over), s.Append(ctx, recent)))

		for at, want := range map[int][]string{8: nil, 9: {"timed"}} {
			due, err := s.Due(ctx, hour(at))
			require.NoError(t, err)
			assert.Equal(t, want, due)
		}
		count, err := s.CountOpen(ctx, hour(1))
		require.NoError(t, err)
		assert.Equal(t, 2, count)

		expired, err := s.Expire(ctx, hour(4))
		require.NoError(t, err)
		assert.Equal(t, 2, expired)
		left, err := s.Revisions(ctx, []string{"waiting", "timed", "over", "recent"})
		require.NoError(t, err)
		assert.Equal(t, map[string]int{"timed": 1, "recent": 1}, left)
		bodies, err := s.Changes(ctx, "over", 0)
		require.NoError(t, err)
		assert.Empty(t, bodies)
	})
}

func TestInstancesHearEachOtherAgainAfterLosingTheirConnections(t *testing.T) {
	location := storetest.Postgres(t)
	writer, listener := open(t, location), open(t, location)
	create(t, writer, "heard")
	var latest atomic.Int64
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go listener.Listen(ctx, func(id string, revision int) {
		if id == "heard" {
			latest.Store(int64(revision))
		}
	})
	stored := 0
	hears := func() bool {
		if writer.Append(ctx, change("heard", stored+1)) == nil {
			stored++
		}
		time.Sleep(50 * time.Millisecond)
		return stored > 0 && latest.Load() == int64(stored)
	}
	require.Eventually(t, hears, 20*time.Second, time.Millisecond)
	storetest.Exec(t, location, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`)
	latest.Store(0)
	require.Eventually(t, hears, 20*time.Second, time.Millisecond)
}

func TestInstancesMayStartTogether(t *testing.T) {
	location := storetest.Postgres(t)
	var instances sync.WaitGroup
	for range 3 {
		instances.Go(func() {
			if s, err := store.Open(t.Context(), location); assert.NoError(t, err) {
				assert.NoError(t, s.Close())
			}
		})
	}
	instances.Wait()
}

func TestTheFileIsPrivateAndMayHaveAnyName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "棋 #1 100%.db")
	create(t, open(t, path), "a")
	for _, name := range []string{path, path + "-wal"} {
		file, err := os.Stat(name)
		require.NoError(t, err)
		assert.Positive(t, file.Size())
		if filepath.Separator == '/' {
			assert.EqualValues(t, 0o600, file.Mode().Perm())
		}
	}
}

func TestWhatCannotBeOpenedIsNamedAndLeftAlone(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	text := []byte("These notes are not a database, and must not be lost.")
	require.NoError(t, os.WriteFile(notes, text, 0o600))
	_, err := store.Open(t.Context(), notes)
	assert.ErrorContains(t, err, "notes.txt")
	after, err := os.ReadFile(notes)
	require.NoError(t, err)
	assert.Equal(t, text, after)

	for _, location := range []string{"mysql://me:hunter2@/db", "postgres://me:hunter2@/db?host=" + t.TempDir(), "postgres://me:hunter2@:port/db",
		"postgres:/me:hunter2@/db", "dbname=qipan password=hunter2"} {
		_, err = store.Open(t.Context(), location)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestALaterVersionIsRefused(t *testing.T) {
	path := storetest.SQLite(t)
	open(t, path)
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(`INSERT INTO qipan_version (version_id, is_applied) VALUES (999, 1)`)
	require.NoError(t, err)
	_, err = store.Open(t.Context(), path)
	assert.ErrorContains(t, err, "upgrade qipan")
}

func TestADatabaseInMemoryHasNoFileForAKillToLeave(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	s, err := store.Open(t.Context(), ":memory:")
	require.NoError(t, err)
	create(t, s, "a")
	defer s.Close()
	require.NoError(t, s.Append(t.Context(), change("a", 1)))
	bodies, err := s.Changes(t.Context(), "a", 0)
	require.NoError(t, err)
	assert.Len(t, bodies, 1)
	_, err = open(t, ":memory:").Load(t.Context(), "a")
	assert.ErrorIs(t, err, store.ErrNotFound, "each is a database of its own")
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
	assert.NoFileExists(t, ":memory:")
}
