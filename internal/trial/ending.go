package trial

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// over reports whether the journey has ended, and notes why.
func (a *attempt) over() bool {
	switch {
	case a.Sight.Screen.Challenge != "" && !a.taskMet:
		a.block(fmt.Sprintf("Bot protection (%s) stands in front of the app", a.Sight.Screen.Challenge))
	case a.satisfied():
		a.Ending = trace.EndChecksMet
	case a.Ending != "":
	case a.Sight.Broken != "" && len(a.Steps) == 0:
		a.block("The start page is broken: " + a.Sight.Broken)
	case a.Sight.Broken != "":
		a.Ending, a.Reason = trace.EndBroken, fmt.Sprintf("Met a broken page after step %d: %s.", len(a.Steps), a.Sight.Broken)
	case len(a.Steps) >= a.MaxSteps:
		a.Ending, a.Reason = trace.EndMaxSteps, fmt.Sprintf("Had not finished after %s.", english.Plural(a.MaxSteps, "step", ""))
	}
	return a.Ending != "" || a.Verdict != ""
}

// satisfied reports whether every goal that this user is after, and that has checks, is met.
func (a *attempt) satisfied() bool {
	switch a.Behaviour {
	case study.BlendedGoals:
		return a.taskMet && (a.sideMet || len(a.SideChecks) == 0)
	case study.FullyDistracted:
		return a.sideMet
	}
	return a.taskMet
}

func (a *attempt) stop(verb trace.Verb, remark string) {
	a.Ending, a.Reason = trace.EndGaveUp, strings.TrimSpace("Gave up. "+remark)
	if verb == trace.Done {
		a.Ending, a.Reason = trace.EndDone, "Said that they were done."
	}
}

func (a *attempt) block(cause string) {
	a.Verdict = trace.Blocked
	a.Reason = strings.TrimSuffix(cause, ".") + ". Test a development server on this machine, with no protection in front of it."
}

// tire ends a journey that goes round in circles, or that has had more setbacks than the persona bears.
func (a *attempt) tire(step trace.Step) {
	if step.Action == trace.Wait && a.Sight.Screen.Busy {
		return
	}
	var at trace.Point
	if step.Key == "" && step.Effect.At != nil {
		at = *step.Effect.At
	}
	key := Digest(situation(a.Before.Screen), step.Action, step.Key, step.Text, at)
	a.repeats[key] = append(a.repeats[key], len(a.Steps))
	if times := a.repeats[key]; len(times) == loopAt {
		var cycle []string
		for _, s := range a.Steps[times[loopAt-2]-1 : times[loopAt-1]-1] {
			cycle = append(cycle, s.String())
		}
		a.Ending, a.Reason = trace.EndLoop, fmt.Sprintf("Went round in a loop from step %d: %s.", times[0], strings.Join(cycle, ", "))
	}
	if step.Effect.Refused != "" || !step.Effect.Changed && !step.Effect.Already && step.Action == trace.Click && step.Role != "textbox" {
		if a.setbacks++; a.setbacks >= a.Brief.Persona.Setbacks() {
			a.Ending, a.Reason = trace.EndGaveUp, fmt.Sprintf("Ran out of patience after %d actions that did nothing.", a.setbacks)
		}
	}
}

// noteWrong records what the user got wrong, which checks that ask for little let pass.
func (a *attempt) noteWrong() {
	if a.Reader == nil {
		return
	}
	if a.Wrong = a.Reader.Wrong(a.Brief.Goal); len(a.Wrong) > 0 {
		a.Reason += " But a screen contradicted the goal: " + strings.TrimSuffix(strings.Join(a.Wrong, "; "), ".") + "."
	}
}

// decide gives the verdict. What the user claimed plays no part in it.
func (a *attempt) decide(ctx context.Context) error {
	if a.Verdict != "" {
		return nil
	}
	if len(a.SideChecks) > 0 {
		a.SideMet = &a.sideMet
	}
	passed := a.taskMet
	a.OnCanvas = !passed && a.Sight.Screen.Canvas && !a.Vision && !a.Scripted
	switch {
	case passed:
		a.Reason = "The checks held."
	case len(a.Checks) > 0:
		if a.Ending == trace.EndChecksMet {
			a.Reason = "Met the side goal, and left the task."
		}
		a.Reason += " Not met: " + strings.Join(a.task.Unmet(), ", ") + "."
	case a.Judge != nil:
		var err error
		if passed, a.Reason, err = a.Judge(ctx, append(a.screens, a.Sight.Screen), a.Sight.Picture); err != nil {
			return err
		}
	default:
		a.Verdict = trace.Unverified
		return nil
	}
	switch {
	case passed:
		a.Verdict = trace.Passed
		a.noteWrong()
	case a.Ending == trace.EndMaxSteps:
		a.Verdict = trace.MaxSteps
	default:
		a.Verdict = trace.Failed
	}
	return nil
}
