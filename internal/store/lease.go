package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"
)

// A lease that has not beaten for leaseLife is taken for dead, and its work goes to others.
// A wrong guess costs only time: of two results for one trial, the first is kept.
const (
	beatEvery = 500 * time.Millisecond
	leaseLife = 4 * time.Second
)

// Lease is a sign of life, under which a process holds an experiment, trials and money.
type Lease struct {
	id    string
	store *Store
	stop  context.CancelFunc
	done  chan struct{}
}

func (s *Store) liveLeases() string {
	return fmt.Sprintf(`SELECT id FROM leases WHERE beat > %s - %d`, s.dialect.now, leaseLife.Milliseconds())
}

// NewLease starts a lease, which lives until Close.
func (s *Store) NewLease(ctx context.Context) (*Lease, error) {
	l := &Lease{id: rand.Text(), store: s, done: make(chan struct{})}
	beat := func(ctx context.Context) error {
		return s.exec(ctx, `INSERT INTO leases VALUES ($1, `+s.dialect.now+`) ON CONFLICT (id) DO UPDATE SET beat = excluded.beat`, l.id)
	}
	if err := beat(ctx); err != nil {
		return nil, err
	}
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	go func() {
		defer close(l.done)
		for sleep(ctx, beatEvery) == nil {
			// If the store is failing, the holder's own next write will say so.
			_ = beat(ctx)
		}
	}()
	return l, nil
}

// ID names the lease.
func (l *Lease) ID() string { return l.id }

// Close frees all that the lease holds. If it cannot, the lease runs out by itself.
func (l *Lease) Close() {
	l.stop()
	<-l.done
	ctx, cancel := context.WithTimeout(context.Background(), leaseLife)
	defer cancel()
	_ = l.store.exec(ctx, `DELETE FROM leases WHERE id = $1 OR id NOT IN (`+l.store.liveLeases()+`)`, l.id)
}

// AwaitRelease gives an experiment's holder the time to let go, or to prove that it is alive.
// With patient set it waits on a live holder too.
func (s *Store) AwaitRelease(ctx context.Context, id string, patient bool) error {
	for first := int64(0); ; {
		beats, err := rows(ctx, s, plain[int64], `SELECT beat FROM leases
			WHERE id = (SELECT lease FROM experiments WHERE id = $1) AND id IN (`+s.liveLeases()+`)`, id)
		if err != nil || len(beats) == 0 {
			return err
		}
		if first == 0 {
			first = beats[0]
		} else if beats[0] != first && !patient {
			return nil
		}
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
}
