package trial

import (
	"context"
	"errors"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/outcome"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxIssues = 200
	// maxIdle bounds the decisions in a row that make no step: stale targets and the path mind's pauses.
	maxIdle = 200
	// loopAt is the time at which the same action in the same situation ends a trial.
	loopAt = 3
)

// Setup is all that one attempt needs.
type Setup struct {
	// Ticket says whose trial it is. Run fills in the rest.
	Ticket trace.Trial
	Open   func(context.Context) (Page, error)
	Mind   mind.Mind
	Brief  mind.Brief
	// Scripted is set for the path mind, which sees the whole page and never tires.
	Scripted bool
	// Vision is set for a mind that reads pictures.
	Vision   bool
	MaxSteps int

	Checks, SideChecks []study.Check
	Selectors          []string
	// Judge decides a task that has no checks. It may be nil.
	Judge func(ctx context.Context, screens []trace.Screen, last []byte) (passed bool, reason string, err error)
	// Reader is nil for a mind that asks no rater.
	Reader *rater.Reader
	// Record hears of each sight, with the step that led to it, or nil at the start.
	Record func(ctx context.Context, m Moment) error
}

// Moment is a sight, and how the user came to it.
type Moment struct {
	Page  Page
	Sight *Sight
	// Before is the sight on which Step was taken.
	Before *Sight
	Step   *trace.Step
	Number int
	Way    []trace.Tread
	// Wrote is true once the app has written to a server, after which Way cannot be repeated without harm.
	Wrote bool
}

type attempt struct {
	Setup
	trace.Trial
	Moment

	task, side       *outcome.Checker
	taskMet, sideMet bool
	screens          []trace.Screen
	repeats          map[string][]int
	setbacks         int
}

// Run makes one attempt. It returns an error for a fault of ours or of a service, never of the design.
func Run(ctx context.Context, setup Setup) (trace.Trial, error) {
	began := time.Now()
	a := &attempt{
		Setup: setup, Trial: setup.Ticket, repeats: map[string][]int{},
		task: outcome.NewChecker(setup.Checks, setup.Selectors), side: outcome.NewChecker(setup.SideChecks, setup.Selectors),
	}
	a.Steps, a.TechnicalIssues, a.Live = []trace.Step{}, []trace.Issue{}, true
	a.Verdict, a.Ending, a.Reason, a.SideMet, a.OnCanvas, a.Wrong = "", "", "", nil, false, nil
	err := a.run(ctx)
	a.DurationMS = time.Since(began).Milliseconds()
	return a.Trial, err
}

func (a *attempt) run(ctx context.Context) (err error) {
	if a.Page, err = a.Open(ctx); errors.Is(err, browser.ErrUnreachable) {
		a.block(err.Error())
		return nil
	} else if err != nil {
		return err
	}
	defer a.Page.Close()
	if err := a.look(ctx, false); err != nil {
		return err
	}
	if a.taskMet {
		return HoldsAtStart(a.Task, a.Variant)
	}
	if a.sideMet {
		a.SideChecks, a.sideMet = nil, false
	}
	if err := a.Record(ctx, a.Moment); err != nil {
		return err
	}
	user := a.Mind.Start(a.Brief)
	for idle := 0; !a.over(); idle++ {
		if idle > maxIdle {
			return errors.New("the page changed under every action")
		}
		steps := len(a.Steps)
		if err := a.turn(ctx, user); err != nil {
			return err
		}
		if len(a.Steps) > steps {
			idle = 0
		}
	}
	a.Live = a.Page.Live()
	return a.decide(ctx)
}

// HoldsAtStart is the refusal of a task that is done before it begins.
func HoldsAtStart(task, variant string) error {
	return fault.New(fault.BadInput, "the checks of task %q all hold on %q before the first step", task, variant).
		Try("Every user would pass. Choose text or a route that shows only at the end; `ghostloop checks` suggests some.")
}

