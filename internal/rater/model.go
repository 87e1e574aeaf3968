package rater

import (
	"bytes"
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
		type numbered struct {
			Number int
			trace.Choice
		}
		data := struct {
			trace.Question
			Numbered []numbered
		}{Question: q}
		for i, c := range controls {
			data.Numbered = append(data.Numbered, numbered{i + 1, c})
		}
		answer, err := modelPrompt.Ask(ctx, r.model, llm.Question[modelAnswer]{
			Data: data,
			Room: tokensPerRating * len(controls),
			Check: func(a modelAnswer) error {
				_, err := a.inOrder(len(controls))
				return err
			},
		})
		if err != nil {
			return nil, err
		}
		ratings, _ := answer.inOrder(len(controls)) // Check passed.
		all = append(all, ratings...)
	}
	return all, nil
}

type modelAnswer struct {
	Ratings []modelRating `json:"ratings"`
}

// modelRating names its control, because a model that skips one in a bare list shifts all that follow.
type modelRating struct {
	Control llm.Int  `json:"control"`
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

func (a modelAnswer) inOrder(controls int) ([]float64, error) {
	if len(a.Ratings) != controls {
		return nil, fmt.Errorf("it had %d ratings for %d controls", len(a.Ratings), controls)
	}
	ratings, rated := make([]float64, controls), make([]bool, controls)
	for i, r := range a.Ratings {
		if r.Control != 0 {
			i = int(r.Control) - 1
		}
		switch {
		case i < 0 || i >= controls:
			return nil, fmt.Errorf("there is no control %d", r.Control)
		case rated[i]:
			return nil, fmt.Errorf("it rated control %d twice", i+1)
		case r.People == nil || *r.People < 0 || *r.People > 100:
			return nil, fmt.Errorf(`control %d needs "people", from 0 to 100`, i+1)
		}
		ratings[i], rated[i] = float64(*r.People), true
	}
	return ratings, nil
}
