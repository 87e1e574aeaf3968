package server

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, dir string) *ghostloop.Client {
	client := must(ghostloop.Open(t.Context(), ghostloop.Options{Dir: dir}))
	t.Cleanup(func() { client.Close() })
	return client
}

// site is a dashboard that a test is serving.
type site struct {
	t      *testing.T
	client *ghostloop.Client
	// link is the one that was announced, and url the same with no path or token.
	link, url string
}

func serve(t *testing.T, opts Options) site {
	s := site{t: t, client: open(t, t.TempDir())}
	ready, ended := make(chan string), make(chan error)
	opts.Addr, opts.Ready = "127.0.0.1:0", func(link string) { ready <- link }
	go func() { ended <- Serve(t.Context(), s.client, opts) }()
	s.link = <-ready
	s.url = s.link[:strings.LastIndex(s.link, "/")]
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return s
}

// send makes a request, given as "METHOD /path", with headers as names and values in turn.
func (s site) send(route, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(route, " ")
	r := must(http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body)))
	r.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	return must(http.DefaultClient.Do(r))
}

// want checks an answer's status and that its body holds some text, and returns the body.
func (s site) want(status int, text, route, body string, headers ...string) []byte {
	s.t.Helper()
	response := s.send(route, body, headers...)
	defer response.Body.Close()
	got := must(io.ReadAll(response.Body))
	if response.StatusCode != status || !strings.Contains(string(got), text) {
		s.t.Errorf("%s %v: got %d %.300s, want %d with %q", route, headers, response.StatusCode, got, status, text)
	}
	return got
}

func decoded[T any](data []byte) (value T) {
	return must(value, json.Unmarshal(data, &value))
}

func zipOf(t *testing.T, name string, tree archive.Tree) string {
	path := filepath.Join(t.TempDir(), name)
	return must(path, os.WriteFile(path, must(tree.Zip()), 0o600))
}

func TestOnlyItsOwnPageGetsIn(t *testing.T) {
	s := serve(t, Options{})
	port := s.url[strings.LastIndex(s.url, ":"):]
	for _, headers := range [][]string{
		nil,
		{"Origin", s.url, "Sec-Fetch-Site", "same-origin"},
		{"Host", "localhost" + port, "Origin", "http://localhost" + port},
		{"Sec-Fetch-Site", "none"},
	} {
		s.want(200, `"experiments":[]`, "GET /api/experiments", "", headers...)
	}
	for _, headers := range [][]string{
		{"Host", "rebound.example" + port},
		{"Host", "localhost.example" + port},
		{"Host", "127.0.0.1:1"},
		{"Origin", "https://site.example"},
		{"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"},
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site"},
	} {
		s.want(403, "hint", "GET /api/experiments", "", headers...)
		s.want(403, "hint", "POST /api/approvals", `{"suggestions":["a-s1"]}`, headers...)
	}
	s.want(200, "<title>GhostLoop", "GET /", "", "Sec-Fetch-Site", "cross-site")
	s.want(403, "hint", "GET /", "", "Host", "rebound.example"+port)
}

func TestToken(t *testing.T) {
	s := serve(t, Options{Token: "a b&c"})
	s.want(401, "token", "GET /api/experiments", "")
	s.want(401, "token", "GET /api/openapi.json", "", "Authorization", "Bearer a b")
	s.want(200, "experiments", "GET /api/experiments", "", "Authorization", "Bearer a b&c", "Host", "team.example")
	s.want(200, "experiments", "GET /api/experiments?token=a+b%26c", "")
	s.want(403, "other pages", "GET /api/experiments?token=a+b%26c", "", "Origin", "https://site.example")

	page := launch(t)
	page.Open(s.url)
	page.Await("needs its token")
	audit(t, page)
	page.Open(s.link)
	page.Await("See where users get stuck")
	page.Until(`!location.href.includes("token") && document.cookie === ""`)
}

