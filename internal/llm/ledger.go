package llm

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// DefaultBudget caps, in dollars, a run that names no budget.
const DefaultBudget = 5.0

// Ledger is what every trial of a run shares: the budget, the answers already paid for and the pause.
type Ledger interface {
	// Reserve sets aside the most that a call can cost, or returns the reply if one was settled under this key before.
	// It waits while others' reservations are in the way, and returns OverBudget once what was spent is.
	Reserve(ctx context.Context, key string, usd float64) (reply []byte, err error)
	// Settle replaces the key's reservation with the call's Charge. A nil reply leaves the key free to be tried again.
	Settle(ctx context.Context, key string, call trace.Call, reply []byte) error
	// Pause holds back every call to a model until the given time.
	Pause(ctx context.Context, model string, until time.Time) error
	PausedUntil(ctx context.Context, model string) (time.Time, error)
}

var errBudget = errors.New("the budget is reached")

// OverBudget is the error that halts a run whose next call might pass its budget.
func OverBudget(budget, spent float64) error {
	return fault.New(fault.Halted, "%w: $%.4f of $%g is spent, and the next call might pass it", errBudget, spent, budget).
		Try("What was finished is kept. Go on with a larger --budget.")
}

// MemoryLedger is a Ledger for work that lasts no longer than its process.
type MemoryLedger struct {
	budget float64

	mu       sync.Mutex
	spent    float64
	usage    trace.Usage
	reserved map[string]float64
	replies  map[string][]byte
	pauses   map[string]time.Time
	settled  chan struct{} // closed and replaced at each Settle
}

// NewLedger returns an empty ledger with a budget in dollars.
func NewLedger(budget float64) *MemoryLedger {
	return &MemoryLedger{
		budget:   budget,
		reserved: map[string]float64{},
		replies:  map[string][]byte{},
		pauses:   map[string]time.Time{},
		settled:  make(chan struct{}),
	}
}

// Reserve implements Ledger.
func (l *MemoryLedger) Reserve(ctx context.Context, key string, usd float64) ([]byte, error) {
	for {
		reply, wait, err := l.tryReserve(key, usd)
		if wait == nil {
			return reply, err
		}
		select {
		case <-wait:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (l *MemoryLedger) tryReserve(key string, usd float64) (reply []byte, wait <-chan struct{}, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if reply, ok := l.replies[key]; ok {
		return reply, nil, nil
	}
	if usd > 0 && l.spent+usd > l.budget {
		return nil, nil, OverBudget(l.budget, l.spent)
	}
	committed := l.spent
	for _, other := range l.reserved {
		committed += other
	}
	if _, asked := l.reserved[key]; asked || usd > 0 && committed+usd > l.budget {
		return nil, l.settled, nil
	}
	l.reserved[key] = usd
	return nil, nil, nil
}

// Settle implements Ledger.
func (l *MemoryLedger) Settle(_ context.Context, key string, call trace.Call, reply []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.reserved, key)
	l.spent += call.Charge
	l.usage.Add(call.Usage)
	if reply != nil {
		l.replies[key] = reply
	}
	close(l.settled)
	l.settled = make(chan struct{})
	return nil
}

// Pause implements Ledger.
func (l *MemoryLedger) Pause(_ context.Context, model string, until time.Time) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until.After(l.pauses[model]) {
		l.pauses[model] = until
	}
	return nil
}

// PausedUntil implements Ledger.
func (l *MemoryLedger) PausedUntil(_ context.Context, model string) (time.Time, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.pauses[model], nil
}

// Usage is the sum of the calls settled so far.
func (l *MemoryLedger) Usage() trace.Usage {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.usage
}
