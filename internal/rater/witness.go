package rater

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/embedding"
)

// Obscure is the fit under which a label says too little about its destination.
const Obscure = 0.15

// Witness says how well a label fits the text that it leads to, as the cosine of the label and the first 25 words.
// It never sees the goal, so it does not share a rater's blind spots.
type Witness func(ctx context.Context, label, destination string) (float64, error)

// NewWitness returns a Witness that loads its sentence model when it is first asked.
func NewWitness(options Options) Witness {
	english := lazily(func(ctx context.Context) (*embedding.Encoder, error) {
		return embedding.Open(ctx, embedding.English(), embedding.NewSource(options.CacheDir, options.Progress))
	})
	return func(ctx context.Context, label, destination string) (float64, error) {
		encoder, err := english(ctx)
		if err != nil {
			return 0, err
		}
		vectors, err := encoder.Embed(ctx, label, firstWords(destination, 25))
		if err != nil {
			return 0, err
		}
		return embedding.Cosine(vectors[0], vectors[1]), nil
	}
}
