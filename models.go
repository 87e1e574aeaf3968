package ghostloop

import (
	"cmp"
	"slices"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/study"
)

// Source is somewhere that a language model can come from, and whether this machine has it.
type Source = llm.Source

// Models are the choices of language model on this machine.
type Models struct {
	Sources []Source `json:"sources"`
	// Defaults serve studies that name no rater or analyst.
	Defaults study.Defaults `json:"defaults"`
	// Player is the model to offer as a rater or a mind, and Analyst as an analyst: the default, or else the first at hand.
	Player  string `json:"player"`
	Analyst string `json:"analyst"`
}

// Models says which agents' programs, keys and local servers are at hand. It only looks: nothing is started or called.
func (t *Toolkit) Models() (Models, error) {
	saved, err := t.Defaults()
	m := Models{Sources: llm.Sources(t.options.Keys), Defaults: study.Defaults{
		Rater: cmp.Or(saved.Rater, study.EmbeddingRater), Analyst: cmp.Or(saved.Analyst, "none"),
	}}
	first := m.Sources[slices.IndexFunc(m.Sources, func(s Source) bool { return s.AtHand && s.Rater != "" })] // An agent always is.
	if m.Player = first.Rater; study.IsModel(saved.Rater) {
		m.Player = saved.Rater
	}
	if m.Analyst = first.Analyst; study.IsModel(saved.Analyst) {
		m.Analyst = saved.Analyst
	}
	return m, err
}
