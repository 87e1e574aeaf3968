// Package path is the mind that follows a task's intended way. It proves that the task can be done.
package path

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// pauses is how many waits a target, or the checks after the last step, are given.
// A wait ends at the page's next change, and is otherwise 5 s by the page's clock and 1 s by a server's.
const pauses = 5

// Mind follows Steps. It is shown the whole page, so that it can scroll straight to each target.
type Mind struct {
	Steps []study.PathStep
	// Renamed maps a label that a suggestion changed to the one that Steps know.
	Renamed map[string]string
	// Keys, where they are known, are those of the steps' targets. They come before the labels.
	Keys []string
}

// Start begins one walk.
func (m Mind) Start(mind.Brief) mind.User { return &walker{Mind: m} }

type walker struct {
	Mind
	next int
	// acted is true while the last action was the step at next, which may have been refused.
	acted, scrolled bool
	waits           int
}

func (w *walker) Decide(_ context.Context, view mind.View) (mind.Decision, error) {
	stuck := w.scrolled && view.Last != nil && !view.Last.Changed
	if w.acted && view.Last != nil && !view.Last.Stale {
		if view.Last.Refused != "" {
			return giveUp("Step %d of the path was refused: %s.", w.next+1, view.Last.Refused), nil
		}
		w.next, w.waits = w.next+1, 0
	}
	w.acted, w.scrolled = false, false
	if w.next == len(w.Steps) || w.Steps[w.next].Action == trace.Done {
		return w.wait(mind.Decision{Action: trace.Action{Verb: trace.Done}, Remark: "That was the last step of the path."}), nil
	}
	step := w.Steps[w.next]
	act := mind.Decision{
		Action: trace.Action{Verb: step.Action, Text: step.Text},
		Remark: fmt.Sprintf("Step %d of %d on the path.", w.next+1, len(w.Steps)),
	}
	if step.Action == trace.Scroll {
		act.Action.Text = cmp.Or(step.Text, "down")
	}
	if step.Target == "" {
		if (step.Action == trace.Accept || step.Action == trace.Dismiss) && view.Screen.Dialog == nil {
			return w.wait(giveUp("No dialog opened for step %d of the path.", w.next+1)), nil
		}
		w.acted = true
		return act, nil
	}
	target, found := w.target(view.Screen)
	switch {
	case !found && view.Screen.MoreBelow && !stuck && w.waits > 0:
		return w.scroll(trace.Action{Text: "down"}, step), nil
	case !found:
		return w.wait(giveUp("No control here is named “%s”.", step.Target)), nil
	case !target.InView && !stuck:
		return w.scroll(view.Screen.ScrollTo(target), step), nil
	case target.Disabled:
		return w.wait(giveUp("“%s” stays disabled.", step.Target)), nil
	case target.CoveredBy != "":
		return w.wait(giveUp("“%s” stays covered by %s.", step.Target, target.CoveredBy)), nil
	}
	if act.Action.Control = target.ID; step.Action == trace.Drag {
		onto, found := w.find(view.Screen, study.PathStep{Target: step.Text})
		if !found {
			return w.wait(giveUp("No control here is named “%s”.", step.Text)), nil
		}
		act.Action.Onto, act.Action.Text = onto.ID, ""
	}
	w.acted = true
	return act, nil
}

func (w *walker) scroll(action trace.Action, step study.PathStep) mind.Decision {
	w.scrolled, action.Verb = true, trace.Scroll
	return mind.Decision{Action: action, Remark: fmt.Sprintf("Looking for “%s”.", step.Target)}
}

// wait pauses until patience runs out, and then takes the other decision.
func (w *walker) wait(otherwise mind.Decision) mind.Decision {
	if w.waits++; w.waits > pauses {
		return otherwise
	}
	return mind.Decision{Action: trace.Action{Verb: trace.Wait}, Cause: trace.CausePause}
}

func giveUp(format string, args ...any) mind.Decision {
	return mind.Decision{Action: trace.Action{Verb: trace.GiveUp}, Remark: fmt.Sprintf(format, args...)}
}

func (w *walker) target(s trace.Screen) (trace.Control, bool) {
	if w.next < len(w.Keys) {
		if c, found := s.Keyed(w.Keys[w.next]); found {
			return c, true
		}
	}
	return w.find(s, w.Steps[w.next])
}

// find picks the control that a step means: the best match by name, then one that suits the action, then the first.
func (w *walker) find(s trace.Screen, step study.PathStep) (best trace.Control, found bool) {
	want, top := trace.Fold(step.Target), 0
	for _, c := range s.Controls {
		c.Name = cmp.Or(w.Renamed[c.Label()], c.Name)
		if step.Near != "" && !trace.Contains(c.Context+c.Name+c.Date, step.Near) {
			continue
		}
		names := []string{trace.Fold(c.Label()), trace.Fold(c.Spoken), trace.Fold(c.Icon), c.Date}
		if c.Field != nil {
			names = append(names, trace.Fold(c.Field.Placeholder))
		}
		score := 0
		switch {
		case slices.Contains(names, want):
			score = 16
		case trace.Contains(c.Name, step.Target):
			score = 8
		case c.Name == "" && trace.Contains(c.Icon, step.Target), c.Role == "combobox" && trace.Fold(c.Field.Value) == want:
			score = 6
		case step.Near == "" && trace.Contains(c.Name+c.Context, step.Target):
			score = 1
		default:
			continue
		}
		if c.Field != nil && (step.Action == trace.Type || step.Action == trace.Select) {
			score += 12
		}
		if step.Near != "" && trace.Says(c.Context+"\n"+c.Name+"\n"+c.Date, step.Near) {
			score += 4 // "Invoice 1" is nearer than "Invoice 12"
		}
		if score *= 2; c.Role != "clickable" && slices.Contains(names, want) {
			score++ // a card or a label may share the name of the control that it holds
		}
		if c.CoveredBy == "" && !c.Disabled {
			score += 4
		}
		if score > top {
			best, top = c, score
		}
	}
	return best, top > 0
}
