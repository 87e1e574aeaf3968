package ghostloop_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

var ctx = context.Background()

func must[T any](v T, err error) T {
	ok(err)
	return v
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t *testing.T, options ghostloop.Options) *ghostloop.Client {
	if options.Dir == "" {
		options.Dir = t.TempDir()
	}
	options.ConfigDir = t.TempDir()
	c := must(ghostloop.Open(ctx, options))
	t.Cleanup(func() { ok(c.Close()) })
	return c
}

// run leaves out the audits, which would take much of the time.
func run(c *ghostloop.Client, s study.Study) *trace.Experiment {
	return must(c.Run(ctx, s, ghostloop.RunOptions{NoAudits: true}))
}

func audited(c *ghostloop.Client, s study.Study) *trace.Experiment {
	return must(c.Run(ctx, s, ghostloop.RunOptions{}))
}

const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>App</title><link rel="icon" href="data:,">`

// site serves a body for each path, and hands any other request to rest.
func site(t *testing.T, pages map[string]string, rest http.HandlerFunc) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, found := pages[r.URL.Path]; found && r.Method == http.MethodGet {
			w.Header().Set("Content-Type", "text/html")
			fmt.Fprint(w, head, body)
		} else if rest != nil {
			rest(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func expecting(text, goal string, trials int, apps ...string) study.Study {
	s := study.For(goal, apps...)
	s.Trials, s.Tasks[0].Expect = trials, []study.Check{{Text: text}}
	return s
}

func booking(trials int) study.Study {
	return expecting("Booking confirmed", "Book a table for two", trials, "testdata/booking")
}

// script is a mind that is told the number of each step, from 0.
type script func(step int, brief mind.Brief, view mind.View) (trace.Action, error)

func (s script) Start(brief mind.Brief) mind.User { return &scripted{script: s, brief: brief} }

type scripted struct {
	script
	brief mind.Brief
	step  int
}

func (u *scripted) Decide(_ context.Context, view mind.View) (mind.Decision, error) {
	action, err := u.script(u.step, u.brief, view)
	u.step++
	return mind.Decision{Action: action}, err
}

// clicking is a mind that clicks the first of some names that it can see, and else says that it is done.
func clicking(names ...string) script {
	return func(_ int, _ mind.Brief, view mind.View) (trace.Action, error) {
		for _, c := range view.Screen.Controls {
			if slices.Contains(names, c.Name) {
				return trace.Action{Verb: trace.Click, Control: c.ID}, nil
			}
		}
		return trace.Action{Verb: trace.Done}, nil
	}
}

// journeys is what must be the same whenever a study is run again.
func journeys(x *trace.Experiment) (all []string) {
	for _, t := range x.Trials {
		journey := fmt.Appendln(nil, t.Variant, t.Persona, t.Behaviour, t.Seed, t.Goal, t.Verdict, t.Reason)
		for _, step := range t.Steps {
			journey = fmt.Appendln(journey, step, step.Remark, step.URL, step.Screen)
		}
		all = append(all, string(journey))
	}
	return all
}

func hasFinding(x *trace.Experiment, kind string) bool {
	return slices.ContainsFunc(x.Findings, func(f trace.Finding) bool { return f.Kind == kind })
}
