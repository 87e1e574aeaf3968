// Package store keeps experiments, their event logs, trials and pictures, in SQLite or Postgres.
// Many processes may share one store.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // registers the driver

	"github.com/ghostloop/ghostloop/internal/fault"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database.
type Store struct {
	// SQLite takes one writer at a time, so its writes queue on a pool of one and not on a busy loop.
	reads, writes *sql.DB
	dialect       dialect
	workflowsURL  string
}

// dialect holds the few phrases in which the two databases differ.
type dialect struct {
	// now is in milliseconds, by the database's clock, on which every machine can agree.
	now        string
	skipLocked string
	shrink     string
}

// OpenFolder opens the SQLite store in dir, making it if need be.
func OpenFolder(ctx context.Context, dir string) (*Store, error) {
	s, err := openFolder(ctx, dir)
	if err != nil && fault.KindOf(err) == 0 {
		return nil, fault.New(fault.Unavailable, "cannot open the data folder %s: %w", dir, err).
			Try("Set GHOSTLOOP_DIR to a folder that you can write to, on a disk with room.")
	}
	return s, err
}

func openFolder(ctx context.Context, dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// Neither goose nor a change of journal mode waits for another process.
	guard := flock.New(filepath.Join(dir, "open.lock"))
	if err := guard.Lock(); err != nil {
		return nil, err
	}
	defer guard.Close()
	if err := makePrivate(dir); err != nil {
		return nil, err
	}
	file := func(name string) string {
		return "file:" + (&url.URL{Path: filepath.ToSlash(filepath.Join(dir, name))}).EscapedPath()
	}
	// The wait comes first, so that the pragmas after it can use it.
	dsn := file("ghostloop.db") + "?_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=foreign_keys(on)&_pragma=synchronous(normal)"
	s := &Store{
		workflowsURL: "sqlite:" + file("workflows.db") + "?_pragma=busy_timeout(60000)",
		dialect:      dialect{now: "CAST(unixepoch('subsec') * 1000 AS BIGINT)", shrink: "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(truncate)"},
	}
	if s.reads, err = sql.Open("sqlite", dsn); err != nil {
		return nil, err
	}
	if s.writes, err = sql.Open("sqlite", dsn); err != nil {
		return nil, err
	}
	s.writes.SetMaxOpenConns(1)
	s.reads.SetMaxIdleConns(8)
	if err := s.migrate(ctx, goose.DialectSQLite3, "PRAGMA auto_vacuum = incremental; VACUUM; PRAGMA journal_mode = wal"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// makePrivate prepares a new data folder. One that also holds the user's own files keeps its mode and its place in git.
func makePrivate(dir string) error {
	db, err := os.OpenFile(filepath.Join(dir, "ghostloop.db"), os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err := errors.Join(err, db.Close()); err != nil || len(entries) > 2 {
		return err
	}
	return errors.Join(os.Chmod(dir, 0o700), os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("*\n"), 0o600))
}

// OpenPostgres opens the store in a Postgres database, under a schema of its own.
func OpenPostgres(ctx context.Context, databaseURL string) (*Store, error) {
	databaseURL = strings.TrimSpace(databaseURL)
	config, err := pgx.ParseConfig(databaseURL)
	if err != nil {
		// The parser's message may quote the password.
		return nil, fault.New(fault.BadInput, "GHOSTLOOP_DATABASE_URL is not a Postgres address").
			Try("Write it like postgres://user:password@host:5432/ghostloop.")
	}
	config.RuntimeParams["search_path"] = "ghostloop"
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(12)
	db.SetMaxIdleConns(12)
	s := &Store{reads: db, writes: db, workflowsURL: databaseURL, dialect: dialect{
		now: "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)", skipLocked: "FOR UPDATE SKIP LOCKED", shrink: "VACUUM blobs",
	}}
	if _, err := db.ExecContext(ctx, "SELECT pg_advisory_xact_lock(7878); CREATE SCHEMA IF NOT EXISTS ghostloop"); err != nil {
		_ = db.Close()
		return nil, fault.New(fault.Unavailable, "cannot use Postgres at %s: %w", config.Host, err).
			Try("Check GHOSTLOOP_DATABASE_URL, and that the server is running.")
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = s.migrate(ctx, goose.DialectPostgres, "", goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// migrate brings the schema forward. first prepares a database that has none.
func (s *Store) migrate(ctx context.Context, kind goose.Dialect, first string, options ...goose.ProviderOption) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(kind, s.writes, files, options...)
	if err != nil {
		return err
	}
	known, stored := len(provider.ListSources()), 0
	// A new database has no such table, and stays at 0.
	_ = s.writes.QueryRowContext(ctx, "SELECT max(version_id) FROM "+goose.DefaultTablename).Scan(&stored)
	switch {
	case stored == known:
		return nil
	case stored > known:
		return fault.New(fault.Unavailable, "the data is in format %d, from a newer GhostLoop; this one reads up to %d", stored, known).
			Try("Upgrade GhostLoop. The data was not touched.")
	case stored == 0 && first != "":
		if _, err := s.writes.ExecContext(ctx, first); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// WorkflowsURL is the database in which the workflow engine keeps its own records.
func (s *Store) WorkflowsURL() string { return s.workflowsURL }

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reads.Close(), s.writes.Close()) }
