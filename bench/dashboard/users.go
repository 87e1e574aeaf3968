package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// users starts the default population at the list of experiments, where the café awaits approval.
func (b bench) users(ctx context.Context) {
	b.cafe(ctx, 20)

	// Every user must meet the same dashboard, so whatever would change it is acknowledged and dropped.
	target := must(url.Parse(b.url))
	dashboard := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Header.Del("Origin")
	}}
	frozen := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		dashboard.ServeHTTP(w, r)
	}))
	defer frozen.Close()

	tester := must(ghostloop.Open(ctx, ghostloop.Options{Dir: filepath.Join(b.dir, "tester")}))
	defer tester.Close()
	e, stopped := tester.Run(ctx, study.Study{
		Variants: []study.Variant{{App: frozen.URL}},
		Trials:   20,
		Tasks: []study.Task{
			// The results name the causes too, but a check would take them as read. Only the findings or a replay count.
			{ID: "why", Goal: "Find out why people failed", Expect: []study.Check{{Element: `[data-view=findings][aria-current], [aria-label^="Steps on"]`}}},
			{ID: "approve", Goal: "Approve the suggestion", Expect: []study.Check{{Request: "POST /api/approvals"}}},
		},
	}, ghostloop.RunOptions{NoAudits: true})
	if e == nil {
		panic(stopped)
	}
	for _, r := range e.Results {
		fmt.Printf("%-8s %d/%d passed, %d errors\n", r.Task, r.Passed, r.Counted, r.Errors)
	}
	for _, t := range e.Trials {
		if t.Verdict != trace.Passed {
			fmt.Printf("  %s, %s:", t.Task, t.Persona)
			for _, step := range t.Steps {
				fmt.Printf(" %s %.24q", step.Action, step.Target)
			}
			fmt.Println()
		}
	}
	check(stopped)
}
