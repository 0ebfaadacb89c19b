package store

import (
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Due lists the matches that need attention by now, the longest due first.
func (s *Store) Due(ctx context.Context, now time.Time) ([]string, error) {
	return s.column(ctx, sqlOf(`SELECT id FROM matches WHERE due <= $1 ORDER BY due`, now.UnixMilli()))
}

// Revisions returns the latest revision of each of the matches that exists.
func (s *Store) Revisions(ctx context.Context, ids []string) (map[string]int, error) {
	revisions := make(map[string]int, len(ids))
	for some := range slices.Chunk(ids, 200) {
		marks, args := make([]string, len(some)), make([]any, len(some))
		for i, id := range some {
			marks[i], args[i] = "$"+strconv.Itoa(i+1), id
		}
		query := sqlOf(`SELECT id, revision FROM matches WHERE id IN (`+strings.Join(marks, ",")+`)`, args...)
		err := s.each(ctx, query, func(rows *sql.Rows) error {
			var id string
			var revision int
			err := rows.Scan(&id, &revision)
			revisions[id] = revision
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return revisions, nil
}

// CountOpen counts the matches that are not over and have changed since a time.
func (s *Store) CountOpen(ctx context.Context, since time.Time) (count int, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT count(*) FROM matches WHERE status <> 'over' AND touched >= $1`, since.UnixMilli()).Scan(&count)
	return count, err
}

// Expire deletes the matches that last changed before a time, unless a clock still runs, and returns how many.
func (s *Store) Expire(ctx context.Context, before time.Time) (int, error) {
	total := 0
	for {
		// A few at a time, so that moves need not wait.
		deleted, err := s.write(ctx, sqlOf(`
			DELETE FROM matches WHERE touched < $1 AND id IN (SELECT id FROM matches WHERE touched < $1 AND due IS NULL LIMIT 100)`,
			before.UnixMilli()))
		if err != nil {
			return total, err
		}
		if total += int(deleted); deleted == 0 {
			break
		}
	}
	_, err := s.write(ctx, sqlOf(`DELETE FROM rules WHERE NOT EXISTS (SELECT 1 FROM matches WHERE matches.rules = rules.key)`))
	return total, err
}
