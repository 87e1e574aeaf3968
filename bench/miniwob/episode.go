package main

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/trace"
)

const maxActions = 80

// script plays an episode. It panics when the screen lacks what it needs, which loses the episode.
type script func(*episode)

// episode is all that a script can see and do.
type episode struct {
	page     *browser.Page
	controls []trace.Control
	// task is the instruction, lines the text below it, and score the text of the page's scoreboard.
	task, score string
	lines       []string
	actions     []string
}

// run returns why the episode was lost, if it was.
func (e *episode) run(s script) (why string) {
	defer func() {
		if reason := recover(); reason != nil {
			why = fmt.Sprint(reason)
		}
	}()
	e.look()
	e.click("START")
	s(e)
	if !e.over() {
		return "it did not end"
	}
	if reward := groups(`^\s*(\S+)`, e.score)[0]; reward != "1.00" {
		return "the reward was " + reward
	}
	return ""
}

func (e *episode) over() bool { return e.has(named("START")) }

func (e *episode) look() {
	o, err := e.page.Observe(context.Background())
	if err != nil {
		panic(err)
	}
	text, score, _ := strings.Cut(o.Screen.Text, "\nLast reward:")
	lines := strings.Split(text, "\n")
	e.controls, e.task, e.lines, e.score = o.Screen.Controls, lines[0], lines[1:], score
}

func (e *episode) act(a trace.Action) trace.Effect {
	if e.actions = append(e.actions, fmt.Sprint(a.Verb, " ", a.Control, " ", a.Text)); len(e.actions) > maxActions {
		panic("too many actions")
	}
	effect, err := e.page.Act(context.Background(), a)
	if err != nil {
		panic(err)
	}
	if effect.Refused != "" {
		panic("refused: " + effect.Refused)
	}
	e.look()
	return effect
}

// do scrolls to a control if need be, and acts on it.
func (e *episode) do(verb trace.Verb, c trace.Control, text string) trace.Effect {
	for !c.InView {
		direction := "down"
		if seen := slices.IndexFunc(e.controls, func(other trace.Control) bool { return other.InView }); c.ID <= seen {
			direction = "up"
		}
		e.act(trace.Action{Verb: trace.Scroll, Control: c.ID, Text: direction})
		c = e.first(func(other trace.Control) bool { return other.Key == c.Key })
	}
	return e.act(trace.Action{Verb: verb, Control: c.ID, Text: text})
}

func (e *episode) tap(c trace.Control)                { e.do(trace.Click, c, "") }
func (e *episode) click(name string)                  { e.tap(e.first(named(name))) }
func (e *episode) submit()                            { e.click("Submit") }
func (e *episode) press(key string)                   { e.act(trace.Action{Verb: trace.Press, Text: key}) }
func (e *episode) enter(c trace.Control, text string) { e.do(trace.Type, c, text) }

// answer types into the last field, and submits.
func (e *episode) answer(text string) {
	fields := e.all(role("textbox", "spinbutton"))
	e.enter(fields[len(fields)-1], text)
	e.submit()
}

type filter func(trace.Control) bool

func named(name string) filter {
	return func(c trace.Control) bool { return cmp.Or(c.Name, c.Icon) == name }
}

func role(roles ...string) filter {
	return func(c trace.Control) bool { return slices.Contains(roles, c.Role) }
}

// like matches a control's name or icon, in any case.
func like(pattern string) filter {
	matches := regexp.MustCompile("(?i)" + pattern).MatchString
	return func(c trace.Control) bool { return matches(c.Name) || matches(c.Icon) }
}

func (e *episode) all(filters ...filter) []trace.Control {
	return slices.DeleteFunc(slices.Clone(e.controls), func(c trace.Control) bool {
		return slices.ContainsFunc(filters, func(f filter) bool { return !f(c) })
	})
}

func (e *episode) has(filters ...filter) bool { return len(e.all(filters...)) > 0 }

func (e *episode) first(filters ...filter) trace.Control {
	if !e.has(filters...) {
		panic("a control that the script needs is not listed")
	}
	return e.all(filters...)[0]
}

// asked returns the groups of a pattern in the instruction.
func (e *episode) asked(pattern string) []string { return groups(pattern, e.task) }
func (e *episode) says(words string) bool        { return strings.Contains(e.task, words) }
func (e *episode) quoted() string                { return e.asked(`"(.+?)"`)[0] }
func (e *episode) text() string                  { return strings.Join(e.lines, "\n") }

func groups(pattern, text string) []string {
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if found == nil {
		panic(fmt.Sprintf("%q does not match %s", text, pattern))
	}
	return found[1:]
}

// number is the first whole number in a text.
func number(text string) int { return must(strconv.Atoi(groups(`(-?\d+)`, text)[0])) }

func middle(r trace.Rect) *trace.Point { return &trace.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

func (e *episode) String() string {
	var controls []string
	for _, c := range e.controls {
		controls = append(controls, fmt.Sprintf("%d %s %q", c.ID, c.Role, c.Label()))
	}
	return fmt.Sprintf("  %s %q\n  actions: %s\n  controls: %s", e.task, e.lines, strings.Join(e.actions, "; "), strings.Join(controls, ", "))
}
