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

const (
	users, maxSteps = 100, 60
	sideGoal        = "side"
)

// control is a control with its given reading, and what using it does. With no effect, it is dead.
type control struct {
	trace.Control
	rated trace.Appraisal
	// side is its appeal for the side goal.
	side float64
	// fold is how many scrolls down it lies.
	fold int
	to   string
	do   func(*app)
}

func link(key string, appeal float64, to string) *control {
	return &control{
		Control: trace.Control{Key: key, Name: key, Role: "link", Box: trace.Rect{W: 100, H: 40}},
		rated:   trace.Appraisal{Glance: appeal, Appeal: appeal}, to: to,
	}
}

func button(key string, appeal float64, do func(*app)) *control {
	return link(key, appeal, "").but(func(c *control) { c.Role, c.do = "button", do })
}

func field(key, kind string, need trace.Need, value string) *control {
	return link(key, 0, "").but(func(c *control) { c.Role, c.Field = "textbox", &trace.Field{Type: kind} }).wants(need, value)
}

func (c *control) wants(need trace.Need, value string) *control {
	c.rated.Need, c.rated.Value = need, value
	return c
}

func (c *control) below(fold int) *control { return c.but(func(c *control) { c.fold = fold }) }

func (c *control) but(change func(*control)) *control {
	change(c)
	return c
}

// page has the given reading of all but its controls.
type page struct {
	trace.Screen
	reading  trace.Reading
	sideDone float64
	controls []*control
	// on is what an action with no target does here.
	on map[trace.Verb]func(*app)
}

// app stands for both the browser and the rater. It starts at "home", and everybody takes "end" for the goal.
type app struct {
	pages   map[string]*page
	history []string
	fold    int
	dialog  *trace.Dialog
	// news counts what has made the same screen a new situation.
	news int
}

func newApp(home ...*control) *app {
	a := &app{pages: map[string]*page{}, history: []string{"home"}}
	a.page("home", home...)
	a.page("end").reading.Done = 100
	return a
}

func (a *app) page(name string, controls ...*control) *page {
	a.pages[name] = &page{Screen: trace.Screen{ID: name, URL: "/" + name, Width: 1200, Height: 800}, controls: controls}
	return a.pages[name]
}

// list adds a layer that leaves the first screen's ID and address as they are.
func (a *app) list(name string, controls ...*control) {
	p := a.page(name, controls...)
	p.ID, p.URL, p.List = "home", "/home", true
}

func (a *app) at() string       { return a.history[len(a.history)-1] }
func (a *app) here() *page      { return a.pages[a.at()] }
func (a *app) open(name string) { a.history, a.fold = append(a.history, name), 0 }

func (a *app) view(last *trace.Effect) mind.View {
	p := a.here()
	view := mind.View{Screen: p.Screen, Last: last}
	view.Screen.Dialog = a.dialog
	task, side := p.reading, trace.Reading{Done: p.sideDone}
	task.Situation = fmt.Sprint(a.at(), a.news)
	side.Situation = sideGoal + task.Situation
	for i, c := range p.controls {
		shown, rated := c.Control, c.rated
		shown.ID, shown.InView, shown.Box.Y, rated.Control = i+1, c.fold == a.fold || c.Role == trace.Backdrop, float64(50*i), i+1
		if c.Field != nil {
			shown.Field = new(*c.Field)
		}
		task.Controls = append(task.Controls, rated)
		side.Controls = append(side.Controls, trace.Appraisal{Control: i + 1, Glance: c.side, Appeal: c.side})
		if shown.InView {
			view.Screen.Controls = append(view.Screen.Controls, shown)
			continue
		}
		if c.fold < a.fold {
			shown.Beyond = "up"
		}
		view.Beyond, view.Screen.MoreBelow = append(view.Beyond, shown), view.Screen.MoreBelow || c.fold > a.fold
	}
	view.Read = func(_ context.Context, goal string, _ bool) (trace.Reading, error) {
		if strings.HasPrefix(goal, sideGoal) {
			return side, nil
		}
		return task, nil
	}
	return view
}

