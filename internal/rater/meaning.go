package rater

import (
	"context"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// clearRating is that of a label that is good enough: none gets more, so rewording one such changes nothing.
	clearRating = 90
	// onwardRating is the least that "Continue" and its like get.
	onwardRating = 55
	// clearChance is the fitted chance at which a label is good enough.
	clearChance = 0.65
	// ordinaryCosine is about that of a goal and any label of its site.
	ordinaryCosine = 0.25
)

// Literal is the weight that the embedding rater adds to a label's plain likeness to the goal. Its examples have the
// same author as its lexicon, so weights fitted to them trust the lexicon too far. bench/validity would have
// more still, but that gains under a point there and costs right choices on prototypes.
const Literal = 4

// meaning is the embedding rater. It loads the multilingual model only when a screen or goal needs it.
type meaning struct {
	english      *reader
	multilingual func(context.Context) (*reader, error)
}

// Embedding returns the embedding rater, with a weight in place of Literal. It bears only on English, as the studies do.
func Embedding(ctx context.Context, options Options, literal float64) (Rater, error) {
	english, err := openReader(ctx, embedding.English(), options)
	if err != nil {
		return nil, err
	}
	english.weights.Label = maps.Clone(english.weights.Label)
	english.weights.Label["synonym"] += literal
	english.weights.Label["base"] -= literal * ordinaryCosine
	return meaning{english, lazily(func(ctx context.Context) (*reader, error) {
		return openReader(ctx, embedding.Multilingual(), options)
	})}, nil
}

func (m meaning) Rate(ctx context.Context, question trace.Question) (ratings []float64, err error) {
	r := m.english
	if needsMultilingual(question) {
		if r, err = m.multilingual(ctx); err != nil {
			return nil, err
		}
	}
	readings, err := r.read(ctx, question)
	for _, reading := range readings {
		ratings = append(ratings, r.weights.rate(reading))
	}
	return ratings, err
}

func needsMultilingual(question trace.Question) bool {
	page := []string{question.Heading, question.Text}
	for _, control := range question.Controls {
		page = append(page, control.Name, control.Context)
	}
	return foreign(question.Goal) || foreign(strings.Join(page, "\n"))
}

// weights are two logistic models, fitted to the examples in testdata by TestRefit.
type weights struct {
	Label clues `json:"label"`
	Card  clues `json:"card"`
}

// theWeights are by the name of the sentence model.
var theWeights = sync.OnceValue(func() map[string]weights {
	var all map[string]weights
	content, err := data.ReadFile("data/weights.json")
	if err == nil {
		err = json.Unmarshal(content, &all)
	}
	if err != nil {
		panic(err)
	}
	return all
})

// chance is the share of people whom the examples would have think that a control leads toward the goal.
func (w weights) chance(r reading) float64 {
	label := logistic(w.Label, r.label)
	if r.card == nil {
		return label
	}
	card := logistic(w.Card, r.card) * aptness(r, label)
	if r.alone {
		return max(label, card)
	}
	return card
}

func (w weights) rate(r reading) float64 {
	rating := clearRating * min(1, w.chance(r)/clearChance)
	if r.card == nil || r.alone {
		rating = max(rating, onwardRating*r.onward)
	}
	return math.Round(rating)
}

// aptness says whether a control does to its card what the goal wants done.
func aptness(r reading, label float64) float64 {
	if r.label["opposes"] > r.label["agrees"] {
		return 0.1
	}
	asked := max(r.label["named"], r.label["agrees"], min(1, label/clearChance))
	return 1 - r.alters*(1-asked)
}

func logistic(weights, c clues) float64 {
	sum := 0.0
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		sum += weights[name] * c[name]
	}
	return 1 / (1 + math.Exp(-sum))
}
