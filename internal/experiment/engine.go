// Package experiment takes a study through the loop, as durable workflows over the store.
//
// A stage is one set of trials: the study's own, or the retest of approved suggestions. Each stage is one workflow.
// No process waits for approval: the experiment rests in the store until any process starts the next stage.
package experiment

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Options are what a process brings to every experiment that it runs.
type Options struct {
	CacheDir, ConfigDir string
	Headed              bool
	// Concurrency is the number of trials at once, or 0 to suit the machine.
	Concurrency int
	Progress    func(what string, done, total int64)
	// OpenModel is given, and not imported, to keep the model services' SDKs out of this package.
	OpenModel func(ctx context.Context, spec string, options llm.Options) (*llm.Model, error)
	Keys      map[string]string
	// Mind and Rater are what a study means by study.Custom.
	Mind  mind.Mind
	Rater rater.Appeals
}

// Engine runs experiments. It is safe for many goroutines.
type Engine struct {
	Options
	store     *store.Store
	builder   *build.Builder
	workflows workflows

	mu     sync.Mutex
	runs   map[string]*run
	closed bool
}

// New returns an engine, which starts nothing until it is asked to run.
func New(s *store.Store, options Options) *Engine {
	return &Engine{
		Options: options, store: s, runs: map[string]*run{},
		builder: build.New(build.Options{CacheDir: options.CacheDir, Progress: options.Progress}),
	}
}

// Close stops every run in good order. They can be resumed.
func (e *Engine) Close() error {
	e.mu.Lock()
	e.closed = true
	var running []*run
	for _, r := range e.runs {
		r.cancel(errInterrupted)
		running = append(running, r)
	}
	e.mu.Unlock()
	for _, r := range running {
		<-r.done
	}
	return e.workflows.close()
}

// StartOptions are what a caller chooses for one experiment.
type StartOptions struct {
	store.Omissions
	Keys     map[string]string
	OnCreate func(id string)
	// Scratch runs trials only to learn what checks to offer.
	Scratch bool
}

// Start freezes a resolved study and begins its loop. It returns once the apps are imported and the tasks are
// known to be fair. If they are not, nothing is left of the experiment. One that is held back meanwhile is kept, as stopped.
func (e *Engine) Start(ctx context.Context, s study.Study, options StartOptions) (string, error) {
	host, _ := os.Hostname()
	head := store.Head{
		ID: strings.ToLower(rand.Text()[:6]), Created: time.Now().UTC(), Study: s, Dir: s.Dir, Host: host,
		Omissions: options.Omissions, Scratch: options.Scratch, Budget: s.Budget,
		State: trace.Importing, Current: s.Variants[0].Name,
	}
	head.Date, head.Device = s.Browser.DateFrom(head.Created), s.Browser.Device
	archives, err := freeze(&head)
	if err != nil {
		return "", err
	}
	first := store.Stage{Threshold: stats.AmongNamed(len(s.Variants) - 1), Pairs: pairsOf(s, len(s.Variants))}
	for _, v := range s.Variants {
		first.Variants = append(first.Variants, v.Name)
	}
	head.Stages = []store.Stage{first}
	ask(&head, 0)
	lease, err := e.store.NewLease(ctx)
	if err != nil {
		return "", err
	}
	if err := e.store.Create(ctx, head, lease, archives); err != nil {
		lease.Close()
		return "", err
	}
	r := e.launch(head, lease, options.Keys, head.Created)
	if options.OnCreate != nil {
		options.OnCreate(head.ID)
	}
	select {
	case <-r.imported:
		return head.ID, nil
	case <-ctx.Done():
		r.cancel(context.Cause(ctx))
	case <-r.done:
	}
	<-r.done
	select {
	case <-r.imported:
		return head.ID, nil
	default:
		if browser.HeldBack(r.err) != "" && !head.Scratch {
			return head.ID, nil
		}
		_ = e.store.Delete(context.WithoutCancel(ctx), head.ID)
		return "", r.err
	}
}

