package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// postgres is a database that several instances share.
type postgres struct {
	db     *sql.DB
	config *pgx.ConnConfig
	// pooled: no session lasts, so nothing can be listened for.
	pooled bool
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
	pooled, err := behindPooler(ctx, config)
	if err != nil {
		return nil, err
	}
	// A pooler may give each transaction another session, which lacks the statements that were prepared in the last.
	if pooled && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err := migrateInTurn(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	life, stop := context.WithCancel(context.Background())
	p := &postgres{db: db, config: config, pooled: pooled, name: rand.Text(), news: make(chan string, 4096), stop: stop, stopped: make(chan struct{})}
	go p.broadcast(life)
	return &Store{db: db, backend: p}, nil
}

// behindPooler tells a pooler by the process id that it makes up for each client.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var pid uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&pid)
	return pid != conn.PgConn().PID(), err
}

// migrateInTurn has instances that start together take turns. The lock is a transaction's, which outlasts no pooled session.
func migrateInTurn(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return phrases.Errorf("cannot begin a transaction, which a pooler allows only in session or transaction mode: %w", err)
	}
	defer tx.Rollback() //nolint:errcheck // That is how the lock is given up.
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
		return err
	}
	second, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if err := db.PingContext(second); err != nil {
		return phrases.Errorf("cannot get a second connection; a pooler must allow at least two: %w", err)
	}
	return migrate(ctx, db, goose.DialectPostgres, "postgres")
}

// insistOnSync overrides a database that would acknowledge a commit before it is on disk, and keeps any stricter setting.
const insistOnSync = `SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`

// write sends its statements as a batch, which is one transaction and one round trip.
func (p *postgres) write(ctx context.Context, statements ...statement) (rows int64, err error) {
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	var batch pgx.Batch
	batch.Queue(insistOnSync)
	for _, st := range statements {
		batch.Queue(st.query, st.args...).Exec(func(tag pgconn.CommandTag) error {
			rows = tag.RowsAffected()
			return nil
		})
	}
	err = conn.Raw(func(driver any) error { return driver.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
	return rows, err
}

func (p *postgres) deaf() bool { return p.pooled }

func (p *postgres) close() error {
	p.stop()
	<-p.stopped
	return nil
}

// conflicting tells a change whose match was deleted under it from a failure.
func conflicting(err error) error {
	const foreignKeyViolation = "23503"
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == foreignKeyViolation {
		return ErrConflict
	}
	return err
}
