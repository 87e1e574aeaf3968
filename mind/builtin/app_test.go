package builtin_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/builtin"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// app is a prototype without a browser: pages of controls, stacked from the top of a viewport that scrolls.
type app struct {
	pages   map[string]func() page
	history []string
	// values holds what fields show and which choices are made, by label.
	values   map[string]string
	messages []string
	dialog   *trace.Dialog
	scrolled float64
	passed   bool
}

type page struct {
	text     string
	controls []control
	modal    bool
	// timer runs when the user waits.
	timer func()
}

type control struct {
	trace.Control
	// scent is the rating for any goal but those in scents.
	scent  float64
	scents map[string]float64
	// gap is the space above the control.
	gap float64
	do  func()
}

func newApp(start string) *app {
	return &app{pages: map[string]func() page{}, history: []string{start}, values: map[string]string{}}
}

func (a *app) page(name, text string, controls ...control) {
	a.pages[name] = func() page { return page{text: text, controls: controls} }
}

func (a *app) at() string { return a.history[len(a.history)-1] }

func (a *app) open(name string) func() {
	return func() { a.history, a.scrolled = append(a.history, name), 0 }
}

func (a *app) pass() { a.passed = true }

func link(name string, scent float64, do func()) control {
	return control{Control: trace.Control{Role: "link", Name: name}, scent: scent, do: do}
}

func button(name string, do func()) control {
	return control{Control: trace.Control{Role: "button", Name: name, Emphasis: 0.8}, scent: 20, do: do}
}

func field(name, inputType string) control {
	return control{Control: trace.Control{Role: "textbox", Name: name, Field: &trace.Field{Type: inputType}}, scent: 10}
}

// choice is one of a group of toggle buttons or radios.
func (a *app) choice(role, group, name string) control {
	return control{
		Control: trace.Control{Role: role, Name: name, Group: group, Selected: a.values[group] == name},
		scent:   10, do: func() { a.values[group] = name },
	}
}

func (c control) but(change func(*control)) control {
	change(&c)
	return c
}

func (c control) inHeader() control { return c.but(func(c *control) { c.Region = "header" }) }

// look lays the page out, and returns what is in view.
func (a *app) look(everything bool) (trace.Screen, []control) {
	const height = 800
	p := a.pages[a.at()]()
	heading, _, _ := strings.Cut(p.text, "\n")
	screen := trace.Screen{
		ID: a.at(), URL: "/" + a.at(), Heading: heading, Modal: p.modal, Width: 1280, Height: height,
		Messages: a.messages, Dialog: a.dialog, MoreAbove: a.scrolled > 0,
	}
	lines := append([]string{p.text}, a.messages...)
	var shown []control
	y := 60 - a.scrolled
	for i, c := range p.controls {
		y += c.gap + 44
		c.ID, c.InView = i+1, true
		c.Box = trace.Rect{X: 40, Y: y, W: max(c.Box.W, 0), H: max(c.Box.H, 36)}
		if c.Box.W == 0 {
			c.Box.W = 200
		}
		if c.Key == "" {
			c.Key = fmt.Sprint(a.at(), i)
		}
		if c.Field != nil {
			f := *c.Field
			f.Value = a.values[c.Name]
			c.Field = &f
		}
		if everything || y >= 0 && y < height {
			shown, screen.Controls, lines = append(shown, c), append(screen.Controls, c.Control), append(lines, c.Name)
		}
	}
	screen.MoreBelow = y >= height && !everything
	screen.TextInView = strings.Join(lines, "\n")
	screen.Text = screen.TextInView
	return screen, shown
}

func (a *app) act(action trace.Action, target control) {
	a.messages, a.dialog = nil, nil
	switch action.Verb {
	case trace.Click, trace.Press, trace.Hover:
		if target.do != nil && !target.Disabled {
			target.do()
		}
	case trace.Type, trace.Select, trace.Upload:
		a.values[target.Name] = action.Text
	case trace.Scroll:
		a.scrolled = max(0, a.scrolled+map[string]float64{"down": 640, "up": -640}[action.Text])
	case trace.Back:
		a.history, a.scrolled = a.history[:max(1, len(a.history)-1)], 0
	case trace.Wait:
		if timer := a.pages[a.at()]().timer; timer != nil {
			timer()
		}
	}
}

