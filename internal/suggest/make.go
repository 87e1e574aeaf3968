// Package suggest turns findings into changes to an app's source, and checks that a built candidate shows them.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const maxChanges = 20

// Input is the evidence on one variant, and its source.
type Input struct {
	Study    study.Study
	Variant  string
	Record   trace.Record
	Findings []trace.Finding
	Project  *source.Project
	Tree     archive.Tree
	// Witness may be nil.
	Witness fitted.Witness
	// Earlier are the suggestions of earlier rounds.
	Earlier []trace.Suggestion
}

// Make plans changes as one suggestion, whoever asks for them. The caller says who that was, and why.
func Make(in Input, changes []trace.Change) (trace.Suggestion, error) {
	if len(changes) == 0 || len(changes) > maxChanges {
		return trace.Suggestion{}, fault.New(fault.BadInput, "a suggestion holds from 1 to %d changes, not %d", maxChanges, len(changes))
	}
	var requests []source.Request
	var clauses []string
	for i, change := range changes {
		control, sighting, seen := in.control(change.Screen, change.Key)
		if !seen {
			return trace.Suggestion{}, fault.New(fault.BadInput, "no control %q was seen on screen %q of %s", change.Key, change.Screen, in.Variant).
				Try("Pick one of the controls that the experiment lists as editable.")
		}
		if slices.ContainsFunc(changes[:i], func(c trace.Change) bool {
			return c.Op == change.Op && c.Screen == change.Screen && c.Key == change.Key
		}) {
			return trace.Suggestion{}, fault.New(fault.BadInput, "%s has two %s changes", language.Quote(control.Label()), change.Op).Try("Keep one of them.")
		}
		words, _, err := in.Project.Wording(control)
		if err != nil {
			words = control.Label()
		}
		if err := in.guardChecks(control, words, change); err != nil {
			return trace.Suggestion{}, err
		}
		requests = append(requests, source.Request{Control: control, Change: change})
		clauses = append(clauses, clause(control, words, change, in.Project.Copies(control, change.Op, sighting.Screen)))
	}
	edits, err := in.Project.PlanAll(requests)
	if err != nil {
		return trace.Suggestion{}, err
	}
	changed, err := source.Apply(in.Tree, edits)
	if err != nil {
		return trace.Suggestion{}, err
	}
	return trace.Suggestion{
		Summary: language.Capital(strings.Join(clauses, ", and ")) + ".",
		Variant: in.Variant, Changes: changes, Edits: edits, Diff: source.Diff(in.Tree, changed),
	}, nil
}

// control prefers a sighting that says where the control is written, and has the label that most users perceive.
func (in Input) control(screen, key string) (found trace.Control, at trace.Sighting, seen bool) {
	rank := func(c trace.Control, s trace.Sighting) int {
		if s.Access == string(study.ScreenReader) {
			return min(len(c.Sites), 1)
		}
		return 2 * min(len(c.Sites), 1)
	}
	for _, s := range in.Record.Sightings {
		c, ok := s.Screen.Keyed(key)
		if ok && s.Variant == in.Variant && s.Screen.ID == screen && (!seen || rank(c, s) > rank(found, at)) {
			found, at, seen = c, s, true
		}
	}
	return found, at, seen
}

// guardChecks refuses a change that would alter what a check reads: a retest would then measure the check, not the design.
func (in Input) guardChecks(control trace.Control, words string, change trace.Change) error {
	if !slices.Contains([]string{source.Reword, source.Label, source.Show, source.Hide}, change.Op) {
		return nil
	}
	var checks []study.Check
	for _, task := range in.Study.Tasks {
		checks = append(checks, task.Expect...)
		for _, variant := range in.Study.Variants {
			checks = append(checks, variant.Expect[task.ID]...)
		}
	}
	after := strings.Replace(control.Name, words, change.Value, 1)
	for _, check := range checks {
		text := check.Text + check.NoText
		reads := text != "" && (trace.Contains(control.Name, text) || trace.Contains(change.Value, text) || trace.Contains(after, text) || in.runsInto(text, words))
		selects := slices.ContainsFunc([]string{words, change.Value}, func(label string) bool {
			return label != "" && (trace.Contains(check.Element, `"`+label+`"`) || trace.Contains(check.Element, "='"+label+"'") || trace.Contains(check.Element, "="+label+"]"))
		})
		if reads || selects {
			return fault.New(fault.BadInput, "cannot change %s: that would alter what a check reads (%s)", language.Quote(control.Label()), check).
				Try("Use other words, or check the task by text that does not change.")
		}
	}
	return nil
}

// runsInto reports whether a check's text is more than a label's words, and was seen where a control has those words.
func (in Input) runsInto(text, words string) bool {
	return trace.Contains(text, words) && slices.ContainsFunc(in.Record.Sightings, func(s trace.Sighting) bool {
		onItsOwn := slices.ContainsFunc(strings.Split(s.Screen.Text, "\n"), func(line string) bool { return trace.Fold(line) == trace.Fold(words) })
		inOneLine := slices.ContainsFunc(strings.Split(s.Screen.Text, "\n"), func(line string) bool { return trace.Contains(line, text) })
		return trace.Contains(s.Screen.Text, text) && (!onItsOwn || !inOneLine) &&
			slices.ContainsFunc(s.Screen.Controls, func(c trace.Control) bool { return trace.Contains(c.Name, words) })
	})
}

var clauses = map[string]string{
	"emphasis strong":   "make %s stand out",
	"emphasis quiet":    "tone down %s",
	"colour brand":      "fill %s with the app's main colour",
	"size larger":       "make %s larger",
	"size smaller":      "make %s smaller",
	"spacing roomy":     "give %s more padding",
	"spacing tight":     "give %s less padding",
	"spacing apart":     "set %s apart from what is above and below it",
	"order first":       "put %s first",
	"order earlier":     "move %s one place earlier",
	"order later":       "move %s one place later",
	"order last":        "put %s last",
	"layout full-width": "stretch %s to the full width",
	"layout pinned":     "pin %s to the bottom of the screen",
	"layout in-front":   "bring %s in front of what covers it",
	"layout row":        "lay out %s and its neighbours in a row",
	"layout column":     "stack %s and its neighbours",
}

// clause says what a change does, for a designer.
func clause(control trace.Control, words string, change trace.Change, copies []trace.Control) string {
	subject, value := language.Quote(words), strings.Join(strings.Fields(change.Value), " ")
	if control.Name == "" {
		subject = "the " + control.Label()
	}
	if slices.ContainsFunc(copies, func(c trace.Control) bool { return c.Label() != control.Label() }) && change.Op != source.Reword {
		subject += fmt.Sprintf(" and the %d like it", len(copies))
	} else if len(copies) > 0 {
		subject = "every " + strings.TrimPrefix(subject, "the ")
	}
	switch format, known := clauses[change.Op+" "+value]; {
	case known:
		return fmt.Sprintf(format, subject)
	case change.Op == source.Reword:
		return fmt.Sprintf("reword %s to %s", subject, language.Quote(value))
	case change.Op == source.Label:
		return fmt.Sprintf("label %s %s", subject, language.Quote(value))
	case change.Op == source.Show:
		return "always show " + subject
	case change.Op == source.Hide:
		return "hide " + subject
	}
	return fmt.Sprintf("colour %s %s", subject, value)
}

func isCopy(a, b trace.Control) bool {
	return a.Label() == b.Label() && len(a.Sites) > 0 && slices.Equal(a.Sites, b.Sites)
}
