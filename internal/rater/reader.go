package rater

import (
	"context"
	"maps"
	"regexp"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// User is what a Reader knows of the person whom it reads for.
type User struct {
	Variant string
	// Opinion picks one of the Book's opinions, from 0. Both trials of a pair take the same.
	Opinion        int
	Data           map[string]string
	Secrets, Files []string
	// Own is the user's made-up identity, by the names that readings use for it.
	Own   map[string]string
	Today string
}

// Reader follows one user through a trial, and asks the Book only when their situation is a new one.
// Filling in a form, as its reading said to, does not make it so.
type Reader struct {
	book  *Book
	user  User
	goals map[string]*progress
	// attending is the goal that was last read for.
	attending *progress

	// typed maps what the user has typed to what a question shows in its place. mistyped holds the slips among it.
	typed    map[string]string
	mistyped map[string]bool
	// picked holds the choices that the user has made on this screen, some of which do not show.
	picked map[string]bool
	// news are the messages that have come since the last question.
	news  []string
	trail []Deed
}

// progress is how far a user has come toward one goal.
type progress struct {
	parts []string
	met   []int
	// wrong holds the parts that a screen has contradicted, and screens the IDs of all that have been read.
	wrong   []int
	screens []string
	// last is the reading that stands, until stale is set. Its control n has the key keys[n-1].
	last   trace.Reading
	keys   []string
	screen string
	stale  bool
}

// Reader returns the reader of one trial.
func (b *Book) Reader(user User) *Reader {
	return &Reader{
		book: b, user: user, goals: map[string]*progress{},
		typed: map[string]string{}, mistyped: map[string]bool{}, picked: map[string]bool{},
	}
}

// Read returns the reading of a screen that has all its controls, numbered by their IDs and with its values filled in.
func (r *Reader) Read(ctx context.Context, screen trace.Screen, picture []byte, goal string, afresh bool) (trace.Reading, error) {
	p := r.goals[goal]
	if p == nil {
		parts, err := r.book.parts(ctx, goal)
		if err != nil {
			return trace.Reading{}, err
		}
		p = &progress{parts: parts, met: []int{}, stale: true}
		r.goals[goal] = p
	}
	r.attending = p
	controls := r.askedAbout(screen)
	if afresh || p.stale || len(r.news) > 0 || !p.covers(screen.ID, controls) {
		s := r.situation(screen, controls, goal, p)
		reading, err := r.book.reading(ctx, s, picture, r.user)
		if err != nil {
			return reading, err
		}
		p.last, p.keys, p.screen, p.stale, r.news = reading, nil, screen.ID, false, nil
		p.met = sorted(slices.DeleteFunc(slices.Clone(reading.Met), func(part int) bool { return slices.Contains(reading.Wrong, part) }))
		p.noteWrong(reading, screen.ID)
		for _, c := range controls {
			p.keys = append(p.keys, c.Key)
		}
	}
	ids := map[string]int{}
	for _, c := range controls {
		ids[c.Key] = c.ID
	}
	reading := renumbered(p.last, func(n int) int { return ids[p.keys[n-1]] })
	reading.Met = p.met
	for i, a := range reading.Controls {
		reading.Controls[i].Value = r.resolved(a.Value)
	}
	return reading, nil
}

// noteWrong keeps a contradicted part while the user presses on, since later screens seldom show it.
// Whoever comes back to a screen may be mending it, and is given the benefit of the doubt.
func (p *progress) noteWrong(reading trace.Reading, screen string) {
	if slices.Contains(p.screens, screen) {
		p.wrong = nil
	} else {
		p.screens = append(p.screens, screen)
	}
	p.wrong = slices.DeleteFunc(p.wrong, func(part int) bool { return slices.Contains(reading.Met, part) })
	p.wrong = sorted(append(p.wrong, reading.Wrong...))
}

// Wrong returns the parts of a goal that stand contradicted, by the readings so far. It asks nothing.
func (r *Reader) Wrong(goal string) (parts []string) {
	if p := r.goals[goal]; p != nil {
		for i, part := range p.parts {
			if slices.Contains(p.wrong, i+1) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func sorted(parts []int) []int {
	slices.Sort(parts)
	return append([]int{}, slices.Compact(parts)...)
}

// covers reports whether the reading that stands is of these very controls.
func (p *progress) covers(screen string, controls []trace.Control) bool {
	return screen == p.screen && slices.EqualFunc(controls, p.keys, func(c trace.Control, key string) bool { return c.Key == key })
}

// fact is the name of something that the user knows: {email} is their own, and {{password}} a secret.
var fact = regexp.MustCompile(`\{\{[^{}]*\}\}|\{\w+\}`)

func (r *Reader) resolved(value string) string {
	return fact.ReplaceAllStringFunc(value, func(name string) string {
		if own, ok := r.user.Own[name[1:len(name)-1]]; ok {
			return own
		}
		return name
	})
}

// Hear takes in a step, with the screens before and after it.
func (r *Reader) Hear(before trace.Screen, step trace.Step, after trace.Screen) {
	for _, message := range after.Messages {
		if !slices.Contains(before.Messages, message) && !slices.Contains(r.news, message) {
			r.news = append(r.news, message)
		}
	}
	if d := before.Dialog; d != nil && d.Type == "alert" {
		r.news = append(r.news, d.Text)
	}
	if before.ID != after.ID {
		clear(r.picked)
	}
	p := r.attending
	if p == nil || step.Effect.Refused != "" || step.Action == trace.Scroll {
		return
	}
	at := slices.Index(p.keys, step.Key)
	a := p.last.Of(at + 1)
	r.noteDeed(before, step, a, after)
	if step.Action == trace.Type && step.Text != "" {
		r.noteTyped(step.Text, a.Value)
	}
	switch {
	case !step.Effect.Changed:
		// The question is the same, but a rater that goes by the user's deeds may now think otherwise.
		p.stale = p.stale || a.Need == "" && at >= 0
	case a.Need != "":
		r.picked[step.Key] = step.Action == trace.Click && a.Value != trace.TurnOff && before.ID == after.ID
		// A choice that the reading asked for may mend what it found wrong. The user's own name or address does not.
		if a.Need == trace.Needed && !fact.MatchString(a.Value) {
			p.wrong = slices.DeleteFunc(p.wrong, func(part int) bool { return slices.Contains(p.last.Wrong, part) })
		}
	case at >= 0 || step.Key == "" || step.Role == trace.Backdrop:
		// Any other control is an option or a day, which hands picked for a field of the reading.
		for other := range maps.Values(r.goals) {
			other.stale = true
		}
		if a.Meets > 0 {
			p.met = sorted(append(slices.Clone(p.met), a.Meets))
		}
	}
}

// noteTyped sees to it that no question shows what only this user typed: a made-up name, or a slip.
func (r *Reader) noteTyped(text, meant string) {
	if meant != "" {
		r.mistyped[text] = text != r.resolved(meant)
		r.typed[text] = meant
	}
	for name, own := range r.user.Own {
		// A page may greet "Sam Rivera" as "Sam".
		if _, known := r.typed[own]; !known && text != meant && holdsWhole(text, own) {
			r.typed[own] = "{" + name + "}"
		}
	}
}
