package experiment

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/trace"
)

// maxStreak is how many trials of a variant in a row may be errors or blocked before the run stops.
const maxStreak = 10

// runStage runs the pending stage's trials, to its cap or until every verdict is in.
func (s *session) runStage(ctx context.Context) error {
	n, stage := s.stage()
	if n > 0 && len(stage.Variants) < 2 {
		return nil
	}
	if _, err := s.openCast(ctx); err != nil {
		return err
	}
	if err := s.forgetLosses(ctx); err != nil {
		return err
	}
	counts, err := s.store.Counts(ctx, s.id)
	if err != nil {
		return err
	}
	for _, name := range stage.Variants {
		a, err := s.app(ctx, name)
		if err != nil {
			return err
		}
		// A run may be resumed before its server is back.
		if slices.ContainsFunc(counts, func(c store.Count) bool { return c.Variant == name && c.Verdict != trace.Blocked }) {
			a.site.Servers.Answered(a.url)
		}
	}
	// These can exist only when resuming, which is the time to give them another go.
	if err := s.requeue(ctx, func(t trace.Trial) bool { return fruitless(t.Verdict) }); err != nil {
		return err
	}
	for {
		if err := s.redoShared(ctx); err != nil {
			return err
		}
		if err := s.runLooks(ctx, n, stage); err == nil {
			return s.heardAnything(ctx, n)
		} else if !errors.Is(err, trial.ErrUnsteady) {
			return err
		}
	}
}

// runLooks runs ten pairs at a time and looks after each ten. So no trial is run past a verdict,
// and the verdict is the same at any concurrency.
func (s *session) runLooks(ctx context.Context, n int, stage store.Stage) error {
	users, heard := plan(s.study, n, stage.Pairs, s.opinions())
	if s.head().Scratch {
		// Exploring needs no verdicts, so it pays for no judge.
		for i := range users {
			users[i].Evidence = trace.NoEvidence
		}
	}
	if len(stage.Variants) == 1 || !decidable(s.study) {
		if err := s.runTrials(ctx, onVariants(users, stage.Variants)); err != nil {
			return err
		}
		return s.report(ctx, newContests(s.head()))
	}
	contests := newContests(s.head())
	for look := range slices.Chunk(users, stats.LookEvery) {
		variants := []string{stage.Variants[0]}
		for _, c := range contests {
			if !c.settled {
				variants = append(variants, c.candidate)
			}
		}
		if len(variants) == 1 {
			break
		}
		if look[0].Pair == 1 && s.opinions() > 1 {
			// From one pair the book learns which screens the variants share, and those it rates only once.
			if err := s.runTrials(ctx, onVariants(look[:1], variants)); err != nil {
				return err
			}
		}
		if err := s.runTrials(ctx, onVariants(look, variants)); err != nil {
			return err
		}
		last := look[len(look)-1].Pair
		trials, err := s.store.Pairs(ctx, s.id, n, look[0].Pair, last)
		if err != nil {
			return err
		}
		for _, c := range contests {
			if !c.settled {
				c.add(trials)
				c.settled = last >= heard && c.test.Settled()
			}
		}
	}
	return s.report(ctx, contests)
}

// report ends a stage's trials with its comparisons.
func (s *session) report(ctx context.Context, contests []*contest) error {
	if excused, err := s.excuseCanvas(ctx); err != nil {
		return err
	} else if excused {
		if contests, err = s.recount(ctx); err != nil {
			return err
		}
	}
	return s.publish(ctx, contests)
}

// recount makes the stage's contests again, from its stored trials.
func (s *session) recount(ctx context.Context) ([]*contest, error) {
	n, stage := s.stage()
	trials, err := s.store.Pairs(ctx, s.id, n, 1, stage.Pairs)
	contests := newContests(s.head())
	for _, c := range contests {
		c.add(trials)
	}
	return contests, err
}

// publish stores a stage's comparisons in place of any that an earlier pass over it gave.
func (s *session) publish(ctx context.Context, contests []*contest) error {
	record, err := s.seen(ctx)
	if err != nil {
		return err
	}
	return s.update(ctx, func(h *store.Head) {
		for _, c := range contests {
			result := c.result(s.study, record)
			if i := slices.IndexFunc(h.Comparisons, func(old trace.Comparison) bool { return old.Candidate == c.candidate }); i >= 0 {
				h.Comparisons[i] = result
			} else {
				h.Comparisons = append(h.Comparisons, result)
			}
		}
		if h.Pending.Stage == 0 {
			h.Current = winner(h, 0)
		}
	})
}

