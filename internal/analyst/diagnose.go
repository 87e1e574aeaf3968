package analyst

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// KindDiagnosis is the kind of every finding that the analyst makes.
const KindDiagnosis = "diagnosis"

// Diagnosis is the analyst's account of one variant.
type Diagnosis struct {
	Summary  string
	Findings []trace.Finding
	// Friction says why each persona failed.
	Friction []trace.Friction
}

type citation struct {
	Trial string  `json:"trial"`
	Step  llm.Int `json:"step"`
}

type diagnoseAnswer struct {
	Bugs []struct {
		citation
		Summary  string         `json:"summary"`
		Category string         `json:"category" jsonschema:"enum=ux,enum=qa"`
		Severity trace.Severity `json:"severity" jsonschema:"enum=high,enum=medium,enum=low"`
	} `json:"bugs"`
	Failures []struct {
		citation
		Why string `json:"why"`
	} `json:"failures"`
	Summary string `json:"summary"`
}

var diagnosePrompt = newPrompt[diagnoseAnswer]("diagnose")

// Diagnose explains a variant's trials. known are the findings that code has made, which it is asked not to repeat.
// A claim whose cited step does not exist is dropped.
func Diagnose(ctx context.Context, m *llm.Model, s study.Study, variant string, record trace.Record, known []trace.Finding) (Diagnosis, error) {
	journeys := commonJourneys(record, variant, true)
	if len(journeys) == 0 {
		return Diagnosis{}, nil
	}
	verdicts := map[trace.Verdict]int{}
	for _, t := range record.Trials {
		if t.Variant == variant && t.Verdict != trace.Errored {
			verdicts[t.Verdict]++
		}
	}
	answer, err := diagnosePrompt.Ask(ctx, m, llm.Question[diagnoseAnswer]{
		Data: map[string]any{
			"Study": s, "Verdicts": verdicts, "Journeys": journeys,
			"Screens": first(15, screensOf(record, trialsOf(journeys)...)), "Known": findingsOf(known, variant),
		},
		Room: 3000,
		Check: func(a diagnoseAnswer) error {
			if strings.TrimSpace(a.Summary) == "" {
				return errors.New("it had no summary")
			}
			return nil
		},
	})
	if err != nil {
		return Diagnosis{}, err
	}
	return Diagnosis{Summary: llm.Line(answer.Summary, 1000), Findings: answer.findings(journeys, m.Name), Friction: answer.friction(journeys)}, nil
}

// in finds the cited step among the journeys that the model was shown.
func (c citation) in(journeys []journey) (journey, bool) {
	for _, j := range journeys {
		if j.ID == strings.TrimSpace(c.Trial) {
			return j, c.Step >= 0 && int(c.Step) <= len(j.Steps)
		}
	}
	return journey{}, false
}

func (a diagnoseAnswer) findings(journeys []journey, by string) []trace.Finding {
	var findings []trace.Finding
	for _, bug := range a.Bugs {
		j, cited := bug.in(journeys)
		summary := llm.Line(bug.Summary, 400)
		if !cited || summary == "" || bug.Category != trace.UX && bug.Category != trace.QA || !slices.Contains(severities, bug.Severity) {
			continue
		}
		f := trace.Finding{
			Category: bug.Category, Kind: KindDiagnosis, Severity: bug.Severity, Summary: summary, By: by,
			Variant: j.Variant, Task: j.Task, Trials: j.Alike, Steps: []trace.StepRef{{Trial: j.ID, Step: int(bug.Step)}},
		}
		if j.failed() {
			f.Cost = len(j.Alike)
		}
		for _, step := range j.Steps[:bug.Step] {
			f.Screen, f.Key, f.Target = step.Screen, step.Key, step.Target
			f.Reproduce = append(f.Reproduce, step.String())
		}
		findings = append(findings, f)
	}
	slices.SortStableFunc(findings, func(a, b trace.Finding) int { return worstFirst(a.Severity, b.Severity) })
	return first(10, findings)
}

func (a diagnoseAnswer) friction(journeys []journey) []trace.Friction {
	var friction []trace.Friction
	explained := map[string]bool{}
	for _, failure := range a.Failures {
		j, cited := failure.in(journeys)
		if why := llm.Line(failure.Why, 400); cited && j.failed() && why != "" && !explained[j.Persona] {
			explained[j.Persona] = true
			friction = append(friction, trace.Friction{Variant: j.Variant, Persona: j.Persona, Summary: why, Trials: j.Alike})
		}
	}
	return friction
}
