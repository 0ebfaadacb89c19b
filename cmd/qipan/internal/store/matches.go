package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// A Match is what never changes about a match.
type Match struct {
	ID string
	// Rules are stored once for all the matches that share them.
	Rules string
	Head  string
	// Creator stands for the client that made it, and may be empty.
	Creator string
}

// A Status is how far a match has come.
type Status string

// The statuses, in the order that a match goes through them.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// A Change is one step in the life of a match.
type Change struct {
	Match string
	// Revision counts the match's changes from 1.
	Revision int
	Body     string
	// Status is the match's after the change.
	Status Status
	Made   time.Time
	// Due is when the match will need attention though nobody asks for it; zero for never.
	Due time.Time
}

// Create stores a new match, which is waiting and has no changes.
func (s *Store) Create(ctx context.Context, m Match, now time.Time) error {
	key := fmt.Sprintf("%x", sha256.Sum256([]byte(m.Rules)))
	_, err := s.write(ctx,
		// The idle update locks the row, so that Expire cannot take it before the match refers to it.
		sqlOf(`INSERT INTO rules (key, body) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET body = rules.body`, key, m.Rules),
		sqlOf(`INSERT INTO matches (id, rules, head, touched, creator) VALUES ($1, $2, $3, $4, $5)`, m.ID, key, m.Head, now.UnixMilli(), m.Creator))
	return err
}

// Load returns a match, or [ErrNotFound].
func (s *Store) Load(ctx context.Context, id string) (Match, error) {
	m := Match{ID: id}
	err := s.db.QueryRowContext(ctx, `SELECT rules.body, head, creator FROM matches JOIN rules ON rules.key = matches.rules WHERE id = $1`, id).
		Scan(&m.Rules, &m.Head, &m.Creator)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return m, err
}

// Creator returns a match's [Match.Creator], or [ErrNotFound].
func (s *Store) Creator(ctx context.Context, id string) (creator string, err error) {
	if err = s.db.QueryRowContext(ctx, `SELECT creator FROM matches WHERE id = $1`, id).Scan(&creator); errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return creator, err
}

// Delete removes a match if a revision is its latest, and otherwise returns [ErrConflict].
func (s *Store) Delete(ctx context.Context, id string, revision int) error {
	deleted, err := s.write(ctx, sqlOf(`DELETE FROM matches WHERE id = $1 AND revision = $2`, id, revision))
	if err == nil && deleted == 0 {
		return ErrConflict
	}
	return err
}

// Append stores a change if it follows the match's latest, and otherwise returns [ErrConflict].
// After any other error the change may or may not be stored.
func (s *Store) Append(ctx context.Context, c Change) error {
	due := sql.NullInt64{Int64: c.Due.UnixMilli(), Valid: !c.Due.IsZero()}
	added, err := s.write(ctx, sqlOf(`
		INSERT INTO changes (match_id, revision, body, status, made, due)
		SELECT id, revision + 1, $1, $2, $3, $4 FROM matches WHERE id = $5 AND revision = $6
		ON CONFLICT DO NOTHING`, c.Body, string(c.Status), c.Made.UnixMilli(), due, c.Match, c.Revision-1))
	if err != nil {
		return conflicting(err)
	}
	if added == 0 {
		return ErrConflict
	}
	s.announce(c.Match, c.Revision)
	return nil
}

// Changes returns the bodies of a match's changes after a revision, in order.
func (s *Store) Changes(ctx context.Context, id string, after int) ([]string, error) {
	return s.column(ctx, sqlOf(`SELECT body FROM changes WHERE match_id = $1 AND revision > $2 ORDER BY revision`, id, after))
}
