package main

import (
	"math/rand/v2"
	"slices"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

var complaints = []string{"Please fill out this field.", "This field is required", "Please enter a valid value", "Please fill in all required fields", "Invalid input"}

// again gives a form once more, as users meet it and written ways do not: filled in, sent too soon, or sent back with one field wrong.
func (w walk) again(before rater.Situation, v visit, random *rand.Rand) (_ sample, ok bool) {
	var entries, ways []trace.Appraisal
	for _, a := range v.reading.Controls {
		if a.Need != "" {
			entries = append(entries, a)
		} else {
			ways = append(ways, a)
		}
	}
	if len(entries) == 0 || v.taken == 0 {
		return sample{}, false
	}
	made, left, sent := entries, entries[:0:0], v.taken
	switch random.IntN(3) {
	case 0:
		sent = 0
	case 1:
		made, left = nil, entries
	default:
		left = append(left, entries[random.IntN(len(entries))])
	}
	screen := *v.screen
	screen.Controls = slices.Clone(screen.Controls)
	change := func(a trace.Appraisal, how func(*trace.Field)) {
		if c := &screen.Controls[a.Control-1]; c.Field != nil {
			c.Field = new(*c.Field)
			how(c.Field)
		}
	}
	for _, a := range made {
		change(a, func(f *trace.Field) { f.Value, f.Filled = a.Value, true })
		screen.Controls[a.Control-1].Selected = a.Value == ""
	}
	if complaint := complaints[random.IntN(len(complaints))]; sent > 0 {
		screen.Messages = []string{complaint}
		if random.IntN(2) == 0 {
			change(left[0], func(f *trace.Field) { f.Problem = complaint })
		}
	}
	_, after := w.meet(before, visit{screen: v.screen, reading: trace.Reading{Controls: made}, taken: sent})
	s, _ := w.meet(after, visit{screen: &screen, reading: trace.Reading{Controls: slices.Concat(left, ways)}})
	s.weight = 0.7
	return s, true
}
