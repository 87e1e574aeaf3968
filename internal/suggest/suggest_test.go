package suggest_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/suggest"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// evidence is a screen "here" with a filled button "main", a plain link "other" and an icon, all of which lead to
// the screen "there". The one user has been there before if back is set.
func evidence(label string, there trace.Screen, back bool, kind, key, rival string) suggest.Input {
	tree := archive.Tree{"App.tsx": []byte("export default () => <div>\n<button>" + label + "</button>\n<a>Other</a>\n<button><svg /></button>\n</div>\n")}
	at := func(line int) []trace.Place { return []trace.Place{{File: "App.tsx", Line: line, Column: 1}} }
	here := trace.Screen{ID: "here", Heading: "Step", Controls: []trace.Control{
		{Key: "main", Role: "button", Name: label, Emphasis: 0.8, InView: true, Sites: at(2)},
		{Key: "other", Role: "link", Name: "Other", Sites: at(3)},
		{Key: "icon", Role: "button", Icon: "box", InView: true, Sites: at(4)},
	}}
	there.ID = "there"
	steps := []trace.Step{{Screen: "here"}, {Screen: "there"}}
	if back {
		steps[0], steps[1] = steps[1], steps[0]
	}
	return suggest.Input{
		Variant: "v", Tree: tree, Project: source.Open(tree, nil),
		Study: study.Study{Tasks: []study.Task{{Goal: "Buy a zebra"}}},
		Record: trace.Record{
			Trials:    []trace.Trial{{ID: "t1", Variant: "v", Steps: steps}},
			Sightings: []trace.Sighting{{Variant: "v", Screen: here}, {Variant: "v", Screen: there}},
			Leads:     []trace.Lead{{Variant: "v", From: "here", Key: "main", To: "there"}, {Variant: "v", From: "here", Key: "icon", To: "there"}},
		},
		Findings: []trace.Finding{{Variant: "v", Kind: kind, Screen: "here", Key: key, Rival: rival, Trials: []string{"t1"}, Cost: 1}},
	}
}

func propose(t *testing.T, in suggest.Input) (summaries []string, all []trace.Suggestion) {
	t.Helper()
	all, err := suggest.Propose(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range all {
		summaries = append(summaries, s.Summary)
	}
	return summaries, all
}

func TestALabelSaysWhereItLeads(t *testing.T) {
	for _, c := range []struct {
		there trace.Screen
		back  bool
		want  string
	}{
		{trace.Screen{Heading: "Menu"}, true, "Back to menu"},
		{trace.Screen{Heading: "Paris"}, true, "Back to Paris"},
		{trace.Screen{Heading: "🛒 YOUR BASKET (2)"}, false, "Go to your basket"},
		{trace.Screen{Heading: "Create your account"}, false, "Create your account"},
		{trace.Screen{Heading: "Your booking is confirmed!"}, false, "Confirm booking"},
		{trace.Screen{Heading: "Welcome back, Sam", URL: "http://x/#/order-history"}, false, "Go to order history"},
		{trace.Screen{Heading: "What would you like?", Title: "Pricing | Acme"}, false, "Go to pricing"},
		{trace.Screen{Heading: "Dịch vụ", Text: "Các dịch vụ của bạn"}, true, "Quay lại dịch vụ"},
		{trace.Screen{Heading: "Warenkorb", Text: "Dein Warenkorb und die Kasse"}, true, "Zurück: Warenkorb"},
		{trace.Screen{Heading: "Ostoskori", Text: "Ostoskorisi näyttää tyhjältä"}, true, "← Ostoskori"},
		{trace.Screen{Heading: "Hello there, and how are you?"}, false, ""},
	} {
		_, all := propose(t, evidence("Frob", c.there, c.back, trace.KindWording, "main", ""))
		got := ""
		if len(all) > 0 {
			got = all[0].Edits[0].After
		}
		if got != c.want {
			t.Errorf("to %q: got %q, want %q", c.there.Heading, got, c.want)
		}
	}
}

func TestEachCauseGetsItsRemedy(t *testing.T) {
	const swap = "Make “Other” stand out, and tone down “Continue”."
	for _, c := range []struct {
		kind, key, rival string
		want             []string
	}{
		{trace.KindLoop, "main", "other", []string{"Reword “Continue” to “Back to menu”.", swap}},
		{trace.KindWrongTurn, "main", "other", []string{swap}},
		{trace.KindPassedOver, "other", "", []string{"Make “Other” stand out."}},
		{trace.KindFaint, "other", "", []string{"Make “Other” stand out.", "Make “Other” larger."}},
		{trace.KindBelowFold, "other", "", []string{"Pin “Other” to the bottom of the screen, and make “Other” stand out."}},
		{trace.KindBareIcon, "icon", "", []string{"Label the box icon “Menu”.", "Make the box icon stand out."}},
		{trace.KindDeadClick, "other", "", []string{"Hide “Other”."}},
		{trace.KindRaterAtLoss, "other", "main", nil},
	} {
		got, _ := propose(t, evidence("Continue", trace.Screen{Heading: "Menu"}, true, c.kind, c.key, c.rival))
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", c.kind, diff)
		}
	}
}

