package experiment

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// contest is one candidate's comparison with the baseline, as its pairs come in.
type contest struct {
	stage               int
	baseline, candidate string
	test                *stats.Test
	settled             bool
	judged              bool
	lost                trace.Losses
	sides               map[[2]string]*side // by variant and task
}

// side is how one variant has done on one task.
type side struct {
	passed, counted int
	// doneOn counts the users who said "done" without meeting the checks, by screen.
	doneOn map[string]int
}

func newContests(h *store.Head) (contests []*contest) {
	n, stage := h.Pending.Stage, h.Stages[h.Pending.Stage]
	for _, candidate := range stage.Variants[1:] {
		contests = append(contests, &contest{
			stage: n, baseline: stage.Variants[0], candidate: candidate, lost: h.Lost,
			test: stats.NewTest(stage.Threshold), sides: map[[2]string]*side{},
		})
	}
	return contests
}

// add counts the pairs among some trials. An error, a blocked trial or a task that is lost on the baseline drops its pair.
func (c *contest) add(trials []trace.Trial) {
	baselines := map[int]trace.Trial{}
	for _, t := range trials {
		if t.Variant == c.baseline && t.Verdict.Counted() {
			baselines[t.Pair] = t
		}
	}
	for _, t := range trials {
		if b, paired := baselines[t.Pair]; paired && t.Variant == c.candidate && t.Verdict.Counted() {
			if pair := (stats.Pair{Task: t.Task, Opinion: t.Rating, Baseline: c.count(b), Candidate: c.count(t)}); c.lost.Of(c.baseline, t.Task) == "" {
				c.test.Add(pair)
			}
			c.judged = c.judged || t.Evidence == trace.Judged
		}
	}
}

func (c *contest) count(t trace.Trial) stats.Attempt {
	key := [2]string{t.Variant, t.Task}
	if c.sides[key] == nil {
		c.sides[key] = &side{doneOn: map[string]int{}}
	}
	s := c.sides[key]
	if s.counted++; t.Verdict == trace.Passed {
		s.passed++
	} else if t.Ending == trace.EndDone && t.Evidence == trace.Verified && t.Behaviour != study.FullyDistracted {
		s.doneOn[t.LastScreen]++
	}
	return stats.Attempt{Passed: t.Verdict == trace.Passed, Steps: len(t.Steps)}
}

func (c *contest) rate(variant string) trace.Success {
	passed, counted := 0, 0
	for key, s := range c.sides {
		if key[0] == variant && c.lost.Of(c.baseline, key[1]) == "" {
			passed, counted = passed+s.passed, counted+s.counted
		}
	}
	return rateOf(passed, counted)
}

// misfit describes checks that a variant never meets although most of its users finish on one screen.
func (c *contest) misfit(record trace.Record) string {
	for _, key := range slices.SortedFunc(maps.Keys(c.sides), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		s := c.sides[key]
		for screen, users := range s.doneOn {
			if s.passed == 0 && 2*users > s.counted {
				seen, _ := record.Sighting(key[0], screen)
				return fmt.Sprintf("nobody met the checks of %s on %s, yet %d of %d users said that they were done on “%s”. "+
					"If that screen is the end, give the variant its own `expect`.",
					key[1], key[0], users, s.counted, seen.Screen.Name())
			}
		}
	}
	return ""
}

func (c *contest) result(s study.Study, record trace.Record) trace.Comparison {
	t := c.test
	r := trace.Comparison{
		Baseline: c.baseline, Candidate: c.candidate, Stage: c.stage, Evidence: trace.Verified,
		Verdict:    [3]string{trace.Worse, trace.Inconclusive, trace.Better}[t.OnSuccess()+1],
		Effort:     [3]string{trace.Harder, trace.Inconclusive, trace.Easier}[t.OnEffort()+1],
		Difference: t.Success.Difference(), Interval: t.Success.Interval(), Pairs: t.Success.Pairs(),
		Wins: t.Success.Wins, Losses: t.Success.Losses, Steps: t.ExtraSteps(), Accepted: t.Accepted(),
		Before: c.rate(c.baseline), After: c.rate(c.candidate),
	}
	if c.judged {
		r.Evidence = trace.Judged
	}
	undecided := fmt.Sprintf("“%s” cannot be compared with “%s”: ", c.candidate, c.baseline)
	switch misfit, unfollowed := c.misfit(record), c.unfollowed(len(s.Tasks)); {
	case !decidable(s):
		r.Evidence, r.Summary = trace.NoEvidence, undecided+"the task has no checks, so nobody is known to have passed."
	case unfollowed != "":
		r = trace.Comparison{
			Baseline: c.baseline, Candidate: c.candidate, Stage: c.stage, Evidence: r.Evidence,
			Verdict: trace.Inconclusive, Effort: trace.Inconclusive, Interval: trace.Interval{-1, 1},
			Misfit: misfit != "", Summary: undecided + cmp.Or(misfit, unfollowed),
		}
	case misfit != "":
		r.Verdict, r.Effort, r.Accepted, r.Summary = trace.Inconclusive, trace.Inconclusive, false, undecided+misfit
		r.Misfit = true
	case r.Pairs == 0:
		r.Summary = undecided + "every pair had an error or was blocked."
	default:
		if !t.Settled() {
			r.Needed = t.Success.Needed(t.Threshold)
		}
		r.WorseTasks = t.WorseTasks()
		r.Summary = strings.TrimSuffix(verdictSentence(r), ".") + leavingAside(c.lost.On(c.baseline)) + "."
	}
	return r
}

func verdictSentence(r trace.Comparison) string {
	counts := fmt.Sprintf("%d of %s passed, against %d", r.After.Passed, english.Plural(r.Pairs, "user", ""), r.Before.Passed)
	effort := ""
	if r.Effort != trace.Inconclusive {
		effort = fmt.Sprintf(", and it took them %.1f steps %s", math.Abs(r.Steps), map[string]string{trace.Easier: "fewer", trace.Harder: "more"}[r.Effort])
	}
	switch {
	case r.Verdict != trace.Inconclusive:
		return fmt.Sprintf("“%s” is %s than “%s”: %s%s.", r.Candidate, r.Verdict, r.Baseline, counts, effort)
	case len(r.WorseTasks) > 0:
		return fmt.Sprintf("“%s” is worse than “%s” on %s, though not overall: %s.", r.Candidate, r.Baseline, strings.Join(r.WorseTasks, " and "), counts)
	case r.Accepted || r.Effort == trace.Harder:
		return fmt.Sprintf("“%s” is %s than “%s”, with no clear change in success: %s%s.", r.Candidate, r.Effort, r.Baseline, counts, effort)
	case r.Effort == trace.Easier:
		return fmt.Sprintf("“%s” is easier than “%s”, but a loss of success is not ruled out: %s%s.", r.Candidate, r.Baseline, counts, effort)
	}
	return fmt.Sprintf("No clear difference between “%s” and “%s”: %s.", r.Candidate, r.Baseline, counts)
}

// winner is the accepted candidate of a stage that gained most, or else its baseline.
func winner(h *store.Head, stage int) string {
	accepted := slices.DeleteFunc(slices.Clone(h.Comparisons), func(c trace.Comparison) bool { return c.Stage != stage || !c.Accepted })
	if len(accepted) == 0 {
		return h.Stages[stage].Variants[0]
	}
	return slices.MaxFunc(accepted, func(a, b trace.Comparison) int {
		return cmp.Or(cmp.Compare(a.Difference, b.Difference), cmp.Compare(b.Steps, a.Steps))
	}).Candidate
}
