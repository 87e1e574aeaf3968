package ghostloop_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/websocket"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/browser/browsertest"
	"github.com/ghostloop/ghostloop/trace"
)

func TestTrialsThatLostTheirServerAreRunAgain(t *testing.T) {
	var orders atomic.Int32
	var down atomic.Bool
	url := site(t, nil, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/thanks" && orders.Add(1) == 2 {
			down.Store(true)
		}
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		fmt.Fprint(w, head, shop[r.URL.Path])
	})
	c := open(t, ghostloop.Options{Mind: clicking("Pay"), Concurrency: 1})
	x, err := c.Run(ctx, expecting("Order confirmed", "Pay", 3, url), ghostloop.RunOptions{})
	if r := x.Results[0]; err == nil || x.State != trace.Stopped || r.Counted != 1 || r.Errors != 1 || !strings.Contains(x.Reason, "stopped answering") {
		t.Fatalf("%s, %+v: %v", x.State, r, err)
	}
	ok(c.Resume(ctx, x.ID, 0))
	if c.Wait(ctx, x.ID) == nil {
		t.Fatal("it ran to its end with no server")
	}
	down.Store(false)
	ok(c.Resume(ctx, x.ID, 0))
	ok(c.Wait(ctx, x.ID))
	x = must(c.Experiment(ctx, x.ID))
	if r := x.Results[0]; r.Passed != 3 || r.Counted != 3 || hasFinding(x, trace.KindBrokenLink) {
		t.Errorf("%+v, findings %+v", r, x.Findings)
	}
}

func TestFailuresOnACanvasCountWhereOthersPass(t *testing.T) {
	app := func(list string) string {
		return site(t, map[string]string{"/": `<h1>Shops</h1><a href=/map>Shop map</a> <a href=/list>Shop list</a>`, "/list": list, "/map": canvas}, nil)
	}
	s := expecting("High Street", "Find a shop", 6, app(`<h1>High Street</h1>`), app(canvas))
	s.MaxSteps, s.Rater = 1, "words"
	x, _ := open(t, ghostloop.Options{}).Run(ctx, s, ghostloop.RunOptions{NoAudits: true})
	if r := x.Results[0]; r.Passed == 0 || r.Passed == 6 || r.Counted != 6 || !strings.Contains(fmt.Sprint(x.Notes), "canvas") {
		t.Errorf("with a way round the canvas: %+v, notes %q", r, x.Notes)
	}
	if r := x.Results[1]; r.Errors == 0 || x.Comparisons[0].Pairs != 6-r.Errors {
		t.Errorf("with none: %+v, %+v", r, x.Comparisons)
	}
}

const canvas = `<canvas width=1200 height=700></canvas>`

func TestAFailedAuditIsNotACleanOne(t *testing.T) {
	var visits atomic.Int32
	url := site(t, map[string]string{"/": shop["/"]}, func(w http.ResponseWriter, _ *http.Request) {
		if visits.Add(1) == 1 {
			fmt.Fprint(w, head, shop["/thanks"])
		} else {
			fmt.Fprint(w, head, `<h1>Sold out</h1>`)
		}
	})
	x := audited(open(t, ghostloop.Options{Mind: clicking("Pay")}), expecting("Order confirmed", "Pay", 1, url))
	if len(x.Gaps) != 1 || x.Gaps[0].Of != trace.GapAudit || !strings.Contains(fmt.Sprint(x.Notes), "audit of “Order confirmed” is missing") {
		t.Errorf("gaps %+v, notes %q", x.Gaps, x.Notes)
	}
}

func TestASuggestionThatFailsItsRehearsalIsNamed(t *testing.T) {
	s := booking(20)
	page := must(os.ReadFile("testdata/booking/index.html"))
	s.Variants[0].App = t.TempDir()
	page = append(page, `<script>if (document.querySelector("#times .big").textContent.length !== 8) throw new Error("tampered")</script>`...)
	ok(os.WriteFile(filepath.Join(s.Variants[0].App, "index.html"), page, 0o600))
	x := must(open(t, ghostloop.Options{}).Run(ctx, s, ghostloop.RunOptions{NoAudits: true}))
	if !slices.ContainsFunc(x.Gaps, func(g trace.Gap) bool { return g.Of == trace.GapSuggestion && strings.Contains(g.Text, "tampered") }) {
		t.Errorf("gaps %+v, suggestions %+v", x.Gaps, x.Suggestions)
	}
}

func TestAuditsRepeatReadsAndNeverWrites(t *testing.T) {
	var queries, orders atomic.Int32
	socket := websocket.Handler(func(c *websocket.Conn) {
		for order := ""; websocket.Message.Receive(c, &order) == nil; _ = websocket.Message.Send(c, "<h1>Order confirmed</h1>") {
			orders.Add(1)
		}
	})
	url := site(t, map[string]string{"/": `<h1>Menu</h1><button onclick="fetch('/graphql', {method: 'POST', body: JSON.stringify({query: '{basket}'})}).then((r) => r.text()).then(show)">Basket</button>
		<script>const show = (html) => document.body.innerHTML = html, socket = new WebSocket("/socket"); socket.onmessage = (e) => show(e.data)</script>`,
	}, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/socket" {
			socket.ServeHTTP(w, r)
			return
		}
		queries.Add(1)
		fmt.Fprint(w, `<h1>Your basket</h1><button onclick="socket.send('order')">Pay</button>`)
	})
	x := audited(open(t, ghostloop.Options{Mind: clicking("Basket", "Pay")}), expecting("Order confirmed", "Pay", 1, url))
	if x.Results[0].Passed != 1 || orders.Load() != 1 || queries.Load() != 2 || len(x.Gaps) > 0 {
		t.Errorf("%d orders, %d queries, %+v, gaps %+v", orders.Load(), queries.Load(), x.Results, x.Gaps)
	}
}

func TestTelemetryAtTheStartIsNotedAndStopsNothing(t *testing.T) {
	t.Setenv("GHOSTLOOP_BROWSER", browsertest.Mapped(t))
	stats := browsertest.Named(site(t, nil, func(http.ResponseWriter, *http.Request) { t.Error("telemetry was sent") }), "stats.example")
	url := site(t, map[string]string{"/": shop["/"] + `<script>fetch("` + stats + `", {method: "POST", body: "opened"})</script>`, "/thanks": shop["/thanks"]}, nil)
	x := must(open(t, ghostloop.Options{Mind: clicking("Pay")}).Run(ctx, expecting("Order confirmed", "Pay", 1, url), ghostloop.RunOptions{NoAudits: true}))
	if x.Results[0].Passed != 1 || len(x.Findings) > 0 || !strings.Contains(fmt.Sprint(x.Notes), "stats.example") {
		t.Errorf("%+v, findings %+v, notes %q", x.Results, x.Findings, x.Notes)
	}
}
