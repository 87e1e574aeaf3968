// Package builtin is the default mind: a model of how people search a screen, which fails where people fail.
//
// The rater understands. This package only perceives, chooses and tires: it reads no label and no goal, and knows nothing
// of any kind of app. A user is a pure function of its seed and of the views and readings that it is given.
package builtin

import (
	"context"
	"fmt"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// Start makes the user of one trial.
func (c Constants) Start(brief mind.Brief) mind.User {
	start := func() *user {
		u := &user{Brief: brief, Constants: c, dice: dice(brief.Seed), failed: map[spot]int{}}
		u.task = u.pursue(brief.Goal)
		if brief.SideGoal != "" {
			u.side = u.pursue(brief.SideGoal)
			u.side.aside = true
		}
		return u
	}
	return &journal{start: start, user: start()}
}

// user is one person in one trial.
type user struct {
	mind.Brief
	Constants
	dice
	mood
	task, side *pursuit

	last *step
	// trail is the way from the first screen to this one, without its detours. left is what the last step cut from its end.
	trail, left []*visit
	// failed counts the times that a control did nothing or could not be reached.
	failed map[spot]int
	// job is a value that the user's hands are still putting into a widget.
	job *job
}

// pursuit is a user's progress toward one goal.
type pursuit struct {
	*user
	goal  string
	aside bool
	steps int
	// over is set once the user has met or dropped the goal.
	over bool
	// met counts the parts of the goal that are done.
	met int
	// taken counts the uses of each control in each situation. Being in one again shows that they led nowhere.
	taken map[spot]int
	// strayed holds the controls that the user has come back from, each with the appeal that it had.
	strayed map[spot]detour
	// circled counts the times that the user has left a screen by one control and come back by another, by their keys.
	circled map[[2]string]int
}

func (u *user) pursue(goal string) *pursuit {
	return &pursuit{user: u, goal: goal, taken: map[spot]int{}, strayed: map[spot]detour{}, circled: map[[2]string]int{}}
}

// move is a decision in the making.
type move struct {
	trace.Action
	target *option
	cause  trace.Cause
	remark string
}

// lookAfresh is no action. It asks for a new reading, of a screen that the user's entries may have changed.
var lookAfresh = &move{}

func act(verb trace.Verb, cause trace.Cause, format string, args ...any) *move {
	return &move{Action: trace.Action{Verb: verb}, cause: cause, remark: fmt.Sprintf(format, args...)}
}

func (m *move) on(o *option) *move {
	m.target, m.Control = o, o.ID
	return m
}

func (m *move) with(text string) *move {
	m.Text = text
	return m
}

func (m *move) ends() bool { return m.Verb == trace.Done || m.Verb == trace.GiveUp }

// decide learns from the last action and chooses the next.
func (u *user) decide(ctx context.Context, view mind.View) (_ mind.Decision, err error) {
	s := u.perceive(view)
	u.learn(s, view.Last)
	p, m := u.task, u.reflex(s)
	if u.last != nil {
		p = u.last.by
	}
	if m == nil {
		p, m, err = u.attend(s, func(p *pursuit, afresh bool) error {
			reading, err := view.Read(ctx, p.goal, afresh)
			if err == nil {
				p.weigh(s, reading)
			}
			return err
		})
	}
	if err != nil {
		return mind.Decision{}, err
	}
	p.steps++
	u.last = &step{move: m, scene: s, by: p}
	return mind.Decision{Action: m.Action, Remark: m.remark, Cause: m.cause, Considered: s.considered(m.target), Aside: p.aside}, nil
}

// next takes the first thing that calls for action, the most pressing first.
func (p *pursuit) next(s *scene) *move {
	for _, rule := range []func(*scene) *move{p.answerPrompt, p.stopIfDone, p.waitOut, p.leaveIfTired, p.followHabits, p.fillIn} {
		if m := rule(s); m != nil {
			return m
		}
	}
	return p.forage(s)
}
