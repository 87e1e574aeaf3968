package insight

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// mixed has two newbies who pass, one by a detour, two buyers who loop, and an error.
func mixed(t *testing.T) trace.Insight {
	w := newWorld()
	w.users(1, theWay...)
	w.users(1, "Chat", "Journal", "back", "Shop", "Kettle", "Pay", "Confirm")
	each(w.users(2, "Shop", "Kettle", "Continue", "give_up"), func(t *trace.Trial) { t.Persona = "buyer" })
	w.users(1, "Journal")[0].Verdict = trace.Errored
	return Summarise(w.Record, w.study, w.findings(t), nil)
}

func TestMetrics(t *testing.T) {
	got := mixed(t).Metrics
	want := trace.Metrics{
		Variant: "a", Task: "buy", Trials: 4, Success: trace.Success{Passed: 2, Counted: 4, Rate: new(0.5), Interval: &trace.Interval{0.15, 0.85}},
		Direct: 1, Indirect: 1, Steps: 4.75, Detours: 1.5, Backtracks: 0.75, Misclicks: 0.25, Score: 0.5, Scored: 4,
	}
	if diff := cmp.Diff(want, got[0], cmpopts.EquateApprox(0, 0.001)); diff != "" {
		t.Error(diff)
	}
	var rows []string
	for _, m := range got {
		rows = append(rows, m.Persona+"/"+m.Behaviour)
	}
	if diff := cmp.Diff([]string{"/", "buyer/", "newbie/", "/focused", "buyer/focused", "newbie/focused"}, rows); diff != "" {
		t.Error(diff)
	}
}

func TestFlow(t *testing.T) {
	flow := mixed(t).Flows[0]
	want := []trace.Stop{
		{Name: "Home", OnWay: true, Reached: 4}, {Name: "Goods", OnWay: true, Reached: 4, Left: 2},
		{Name: "Basket", OnWay: true, Reached: 4}, {Name: "Payment", OnWay: true, Reached: 2},
		{Name: "Order placed", OnWay: true, Reached: 2, Finished: 2}, {Name: "Stories", Reached: 1},
	}
	if diff := cmp.Diff(want, flow.Stops, cmpopts.IgnoreFields(trace.Stop{}, "Screen", "Screenshot", "Width", "Height", "Clicks")); diff != "" {
		t.Error(diff)
	}
	box := func(y float64) *trace.Rect { return &trace.Rect{Y: y, W: 100, H: 40} }
	heat := []trace.Heat{
		{Target: "Shop", Box: box(0), Count: 4, First: 3}, {Target: "Chat", Box: box(100), Count: 1, First: 1},
		{Target: "Journal", Box: box(50), Count: 1},
	}
	if diff := cmp.Diff(heat, flow.Stops[0].Clicks); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(trace.Move{From: "Home", To: "Goods", Target: "Shop", Users: 4}, flow.Moves[0]); diff != "" {
		t.Error(diff)
	}
}

func TestFriction(t *testing.T) {
	want := []trace.Friction{
		{Variant: "a", Persona: "buyer", Summary: "0 of 2 passed. 2 got sent back by “Continue” on “Basket”.", Trials: []string{"t3", "t4"}},
		{Variant: "a", Persona: "newbie", Summary: "2 of 2 passed.", Trials: []string{}},
	}
	if diff := cmp.Diff(want, mixed(t).Friction); diff != "" {
		t.Error(diff)
	}
}

func TestFrictionKeepsUnverifiedTrialsApart(t *testing.T) {
	w := newWorld()
	w.users(2, theWay...)
	each(w.users(3, "Journal", "done"), func(t *trace.Trial) { t.Task, t.Verdict = "read", trace.Unverified })
	want := "2 of 2 passed. With no checks, 3 of 3 said that they had finished."
	if got := Summarise(w.Record, w.study, nil, nil).Friction[0].Summary; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestScoresTakeAnyScale(t *testing.T) {
	metrics := mixed(t).Metrics
	for _, weights := range []study.Weights{{"newbie": 3, "buyer": 2}, {"newbie": 60, "buyer": 40, "power": 0}} {
		scores, err := Scores(metrics, study.Population{Personas: weights})
		if err != nil || math.Abs(scores[0].Score-0.6) > 1e-9 || math.Abs(scores[0].Rate-0.6) > 1e-9 {
			t.Errorf("%v gives %v, %v", weights, scores, err)
		}
	}
}

func TestScoresRefuseBadWeightsByName(t *testing.T) {
	metrics := mixed(t).Metrics
	for name, population := range map[string]study.Population{
		"buyer":         {Personas: study.Weights{"newbie": 1, "buyer": -1}},
		"newbie":        {Personas: study.Weights{"newbie": 0}},
		"pirate":        {Personas: study.Weights{"pirate": 1}},
		"power":         {Personas: study.Weights{"newbie": 1, "power": 1}},
		"blended-goals": {Behaviours: study.Weights{"blended-goals": 1}},
	} {
		if _, err := Scores(metrics, population); fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), name) {
			t.Errorf("%v gives %v, which should name %s", population, err, name)
		}
	}
}

func TestScoreMixesSideGoals(t *testing.T) {
	for _, c := range []struct {
		behaviour string
		met       *bool
		want      float64
	}{
		{study.DistractedReturns, new(false), 0.4}, {study.BlendedGoals, new(false), 0.3}, {study.BlendedGoals, new(true), 0.5},
		{study.FullyDistracted, new(false), 0}, {study.BlendedGoals, nil, 0.5},
		{study.FullyDistracted, nil, 0}, // left out, so only the focused user counts
	} {
		w := newWorld()
		w.users(1, "give_up")
		each(w.users(1, theWay...), func(t *trace.Trial) { t.Behaviour, t.SideMet = c.behaviour, c.met })
		if got := Summarise(w.Record, w.study, nil, nil).Scores[0].Score; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s scores %v, not %v", c.behaviour, got, c.want)
		}
	}
}

func TestOffers(t *testing.T) {
	offered := func(w *world) (checks []string) {
		for _, o := range Offers(w.Record, w.study.Tasks[0], "a") {
			checks = append(checks, o.Text+o.URL)
		}
		return checks
	}
	w := newWorld()
	w.sighting("Home").Screen.Text += "\nFree kettle delivery"
	end := &w.sighting("Order placed").Screen
	end.URL, end.Text = "/#/orders/8841?new", end.Text+"\nFree kettle delivery\nKettle order 8841\nThanks, Sam\nYour kettle ships soon"
	each(w.users(3, "Shop", "Kettle", "Pay", "Name", "Confirm"), func(t *trace.Trial) {
		t.Verdict, t.Ending = trace.Unverified, trace.EndDone
		t.Steps[3].Action, t.Steps[3].Text = trace.Type, "Sam Rivera"
	})
	if diff := cmp.Diff([]string{"Order placed", "Your kettle ships soon", "/orders/*"}, offered(w)); diff != "" {
		t.Error(diff)
	}

	// With nobody satisfied, a screen that was only seen can still read like the end.
	if diff := cmp.Diff([]string{"Order placed", "/order"}, offered(newWorld())); diff != "" {
		t.Error(diff)
	}
}