// ask makes a stage the pending work. A stage whose cap was raised is a new workflow.
func ask(h *store.Head, stage int) {
	h.Pending = &store.Job{Workflow: fmt.Sprintf("%s/%d/%d", h.ID, stage, h.Stages[stage].Pairs), Experiment: h.ID, Stage: stage}
}

// take gets hold of an experiment at rest, lets change decide what is pending, and runs that.
func (e *Engine) take(ctx context.Context, id string, change func(*store.Head) error) error {
	head, err := e.store.Head(ctx, id)
	if err != nil {
		return err
	}
	// A holder that has said its last word is about to let go.
	if err := e.store.AwaitRelease(ctx, head.ID, !head.State.Running()); err != nil {
		return err
	}
	lease, err := e.store.NewLease(ctx)
	if err != nil {
		return err
	}
	head, err = e.store.Update(ctx, head.ID, lease, func(h *store.Head) error {
		if err := change(h); err != nil {
			return err
		}
		if h.Reason, h.HeldBack = "", ""; h.Pending == nil {
			rest(h)
		} else if h.Pending.Stage == 0 {
			h.State = trace.Importing
		} else {
			h.State = trace.Building
		}
		return nil
	})
	if err != nil || head.Pending == nil {
		lease.Close()
		return err
	}
	e.launch(head, lease, nil, time.Now())
	return nil
}

// Resume goes on with an experiment that was stopped or cancelled. A budget above 0 replaces the old one,
// and users may write to the allowed hosts from now on.
func (e *Engine) Resume(ctx context.Context, id string, budget float64, allowed []string) error {
	return e.take(ctx, id, func(h *store.Head) error {
		for _, host := range allowed {
			h.Allowed = append(h.Allowed, host)
			h.Note(fmt.Sprintf("Writes to %s were allowed on resuming.", host))
			h.Notes = slices.DeleteFunc(h.Notes, func(note string) bool { return note == unsentNote(host) })
		}
		if budget > 0 {
			h.Budget = budget
		}
		return nil
	})
}

// Cancel sets an experiment aside, whichever process is running it, and waits until that has let go.
func (e *Engine) Cancel(ctx context.Context, id string) error {
	_, err := e.store.Update(ctx, id, nil, func(h *store.Head) error {
		if h.State == trace.Completed {
			return fault.New(fault.Conflict, "experiment %s is complete", id).Try("To remove it, use `ghostloop delete %s`.", id)
		}
		h.State, h.Message = trace.Cancelled, ""
		return nil
	})
	if err != nil {
		return err
	}
	return e.store.AwaitRelease(ctx, id, true)
}

// Delete removes an experiment that is not running.
func (e *Engine) Delete(ctx context.Context, id string) error {
	if err := e.store.AwaitRelease(ctx, id, false); err != nil {
		return err
	}
	lease, err := e.store.NewLease(ctx)
	if err != nil {
		return err
	}
	defer lease.Close()
	if _, err := e.store.Update(ctx, id, lease, func(*store.Head) error { return nil }); err != nil {
		return err
	}
	e.mu.Lock()
	delete(e.runs, id)
	e.mu.Unlock()
	return e.store.Delete(ctx, id)
}

// Wait returns when an experiment is at rest, with the error that stopped it, if one did.
func (e *Engine) Wait(ctx context.Context, id string) error {
	if err := e.store.AwaitRelease(ctx, id, true); err != nil {
		return err
	}
	head, err := e.store.Head(ctx, id)
	if r := e.running(id); r != nil {
		select {
		case <-r.done:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if head, err = e.store.Head(ctx, id); err == nil && r.err != nil && head.Pending != nil {
			return r.err
		}
	}
	switch {
	case err != nil:
		return err
	case head.State == trace.Cancelled:
		return errCancelled
	case head.State == trace.Stopped:
		return fault.New(fault.Halted, "%s", head.Reason)
	}
	return nil
}

// Interrupt stops this process's run of an experiment, in good order, and returns how it ended.
func (e *Engine) Interrupt(id string) error {
	r := e.running(id)
	if r == nil {
		return nil
	}
	r.cancel(errInterrupted)
	<-r.done
	return r.err
}

func (e *Engine) running(id string) *run {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.runs[id]
}
