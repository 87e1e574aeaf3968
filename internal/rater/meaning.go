package rater

import (
	"context"
	"math"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/trace"
)

// meaning is the embedding rater.
type meaning struct{ encoder *embedding.Encoder }

func openMeaning(ctx context.Context, options Options) (Rater, error) {
	encoder, err := embedding.Open(ctx, embedding.English(), embedding.NewSource(options.CacheDir, options.Progress))
	if err != nil {
		return nil, err
	}
	return meaning{encoder}, nil
}

func (m meaning) Rate(ctx context.Context, question trace.Question) ([]float64, error) {
	goal, repeated := stems(question.Goal), repeats(question.Controls)
	texts := []string{question.Goal}
	for i, control := range question.Controls {
		if repeated[i] {
			control.Name += " " + firstWords(control.Context, 8)
		}
		texts = append(texts, blur(control.Name, goal))
	}
	vectors, err := m.encoder.Embed(ctx, texts...)
	if err != nil {
		return nil, err
	}
	ratings := make([]float64, len(question.Controls))
	for i := range ratings {
		ratings[i] = 92 / (1 + math.Exp(10*(0.32-embedding.Cosine(vectors[0], vectors[i+1]))))
	}
	return ratings, nil
}
