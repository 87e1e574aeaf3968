package experiment

import (
	"context"
	"slices"

	"github.com/ghostloop/ghostloop/internal/analyst"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/insight"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	digestDocument  = "digest"
	metricsDocument = "metrics"
)

// Sightings returns the screens that were seen in an experiment.
func (e *Engine) Sightings(ctx context.Context, id string) ([]trace.Sighting, error) {
	stored, err := e.store.Sightings(ctx, id)
	sightings := make([]trace.Sighting, len(stored))
	for i, v := range stored {
		sightings[i] = v.Sighting
	}
	return sightings, err
}

// seen is the record without its trials.
func (s *session) seen(ctx context.Context) (record trace.Record, err error) {
	if record.Sightings, err = s.Sightings(ctx, s.id); err != nil {
		return record, err
	}
	if record.Leads, err = s.store.Leads(ctx, s.id); err != nil {
		return record, err
	}
	for _, v := range s.head().Variants {
		for _, task := range s.study.Tasks {
			for _, name := range []string{proofDocument(v.Name, task.ID), wayDocument(v.Name, task.ID)} {
				var proof trace.Trial
				if found, err := s.store.Load(ctx, s.id, name, &proof); err != nil {
					return record, err
				} else if found {
					record.Proofs = append(record.Proofs, proof)
				}
			}
		}
	}
	return record, nil
}

func (s *session) record(ctx context.Context) (trace.Record, error) {
	record, err := s.seen(ctx)
	if err == nil {
		record.Trials, err = s.store.Trials(ctx, s.id)
	}
	return record, err
}

// fresh lists the variants that the pending stage tested for the first time.
func (s *session) fresh() []string {
	n, stage := s.stage()
	return stage.Variants[min(n, 1):]
}

// observe learns what the trials could not show, and draws the findings.
func (s *session) observe(ctx context.Context) error {
	record, err := s.record(ctx)
	if err != nil {
		return err
	}
	sightings, err := s.store.Sightings(ctx, s.id)
	if err != nil {
		return err
	}
	for _, name := range s.fresh() {
		if s.head().Scratch {
			break
		}
		a, err := s.app(ctx, name)
		if err != nil {
			return err
		}
		if err := s.explore(ctx, a, record, sightings); err != nil {
			return err
		}
	}
	var m *llm.Model
	if s.study.Analyst != "" {
		cast, err := s.openCast(ctx)
		if err != nil {
			return err
		}
		m = cast.analyst
	}
	if err := s.digest(ctx, record.Trials, m); err != nil {
		return err
	}
	return s.withhold(ctx)
}

// grown is the study with a variant for each candidate.
func (s *session) grown() study.Study {
	grown, h := s.study, s.head()
	grown.Variants = nil
	for _, v := range h.Variants {
		grown.Variants = append(grown.Variants, h.Spec(v.Name))
	}
	return grown
}

// digest draws findings, metrics and offers from the trials, and stores them. The analyst may be nil.
func (s *session) digest(ctx context.Context, trials []trace.Trial, m *llm.Model) error {
	record, err := s.seen(ctx)
	if err != nil {
		return err
	}
	record.Trials = trials
	grown := s.grown()
	var d store.Digest
	var lost trace.Losses
	if d.Findings, lost, err = insight.Findings(ctx, insight.Input{Study: grown, Record: record, Witness: s.witness}); err != nil {
		return err
	}
	d.Insight = insight.Summarise(record, grown, d.Findings, lost)
	for _, task := range s.study.Tasks {
		if len(grown.Variants[0].Checks(task)) == 0 {
			d.Offers = append(d.Offers, insight.Offers(record, task, grown.Variants[0].Name)...)
		}
	}
	if m != nil {
		if err := s.consult(ctx, m, record, lost, &d); err != nil {
			return err
		}
		d.Findings = slices.DeleteFunc(d.Findings, func(f trace.Finding) bool {
			return f.Category == trace.UX && lost.Of(f.Variant, f.Task) != ""
		})
	}
	if err := s.store.Save(ctx, s.id, metricsDocument, d.Insight.Metrics); err != nil {
		return err
	}
	if err := s.store.Save(ctx, s.id, digestDocument, d); err != nil {
		return err
	}
	return s.update(ctx, func(h *store.Head) { h.Lost = lost })
}

