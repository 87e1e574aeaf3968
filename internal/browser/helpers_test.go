package browser

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/ghostloop/ghostloop/trace"
)

// shared is the browser of every test that needs none of its own.
var shared *Browser

func TestMain(m *testing.M) {
	if os.Getenv(childURL) != "" {
		runChild()
	}
	shared = testBrowser(Options{})
	status := m.Run()
	shared.Close()
	os.Exit(status)
}

// testBrowser takes every name under .example for this machine, so that tests can stand in for other hosts.
func testBrowser(o Options, flags ...string) *Browser {
	b, err := newBrowser(o)
	if err != nil {
		panic(err)
	}
	b.flags = slices.Concat(b.flags, flags, []string{"--no-proxy-server", "--host-resolver-rules=MAP *.example 127.0.0.1, MAP *.google-analytics.com 127.0.0.1"})
	return b
}

// site maps a pattern to a page's body, or to a handler.
type site map[string]any

const head = `<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content="width=device-width"><title>Test</title>
<script>var $ = (s) => document.querySelector(s), say = (text) => document.body.append(Object.assign(document.createElement("p"), {textContent: text}))</script><body>`

func serve(t testing.TB, s site) string {
	mux := http.NewServeMux()
	for pattern, content := range s {
		if pattern == "/" {
			pattern = "/{$}"
		}
		handler, ok := content.(func(http.ResponseWriter, *http.Request))
		if !ok {
			handler = func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, head+content.(string)) }
		}
		mux.HandleFunc(pattern, handler)
	}
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// named gives a server's address another host name.
func named(url, host string) string { return strings.Replace(url, "127.0.0.1", host, 1) }

func status(code int) func(http.ResponseWriter, *http.Request) {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, http.StatusText(code), code) }
}

// tally records the requests that reach it.
type tally struct {
	mu   sync.Mutex
	seen []string
}

func (l *tally) handle(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen = append(l.seen, strings.TrimSpace(r.Method+" "+r.URL.Path+" "+string(body)))
	w.Header().Set("Access-Control-Allow-Origin", "*")
	_, _ = io.WriteString(w, "Received")
}

func (l *tally) all() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.seen)
}

// react makes a page of JSX that defines App.
func react(t testing.TB, source string) string {
	return bundled(t, `import {useState, useEffect} from "react"; import {createPortal} from "react-dom";`+source)
}

func bundled(t testing.TB, source string) string {
	built := api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{ResolveDir: "../../web", Loader: api.LoaderJSX, Contents: `
			import {createRoot} from "react-dom/client";
			` + source + `; createRoot(document.getElementById("root")).render(<App/>)`},
		Bundle: true, MinifyWhitespace: true, JSX: api.JSXAutomatic, Define: map[string]string{"process.env.NODE_ENV": `"production"`},
	})
	if len(built.Errors) > 0 {
		t.Fatalf("%v (has npm ci run in web/?)", built.Errors[0])
	}
	return "<div id=root></div><script>" + string(built.OutputFiles[0].Contents) + "</script>"
}

// user is a page under test, with its latest observation.
type user struct {
	Observation
	t    testing.TB
	page *Page
}

func open(t *testing.T, body string) *user {
	t.Helper()
	return visit(t, Visit{URL: serve(t, site{"/": body})})
}

func visit(t testing.TB, v Visit) *user {
	t.Helper()
	return visitIn(t, shared, v)
}

func visitIn(t testing.TB, b *Browser, v Visit) *user {
	t.Helper()
	page, err := b.Open(context.Background(), v)
	must(t, err)
	t.Cleanup(func() { must(t, page.Close()) })
	u := &user{t: t, page: page}
	u.look()
	return u
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func has(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s is %q, which lacks %q", what, got, want)
	}
}

func (u *user) look() {
	u.t.Helper()
	var err error
	u.Observation, err = u.page.Observe(context.Background())
	must(u.t, err)
}

func (u *user) labels() []string {
	var all []string
	for _, c := range u.Screen.Controls {
		all = append(all, c.Label())
	}
	return all
}

// find returns the control with a label, or with "label@context".
func (u *user) find(label string) trace.Control {
	u.t.Helper()
	label, context, _ := strings.Cut(label, "@")
	for _, c := range u.Screen.Controls {
		if c.Label() == label && strings.Contains(c.Context, context) {
			return c
		}
	}
	u.t.Fatalf("no control %q among %q; the page says %q", label, u.labels(), u.Screen.Text)
	return trace.Control{}
}

func (u *user) act(a trace.Action) trace.Effect {
	u.t.Helper()
	effect, err := u.page.Act(context.Background(), a)
	must(u.t, err)
	u.look()
	return effect
}

// do acts on the control with a label, or on none.
func (u *user) do(verb trace.Verb, label, text string) trace.Effect {
	u.t.Helper()
	a := trace.Action{Verb: verb, Text: text}
	if label != "" {
		a.Control = u.find(label).ID
	}
	return u.act(a)
}

func (u *user) click(label string) trace.Effect {
	u.t.Helper()
	return u.do(trace.Click, label, "")
}

func (u *user) sees(text string) {
	u.t.Helper()
	has(u.t, "the page's text", u.Screen.Text, text)
}

func (u *user) misses(text string) {
	u.t.Helper()
	if all := strings.Join(append(u.Seen, u.Screen.Text), "\n"); strings.Contains(all, text) {
		u.t.Errorf("the page's text holds %q:\n%s", text, all)
	}
}

// run changes the page behind the user's back.
func (u *user) run(script string) *user {
	evaluate(u.page.top(), script)
	return u
}

func repeat(n int, format string) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, format, i+1)
	}
	return all.String()
}
