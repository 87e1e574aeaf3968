package insight

import (
	"cmp"
	"slices"

	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Summarise returns the metrics, scores, flows and friction of every variant. findings and lost are those of Findings.
// A variant has no score until every weighted persona and behaviour has a counted trial.
func Summarise(record trace.Record, s study.Study, findings []trace.Finding, lost trace.Losses) trace.Insight {
	out := trace.Insight{Metrics: []trace.Metrics{}, Scores: []trace.Score{}, Flows: []trace.Flow{}, Friction: []trace.Friction{}}
	all := atlases(record)
	for _, a := range all {
		var metrics []trace.Metrics
		for _, trials := range a.tasks() {
			w := findWay(s, a, trials, all)
			for _, m := range a.metrics(trials, w) {
				if lost.Of(m.Variant, m.Task) != "" {
					m.Rate, m.Interval = nil, nil
				}
				metrics = append(metrics, m)
			}
			out.Flows = append(out.Flows, a.flow(trials, w))
		}
		if scores, err := Scores(metrics, s.Population); err == nil {
			out.Scores = append(out.Scores, scores...)
		}
		out.Metrics = append(out.Metrics, metrics...)
		out.Friction = append(out.Friction, a.friction(findings)...)
	}
	return out
}

// effort is what one trial took.
type effort struct {
	*trace.Trial
	steps, detours, backtracks, misclicks float64
	direct                                bool
}

// metrics describes one task's trials as a whole, by persona, by behaviour, and by both.
func (a *atlas) metrics(trials []*trace.Trial, w way) []trace.Metrics {
	efforts := make([]effort, len(trials))
	for i, t := range trials {
		efforts[i] = a.effort(t, w)
	}
	slices.SortStableFunc(efforts, func(x, y effort) int {
		order := func(e effort) int { return slices.Index(study.Behaviours, e.Behaviour) }
		return cmp.Or(cmp.Compare(x.Persona, y.Persona), cmp.Compare(order(x), order(y)))
	})
	type slice struct{ persona, behaviour string }
	var rows []trace.Metrics
	for _, by := range []func(effort) slice{
		func(effort) slice { return slice{} },
		func(e effort) slice { return slice{persona: e.Persona} },
		func(e effort) slice { return slice{behaviour: e.Behaviour} },
		func(e effort) slice { return slice{e.Persona, e.Behaviour} },
	} {
		for _, group := range groupBy(efforts, by) {
			m, key := measure(group), by(group[0])
			m.Persona, m.Behaviour = key.persona, key.behaviour
			rows = append(rows, m)
		}
	}
	return rows
}

func (a *atlas) effort(t *trace.Trial, w way) effort {
	e := effort{Trial: t, steps: float64(len(t.Steps))}
	moves, visited := 0, []string{firstScreen(t)}
	for i := range t.Steps {
		s := &t.Steps[i]
		returns := moved(s) && slices.Contains(visited, s.LedTo)
		if moved(s) && !returns {
			visited = append(visited, s.LedTo)
		}
		if s.Aside || !isMove(s) {
			continue
		}
		moves++
		if s.Action == trace.Back || returns && !w.sound[spotOf(s)] {
			e.backtracks++
		}
		if s.Action == trace.Click && (s.Cause == trace.CauseSlip || !worked(s) && a.control(spotOf(s)).Field == nil) {
			e.misclicks++
		}
	}
	if finished(t) {
		e.detours = float64(max(0, moves-len(w.hops)))
		e.direct = a.direct(t, w)
	}
	return e
}

func measure(efforts []effort) trace.Metrics {
	m := trace.Metrics{Variant: efforts[0].Variant, Task: efforts[0].Task, Trials: len(efforts)}
	n, finishers := float64(len(efforts)), 0
	for _, e := range efforts {
		m.Steps += e.steps
		m.Backtracks += e.backtracks
		m.Misclicks += e.misclicks
		m.Detours += e.detours
		if finished(e.Trial) {
			finishers++
		}
		if !e.Verdict.Counted() {
			continue
		}
		m.Counted++
		if e.Verdict == trace.Passed {
			m.Passed++
			switch {
			case len(e.Wrong) > 0:
				m.Wrong++
			case e.direct:
				m.Direct++
			default:
				m.Indirect++
			}
		}
		if score, ok := scoreOf(e.Trial); ok {
			m.Score += score
			m.Scored++
		}
	}
	m.Steps, m.Backtracks, m.Misclicks = m.Steps/n, m.Backtracks/n, m.Misclicks/n
	m.Detours /= float64(max(1, finishers))
	m.Score /= float64(max(1, m.Scored))
	if m.Counted > 0 {
		m.Rate = new(float64(m.Passed) / float64(m.Counted))
		m.Interval = new(trace.Interval(stats.Wilson(m.Passed, m.Counted)))
	}
	return m
}
