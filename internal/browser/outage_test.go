package browser

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop/trace"
)

// try clicks a control, and returns what keeps the user from going on.
func (u *user) try(label string) (err error) {
	if _, err = u.page.Act(context.Background(), trace.Action{Verb: trace.Click, Control: u.find(label).ID}); err == nil {
		u.Observation, err = u.page.Observe(context.Background())
	}
	return err
}

func TestAServerThatHasGoneIsNoFaultOfTheApp(t *testing.T) {
	t.Parallel()
	const page = `<a href=/bad>Link</a><button onclick="fetch('/bad', {method: 'POST'})">Fetch</button>`
	for name, fail := range map[string]func(http.ResponseWriter, *http.Request){
		"drops":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"gateway": status(http.StatusBadGateway),
		"hangs":   func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		for _, label := range []string{"Link", "Fetch"} {
			var down atomic.Bool
			v := Visit{Servers: &Servers{}, URL: serve(t, site{"/bad": fail, "/": func(w http.ResponseWriter, r *http.Request) {
				if down.Load() {
					fail(w, r)
				} else {
					_, _ = w.Write([]byte(head + page))
				}
			}})}
			u := visit(t, v)
			if name == "hangs" {
				u.page.patience = 2 * time.Second
			} else {
				other := visit(t, v)
				must(t, other.try(label))
				same(t, name+": one bad route is the app's", len(other.Issues) > 0, true)
			}
			down.Store(true)
			same(t, name+" on "+label, errors.Is(u.try(label), ErrNoServer), true)
			if name != "hangs" {
				_, err := shared.Open(context.Background(), v)
				same(t, name+" at the next start", errors.Is(err, ErrNoServer), true)
			}
		}
	}

	api := httptest.NewServer(http.HandlerFunc(new(tally).handle))
	v := Visit{URL: serve(t, site{"/": `<button onclick="fetch('` + api.URL + `/in').catch(() => {})">Load</button>`})}
	u := visit(t, v)
	u.click("Load")
	api.Close()
	same(t, "a second server", errors.Is(u.try("Load"), ErrNoServer), true)
	same(t, "one that never answered is the app's", visit(t, v).try("Load"), nil)
}

func TestAKilledRendererIsNoFaultOfTheApp(t *testing.T) {
	t.Parallel()
	b, url := testBrowser(Options{}), serve(t, site{"/": `<button>Go</button>`})
	t.Cleanup(func() { b.Close() })
	u := visitIn(t, b, Visit{URL: url})
	var info struct {
		ProcessInfo []struct {
			ID   int
			Type string
		}
	}
	must(t, b.process.Call(context.Background(), "SystemInfo.getProcessInfo", nil, &info))
	for _, p := range info.ProcessInfo {
		if process, err := os.FindProcess(p.ID); err == nil && p.Type == "renderer" {
			_ = process.Kill()
		}
	}
	_, err := u.page.Observe(context.Background())
	same(t, "killed", errors.Is(err, ErrKilled), true)
	visitIn(t, b, Visit{URL: url}).click("Go")
}
