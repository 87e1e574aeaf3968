package insight

import (
	"slices"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// maxReplays bounds the replays that shorten one way, since each costs a page of its own.
const maxReplays = 24

// Replay takes some steps on a fresh page, as a persona, and returns the journey with its verdict.
type Replay func(persona string, steps []*trace.Step) (trace.Trial, error)

// Shorten proves a way through a task that has no proof yet. It replays the quickest journey that passed or, with none,
// the fewest leads to the checks' text, and then leaves out each step in turn.
// It returns nil if that journey does not replay, or if the replays run out while luck may remain in it.
func Shorten(record trace.Record, s study.Study, variant, task string, replay Replay) (*trace.Trial, error) {
	a := chart(record, variant)
	if a.proof(task) != nil {
		return nil, nil
	}
	persona, moves := a.draft(s, task)
	if len(moves) == 0 {
		return nil, nil
	}
	best, err := replay(persona, moves)
	if err != nil || best.Verdict != trace.Passed {
		return nil, err
	}
	// Going backwards, a step is tried once all that needed it has gone.
	for i, replays := len(moves)-2, 1; i >= 0; i-- {
		for _, resume := range a.shortcuts(moves, i) {
			if replays++; replays > maxReplays {
				return nil, nil
			}
			shorter := slices.Concat(moves[:i], moves[resume:])
			t, err := replay(persona, shorter)
			if err != nil {
				return nil, err
			}
			if t.Verdict == trace.Passed {
				best, moves = t, shorter
				break
			}
		}
	}
	return &best, nil
}

// draft returns the moves that are likeliest to finish a task soon, and who made them.
func (a *atlas) draft(s study.Study, task string) (persona string, moves []*trace.Step) {
	trials := filter(a.trials, func(t *trace.Trial) bool { return t.Task == task })
	_, checks := taskOf(s, a.variant, task)
	if len(trials) == 0 || len(checks) == 0 {
		return "", nil
	}
	if done := a.finishers(task); len(done) > 0 {
		return done[0].Persona, done[0].moves
	}
	for _, h := range a.search(firstScreen(trials[0]), checks).hops {
		moves = append(moves, &trace.Step{Action: h.verb, Target: h.label, Screen: h.screen, Key: h.key, LedTo: h.to})
	}
	return trials[0].Persona, moves
}

// shortcuts lists the later moves that might follow if move i were left out, the furthest first.
// Filling in a field is left alone, since no finding takes a field for the right control.
func (a *atlas) shortcuts(moves []*trace.Step, i int) (resumes []int) {
	from := moves[i]
	if fills(from.Action) {
		return nil
	}
	for j := len(moves) - 1; j > i; j-- {
		next := moves[j]
		if j > i+1 && (!moved(from) || !moved(moves[j-1])) {
			continue
		}
		if next.Screen == from.Screen || next.Key != "" && a.find(from.Screen, cue{key: next.Key, name: next.Target}) != nil {
			resumes = append(resumes, j)
		}
	}
	return resumes
}
