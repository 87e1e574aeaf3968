package browser

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

func TestUsersStayOnTheApp(t *testing.T) {
	t.Parallel()
	var outside tally
	away := serve(t, site{"/x": outside.handle})
	app := serve(t, site{"/": `<a href="` + away + `/x">Link</a> <a href="` + away + `/x" target=_blank>Tab</a> <a href=/hop>Redirect</a> <a href=mailto:a@b.example>Mail</a>`,
		"/hop": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, away+"/x", http.StatusFound) }})
	u := visit(t, Visit{URL: app})
	for name, left := range map[string]string{"Link": away + "/x", "Tab": away + "/x", "Redirect": away + "/x", "Mail": "mailto:a@b.example"} {
		same(t, name, []any{u.click(name).Left, u.URLs, len(u.Issues)}, []any{left, []string{app + "/"}, 0})
	}
	same(t, "requests outside", outside.all(), nil)

	u = visit(t, Visit{URL: app, AllowOrigins: []string{away}})
	same(t, "left", u.click("Link").Left, "")
	u.sees("Received")
}

func TestWritesToOtherMachinesAreHeldBack(t *testing.T) {
	t.Parallel()
	var got tally
	api := named(serve(t, site{"/in": got.handle, "/socket": websocket.Handler(func(c *websocket.Conn) {
		var message string
		for websocket.Message.Receive(c, &message) == nil {
			got.handle(httptest.NewRecorder(), httptest.NewRequest("SEND", "/socket", strings.NewReader(message)))
			_ = websocket.Message.Send(c, "ok")
		}
	}).ServeHTTP}), "api.example")
	app := serve(t, site{"/worker.js": slowly(`fetch("` + api + `/in", {method: "POST", body: "x"}).finally(() => postMessage(1))`),
		"/": strings.ReplaceAll(`<form method=post action=API/in target=frame><button>Form</button></form><iframe name=frame></iframe>
		<button onclick="post('x')">Fetch</button><button onclick="const r = new XMLHttpRequest; r.open('POST', 'API/in'); r.send('x')">XHR</button>
		<button onclick="new Worker('/worker.js').postMessage(1)">Worker</button><button onclick="socket.send('x')">Socket</button>
		<button onclick="navigator.sendBeacon('API/in', 'beacon'); post('event', 'API'.replace('api.example', 'www.google-analytics.com')); post(JSON.stringify({query: '{me}'}))">Reads</button>
		<script>const post = (body, host = "API") => fetch(host + "/in", {method: "POST", body}).catch(() => {}), socket = new WebSocket("API/socket"); post("at the start")</script>`, "API", api)})
	for _, name := range []string{"Form", "Fetch", "XHR", "Worker", "Socket"} {
		u := visit(t, Visit{URL: app})
		same(t, "issues", u.Issues, nil)
		_, err := u.page.Act(context.Background(), trace.Action{Verb: trace.Click, Control: u.find(name).ID})
		same(t, name+" halts", fault.KindOf(err), fault.Halted)
		has(t, "error", fmt.Sprint(err), "api.example")
	}
	visit(t, Visit{URL: app}).click("Reads")
	same(t, "what arrived", got.all(), []string{`POST /in {"query":"{me}"}`})

	u := visit(t, Visit{URL: app, AllowWrites: []string{"API.example"}})
	u.click("Fetch")
	u.click("Socket")
	same(t, "what arrived once allowed", got.all()[1:], []string{"POST /in at the start", "POST /in x", "SEND /socket x"})
}

// listener counts the connections that reach it, whatever they speak.
func listener(t *testing.T) (port int, reached *atomic.Int32) {
	reached = new(atomic.Int32)
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { tcp.Close() })
	go func() {
		for c, err := tcp.Accept(); err == nil; c, err = tcp.Accept() {
			reached.Add(1)
			c.Close()
		}
	}()
	return tcp.Addr().(*net.TCPAddr).Port, reached
}

func TestPreviewReachesNoOtherLocalService(t *testing.T) {
	t.Parallel()
	port, reached := listener(t)
	app := serve(t, site{"/worker.js": slowly(`onmessage = (e) => fetch(e.data).catch(() => {}).finally(() => postMessage(1))`),
		"/": fmt.Sprintf(`<button onclick=go()>Go</button><script>async function go() {
		await Promise.allSettled(["127.0.0.1", "localhost", "app.localhost", "2130706433"].flatMap((host) => {
			const url = "http://" + host + ":%d/", add = (tag) => new Promise((done) => document.body.append(Object.assign(document.createElement(tag), {src: url, onload: done, onerror: done})));
			return [fetch(url), fetch(url.replace("http", "https")), add("img"), add("script"), add("iframe"), new Promise((done) => new WebSocket(url).onclose = done),
				new Promise((done) => Object.assign(new Worker("/worker.js"), {onmessage: done}).postMessage(url))];
		})); say("Tried") }</script>`, port)})
	try := func(preview bool) int32 {
		u := visit(t, Visit{URL: app, Preview: preview})
		for u.click("Go"); !strings.Contains(u.Screen.Text, "Tried"); {
			u.do(trace.Wait, "", "")
		}
		return reached.Load()
	}
	same(t, "connections from a preview", try(true), 0)
	same(t, "the same page gets through when it is no preview", try(false) > 0, true)
}

