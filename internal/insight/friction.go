package insight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// friction tells, for each persona, how many finished and what stopped the rest. Those who failed most come first.
func (a *atlas) friction(findings []trace.Finding) []trace.Friction {
	stoppedBy := map[string]string{}
	for _, f := range findings {
		if f.Variant == a.variant && f.By == "" && f.Cost > 0 {
			for _, id := range f.Trials[:f.Cost] {
				stoppedBy[id] = a.setback(f)
			}
		}
	}
	why := func(t *trace.Trial) string {
		switch {
		case stoppedBy[t.ID] != "":
			return stoppedBy[t.ID]
		case strayed(t):
			return "went after a side goal"
		}
		return "stopped on " + a.place(lastScreen(t))
	}

	var all []trace.Friction
	for _, trials := range groupBy(a.trials, func(t *trace.Trial) string { return t.Persona }) {
		failed := filter(trials, func(t *trace.Trial) bool { return !finished(t) })
		f := trace.Friction{Variant: a.variant, Persona: trials[0].Persona, Trials: []string{}, Summary: outcome(trials)}
		const told = 3
		rest := 0
		for i, same := range largestFirst(failed, why) {
			for _, t := range same {
				f.Trials = append(f.Trials, t.ID)
			}
			if i < told {
				f.Summary += fmt.Sprintf(" %d %s.", len(same), why(same[0]))
			} else {
				rest += len(same)
			}
		}
		if rest > 0 {
			f.Summary += fmt.Sprintf(" %d stopped for other reasons.", rest)
		}
		all = append(all, f)
	}
	slices.SortStableFunc(all, func(x, y trace.Friction) int { return cmp.Compare(len(y.Trials), len(x.Trials)) })
	return all
}

// outcome says how many finished. A user's own word is never added to the verdicts.
func outcome(trials []*trace.Trial) string {
	counted := filter(trials, func(t *trace.Trial) bool { return t.Verdict.Counted() })
	rest := filter(trials, func(t *trace.Trial) bool { return !t.Verdict.Counted() })
	passed := fmt.Sprintf("%d of %d passed.", len(filter(counted, finished)), len(counted))
	said := fmt.Sprintf("%d of %d said that they had finished.", len(filter(rest, finished)), len(rest))
	switch {
	case len(rest) == 0:
		return passed
	case len(counted) == 0:
		return said
	}
	return passed + " With no checks, " + said
}

// setback says what a finding did to a user, to follow a number.
func (a *atlas) setback(f trace.Finding) string {
	where := a.place(f.Screen)
	control := a.label(spot{f.Screen, f.Key}) + " on " + where
	switch f.Kind {
	case trace.KindLoop:
		return "got sent back by " + control
	case trace.KindWrongTurn:
		return "took a wrong turn at " + control
	case trace.KindWording:
		return "misread " + control
	case trace.KindPassedOver, trace.KindRaterAtLoss:
		return "passed over " + control
	case trace.KindBelowFold:
		return "never scrolled to " + control
	case trace.KindBareIcon:
		return "did not recognise " + control
	case trace.KindFaint:
		return "did not notice " + control
	case trace.KindCovered, kindUnreachable:
		return "could not reach " + control
	case trace.KindValidation:
		return "could not get past the form on " + where
	case trace.KindLongForm:
		return "left the long form on " + where
	case trace.KindFalseDone:
		return "stopped on " + where + " in the belief that the task was done"
	case trace.KindGaveUp:
		return "gave up on " + where
	}
	return "met a bug at " + control
}
