package llm

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxTries = 6
	// firstPause doubles at each try, where the server names no wait of its own.
	firstPause = 500 * time.Millisecond
	// A server that asks for more than longestPause has a quota by the hour or day, which no run should sit through.
	longestPause = 5 * time.Minute

	paidTimeout = 3 * time.Minute
	// A local server may load the model first, and then answers one request at a time.
	freeTimeout = 15 * time.Minute
	grace       = time.Second

	// A model that thinks first does so out of its answer's allowance. A call reserves all of its room from the budget,
	// so the room starts small, and grows for a model that needs it to what OpenAI advises.
	leastThinking, mostThinking = 1000, 25_000
	thinkingGrowth              = 5
)

type trialKey struct{}

// WithTrial puts the calls made under ctx on a trial's account, and keeps their answers apart from other trials'.
func WithTrial(ctx context.Context, trialID string) context.Context {
	return context.WithValue(ctx, trialKey{}, trialID)
}

func trialOf(ctx context.Context) string {
	id, _ := ctx.Value(trialKey{}).(string)
	return id
}

// keyOf names a request in the ledger, so that a resumed run does not pay for it again.
func (m *Model) keyOf(ctx context.Context, r Request) string {
	// A trial's words tell its steps apart, and a browser seldom paints the same bytes twice. A rater is told of no steps.
	if trialOf(ctx) != "" && r.Purpose != "rater" {
		r.Picture = nil
	}
	return hash(m.Name, trialOf(ctx), r)
}

func hash(parts ...any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // Plain data, and a hash takes any write.
	return hex.EncodeToString(sum.Sum(nil))
}

// think is call with room to think beside the answer.
func (m *Model) think(ctx context.Context, key string, r Request, keep func(Reply) bool) (Reply, error) {
	for answer := r.MaxTokens; ; {
		room := m.thinking.Load()
		r.MaxTokens = answer + room
		reply, err := m.call(ctx, key, r, keep)
		if err != nil || !reply.lostInThought() || room == mostThinking {
			return reply, err
		}
		m.thinking.CompareAndSwap(room, min(room*thinkingGrowth, mostThinking))
	}
}

// call sends a request until the server takes it. The ledger keeps the reply if keep says so.
func (m *Model) call(ctx context.Context, key string, r Request, keep func(Reply) bool) (Reply, error) {
	for try := 1; ; try++ {
		reply, err := m.try(ctx, key, r, keep)
		failed, ok := errors.AsType[*sendError](err)
		switch {
		case !ok:
			return reply, err
		case ctx.Err() != nil:
			return Reply{}, context.Cause(ctx)
		case fault.KindOf(failed.cause) != 0:
			return Reply{}, failed.cause
		}
		wait, again := pauseAfter(failed.cause, r, try)
		if !again {
			return Reply{}, m.explain(failed.cause)
		}
		if err := m.ledger.Pause(ctx, m.Name, time.Now().Add(wait)); err != nil {
			return Reply{}, err
		}
	}
}

// sendError sets a failure of the server apart from one of the ledger.
type sendError struct{ cause error }

func (e *sendError) Error() string { return e.cause.Error() }

// try reserves, sends once and settles.
func (m *Model) try(ctx context.Context, key string, r Request, keep func(Reply) bool) (Reply, error) {
	leave, err := m.meter.admit(ctx)
	if err != nil {
		return Reply{}, err
	}
	defer leave()
	reserved := m.meter.bound(r)
	if kept, err := m.ledger.Reserve(ctx, key, reserved); kept != nil || err != nil {
		return Reply{Text: string(kept)}, err
	}

	call := trace.Call{Model: m.Name, Purpose: r.Purpose, Trial: trialOf(ctx)}
	settle := func(kept []byte) error { return m.ledger.Settle(context.WithoutCancel(ctx), key, call, kept) }
	if err := m.sitOutPause(ctx); err != nil {
		return Reply{}, errors.Join(err, settle(nil))
	}
	reply, err := m.send(ctx, r)
	if err != nil {
		if _, rejected := errors.AsType[*Rejection](err); !rejected && !neverSent(err) {
			// The answer was lost on the way, and the service may bill for it all the same.
			call.Usage.Calls, call.Charge = 1, reserved
		}
		if err := settle(nil); err != nil {
			return Reply{}, err
		}
		return Reply{}, &sendError{err}
	}

	reply.Text = m.endpoint.redact(reply.Text)
	call.Usage, call.Charge = m.meter.bill(reply.Usage, reserved)
	if r.Schema != nil { // A probe is too small to show how real requests are counted.
		// Others may reserve only once the ledger has this bill.
		defer m.meter.trust()
	}
	if keep(reply) {
		return reply, settle([]byte(reply.Text))
	}
	return reply, settle(nil)
}

