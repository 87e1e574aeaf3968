package experiment

import (
	"context"
	"slices"

	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// maxWaiting is how many trials may be under way while an agent is asked. Each may keep a page open.
const maxWaiting = 32

// lanes is the number of trials under way at once. Those that wait for an agent use no CPU, so there can be more than slots.
func (s *session) lanes() int {
	asks := s.study.Mind == study.Agent || s.study.Analyst == study.Agent || s.study.Rater == study.Agent && usesRater(s.study)
	// A user who waits is still on the server, so a limit that is there to spare it holds.
	spared := slices.ContainsFunc(s.study.Variants, func(v study.Variant) bool { return !v.IsLocal() || v.IsURL() && s.Concurrency > 0 })
	if !asks || spared || s.slots() == 1 {
		return s.slots()
	}
	return max(maxWaiting, s.slots())
}

// floor lets only so many trials work in the browser at once.
type floor chan struct{}

// run is trial.Run for a trial that leaves the floor to others while its mind or its judge thinks.
func (f floor) run(ctx context.Context, setup trial.Setup) (trace.Trial, error) {
	f <- struct{}{}
	defer func() { <-f }()
	setup.Mind = yieldingMind{setup.Mind, f}
	if judge := setup.Judge; judge != nil {
		setup.Judge = func(ctx context.Context, screens []trace.Screen, last []byte) (bool, string, error) {
			defer f.yield()()
			return judge(ctx, screens, last)
		}
	}
	return trial.Run(ctx, setup)
}

func (f floor) yield() (resume func()) {
	<-f
	return func() { f <- struct{}{} }
}

type yieldingMind struct {
	mind.Mind
	floor floor
}

func (m yieldingMind) Start(brief mind.Brief) mind.User {
	return yieldingUser{m.Mind.Start(brief), m.floor}
}

type yieldingUser struct {
	mind.User
	floor floor
}

func (u yieldingUser) Decide(ctx context.Context, view mind.View) (mind.Decision, error) {
	defer u.floor.yield()()
	return u.User.Decide(ctx, view)
}
