package store

import (
	"slices"
	"time"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Head is the small, changing part of an experiment: its frozen study and where the loop stands.
type Head struct {
	ID      string      `json:"id"`
	Created time.Time   `json:"created"`
	Study   study.Study `json:"study"`
	// Dir is the study's folder on the machine named Host.
	Dir  string `json:"dir"`
	Host string `json:"host"`
	Omissions
	// Scratch marks a run that only looks for checks. It is not listed, and is deleted once it is read.
	Scratch bool `json:"scratch,omitempty"`
	// Budget starts as the study's, and can be raised on resuming.
	Budget float64 `json:"budget,omitempty"`
	// Allowed are the hosts that were allowed on resuming, besides the study's. HeldBack is the one that the run stopped at.
	Allowed  []string `json:"allowed,omitempty"`
	HeldBack string   `json:"held_back,omitempty"`
	// Date is the day and time that pages see. Device, if set, is every user's: the study's, or the one that the app is drawn for.
	Date   string       `json:"date,omitempty"`
	Device study.Device `json:"device,omitempty"`
	// SideGoals are what else the app offers, for a study with one task.
	SideGoals []string `json:"side_goals,omitempty"`

	State  trace.State `json:"state"`
	Reason string      `json:"reason,omitempty"`
	// Message says what the state is doing.
	Message     string             `json:"message,omitempty"`
	Summary     string             `json:"summary,omitempty"`
	Notes       []string           `json:"notes,omitempty"`
	Gaps        []trace.Gap        `json:"gaps,omitempty"`
	Lost        trace.Losses       `json:"lost,omitempty"`
	Variants    []Variant          `json:"variants"`
	Current     string             `json:"current"`
	Stages      []Stage            `json:"stages"`
	Comparisons []trace.Comparison `json:"comparisons"`
	Suggestions []trace.Suggestion `json:"suggestions"`
	// Pending is the work that was asked for and is not finished.
	Pending *Job `json:"pending,omitempty"`
	// Weights are the sliders as the designer saved them. They decide nothing.
	Weights *study.Population `json:"weights,omitempty"`
	Elapsed time.Duration     `json:"elapsed"`
}

// Omissions are the parts of the loop that an experiment was asked to go without.
type Omissions struct {
	NoReuse       bool `json:"no_reuse,omitempty"`
	NoAudits      bool `json:"no_audits,omitempty"`
	NoSuggestions bool `json:"no_suggestions,omitempty"`
}

// Variant is a variant with what is needed to build it again.
type Variant struct {
	trace.Variant
	// Root is the study's variant that this one is or descends from.
	Root int `json:"root"`
	// Archive is the blob that holds an imported app's files, and Frozen its dependencies.
	Archive string `json:"archive,omitempty"`
	Frozen  []byte `json:"frozen,omitempty"`
	// Unsteady is set once the app has failed to repeat itself, after which its users share no work.
	Unsteady bool `json:"unsteady,omitempty"`
	// Renamed maps each label that a suggestion changed to the label that the study's paths know.
	Renamed map[string]string `json:"renamed,omitempty"`
}

// Stage is one set of trials: the study's own, or a retest.
type Stage struct {
	// Variants start with the baseline.
	Variants []string `json:"variants"`
	// Suggestions are those whose candidates are retested here.
	Suggestions []string `json:"suggestions,omitempty"`
	// Pairs is the cap, over all tasks.
	Pairs     int     `json:"pairs"`
	Threshold float64 `json:"threshold"`
}

// Job is one run of a stage, which is one workflow.
type Job struct {
	Workflow   string `json:"workflow"`
	Experiment string `json:"experiment"`
	Stage      int    `json:"stage"`
}

// Digest is what was drawn from the trials, kept so that reading an experiment is quick.
type Digest struct {
	Findings  []trace.Finding `json:"findings"`
	Offers    []trace.Offer   `json:"offers,omitempty"`
	Insight   trace.Insight   `json:"insight"`
	Diagnosis string          `json:"diagnosis,omitempty"`
}

// Variant returns the variant with the given name, or nil.
func (h *Head) Variant(name string) *Variant {
	if i := slices.IndexFunc(h.Variants, func(v Variant) bool { return v.Name == name }); i >= 0 {
		return &h.Variants[i]
	}
	return nil
}

// Suggestion returns the suggestion with the given id, or nil.
func (h *Head) Suggestion(id string) *trace.Suggestion {
	if i := slices.IndexFunc(h.Suggestions, func(s trace.Suggestion) bool { return s.ID == id }); i >= 0 {
		return &h.Suggestions[i]
	}
	return nil
}

// Spec returns what the study says of a variant, which a candidate inherits.
func (h *Head) Spec(name string) study.Variant {
	spec := h.Study.Variants[h.Variant(name).Root]
	spec.Name = name
	return spec
}

// Note adds something that a reader must know, once.
func (h *Head) Note(notes ...string) {
	for _, note := range notes {
		if !slices.Contains(h.Notes, note) {
			h.Notes = append(h.Notes, note)
		}
	}
}
