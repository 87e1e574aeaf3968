package main

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/bench/scores"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// low is the rate under which a designer would take a task for broken.
const low = 0.4

type tally struct {
	sync.Mutex
	tasks, passed, counted, uncounted, lowRates, lost, stopped int
	// questions counts, for each task, those that its users put to a model.
	questions []int
}

func (t *tally) add(s study.Study, x *trace.Experiment, err error) {
	if err != nil {
		t.stopped++
		fmt.Printf("%-50s stopped: %v\n", s.Name, err)
		return
	}
	for _, r := range x.Results {
		t.tasks++
		t.passed, t.counted, t.uncounted = t.passed+r.Passed, t.counted+r.Counted, t.uncounted+r.Errors+r.Blocked
		remark := x.Device
		if r.Lost {
			t.lost, remark = t.lost+1, remark+" lost"
		} else if r.Rate != nil && *r.Rate < low {
			t.lowRates++
		}
		asked := 0
		for _, trial := range x.Trials {
			if trial.Task == r.Task {
				asked += trial.Usage.Calls
			}
		}
		t.questions = append(t.questions, asked)
		fmt.Printf("%-50s %-24s %d/%d, %d questions %s\n", s.Name, r.Task, r.Passed, r.Counted, asked, remark)
	}
}

func (t *tally) print() error {
	fmt.Printf("\n%d of %d users finished (%.0f%%), on %d tasks. %d tasks are lost, and %d show a rate under %.0f%%. %d trials were not counted.\n",
		t.passed, t.counted, 100*float64(t.passed)/float64(max(t.counted, 1)), t.tasks, t.lost, t.lowRates, 100*low, t.uncounted)
	if slices.Sort(t.questions); len(t.questions) > 0 {
		fmt.Printf("The median task took %d questions.\n", t.questions[len(t.questions)/2])
	}
	if t.stopped > 0 {
		return fmt.Errorf("%d studies stopped", t.stopped)
	}
	return nil
}

func (t *tally) write(file, spec string) error {
	if study.IsModel(spec) {
		spec = rater.ModelKind
	}
	return scores.Update(file, spec, func(s *rater.Score) {
		s.Corpus = rater.CorpusScore{Finished: t.passed, Users: t.counted, Tasks: t.tasks, TasksLost: t.lost}
	})
}

// printJourneys gives the steps of each trial that did not pass. After a path it lists the last screen, to mend the path by.
func printJourneys(ctx context.Context, client *ghostloop.Client, x *trace.Experiment) error {
	sightings, err := client.Sightings(ctx, x.ID)
	if err != nil {
		return err
	}
	for _, t := range x.Trials {
		if t.Verdict == trace.Passed {
			continue
		}
		fmt.Printf("  %s, %s, %s: %s\n    Goal: %s\n", t.ID, t.Task, t.Persona, t.Reason, t.Goal)
		for i, step := range t.Steps {
			fmt.Printf("    %2d. %s [%s] %s %q", i+1, step, step.Cause, step.Effect.Refused+step.Effect.Note, step.Messages)
			for _, o := range step.Considered[:min(3, len(step.Considered))] {
				fmt.Printf(" %.24s %.0f;", o.Name, o.Scent)
			}
			fmt.Println()
		}
		if x.Mind == study.PathMind {
			printScreen(sightings, t)
		}
	}
	return nil
}

func printScreen(sightings []trace.Sighting, t trace.Trial) {
	sightings = slices.DeleteFunc(slices.Clone(sightings), func(s trace.Sighting) bool { return s.Task != t.Task && len(s.Way) > 0 || s.Screen.ID != t.LastScreen })
	if len(sightings) == 0 {
		return
	}
	last := slices.MaxFunc(sightings, func(a, b trace.Sighting) int { return len(a.Way) - len(b.Way) }).Screen
	fmt.Printf("    The last screen, as first seen with these controls: %.1500q\n", last.Text)
	for _, c := range last.Controls {
		fmt.Printf("      %s %q spoken=%q near=%.60q covered=%q\n", c.Role, c.Label(), c.Spoken, c.Context, c.CoveredBy)
	}
}
