package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
	"time"
)

// An Outage is a time in which players could not move through no fault of their own.
type Outage struct{ Began, Ended time.Time }

// Probe makes the writes of a match and a move, and undoes them. It fails when those would, as on a full disk,
// and otherwise stores some outages with them.
func (s *Store) Probe(ctx context.Context, outages ...Outage) error {
	id := "probe " + rand.Text()
	statements := []statement{
		sqlOf(`INSERT INTO rules (key, body) VALUES ($1, '')`, id),
		sqlOf(`INSERT INTO matches (id, rules, head, touched) VALUES ($1, $2, '', 0)`, id, id),
		sqlOf(`INSERT INTO changes (match_id, revision, body, status, made) VALUES ($1, 1, $2, 'over', 0)`, id, strings.Repeat(" ", 1500)),
		sqlOf(`DELETE FROM matches WHERE id = $1`, id),
		sqlOf(`DELETE FROM rules WHERE key = $1`, id),
	}
	for _, o := range outages {
		statements = append(statements, sqlOf(`
			INSERT INTO qipan_outages (began, ended) VALUES ($1, $2)
			ON CONFLICT (began) DO UPDATE SET ended = excluded.ended WHERE excluded.ended > qipan_outages.ended`,
			o.Began.UnixMilli(), o.Ended.UnixMilli()))
	}
	_, err := s.write(ctx, statements...)
	return err
}

// Outages lists those that are stored. They may overlap.
func (s *Store) Outages(ctx context.Context) (outages []Outage, err error) {
	err = s.each(ctx, sqlOf(`SELECT began, ended FROM qipan_outages`), func(rows *sql.Rows) error {
		var began, ended int64
		err := rows.Scan(&began, &ended)
		outages = append(outages, Outage{time.UnixMilli(began), time.UnixMilli(ended)})
		return err
	})
	return outages, err
}

// Beat says that an instance is up now. If none has said so for longer than a gap, the time since is stored as
// an outage, which lasts until the given end.
func (s *Store) Beat(ctx context.Context, now time.Time, gap time.Duration, end time.Time) error {
	_, err := s.write(ctx,
		sqlOf(`INSERT INTO qipan_outages (began, ended) SELECT beat, $1 FROM qipan_pulse WHERE beat < $2 ON CONFLICT DO NOTHING`,
			end.UnixMilli(), now.Add(-gap).UnixMilli()),
		sqlOf(`INSERT INTO qipan_pulse (id, beat) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET beat = excluded.beat`, now.UnixMilli()))
	return err
}

// StopBeating forgets the last beat, so that the time until beats begin again is no outage.
func (s *Store) StopBeating(ctx context.Context) error {
	_, err := s.write(ctx, sqlOf(`DELETE FROM qipan_pulse`))
	return err
}
