package ghostloop_test

import (
	"context"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// knowing is a rater that understands one label and nothing else.
type knowing string

func (k knowing) Rate(_ context.Context, q trace.Question) (appeals []float64, _ error) {
	for _, c := range q.Controls {
		appeals = append(appeals, map[bool]float64{true: 95}[c.Name == string(k)])
	}
	return appeals, nil
}

func TestARatersConfusionIsNoVerdict(t *testing.T) {
	app := func(link string) string {
		return site(t, map[string]string{"/": `<h1>Account</h1>` + link, "/orders": `<h1>Your orders</h1><p>Orders that you have placed before.</p>`}, nil)
	}
	known := app(`<a href="/orders">Past orders</a>`)
	compare := func(other string) *trace.Experiment {
		s := expecting("Your orders", "See what you bought", 10, known, other)
		s.Rater = study.Custom
		return must(open(t, ghostloop.Options{Rater: knowing("Past orders")}).Run(ctx, s, ghostloop.RunOptions{NoAudits: true}))
	}

	x := compare(app(`<a href="/orders">Previous orders</a>`))
	if r := x.Results[1]; x.Results[0].Lost || !r.Lost || r.Rate != nil || r.Counted != 10 || !strings.Contains(r.Reason, "Previous orders") {
		t.Errorf("results %+v", x.Results)
	}
	if c := x.Comparisons[0]; c.Verdict != trace.Inconclusive || !strings.Contains(c.Summary, "could not follow") || len(x.Findings) > 0 {
		t.Errorf("%s: %s; findings %+v", c.Verdict, c.Summary, x.Findings)
	}

	x = compare(app(`<button>Past orders</button>`))
	if c := x.Comparisons[0]; c.Verdict != trace.Worse || x.Results[1].Lost || !hasFinding(x, trace.KindDeadClick) {
		t.Errorf("with a dead button, %s: %s", c.Verdict, c.Summary)
	}
}
