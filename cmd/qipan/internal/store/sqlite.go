package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // The driver.
)

// sqlite writes through one connection. Writes that wait together share a transaction, and so one sync.
type sqlite struct {
	writer   *sql.DB
	prepared map[string]*sql.Stmt
	queue    chan *job
	stop     chan struct{}
	stopped  chan struct{}
}

type job struct {
	statements []statement
	rows       int64
	done       chan error
}

const largestBatch = 256

func openSQLite(ctx context.Context, path string) (*Store, error) {
	address, err := createPrivately(path)
	if err != nil {
		return nil, err
	}
	address += "?_pragma=busy_timeout(10000)"
	writer, err := sql.Open("sqlite", address+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	if err := migrate(ctx, writer, goose.DialectSQLite3, "sqlite"); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers, err := sql.Open("sqlite", address+"&_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers.SetMaxOpenConns(4)
	readers.SetMaxIdleConns(4)
	return &Store{db: readers, backend: newSQLite(writer)}, nil
}

func newSQLite(writer *sql.DB) *sqlite {
	s := &sqlite{writer: writer, prepared: map[string]*sql.Stmt{}, queue: make(chan *job), stop: make(chan struct{}), stopped: make(chan struct{})}
	go s.run()
	return s
}

// inMemory is a database that lasts while one connection to it does.
type inMemory struct {
	backend
	keeper *sql.DB
}

func openInMemory(ctx context.Context) (*Store, error) {
	address := "file:/" + rand.Text() + "?vfs=memdb&_pragma=temp_store(memory)&_pragma=foreign_keys(1)"
	keeper, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, errors.Join(err, keeper.Close())
	}
	db.SetMaxOpenConns(1) // Without a write-ahead log, readers and the writer must take turns.
	if err := cmp.Or(keeper.PingContext(ctx), migrate(ctx, db, goose.DialectSQLite3, "sqlite")); err != nil {
		return nil, errors.Join(err, db.Close(), keeper.Close())
	}
	return &Store{db: db, backend: inMemory{newSQLite(db), keeper}}, nil
}

func (m inMemory) close() error { return errors.Join(m.backend.close(), m.keeper.Close()) }

// createPrivately makes the file for its owner alone, since it holds every deal, and returns its address.
func createPrivately(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	// A file that exists is left unopened: closing it would drop the locks that this process holds on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	} else if errors.Is(err, os.ErrExist) {
		err = nil
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return address.String(), err
}

func (s *sqlite) write(ctx context.Context, statements ...statement) (int64, error) {
	j := &job{statements: statements, done: make(chan error, 1)}
	select {
	case s.queue <- j:
		err := <-j.done
		return j.rows, err
	case <-s.stop:
		return 0, sql.ErrConnDone
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (s *sqlite) run() {
	defer close(s.stopped)
	for {
		select {
		case first := <-s.queue:
			s.settle(s.gather(first))
		case <-s.stop:
			return
		}
	}
}

func (s *sqlite) gather(first *job) []*job {
	batch := []*job{first}
	for len(batch) < largestBatch {
		select {
		case next := <-s.queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// settle tries the jobs of a failed batch one by one, so that none fails for another's fault.
func (s *sqlite) settle(batch []*job) {
	err := s.commit(batch)
	for _, j := range batch {
		if err != nil && len(batch) > 1 {
			j.done <- s.commit([]*job{j})
		} else {
			j.done <- err
		}
	}
}

func (s *sqlite) commit(batch []*job) error {
	if err := s.prepare(batch); err != nil {
		return err
	}
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after a commit.
	for _, j := range batch {
		for _, st := range j.statements {
			if j.rows, err = affected(tx.Stmt(s.prepared[st.query]).Exec(st.args...)); err != nil {
				return err
			}
		}
	}
	return tx.Commit()
}

func (s *sqlite) prepare(batch []*job) (err error) {
	for _, j := range batch {
		for _, st := range j.statements {
			if s.prepared[st.query] != nil {
				continue
			}
			if s.prepared[st.query], err = s.writer.Prepare(st.query); err != nil {
				return err
			}
		}
	}
	return nil
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (*sqlite) deaf() bool { return false }

func (*sqlite) announce(string, int) {}

func (*sqlite) listen(context.Context, func(string, int)) {}

func (s *sqlite) close() error {
	close(s.stop)
	<-s.stopped
	return s.writer.Close()
}
