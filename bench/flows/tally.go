package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/trace"
)

// clean names the variant that has no change.
const clean = "clean"

type share struct{ k, n int }

// add counts one case, and returns a note if it is one to remark on.
func (s *share) add(holds bool, remark bool, note string) []string {
	if s.n++; holds {
		s.k++
	}
	if holds == remark {
		return []string{note}
	}
	return nil
}

func (s share) String() string {
	return fmt.Sprintf("%d/%d (%.0f%%)", s.k, s.n, 100*float64(s.k)/float64(max(1, s.n)))
}

// tally holds the figures. Its methods return what went against a target.
type tally struct {
	caught, found, both share
	passed, easy        share
	alarms, wording, qa share
}

func findingsOf(e *trace.Experiment, variant string) []trace.Finding {
	return slices.DeleteFunc(slices.Clone(e.Findings), func(f trace.Finding) bool { return f.Variant != variant })
}

// add counts one app's experiment, and prints a line for each variant.
func (t *tally) add(e *trace.Experiment, a app) {
	fmt.Printf("%s  %s, %d s  %s\n", e.ID, a.Name, e.DurationMS/1000, strings.Join(t.clean(e), "; "))
	for _, v := range e.Comparisons {
		var notes []string
		if v.Candidate == a.Flaw.Kind {
			notes = t.flawed(e, v, a.Flaw)
		} else {
			notes = t.alarms.add(anyVerdict(e, v.Candidate), true, "false alarm")
		}
		fmt.Printf("  %-13s %3d → %3d of %3d  %-12s %-12s %s\n",
			v.Candidate, v.Before.Passed, v.After.Passed, v.Pairs, v.Verdict, v.Effort, strings.Join(notes, "; "))
	}
}

func (t *tally) flawed(e *trace.Experiment, v trace.Comparison, flaw change) []string {
	findings := findingsOf(e, flaw.Kind)
	caught := v.Verdict == trace.Worse || v.Effort == trace.Harder
	found := slices.ContainsFunc(findings[:min(3, len(findings))], flaw.foundBy)
	t.both.add(caught && found, false, "")
	return slices.Concat(t.caught.add(caught, false, "not caught"), t.found.add(found, false, "not among the first three findings"))
}

// anyVerdict decides a comparison as if it stood alone: among several candidates, a claim for one needs more evidence.
func anyVerdict(e *trace.Experiment, variant string) bool {
	before, after := map[int]stats.Attempt{}, map[int]stats.Attempt{}
	for _, t := range e.Trials {
		if side := map[string]map[int]stats.Attempt{clean: before, variant: after}[t.Variant]; side != nil && t.Verdict.Counted() {
			side[t.Pair] = stats.Attempt{Passed: t.Verdict == trace.Passed, Steps: len(t.Steps)}
		}
	}
	test := stats.NewTest(stats.Threshold)
	for _, pair := range slices.Sorted(maps.Keys(after)) {
		if baseline, paired := before[pair]; paired {
			test.Add(stats.Pair{Baseline: baseline, Candidate: after[pair]})
		}
		if pair%stats.LookEvery == 0 && test.Settled() {
			break
		}
	}
	return test.OnSuccess() != 0 || test.OnEffort() != 0
}

func (t *tally) clean(e *trace.Experiment) []string {
	rate, findings := e.Results[0], findingsOf(e, clean)
	t.passed.k, t.passed.n = t.passed.k+rate.Passed, t.passed.n+rate.Counted
	return slices.Concat(
		t.easy.add(5*rate.Passed >= 4*rate.Counted, false, "clean app under 80%"),
		t.wording.add(slices.ContainsFunc(findings, func(f trace.Finding) bool { return f.Kind == trace.KindWording }), true, "wording finding"),
		t.qa.add(slices.ContainsFunc(findings, func(f trace.Finding) bool { return f.Category == trace.QA }), true, "QA finding"),
	)
}

func (t *tally) print() {
	fmt.Printf(`
Flawed apps that came out worse or harder      %v
  with the flaw in the first three findings    %v
  both (target: 85%% or more)                   %v
Clean trials passed (target: 80%% or more)      %v
Clean apps that pass 80%% of their own trials   %v
  with a wording finding (target: up to 10%%)   %v
  with a QA finding (target: none)             %v
Harmless changes with a verdict (up to 10%%)    %v
`, t.caught, t.found, t.both, t.passed, t.easy, t.wording, t.qa, t.alarms)
}
