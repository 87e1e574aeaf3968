package store

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

// Ledger is an experiment's llm.Ledger. Its budget and its pauses hold across processes.
type Ledger struct {
	store      *Store
	experiment string
	lease      *Lease
	budget     float64
}

// Ledger returns the ledger of an experiment. A budget of 0 is no limit.
func (s *Store) Ledger(id string, lease *Lease, budget float64) *Ledger {
	return &Ledger{s, id, lease, budget}
}

// Reserve holds money for a call, or returns its reply if it was paid for before.
func (l *Ledger) Reserve(ctx context.Context, key string, usd float64) (reply []byte, err error) {
	for hold := rand.Text(); ; {
		wait := false
		err = l.store.write(ctx, func(t *tx) error {
			var spent, held, lost float64
			t.scan(`UPDATE experiments SET seq = seq WHERE id = $1 RETURNING spent`, args(l.experiment), &spent)
			if t.scan(`SELECT reply FROM calls WHERE experiment = $1 AND key = $2 AND reply IS NOT NULL`, args(l.experiment, key), &reply) {
				return nil
			}
			// A call whose process died may have been billed, so its money is not given back.
			t.scan(`SELECT coalesce(sum(usd), 0), coalesce(sum(usd) FILTER (WHERE lease NOT IN (`+l.store.liveLeases()+`)), 0)
				FROM holds WHERE experiment = $1 AND id <> $2`, args(l.experiment, hold), &held, &lost)
			capped := l.budget > 0 && usd > 0
			if capped && spent+lost+usd > l.budget {
				return llm.OverBudget(l.budget, spent)
			}
			if wait = capped && spent+held+usd > l.budget; !wait {
				t.exec(`INSERT INTO holds VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`, l.experiment, hold, key, l.lease.id, usd)
			}
			return nil
		})
		if err != nil || !wait {
			return reply, err
		}
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return nil, err
		}
	}
}

// Settle frees a reservation, and records the call if it was billed.
func (l *Ledger) Settle(ctx context.Context, key string, call trace.Call, reply []byte) error {
	id := rand.Text()
	return l.store.write(ctx, func(t *tx) error {
		t.exec(`UPDATE experiments SET seq = seq WHERE id = $1`, l.experiment)
		t.exec(`DELETE FROM holds WHERE experiment = $1 AND id = (SELECT min(id) FROM holds WHERE experiment = $1 AND key = $2 AND lease = $3)`,
			l.experiment, key, l.lease.id)
		if call.Usage.Calls > 0 && t.exec(`INSERT INTO calls VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			l.experiment, id, key, call.Trial, time.Now().UnixNano(), asJSON{call}, reply) == 1 {
			t.exec(`UPDATE experiments SET spent = spent + $1 WHERE id = $2`, call.Charge, l.experiment)
		}
		return nil
	})
}

// Pause holds back every process's calls to a model.
func (l *Ledger) Pause(ctx context.Context, model string, until time.Time) error {
	return l.store.exec(ctx, `INSERT INTO pauses VALUES ($1, `+l.store.dialect.now+` + $2)
		ON CONFLICT (model) DO UPDATE SET until = excluded.until WHERE excluded.until > pauses.until`, model, time.Until(until).Milliseconds()+2)
}

// PausedUntil returns the end of a model's pause, by this machine's clock, or the zero time.
func (l *Ledger) PausedUntil(ctx context.Context, model string) (time.Time, error) {
	left, err := rows(ctx, l.store, plain[int64], `SELECT until - `+l.store.dialect.now+` FROM pauses WHERE model = $1`, model)
	if len(left) == 0 || left[0] <= 0 {
		return time.Time{}, err
	}
	return time.Now().Add(time.Duration(left[0]) * time.Millisecond), nil
}

// Calls returns an experiment's calls to models in order: those of one trial, or all if trial is empty.
func (s *Store) Calls(ctx context.Context, id, trial string) ([]trace.Call, error) {
	if trial == "" {
		return rows(ctx, s, document[trace.Call], `SELECT data FROM calls WHERE experiment = $1 ORDER BY created`, id)
	}
	return rows(ctx, s, document[trace.Call], `SELECT data FROM calls WHERE experiment = $1 AND trial = $2 ORDER BY created`, id, trial)
}
