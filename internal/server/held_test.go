package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ghostloop/ghostloop/internal/browser/browsertest"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

func TestAHeldBackHostCanBeAllowed(t *testing.T) {
	t.Setenv("GHOSTLOOP_BROWSER", browsertest.Mapped(t))
	var posts atomic.Int32
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if r.Method == http.MethodPost {
			posts.Add(1)
			fmt.Fprint(w, "Green tea")
			return
		}
		fmt.Fprintf(w, `<!doctype html><h1>Teas</h1><button hidden onclick="document.body.innerHTML = '<h1>Ordered</h1>'"></button><script>
			fetch("http://%s/search", {method: "POST", body: "{}"}).then((r) => r.text())
				.then((name) => Object.assign(document.querySelector("button"), {textContent: name, hidden: false}))</script>`, browsertest.Named(r.Host, "api.example"))
	}))
	t.Cleanup(app.Close)
	s, page := serve(t, Options{}), launch(t)
	study := `{"variants": [{"app": "` + app.URL + `"}], "mind": "path", "tasks": [{"goal": "Order", "expect": [{"text": "Ordered"}], "path": [{"target": "Green tea"}]}]`
	s.want(400, "cannot allow writes", "POST /api/experiments", study+`, "allow_writes": ["api.example"]}`)
	id := decoded[started](s.want(200, "", "POST /api/experiments", study+"}")).Experiment
	s.want(200, `"held_back":"api.example"`, "GET /api/summary?experiment="+id, "")
	s.want(400, "did not stop at", "POST /api/experiments/"+id+"/resume?allow_writes=other.example", "")
	page.Open(s.url + "/#/e/" + id)
	page.Await("This run stopped")
	audit(t, page)
	if posts.Load() > 0 {
		t.Error("something was sent before it was allowed")
	}
	page.Click("Allow writes to api.example and resume")
	page.Await("Completed")
	if x := must(s.client.Overview(t.Context(), id)); x.Results[0].Passed != 1 || x.HeldBack != "" || x.State != trace.Completed {
		t.Errorf("%+v", x)
	}

	page.Open(s.url + "/#/new?from=" + id)
	page.Click("Click through it once")
	page.Await("Allow writes to api.example")
	audit(t, page)
	page.Click("Allow writes to api.example")
	page.Click("Green tea")
	page.Await("Clicked “Green tea")
	s.want(200, "trials", "POST /api/estimates", study+`, "allow_writes": ["api.example"]}`)
	s.want(400, "cannot allow writes", "POST /api/tours", `{"app": "`+app.URL+`", "allow_writes": ["other.example"]}`)
}

func TestASavedSignInServesOnlyWhereItWasOffered(t *testing.T) {
	var cookies atomic.Int32
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cookies.Add(int32(len(r.Cookies())))
		fmt.Fprint(w, "<h1>Account</h1>")
	}))
	t.Cleanup(app.Close)
	signIn := func(offered string) (site, string) {
		s := serve(t, Options{Offered: []string{offered, os.TempDir()}})
		file := filepath.Join(s.client.Dir(), "logins", store.Hash([]byte(app.URL))[:16]+".json")
		must(0, os.MkdirAll(filepath.Dir(file), 0o700))
		return s, must(file, os.WriteFile(file, []byte(`{"cookies": [{"name": "sid", "value": "1", "url": "`+app.URL+`"}]}`), 0o600))
	}
	s, file := signIn("http://127.0.0.1:1")
	fill := strings.NewReplacer("APP", strings.ToUpper(app.URL)+"/settings", "FILE", file, "OTHER", s.url).Replace
	for body, cause := range map[string]string{
		`{"variants":[{"app":"APP"}],"tasks":[{"goal":"g"}]}`:                         "--offer " + app.URL,
		`{"variants":[{"app":"APP","login":"FILE"}],"tasks":[{"goal":"g"}]}`:          "is a saved sign-in",
		`{"variants":[{"app":"OTHER"}],"tasks":[{"goal":"g","files":{"cv":"FILE"}}]}`: "is a saved sign-in",
	} {
		s.want(400, cause, "POST /api/experiments", fill(body))
		s.want(400, cause, "POST /api/checks", fill(body))
	}
	s.want(400, "not offered", "POST /api/tours", fill(`{"app":"APP"}`))
	if cookies.Load() > 0 {
		t.Error("the sign-in was used")
	}
	s, _ = signIn(strings.TrimPrefix(app.URL, "http://"))
	if s.want(200, "Account", "POST /api/tours", fill(`{"app":"APP"}`)); cookies.Load() == 0 {
		t.Error("the offered sign-in was not used")
	}
}