func TestWhatIsNeverProposed(t *testing.T) {
	loop := func() suggest.Input {
		return evidence("Continue", trace.Screen{Heading: "Menu"}, true, trace.KindLoop, "main", "")
	}
	_, first := propose(t, loop())
	first[0].State = trace.Declined
	for name, spoil := range map[string]func(*suggest.Input){
		"a declined suggestion":   func(in *suggest.Input) { in.Earlier = first },
		"text that a check reads": func(in *suggest.Input) { in.Study.Tasks[0].Expect = []study.Check{{Text: "back to MENU"}} },
		"a change for one user in ten": func(in *suggest.Input) {
			in.Record.Trials = slices.Repeat(in.Record.Trials, 10)
		},
		"a label that fits badly": func(in *suggest.Input) {
			in.Witness = func(context.Context, string, string) (float64, error) { return 0.05, nil }
		},
		"one label for two destinations": func(in *suggest.Input) {
			next := in.Record.Sightings[0]
			next.Screen.ID = "next"
			in.Record.Sightings = append(in.Record.Sightings, next)
			in.Record.Leads = append(in.Record.Leads, trace.Lead{Variant: "v", From: "next", Key: "main", To: "last"})
		},
		"the one item that the task asks for": func(in *suggest.Input) {
			in.Findings[0].Kind, in.Findings[0].Key = trace.KindPassedOver, "other"
			in.Record.Sightings[0].Screen.Controls[1].Group = "drinks"
		},
	} {
		in := loop()
		spoil(&in)
		if got, _ := propose(t, in); len(got) > 0 {
			t.Errorf("%s: proposed %q", name, got)
		}
	}
}

func TestMakeGuardsChecks(t *testing.T) {
	for _, c := range []struct {
		check   study.Check
		change  trace.Change
		refused bool
	}{
		{study.Check{Text: "Order confirmed"}, trace.Change{Op: "reword", Value: "Order  CONFIRMED!"}, true},
		{study.Check{Text: "Order confirmed"}, trace.Change{Op: "reword", Value: "Confirm"}, false},
		{study.Check{NoText: "order"}, trace.Change{Op: "reword", Value: "Buy"}, true},
		{study.Check{NoText: "order"}, trace.Change{Op: "hide"}, true},
		{study.Check{NoText: "order"}, trace.Change{Op: "size", Value: "larger"}, false},
		{study.Check{Text: "Order Other"}, trace.Change{Op: "reword", Value: "Buy"}, true},
		{study.Check{Element: `[aria-label="Order"]`}, trace.Change{Op: "reword", Value: "Buy"}, true},
	} {
		in := evidence("Order", trace.Screen{Text: "Order confirmed"}, false, "", "", "")
		in.Record.Sightings[0].Screen.Text = "Order\nOther"
		in.Study.Tasks[0].Expect = []study.Check{c.check}
		c.change.Screen, c.change.Key = "here", "main"
		if _, err := suggest.Make(in, []trace.Change{c.change}); (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), "check") {
			t.Errorf("%v under %v: got %v", c.change, c.check, err)
		}
	}
}

func TestASummaryOwnsUpToCopies(t *testing.T) {
	in := evidence("Read part {n}", trace.Screen{}, false, "", "", "")
	controls := in.Record.Sightings[0].Screen.Controls
	controls[0].Name = "Read part 1"
	controls[1].Name, controls[1].Sites = "Read part 2", controls[0].Sites
	got, err := suggest.Make(in, []trace.Change{{Op: "reword", Screen: "here", Key: "main", Value: "Chapter"}})
	if want := "Reword every “Read part” to “Chapter”."; err != nil || got.Summary != want {
		t.Errorf("got %q, %v; want %q", got.Summary, err, want)
	}
}

func TestShowsTellsTwoNewLabelsApart(t *testing.T) {
	before := trace.Screen{Controls: []trace.Control{{Key: "a", Name: "Open"}, {Key: "b"}}}
	after := trace.Screen{Controls: []trace.Control{{Key: "c", Name: "Due"}, {Key: "d", Name: "Reset"}}}
	for _, change := range []trace.Change{{Op: "reword", Key: "a", Value: "Due"}, {Op: "label", Key: "b", Value: "Reset"}} {
		if err := suggest.Shows(change, before, after); err != nil {
			t.Error(err)
		}
	}
}

func TestShows(t *testing.T) {
	was := trace.Control{Key: "k", Name: "Go", Box: trace.Rect{W: 50, H: 20}, Contrast: 7, Emphasis: 0.2}
	before := trace.Screen{Controls: []trace.Control{was}}
	for change, shown := range map[trace.Change]func(*trace.Control){
		{Op: "reword", Value: "Stop"}:       func(c *trace.Control) { c.Name = "STOP" },
		{Op: "emphasis", Value: "strong"}:   func(c *trace.Control) { c.Emphasis = 0.9 },
		{Op: "emphasis", Value: "quiet"}:    func(c *trace.Control) { c.Emphasis = 0 },
		{Op: "colour", Value: "red"}:        func(c *trace.Control) { c.Contrast = 5 },
		{Op: "size", Value: "larger"}:       func(c *trace.Control) { c.Box.H = 25 },
		{Op: "order", Value: "last"}:        func(c *trace.Control) { c.Key, c.Box.X = "moved", 90 },
		{Op: "layout", Value: "full-width"}: func(c *trace.Control) { c.Box.W = 300 },
		{Op: "hide"}:                        func(c *trace.Control) { c.Name = "The next one" },
	} {
		change.Key = "k"
		now := was
		shown(&now)
		if err := suggest.Shows(change, before, trace.Screen{Controls: []trace.Control{now}}); err != nil {
			t.Errorf("%v: %v", change, err)
		}
		if suggest.Shows(change, before, before) == nil {
			t.Errorf("%v shows on a screen that has not changed", change)
		}
	}
	was.Contrast = 1.2
	if err := suggest.Shows(trace.Change{Op: "colour", Key: "k"}, before, trace.Screen{Controls: []trace.Control{was}}); !strings.Contains(fmt.Sprint(err), "hard to read") {
		t.Errorf("got %v", err)
	}
}
