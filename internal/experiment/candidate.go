package experiment

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// eachApproved runs do on the pending stage's suggestions. One that is at fault leaves the stage as invalid.
func (s *session) eachApproved(ctx context.Context, do func(context.Context, trace.Suggestion) error) error {
	n, stage := s.stage()
	for _, id := range stage.Suggestions {
		idea := *s.head().Suggestion(id)
		if idea.State != trace.Approved {
			continue
		}
		cause := do(ctx, idea)
		if kind := fault.KindOf(cause); kind != fault.BadInput && kind != fault.Conflict {
			if cause != nil {
				return cause
			}
			continue
		}
		if err := s.update(ctx, func(h *store.Head) {
			bad := h.Suggestion(id)
			bad.State, bad.Reason, bad.Candidate = trace.Invalid, sentence(s.redacted(cause)), ""
			h.Stages[n].Variants = slices.DeleteFunc(h.Stages[n].Variants, func(name string) bool { return name == idea.Candidate })
			h.Variants = slices.DeleteFunc(h.Variants, func(v store.Variant) bool { return v.Name == idea.Candidate })
		}); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) buildCandidates(ctx context.Context) error {
	// A missing key or secret is the machine's fault, and must not make a suggestion invalid.
	if _, err := s.openCast(ctx); err != nil {
		return err
	}
	return s.eachApproved(ctx, func(ctx context.Context, idea trace.Suggestion) error {
		if s.head().Variant(idea.Candidate) == nil {
			if err := s.addCandidate(ctx, idea); err != nil {
				return err
			}
		}
		_, err := s.app(ctx, idea.Candidate)
		return err
	})
}

// addCandidate stores the parent's bytes plus the approved edits as a new variant.
func (s *session) addCandidate(ctx context.Context, idea trace.Suggestion) error {
	parent := *s.head().Variant(idea.Variant)
	files, err := s.Files(ctx, &parent)
	if err != nil {
		return err
	}
	if files, err = source.Apply(files, idea.Edits); err != nil {
		return err
	}
	zipped, err := files.Zip()
	if err != nil {
		return err
	}
	record, err := s.seen(ctx)
	if err != nil {
		return err
	}
	v := store.Variant{
		Variant: trace.Variant{Name: idea.Candidate, Source: files.Hash(), Parent: parent.Name, Suggestion: idea.ID},
		Root:    parent.Root, Archive: store.Hash(zipped), Frozen: parent.Frozen, Unsteady: parent.Unsteady, Renamed: renamed(&parent, idea, record),
	}
	if err := s.store.PutBlob(ctx, s.id, v.Archive, zipped); err != nil {
		return err
	}
	return s.update(ctx, func(h *store.Head) {
		if h.Variant(v.Name) == nil {
			h.Variants = append(h.Variants, v)
		}
	})
}

// renamed maps each label that differs from the original's, once a suggestion is applied, to the one that paths know.
func renamed(parent *store.Variant, idea trace.Suggestion, record trace.Record) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, parent.Renamed)
	for _, change := range idea.Changes {
		if old, _, ok := record.Control(parent.Name, change.Screen, change.Key); ok && (change.Op == source.Reword || change.Op == source.Label) {
			labels[change.Value] = cmp.Or(parent.Renamed[old.Label()], old.Label())
		}
	}
	return labels
}

func (s *session) validateCandidates(ctx context.Context) error {
	return s.eachApproved(ctx, s.validate)
}

// validate holds a candidate, as it will be served, to the patch that was approved.
func (s *session) validate(ctx context.Context, idea trace.Suggestion) error {
	parent, err := s.app(ctx, idea.Variant)
	if err != nil {
		return err
	}
	candidate, err := s.app(ctx, idea.Candidate)
	if err != nil {
		return err
	}
	if source.Diff(parent.files, candidate.files) != idea.Diff {
		return invalid("the candidate is not the original plus the approved patch")
	}
	if _, err := s.showChanges(ctx, parent, candidate, idea, false); err != nil {
		return err
	}
	if _, err := s.checkStarts(ctx, candidate); err != nil {
		return err
	}
	return s.keepsPaths(ctx, parent, func(task study.Task) (trace.Trial, error) { return s.proof(ctx, candidate, task) })
}

// keepsPaths refuses a change if a task's path works on the parent, and not when follow takes it.
func (s *session) keepsPaths(ctx context.Context, parent *app, follow func(study.Task) (trace.Trial, error)) error {
	for _, task := range s.study.Tasks {
		if len(task.Path) == 0 {
			continue
		}
		after, err := follow(task)
		if err != nil {
			return err
		}
		if completes(after) {
			continue
		}
		// A path that never worked says nothing against the change.
		if before, err := s.proof(ctx, parent, task); err != nil {
			return err
		} else if completes(before) {
			return invalid("the path of task %q no longer works. %s", task.ID, after.Reason)
		}
	}
	return nil
}

func completes(t trace.Trial) bool {
	return t.Verdict == trace.Passed || t.Verdict == trace.Unverified && t.Ending == trace.EndDone
}

// judgeCandidates accepts only a candidate that won by the rule. Otherwise the baseline stays.
func (s *session) judgeCandidates(ctx context.Context) error {
	n, _ := s.stage()
	return s.update(ctx, func(h *store.Head) {
		for _, c := range h.Comparisons {
			if c.Stage != n {
				continue
			}
			idea := h.Suggestion(h.Variant(c.Candidate).Suggestion)
			switch idea.Reason = c.Summary; {
			case c.Accepted:
				idea.State = trace.Accepted
			case c.Verdict == trace.Worse || c.Effort == trace.Harder:
				idea.State = trace.Rejected
			default:
				idea.State = trace.Unproven
			}
		}
		h.Current = winner(h, n)
	})
}
