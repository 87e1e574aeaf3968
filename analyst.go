package ghostloop

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostloop/ghostloop/internal/analyst"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/insight"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/llm/services"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Estimate is what a study is likely to cost.
type Estimate = analyst.Forecast

// Estimate forecasts a study's trials, calls and cost. It needs no key, and calls nothing.
func (t *Toolkit) Estimate(s study.Study) (Estimate, error) {
	s, err := t.Resolve(s)
	if err != nil {
		return Estimate{}, err
	}
	return analyst.Estimate(s, t.options.ConfigDir)
}

// Bill is what a request to the analyst took.
type Bill struct {
	Usage trace.Usage `json:"usage"`
	// CostUSD is nil if the model's price is unknown.
	CostUSD *float64 `json:"cost_usd"`
}

// consult opens the analyst that is named, or else the user's default, and bills what ask does with it.
func (t *Toolkit) consult(ctx context.Context, spec string, ask func(*llm.Model) error) (bill Bill, err error) {
	defaults, err := t.Defaults()
	if err != nil {
		return bill, err
	}
	if spec, err = study.ResolveSpec("analyst", cmp.Or(spec, defaults.Analyst, "none")); err != nil {
		return bill, err
	}
	if !study.IsModel(spec) {
		return bill, fault.New(fault.BadInput, "this needs an analyst, and none is chosen").
			Try("Name one, as in --analyst %s, or choose it once with `ghostloop default analyst %[1]s`.", llm.OfferedAnalyst)
	}
	ledger := llm.NewLedger(llm.DefaultBudget)
	options := llm.Options{Keys: t.options.Keys, Ledger: ledger, ConfigDir: t.options.ConfigDir}
	if spec == study.Agent {
		var leave func()
		if options.Desk, leave, err = t.openDesk(ctx); err != nil {
			return bill, err
		}
		defer leave()
	}
	m, err := services.Open(ctx, spec, options)
	if err == nil {
		err = ask(m)
	}
	if bill.Usage = ledger.Usage(); bill.Usage.Unpriced == 0 {
		bill.CostUSD = new(bill.Usage.CostUSD)
	}
	return bill, err
}

// MaxImageBytes is the limit on a screenshot.
const MaxImageBytes = 32 << 20

// Screenshot is a picture for a persona to react to.
type Screenshot struct {
	// Image is a PNG, JPEG, GIF or WebP.
	Image []byte
	Goal  string
	// Persona defaults to newbie, and Analyst to the user's default.
	Persona, Analyst string
}

// Review is a persona's reaction to a screenshot, with findings.
type Review struct {
	analyst.Reaction
	Bill
}

// Review shows one screenshot to a persona. It needs an analyst with vision, and no browser.
func (t *Toolkit) Review(ctx context.Context, shot Screenshot) (*Review, error) {
	if len(shot.Image) > MaxImageBytes {
		return nil, fault.New(fault.BadInput, "the image is over %d MB", MaxImageBytes>>20).Try("Save one screen of it as a PNG or a JPEG.")
	}
	personas, err := t.Personas()
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(personas))
	for i, p := range personas {
		ids[i] = p.ID
	}
	id, err := study.Pick("persona", cmp.Or(shot.Persona, "newbie"), ids)
	if err != nil {
		return nil, err
	}
	r := &Review{}
	if r.Bill, err = t.consult(ctx, shot.Analyst, func(m *llm.Model) (err error) {
		r.Reaction, err = analyst.Review(ctx, m, shot.Image, shot.Goal, personas[slices.Index(ids, id)])
		return err
	}); err != nil {
		return nil, err
	}
	return r, nil
}

// Answer is a simulated user's reply, with the steps that it rests on.
type Answer struct {
	Answer string `json:"answer"`
	Steps  []int  `json:"steps"`
	Bill
}

