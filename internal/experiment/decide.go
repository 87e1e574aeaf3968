package experiment

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// IDOf returns the experiment that a suggestion's or a trial's id belongs to.
func IDOf(id string) string {
	experiment, _, _ := strings.Cut(id, "-")
	return experiment
}

func find(h *store.Head, id string, states ...trace.SuggestionState) (*trace.Suggestion, error) {
	idea := h.Suggestion(id)
	switch {
	case idea == nil:
		return nil, fault.New(fault.NotFound, "there is no suggestion %q", id).Try("`ghostloop show %s` lists the suggestions.", h.ID)
	case !slices.Contains(states, idea.State):
		return nil, fault.New(fault.Conflict, "suggestion %s is %s, not %s", id, idea.State, states[0]).
			Try("`ghostloop show %s` says where things stand.", h.ID)
	}
	return idea, nil
}

// onCurrent is find, for a suggestion that must fit the current variant of an experiment at rest.
func onCurrent(h *store.Head, id string, states ...trace.SuggestionState) (*trace.Suggestion, error) {
	idea, err := find(h, id, states...)
	switch {
	case err != nil:
		return nil, err
	case h.Pending != nil:
		return nil, unfinished(h)
	case idea.Variant != h.Current:
		return nil, fault.New(fault.Conflict, "suggestion %s is stale: it was made for %s, and the current variant is %s", id, idea.Variant, h.Current).
			Try("Choose a newer one, or go back first with `ghostloop revert %s %q`.", h.ID, idea.Variant)
	}
	return idea, nil
}

func approvable(h *store.Head, id string) (*trace.Suggestion, error) {
	return onCurrent(h, id, trace.Proposed)
}

// Approve starts the retest of one suggestion, or a race of several against one baseline.
func (e *Engine) Approve(ctx context.Context, ids ...string) error {
	if len(ids) == 0 {
		return fault.New(fault.BadInput, "no suggestion is named").Try("Name at least one.")
	}
	return e.take(ctx, IDOf(ids[0]), func(h *store.Head) error {
		stage := store.Stage{Variants: []string{h.Current}, Suggestions: ids, Pairs: pairsOf(h.Study, 2)}
		for _, id := range ids {
			idea, err := approvable(h, id)
			if err != nil {
				return err
			}
			idea.State, idea.Candidate = trace.Approved, "candidate-"+id[strings.LastIndex(id, "-s")+2:]
			for h.Variant(idea.Candidate) != nil {
				idea.Candidate += "+"
			}
			stage.Variants = append(stage.Variants, idea.Candidate)
		}
		// A designer can always approve one more, so every retest is part of an open series.
		tested := 0
		for _, earlier := range h.Stages[1:] {
			if earlier.Variants[0] == h.Current && len(earlier.Variants) > 1 {
				tested++
			}
		}
		stage.Threshold = stats.InSeries(tested+1) * float64(len(ids))
		h.Stages = append(h.Stages, stage)
		ask(h, len(h.Stages)-1)
		return nil
	})
}

// Extend gives an unproven suggestion's retest more pairs. The test stays valid, since it may be looked at any time.
func (e *Engine) Extend(ctx context.Context, id string) error {
	return e.take(ctx, IDOf(id), func(h *store.Head) error {
		idea, err := onCurrent(h, id, trace.Unproven)
		if err != nil {
			return err
		}
		c := h.Comparisons[slices.IndexFunc(h.Comparisons, func(c trace.Comparison) bool { return c.Candidate == idea.Candidate })]
		stage, tasks := &h.Stages[c.Stage], len(h.Study.Tasks)
		if stage.Pairs >= study.MaxTrials*tasks {
			return fault.New(fault.Conflict, "the retest has reached the limit of %d trials", study.MaxTrials).Try("Keep the change, or try another.")
		}
		idea.State, idea.Reason = trace.Approved, ""
		stage.Pairs = min(2*stage.Pairs, study.MaxTrials*tasks)
		ask(h, c.Stage)
		return nil
	})
}

// atRest changes an experiment in a way that starts no work.
func (e *Engine) atRest(ctx context.Context, id string, change func(*store.Head) error) error {
	_, err := e.store.Update(ctx, id, nil, func(h *store.Head) error {
		if err := change(h); err != nil {
			return err
		}
		if h.Pending == nil {
			rest(h)
		}
		return nil
	})
	return err
}

// Decline turns a suggestion down. It is not made again.
func (e *Engine) Decline(ctx context.Context, id string) error {
	return e.atRest(ctx, IDOf(id), func(h *store.Head) error {
		idea, err := find(h, id, trace.Proposed)
		if err == nil {
			idea.State = trace.Declined
		}
		return err
	})
}

// Keep makes an unproven candidate the current variant, and marks it so.
func (e *Engine) Keep(ctx context.Context, id string) error {
	return e.atRest(ctx, IDOf(id), func(h *store.Head) error {
		idea, err := onCurrent(h, id, trace.Unproven)
		if err == nil {
			idea.State, h.Current = trace.Kept, idea.Candidate
			h.Note(fmt.Sprintf("%s was kept although its retest did not show that it helps.", idea.Candidate))
		}
		return err
	})
}

// Revert makes any variant of the lineage the current one. Nothing is lost by it.
func (e *Engine) Revert(ctx context.Context, id, variant string) error {
	return e.atRest(ctx, id, func(h *store.Head) (err error) {
		if h.Pending != nil {
			return unfinished(h)
		}
		var names []string
		for _, v := range h.Variants {
			names = append(names, v.Name)
		}
		h.Current, err = study.Pick("variant", variant, names)
		return err
	})
}