func TestPreviewLoadsPublicPicturesAndForgivesTheirAbsence(t *testing.T) {
	t.Parallel()
	public := serve(t, site{"/a.svg": func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/svg+xml")
		_, _ = io.WriteString(w, `<svg xmlns="http://www.w3.org/2000/svg" width="33" height="9"/>`)
	}})
	closed, _ := listener(t)
	b := testBrowser(Options{})
	t.Cleanup(func() { b.Close() })
	var err error
	b.proxy, err = startProxy(func(to netip.AddrPort) bool { return "http://"+to.String() == public })
	must(t, err)
	u := visitIn(t, b, Visit{Preview: true, URL: serve(t, site{"/": fmt.Sprintf(`<img alt=A src=%s/a.svg onload="say('Width ' + this.width)">
		<img alt=B src=https://localhost:%d/b.png><link rel=stylesheet href=http://localhost:%[2]d/font.css>`, public, closed)})})
	u.sees("Width 33")
	flaws, err := u.page.Scan(context.Background())
	must(t, err)
	same(t, "issues and flaws", len(u.Issues)+len(flaws), 0)

	secure := httptest.NewTLSServer(http.HandlerFunc(status(http.StatusTeapot)))
	defer secure.Close()
	tunnel, err := startProxy(func(netip.AddrPort) bool { return true })
	must(t, err)
	defer tunnel.close()
	secure.Client().Transport.(*http.Transport).Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: tunnel.address})
	answer, err := secure.Client().Get(secure.URL)
	must(t, err)
	defer answer.Body.Close()
	same(t, "status through a tunnel", answer.StatusCode, http.StatusTeapot)
}

func TestAddressesAndHosts(t *testing.T) {
	for address, want := range map[string]bool{"203.0.113.9": true, "2001:db8::1": true, "127.0.0.2": false, "::1": false, "::ffff:127.0.0.1": false,
		"0.0.0.0": false, "10.1.2.3": false, "172.20.0.1": false, "192.168.1.1": false, "169.254.3.4": false, "100.64.0.1": false, "fd00::1": false} {
		same(t, address+" is public", isPublic(netip.AddrPortFrom(netip.MustParseAddr(address), 80)), want)
	}
	g := guard{writes: []string{" Staging.example ", "*.corp.example", "https://api.example:8443/v1"}}
	for address, want := range map[string]bool{"http://localhost:3000": true, "http://[::1]/": true, "http://a.localhost": true, "wss://staging.example/%zz": true,
		"https://a.corp.example": true, "https://api.example:8443": true, "https://api.example": false, "https://notcorp.example": false,
		"http://localhost.example": false, "http://10.0.0.5": false} {
		same(t, "may write to "+address, g.mayWrite(address), want)
	}
}

func TestStartPagesThatWillNotLoad(t *testing.T) {
	t.Parallel()
	port, _ := listener(t)
	for _, address := range []string{fmt.Sprintf("http://127.0.0.1:%d", port), serve(t, site{"/": status(500)}), serve(t, site{}) + "/missing"} {
		_, err := shared.Open(context.Background(), Visit{URL: address})
		same(t, address+" is unreachable", errors.Is(err, ErrUnreachable), true)
	}
	_, err := shared.Open(context.Background(), Visit{URL: "file:///etc/hosts"})
	same(t, "a file", fault.KindOf(err), fault.BadInput)
}

func TestOnlyARealChallengeBlocks(t *testing.T) {
	t.Parallel()
	for page, want := range map[string]string{
		`<h1>Blocked users</h1><p>Access denied. Verify you are human: our captcha by Cloudflare. Just a moment.`: "",
		`<div class=g-recaptcha data-size=invisible></div><button>Send</button>`:                                  "",
		`<h1>Checking your browser</h1><form id=challenge-form></form>`:                                           "Cloudflare",
		`<h1>One more step</h1><div class=cf-turnstile></div>`:                                                    "Turnstile",
		`<div class=h-captcha style=height:70px></div>`:                                                           "hCaptcha",
		`<iframe src=/recaptcha/api2/anchor></iframe>`:                                                            "reCAPTCHA",
	} {
		u := visit(t, Visit{URL: serve(t, site{"/": func(w http.ResponseWriter, _ *http.Request) {
			if want != "" {
				w.WriteHeader(http.StatusForbidden)
			}
			_, _ = io.WriteString(w, head+page)
		}})})
		same(t, page, u.Screen.Challenge, want)
	}
}

func TestABadPageHarmsOnlyItself(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<button onclick="for (;;);">Spin</button><button onclick="for (const all = [];;) all.push(new Array(2e7).fill(1.5))">Eat</button>
		<button onclick="for (;;) alert(1)">Nag</button>
		<button onclick="for (let i = 0; i < 2e5; i++) { console.log(i); console.error(i) }">Shout</button><button onclick="say('Fine')">Fine</button>`})
	bystander := visit(t, Visit{URL: url})
	for name, want := range map[string]bool{"Eat": true, "Nag": false, "Shout": false} {
		u := visit(t, Visit{URL: url})
		u.click(name)
		// On a slow machine a page that eats memory is given up on before it crashes.
		same(t, name, []any{u.Broken != "", len(u.Issues) <= maxIssues}, []any{want, true})
	}
	u := visit(t, Visit{URL: url})
	u.run(`for (let i = 0; i < 12; i++) open()`).do(trace.Wait, "", "")
	same(t, "tabs", len(u.URLs), maxTabs)
	u.run(`for (let i = 0; i < 99; i++) open()`)
	must(t, u.page.until(context.Background(), func() bool { return u.page.ruin != "" }))
	u.look()
	same(t, "pop-ups", u.Broken, "the page opened pop-ups without end")

	u = visit(t, Visit{URL: url})
	u.page.patience = 2 * time.Second
	u.click("Spin")
	same(t, "spin", u.Broken, "the page stopped responding")
	bystander.click("Fine")
	bystander.sees("Fine\nFine")
}
