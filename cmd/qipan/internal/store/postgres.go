package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// postgres is a database that several instances share.
type postgres struct {
	db     *sql.DB
	config *pgx.ConnConfig
	// name tells this instance's announcements from the others'.
	name    string
	news    chan string
	stop    context.CancelFunc
	stopped chan struct{}
}

const connections = 16

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(insistOnSync))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	// Instances that start together take turns, and ask each second for five minutes.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(ctx, db, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	life, stop := context.WithCancel(context.Background())
	p := &postgres{db: db, config: config, name: rand.Text(), news: make(chan string, 4096), stop: stop, stopped: make(chan struct{})}
	go p.broadcast(life)
	return &Store{db: db, backend: p}, nil
}

// insistOnSync overrides a database that would acknowledge a commit before it is on disk, and keeps any stricter setting.
func insistOnSync(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
	return err
}

func (p *postgres) write(ctx context.Context, statements ...statement) (rows int64, err error) {
	if len(statements) == 1 {
		return affected(p.db.ExecContext(ctx, statements[0].query, statements[0].args...))
	}
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after a commit.
	for _, st := range statements {
		if rows, err = affected(tx.ExecContext(ctx, st.query, st.args...)); err != nil {
			return 0, err
		}
	}
	return rows, tx.Commit()
}

func (p *postgres) close() error {
	p.stop()
	<-p.stopped
	return nil
}
