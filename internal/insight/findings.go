// Package insight draws findings, metrics and flows from what trials recorded, with no language model.
//
// For each variant and task it finds the shortest known way (way.go), reads every trial against it for incidents
// (journey.go, qa.go), blames one incident for each user who failed, and merges the incidents of one cause into a finding
// (cause.go, copies.go).
package insight

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Input is what findings are drawn from. With no Witness, no label is blamed.
type Input struct {
	Study   study.Study
	Record  trace.Record
	Witness fitted.Witness
}

// Findings returns the problems of every variant, those that cost the most users first, and the tasks that the rater
// could not follow. Those give no UX finding, and cost nobody anything.
// A user who failed counts toward one finding's Cost, and comes before the others in its Trials.
func Findings(ctx context.Context, in Input) ([]trace.Finding, trace.Losses, error) {
	all := atlases(in.Record)
	attempts, err := readAttempts(ctx, in, all)
	if err != nil {
		return nil, nil, err
	}
	findings, lost := []trace.Finding{}, markLost(in.Study, attempts)
	for _, a := range all {
		var technical, troubles []*incident
		for _, at := range filter(attempts, func(at *attempt) bool { return at.atlas == a }) {
			for _, i := range at.incidents {
				switch i.blamed = i.blamed && !at.lost; {
				case categoryOf(i.kind) != trace.UX:
					technical = append(technical, i)
				case at.lost, in.Study.Mind == study.PathMind && !stopsAScript(i.kind):
				case !at.noKey || at.stopsAnyone(i) || at.showsOnPage(i):
					troubles = append(troubles, i)
				}
			}
		}
		tried := map[string]int{}
		for _, t := range a.trials {
			tried[t.Task]++
		}
		for _, group := range groupBy(troubles, a.original) {
			trials, worth := 0, false
			for _, inTask := range groupBy(group, taskMet) {
				n := tried[taskMet(inTask[0])]
				trials, worth = trials+n, worth || worthTelling(inTask, n)
			}
			if worth {
				findings = append(findings, a.finding(group, trials))
			}
		}
		var bugs []trace.Finding
		for _, group := range groupBy(technical, a.original) {
			bugs = append(bugs, a.finding(group, len(a.trials)))
		}
		findings = append(findings, a.withAudits(bugs)...)
	}
	slices.SortStableFunc(findings, byHarm)
	return findings, lost, nil
}

// readAttempts reads every trial against the way of its variant and task.
func readAttempts(ctx context.Context, in Input, all []*atlas) (attempts []*attempt, _ error) {
	access := map[string]study.Access{}
	for _, p := range study.AllPersonas(in.Study.Personas...) {
		access[p.ID] = p.Access
	}
	for _, a := range all {
		for _, trials := range a.tasks() {
			at := &attempt{atlas: a, task: trials[0].Task, way: findWay(in.Study, a, trials, all), tried: trials, noKey: noKey(in.Study)}
			for _, t := range trials {
				at.incidents = append(at.incidents, readJourney(a, at.way, t, cmp.Or(access[t.Persona], study.Pointer))...)
			}
			if err := a.explain(ctx, in.Witness, at.incidents, len(trials)); err != nil {
				return nil, err
			}
			attempts = append(attempts, at)
		}
	}
	for _, at := range attempts {
		if better := slices.IndexFunc(attempts, func(other *attempt) bool { return other.task == at.task && other.rate() > at.rate() }); better >= 0 {
			at.blameMisrouting(attempts[better])
		}
	}
	return attempts, nil
}

// stopsAScript reports whether a kind of UX problem shows on the path, whose mind has no attention, beliefs or patience.
func stopsAScript(kind string) bool { return kind == trace.KindCovered || kind == trace.KindValidation }

func problemOf(i *incident) problem { return i.problem }

func taskMet(i *incident) string { return i.trial.Task }

func categoryOf(kind string) string {
	switch kind {
	case kindUnreachable:
		return trace.Accessibility
	case trace.KindDeadClick, trace.KindBrokenLink, trace.KindBrokenPicture, trace.KindBlankScreen, trace.KindFalseSuccess,
		trace.PageError, trace.ConsoleError, trace.HTTPError, trace.FailedRequest:
		return trace.QA
	}
	return trace.UX
}

