package insight

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// world is a small shop, and the record of scripted users in it. A control's key is its first label.
type world struct {
	trace.Record
	study   study.Study
	witness fitted.Witness
	variant string
	targets map[spot]string
}

func newWorld() *world {
	w := &world{variant: "a", targets: map[spot]string{}}
	w.study.Tasks = []study.Task{{ID: "buy", Goal: "Buy a kettle", Expect: []study.Check{{Text: "Order placed"}}}}
	w.screen("Home", "Shop>Goods", "Journal>Stories", "Chat>")
	w.screen("Stories")
	w.screen("Goods", "Kettle>Basket")
	w.screen("Basket", "Continue>Goods", "Pay>Payment")
	w.screen("Payment", "Name>Payment", "Confirm>Order placed")
	w.screen("Order placed")
	return w
}

var theWay = []string{"Shop", "Kettle", "Pay", "Confirm"}

func (w *world) screen(id string, controls ...string) {
	s := trace.Screen{ID: id, Heading: id, Text: "Acme\n" + id, URL: "/" + strings.ToLower(strings.Fields(id)[0]), Width: 1280, Height: 800}
	for i, c := range append(controls, "Cart>Basket") {
		name, to, _ := strings.Cut(c, ">")
		region := map[bool]string{true: "header", false: "main"}[name == "Cart"]
		s.Controls = append(s.Controls, trace.Control{
			ID: i + 1, Key: name, Name: name, Role: "button", Region: region, InView: true, Contrast: 7, TabOrder: i + 1,
			Box: trace.Rect{Y: float64(50 * i), W: 100, H: 40},
		})
		w.targets[spot{id, name}] = to
	}
	w.Sightings = append(w.Sightings, trace.Sighting{Variant: w.variant, Screen: s, Screenshot: "picture of " + id})
}

func (w *world) sighting(id string) *trace.Sighting {
	return &w.Sightings[slices.IndexFunc(w.Sightings, func(s trace.Sighting) bool { return s.Screen.ID == id && s.Variant == w.variant })]
}

func (w *world) control(screen, key string) *trace.Control {
	controls := w.sighting(screen).Screen.Controls
	return &controls[slices.IndexFunc(controls, func(c trace.Control) bool { return c.Key == key })]
}

// explore records where every control leads, as is done for an imported app.
func (w *world) explore() {
	for _, s := range w.Sightings {
		for _, c := range s.Screen.Controls {
			w.Leads = append(w.Leads, trace.Lead{Variant: s.Variant, From: s.Screen.ID, Key: c.Key, To: w.targets[spot{s.Screen.ID, c.Key}]})
		}
	}
}

// users adds n trials that take the given steps: a label to click, or a verb. They pass if they end on "Order placed".
// Each notices every control, and finds little promise in any. The trials are returned for a test to alter.
func (w *world) users(n int, steps ...string) []trace.Trial {
	for range n {
		t := trace.Trial{
			ID: fmt.Sprint("t", len(w.Trials)+1), Variant: w.variant, Task: "buy", Persona: "newbie", Behaviour: study.Focused,
			Verdict: trace.Failed, Ending: trace.EndGaveUp, Width: 1280,
		}
		history := []string{"Home"}
		for _, step := range steps {
			here := history[len(history)-1]
			s := trace.Step{Action: trace.Verb(step), Screen: here, LedTo: here, Cause: trace.CauseScent}
			for _, c := range w.sighting(here).Screen.Controls {
				s.Considered = append(s.Considered, trace.Option{Key: c.Key, Name: c.Name, Scent: 10})
			}
			switch to := w.targets[spot{here, step}]; {
			case s.Action == trace.Back:
				history = history[:len(history)-1]
				s.LedTo, s.Effect.Changed = history[len(history)-1], true
			case s.Action == trace.Done:
				t.Ending = trace.EndDone
			case !slices.Contains(trace.Verbs, s.Action):
				s.Action, s.Key, s.Target, s.Role, s.Effect.Changed = trace.Click, step, step, "button", to != ""
				if to != "" && to != here {
					s.LedTo, history = to, append(history, to)
				}
			}
			t.Steps = append(t.Steps, s)
		}
		if t.LastScreen = history[len(history)-1]; t.LastScreen == "Order placed" {
			t.Verdict, t.Ending = trace.Passed, trace.EndChecksMet
		}
		w.Trials = append(w.Trials, t)
	}
	return w.Trials[len(w.Trials)-n:]
}

func each(trials []trace.Trial, alter func(*trace.Trial)) {
	for i := range trials {
		alter(&trials[i])
	}
}

// blind makes users notice nothing.
func blind(t *trace.Trial) {
	for i := range t.Steps {
		t.Steps[i].Considered = nil
	}
}

// finds makes a witness that thinks one label obscure.
func finds(obscure string) fitted.Witness {
	return func(_ context.Context, label, _ string) (float64, error) {
		if label == obscure {
			return 0.02, nil
		}
		return 0.5, nil
	}
}

func (w *world) findings(t testing.TB) []trace.Finding {
	t.Helper()
	findings, _, err := Findings(t.Context(), Input{Study: w.study, Record: w.Record, Witness: w.witness})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

// brief gives each finding as "kind Screen/Key rival=Rival cost/users".
func brief(findings []trace.Finding) (lines []string) {
	for _, f := range findings {
		line := f.Kind + " " + strings.TrimSuffix(f.Screen+"/"+f.Key, "/")
		if f.Rival != "" {
			line += " rival=" + f.Rival
		}
		lines = append(lines, fmt.Sprintf("%s %d/%d", line, f.Cost, len(f.Trials)))
	}
	return lines
}