// journey is one trial.
type journey struct {
	*app
	decisions []mind.Decision
	// steps has a line for each decision, such as "click Add".
	steps []string
}

func (j journey) last() mind.Decision { return j.decisions[len(j.decisions)-1] }

func (j journey) String() string { return strings.Join(j.steps, "; ") }

var identity = mind.Identity{
	FirstName: "Ada", LastName: "Okafor", Username: "ada_o", Password: "Tr1cky-pass", Email: "ada@example.com", Phone: "(202) 555-0143",
	Street: "1 Elm St", City: "Leeds", Postcode: "12345", Company: "Acme", Birthday: "1990-04-05", Today: "2030-03-10",
}

func run(t testing.TB, a *app, brief mind.Brief) journey {
	t.Helper()
	brief.Identity = identity
	user, j := builtin.New().Start(brief), journey{app: a}
	var last *trace.Effect
	for len(j.steps) < 25 && !a.passed {
		screen, shown := a.look(brief.Persona.Access == study.ScreenReader)
		d, err := user.Decide(t.Context(), mind.View{Screen: screen, Last: last, Scent: func(_ context.Context, goal string) (map[int]float64, error) {
			scent := map[int]float64{}
			for _, c := range shown {
				scent[c.ID] = c.scent
				if c.scents != nil {
					scent[c.ID] = c.scents[goal]
				}
			}
			return scent, nil
		}})
		if err != nil {
			t.Fatal(err)
		}
		var target control
		if i := slices.IndexFunc(shown, func(c control) bool { return c.ID == d.Action.Control }); i >= 0 {
			target = shown[i]
		}
		j.decisions = append(j.decisions, d)
		j.steps = append(j.steps, strings.Join(strings.Fields(fmt.Sprint(d.Action.Verb, " ", target.Name, target.Icon, " ", d.Action.Text)), " "))
		if d.Action.Verb == trace.Done || d.Action.Verb == trace.GiveUp {
			break
		}
		before := fmt.Sprint(a.at(), a.values, a.scrolled, screen.TextInView, screen.Dialog != nil)
		a.act(d.Action, target)
		after, _ := a.look(brief.Persona.Access == study.ScreenReader)
		last = &trace.Effect{Changed: before != fmt.Sprint(a.at(), a.values, a.scrolled, after.TextInView, after.Dialog != nil)}
	}
	return j
}

func persona(id string) study.Persona {
	all := study.BuiltinPersonas()
	return all[slices.IndexFunc(all, func(p study.Persona) bool { return p.ID == id })]
}

type crowd []journey

// send runs 100 seeded trials of the given personas, or of the default five.
func send(t testing.TB, build func() *app, brief mind.Brief, personas ...string) crowd {
	t.Helper()
	if len(personas) == 0 {
		personas = []string{"newbie", "buyer", "power", "skeptic", "hurried"}
	}
	var all crowd
	for n := range 100 {
		brief.Seed, brief.Persona = uint64(n), persona(personas[n%len(personas)])
		all = append(all, run(t, build(), brief))
	}
	return all
}

func (c crowd) count(test func(journey) bool) int {
	return len(slices.DeleteFunc(slices.Clone(c), func(j journey) bool { return !test(j) }))
}

func (c crowd) passed() int { return c.count(func(j journey) bool { return j.passed }) }

func (c crowd) took(step string) int {
	return c.count(func(j journey) bool { return slices.Contains(j.steps, step) })
}

func (c crowd) endedBy(cause trace.Cause) int {
	return c.count(func(j journey) bool { return !j.passed && j.last().Cause == cause })
}

// mustPass fails the test, with a failed journey to read, unless so many of the hundred passed.
func (c crowd) mustPass(t *testing.T, least int) {
	t.Helper()
	if c.passed() < least {
		j := c[slices.IndexFunc(c, func(j journey) bool { return !j.passed })]
		t.Errorf("%d passed, want at least %d. One who failed: %s: %s", c.passed(), least, j, j.last().Remark)
	}
}
