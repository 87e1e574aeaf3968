package experiment

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/internal/secret"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// session holds what one process needs to work on one experiment: its browser, apps and models.
// Each is opened when it is first needed.
type session struct {
	*Engine
	id    string
	study study.Study
	lease *store.Lease
	keys  map[string]string
	// guest is set on a worker, which runs trials for another process's experiment.
	guest    bool
	onImport func()
	latest   atomic.Pointer[store.Head]

	browser once[*browser.Browser]
	cast    once[*cast]
	witness fitted.Witness
	secrets *secret.Set
	floor   floor

	appsMu  sync.Mutex
	apps    map[string]*app
	servers map[string]bool
	closers []func()

	recorded recorded
	streaks  streaks
}

func (e *Engine) newSession(head store.Head, lease *store.Lease, keys map[string]string) *session {
	s := &session{
		Engine: e, id: head.ID, study: head.Study, lease: lease, keys: keys,
		apps: map[string]*app{}, servers: map[string]bool{}, secrets: secretsOf(head.Study.Tasks...),
	}
	s.latest.Store(&head)
	s.floor = make(floor, s.slots())
	// A machine that chose `words` may be unable to download a sentence model.
	if s.study.Rater != study.WordsRater {
		s.witness = fitted.NewWitness(s.fittedOptions())
	}
	return s
}

// once holds a value that is made on first use. A failure is not kept.
type once[T any] struct {
	mu    sync.Mutex
	value T
	made  bool
}

func (o *once[T]) get(open func() (T, error)) (_ T, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.made {
		o.value, err = open()
		o.made = err == nil
	}
	return o.value, err
}

func (s *session) openBrowser(ctx context.Context) (*browser.Browser, error) {
	return s.browser.get(func() (*browser.Browser, error) {
		return browser.Launch(context.WithoutCancel(ctx), browser.Options{Headed: s.Headed})
	})
}

func (s *session) close() {
	if s.browser.made {
		_ = s.browser.value.Close()
	}
	for _, closeOne := range slices.Backward(s.closers) {
		closeOne()
	}
}

// head is the experiment as this session last saw it. It must not be changed.
func (s *session) head() *store.Head { return s.latest.Load() }

func (s *session) stage() (int, store.Stage) {
	h := s.head()
	return h.Pending.Stage, h.Stages[h.Pending.Stage]
}

func (s *session) update(ctx context.Context, change func(*store.Head)) error {
	h, err := s.store.Update(ctx, s.id, s.lease, func(h *store.Head) error {
		if h.State == trace.Cancelled && s.lease != nil {
			return errCancelled
		}
		change(h)
		return nil
	})
	if err == nil {
		s.latest.Store(&h)
	}
	return err
}

func (s *session) note(ctx context.Context, notes ...string) error {
	if len(notes) == 0 || s.guest {
		return nil
	}
	return s.update(ctx, func(h *store.Head) { h.Note(notes...) })
}

var doing = map[trace.State]string{
	trace.Importing:  "Importing the app",
	trace.Baseline:   "Sending users through",
	trace.Observing:  "Working out where users struggled",
	trace.Proposing:  "Looking for a change to suggest",
	trace.Building:   "Building the candidate",
	trace.Validating: "Checking that the change shows and breaks nothing",
	trace.Retesting:  "Retesting with fresh users",
	trace.Comparing:  "Deciding",
}

func (s *session) enter(ctx context.Context, state trace.State) error {
	return s.update(ctx, func(h *store.Head) { h.State, h.Message = state, doing[state] })
}

// slots is the number of pages to work in at once.
func (s *session) slots() int {
	switch {
	case s.Headed:
		return 1
	case slices.ContainsFunc(s.study.Variants, func(v study.Variant) bool { return !v.IsLocal() }):
		// Somebody else's server gets few users at a time, whatever was asked for.
		if s.Concurrency == 1 {
			return 1
		}
		return 2
	case s.Concurrency > 0:
		return s.Concurrency
	case study.IsModel(s.study.Mind) && s.study.Mind != study.Agent:
		return 8
	}
	return min(16, 2*runtime.GOMAXPROCS(0))
}

// redacted hides any secret that an error picked up from a command or a page.
func (s *session) redacted(err error) error {
	if clean := s.secrets.Redact(err.Error()); clean != err.Error() {
		return &fault.Error{Kind: fault.KindOf(err), Err: errors.New(clean), Hint: fault.HintOf(err)}
	}
	return err
}
