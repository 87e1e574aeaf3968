package ghostloop

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/experiment"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// RunOptions are choices for one run. None of them changes a journey or a verdict.
type RunOptions struct {
	// NoReuse runs every trial in the browser, even where users could share their work.
	NoReuse bool
	// NoAudits and NoSuggestions save the time that accessibility audits and suggesting changes take.
	NoAudits, NoSuggestions bool
	// Keys come before the client's.
	Keys map[string]string
	// OnCreate hears the experiment's id before its apps are imported. If that fails, nothing is left under the id.
	OnCreate func(id string)
	// OnEvent hears each event in order, once it is stored. Start does not use it.
	OnEvent func(trace.Event)
}

// Resolve checks a study, and fills in its defaults and the user's own.
func (t *Toolkit) Resolve(s study.Study) (study.Study, error) {
	defaults, err := t.Defaults()
	if err != nil {
		return s, err
	}
	if t.options.Mind != nil {
		s.Mind = cmp.Or(s.Mind, study.Custom)
	}
	if t.options.Rater != nil {
		defaults.Rater = study.Custom
	}
	if s.Dir == "" {
		if s.Dir, err = os.Getwd(); err != nil {
			return s, err
		}
	}
	if s, err = s.Resolve(defaults); err != nil {
		return s, err
	}
	for i, v := range s.Variants {
		s.Variants[i].Login = cmp.Or(v.Login, t.savedLogin(v.App))
	}
	return s, nil
}

// Start begins an experiment, and returns its id once the apps are imported and the tasks are known to be fair.
// The experiment runs on until it is at rest or the client is closed.
func (c *Client) Start(ctx context.Context, s study.Study, options RunOptions) (string, error) {
	s, err := c.Resolve(s)
	if err != nil {
		return "", err
	}
	return c.engine.Start(ctx, s, experiment.StartOptions{Keys: options.Keys, OnCreate: options.OnCreate, Omissions: store.Omissions{
		NoReuse: options.NoReuse, NoAudits: options.NoAudits, NoSuggestions: options.NoSuggestions,
	}})
}

// Run runs a study until it is complete or awaits approval. A study with several variants is a comparison.
// If the run is stopped, it returns what was finished together with the error.
func (c *Client) Run(ctx context.Context, s study.Study, options RunOptions) (*trace.Experiment, error) {
	id, err := c.Start(ctx, s, options)
	if err != nil {
		return nil, err
	}
	stopped := c.Follow(ctx, id, 0, options.OnEvent)
	x, err := c.Experiment(context.WithoutCancel(ctx), id)
	return x, cmp.Or(stopped, err)
}

// Wait returns when an experiment is at rest, with the error that stopped it, if one did.
func (c *Client) Wait(ctx context.Context, id string) error {
	return c.engine.Wait(ctx, ExperimentOf(id))
}

// Follow is Wait, telling onEvent of every event after a number. If ctx ends, it stops this client's run.
func (c *Client) Follow(ctx context.Context, id string, after int64, onEvent func(trace.Event)) error {
	id = ExperimentOf(id)
	var stopped error
	rested := make(chan struct{})
	go func() {
		defer close(rested)
		if stopped = c.Wait(ctx, id); ctx.Err() != nil {
			stopped = cmp.Or(c.engine.Interrupt(id), stopped)
		}
	}()
	var err error
	if onEvent != nil {
		var event trace.Event
		for event, err = range c.store.Events(context.WithoutCancel(ctx), id, after, rested) {
			if err == nil {
				onEvent(event)
			}
		}
	}
	<-rested
	return cmp.Or(stopped, err)
}

// Journey is one user's attempt at one goal.
type Journey struct {
	// App is a URL, a folder or a ZIP.
	App  string
	Goal string
	// Expect verifies the outcome. With neither it nor an Analyst, the verdict is unverified.
	Expect []study.Check
	// The rest are as in a study, and optional. The default persona is newbie.
	Persona              string
	Data                 map[string]string
	Mind, Rater, Analyst string
	MaxSteps             int
	Seed                 uint64
	// OnStep hears each step as it is taken.
	OnStep func(trace.Step)
}

// Report is what came of one journey. The trial has its verdict, reason, steps and technical issues.
type Report struct {
	trace.Trial
	Experiment string `json:"experiment"`
	// Summary is the journey in a sentence or two.
	Summary string `json:"summary"`
	Bugs
	// CostUSD is nil if a model's price is unknown.
	CostUSD *float64 `json:"cost_usd"`
}

