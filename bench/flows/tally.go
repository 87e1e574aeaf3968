package main

import (
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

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

func (t *tally) flawed(e *trace.Experiment, flaw change) []string {
	v, findings := e.Comparisons[0], findingsOf(e, flaw.Kind)
	caught := v.Verdict == trace.Worse || v.Effort == trace.Harder
	found := slices.ContainsFunc(findings[:min(3, len(findings))], flaw.foundBy)
	t.both.add(caught && found, false, "")
	return slices.Concat(t.caught.add(caught, false, "not caught"), t.found.add(found, false, "not among the first three findings"))
}

func (t *tally) harmless(e *trace.Experiment) []string {
	v := e.Comparisons[0]
	return t.alarms.add(v.Verdict != trace.Inconclusive || v.Effort != trace.Inconclusive, true, "false alarm")
}

func (t *tally) clean(e *trace.Experiment) []string {
	rate, findings := e.Comparisons[0].Before, findingsOf(e, "clean")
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