func TestOtherAddressesNeedAToken(t *testing.T) {
	for _, addr := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		err := Serve(t.Context(), nil, Options{Addr: addr})
		if fault.KindOf(err) != fault.BadInput || !strings.Contains(fault.HintOf(err), "--token") {
			t.Errorf("%s: %v", addr, err)
		}
	}
}

func TestStudiesReachOnlyWhatWasOffered(t *testing.T) {
	app := archive.Tree{"index.html": []byte("<h1>Hello</h1>")}
	offered, private := zipOf(t, "offered.zip", app), zipOf(t, "private.zip", app)
	s := serve(t, Options{Offered: []string{filepath.Dir(offered)}})
	witness := filepath.Join(t.TempDir(), "ran")
	fill := strings.NewReplacer("OFFERED", offered, "PRIVATE", private, "COMMAND", "touch "+witness).Replace

	for body, cause := range map[string]string{
		`{"variants":[{"app":"OFFERED","reset":"COMMAND"}],"tasks":[{"goal":"g"}]}`:        "cannot run",
		`{"variants":[{"app":"OFFERED"}],"tasks":[{"goal":"g"}],"rater":"exec:COMMAND"}`:   "cannot run",
		`{"variants":[{"app":"OFFERED"}],"tasks":[{"goal":"g","secrets":{"a":"HOME"}}]}`:   "cannot read secrets",
		`{"variants":[{"app":"OFFERED"}],"tasks":[{"goal":"g","files":{"cv":"PRIVATE"}}]}`: "not among the files",
		`{"variants":[{"app":"PRIVATE"}],"tasks":[{"goal":"g"}]}`:                          "not among the files",
		`{"variants":[{"app":"OFFERED"}],"task":[{"goal":"g"}]}`:                           "tasks",
	} {
		s.want(400, cause, "POST /api/experiments", fill(body))
		s.want(400, cause, "POST /api/estimates", fill(body))
		s.want(400, cause, "POST /api/checks", fill(body))
	}
	s.want(400, "not among the files", "POST /api/previews", fill(`{"app":"PRIVATE"}`))
	s.want(400, "not among the files", "POST /api/tours", fill(`{"app":"PRIVATE"}`))
	s.want(200, "http://127.0.0.1", "POST /api/previews", fill(`{"app":"OFFERED"}`))
	if _, err := os.Stat(witness); err == nil {
		t.Error("a study's command ran")
	}
}

