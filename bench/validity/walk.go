package main

import (
	"context"
	"hash/crc32"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const maxSteps = 25

// journey is one user's way through a menu.
type journey struct {
	// first is the path of the first click, and end that of the page where the user stopped, if on one.
	first, end string
	backs      int
}

// menu is a tree of links, with a goal and the Book that reads its screens.
type menu struct {
	tree node
	goal string
	book *rater.Book
}

// walk sends the nth user of the default population, whose seed is n, through a menu, until they stop or reach a page that ends the trial.
func (m menu) walk(ctx context.Context, who mind.Mind, n int, ends func(path string) bool) (j journey, _ error) {
	persona := study.BuiltinPersonas()[n%5]
	user := who.Start(mind.Brief{Goal: m.goal, Persona: persona, Behaviour: study.Focused, Seed: uint64(n)})
	reader := m.book.Reader(rater.User{})
	var (
		path []string
		last *trace.Effect
	)
	trail, screen := []node{m.tree}, menuScreen(m.tree, nil)
	for range maxSteps {
		at, before := trail[len(trail)-1], screen
		if here := strings.Join(path, separator); len(at.Children) == 0 && ends(here) {
			j.end = here
			break
		}
		decision, err := user.Decide(ctx, mind.View{
			Screen: before, Last: last,
			Read: func(ctx context.Context, goal string, afresh bool) (trace.Reading, error) {
				return reader.Read(ctx, before, nil, goal, afresh)
			},
		})
		if err != nil {
			return j, err
		}
		step := trace.Step{Action: decision.Action.Verb, Effect: trace.Effect{Changed: true}}
		switch action := decision.Action; {
		case action.Verb == trace.Click:
			child := at.Children[action.Control-1]
			trail, path, step.Key = append(trail, child), append(path, child.Label), before.Controls[action.Control-1].Key
			if j.first == "" {
				j.first = child.Label
			}
		case action.Verb == trace.Back && len(path) > 0:
			trail, path = trail[:len(trail)-1], path[:len(path)-1]
			j.backs++
		case action.Verb == trace.Done:
			j.end = strings.Join(path, separator)
			return j, nil
		case action.Verb == trace.GiveUp:
			return j, nil
		default:
			step.Effect.Changed = false
		}
		last, screen = &step.Effect, menuScreen(trail[len(trail)-1], path)
		reader.Hear(before, step, screen)
	}
	return j, nil
}

// outcome is what a crowd of users did on one task, as shares of them.
type outcome struct {
	success    float64
	first, end map[string]float64
}

// crowd runs one task. As in a tree test or a card sort, the first page that a user reaches is their answer.
func crowd(ctx context.Context, who mind.Mind, users int, m menu, t task) (outcome, error) {
	o := outcome{first: map[string]float64{}, end: map[string]float64{}}
	share := 1 / float64(users)
	// Each task has its own users, so that their luck does not carry from one to the next.
	first := int(crc32.ChecksumIEEE([]byte(t.Text)))
	for n := range users {
		j, err := m.walk(ctx, who, first+n, func(string) bool { return true })
		if err != nil {
			return o, err
		}
		o.first[j.first] += share
		o.end[j.end] += share
		if t.isCorrect(j.end) {
			o.success += share
		}
	}
	return o, nil
}
