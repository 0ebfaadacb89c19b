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

// CountOpenBy is CountOpen for the matches of one creator.
func (s *Store) CountOpenBy(ctx context.Context, creator string, since time.Time) (count int, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT count(*) FROM matches WHERE creator = $1 AND status <> 'over' AND touched >= $2`, creator, since.UnixMilli()).
		Scan(&count)
	return count, err
}

// Expire deletes the matches that last changed before a time, unless a clock still runs, and returns how many.
func (s *Store) Expire(ctx context.Context, before time.Time) (int, error) {
	return s.deleteAll(ctx, `due IS NULL`, before)
}

// ExpireUnjoined deletes the matches that were made before a time and have never changed, and returns how many.
// Those without a creator are older than this rule, and stay.
func (s *Store) ExpireUnjoined(ctx context.Context, before time.Time) (int, error) {
	return s.deleteAll(ctx, `status <> 'over' AND revision = 0 AND creator <> ''`, before)
}

func (s *Store) deleteAll(ctx context.Context, condition string, before time.Time) (total int, err error) {
	condition += ` AND touched < $1`
	for deleted := int64(1); deleted > 0 && err == nil; total += int(deleted) {
		// A few at a time, so that moves need not wait.
		deleted, err = s.write(ctx, sqlOf(`DELETE FROM matches WHERE `+condition+` AND id IN (SELECT id FROM matches WHERE `+condition+` LIMIT 100)`,
			before.UnixMilli()))
	}
	return total, err
}

// Tidy deletes the rules that no match has, and the outages that no running clock reaches back to.
func (s *Store) Tidy(ctx context.Context, now time.Time) error {
	_, err := s.write(ctx,
		sqlOf(`DELETE FROM rules WHERE NOT EXISTS (SELECT 1 FROM matches WHERE matches.rules = rules.key)`),
		sqlOf(`DELETE FROM qipan_outages WHERE ended < (SELECT coalesce(min(touched), $1) FROM matches WHERE due IS NOT NULL)`, now.UnixMilli()))
	return err
}
