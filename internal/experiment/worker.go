package experiment

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
)

// Work runs other processes' trials until ctx ends. say hears what it joins and what it cannot.
func (e *Engine) Work(ctx context.Context, say func(experiment string, err error)) error {
	joined := map[store.Job]bool{}
	for pause(ctx, 100*time.Millisecond) == nil {
		waiting, err := e.store.Waiting(ctx)
		if err != nil && ctx.Err() == nil {
			return err
		}
		for _, id := range waiting {
			head, err := e.store.Head(ctx, id)
			if err != nil || head.Pending == nil || joined[*head.Pending] {
				continue
			}
			err = e.join(ctx, head, func() { say(id, nil) })
			if ctx.Err() == nil && err != nil {
				joined[*head.Pending] = true
				say(id, err)
			}
		}
	}
	return nil
}

// join takes trials from one experiment for as long as its stage is running them.
func (e *Engine) join(ctx context.Context, head store.Head, ready func()) error {
	if err := reachable(head); err != nil {
		return err
	}
	lease, err := e.store.NewLease(ctx)
	if err != nil {
		return err
	}
	defer lease.Close()
	s := e.newSession(head, lease, nil)
	s.guest = true
	defer s.close()
	if _, err := s.openCast(ctx); err != nil {
		return err
	}
	_, stage := s.stage()
	for _, name := range stage.Variants {
		if _, err := s.app(ctx, name); err != nil {
			return err
		}
	}
	ready()
	ctx, leave := context.WithCancelCause(ctx)
	var wg sync.WaitGroup
	defer wg.Wait()
	for range s.lanes() {
		wg.Go(func() { leave(s.takeTrials(ctx, func() (bool, error) { return true, nil })) })
	}
	for pause(ctx, 250*time.Millisecond) == nil {
		if now, err := e.store.Head(ctx, head.ID); err != nil || now.Planned() == 0 || *now.Pending != *head.Pending {
			leave(nil)
			return nil
		}
	}
	leave(nil)
	return context.Cause(ctx)
}

// reachable refuses a study that needs something which only another machine has.
func reachable(h store.Head) error {
	lacks := func(what string) error {
		return fault.New(fault.Unavailable, "it needs %s", what).Try("Other workers, or the process that started it, will run it.")
	}
	host, _ := os.Hostname()
	var files []string
	for _, v := range h.Study.Variants {
		if v.IsURL() && v.IsLocal() && host != h.Host {
			return lacks("a server on " + h.Host)
		}
		if !v.IsLocal() {
			return lacks("few users at a time, since its site is not local")
		}
		files = append(files, v.Login)
	}
	for _, t := range h.Study.Tasks {
		for _, path := range t.Files {
			files = append(files, path)
		}
	}
	if strings.HasPrefix(h.Study.Rater, "exec:") && h.Study.Mind != study.PathMind {
		files = append(files, h.Dir)
	}
	for _, path := range slices.DeleteFunc(files, func(path string) bool { return path == "" }) {
		if _, err := os.Stat(path); err != nil {
			return lacks(path)
		}
	}
	return nil
}
