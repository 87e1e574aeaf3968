// Package builtin is the default mind: a model of how people search a screen, which fails where people fail.
//
// A rater supplies the meaning of each control. This package supplies attention, conventions, memory, error and
// patience. A user is a pure function of its seed and of the views that it is shown.
package builtin

import (
	"context"
	"fmt"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// Constants are the numbers that bench/validity fits to studies of real people. They are the same for every rater.
type Constants struct {
	// Spread is the most that an ordinary user's reading of a label differs from the rater's, in points of scent.
	Spread float64
	// Aspiration is the scent at which an ordinary user stops reading and clicks.
	Aspiration float64
	// Overlook is the chance that an ordinary user's first glance misses an ordinary control.
	Overlook float64
}

// New returns the built-in mind, with constants in the middle of those that fit the studies.
func New() Constants { return Constants{Spread: 30, Aspiration: 85, Overlook: 0.2} }

// Start makes the user of one trial.
func (c Constants) Start(brief mind.Brief) mind.User {
	start := func() *user { return newUser(c, brief) }
	return &journal{start: start, user: start()}
}

func newUser(c Constants, brief mind.Brief) *user {
	u := &user{Brief: brief, Constants: c, dice: dice(brief.Seed), memory: newMemory()}
	u.facts = factsOf(brief)
	u.task = u.pursue(brief.Goal)
	if brief.SideGoal != "" {
		u.side = u.pursue(brief.SideGoal)
		u.side.aside = true
	}
	return u
}

// user is one person in one trial.
type user struct {
	mind.Brief
	Constants
	dice
	memory
	facts      []fact
	task, side *pursuit
}

// pursuit is a user's progress toward one goal.
type pursuit struct {
	*user
	goal  goal
	aside bool
	steps int
	// over is set once the user has met or dropped the goal.
	over bool

	// taken counts the clicks on each control.
	taken map[spot]int
	// met holds the things of the goal that the user has picked.
	met map[string]bool
	// added counts what the user has put in a basket, and extra the presses of a quantity's plus.
	added, extra int
	// underway is set once the user has begun a flow, and so looks for its next step more than for the goal's words.
	underway bool
	// finished is set while the user believes that the flow's last step is behind them.
	finished bool
	// conviction is how sure the user was of the last click that did something, and before is the scene of that click.
	conviction float64
	before     *scene
	searches   int
	// quotedIn is the key of the field that took the goal's quoted words.
	quotedIn string
	// registered and lockedOut say how signing up and logging in have gone.
	registered, lockedOut bool
	sheets                map[string]*sheet
}

func (u *user) pursue(text string) *pursuit {
	return &pursuit{
		user: u, goal: readGoal(text),
		taken: map[spot]int{}, met: map[string]bool{}, sheets: map[string]*sheet{},
	}
}

// move is a decision in the making.
type move struct {
	trace.Action
	target *option
	cause  trace.Cause
	remark string
}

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
func (u *user) decide(ctx context.Context, view mind.View) (mind.Decision, error) {
	s := u.perceive(view.Screen)
	u.learn(s, view.Last)
	p, m, err := u.attend(s, func(p *pursuit) error {
		var scent map[int]float64
		if len(s.options) > 0 {
			var err error
			if scent, err = view.Scent(ctx, p.goal.text); err != nil {
				return err
			}
		}
		p.weigh(s, scent)
		return nil
	})
	if err != nil {
		return mind.Decision{}, err
	}
	p.steps++
	u.last = &step{move: m, scene: s, by: p}
	return mind.Decision{Action: m.Action, Remark: m.remark, Cause: m.cause, Considered: s.considered(m.target), Aside: p.aside}, nil
}

// next takes the first thing that calls for action, the most pressing first.
func (p *pursuit) next(s *scene) *move {
	for _, rule := range []func(*scene) *move{
		p.answerDialog, p.waitOut, p.stopIfFinished, p.leaveIfTired, p.clearTheWay, p.pickFromList, p.carryOn, p.submitSearch,
	} {
		if m := rule(s); m != nil {
			return m
		}
	}
	return p.forage(s)
}
