package rater

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"github.com/ghostloop/ghostloop/internal/embedding"
)

const (
	// heldCost is what a goal's fit loses for each step from an entry up to one that holds it.
	heldCost = 0.05
	// likeness is how fast an entry stops standing in for a label as their cosine falls.
	likeness = 0.08
)

// reader is a sentence model that knows the lexicon.
type reader struct {
	*lexicon
	encoder *embedding.Encoder
	weights weights
	// vectors has those of the lexicon's texts, and senses runs beside its entries.
	vectors map[string]embedding.Vector
	senses  []sense
}

// sense is an entry as vectors. Its labels count among its phrases.
type sense struct {
	labels, phrases []embedding.Vector
	centre          embedding.Vector
}

func openReader(ctx context.Context, model embedding.Model, options Options) (*reader, error) {
	encoder, err := embedding.Open(ctx, model, embedding.NewSource(options.CacheDir, options.Progress))
	if err != nil {
		return nil, err
	}
	r := &reader{lexicon: theLexicon(), encoder: encoder, weights: theWeights()[model.Name]}
	texts := r.texts()
	table, err := encoder.Table(ctx, "Preparing the rater", texts)
	if err != nil {
		return nil, err
	}
	r.vectors = make(map[string]embedding.Vector, len(texts))
	for i, text := range texts {
		r.vectors[text] = table[i]
	}
	for _, e := range r.entries {
		s := sense{labels: r.lookUp(e.labels), phrases: r.lookUp(slices.Concat(e.labels, e.phrases))}
		s.centre = centre(s.phrases)
		r.senses = append(r.senses, s)
	}
	return r, nil
}

func (r *reader) lookUp(texts []string) []embedding.Vector {
	vectors := make([]embedding.Vector, len(texts))
	for i, text := range texts {
		vectors[i] = r.vectors[text]
	}
	return vectors
}

// fits says how well each entry, or one that it holds, answers a goal. The first of parts is the whole goal.
func (r *reader) fits(parts []embedding.Vector, gist embedding.Vector) []float64 {
	fits := make([]float64, len(r.senses))
	for i, s := range r.senses {
		whole := closest(s.phrases, parts[0])
		fits[i] = (whole + max(whole, closest(s.phrases, parts[1:]...)) +
			embedding.Cosine(s.centre, parts[0]) + embedding.Cosine(s.centre, gist)) / 4
	}
	r.inherit(fits)
	return fits
}

// inherit raises each entry's fit toward that of the entries that it holds, two steps down.
func (r *reader) inherit(fits []float64) {
	for range 2 {
		narrower := slices.Clone(fits)
		for i, e := range r.entries {
			for _, held := range e.holds {
				fits[i] = max(fits[i], narrower[held]-heldCost)
			}
		}
	}
}

// nearness says how like each entry's labels a label is.
func (r *reader) nearness(label embedding.Vector) []float64 {
	near := make([]float64, len(r.senses))
	for i, s := range r.senses {
		near[i] = closest(s.labels, label)
	}
	return near
}

// closest is the highest cosine between one of some and one of others, or -1 if there are none.
func closest(some []embedding.Vector, others ...embedding.Vector) float64 {
	best := -1.0
	for _, a := range some {
		for _, b := range others {
			best = max(best, embedding.Cosine(a, b))
		}
	}
	return best
}

// centre is the direction that vectors have between them.
func centre(vectors []embedding.Vector) embedding.Vector {
	sum := make(embedding.Vector, embedding.Width)
	for _, v := range vectors {
		blas32.Implementation().Saxpy(len(sum), 1, v, 1, sum, 1)
	}
	return unit(sum)
}

// without is the direction of what v does not share with other.
func without(v, other embedding.Vector) embedding.Vector {
	rest := slices.Clone(v)
	blas32.Implementation().Saxpy(len(rest), -float32(embedding.Cosine(v, other)), other, 1, rest, 1)
	return unit(rest)
}

// unit scales v in place to a length of 1, unless next to nothing is left of it.
func unit(v embedding.Vector) embedding.Vector {
	blas32.Implementation().Sscal(len(v), float32(1/math.Sqrt(1e-6+embedding.Cosine(v, v))), v, 1)
	return v
}

// shares turns scores into shares of 1. A score that is lower by spread gets e times less.
func shares(scores []float64, spread float64) []float64 {
	shares, top := make([]float64, len(scores)), floats.Max(scores)
	for i, score := range scores {
		shares[i] = math.Exp((score - top) / spread)
	}
	floats.Scale(1/floats.Sum(shares), shares)
	return shares
}
