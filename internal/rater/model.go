package rater

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// controlsPerCall keeps a prompt and its answer within bounds. Few screens need a second call.
	controlsPerCall = 150
	tokensPerRating = 16
)

//go:embed model.tmpl
var modelTemplate string

var modelPrompt = llm.NewPrompt[modelAnswer]("rater", modelTemplate)

// Model returns a rater that asks a language model, once for each question. It needs no vision.
func Model(m *llm.Model) Rater { return modelRater{m} }

type modelRater struct{ model *llm.Model }

func (r modelRater) Rate(ctx context.Context, q trace.Question) ([]float64, error) {
	var all []float64
	for controls := range slices.Chunk(q.Controls, controlsPerCall) {
		numbered, names := map[int]trace.Choice{}, map[int]string{}
		for i, c := range controls {
			numbered[i+1], names[i+1] = c, c.Name
		}
		answer, err := modelPrompt.Ask(ctx, r.model, llm.Question[modelAnswer]{
			Data: map[string]any{"Screen": q, "Numbered": numbered},
			Room: tokensPerRating * len(controls),
			Check: func(a modelAnswer) error {
				_, err := a.inOrder(names)
				return err
			},
		})
		if err != nil {
			return nil, err
		}
		ratings, _ := answer.inOrder(names) // Check passed.
		all = append(all, ratings...)
	}
	return all, nil
}

type modelAnswer struct {
	Ratings []modelRating `json:"ratings"`
}

// modelRating names its control, because a model that skips one in a bare list shifts all that follow.
type modelRating struct {
	Control llm.Pick `json:"control"`
	People  *llm.Int `json:"people"`
}

// UnmarshalJSON also takes a bare figure, as a model that is not held to the schema may give.
func (r *modelRating) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, &r.People)
	}
	type plain modelRating
	return json.Unmarshal(data, (*plain)(r))
}

func (a modelAnswer) inOrder(names map[int]string) ([]float64, error) {
	if len(a.Ratings) != len(names) {
		return nil, fmt.Errorf("it had %d ratings for %d controls, and each needs one", len(a.Ratings), len(names))
	}
	ratings, rated := make([]float64, len(names)), map[int]bool{}
	for i, r := range a.Ratings {
		number, err := r.Control.Among(names)
		switch number = cmp.Or(number, i+1); {
		case err != nil:
			return nil, err
		case rated[number]:
			return nil, fmt.Errorf("it rated control %d twice", number)
		case r.People == nil || *r.People < 0 || *r.People > 100:
			return nil, fmt.Errorf(`control %d needs "people", from 0 to 100`, number)
		}
		ratings[number-1], rated[number] = float64(*r.People), true
	}
	return ratings, nil
}
