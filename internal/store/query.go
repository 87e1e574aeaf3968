package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// outage is how long a database that has gone away is waited for.
const outage = time.Minute

// tx is a transaction that remembers its first error, so that a run of statements needs one check.
type tx struct {
	ctx context.Context
	sql *sql.Tx
	err error
}

// exec returns the number of rows that a statement changed.
func (t *tx) exec(query string, args ...any) (n int64) {
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.sql.ExecContext(t.ctx, query, args...); t.err == nil {
		n, t.err = result.RowsAffected()
	}
	return n
}

// scan reports whether the query had a row.
func (t *tx) scan(query string, args []any, into ...any) bool {
	if t.err != nil {
		return false
	}
	err := t.sql.QueryRowContext(t.ctx, query, args...).Scan(into...)
	if !errors.Is(err, sql.ErrNoRows) {
		t.err = err
	}
	return err == nil
}

func args(values ...any) []any { return values }

// write runs fn in a transaction. fn runs again if the connection is lost, so it must be safe to repeat.
func (s *Store) write(ctx context.Context, fn func(*tx) error) error {
	return persist(ctx, func() error {
		// Cancelling a statement would discard the connection that every writer shares.
		t := &tx{ctx: context.WithoutCancel(ctx)}
		if t.sql, t.err = s.writes.BeginTx(t.ctx, nil); t.err != nil {
			return t.err
		}
		err := fn(t)
		if t.err != nil {
			err = t.err
		}
		if err != nil {
			_ = t.sql.Rollback()
			return err
		}
		return t.sql.Commit()
	})
}

func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(t *tx) error {
		t.exec(query, args...)
		return nil
	})
}

// rows returns a query's rows. columns says where in a T each column goes.
func rows[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) (all []T, err error) {
	err = persist(ctx, func() error {
		all = []T{}
		result, err := s.reads.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		defer result.Close()
		for result.Next() {
			var row T
			if err := result.Scan(columns(&row)...); err != nil {
				return err
			}
			all = append(all, row)
		}
		return result.Err()
	})
	return all, err
}

func plain[T any](v *T) []any    { return []any{v} }
func document[T any](v *T) []any { return []any{asJSON{v}} }

// asJSON stores a value as JSON text, and scans it back through a pointer.
type asJSON struct{ v any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.v)
	return string(data), err
}

func (j asJSON) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return nil
	}
	return json.Unmarshal([]byte(text), j.v)
}

// persist repeats fn while the database restarts, and explains a full disk.
func persist(ctx context.Context, fn func() error) error {
	for start := time.Now(); ; {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		err := fn()
		switch {
		case err == nil:
			return nil
		case full(err):
			return fault.New(fault.Unavailable, "cannot write to the store: %w", err).
				Try("The disk may be full. Make room, then go on with `ghostloop resume`.")
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case !passing(err):
			return err
		case time.Since(start) > outage:
			return fault.New(fault.Unavailable, "the database has been away for a minute: %w", err).
				Try("When it is back, go on with `ghostloop resume`.")
		}
		_ = sleep(ctx, 250*time.Millisecond)
	}
}

func full(err error) bool {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()&0xff == sqlite3.SQLITE_FULL || e.Code()&0xff == sqlite3.SQLITE_IOERR
	}
	e, ok := errors.AsType[*pgconn.PgError](err)
	return ok && e.Code == "53100"
}

func passing(err error) bool {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A lost connection, a rollback for a deadlock, or a server that is stopping or starting.
		return strings.HasPrefix(e.Code, "08") || strings.HasPrefix(e.Code, "40") || strings.HasPrefix(e.Code, "57P")
	}
	_, network := errors.AsType[*net.OpError](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return network || connecting || pgconn.SafeToRetry(err) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
