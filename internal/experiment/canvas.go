package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

// excuseCanvas turns the trials that ended on a canvas into errors where nobody passed, since the task may need sight of it.
// Where anybody passed it does not, and to drop those failures would raise the rate. It reports whether it changed any.
func (s *session) excuseCanvas(ctx context.Context) (changed bool, _ error) {
	blind, err := s.briefs(ctx, func(t trace.Trial) bool { return t.OnCanvas && !fruitless(t.Verdict) })
	if err != nil || len(blind) == 0 {
		return false, err
	}
	counts, err := s.store.Counts(ctx, s.id)
	if err != nil {
		return false, err
	}
	var notes []string
	for _, t := range blind {
		if slices.ContainsFunc(counts, func(c store.Count) bool {
			return c.Variant == t.Variant && c.Task == t.Task && c.Verdict == trace.Passed
		}) {
			notes = append(notes, fmt.Sprintf("Some users of %s on “%s” ended on a canvas, which this mind cannot see. "+
				"They count as failures, since others passed without it.", t.Task, t.Variant))
			continue
		}
		if t, err = s.store.Trial(ctx, t.ID); err != nil {
			return false, err
		}
		t.Verdict, t.Reason = trace.Errored, "The page is painted on a canvas, which this mind cannot see. Use a model with vision."
		if err := s.store.Requeue(ctx, []trace.Trial{t}); err != nil {
			return false, err
		}
		if err := s.store.Record(ctx, s.id, store.Batch{Finished: &t}); err != nil {
			return false, err
		}
		changed = true
	}
	return changed, s.note(ctx, notes...)
}