func usersOf(incidents []*incident) []string {
	var ids []string
	for _, same := range groupBy(incidents, func(i *incident) *trace.Trial { return i.trial }) {
		ids = append(ids, same[0].trial.ID)
	}
	return ids
}

func blamed(i *incident) bool { return i.blamed }

// worthTelling keeps one user's whim out of the findings: a problem must cost 1 user in 25, or meet 1 in 7.
// From ten trials on it must also meet two.
func worthTelling(incidents []*incident, trials int) bool {
	users := len(usersOf(incidents))
	return (users > 1 || trials < 10) && (25*len(filter(incidents, blamed)) >= trials || 7*users >= trials)
}

// finding merges the incidents of one problem, out of so many trials.
func (a *atlas) finding(incidents []*incident, trials int) trace.Finding {
	const examples = 3
	// The copy that was met most often speaks for the others.
	chief := largestFirst(incidents, problemOf)[0]
	soonest := slices.MinFunc(chief, func(x, y *incident) int { return cmp.Compare(x.step, y.step) })
	costly := filter(incidents, blamed)
	slices.SortStableFunc(costly, func(x, y *incident) int { return cmp.Compare(x.step, y.step) })
	ordered := slices.Concat(costly, []*incident{soonest}, incidents)

	p := soonest.problem
	f := trace.Finding{
		Category: categoryOf(p.kind), Kind: p.kind, Variant: a.variant, Trials: usersOf(ordered), Cost: len(costly),
		Screen: p.screen, Key: p.key, Reproduce: a.reproduce(soonest),
	}
	if p.screen == "" {
		f.Screen, f.Key = soonest.took.screen, soonest.took.key
	}
	if f.Key != "" {
		f.Target = a.control(spot{f.Screen, f.Key}).Label()
	}
	if tasks := distinct(incidents, taskMet); len(tasks) == 1 {
		f.Task = tasks[0]
	}
	if f.Category != trace.QA && f.Kind != trace.KindLongForm {
		f.Rival = commonest(chief, rivalOf)
	}
	for _, same := range groupBy(ordered, func(i *incident) *trace.Trial { return i.trial })[:min(examples, len(f.Trials))] {
		f.Steps = append(f.Steps, trace.StepRef{Trial: same[0].trial.ID, Step: same[0].step})
	}
	f.Severity = severity(f, trials)
	f.Summary = a.summary(f, incidents, chief, trials)
	return f
}

// rivalOf is the other control in an incident: the right one if the problem is with the one taken, and the reverse.
func rivalOf(i *incident) string {
	return cmp.Or(filter([]string{i.right.key, i.took.key}, func(key string) bool { return key != i.key })...)
}

func severity(f trace.Finding, trials int) trace.Severity {
	switch {
	case f.Kind == trace.KindRaterAtLoss:
		return trace.Low
	case 5*f.Cost >= trials, f.Kind == trace.KindBlankScreen, f.Kind == trace.KindFalseSuccess, f.Kind == kindUnreachable:
		return trace.High
	case f.Kind == trace.ConsoleError || f.Kind == trace.KindBrokenPicture:
		return trace.Low
	case 20*f.Cost >= trials, 3*len(f.Trials) >= trials, f.Category == trace.QA:
		return trace.Medium
	}
	return trace.Low
}

// byHarm ranks by users cost. Among equals, what users ran into comes before what an audit found.
func byHarm(a, b trace.Finding) int {
	grave := []trace.Severity{trace.High, trace.Medium, trace.Low}
	rank := func(f trace.Finding) int {
		if f.Category == trace.Accessibility {
			return len(grave) + slices.Index(grave, f.Severity)
		}
		return slices.Index(grave, f.Severity)
	}
	return cmp.Or(cmp.Compare(b.Cost, a.Cost), cmp.Compare(rank(a), rank(b)), cmp.Compare(len(b.Trials), len(a.Trials)))
}
