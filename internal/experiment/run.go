package experiment

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

var (
	errInterrupted = fault.New(fault.Halted, "it was interrupted")
	errCancelled   = fault.New(fault.Halted, "it was cancelled")
)

// run is this process's pass over an experiment's pending stage.
type run struct {
	ctx      context.Context
	cancel   context.CancelCauseFunc
	session  *session
	imported chan struct{}
	done     chan struct{}
	// err may be read once done is closed.
	err error
}

func (e *Engine) launch(head store.Head, lease *store.Lease, keys map[string]string, began time.Time) *run {
	r := &run{session: e.newSession(head, lease, keys), imported: make(chan struct{}), done: make(chan struct{})}
	r.session.onImport = func() { close(r.imported) }
	r.ctx, r.cancel = context.WithCancelCause(context.Background())
	e.mu.Lock()
	if e.runs[head.ID] = r; e.closed {
		r.cancel(errInterrupted)
	}
	e.mu.Unlock()
	go e.watch(r.ctx, head.ID, r.cancel)
	go func() {
		defer close(r.done)
		defer lease.Close()
		err := e.execute(*head.Pending)
		if r.ctx.Err() != nil && err != nil {
			err = context.Cause(r.ctx)
		}
		r.cancel(nil)
		r.session.close()
		r.err = r.session.finish(err, time.Since(began))
		r.session = nil
	}()
	return r
}

// watch ends a run when any process cancels its experiment.
func (e *Engine) watch(ctx context.Context, id string, cancel context.CancelCauseFunc) {
	for pause(ctx, 250*time.Millisecond) == nil {
		if head, err := e.store.Head(ctx, id); err == nil && head.State == trace.Cancelled {
			cancel(errCancelled)
		}
	}
}

// finish records how a run ended. What was done before a stop is still worth reading, so it is digested too.
func (s *session) finish(cause error, took time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	host := browser.HeldBack(cause)
	if host != "" && !s.head().Scratch {
		cause = fault.New(fault.Halted, "%w", cause).
			Try("If simulated users may write there, go on with `ghostloop resume %s --allow-writes %s`.", s.id, host)
	}
	if cause != nil {
		cause = s.redacted(cause)
		if trials, err := s.store.Trials(ctx, s.id); err == nil && len(trials) > 0 {
			_ = s.digest(ctx, trials, nil)
		}
	}
	counts, countErr := s.store.Counts(ctx, s.id)
	_, err := s.store.Update(ctx, s.id, s.lease, func(h *store.Head) error {
		h.Elapsed += took
		h.HeldBack = host
		h.Summary = summary(h, results(h, counts))
		switch {
		case cause == nil:
			h.Pending = nil
			rest(h)
		case h.State != trace.Cancelled:
			h.State, h.Message, h.Reason = trace.Stopped, "", sentence(cause)
		}
		return nil
	})
	if cause != nil {
		return cause
	}
	return errors.Join(countErr, err)
}

// rest gives an experiment with no pending work its state.
func rest(h *store.Head) {
	h.State, h.Message = trace.Completed, ""
	if len(open(h)) > 0 {
		h.State = trace.AwaitingApproval
	}
}

// open lists the suggestions that can be approved now.
func open(h *store.Head) []trace.Suggestion {
	return slices.DeleteFunc(slices.Clone(h.Suggestions), func(s trace.Suggestion) bool {
		return s.State != trace.Proposed || s.Variant != h.Current
	})
}

// sentence gives an error and its way out as prose.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	return strings.TrimSpace(language.Capital(text) + " " + fault.HintOf(err))
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