// runTrials queues trials, and returns when this process and any workers have finished them.
func (s *session) runTrials(ctx context.Context, trials []trace.Trial) error {
	if err := s.store.Plan(ctx, s.id, trials); err != nil {
		return err
	}
	group, inner := errgroup.WithContext(ctx)
	for range s.lanes() {
		group.Go(func() error {
			return s.takeTrials(inner, func() (bool, error) { return s.store.Unfinished(inner, s.id) })
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return s.checkSteady(ctx)
}

// takeTrials runs trials from the queue, one after another. When there is none to claim it waits, for as long as more
// says to: one that another process holds comes back to the queue if that process dies.
func (s *session) takeTrials(ctx context.Context, more func() (bool, error)) error {
	for {
		ticket, err := s.store.Claim(ctx, s.id, s.lease)
		if err != nil {
			return err
		}
		if ticket == nil {
			if wait, err := more(); err != nil || !wait {
				return err
			}
			if err := pause(ctx, 25*time.Millisecond); err != nil {
				return err
			}
			continue
		}
		finished, err := s.runTrial(ctx, *ticket)
		if err != nil {
			return err
		}
		if err := s.streaks.note(finished); err != nil {
			return err
		}
	}
}

// streaks counts each variant's latest run of trials that told nothing.
type streaks struct {
	mu     sync.Mutex
	counts map[string]int
}

func (s *streaks) note(t trace.Trial) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !fruitless(t.Verdict) {
		delete(s.counts, t.Variant)
		return nil
	}
	if s.counts == nil {
		s.counts = map[string]int{}
	}
	if s.counts[t.Variant]++; s.counts[t.Variant] < maxStreak {
		return nil
	}
	return nothingHeard(t)
}

func fruitless(v trace.Verdict) bool { return v == trace.Errored || v == trace.Blocked }

func nothingHeard(t trace.Trial) error {
	return fault.New(fault.Unavailable, "trial after trial on %q ended as %s: %s", t.Variant, t.Verdict, t.Reason).
		Try("None of them counts against the design, and resuming tries them again.")
}

// heardAnything stops a stage too short for a streak, in which a variant had only errors or blocked trials.
func (s *session) heardAnything(ctx context.Context, stage int) error {
	counts, err := s.store.Counts(ctx, s.id)
	if err != nil {
		return err
	}
	for _, variant := range s.head().Stages[stage].Variants {
		if slices.ContainsFunc(counts, func(c store.Count) bool { return c.Stage == stage && c.Variant == variant && !fruitless(c.Verdict) }) {
			continue
		}
		trials, err := s.briefs(ctx, func(t trace.Trial) bool { return t.Variant == variant })
		if err != nil || len(trials) == 0 {
			return err
		}
		return nothingHeard(trials[0])
	}
	return nil
}

// briefs returns those finished trials of the pending stage that match.
func (s *session) briefs(ctx context.Context, match func(trace.Trial) bool) ([]trace.Trial, error) {
	stage, _ := s.stage()
	all, err := s.store.Briefs(ctx, s.id)
	return slices.DeleteFunc(all, func(t trace.Trial) bool { return t.Stage != stage || !match(t) }), err
}

func (s *session) requeue(ctx context.Context, match func(trace.Trial) bool) error {
	trials, err := s.briefs(ctx, match)
	if err != nil || len(trials) == 0 {
		return err
	}
	return s.store.Requeue(ctx, trials)
}

// checkSteady turns off shared work for any app that has disagreed with its tree, and says so with ErrUnsteady.
func (s *session) checkSteady(ctx context.Context) (err error) {
	for name, a := range s.apps {
		if a.tree == nil || !a.tree.Unsteady() {
			continue
		}
		if err := s.update(ctx, func(h *store.Head) { h.Variant(name).Unsteady = true }); err != nil {
			return err
		}
		a.tree, err = nil, trial.ErrUnsteady
	}
	return err
}

// redoShared takes back the trials that trusted a tree which has since proved wrong.
func (s *session) redoShared(ctx context.Context) error {
	h := s.head()
	if !slices.ContainsFunc(h.Variants, func(v store.Variant) bool { return v.Unsteady }) {
		return nil
	}
	return s.requeue(ctx, func(t trace.Trial) bool { return !t.Live && h.Variant(t.Variant).Unsteady })
}
