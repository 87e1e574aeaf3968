package insight

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestALowRateNeedsACauseOnThePage(t *testing.T) {
	wander := []string{"Journal", "give_up"}
	for name, c := range map[string]struct {
		rater string
		fill  func(*world)
		// lost is part of the reason, or "" if the task keeps its rate.
		lost string
	}{
		"nobody finds a plain way":       {fill: func(w *world) { w.users(10, wander...) }, lost: "10 users left the way on “Home”, where “Shop” leads on"},
		"a few find it by luck":          {fill: func(w *world) { w.users(8, wander...); w.users(2, theWay...) }, lost: "8 users left the way"},
		"half find it":                   {fill: func(w *world) { w.users(5, wander...); w.users(5, theWay...) }},
		"too few tried to tell":          {fill: func(w *world) { w.users(4, wander...) }},
		"a model is believed over a few": {rater: study.Agent, fill: func(w *world) { w.users(8, wander...); w.users(2, theWay...) }},
		"but not over none":              {rater: study.Agent, fill: func(w *world) { w.users(10, wander...) }, lost: "word the goal more plainly"},
		"a dead control off the way":     {fill: func(w *world) { w.users(10, "Chat", "give_up") }, lost: "A model as rater"},
		"a dead control on the way": {fill: func(w *world) {
			w.targets[spot{"Basket", "Pay"}] = ""
			w.users(10, "Shop", "Kettle", "Pay", "give_up")
		}},
		"a loop that patient users get past": {fill: func(w *world) {
			w.users(8, "Shop", "Kettle", "Continue", "give_up")
			w.users(2, theWay...)
		}},
		"the distracted": {fill: func(w *world) {
			each(w.users(8, wander...), func(t *trace.Trial) { t.Behaviour = study.FullyDistracted })
			w.users(5, theWay...)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld()
			if w.study.Mind, w.study.Rater = study.BuiltinMind, c.rater; c.rater == "" {
				w.study.Rater = study.EmbeddingRater
			}
			for _, target := range theWay {
				w.study.Tasks[0].Path = append(w.study.Tasks[0].Path, study.PathStep{Action: trace.Click, Target: target})
			}
			c.fill(w)
			w.explore()
			findings, lost, err := Findings(t.Context(), Input{Study: w.study, Record: w.Record})
			if reason := lost.Of("a", "buy"); err != nil || (reason == "") != (c.lost == "") || !strings.Contains(reason, c.lost) {
				t.Fatalf("lost %q, want %q; findings %q; %v", reason, c.lost, brief(findings), err)
			}
			summary := Summarise(w.Record, w.study, findings, lost)
			if (summary.Metrics[0].Rate == nil) != (c.lost != "") {
				t.Errorf("metrics %+v", summary.Metrics[0])
			}
			for _, f := range findings {
				if c.lost != "" && (f.Category == trace.UX || f.Cost > 0) {
					t.Errorf("a lost task blames the design: %s", f.Summary)
				}
			}
		})
	}
}

func TestAControlThatNowLeadsElsewhereIsACause(t *testing.T) {
	for to, cause := range map[string]bool{"Stories": true, "A new step": false} {
		w := newWorld()
		w.study.Mind, w.study.Rater = study.BuiltinMind, study.EmbeddingRater
		w.users(10, theWay...)
		w.variant = "b"
		w.screen("Home", "Shop>Goods", "Journal>Stories")
		w.screen("Goods", "Kettle>"+to)
		w.screen(to)
		w.users(10, "Shop", "Kettle", "give_up")
		findings, lost, err := Findings(t.Context(), Input{Study: w.study, Record: w.Record})
		if told := slices.Contains(brief(findings), "broken_link Goods/Kettle 10/10"); err != nil || told != cause || (len(lost) == 0) != cause {
			t.Errorf("leading to %s: findings %q, lost %+v, %v", to, brief(findings), lost, err)
		}
	}
}
