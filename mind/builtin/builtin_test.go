package builtin_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/builtin"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestBehaviours(t *testing.T) {
	const task, side = "Find the prices.", "Read about the team."
	site := func() *app {
		a := newApp("home")
		to := func(name, page, goal string) control {
			return link(name, 0, a.open(page)).inHeader().but(func(c *control) { c.Key, c.scents = name, map[string]float64{goal: 90} })
		}
		nav := []control{to("Pricing", "pricing", task), to("About", "about", side)}
		a.page("home", "Home", nav...)
		a.page("pricing", "Prices\nOur prices start at nine dollars a month, and you can cancel whenever you like.", nav...)
		a.page("about", "Team\nOur team is twelve people in three countries, who have worked together for years.", nav...)
		return a
	}
	for behaviour, want := range map[string]struct{ task, side bool }{
		study.Focused: {true, false}, study.DistractedReturns: {true, true}, study.BlendedGoals: {true, true}, study.FullyDistracted: {false, true},
	} {
		t.Run(behaviour, func(t *testing.T) {
			brief := mind.Brief{Goal: task, Behaviour: behaviour}
			if want.side {
				brief.SideGoal = side
			}
			users := send(t, site, brief)
			if a, b := users.took("click Pricing"), users.took("click About"); (a > 90) != want.task || (b > 90) != want.side || a > 10 && a <= 90 {
				t.Errorf("%d went for the task and %d for the side goal", a, b)
			}
			for _, j := range users {
				for i, d := range j.decisions {
					if d.Cause == trace.CauseScent && d.Aside != (j.steps[i] == "click About") {
						t.Fatalf("step %d of %q has Aside %v", i+1, j, d.Aside)
					}
				}
			}
		})
	}
}

func TestARatersFailureIsNotTheDesigns(t *testing.T) {
	down := errors.New("down")
	screen, _ := shop(clean)().look(false)
	_, err := builtin.New().Start(buyTea).Decide(t.Context(), mind.View{
		Screen: screen, Scent: func(context.Context, string) (map[int]float64, error) { return nil, down },
	})
	if !errors.Is(err, down) {
		t.Errorf("got %v", err)
	}
}

func anyScreen(t *rapid.T) trace.Screen {
	phrase := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"", "Next", "Add", "Checkout", "Back", "Sign up", "Log in", "Password", "Code", "Date", "Search", "7", "9:30 am", "100%", "+",
		"We use cookies", "Accept", "Loading", "Thank you", "Must be 12 digits, e.g. 12-34", "Are you over 18?", "Subscribe",
	}))
	s := trace.Screen{
		ID: rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "id"), TextInView: phrase.Draw(t, "text"), Messages: rapid.SliceOfN(phrase, 0, 1).Draw(t, "messages"),
		Modal: rapid.Bool().Draw(t, "modal"), MoreAbove: rapid.Bool().Draw(t, "above"), MoreBelow: rapid.Bool().Draw(t, "below"),
	}
	s.URL = s.ID
	if kind := rapid.SampledFrom([]string{"", "", "", "", "", "alert", "confirm", "prompt"}).Draw(t, "dialog"); kind != "" {
		s.Dialog = &trace.Dialog{Type: kind, Text: phrase.Draw(t, "question")}
	}
	for i := range rapid.IntRange(0, 6).Draw(t, "controls") {
		c := trace.Control{
			ID: i + 1, Key: fmt.Sprint(i), Name: phrase.Draw(t, "name"), Box: trace.Rect{W: rapid.Float64Range(0, 90).Draw(t, "width"), H: 40},
			Role:     rapid.SampledFrom([]string{"button", "link", "textbox", "select", "combobox", "checkbox", "radio", "option"}).Draw(t, "role"),
			Disabled: rapid.IntRange(0, 5).Draw(t, "disabled") == 5, Selected: rapid.IntRange(0, 5).Draw(t, "selected") == 5,
		}
		if c.Role == "textbox" || c.Role == "select" || c.Role == "combobox" && rapid.Bool().Draw(t, "field") {
			c.Field = &trace.Field{
				Type:  rapid.SampledFrom([]string{"text", "password", "date", "month", "time", "number", "file", "select"}).Draw(t, "type"),
				Value: phrase.Draw(t, "value"), Problem: phrase.Draw(t, "problem"), Options: rapid.SliceOfN(phrase, 0, 2).Draw(t, "options"),
			}
		}
		s.Controls = append(s.Controls, c)
	}
	return s
}

func TestAnyScreensGetTheSameSoundDecisionsTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brief := mind.Brief{
			Goal:     rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"Buy 2 teas and a pot", "Sign up", "Book at 9 am", "Find it"})).Draw(t, "goal"),
			SideGoal: "Log in", Behaviour: rapid.SampledFrom(study.Behaviours).Draw(t, "behaviour"),
			Persona: rapid.SampledFrom(study.BuiltinPersonas()).Draw(t, "persona"), Seed: rapid.Uint64().Draw(t, "seed"), Identity: identity,
		}
		user, twin := builtin.New().Start(brief), builtin.New().Start(brief)
		var view mind.View
		view.Scent = func(context.Context, string) (map[int]float64, error) {
			return map[int]float64{1: 80, 2: 40, 3: 10}, nil
		}
		for step := range 12 {
			if step == 0 || rapid.Bool().Draw(t, "moves") {
				view.Screen = anyScreen(t)
			}
			d, _ := user.Decide(t.Context(), view)
			if rapid.Bool().Draw(t, "stale") {
				// The twin first decides on a screen that goes away before it can act.
				_, _ = twin.Decide(t.Context(), mind.View{Screen: anyScreen(t), Last: view.Last, Scent: view.Scent})
				view.Last = &trace.Effect{Stale: true}
			}
			again, _ := twin.Decide(t.Context(), view)
			if diff := cmp.Diff(d, again); diff != "" {
				t.Fatal(diff)
			}
			_, found := view.Screen.Control(d.Action.Control)
			needsTarget := slices.Contains([]trace.Verb{trace.Click, trace.Type, trace.Select, trace.Hover, trace.Upload}, d.Action.Verb)
			if needsTarget && !found || d.Cause == "" || d.Remark == "" || strings.Contains(d.Remark, "%!s") || strings.Contains(d.Remark, "%!(") {
				t.Fatalf("%+v", d)
			}
			view.Last = &trace.Effect{Changed: rapid.Bool().Draw(t, "changed")}
		}
	})
}
