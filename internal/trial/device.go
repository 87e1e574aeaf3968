package trial

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// maxGates is how many splashes, welcomes and sign-ins are gone through in search of the app itself.
const maxGates = 6

// ForPhones reports whether an app is drawn only for phones, from a visit on a desktop. A splash or a sign-in card could
// open any app, so with enter set it goes on past those, with what the task knows.
func (s *Site) ForPhones(ctx context.Context, visit browser.Visit, task study.Task, enter bool) (bool, error) {
	visit.AllowWrites = nil
	g, err := s.Retrace(ctx, visit, nil)
	if err != nil {
		return false, err
	}
	defer g.Page.Close()
	pressed := map[[2]string]bool{}
	for gates := 0; ; gates++ {
		device, err := g.Page.DrawnFor(ctx)
		if err != nil || device != "" || !enter || gates == maxGates {
			return device == study.Phone, err
		}
		for _, tread := range fillings(g.Sight.Screen, task) {
			if _, err := g.Take(ctx, tread); err != nil && !errors.Is(err, ErrLost) {
				return false, err
			}
		}
		if _, err := g.Take(ctx, onward(g.Sight.Screen, pressed)); err != nil && !errors.Is(err, ErrLost) {
			return false, err
		}
	}
}

// fillings type into each empty field what the task's path or data has for it, or else something made up.
func fillings(screen trace.Screen, task study.Task) (treads []trace.Tread) {
	known := slices.DeleteFunc(slices.Clone(task.Path), func(step study.PathStep) bool { return step.Action != trace.Type || step.Target == "" })
	for _, name := range slices.Sorted(maps.Keys(task.Data)) {
		known = append(known, study.PathStep{Target: name, Text: task.Data[name]})
	}
	who := Identity(0, "", "")
	for _, c := range screen.Controls {
		f := c.Field
		if f == nil || c.Role != "textbox" || f.Value != "" || f.Filled {
			continue
		}
		text := cmp.Or(map[string]string{"password": who.Password, "tel": who.Phone}[f.Type], who.Email)
		if i := slices.IndexFunc(known, func(k study.PathStep) bool { return trace.Contains(c.Label()+" "+f.Type, k.Target) }); i >= 0 {
			text = known[i].Text
		}
		treads = append(treads, trace.Tread{Key: c.Key, Action: trace.Action{Verb: trace.Type, Text: text}})
	}
	return treads
}

// onward presses the likeliest control that has not been pressed on this screen.
func onward(screen trace.Screen, pressed map[[2]string]bool) trace.Tread {
	buttons := slices.DeleteFunc(slices.Clone(screen.Controls), func(c trace.Control) bool {
		return c.Field != nil || c.Disabled || pressed[[2]string{screen.ID, c.Key}]
	})
	switch {
	case screen.Dialog != nil:
		return trace.Tread{Action: trace.Action{Verb: trace.Accept}}
	case len(buttons) == 0:
		return trace.Tread{Action: trace.Action{Verb: trace.Wait}}
	}
	first := slices.MaxFunc(buttons, func(a, b trace.Control) int { return cmp.Compare(a.Emphasis, b.Emphasis) })
	if i := slices.IndexFunc(buttons, func(c trace.Control) bool { return c.Submits }); i >= 0 {
		first = buttons[i]
	}
	pressed[[2]string{screen.ID, first.Key}] = true
	return trace.Tread{Key: first.Key, Action: trace.Action{Verb: trace.Click}}
}
