package browser

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/net/websocket"

	"github.com/ghostloop/ghostloop/internal/secret"
	"github.com/ghostloop/ghostloop/trace"
)

// heldAtStart returns the host at which a visit stops before any action.
func heldAtStart(t *testing.T, v Visit) string {
	page, err := shared.Open(context.Background(), v)
	if err == nil {
		defer page.Close()
		_, err = page.Observe(context.Background())
	}
	if HeldBack(err) == "" {
		must(t, err)
	}
	return HeldBack(err)
}

func TestAPostAtTheStartStopsTheRunOnlyIfItsAnswerIsRead(t *testing.T) {
	t.Parallel()
	var got tally
	api := named(serve(t, site{"/in": got.handle, "OPTIONS /in": func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Allow-Headers", "*")
	}}), "api.example")
	app := func(script string) string {
		post := `const post = (body, more) => fetch("` + api + `/in", {method: "POST", body, ...more});`
		return serve(t, site{"/worker.js": slowly(post + `post("x").finally(() => postMessage(1))`),
			"/": `<h1>Shop</h1><a href=/?again>Again</a><button onclick="post('order')">Buy</button><script>` + post + strings.ReplaceAll(script, "API", api) + `</script>`})
	}
	for name, script := range map[string]string{
		"a batch":           `post('[{"query": "{me}"}]', {headers: {"Content-Type": "application/json"}}).then((r) => r.json()).catch(() => say("Nothing here"))`,
		"a persisted query": `post('{"id": "9f2"}', {credentials: "include"}).then((r) => r.clone().text())`,
		"a stream":          `post("x").then((r) => r.body.getReader())`,
		"a search by XHR":   `const r = new XMLHttpRequest; r.open("POST", "API/in"); r.onload = () => r.responseText; r.send('{"q": "tea"}')`,
		"a worker":          `new Worker("/worker.js").postMessage(1)`,
		"a blank page":      `post("x"); document.body.innerHTML = ""`,
	} {
		same(t, name, heldAtStart(t, Visit{URL: app(script)}), "api.example")
	}
	u := visit(t, Visit{URL: app(`post("{}", {headers: {"Content-Type": "application/json"}}); post("seen", {mode: "no-cors"}); post("seen", {credentials: "include"}).then((r) => r.ok)`)})
	u.click("Again")
	same(t, "telemetry", []any{u.Unsent, len(u.Issues), u.Wrote}, []any{[]string{"api.example"}, 0, false})
	same(t, "a user's write to the same place", HeldBack(u.try("Buy")), "api.example")
	same(t, "what arrived", got.all(), nil)

	visit(t, Visit{URL: app(`post("x").then((r) => r.text()).then(say)`), AllowWrites: []string{"api.example"}}).sees("Received")
}

func TestSignedInUsersNeedLeaveToFollowLinksElsewhere(t *testing.T) {
	t.Parallel()
	var got tally
	remote, login := named(serve(t, site{"/": `<h1>Mail</h1><a href=/unsubscribe>Stop</a>`, "/unsubscribe": got.handle}), "mail.example"), stateFile(t, `{}`)
	local := serve(t, site{"/": `<a href=` + remote + `/unsubscribe>Stop</a>`,
		"/moved": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, remote, http.StatusFound) }})
	for name, v := range map[string]Visit{
		"a saved sign-in": {URL: remote + "/unsubscribe", Login: login},
		"a password":      {URL: remote, Secrets: secret.New(map[string]string{"password": "correct horse"})},
		"a redirect":      {URL: local + "/moved", Login: login},
	} {
		same(t, name, heldAtStart(t, v), "mail.example")
	}
	same(t, "a link to an allowed origin", HeldBack(visit(t, Visit{URL: local, Login: login, AllowOrigins: []string{remote}}).try("Stop")), "mail.example")
	same(t, "what arrived", got.all(), nil)

	visit(t, Visit{URL: remote}).click("Stop")
	visit(t, Visit{URL: remote, Login: login, AllowWrites: []string{"mail.example"}}).click("Stop")
	same(t, "signed out, and allowed", len(got.all()), 2)
}

func echoing(c *websocket.Conn) {
	var message string
	for websocket.Message.Receive(c, &message) == nil {
		_ = websocket.Message.Send(c, "ok")
	}
}

func TestWhatCountsAsHavingWritten(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/in": new(tally).handle, "/bad": status(500), "/socket": websocket.Handler(echoing).ServeHTTP,
		"/": `<button onclick="post('/bad', JSON.stringify({query: '{me}'}))">Query</button>
		<button onclick="post('/in', JSON.stringify({query: 'mutation {buy}'}))">Mutation</button><button onclick="socket.send('buy')">Socket</button>
		<script>const post = (url, body) => fetch(url, {method: "POST", body}), socket = new WebSocket("/socket"); post("/in", "search")</script>`})
	for name, want := range map[string]bool{"Query": false, "Mutation": true, "Socket": true} {
		u := visit(t, Visit{URL: url})
		same(t, "at the start", u.Wrote, false)
		u.click(name)
		same(t, name, []bool{u.Wrote, len(u.Issues) > 0 && u.Issues[0].Query}, []bool{want, !want})
	}
}

func TestASocketsServerMayGoToo(t *testing.T) {
	t.Parallel()
	sockets := make(chan *websocket.Conn, 1)
	server := httptest.NewServer(websocket.Handler(func(c *websocket.Conn) {
		sockets <- c
		echoing(c)
	}))
	u := open(t, `<p>Chat</p><script>new WebSocket("`+server.URL+`")</script>`)
	server.Close()
	_ = (<-sockets).Close() // the handler may finish closing it first, once the page has answered
	must(t, u.page.until(context.Background(), func() bool { return len(u.page.traffic.sockets) == 0 }))
	_, err := u.page.Observe(context.Background())
	same(t, "gone", errors.Is(err, ErrNoServer), true)
}

func TestAnInterruptedAuditIsNotClean(t *testing.T) {
	t.Parallel()
	u := open(t, `<button onclick="alert(1)">Ask</button>`)
	u.do(trace.Click, "Ask", "")
	_, err := u.page.Audit(context.Background())
	same(t, "an error", err != nil, true)
}
