package experiment

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

// Overview is an experiment's document without its trials. Its rates are fresh even while it runs.
func (e *Engine) Overview(ctx context.Context, id string) (*trace.Experiment, error) {
	h, err := e.store.Head(ctx, id)
	if err != nil {
		return nil, err
	}
	counts, err := e.store.Counts(ctx, h.ID)
	if err != nil {
		return nil, err
	}
	calls, err := e.store.Calls(ctx, h.ID, "")
	if err != nil {
		return nil, err
	}
	var digest store.Digest
	if _, err := e.store.Load(ctx, h.ID, digestDocument, &digest); err != nil {
		return nil, err
	}
	x := &trace.Experiment{
		Format: trace.Format, ID: h.ID, Name: h.Study.Name, Created: h.Created, State: h.State, Reason: h.Reason, HeldBack: h.HeldBack, Gaps: h.Gaps,
		StudyHash: h.Study.Hash(), Mind: h.Study.Mind, Rater: h.Study.Rater, Analyst: h.Study.Analyst,
		Date: h.Date, Device: string(h.Device), Notes: h.Notes, Current: h.Current, Results: results(&h, counts), Trials: []trace.Trial{},
		Comparisons: listed(h.Comparisons), Suggestions: listed(h.Suggestions), Findings: listed(digest.Findings), Offers: digest.Offers,
		Insight: trace.Insight{
			Metrics: listed(digest.Insight.Metrics), Scores: listed(digest.Insight.Scores),
			Flows: listed(digest.Insight.Flows), Friction: listed(digest.Insight.Friction),
		},
		Diagnosis: digest.Diagnosis, DurationMS: h.Elapsed.Milliseconds(),
	}
	for _, gap := range h.Gaps {
		x.Notes = append(x.Notes, gap.Text)
	}
	for _, v := range h.Variants {
		x.Variants = append(x.Variants, v.Variant)
	}
	if usesRater(h.Study) {
		x.RaterAccuracy = rater.Accuracy(h.Study.Rater)
	}
	x.Summary = summary(&h, x.Results)
	if x.Usage, x.Models = usageOf(calls); x.Usage.Unpriced == 0 {
		x.CostUSD = new(x.Usage.CostUSD)
	}
	return x, nil
}

// listed makes JSON show an empty list as [], and not null.
func listed[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func usageOf(calls []trace.Call) (total trace.Usage, byModel map[string]trace.Usage) {
	byModel = map[string]trace.Usage{}
	for _, call := range calls {
		own := byModel[call.Model]
		own.Add(call.Usage)
		byModel[call.Model] = own
		total.Add(call.Usage)
	}
	return total, byModel
}

func rateOf(passed, counted int) trace.Success {
	r := trace.Success{Passed: passed, Counted: counted}
	if counted > 0 {
		r.Rate, r.Interval = new(float64(passed)/float64(counted)), new(trace.Interval(stats.Wilson(passed, counted)))
	}
	return r
}

// results gives one row for each task of each variant that was, or is being, tested.
func results(h *store.Head, counts []store.Count) (all []trace.Result) {
	for _, v := range h.Variants {
		if !slices.ContainsFunc(h.Stages, func(s store.Stage) bool { return slices.Contains(s.Variants, v.Name) }) {
			continue
		}
		for _, task := range h.Study.Tasks {
			n := map[trace.Verdict]int{}
			for _, c := range counts {
				if c.Variant == v.Name && c.Task == task.ID {
					n[c.Verdict] += c.N
				}
			}
			r := trace.Result{
				Variant: v.Name, Task: task.ID, Evidence: evidenceOf(h.Study, task),
				Success: rateOf(n[trace.Passed], n[trace.Passed]+n[trace.Failed]+n[trace.MaxSteps]),
				Errors:  n[trace.Errored], Blocked: n[trace.Blocked], Reason: h.Lost.Of(v.Name, task.ID),
			}
			if r.Lost = r.Reason != ""; r.Lost {
				r.Rate, r.Interval = nil, nil
			}
			all = append(all, r)
		}
	}
	return all
}

// summary is the outcome in one sentence: the latest verdict if there is one, and else the rate.
func summary(h *store.Head, results []trace.Result) string {
	if n := len(h.Comparisons); n > 0 {
		stage := h.Comparisons[n-1].Stage
		best := winner(h, stage)
		at := slices.IndexFunc(h.Comparisons, func(c trace.Comparison) bool { return c.Stage == stage && c.Candidate == best })
		if at < 0 {
			at = slices.IndexFunc(h.Comparisons, func(c trace.Comparison) bool { return c.Stage == stage })
		}
		return h.Comparisons[at].Summary
	}
	if h.HeldBack != "" && !slices.ContainsFunc(results, func(r trace.Result) bool { return r.Counted > 0 }) {
		return "Users cannot go on until " + h.HeldBack + " is allowed."
	}
	if !decidable(h.Study) {
		return "There is no success rate, because the task has no checks."
	}
	passed, counted := 0, 0
	for _, r := range results {
		if r.Variant == h.Variants[0].Name && r.Rate != nil {
			passed, counted = passed+r.Passed, counted+r.Counted
		}
	}
	lost := h.Lost.On(h.Variants[0].Name)
	switch {
	case lost > 0 && counted == 0:
		return "There is no success rate, because the rater could not follow " + english.PluralWord(lost, "the task", "the tasks") + "."
	case counted == 0:
		return cmp.Or(h.Reason, "No trial has been counted yet.")
	}
	return fmt.Sprintf("%d of %s passed%s.", passed, english.Plural(counted, "user", ""), leavingAside(lost))
}
