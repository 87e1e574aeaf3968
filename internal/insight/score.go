package insight

import (
	"maps"
	"slices"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// scoreOf mixes a trial's task and side goal as its behaviour does. A side goal with no checks is left out,
// which leaves a fully distracted user with no score.
func scoreOf(t *trace.Trial) (score float64, ok bool) {
	share := study.SideShare(t.Behaviour)
	if t.SideMet == nil {
		ok, share = share < 1, 0
	} else if ok = true; *t.SideMet {
		score = share
	}
	if t.Verdict == trace.Passed {
		score += 1 - share
	}
	return score, ok
}

// Scores weighs each variant's metrics by a population, with tasks counting equally. It needs no trials, so new weights
// cost nothing. A part of the population that is left empty means the personas or behaviours that were run, equally.
func Scores(metrics []trace.Metrics, population study.Population) ([]trace.Score, error) {
	strata := filter(metrics, func(m trace.Metrics) bool { return m.Persona != "" && m.Behaviour != "" && m.Rate != nil })
	if len(strata) == 0 {
		return nil, fault.New(fault.Conflict, "no task has a rate, so there is nothing to weigh").
			Try("Wait for the trials, or give the task checks if it has none.")
	}
	personas, behaviours := study.Weights{}, study.Weights{}
	var known []study.Persona
	for _, m := range strata {
		if personas[m.Persona] == 0 {
			known = append(known, study.Persona{ID: m.Persona})
		}
		personas[m.Persona], behaviours[m.Behaviour] = 1, 1
	}
	if len(population.Personas) == 0 {
		population.Personas = personas
	}
	if len(population.Behaviours) == 0 {
		population.Behaviours = behaviours
	}
	population, err := population.Resolve(study.AllPersonas(known...))
	if err != nil {
		return nil, err
	}
	var scores []trace.Score
	for _, rows := range groupBy(strata, func(m trace.Metrics) string { return m.Variant }) {
		score, err := weigh(rows, population)
		if err != nil {
			return nil, err
		}
		scores = append(scores, score)
	}
	return scores, nil
}

func weigh(rows []trace.Metrics, population study.Population) (trace.Score, error) {
	out := trace.Score{Variant: rows[0].Variant}
	var strata []stats.Stratum
	var scored float64
	for _, task := range groupBy(rows, func(m trace.Metrics) string { return m.Task }) {
		for _, persona := range slices.Sorted(maps.Keys(population.Personas)) {
			for _, behaviour := range slices.Sorted(maps.Keys(population.Behaviours)) {
				i := slices.IndexFunc(task, func(m trace.Metrics) bool { return m.Persona == persona && m.Behaviour == behaviour })
				if i < 0 {
					return out, fault.New(fault.BadInput, "persona %q with behaviour %q has weight, but no counted trial of task %q on variant %q",
						persona, behaviour, task[0].Task, out.Variant).
						Try("Give one of them a weight of 0, or run the study again with them in its population and enough trials.")
				}
				m, weight := task[i], population.Personas[persona]*population.Behaviours[behaviour]
				strata = append(strata, stats.Stratum{Weight: weight, Passed: m.Passed, Counted: m.Counted})
				if m.Scored > 0 {
					out.Score += weight * m.Score
					scored += weight
				}
			}
		}
	}
	if scored > 0 {
		out.Score /= scored
	}
	rate, interval, err := stats.Weighted(strata)
	out.Rate, out.Interval = rate, interval
	return out, err
}
