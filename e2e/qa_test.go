package e2e

import (
	"fmt"
	"html/template"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// servePool serves a swimming pool's site, with or without its planted bugs.
// Either way it has things that only look like bugs: refusals by the server, a current tab, a link to itself, a download.
func servePool(t *testing.T, buggy bool) string {
	page := template.Must(template.ParseFiles("testdata/qa/pool.html"))
	mux := http.NewServeMux()
	answer := func(pattern, contentType, body string, bug http.HandlerFunc) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if buggy && bug != nil {
				bug(w, r)
				return
			}
			w.Header().Set("Content-Type", contentType)
			fmt.Fprint(w, body)
		})
	}
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		if err := page.Execute(w, buggy); err != nil {
			t.Error(err)
		}
	})
	mux.Handle("/api/session", status(http.StatusUnauthorized))
	answer("/rules", "text/html", "<title>Rules</title><h1>No running</h1>", nil)
	answer("/pool.css", "text/css", "button, a { padding: 12px }", nil)
	answer("/pool.svg", "image/svg+xml", `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"/>`, nil)
	answer("/leaflet.txt", "text/plain", "Open daily.", nil)
	answer("/api/news", "application/json", "{}", status(http.StatusInternalServerError))
	answer("/api/lanes", "application/json", `"Three lanes are free."`, status(http.StatusServiceUnavailable))
	answer("/api/lessons", "application/json", `"Lessons are on Sundays."`, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

// poolBugs clicks everything on the site, and returns the QA findings.
func poolBugs(t *testing.T, buggy bool) []trace.Finding {
	task := func(id string, check study.Check, targets ...string) study.Task {
		task := study.Task{ID: id, Goal: "Look around", Expect: []study.Check{check}}
		for _, target := range targets {
			task.Path = append(task.Path, study.PathStep{Action: trace.Click, Target: target})
		}
		return task
	}
	gone := study.Check{NoText: "Swim with us"}
	client, err := ghostloop.Open(t.Context(), ghostloop.Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	e, err := client.Run(t.Context(), study.Study{
		Mind: study.PathMind, Rater: "words", Variants: []study.Variant{{App: servePool(t, buggy)}},
		Tasks: []study.Task{
			task("news", study.Check{Text: "Subscribed"}, "Timetable", "Prices", "Temperature", "Free lanes", "Lessons", "Subscribe"),
			task("map", gone, "Town Pool", "Today", "Leaflet", "Sign in", "Map"),
			task("rules", gone, "Pool rules"),
		},
	}, ghostloop.RunOptions{NoSuggestions: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range e.Trials {
		if !buggy && trial.Verdict != trace.Passed {
			t.Errorf("task %s is %s: %s", trial.Task, trial.Verdict, trial.Reason)
		}
	}
	return slices.DeleteFunc(e.Findings, func(f trace.Finding) bool { return f.Category != trace.QA })
}

func TestHealthyAppHasNoQAFinding(t *testing.T) {
	for _, f := range poolBugs(t, false) {
		t.Error(f.Summary)
	}
}

func TestTenPlantedBugsAreAllFound(t *testing.T) {
	found := poolBugs(t, true)
	for _, bug := range []struct{ kind, says, lastStep string }{
		{trace.KindDeadClick, "Timetable", "Timetable"},
		{trace.KindBrokenLink, "/old-rules answered 404", "Pool rules"},
		{trace.KindBrokenPicture, "lost.svg", "Open"},
		{trace.KindBlankScreen, "Map", "Map"},
		{trace.KindFalseSuccess, "POST /api/news answered 500", "Subscribe"},
		{trace.PageError, "fees is not defined", "Prices"},
		{trace.ConsoleError, "Thermometer is offline", "Temperature"},
		{trace.HTTPError, "/api/lanes answered 503", "Free lanes"},
		{trace.HTTPError, "/old.css", "Open"},
		{trace.FailedRequest, "/api/lessons got no answer", "Lessons"},
	} {
		i := slices.IndexFunc(found, func(f trace.Finding) bool { return f.Kind == bug.kind && strings.Contains(f.Summary, bug.says) })
		if i < 0 {
			t.Errorf("no %s finding says %q", bug.kind, bug.says)
			continue
		}
		if steps := found[i].Reproduce; !strings.Contains(steps[len(steps)-1], bug.lastStep) {
			t.Errorf("the steps to reproduce %q are %q", found[i].Summary, steps)
		}
		found = slices.Delete(found, i, i+1)
	}
	for _, f := range found {
		t.Errorf("one finding too many, of kind %s: %s", f.Kind, f.Summary)
	}
}