func TestUpload(t *testing.T) {
	s := serve(t, Options{})
	uploads := filepath.Join(s.client.Dir(), "uploads")
	if got := s.want(400, "ZIP", "POST /api/uploads?name=notes.zip", "not an archive"); strings.Contains(string(got), uploads) {
		t.Errorf("the refusal names a folder that the user never saw: %s", got)
	}
	if left := must(os.ReadDir(uploads)); len(left) > 0 {
		t.Errorf("a refused upload left %v", left)
	}

	zip := string(must(archive.Tree{"index.html": []byte("<h1>Hello</h1>")}.Zip()))
	app := decoded[AppRef](s.want(200, "Café (2).zip", "POST /api/uploads?name=../../Caf%C3%A9+(2).ZIP", zip)).App
	if filepath.Dir(filepath.Dir(app)) != uploads || string(must(os.ReadFile(app))) != zip {
		t.Errorf("%s is not the upload, in its folder", app)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	s := serve(t, Options{})
	s.want(404, "hint", "GET /api/summary", "")
	s.want(404, "nope", "GET /api/results?experiment=nope", "")
	s.want(404, "nope", "GET /api/experiments/nope/events", "")
	s.want(404, "error", "GET /api/pictures/nope", "")
	s.want(404, "ended", "POST /api/tours/nope/actions", `{"verb":"back"}`)
	s.want(422, "body.suggestions", "POST /api/approvals", `{"suggestions":[]}`)
	s.want(422, "format", "GET /api/experiments/nope/export?format=pdf", "")
	s.want(200, `"/api/weights"`, "GET /api/openapi.json", "")
}

// doors is an app in which one of two links leads on. Every name in it is label.
func doors(t *testing.T, label string) study.Study {
	escaped := strings.NewReplacer("<", "&lt;", "&", "&amp;").Replace(label)
	pages := map[string]string{
		"/":     `<h1>Hall ` + escaped + `</h1><p><a href="/pond">Garden pond ` + escaped + `</a><p><a href="/shed">Garden shed ` + escaped + `</a>`,
		"/shed": `<h1>Shed</h1><p>Only tools here.<script>console.error(` + string(must(json.Marshal("Broken "+label))) + `)</script>`,
		"/pond": `<h1>Pond</h1><p>The ducks are fed.`,
	}
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>House</title>`+pages[r.URL.Path])
	}))
	t.Cleanup(app.Close)
	return study.Study{
		Name:     "Study " + label,
		Variants: []study.Variant{{App: app.URL}},
		// One wording leads astray, so that some users pass and some fail.
		Tasks: []study.Task{{Goal: "Go to the garden pond", Phrasings: []string{"Go to the garden shed"}, Expect: []study.Check{{Text: "ducks are fed"}}}},
		Population: study.Population{
			Personas: study.Weights{"newbie": 1, "hurried": 1, "thorough": 1},
		},
		Rater: "words", Trials: 12, MaxSteps: 2,
	}
}

// follow reads events until one satisfies last.
func (s site) follow(route string, last func(trace.Event) bool, headers ...string) (events []trace.Event) {
	response := s.send(route, "", headers...)
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			if events = append(events, decoded[trace.Event]([]byte(data))); last(events[len(events)-1]) {
				return events
			}
		}
	}
	s.t.Fatalf("the stream ended after %d events", len(events))
	return nil
}

func TestFollowingAndWeighingAnotherClientsRun(t *testing.T) {
	s := serve(t, Options{})
	id := must(open(t, s.client.Dir()).Start(t.Context(), doors(t, "one"), ghostloop.RunOptions{}))

	route := "GET /api/experiments/" + id + "/events?after=0"
	events := s.follow(route, func(e trace.Event) bool { return e.Seq == 5 })
	events = append(events, s.follow(route, func(e trace.Event) bool { return e.State == trace.Completed }, "Last-Event-ID", "5")...)
	finished := 0
	for i, e := range events {
		if e.Seq != int64(i+1) {
			t.Fatalf("event %d has seq %d", i+1, e.Seq)
		}
		if e.Type == trace.EventTrial {
			finished++
		}
	}
	summary := decoded[trace.Experiment](s.want(200, id, "GET /api/summary", ""))
	results := decoded[trace.Experiment](s.want(200, id, "GET /api/results?experiment="+id, ""))
	if finished != 12 || len(results.Trials) != 12 || len(summary.Trials) != 0 {
		t.Fatalf("%d trials in the stream, %d in the results and %d in the summary", finished, len(results.Trials), len(summary.Trials))
	}
	s.want(200, "\xff\xd8", "GET /api/pictures/"+results.Trials[0].LastScreenshot, "")

	s.want(400, "hint", "POST /api/weights", `{"personas":{"newbie":-1}}`)
	s.want(400, "buyer", "POST /api/weights", `{"personas":{"buyer":1}}`)
	s.want(200, "saved", "POST /api/weights", `{"personas":{"hurried":1}}`)
	saved := decoded[audience](s.want(200, "saved", "GET /api/weights?experiment="+id, ""))
	passed := 0.0
	for _, trial := range results.Trials {
		if trial.Persona == "hurried" && trial.Verdict == trace.Passed {
			passed++
		}
	}
	if saved.Scores[0].Rate != passed/4 || len(saved.Frozen.Personas) != 3 {
		t.Errorf("%v of 4 hurried users passed, and the weights are %+v", passed, saved)
	}
	if reset := decoded[audience](s.want(200, "frozen", "DELETE /api/weights", "")); reset.Saved != nil {
		t.Errorf("still saved: %+v", reset.Saved)
	}
}