func (m *Model) sitOutPause(ctx context.Context) error {
	for ctx.Err() == nil {
		until, err := m.ledger.PausedUntil(ctx, m.Name)
		if err != nil || !until.After(time.Now()) {
			return err
		}
		select {
		case <-time.After(time.Until(until)):
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// send outlives ctx for a paid answer, which completes the bill and serves a resumed run:
// to the end if the budget halted the run, and for a moment if someone is waiting for it to stop.
func (m *Model) send(ctx context.Context, r Request) (Reply, error) {
	if !m.Paid() {
		ctx, cancel := context.WithTimeout(ctx, freeTimeout)
		defer cancel()
		return m.client.Complete(ctx, r)
	}
	sending, cancel := context.WithTimeout(context.WithoutCancel(ctx), paidTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		if !errors.Is(context.Cause(ctx), errBudget) {
			time.AfterFunc(grace, cancel)
		}
	})()
	return m.client.Complete(sending, r)
}

func neverSent(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op != "read" && op.Op != "write"
}

// pauseAfter says whether a request that failed so is worth sending again, and when.
func pauseAfter(err error, request Request, try int) (wait time.Duration, again bool) {
	if try >= maxTries || errors.Is(err, context.DeadlineExceeded) {
		return 0, false
	}
	if r, ok := errors.AsType[*Rejection](err); ok {
		if !r.passing() || r.spendCap() || request.Picture != nil && r.noPictures() {
			return 0, false
		}
		if r.Wait != nil {
			return *r.Wait, *r.Wait <= longestPause
		}
	}
	wait = firstPause << (try - 1)
	return wait + rand.N(wait/4), true
}

// callError is a failed call in words that are safe to show. It keeps its cause for errors.As.
type callError struct {
	text  string
	cause error
}

func (e *callError) Error() string { return e.text }
func (e *callError) Unwrap() error { return e.cause }

// explain names a failure that no retry will mend. One that every other trial would meet too halts the run.
func (m *Model) explain(err error) error {
	s, host := services[m.endpoint.Service], m.endpoint.Base.Host
	say := func(kind fault.Kind, what string) *fault.Error {
		return &fault.Error{Kind: kind, Err: &callError{m.Name + ": " + what, err}}
	}
	r, rejected := errors.AsType[*Rejection](err)
	if !rejected {
		detail := Line(m.endpoint.redact(err.Error()), 300)
		return say(fault.Unavailable, "no answer from "+host+": "+detail).Try("Check that the server is up, and that %s is right.", s.baseVar)
	}
	detail := Line(m.endpoint.redact(r.Error()), 300)
	switch {
	case r.spendCap():
		return say(fault.Halted, "the account's spend limit is reached ("+detail+")").Try("Raise the limit or add credit, then resume.")
	case r.badKey() && m.endpoint.Key == "":
		return say(fault.Halted, host+" needs a key").Try("Set %s.", s.keyVar)
	case r.badKey():
		// The server's own words are left out, because some quote part of the key.
		return say(fault.Halted, host+" refused the key ("+http.StatusText(r.Status)+")").Try("Check %s, and that it may use this model.", s.keyVar)
	case r.noWorkspace():
		return say(fault.Halted, "the key needs a workspace ("+detail+")").Try("Set %s to the workspace's id, from Anthropic's console.", WorkspaceVar)
	case r.Status == http.StatusTooManyRequests:
		return say(fault.Halted, "the rate limit did not lift ("+detail+")").Try("Check the account's limits, then resume.")
	case r.noModel():
		return say(fault.Halted, host+" does not know this model ("+detail+")")
	case r.Status < http.StatusBadRequest:
		return say(fault.Unavailable, host+" redirects elsewhere, where the key may not follow").Try("Set %s to the final address.", s.baseVar)
	}
	return say(fault.Unavailable, detail)
}
