package llm

import (
	"context"
	"sync"

	"github.com/ghostloop/ghostloop/trace"
)

const (
	// framingTokens covers what a service wraps around a request: roles, and its own instructions about the schema.
	framingTokens = 1000
	// Services cut a picture into tiles or patches of their own, for up to about twice the tokens of Picture.Tokens.
	pictureMargin = 3
)

// meter says the most that a call can cost, and afterwards what it did cost.
type meter struct {
	// price is what the budget counts. It is only reported if known.
	price Price
	known bool

	// Until a first bill has shown how the service counts, calls go one at a time.
	turn   chan struct{}
	billed chan struct{}
	once   sync.Once

	mu sync.Mutex
	// surprise is the dearest call that cost more than its bound. It is added to every later one.
	surprise float64
}

func newMeter(price *Price, unbilled bool) *meter {
	m := &meter{turn: make(chan struct{}, 1), billed: make(chan struct{})}
	switch {
	case price != nil:
		m.price, m.known = *price, true
	case !unbilled:
		m.price = standIn
	}
	return m
}

func (m *meter) paid() bool { return m.price != Price{} }

// admit waits until a call may start. The caller runs leave once it is settled.
func (m *meter) admit(ctx context.Context) (leave func(), err error) {
	if !m.paid() {
		return func() {}, nil
	}
	select {
	case <-m.billed:
		return func() {}, nil
	case m.turn <- struct{}{}:
		return func() { <-m.turn }, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// bound is the most that a request can cost. No tokenizer makes more tokens of a text than it has bytes.
func (m *meter) bound(r Request) float64 {
	input := len(r.System) + len(r.User) + len(r.SchemaJSON()) + framingTokens
	if r.Picture != nil {
		input += pictureMargin * r.Picture.Tokens()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.price.ceiling(int64(input), r.MaxTokens) + m.surprise
}

// bill prices a reply's tokens, and says what to charge to the budget in place of what was reserved.
func (m *meter) bill(tokens trace.Usage, reserved float64) (usage trace.Usage, charge float64) {
	counted := tokens != trace.Usage{} && min(tokens.InputTokens, tokens.OutputTokens, tokens.CacheReadTokens, tokens.CacheWriteTokens) >= 0
	charge = reserved
	if counted {
		usage, charge = tokens, m.price.Cost(tokens)
	}
	usage.Calls = 1
	if m.known && (counted || !m.paid()) {
		usage.CostUSD = charge
	} else {
		usage.Unpriced = 1
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	if charge > reserved {
		m.surprise = max(m.surprise, charge)
	}
	return usage, charge
}

// trust lets calls run side by side from now on.
func (m *meter) trust() { m.once.Do(func() { close(m.billed) }) }
