package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/secret"
	"github.com/ghostloop/ghostloop/trace"
)

func TestSecretsAppearNowhere(t *testing.T) {
	t.Parallel()
	const marker = "Zq7 m&rker/42"
	var got tally
	u := visit(t, Visit{Secrets: secret.New(map[string]string{"password": marker}), URL: serve(t, site{"/in": got.handle,
		"/": `<input type=password placeholder=Password oninput="console.error('typed ' + this.value)"><button onclick="$('input').type = 'text'">Show</button><button onclick=leak()>Sign in</button>
		<script>function leak() { const p = $("input").value; console.error("as " + JSON.stringify({p})); fetch("/in", {method: "POST", body: p}); fetch("/no?p=" + btoa(p));
			history.pushState(0, "", "?" + new URLSearchParams({p})); document.title = p; document.body.insertAdjacentHTML("beforeend", "<p><a href=#>" + p + "</a>") }</script>`})})
	var all []any
	for _, step := range [][3]string{{"type", "Password", "{{password}}"}, {"click", "Show"}, {"click", "Sign in"}} {
		all = append(all, u.do(trace.Verb(step[0]), step[1], step[2]), u.Observation)
	}
	same(t, "what the server got", got.all(), []string{"POST /in " + marker})
	same(t, "field", *u.find("Password").Field, trace.Field{Type: "password", Filled: true, Placeholder: "Password"})
	for _, name := range []string{"Password", "{{password}}"} {
		if r, g, b := pixel(t, u.Picture, middle(u.find(name).Box)); r+g+b > 30 {
			t.Errorf("%s is not painted over", name)
		}
	}
	layers, err := u.page.Layers(context.Background())
	must(t, err)
	record, err := json.Marshal(append(all, layers, u.audit()))
	must(t, err)
	for _, part := range []string{"Zq7", "Zq7+m", "rker/42", "rker%2F42", "WnE3IG0mcmtl"} {
		same(t, "the record holds "+part, strings.Contains(string(record), part), false)
	}
}

func TestASecretCodeFillsItsBoxes(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{Secrets: secret.New(map[string]string{"code": "429"}),
		URL: serve(t, site{"/": repeat(3, `<input maxlength=1 aria-label="Digit %d" oninput="this.nextElementSibling.focus()">`) + `<button>Verify</button>`})})
	u.do(trace.Type, "Digit 1", "{{code}}")
	for _, name := range []string{"Digit 1", "Digit 2", "Digit 3"} {
		same(t, name, *u.find(name).Field, trace.Field{Type: "text", Filled: true})
	}
}

func TestSecretsAreTypedOnlyOnTheirOrigin(t *testing.T) {
	t.Parallel()
	other := serve(t, site{"/": `<input placeholder=Theirs>`})
	u := visit(t, Visit{Secrets: secret.New(map[string]string{"password": "tr0ub4dor"}), URL: serve(t, site{"/": `<input placeholder=Ours><iframe src=` + other + `></iframe>`})})
	has(t, "refusal", u.do(trace.Type, "Theirs", "{{password}}").Refused, "secrets are typed only on")
	_, err := u.page.Act(context.Background(), trace.Action{Verb: trace.Type, Control: u.find("Ours").ID, Text: "{{pasword}}"})
	has(t, "error", fmt.Sprint(err), `no secret named "pasword"`)
	u.look()
	same(t, "filled", []bool{u.find("Ours").Field.Filled, u.find("Theirs").Field.Filled}, []bool{false, false})
}

// sessionApp shows the session that it finds in each kind of storage as its first script runs.
const sessionApp = `<script>const early = [document.cookie, localStorage.user], opening = indexedDB.open("auth", 2);
	opening.onupgradeneeded = () => opening.result.createObjectStore("users");
	opening.onsuccess = () => opening.result.transaction("users").objectStore("users").get("me").onsuccess = ({target: {result: me}}) =>
		me ? say([...early, me.name, me.since.getTime()].join(" ")) : document.body.innerHTML = "<h1>Sign in</h1><input type=password>"</script>`

func stateFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "state.json")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestPlaywrightStateIsRestored(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": sessionApp})
	u := visit(t, Visit{URL: url, Login: stateFile(t, "\ufeff"+`{
		"cookies": [{"name": "sid", "value": "1", "domain": "127.0.0.1", "path": "/", "expires": -1, "httpOnly": false, "secure": false, "sameSite": "Strict"}],
		"origins": [{"origin": "`+url+`", "localStorage": [{"name": "user", "value": "ann"}], "indexedDB": [{"name": "auth", "version": 2, "stores": [{"name": "users",
			"autoIncrement": false, "indexes": [], "records": [{"key": "me", "valueEncoded": {"o": [{"k": "name", "v": "Ann"}, {"k": "since", "v": {"d": "1970-01-01T00:00:05Z"}}], "id": 1}}]}]}]}]}`)})
	same(t, "text", u.Screen.Text, "sid=1 ann Ann 5000")
	same(t, "requests", u.Requests, []trace.Request{{Method: "GET", URL: url + "/", Status: 200}})
	has(t, "refusal", u.do(trace.Back, "", "").Refused, "no page")

	for content, want := range map[string]string{`{"cookies": []}`: "asks to sign in", `cookies`: "cannot use the saved sign-in"} {
		_, err := shared.Open(context.Background(), Visit{URL: url, Login: stateFile(t, content)})
		has(t, "error", fmt.Sprint(err), want)
		same(t, "kind", fault.KindOf(err), fault.BadInput)
	}
}

// display starts an X server for one test's windows.
func display(t *testing.T) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func TestLoginSavesWhatATrialNeeds(t *testing.T) {
	display(t)
	finished := make(chan struct{})
	finish := sync.OnceFunc(func() { close(finished) })
	url := serve(t, site{"/": sessionApp, "/finished": func(http.ResponseWriter, *http.Request) { finish() }, "/in": `<script>
		document.cookie = "sid=2"; localStorage.user = "bob"; const opening = indexedDB.open("auth", 2);
		opening.onupgradeneeded = () => opening.result.createObjectStore("users").put({name: "Bob", since: new Date(7)}, "me");
		opening.onsuccess = () => fetch("/finished")</script>`})
	state, err := Login(context.Background(), url+"/in", finished)
	must(t, err)
	same(t, "text", visit(t, Visit{URL: url, Login: stateFile(t, string(state))}).Screen.Text, "sid=2 bob Bob 7")
}

func TestHeadedShowsPointerAndRemarkOnlyToTheWatcher(t *testing.T) {
	display(t)
	b := testBrowser(Options{Headed: true})
	t.Cleanup(func() { b.Close() })
	u := visitIn(t, b, Visit{URL: serve(t, site{"/": `<canvas></canvas><button onclick="say('Clicked')">Go</button>`})})
	u.click("Go")
	before := u.Observation
	u.page.Say(context.Background(), `That "Go" looks right`)
	u.look()
	same(t, "observation", []any{u.Screen, slices.Equal(u.Picture, before.Picture)}, []any{before.Screen, true})
	var shown []string
	must(t, u.page.hear(context.Background(), evaluate(u.page.top(),
		`JSON.stringify([["::before", "content"], ["::after", "width"]].map(([at, name]) => getComputedStyle(document.documentElement, at)[name]))`), &shown))
	same(t, "remark and pointer", shown, []string{`"That \"Go\" looks right"`, "18px"})
}
