package experiment

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/outcome"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/mind/path"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// tries is how often a trial is attempted before a fault of ours becomes its verdict.
	tries = 3
	// The first users, and one in every checkEvery after them, run live to test shared work.
	checkFirst, checkEvery = 3, 25
)

// runTrial takes a claimed trial to a verdict and stores it. An error stops the run, and resuming takes the trial again.
func (s *session) runTrial(ctx context.Context, ticket store.Ticket) (trace.Trial, error) {
	a, err := s.app(ctx, ticket.Variant)
	if err != nil {
		return trace.Trial{}, err
	}
	for try := 1; ; try++ {
		rec := s.recorder(a, ticket.Trial, ticket.N)
		setup, err := s.setup(ctx, a, ticket.Trial, fmt.Sprint(ticket.ID, ticket.Claims, try), rec)
		if err != nil {
			return trace.Trial{}, err
		}
		done, err := s.floor.run(llm.WithTrial(ctx, ticket.ID), setup)
		switch kind := fault.KindOf(err); {
		case ctx.Err() != nil:
			return done, context.Cause(ctx)
		case errors.Is(err, trial.ErrUnsteady):
			try--
			continue
		case kind == fault.Halted || kind == fault.BadInput || rec.failed:
			return done, err
		case errors.Is(err, browser.ErrNoServer) && try < tries:
			// A development server is often back in a moment.
			_ = pause(ctx, time.Duration(try)*time.Second)
			continue
		case err != nil && try < tries:
			continue
		case err != nil:
			done.Verdict, done.Reason = trace.Errored, sentence(s.redacted(err))
		}
		if study.IsModel(s.study.Mind) || s.study.Analyst != "" || study.IsModel(s.study.Rater) {
			calls, err := s.store.Calls(ctx, s.id, done.ID)
			if err != nil {
				return done, err
			}
			done.Usage, _ = usageOf(calls)
		}
		// Every later trial would end the same way, and a finished stage could not be resumed.
		if errors.Is(err, browser.ErrNoServer) {
			return done, cmp.Or(rec.finish(ctx, &done), err)
		}
		return done, rec.finish(ctx, &done)
	}
}

// setup readies one attempt. tag is unique to it, for a server that remembers who has signed up.
func (s *session) setup(ctx context.Context, a *app, t trace.Trial, tag string, rec *recorder) (trial.Setup, error) {
	cast, err := s.openCast(ctx)
	if err != nil {
		return trial.Setup{}, err
	}
	if s.study.Mind == study.PathMind {
		setup, err := s.pathSetup(a, t, s.study.Persona(t.Persona), tag, rec)
		setup.Judge = judgeOf(cast, s.study.Task(t.Task), setup)
		return setup, err
	}
	setup, err := s.plainSetup(a, t, s.study.Persona(t.Persona), tag, rec)
	setup.Mind, setup.Vision, setup.Judge = cast.mind, cast.vision, judgeOf(cast, s.study.Task(t.Task), setup)
	if b := setup.Brief; cast.book != nil {
		setup.Reader = cast.book.Reader(rater.User{
			Variant: t.Variant, Opinion: t.Rating, Data: b.Data, Secrets: b.Secrets, Files: b.Files, Own: b.Identity.Facts(), Today: b.Identity.Today,
		})
	}
	return setup, err
}

func judgeOf(c *cast, task study.Task, setup trial.Setup) func(context.Context, []trace.Screen, []byte) (bool, string, error) {
	if c.analyst == nil || setup.Ticket.Evidence != trace.Judged {
		return nil
	}
	return func(ctx context.Context, screens []trace.Screen, last []byte) (bool, string, error) {
		return outcome.Judge(ctx, c.analyst, task.Goal, screens, last)
	}
}

func (s *session) pathSetup(a *app, t trace.Trial, persona study.Persona, tag string, rec *recorder) (trial.Setup, error) {
	persona.Device = study.Desktop
	setup, err := s.plainSetup(a, t, persona, tag, rec)
	setup.Mind = path.Mind{Steps: s.study.Task(t.Task).Path, Renamed: a.renamed}
	setup.Scripted = true
	return setup, err
}

// plainSetup is the part of a setup that is the same for every mind.
func (s *session) plainSetup(a *app, t trace.Trial, persona study.Persona, tag string, rec *recorder) (trial.Setup, error) {
	h := s.head()
	tasks := []study.Task{s.study.Task(t.Task)}
	setup := trial.Setup{MaxSteps: s.study.MaxSteps, Checks: a.spec.Checks(tasks[0]), Record: rec.record}
	if t.Behaviour != study.Focused {
		side := sideTask(s.study, h.SideGoals, t)
		tasks, t.SideGoal, setup.SideChecks = append(tasks, side), side.Goal, a.spec.Checks(side)
	}
	persona.Device = s.device(persona.Device)
	visit, err := s.visit(a, persona.Device, persona.Access, tasks...)
	if err != nil {
		return setup, err
	}
	rec.persona = persona
	setup.Ticket, setup.Selectors = t, visit.Selectors
	setup.Brief = mind.Brief{Goal: t.Goal, Persona: persona, Behaviour: t.Behaviour, SideGoal: t.SideGoal, Seed: t.Seed}
	setup.Brief.Data, setup.Brief.Secrets, setup.Brief.Files = known(tasks)
	// With no server to tell them apart, users may as well be one person, and so type alike and share work.
	today, _, _ := strings.Cut(s.date(), "T")
	if setup.Brief.Identity = trial.Identity(0, "", today); a.online() {
		setup.Brief.Identity = trial.Identity(t.Seed, tag, today)
	}
	setup.Open = func(ctx context.Context) (trial.Page, error) {
		if tree := a.tree; tree != nil && !tree.Unsteady() && t.ID != "" {
			return tree.Walk(ctx, a.site, visit, t.Pair <= checkFirst || t.Pair%checkEvery == 0)
		}
		return a.site.Open(ctx, visit)
	}
	return setup, nil
}

// uncounted is the ticket of a journey outside the counted trials.
func (s *session) uncounted(a *app, task study.Task) trace.Trial {
	return trace.Trial{Variant: a.spec.Name, Task: task.ID, Goal: task.Goal, Behaviour: study.Focused, Evidence: evidenceOf(s.study, task)}
}

func unrecorded(context.Context, trial.Moment) error { return nil }

// prove follows a task's path on an app, outside the counted trials. With keep set, it records what it sees.
func (s *session) prove(ctx context.Context, a *app, task study.Task, keep bool) (trace.Trial, error) {
	t := s.uncounted(a, task)
	rec := s.recorder(a, t, 0)
	setup, err := s.pathSetup(a, t, study.Persona{Access: study.Pointer}, rand.Text(), rec)
	if err != nil {
		return t, err
	}
	if setup.MaxSteps = study.MaxSteps; !keep {
		setup.Record = unrecorded
	}
	if t, err = trial.Run(ctx, setup); err != nil {
		return t, err
	}
	return t, rec.finish(ctx, nil)
}
