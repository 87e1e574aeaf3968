package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// atlas reads the format that README.md gives: an app's screens by the labels that lead to them, and the way to each of some goals.
type atlas struct {
	app   string
	frame []string
	// screens has the first under "".
	screens map[string]*rater.Situation
	random  *rand.Rand
	walks   []walk
	// skipped counts the goals whose way does not fit their app.
	skipped int
}

func (a *atlas) read(line string) error {
	before, after, _ := strings.Cut(line, "=")
	switch {
	case strings.HasPrefix(line, "APP "):
		a.app, a.frame, a.screens, a.random = line[4:], nil, map[string]*rater.Situation{}, chance(line)
	case strings.HasPrefix(line, "* "):
		a.frame = strings.Split(line[2:], " | ")
	case strings.Contains(line, " => "):
		goal, way, _ := strings.Cut(line, " => ")
		a.follow(goal, strings.Split(way, " > "))
	case after == "":
		return fmt.Errorf("%q is neither a screen nor a goal", line)
	default:
		screen := a.screenOf(strings.TrimSpace(after))
		for label := range strings.SplitSeq(before, ", ") {
			a.screens[strings.TrimSpace(label)] = screen
		}
	}
	return nil
}

// screenOf deals out the roles and regions that a map leaves open, so that the network learns nothing from them.
func (a *atlas) screenOf(definition string) *rater.Situation {
	pick := func(some ...string) string { return some[a.random.IntN(len(some))] }
	heading, controls, _ := strings.Cut(definition, ": ")
	s := &rater.Situation{Question: trace.Question{Heading: strings.Trim(heading, "[]")}}
	add := func(control, role, region string) {
		name, context, _ := strings.Cut(control, " @")
		s.Controls, s.Looks = append(s.Controls, trace.Choice{Name: name, Context: context, Role: role, Region: region}), append(s.Looks, rater.Looks{})
		s.Text += "\n" + strings.TrimSpace(context+"\n"+name)
	}
	// A form is as often a page, in the app's frame.
	if s.Text = s.Heading; heading != s.Heading && a.random.IntN(2) == 0 {
		s.Layer = pick("dialog", "dialog", "dialog", "")
	} else {
		random := chance(a.app)
		role, region := []string{"link", "button"}[random.IntN(2)], []string{"header", "nav", "nav", "aside"}[random.IntN(4)]
		if random.IntN(4) > 0 {
			add(a.app, "link", "header")
		}
		for _, label := range a.frame {
			add(label, role, region)
		}
	}
	for control := range strings.SplitSeq(controls, " | ") {
		add(control, pick("button", "button", "button", "link", "clickable"), "main")
	}
	return s
}

func find(s *rater.Situation, control string) int {
	name, context, _ := strings.Cut(control, " @")
	return 1 + slices.IndexFunc(s.Controls, func(c trace.Choice) bool { return c.Name == name && (context == "" || c.Context == context) })
}

// follow keeps a way as far as it fits the app.
func (a *atlas) follow(goal string, steps []string) {
	screens := a.screens
	w := walk{app: a.app, source: mapped, goal: trace.Question{Goal: goal}, leadsTo: func(_ *rater.Situation, c trace.Choice) *rater.Situation {
		if c.Name == "" {
			return nil
		}
		return cmp.Or(screens[c.Name+" @"+c.Context], screens[c.Name])
	}}
	open := []*rater.Situation{screens[""]}
	for _, step := range steps {
		choices := strings.Split(step, " / ")
		for len(open) > 1 && find(open[len(open)-1], choices[0]) == 0 {
			open = open[:len(open)-1]
		}
		here := open[len(open)-1]
		if here == nil || find(here, choices[0]) == 0 {
			a.skipped++
			break
		}
		v := visit{screen: here, taken: find(here, choices[0])}
		for i, choice := range choices {
			if n := find(here, choice); n > 0 {
				v.reading.Controls = append(v.reading.Controls, trace.Appraisal{Control: n, Appeal: []float64{90, 75}[min(i, 1)]})
			}
		}
		w.visits = append(w.visits, v)
		if next := w.leadsTo(here, here.Controls[v.taken-1]); next != nil {
			open = append(open, next)
		}
	}
	a.walks = append(a.walks, w)
}
