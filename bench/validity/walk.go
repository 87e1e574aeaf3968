package main

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"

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

// walk sends the nth user of the default population, whose seed is n, through a menu, until they stop or reach a page that ends the trial.
func walk(m mind.Mind, n int, tree node, goal string, scent ratings, ends func(path string) bool) journey {
	persona := study.BuiltinPersonas()[n%5]
	user := m.Start(mind.Brief{Goal: goal, Persona: persona, Behaviour: study.Focused, Seed: uint64(n)})
	var (
		j    journey
		path []string
		last *trace.Effect
	)
	trail := []node{tree}
	for range maxSteps {
		at := trail[len(trail)-1]
		if here := strings.Join(path, separator); len(at.Children) == 0 && ends(here) {
			j.end = here
			break
		}
		screen := menuScreen(at, slices.Clone(path))
		// The user's only source of error is Scent, and this one has none.
		decision, _ := user.Decide(context.Background(), mind.View{
			Screen: screen, Last: last,
			Scent: func(context.Context, string) (map[int]float64, error) {
				byID := map[int]float64{}
				for _, c := range screen.Controls {
					byID[c.ID] = scent[c.Key]
				}
				return byID, nil
			},
		})
		last = &trace.Effect{Changed: true}
		switch action := decision.Action; {
		case action.Verb == trace.Click:
			child := at.Children[action.Control-1]
			trail, path = append(trail, child), append(path, child.Label)
			if j.first == "" {
				j.first = child.Label
			}
		case action.Verb == trace.Back && len(path) > 0:
			trail, path = trail[:len(trail)-1], path[:len(path)-1]
			j.backs++
		case action.Verb == trace.Done:
			j.end = strings.Join(path, separator)
			return j
		case action.Verb == trace.GiveUp:
			return j
		default:
			last.Changed = false
		}
	}
	return j
}

// outcome is what a crowd of users did on one task, as shares of them.
type outcome struct {
	success    float64
	first, end map[string]float64
}

// crowd runs one task. As in a tree test or a card sort, the first page that a user reaches is their answer.
func crowd(m mind.Mind, users int, tree node, t task, scent ratings) outcome {
	o := outcome{first: map[string]float64{}, end: map[string]float64{}}
	share := 1 / float64(users)
	// Each task has its own users, so that their luck does not carry from one to the next.
	first := int(crc32.ChecksumIEEE([]byte(t.Text)))
	for n := range users {
		j := walk(m, first+n, tree, t.Text, scent, func(string) bool { return true })
		o.first[j.first] += share
		o.end[j.end] += share
		if t.isCorrect(j.end) {
			o.success += share
		}
	}
	return o
}
