package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// journeys reads the format that README.md gives: apps' screens, and a model's readings of them on the way to a goal.
type journeys struct {
	// recorded holds the screens of real apps, which a file names and does not define.
	recorded map[string][]rater.Situation
	screens  map[string]*rater.Situation
	// links holds the screen that each control has been seen to lead to.
	links map[link]*rater.Situation
	app   string
	walks []walk
}

// link is a control on a screen, or in the frame of every screen.
type link struct {
	from          *rater.Situation
	name, context string
}

func linkOf(from *rater.Situation, c trace.Choice) link {
	if c.Region == "header" || c.Region == "nav" || c.Region == "aside" {
		from = nil
	}
	return link{from, c.Name, c.Context}
}

func (j *journeys) read(line string) (err error) {
	switch word, rest, _ := strings.Cut(line, " "); word {
	case "APP":
		j.app, j.screens, j.links = rest, map[string]*rater.Situation{}, map[link]*rater.Situation{}
		for i, s := range j.recorded[rest] {
			j.screens[fmt.Sprint("S", i+1)] = &s
		}
	case "DEF":
		id, definition, _ := strings.Cut(rest, " ")
		j.screens[id] = new(rater.Situation)
		*j.screens[id], err = screenOf(definition)
	case "G":
		goal, told, _ := strings.Cut(rest, " || ")
		links := j.links
		w := walk{app: j.app, source: madeUp, goal: trace.Question{Goal: goal, Data: map[string]string{}}}
		w.leadsTo = func(from *rater.Situation, c trace.Choice) *rater.Situation { return links[linkOf(from, c)] }
		if j.recorded[j.app] != nil {
			w.source = written
		}
		j.walks = append(j.walks, w)
		for fact := range strings.SplitSeq(told, " ; ") {
			if name, value, ok := strings.Cut(fact, "="); ok {
				w.goal.Data[strings.TrimSpace(name)] = strings.TrimSpace(value)
			}
		}
	default:
		return j.meet(word, rest)
	}
	return err
}

var (
	controlLine = regexp.MustCompile(`^\d+ (\w+) "([^"]*)"((?: \w+="[^"]*"| \w+)*) ?(?:@(.*))?$`)
	flagOf      = regexp.MustCompile(`(\w+)(?:="([^"]*)")?`)
	ratingOf    = regexp.MustCompile(`(\d+)(?::(\d+))?(\*)?(?:="([^"]*)")?`)
	fieldRoles  = map[string]string{"select": "select", "combobox": "combobox", "checkbox": "checkbox", "switch": "switch", "radio": "radio", "stepper": "stepper", "search": "searchbox"}
	fieldTypes  = map[string]string{"combobox": "select", "switch": "checkbox", "stepper": "number"}
)

func screenOf(definition string) (s rater.Situation, _ error) {
	parts := strings.Split(definition, " | ")
	if len(parts) < 2 {
		return s, errors.New("a screen needs a heading and its text")
	}
	s.Heading = parts[0]
	if layer, heading, ok := strings.Cut(parts[0], "] "); ok {
		s.Layer, s.Heading = layer[1:], heading
	}
	lines := []string{s.Heading}
	for line := range strings.SplitSeq(parts[1], "¦") {
		line, alerts := strings.CutPrefix(strings.TrimSpace(line), "!")
		if lines = append(lines, line); alerts {
			s.Messages = append(s.Messages, line)
		}
	}
	for _, spec := range parts[2:] {
		match := controlLine.FindStringSubmatch(strings.TrimSpace(spec))
		if match == nil {
			return s, fmt.Errorf("%q is not a control", spec)
		}
		c, looks := controlOf(match[1], match[2], match[3], match[4])
		s.Controls, s.Looks, lines = append(s.Controls, c), append(s.Looks, looks), append(lines, c.Context, c.Name)
	}
	s.Text = strings.Join(lines, "\n")
	return s, nil
}

func controlOf(role, name, flags, context string) (c trace.Choice, looks rater.Looks) {
	has, values := map[string]bool{}, map[string]string{}
	c = trace.Choice{Role: role, Name: name, Context: context, Region: "main"}
	for _, flag := range flagOf.FindAllStringSubmatch(flags, -1) {
		has[flag[1]], values[flag[1]] = true, flag[2]
		if group, err := strconv.Atoi(strings.TrimPrefix(flag[1], "g")); err == nil {
			looks.Group = group
		} else if slices.Contains([]string{"header", "nav", "footer", "aside"}, flag[1]) {
			c.Region = flag[1]
		}
	}
	c.Selected, c.Disabled = has["selected"], has["disabled"]
	if looks.Main, looks.Large, looks.Here, looks.Submits = has["main"], has["large"], has["here"], has["submits"]; has["form"] || looks.Submits {
		looks.Form = 1
	}
	if slices.Contains([]string{"link", "button", "tab", "clickable", "option", "menuitem"}, role) {
		return c, looks
	}
	c.Role, c.Field = cmp.Or(fieldRoles[role], "textbox"), &trace.Field{
		Type: cmp.Or(fieldTypes[role], role), Required: has["required"], Placeholder: values["hint"],
		Value: values["value"], Filled: has["value"], Problem: values["problem"],
	}
	if has["options"] {
		c.Field.Options = strings.Split(values["options"], "/")
	}
	return c, looks
}

// meet takes the latest journey to a screen.
func (j *journeys) meet(id, ratings string) error {
	v := visit{screen: j.screens[id]}
	if v.screen == nil || len(j.walks) == 0 {
		return fmt.Errorf("%s has no screen %s, or no goal before it", j.app, id)
	}
	if strings.HasPrefix(ratings, "done") {
		v.reading.Done = 90
	}
	for _, rating := range ratingOf.FindAllStringSubmatch(ratings, -1) {
		n, _ := strconv.Atoi(rating[1])
		if n < 1 || n > len(v.screen.Controls) {
			return fmt.Errorf("%s of %s has no control %d", id, j.app, n)
		}
		appeal, _ := strconv.ParseFloat(cmp.Or(rating[2], "70"), 64)
		a := trace.Appraisal{Control: n, Appeal: appeal, Value: rating[4]}
		if rating[3] != "" {
			a.Need = trace.Needed
		} else {
			v.taken = cmp.Or(v.taken, n)
		}
		v.reading.Controls = append(v.reading.Controls, a)
	}
	w := &j.walks[len(j.walks)-1]
	if n := len(w.visits); n > 0 && w.visits[n-1].taken > 0 {
		last := w.visits[n-1]
		j.links[linkOf(last.screen, last.screen.Controls[last.taken-1])] = v.screen
	}
	w.visits = append(w.visits, v)
	return nil
}