// Bugs are findings, by category.
type Bugs struct {
	UX            []trace.Finding `json:"ux"`
	QA            []trace.Finding `json:"qa"`
	Accessibility []trace.Finding `json:"accessibility"`
}

func sortBugs(findings []trace.Finding) (b Bugs) {
	lists := map[string]*[]trace.Finding{trace.UX: &b.UX, trace.QA: &b.QA, trace.Accessibility: &b.Accessibility}
	for _, f := range findings {
		*lists[f.Category] = append(*lists[f.Category], f)
	}
	return b
}

// Send sends one user on a journey. A journey that was blocked, or ended in an error, has both a report and an error.
func (c *Client) Send(ctx context.Context, j Journey) (*Report, error) {
	s := study.For(j.Goal, j.App)
	s.Tasks[0].Expect, s.Tasks[0].Data = j.Expect, j.Data
	s.Population.Personas = study.Weights{cmp.Or(j.Persona, "newbie"): 1}
	s.Mind, s.Rater, s.Analyst, s.Trials, s.MaxSteps, s.Seed = j.Mind, j.Rater, j.Analyst, 1, j.MaxSteps, j.Seed
	x, err := c.Run(ctx, s, RunOptions{OnEvent: func(e trace.Event) {
		if e.Step != nil && j.OnStep != nil {
			j.OnStep(*e.Step)
		}
	}})
	if x == nil || len(x.Trials) == 0 {
		return nil, cmp.Or(err, errors.New("the journey left no trial"))
	}
	r := &Report{Trial: x.Trials[0], Experiment: x.ID, Bugs: sortBugs(x.Findings), CostUSD: x.CostUSD}
	if r.Usage, r.Summary = x.Usage, cmp.Or(x.Diagnosis, r.Reason); x.Diagnosis == "" && len(x.Friction) > 0 {
		r.Summary = x.Friction[0].Summary
	}
	return r, err
}

// Resume goes on with an experiment that was stopped or cancelled, and returns at once.
// It repeats no finished trial and no paid call. A budget above 0 replaces the experiment's.
// From then on its users may write to the hosts in allowWrites, such as the experiment's HeldBack.
func (c *Client) Resume(ctx context.Context, id string, budget float64, allowWrites ...string) error {
	hosts, err := study.Hosts(allowWrites)
	if err != nil {
		return err
	}
	return c.engine.Resume(ctx, clean(id), budget, hosts)
}

// HeldBack returns the host that must be allowed to get past an error, or "" if the error is of another kind.
func HeldBack(err error) string { return browser.HeldBack(err) }

// Cancel stops an experiment, whichever process runs it. What was finished is kept, and it can be resumed.
func (c *Client) Cancel(ctx context.Context, id string) error { return c.engine.Cancel(ctx, clean(id)) }

// Delete removes an experiment, and the pictures that no other uses.
func (c *Client) Delete(ctx context.Context, id string) error {
	err := c.engine.Delete(ctx, clean(id))
	if err == nil {
		c.forgetPictures(clean(id) + "-q*")
	}
	return err
}

// Work runs trials for the other processes that share this client's database, until ctx ends.
// say hears of each experiment that it joins, or why it cannot.
func (c *Client) Work(ctx context.Context, say func(experiment string, err error)) error {
	return c.engine.Work(ctx, say)
}

// Checks explores a study's first variant, and offers checks for its tasks that have none, from the text and
// routes that it saw. The study's analyst, if it has one, adds its own. Nothing is kept of the exploring.
func (c *Client) Checks(ctx context.Context, s study.Study) ([]trace.Offer, error) {
	s.Variants, s.Trials, s.MaxSteps = s.Variants[:min(1, len(s.Variants))], cmp.Or(s.Trials, 8), cmp.Or(s.MaxSteps, 40)
	s.Population = study.Population{Personas: study.Weights{"thorough": 3, "power": 1}}
	s, err := c.Resolve(s)
	if err != nil {
		return nil, err
	}
	id, err := c.engine.Start(ctx, s, experiment.StartOptions{Scratch: true})
	if err != nil {
		return nil, err
	}
	defer func() { _ = c.Delete(context.WithoutCancel(ctx), id) }()
	if err := c.Follow(ctx, id, 0, func(e trace.Event) {
		if e.Type == trace.EventQuestions {
			c.sayWaiting()
		}
	}); err != nil {
		return nil, err
	}
	x, err := c.Overview(ctx, id)
	if err != nil {
		return nil, err
	}
	return append([]trace.Offer{}, x.Offers...), nil
}

// clean forgives an id that was pasted with spaces or typed in capitals.
func clean(id string) string { return strings.ToLower(strings.TrimSpace(id)) }