// Ask interviews the user of a trial about their journey. An empty analystName means the study's, or else the user's default.
func (c *Client) Ask(ctx context.Context, trialID, question, analystName string) (*Answer, error) {
	t, err := c.Trial(ctx, trialID)
	if err != nil {
		return nil, err
	}
	s, err := c.Study(ctx, ExperimentOf(trialID))
	if err != nil {
		return nil, err
	}
	sightings, err := c.Sightings(ctx, ExperimentOf(trialID))
	if err != nil {
		return nil, err
	}
	var said analyst.Answer
	bill, err := c.consult(ctx, cmp.Or(analystName, s.Analyst), func(m *llm.Model) (err error) {
		said, err = analyst.Ask(ctx, m, t, s.Persona(t.Persona), trace.Record{Sightings: sightings}, question)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Answer{said.Answer, said.Steps, bill}, nil
}

// Recording is a journey that was recorded elsewhere.
type Recording struct {
	Goal string
	// Steps need an Action, and a Target and URL where they have one. Set Effect.Changed on those that did something.
	Steps  []trace.Step
	Issues []trace.Issue
	Passed bool
	// Analyst is optional. Without one, the findings are those that code can draw.
	Analyst string
}

// Diagnosis is what is wrong in a recording.
type Diagnosis struct {
	// Summary is the analyst's.
	Summary string `json:"summary,omitempty"`
	Bugs
	Bill
}

// Diagnose finds the UX and QA problems in steps that were recorded elsewhere.
func (t *Toolkit) Diagnose(ctx context.Context, r Recording) (*Diagnosis, error) {
	if len(r.Steps) == 0 {
		return nil, fault.New(fault.BadInput, "the recording has no steps").Try("Give at least one.")
	}
	s, record := r.asRecord()
	findings, _, err := insight.Findings(ctx, insight.Input{Study: s, Record: record})
	if err != nil {
		return nil, err
	}
	var told analyst.Diagnosis
	bill := Bill{CostUSD: new(0.0)}
	if r.Analyst != "" {
		if bill, err = t.consult(ctx, r.Analyst, func(m *llm.Model) (err error) {
			told, err = analyst.Diagnose(ctx, m, s, s.Variants[0].Name, record, findings)
			return err
		}); err != nil {
			return nil, err
		}
	}
	return &Diagnosis{told.Summary, sortBugs(append(findings, told.Findings...)), bill}, nil
}

// asRecord tells screens apart by their URLs and controls by their names, which is all that a recording has.
func (r Recording) asRecord() (study.Study, trace.Record) {
	const name = "recording"
	persona := study.BuiltinPersonas()[0]
	t := trace.Trial{
		ID: name, Variant: name, Task: name, Persona: persona.ID, Behaviour: study.Focused, Goal: r.Goal,
		Verdict: trace.Failed, Ending: trace.EndGaveUp, Steps: slices.Clone(r.Steps), TechnicalIssues: r.Issues,
	}
	if r.Passed {
		t.Verdict, t.Ending = trace.Passed, trace.EndChecksMet
	}
	var record trace.Record
	for i := range slices.Backward(t.Steps) {
		step := &t.Steps[i]
		step.Screen, step.Key, step.Role = cmp.Or(step.Screen, step.URL, name), cmp.Or(step.Key, step.Target), cmp.Or(step.Role, "button")
		if i+1 < len(t.Steps) {
			step.LedTo = cmp.Or(step.LedTo, t.Steps[i+1].Screen)
		}
		step.LedTo = cmp.Or(step.LedTo, step.Screen)
		step.Effect.Changed = step.Effect.Changed || step.LedTo != step.Screen
		t.LastScreen = cmp.Or(t.LastScreen, step.LedTo)
		record.Sightings = slices.Insert(record.Sightings, 0, trace.Sighting{Variant: name, Screen: trace.Screen{
			ID: step.Screen, URL: step.URL, Title: step.URL, Controls: []trace.Control{{ID: 1, Key: step.Key, Name: step.Target, Role: step.Role, InView: true}},
		}})
	}
	record.Trials = []trace.Trial{t}
	return study.Study{
		Variants: []study.Variant{{Name: name}}, Tasks: []study.Task{{ID: name, Goal: r.Goal}}, Personas: []study.Persona{persona},
	}, record
}