func (a *app) act(action trace.Action, c *control) trace.Effect {
	switch verb := action.Verb; {
	case verb == trace.Scroll:
		a.fold += map[string]int{"down": 1, "up": -1}[action.Text]
	case a.here().on[verb] != nil:
		a.dialog = nil
		a.here().on[verb](a)
	case verb == trace.Accept || verb == trace.Dismiss:
		a.dialog = nil
	case verb == trace.Back && len(a.history) > 1:
		a.history, a.fold = a.history[:len(a.history)-1], 0
	case c == nil:
		return trace.Effect{}
	case c.CoveredBy != "":
		return trace.Effect{Refused: "it is covered", Refusal: trace.Covered}
	case c.Disabled:
		return trace.Effect{Refused: "it is disabled", Refusal: trace.Disabled}
	case c.Field != nil && (verb == trace.Type || verb == trace.Select || verb == trace.Upload):
		c.Field.Value, c.Field.Filled, c.Field.Problem = action.Text, action.Text != "", ""
		if c.do != nil {
			c.do(a)
		}
	case c.Role == "checkbox":
		c.Selected = !c.Selected
	case c.do != nil:
		c.do(a)
	case c.to != "":
		a.open(c.to)
	default:
		return trace.Effect{}
	}
	return trace.Effect{Changed: true}
}

// journey names each step by its verb, its control's key and its text.
type journey struct {
	steps     []string
	decisions []mind.Decision
	app       *app
}

func (j journey) String() string      { return strings.Join(j.steps, ", ") }
func (j journey) last() mind.Decision { return j.decisions[len(j.decisions)-1] }
func (j journey) won() bool           { return j.app.at() == "end" && j.last().Action.Verb == trace.Done }

func (j journey) times(step string) int {
	return len(slices.DeleteFunc(slices.Clone(j.steps), func(s string) bool { return s != step }))
}

// walk fails on any decision that a browser could not carry out, or that a report could not quote.
func walk(t interface{ Fatalf(string, ...any) }, a *app, user mind.User) journey {
	j := journey{app: a}
	var last *trace.Effect
	for range maxSteps {
		view := a.view(last)
		d, err := user.Decide(context.Background(), view)
		_, inSight := view.Screen.Control(d.Action.Control)
		aimed := slices.Contains([]trace.Verb{trace.Click, trace.Type, trace.Select, trace.Hover, trace.Upload, trace.Drag}, d.Action.Verb)
		if err != nil || aimed && !inSight || d.Cause == "" || d.Remark == "" || strings.Contains(d.Remark, "%!") {
			t.Fatalf("after %q: %+v, %v", j, d, err)
		}
		var target *control
		step := string(d.Action.Verb)
		if id := d.Action.Control; id > 0 && d.Action.Verb != trace.Scroll {
			target = a.here().controls[id-1]
			step += " " + target.Key
		}
		j.steps, j.decisions = append(j.steps, strings.TrimSpace(step+" "+d.Action.Text)), append(j.decisions, d)
		if d.Action.Verb == trace.Done || d.Action.Verb == trace.GiveUp {
			break
		}
		last = new(a.act(d.Action, target))
	}
	return j
}

func ordinary(changes ...func(*study.Persona)) mind.Brief {
	p := study.Persona{Device: study.Desktop, Access: study.Pointer, Familiarity: 0.5, Patience: 0.5, Reading: 0.5, Scrolling: 0.5, Trust: 0.5, Noise: 0.5}
	for _, change := range changes {
		change(&p)
	}
	return mind.Brief{Goal: "task", Persona: p, Behaviour: study.Focused}
}

func with(habit study.Habit) mind.Brief {
	return ordinary(func(p *study.Persona) { p.Habits = []study.Habit{habit} })
}

type crowd []journey

// send sends users with the same seeds each time, and wants each to stop of their own accord.
func send(t *testing.T, build func() *app, brief mind.Brief) (all crowd) {
	t.Helper()
	for seed := range users {
		brief.Seed = uint64(seed)
		j := walk(t, build(), builtin.New().Start(brief))
		if len(j.steps) == maxSteps {
			t.Fatalf("user %d never stopped: %s", seed, j)
		}
		all = append(all, j)
	}
	return all
}

func (c crowd) count(test func(journey) bool) int {
	return len(slices.DeleteFunc(slices.Clone(c), func(j journey) bool { return !test(j) }))
}

func (c crowd) won() int { return c.count(journey.won) }

func (c crowd) took(step string) int {
	return c.count(func(j journey) bool { return j.times(step) > 0 })
}

func (c crowd) left(cause trace.Cause) int {
	return c.count(func(j journey) bool { return j.last().Action.Verb == trace.GiveUp && j.last().Cause == cause })
}

// went wants at least so many users to have taken exactly these steps.
func (c crowd) went(t *testing.T, least int, steps string) {
	t.Helper()
	ways := map[string]int{}
	for _, j := range c {
		ways[j.String()]++
	}
	if ways[steps] < least {
		t.Errorf("%d went %q: %v", ways[steps], steps, ways)
	}
}

// allWent wants every user to have taken exactly these steps.
func (c crowd) allWent(t *testing.T, steps string) {
	t.Helper()
	c.went(t, users, steps)
}
