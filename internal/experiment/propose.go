package experiment

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/analyst"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/suggest"
	"github.com/ghostloop/ghostloop/trace"
)

// maxOpen is the most suggestions to put before a designer at once.
const maxOpen = 3

// propose suggests changes to the current variant, unless some are still waiting.
func (s *session) propose(ctx context.Context) error {
	h := s.head()
	if h.Scratch || h.NoSuggestions || h.Variant(h.Current).Archive == "" || len(open(h)) > 0 || h.Lost.On(h.Current) == len(s.study.Tasks) {
		return nil
	}
	in, err := s.suggestInput(ctx, h.Current)
	if err != nil {
		return err
	}
	if in.Record.Trials, err = s.store.Trials(ctx, s.id); err != nil {
		return err
	}
	ideas, err := suggest.Propose(ctx, in)
	if err != nil {
		return err
	}
	if s.study.Analyst != "" {
		cast, err := s.openCast(ctx)
		if err != nil {
			return err
		}
		advised, err := analyst.Suggest(ctx, cast.analyst, in)
		if err := s.optional(ctx, "suggest a change", err); err != nil {
			return err
		}
		ideas = append(advised, ideas...)
	}
	var sound []trace.Suggestion
	var gaps []trace.Gap
	for _, idea := range ideas {
		if len(sound) == maxOpen || slices.ContainsFunc(sound, func(other trace.Suggestion) bool { return other.Diff == idea.Diff }) {
			continue
		}
		// One that does not build or show would only waste the designer's approval.
		if err := twice(ctx, func(ctx context.Context) error { return s.rehearse(ctx, &idea) }); err == nil {
			sound = append(sound, idea)
		} else if stopsRun(ctx, err) {
			return err
		} else {
			what := fmt.Sprintf("A suggestion (%s) was left out", strings.TrimSuffix(idea.Summary, "."))
			gaps = append(gaps, s.gap(trace.GapSuggestion, h.Current, what, err))
		}
	}
	return s.update(ctx, func(h *store.Head) {
		setGaps(h, h.Current, gaps, trace.GapSuggestion)
		for _, idea := range sound {
			add(h, idea)
		}
	})
}

func add(h *store.Head, idea trace.Suggestion) trace.Suggestion {
	idea.ID, idea.State = fmt.Sprintf("%s-s%d", h.ID, len(h.Suggestions)+1), trace.Proposed
	h.Suggestions = append(h.Suggestions, idea)
	return idea
}

// suggestInput gathers all but the trials.
func (s *session) suggestInput(ctx context.Context, variant string) (in suggest.Input, err error) {
	h := s.head()
	in = suggest.Input{Study: s.grown(), Variant: variant, Witness: s.witness, Earlier: h.Suggestions}
	v := h.Variant(variant)
	if in.Tree, err = s.Files(ctx, v); err != nil {
		return in, err
	}
	built, err := s.builder.Build(ctx, in.Tree, v.Frozen)
	if err != nil {
		return in, err
	}
	in.Project = source.Open(in.Tree, built.Reached)
	var digest store.Digest
	if _, err := s.store.Load(ctx, s.id, digestDocument, &digest); err != nil {
		return in, err
	}
	in.Findings = digest.Findings
	in.Record, err = s.seen(ctx)
	return in, err
}

// Suggest adds a designer's own suggestion or, given the id of a proposed one, changes that.
func (e *Engine) Suggest(ctx context.Context, id, revising string, changes []trace.Change) (made trace.Suggestion, err error) {
	head, err := e.store.Head(ctx, id)
	if err != nil {
		return made, err
	}
	allowed := func(h *store.Head) error {
		if h.Current != head.Current || h.Pending != nil {
			return unfinished(h)
		}
		if revising == "" {
			return nil
		}
		_, err := approvable(h, revising)
		return err
	}
	if err := allowed(&head); err != nil {
		return made, err
	}
	s := e.newSession(head, nil, nil)
	defer s.close()
	in, err := s.suggestInput(ctx, head.Current)
	if err != nil {
		return made, err
	}
	if made, err = suggest.Make(in, changes); err != nil {
		return made, err
	}
	if err := s.rehearse(ctx, &made); err != nil {
		return made, err
	}
	made.By = "designer"
	_, err = e.store.Update(ctx, head.ID, nil, func(h *store.Head) error {
		if err := allowed(h); err != nil {
			return err
		}
		if old := h.Suggestion(revising); old != nil {
			if made.ID, made.State, made.Why, made.Trials = old.ID, old.State, old.Why, old.Trials; reflect.DeepEqual(old.Edits, made.Edits) {
				made.By = old.By
			}
			*old = made
		} else {
			made = add(h, made)
		}
		rest(h)
		return nil
	})
	return made, err
}

func unfinished(h *store.Head) error {
	return fault.New(fault.Conflict, "experiment %s has work that is not finished", h.ID).
		Try("Wait for it or, if it was stopped, go on with `ghostloop resume %s`.", h.ID)
}

// Editable is a control of the current variant that a suggestion can change.
type Editable struct {
	Screen     string     `json:"screen"`
	ScreenName string     `json:"screen_name"`
	Screenshot string     `json:"screenshot"`
	Width      float64    `json:"width"`
	Height     float64    `json:"height"`
	Key        string     `json:"key"`
	Label      string     `json:"label"`
	Box        trace.Rect `json:"box"`
	InView     bool       `json:"in_view"`
	// Place is where the label's wording lives, if that is known.
	Place *trace.Place `json:"place,omitempty"`
	Ops   []string     `json:"ops"`
}

// Editable lists what a designer can change, screen by screen.
func (e *Engine) Editable(ctx context.Context, id string) ([]Editable, error) {
	head, err := e.store.Head(ctx, id)
	if err != nil {
		return nil, err
	}
	in, err := e.newSession(head, nil, nil).suggestInput(ctx, head.Current)
	if err != nil {
		return nil, err
	}
	all, listed := []Editable{}, map[[2]string]bool{}
	for _, v := range in.Record.Sightings {
		for _, c := range v.Screen.Controls {
			key := [2]string{v.Screen.ID, c.Key}
			if v.Variant != head.Current || listed[key] {
				continue
			}
			listed[key] = true
			one := Editable{
				Screen: v.Screen.ID, ScreenName: v.Screen.Name(), Screenshot: v.Screenshot, Width: v.Screen.Width, Height: v.Screen.Height,
				Key: c.Key, Label: c.Label(), Box: c.Box, InView: c.InView, Ops: in.Project.Ops(c),
			}
			if place, err := in.Project.Locate(c); err == nil {
				one.Place = &place
			}
			if len(one.Ops) > 0 {
				all = append(all, one)
			}
		}
	}
	return all, nil
}
