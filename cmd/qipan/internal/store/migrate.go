package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// versionTable has a name of its own, since another program may keep its versions under goose's.
const versionTable = "qipan_version"

// migrate applies the migrations in a folder, and refuses a database that a later version has changed.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	options := []goose.ProviderOption{goose.WithDisableGlobalRegistry(true), goose.WithTableName(versionTable)}
	// The first release kept its version under goose's name, where it proves nothing. Its tables do.
	if answers(ctx, db, `SELECT r.body, m.head, m.touched, c.made, c.due FROM rules r, matches m, changes c WHERE 1 = 0`) {
		options = append(options, goose.WithExcludeVersions([]int64{1}))
	} else {
		for _, table := range []string{"rules", "matches", "changes"} {
			if answers(ctx, db, `SELECT 1 FROM `+table+` WHERE 1 = 0`) {
				return phrases.Errorf("it has another program's table %q: give qipan a database or a schema of its own", table)
			}
		}
	}
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return phrases.Errorf("its tables have version %d, and this qipan reads up to %d: upgrade qipan", current, known)
	}
	return err
}

// answers reports whether the tables and columns of a query are there.
func answers(ctx context.Context, db *sql.DB, query string) bool {
	rows, err := db.QueryContext(ctx, query)
	return err == nil && errors.Join(rows.Err(), rows.Close()) == nil
}
