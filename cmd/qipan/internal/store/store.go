// Package store keeps matches durably, in SQLite or in PostgreSQL.
//
// A match is a head and a list of changes that only grows. Each change takes the next revision, so of two
// writers exactly one succeeds. The package does not read what it keeps, and of qipan imports only internal/message.
package store

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strings"
)

var (
	// ErrNotFound is the error for a match that the store does not hold.
	ErrNotFound = phrases.Errorf("no such match")
	// ErrConflict says that a change does not follow the match's latest, because another was stored first.
	ErrConflict = phrases.Errorf("the match has changed")
)

// A Store is safe for concurrent use. A method that writes returns once the write is on disk.
type Store struct {
	db *sql.DB
	backend
}

// A backend is what differs between the databases.
type backend interface {
	// write runs statements in order, and returns how many rows the last one changed.
	write(ctx context.Context, statements ...statement) (int64, error)
	// announce tells other instances of a revision, and listen hears theirs until the context ends.
	announce(id string, revision int)
	listen(ctx context.Context, heard func(id string, revision int))
	// deaf reports that there may be other instances, which it cannot hear.
	deaf() bool
	close() error
}

type statement struct {
	query string
	args  []any
}

func sqlOf(query string, args ...any) statement { return statement{query, args} }

// Open opens a PostgreSQL URL or the path of a SQLite file, and brings its tables up to date.
// The location ":memory:" is a database that is never on disk.
func Open(ctx context.Context, location string) (*Store, error) {
	scheme, _, isURL := strings.Cut(location, "://")
	switch {
	case location == ":memory:":
		return openInMemory(ctx)
	case !isURL && meantForPostgres(location):
		return nil, phrases.Errorf("cannot open the database: write PostgreSQL's address as a postgres:// URL")
	case !isURL:
		s, err := openSQLite(ctx, location)
		if err != nil {
			return nil, phrases.Errorf("cannot open the database %s: %w", location, err)
		}
		return s, nil
	case scheme == "postgres" || scheme == "postgresql":
		s, err := openPostgres(ctx, location)
		if err != nil {
			return nil, phrases.Errorf("cannot open the PostgreSQL database: %w", err) // The URL may hold a password.
		}
		return s, nil
	}
	return nil, phrases.Errorf("cannot open a %s:// database: give a file's path or a postgres:// URL", scheme)
}

// meantForPostgres spots a mistyped URL and libpq's other syntax, which must not become a file named after a password.
func meantForPostgres(location string) bool {
	return regexp.MustCompile(`^postgres(ql)?:|(^|\s)(host|dbname|user|password)=`).MatchString(location)
}

// Deaf reports that [Store.Listen] hears nothing of other instances, as behind a connection pooler.
func (s *Store) Deaf() bool { return s.deaf() }

// Listen calls heard soon after another instance has changed a match, until the context ends.
// It may miss a change; [Store.Revisions] does not.
func (s *Store) Listen(ctx context.Context, heard func(id string, revision int)) {
	s.listen(ctx, heard)
}

// Close waits for the writes under way and closes the database.
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.close()) }

// each calls read for every row of a query.
func (s *Store) each(ctx context.Context, query statement, read func(*sql.Rows) error) error {
	rows, err := s.db.QueryContext(ctx, query.query, query.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// column returns the rows of a query that selects one column of text.
func (s *Store) column(ctx context.Context, query statement) (texts []string, err error) {
	err = s.each(ctx, query, func(rows *sql.Rows) error {
		texts = append(texts, "")
		return rows.Scan(&texts[len(texts)-1])
	})
	return texts, err
}