// look observes the page and runs the checks.
func (a *attempt) look(ctx context.Context, waited bool) error {
	sight, err := a.Page.Observe(ctx)
	if err != nil {
		return err
	}
	a.Before, a.Sight = a.Sight, sight
	a.LastScreen, a.LastScreenshot = sight.Screen.ID, sight.Screenshot
	if a.Width == 0 {
		a.Width, a.Height = sight.Screen.Width, sight.Screen.Height
	}
	for _, issue := range sight.Issues[:min(len(sight.Issues), maxIssues-len(a.TechnicalIssues))] {
		issue.Step = len(a.Steps)
		a.TechnicalIssues = append(a.TechnicalIssues, issue)
	}
	a.Wrote = sight.Wrote
	// A challenge or an error page may well hold the words that a check looks for.
	if sight.Screen.Challenge == "" && sight.Broken == "" {
		a.taskMet = a.task.See(sight.Observation, waited) || a.taskMet
		a.sideMet = a.side.See(sight.Observation, waited) || a.sideMet
	}
	return nil
}

// turn asks the user for one action and takes it.
func (a *attempt) turn(ctx context.Context, user mind.User) error {
	screen, view := a.Sight.Screen, a.view()
	decision, err := user.Decide(ctx, view)
	if err != nil {
		return err
	}
	action, step := decision.Action, describe(decision, a.Sight)
	if action.Verb == trace.Done || action.Verb == trace.GiveUp {
		a.Steps = append(a.Steps, step)
		a.stop(action.Verb, step.Remark)
		return a.Record(ctx, Moment{Step: &step, Number: len(a.Steps)})
	}
	if step.Effect.Refusal, step.Effect.Refused = forbids(a.Brief.Persona, view, action); step.Effect.Refused == "" {
		step.Effect, err = a.Page.Act(ctx, action, decision.Remark)
		if errors.Is(err, browser.ErrStale) {
			a.Step = &trace.Step{Effect: trace.Effect{Changed: true, Stale: true}}
			return a.look(ctx, true)
		} else if err != nil {
			return err
		}
		if step.Effect.Refused == "" {
			onto, _ := screen.Control(action.Onto)
			a.Way = append(a.Way, trace.Tread{Action: action, Key: step.Key, OntoKey: onto.Key})
		}
	}
	if a.Scripted && decision.Cause == trace.CausePause {
		a.Step = &step
		if err := a.look(ctx, true); err != nil {
			return err
		}
		if last := len(a.Steps) - 1; last >= 0 {
			a.Steps[last].LedTo = a.Sight.Screen.ID
		}
		return a.Record(ctx, Moment{Page: a.Page, Sight: a.Sight, Way: a.Way, Wrote: a.Wrote})
	}
	return a.took(ctx, step)
}

// took records a step, and what followed it.
func (a *attempt) took(ctx context.Context, step trace.Step) error {
	a.Steps = append(a.Steps, step)
	a.Number, a.Step = len(a.Steps), &a.Steps[len(a.Steps)-1]
	if a.Judge != nil {
		a.screens = append(a.screens, a.Sight.Screen)
	}
	if err := a.look(ctx, step.Action == trace.Wait); err != nil {
		return err
	}
	a.Step.LedTo, a.Step.Messages = a.Sight.Screen.ID, a.Sight.Screen.Messages
	if a.Reader != nil {
		a.Reader.Hear(a.Before.Screen, step, a.Sight.Screen)
	}
	if !a.Scripted {
		a.tire(step)
	}
	return a.Record(ctx, a.Moment)
}

func describe(d mind.Decision, on *Sight) trace.Step {
	step := trace.Step{
		Action: d.Action.Verb, Text: d.Action.Text, Remark: d.Remark, Cause: d.Cause, Considered: d.Considered, Aside: d.Aside,
		URL: on.Screen.URL, Screenshot: on.Screenshot, Screen: on.Screen.ID,
	}
	if c, ok := on.Screen.Control(d.Action.Control); ok {
		step.Target, step.Key, step.Role, step.Box = c.Label(), c.Key, c.Role, &c.Box
	}
	if onto, ok := on.Screen.Control(d.Action.Onto); ok {
		step.Text = onto.Label()
	}
	return step
}
