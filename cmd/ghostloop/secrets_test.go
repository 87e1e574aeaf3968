//go:build linux

package main

import (
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/llm/llmtest"
	"github.com/ghostloop/ghostloop/internal/store/pgtest"
)

// tattler is an app that repeats a password wherever it can.
const tattler = `<!doctype html><html lang="en"><title>Sign in</title><h1>Sign in</h1>
<form action="/home"><label>Password <input name="p" type="password" required oninput="console.error('typed ' + this.value)"></label><button>Sign in</button></form>
<script>
const p = new URLSearchParams(location.search).get('p')
if (p) { document.title = p; document.body.innerText = 'Welcome back, ' + p; fetch('/missing?' + encodeURIComponent(p)); throw new Error(p) }
</script>`

func TestAPasswordAndAKeyAreWrittenNowhere(t *testing.T) {
	const password, telltale = "zq7Marker/pass word&1", "zq7Marker"
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/missing" {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, tattler)
	}))
	defer app.Close()
	key := llmtest.Key("anthropic")
	// The analyst's service repeats the key, as some do in their errors.
	models := llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{Status: http.StatusBadRequest, Text: "no luck with " + key}))
	db := pgtest.Start(t)
	written := map[string]string{}

	for _, database := range []string{"", db.URL} {
		d := newDesk(t)
		d.env = append(d.env, "APP_PASSWORD="+password, "GHOSTLOOP_DATABASE_URL="+database)
		d.write("study.yaml", fmt.Sprintf(`{variants: [{app: %q}], trials: 2, analyst: "anthropic:claude-haiku-5-5", population: {personas: thorough},
 tasks: [{goal: Sign in, secrets: {password: APP_PASSWORD}, expect: {text: Welcome back}}]}`, app.URL))
		p := d.start("run", "study.yaml", "--json")
		if <-p.done; !strings.Contains(p.all.String(), `"passed": 2`) || !strings.Contains(p.all.String(), "typed {{password}}") {
			t.Fatalf("the password was not typed and repeated:\n%s", p.all.String())
		}
		written["output on "+database] = p.all.String()
		for _, format := range []string{"html", "md", "csv", "junit"} {
			d.run("export", "--format", format, "--out", "report."+format)
		}
		ok(filepath.WalkDir(d.dir, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				written[path] = string(must(os.ReadFile(path)))
			}
			return err
		}))
	}
	written["Postgres"] = db.Dump()
	for i, call := range models.Calls() {
		written[fmt.Sprint("request ", i)] = call.System + call.User
	}
	if len(models.Calls()) == 0 || !strings.Contains(written["Postgres"], "Welcome back") {
		t.Fatal("there is nothing to search")
	}
	for where, text := range written {
		for _, marker := range []string{telltale, key} {
			if strings.Contains(text, marker) || strings.Contains(text, hex.EncodeToString([]byte(marker))) {
				t.Errorf("%s holds %s", where, marker)
			}
		}
	}
}
