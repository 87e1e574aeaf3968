package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/suggest"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Frames are a suggestion's changed screen, before and after, in layers.
type Frames struct {
	Before, After []browser.Layer
	Width, Height float64
}

func framesDocument(s trace.Suggestion) string { return "frames/" + store.Hash([]byte(s.Diff)) }

// Frames returns the layers that were taken when a suggestion was rehearsed.
func (e *Engine) Frames(ctx context.Context, id string, s trace.Suggestion) (frames Frames, err error) {
	_, err = e.store.Load(ctx, id, framesDocument(s), &frames)
	return frames, err
}

// rehearse builds a throwaway copy with a suggestion's edits, to see that they show and keep the paths, and to take its pictures.
func (s *session) rehearse(ctx context.Context, idea *trace.Suggestion) error {
	parent, err := s.app(ctx, idea.Variant)
	if err != nil {
		return err
	}
	files, err := source.Apply(parent.files, idea.Edits)
	if err != nil {
		return err
	}
	s.appsMu.Lock()
	changed, err := s.serve(ctx, parent.spec, files, parent.built.Frozen)
	s.appsMu.Unlock()
	if err != nil {
		return err
	}
	shots, err := s.showChanges(ctx, parent, changed, *idea, true)
	if err != nil {
		return err
	}
	// On a server, following a path would be one more order than the trials account for.
	if !parent.online() {
		record, err := s.seen(ctx)
		if err != nil {
			return err
		}
		changed.renamed = renamed(s.head().Variant(idea.Variant), *idea, record)
		if err := s.keepsPaths(ctx, parent, func(task study.Task) (trace.Trial, error) { return s.prove(ctx, changed, task, false) }); err != nil {
			return err
		}
	}
	before, after := shots[0], shots[1]
	idea.Before, idea.After = before.Screenshot, after.Screenshot
	return s.store.Save(ctx, s.id, framesDocument(*idea), Frames{before.layers, after.layers, after.Screen.Width, after.Screen.Height})
}

// shot is the screen of a changed control, on one side of the change.
type shot struct {
	*trial.Sight
	issues []trace.Issue
	layers []browser.Layer
}

// showChanges goes to each changed control on both apps, and checks that the change shows and brings no new error.
// It returns the first control's shots, before and after.
func (s *session) showChanges(ctx context.Context, parent, changed *app, idea trace.Suggestion, layers bool) (first [2]shot, err error) {
	record, err := s.seen(ctx)
	if err != nil {
		return first, err
	}
	for i, change := range idea.Changes {
		_, sighting, ok := record.Control(idea.Variant, change.Screen, change.Key)
		if !ok {
			return first, invalid("no user saw the control that it changes")
		}
		if sighting.Wrote {
			// Going back there would write to a server again, so only the first screen can be checked.
			sighting.Way = nil
		}
		var shots [2]shot
		group, inner := errgroup.WithContext(ctx)
		for side, a := range []*app{parent, changed} {
			group.Go(func() (err error) {
				shots[side], err = s.shoot(inner, a, sighting, change.Key, layers && i == 0)
				return err
			})
		}
		if err := group.Wait(); errors.Is(err, trial.ErrLost) {
			return first, invalid("%w", err)
		} else if err != nil {
			return first, err
		}
		if err := newFault(shots[0], shots[1]); err != nil {
			return first, err
		}
		if err := suggest.Shows(change, shots[0].Screen, shots[1].Screen); err != nil && !sighting.Wrote {
			return first, invalid("%w", err)
		}
		if i == 0 {
			first = shots
		}
	}
	return first, nil
}

func (s *session) shoot(ctx context.Context, a *app, sighting trace.Sighting, key string, layers bool) (taken shot, err error) {
	guide, err := s.retrace(ctx, a, sighting)
	if err != nil {
		return taken, err
	}
	defer guide.Page.Close()
	// A control that was hidden is rightly not there.
	if _, there := guide.Sight.Screen.Keyed(key); there {
		if _, err := guide.Reach(ctx, key); err != nil {
			return taken, err
		}
	}
	taken = shot{Sight: guide.Sight, issues: guide.Issues}
	if layers {
		taken.layers, err = guide.Page.Layers(ctx)
	}
	return taken, err
}

// newFault compares kinds and counts, since a message's file names and positions change with every build.
func newFault(before, after shot) error {
	if after.Broken != "" && before.Broken == "" {
		return invalid("its page is broken: %s", after.Broken)
	}
	count := func(issues []trace.Issue, kind string) int {
		return len(slices.DeleteFunc(slices.Clone(issues), func(i trace.Issue) bool { return i.Type != kind }))
	}
	for _, issue := range after.issues {
		known := slices.ContainsFunc(before.issues, func(old trace.Issue) bool { return old.Message == issue.Message })
		if !known && count(after.issues, issue.Type) > count(before.issues, issue.Type) {
			return invalid("it brings a new error: %s", cmp.Or(issue.Message, issue.URL))
		}
	}
	return nil
}

// invalid is a fault of a suggestion, and not of the machine that tried it.
func invalid(format string, args ...any) error {
	return fault.New(fault.BadInput, "the change cannot be tested: %w", fmt.Errorf(format, args...)).Try("Try another change.")
}
