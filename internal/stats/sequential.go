package stats

import (
	"cmp"
	"maps"
	"slices"
)

// LookEvery is the number of pairs between two looks at a comparison.
const LookEvery = 10

// minGain is the least difference in success that matters, either way.
const minGain = 0.05

// AmongNamed is the threshold for each of k candidates that were named in advance.
func AmongNamed(k int) float64 { return float64(Threshold * k) }

// InSeries is the threshold for the jth of an open series of candidates on one baseline.
func InSeries(j int) float64 { return float64(Threshold * j * (j + 1)) }

// Pair is one user's two attempts.
type Pair struct {
	Task string
	// Opinion says which of the rater's opinions both attempts had.
	Opinion             int
	Baseline, Candidate Attempt
}

// Attempt is the outcome of one trial.
type Attempt struct {
	Passed bool
	Steps  int
}

// Test is a paired sequential sign test on success and on effort.
type Test struct {
	// Threshold is the evidence that a claim for the candidate needs.
	Threshold float64
	Success   Tally
	// Effort counts pairs that both passed. A win is fewer steps.
	Effort Tally

	extraSteps       int
	byTask           map[string]*Tally
	successByOpinion map[int]*Tally
	effortByOpinion  map[int]*Tally
}

// NewTest starts a test with no pairs.
func NewTest(threshold float64) *Test {
	return &Test{
		Threshold: threshold, byTask: map[string]*Tally{},
		successByOpinion: map[int]*Tally{}, effortByOpinion: map[int]*Tally{},
	}
}

// Add counts a pair.
func (t *Test) Add(p Pair) {
	sign := 0
	switch {
	case p.Candidate.Passed && p.Baseline.Passed:
		saved := cmp.Compare(p.Baseline.Steps, p.Candidate.Steps)
		t.Effort.Add(saved)
		add(t.effortByOpinion, p.Opinion, saved)
		t.extraSteps += p.Candidate.Steps - p.Baseline.Steps
	case p.Candidate.Passed:
		sign = 1
	case p.Baseline.Passed:
		sign = -1
	}
	t.Success.Add(sign)
	add(t.byTask, p.Task, sign)
	add(t.successByOpinion, p.Opinion, sign)
}

func add[K comparable](tallies map[K]*Tally, key K, sign int) {
	if tallies[key] == nil {
		tallies[key] = &Tally{}
	}
	tallies[key].Add(sign)
}

// OnSuccess is 1 for better, -1 for worse and 0 for inconclusive.
func (t *Test) OnSuccess() int {
	sign := t.decide(t.Success, t.successByOpinion)
	if sign > 0 && (t.Success.Difference() < minGain || len(t.WorseTasks()) > 0) {
		return 0
	}
	return sign
}

// OnEffort is 1 for easier, -1 for harder and 0 for inconclusive.
func (t *Test) OnEffort() int { return t.decide(t.Effort, t.effortByOpinion) }

func (t *Test) decide(pooled Tally, byOpinion map[int]*Tally) int {
	sign := 0
	switch {
	case pooled.Evidence() >= t.Threshold:
		sign = 1
	case pooled.Swapped().Evidence() >= Threshold:
		sign = -1
	}
	// More pairs never average out one opinion's quirk, so every opinion must point the same way.
	for _, own := range byOpinion {
		if cmp.Compare(own.Wins, own.Losses) != sign {
			return 0
		}
	}
	return sign
}

// WorseTasks names the tasks on which the candidate is worse.
func (t *Test) WorseTasks() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.byTask)), func(task string) bool {
		return t.byTask[task].Swapped().Evidence() < Threshold
	})
}

// Accepted reports whether the candidate is better, or easier with a loss of success ruled out.
func (t *Test) Accepted() bool {
	if sign := t.OnSuccess(); sign != 0 {
		return sign > 0
	}
	return t.OnEffort() > 0 && t.Success.evidenceAbove(-minGain) >= Threshold && len(t.WorseTasks()) == 0
}

// Settled reports whether more pairs are needless.
func (t *Test) Settled() bool { return t.OnSuccess() != 0 || t.Accepted() }

// ExtraSteps is the candidate's mean change in steps, over pairs that both passed.
func (t *Test) ExtraSteps() float64 { return float64(t.extraSteps) / float64(max(1, t.Effort.Pairs())) }
