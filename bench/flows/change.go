package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// change is a flaw or a harmless edit. At is "screen/Label" or "nav/Label".
type change struct{ Kind, At, Label, To string }

var (
	filler = []string{"A word from our director", "Our values", "What people say", "In the press", "Follow our story"}
	extras = []string{
		"Title", "Middle name", "Date of birth", "Company", "Job title", "Street address", "City", "Postcode", "Country",
		"How did you hear about us?",
	}
)

// with returns the app with one change made.
func (a app) with(c change) (app, error) {
	a = a.styled()
	switch c.Kind {
	case "colour":
		a.Colour = "#0b6b4f"
		return a, nil
	case "link":
		a.Nav = append(a.Nav, deadEnd(c.Label, "More about "+a.Name+"."))
		return a, nil
	}
	s, target := a.find(c.At)
	if target == nil {
		return a, fmt.Errorf("%s has no control %q", a.Name, c.At)
	}
	switch c.Kind {
	case "synonym", "obscure":
		target.Label = c.Label
	case "loop", "decoy":
		rival := control{Label: c.Label, To: c.To}
		if c.Kind == "decoy" {
			rival = deadEnd(c.Label, c.To)
		}
		rival.Style, target.Style = "primary", "quiet"
		s.Buttons = slices.Insert(s.Buttons, 0, rival)
	case "false_finish":
		s.Heading, target.Style = c.Label, "quiet"
	case "buried":
		s.Filler = filler
	case "icon":
		target.Icon = true
	case "faint":
		target.Style = "faint"
	case "covered":
		s.Covered = true
	case "dead":
		target.Dead = true
	case "broken":
		target.To = "missing"
		a.Screens = append(a.Screens, screen{ID: "missing", Heading: "Page not found", Text: "It may have moved."})
	case "long_form":
		s.Fields = slices.Concat(s.Fields, extras)
	case "validation":
		s.Fussy = true
	default:
		return a, fmt.Errorf("%s has a change of unknown kind %q", a.Name, c.Kind)
	}
	return a, nil
}

func (a app) find(at string) (*screen, *control) {
	id, label, _ := strings.Cut(at, "/")
	s := &screen{Buttons: a.Nav}
	if i := slices.IndexFunc(a.Screens, func(s screen) bool { return s.ID == id }); i >= 0 {
		s = &a.Screens[i]
	}
	for _, controls := range [][]control{s.Cards, s.Buttons} {
		if i := slices.IndexFunc(controls, func(c control) bool { return c.Label == label }); i >= 0 {
			return s, &controls[i]
		}
	}
	return s, nil
}

// foundBy reports whether a finding points a designer at this flaw. One that blames the rater does not.
func (c change) foundBy(f trace.Finding) bool {
	_, label, _ := strings.Cut(c.At, "/")
	names := func(label string) bool { return strings.Contains(f.Summary, "“"+label+"”") }
	is := func(kinds ...string) bool { return slices.Contains(kinds, f.Kind) }
	switch c.Kind {
	case "obscure":
		return is(trace.KindWording, trace.KindPassedOver, trace.KindWrongTurn) && names(c.Label)
	case "decoy":
		return is(trace.KindWording, trace.KindWrongTurn) && f.Target == c.Label
	case "loop":
		return is(trace.KindLoop) && f.Target == c.Label
	case "false_finish":
		return is(trace.KindFalseDone) && names(c.Label)
	case "icon":
		return is(trace.KindBareIcon)
	case "long_form":
		return is(trace.KindLongForm)
	}
	return f.Target == label && is(map[string]string{
		"buried": trace.KindBelowFold, "faint": trace.KindFaint, "covered": trace.KindCovered,
		"dead": trace.KindDeadClick, "broken": trace.KindBrokenLink, "validation": trace.KindValidation,
	}[c.Kind])
}
