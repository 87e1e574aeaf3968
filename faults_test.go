package ghostloop_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ghostloop/ghostloop"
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
