package fitted

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
)

// Obscure is the fit under which a label says too little about its destination.
const Obscure = 0.15

// Witness says how well a label fits the text that it leads to, as the cosine of the label and the first 25 words.
// It never sees the goal, so it does not share a rater's blind spots.
type Witness func(ctx context.Context, label, destination string) (float64, error)

// NewWitness returns a Witness that loads a sentence model when it first needs it.
func NewWitness(options Options) Witness {
	english, multilingual := options.encoder(embedding.English()), options.encoder(embedding.Multilingual())
	return func(ctx context.Context, label, destination string) (float64, error) {
		load := english
		if language.Of(label+"\n"+destination) != language.English() {
			load = multilingual
		}
		encoder, err := load(ctx)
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