// Metrics returns an experiment's metrics. They are also stored on their own, because a slider reads them at every move.
func (e *Engine) Metrics(ctx context.Context, id string) (metrics []trace.Metrics, err error) {
	_, err = e.store.Load(ctx, id, metricsDocument, &metrics)
	return metrics, err
}

// consult adds what the analyst makes of each variant. A variant is diagnosed once, and the answer is kept.
func (s *session) consult(ctx context.Context, m *llm.Model, record trace.Record, lost trace.Losses, d *store.Digest) error {
	h := s.head()
	if err := s.optional(ctx, "suggest checks", s.offerChecks(ctx, m, record, d)); err != nil || h.Scratch {
		return err
	}
	known := d.Findings
	for _, v := range h.Variants {
		if !slices.ContainsFunc(record.Trials, func(t trace.Trial) bool { return t.Variant == v.Name && lost.Of(v.Name, t.Task) == "" }) {
			continue
		}
		var diagnosis analyst.Diagnosis
		name := "diagnosis/" + store.Hash([]byte(v.Name))
		found, err := s.store.Load(ctx, s.id, name, &diagnosis)
		if err == nil && !found {
			if diagnosis, err = analyst.Diagnose(ctx, m, s.grown(), v.Name, record, known); err == nil {
				err = s.store.Save(ctx, s.id, name, diagnosis)
			}
		}
		if err := s.optional(ctx, "diagnose "+v.Name, err); err != nil {
			return err
		}
		d.Findings = append(d.Findings, diagnosis.Findings...)
		for _, told := range diagnosis.Friction {
			d.Insight.Friction = append(slices.DeleteFunc(d.Insight.Friction, func(f trace.Friction) bool {
				return f.Variant == told.Variant && f.Persona == told.Persona
			}), told)
		}
		if v.Name == h.Current {
			d.Diagnosis = diagnosis.Summary
		}
	}
	return nil
}

func (s *session) offerChecks(ctx context.Context, m *llm.Model, record trace.Record, d *store.Digest) error {
	baseline := s.study.Variants[0]
	for _, task := range s.study.Tasks {
		if len(baseline.Checks(task)) > 0 {
			continue
		}
		a, err := s.app(ctx, baseline.Name)
		if err != nil {
			return err
		}
		in := analyst.ChecksInput{Task: task, Source: a.reached()}
		for _, v := range slices.Backward(record.Sightings) {
			if v.Variant == baseline.Name {
				if in.Screens = append(in.Screens, v.Screen); len(v.Way) == 0 {
					in.Start = v.Screen
				}
			}
		}
		slices.Reverse(in.Screens)
		offers, err := analyst.Checks(ctx, m, in)
		if err != nil {
			return err
		}
		d.Offers = append(offers, slices.DeleteFunc(d.Offers, func(own trace.Offer) bool {
			return slices.ContainsFunc(offers, func(o trace.Offer) bool { return o.Task == own.Task && o.Text == own.Text && o.URL == own.URL })
		})...)
	}
	return nil
}

// reached is the part of an imported app's source that its entry point uses.
func (a *app) reached() archive.Tree {
	if a.built == nil {
		return nil
	}
	files := archive.Tree{}
	for _, path := range a.built.Reached {
		files[path] = a.files[path]
	}
	return files
}

// optional turns a failure of the analyst into a note, since the trials stand without it. A halt still stops the run.
func (s *session) optional(ctx context.Context, what string, err error) error {
	if err == nil || ctx.Err() != nil || fault.KindOf(err) == fault.Halted {
		return err
	}
	return s.note(ctx, "The analyst could not "+what+". "+sentence(s.redacted(err)))
}
