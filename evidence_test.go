package ghostloop_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

var shop = map[string]string{
	"/":       `<h1>Menu</h1><a href="/basket">Basket</a> <a href="/thanks">Pay</a> <a href="/blank">Help</a><p style="margin-top:3000px"><a href="/thanks">Far below</a>`,
	"/basket": `<h1>Your basket</h1><a href="/">Continue</a>`,
	"/thanks": `<h1>Order confirmed</h1><a href="/">Pay</a>`,
	"/blank":  ``,
}

func TestHowAJourneyEnds(t *testing.T) {
	url := site(t, shop, nil)
	for name, c := range map[string]struct {
		mind    script
		verdict trace.Verdict
		steps   int
		reason  string
		finding string
	}{
		"done is declared when it is not":     {clicking(), trace.Failed, 1, "Said that they were done", trace.KindFalseDone},
		"a user would carry on past the goal": {clicking("Pay"), trace.Passed, 1, "The checks held", ""},
		"a cycle of two":                      {clicking("Basket", "Continue"), trace.Failed, 5, "click “Basket”, click “Continue”", trace.KindLoop},
		"a broken page after the first":       {clicking("Help"), trace.Failed, 1, "broken page", trace.KindBlankScreen},
		"a target that is out of view": {func(int, mind.Brief, mind.View) (trace.Action, error) {
			return trace.Action{Verb: trace.Click, Control: 4}, nil
		}, trace.Failed, 3, "loop", ""},
		"too many steps": {func(step int, _ mind.Brief, _ mind.View) (trace.Action, error) {
			return trace.Action{Verb: trace.Press, Text: fmt.Sprint(step)}, nil
		}, trace.MaxSteps, 6, "after 6 steps", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := expecting("Order confirmed", "Pay", 1, url)
			s.MaxSteps, s.Rater = 6, "words"
			x := run(open(t, ghostloop.Options{Mind: c.mind}), s)
			if got := x.Trials[0]; got.Verdict != c.verdict || len(got.Steps) != c.steps || !strings.Contains(got.Reason, c.reason) {
				t.Errorf("%s after %d steps: %s", got.Verdict, len(got.Steps), got.Reason)
			}
			if c.finding != "" && !hasFinding(x, c.finding) {
				t.Errorf("findings: %+v", x.Findings)
			}
		})
	}
}

func TestAMindLearnsNothingThatAPersonWouldNot(t *testing.T) {
	var told sync.Map
	spy := script(func(step int, brief mind.Brief, view mind.View) (trace.Action, error) {
		told.Store(string(must(json.Marshal([]any{brief, view.Screen, view.Last}))), true)
		return trace.Action{Verb: trace.GiveUp}, nil
	})
	s := expecting("Order confirmed", "Buy", 1, site(t, shop, nil), "testdata/booking")
	s.Variants[0].Name, s.Tasks[0].Path = "old-design", []study.PathStep{{Target: "Intended way"}}
	run(open(t, ghostloop.Options{Mind: spy}), s)
	views := 0
	for view := range told.Range {
		views++
		for _, secret := range []string{"Order confirmed", "Intended way", "old-design", "127.0.0.1", "Far below", "index.html"} {
			if strings.Contains(view.(string), secret) {
				t.Errorf("a mind was told %q", secret)
			}
		}
	}
	if views != 2 {
		t.Errorf("%d views", views)
	}
}

