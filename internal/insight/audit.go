package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

type flawOn struct {
	trace.Flaw
	screen string
}

// withAudits adds one finding for each kind of flaw that audits found, on however many screens,
// unless users ran into that kind themselves and so have told of it already.
func (a *atlas) withAudits(findings []trace.Finding) []trace.Finding {
	var flaws []flawOn
	for _, seen := range a.sightings {
		for _, flaw := range seen.Flaws {
			flaws = append(flaws, flawOn{flaw, seen.Screen.ID})
		}
	}
	for _, group := range groupBy(flaws, func(f flawOn) string { return f.Kind }) {
		if !slices.ContainsFunc(findings, func(f trace.Finding) bool { return f.Kind == group[0].Kind }) {
			findings = append(findings, a.audited(group))
		}
	}
	return findings
}

func (a *atlas) audited(flaws []flawOn) trace.Finding {
	first := flaws[0]
	f := trace.Finding{
		Category: trace.Accessibility, Kind: first.Kind, Severity: first.Severity, Variant: a.variant, Screen: first.screen,
		Trials: []string{},
	}
	if f.Kind == trace.KindBrokenPicture {
		f.Category = trace.QA
	}
	var targets []string
	for _, flaw := range flaws {
		targets = append(targets, flaw.Targets...)
		if flaw.Severity == trace.High || f.Severity == trace.Low {
			f.Severity = flaw.Severity
		}
	}
	f.Summary = strings.TrimSuffix(first.Summary, ".")
	if len(targets) > 0 {
		f.Target = targets[0]
		f.Summary += ": " + list(distinct(targets, language.Quote))
	}
	f.Summary += fmt.Sprintf(". Found on %s.", list(distinct(flaws, func(f flawOn) string { return a.place(f.screen) })))

	screens := distinct(flaws, func(f flawOn) string { return f.screen })
	var soonest *incident
	for _, t := range a.trials {
		step, ok := arrival(t, screens)
		if !ok {
			continue
		}
		f.Trials = append(f.Trials, t.ID)
		if soonest == nil || step < soonest.step {
			soonest = &incident{trial: t, step: step}
		}
	}
	if soonest != nil {
		f.Steps, f.Reproduce = []trace.StepRef{{Trial: soonest.trial.ID, Step: soonest.step}}, a.reproduce(soonest)
	}
	return f
}

// arrival returns the step that first brought a user to any of the screens, or 0 if they started there.
func arrival(t *trace.Trial, screens []string) (step int, ok bool) {
	if slices.Contains(screens, firstScreen(t)) {
		return 0, true
	}
	i := slices.IndexFunc(t.Steps, func(s trace.Step) bool { return slices.Contains(screens, s.LedTo) })
	return i + 1, i >= 0
}