func TestATaskThatIsDoneAtTheStartIsRefused(t *testing.T) {
	c := open(t, ghostloop.Options{})
	url := site(t, map[string]string{"/": `<p>Free tea with every ORDER  confirmed today</p><button>Order</button>`}, nil)
	if _, err := c.Run(ctx, expecting("Order confirmed", "Order", 1, url), ghostloop.RunOptions{}); fault.KindOf(err) != fault.BadInput || len(must(c.List(ctx))) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestAFaultOfOursIsRetriedShownAndNeverCounted(t *testing.T) {
	var hiccups atomic.Int32
	faulty := script(func(step int, brief mind.Brief, view mind.View) (trace.Action, error) {
		if brief.Persona.ID == "buyer" || brief.Persona.ID == "power" && hiccups.Add(1) == 1 {
			return trace.Action{}, errors.New("the service is down")
		}
		return clicking("Pay")(step, brief, view)
	})
	url := site(t, shop, nil)
	x := run(open(t, ghostloop.Options{Mind: faulty}), expecting("Order confirmed", "Pay", 3, url, url))
	if r := x.Results[0]; r.Errors != 1 || r.Counted != 2 || r.Passed != 2 || x.Comparisons[0].Pairs != 2 || !strings.Contains(x.Trials[2].Reason, "service is down") {
		t.Errorf("%+v, %+v", r, x.Comparisons)
	}
}

func TestARaterThatFailsIsNeverReplaced(t *testing.T) {
	s := booking(40)
	s.Rater = "exec:echo not json"
	x, err := open(t, ghostloop.Options{}).Run(ctx, s, ghostloop.RunOptions{})
	if r := x.Results[0]; fault.KindOf(err) != fault.Unavailable || r.Counted != 0 || r.Rate != nil || r.Errors == 0 || r.Errors == 40 {
		t.Errorf("%v, %+v", err, r)
	}
}

func TestBotProtectionBlocksATrial(t *testing.T) {
	url := site(t, nil, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cf-Mitigated", "challenge")
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, `<!doctype html><title>Just a moment...</title><h1>Verify you are human</h1><div id="challenge-stage" class="cf-turnstile" style="height:65px"></div>`)
	})
	c := open(t, ghostloop.Options{})
	report, err := c.Send(ctx, ghostloop.Journey{App: url, Goal: "Pay", Expect: []study.Check{{Text: "human"}}})
	if err == nil || report.Verdict != trace.Blocked || !strings.Contains(report.Reason, "development server") || must(c.Inspect(ctx, url)).Challenge == "" {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestSuccessBesideAFailedWriteIsCaught(t *testing.T) {
	url := site(t, map[string]string{
		"/": `<h1>Order</h1><button onclick="fetch('/orders',{method:'POST'}).then(()=>document.body.innerHTML='<h1>Order confirmed</h1>')">Pay</button>`,
	}, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
	s := expecting("Order confirmed", "Pay", 1, url)
	s.Tasks[0].Expect[0].Request = "POST /orders"
	if x := run(open(t, ghostloop.Options{Mind: clicking("Pay")}), s); x.Trials[0].Verdict != trace.Failed || !hasFinding(x, trace.KindFalseSuccess) {
		t.Errorf("%s, findings %+v", x.Trials[0].Reason, x.Findings)
	}
}

func TestACanvasIsAnErrorForAMindWithNoVision(t *testing.T) {
	url := site(t, map[string]string{"/": `<canvas id=c width=1200 height=700></canvas><script>c.getContext('2d').fillRect(9,9,99,40)</script>`}, nil)
	report, _ := open(t, ghostloop.Options{}).Send(ctx, ghostloop.Journey{App: url, Goal: "Play", Expect: []study.Check{{Text: "Won"}}})
	if report.Verdict != trace.Errored {
		t.Errorf("%s: %s", report.Verdict, report.Reason)
	}
}

func TestWithNoChecksThereIsNoRateButAnOfferOfSome(t *testing.T) {
	c := open(t, ghostloop.Options{})
	s := booking(5)
	s.Tasks[0].Expect = nil
	x := run(c, s)
	offered := func(o trace.Offer) bool { return o.Text == "Booking confirmed" }
	if r := x.Results[0]; r.Rate != nil || r.Evidence != trace.NoEvidence || x.Trials[0].Verdict != trace.Unverified || !slices.ContainsFunc(x.Offers, offered) {
		t.Errorf("%+v, offers %+v", r, x.Offers)
	}
	if offers := must(c.Checks(ctx, s)); !slices.ContainsFunc(offers, offered) || len(must(c.List(ctx))) != 1 {
		t.Errorf("offers %+v", offers)
	}
}

func TestACheckThatDoesNotFitDecidesNothing(t *testing.T) {
	other := site(t, map[string]string{"/": shop["/"], "/thanks": `<h1>On its way</h1>`}, nil)
	s := expecting("Order confirmed", "Pay", 10, site(t, shop, nil), other)
	if c := run(open(t, ghostloop.Options{Mind: clicking("Pay")}), s).Comparisons[0]; c.Verdict != trace.Inconclusive || c.Losses != 10 || !strings.Contains(c.Summary, "“On its way”") {
		t.Errorf("%+v", c)
	}
}

func TestOnAServerEveryTrialIsSomebodyNewAndVariantsTakeTurns(t *testing.T) {
	var mu sync.Mutex
	var emails, order []string
	app := func(name string) string {
		return site(t, map[string]string{"/": `<h1>Sign up</h1><form method=post><label>Email <input name=email type=email required></label><button>Sign up</button></form>`},
			func(w http.ResponseWriter, r *http.Request) {
				mu.Lock()
				defer mu.Unlock()
				emails, order = append(emails, r.FormValue("email")), append(order, name)
				fmt.Fprint(w, head, "<h1>Welcome aboard</h1>")
			})
	}
	s := expecting("Welcome aboard", "Sign up", 2, app("a"), app("b"))
	s.Dir, s.Variants[0].Reset, s.Population.Personas = t.TempDir(), "echo once >> resets", study.Weights{"thorough": 1}
	c := open(t, ghostloop.Options{Concurrency: 1})
	run(c, s)
	run(c, s)
	if slices.Sort(emails); len(slices.Compact(emails)) != 8 || strings.Join(order, "") != "abbaabba" {
		t.Errorf("emails %v, in the order %v", emails, order)
	}
	if resets := string(must(os.ReadFile(filepath.Join(s.Dir, "resets")))); resets != "once\nonce\n" {
		t.Errorf("resets: %q", resets)
	}
}
