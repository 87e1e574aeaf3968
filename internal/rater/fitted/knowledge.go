package fitted

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
)

const (
	// heldCost is what a goal's fit loses for each step from an entry up to one that holds it.
	heldCost = 0.05
	// likeness is how fast an entry stops standing in for a label as their cosine falls.
	likeness = 0.08
)

// knowledge is a sentence model that has read the lexicon and the vocabulary.
type knowledge struct {
	*lexicon
	encoder Encoder
	// vectors has those of the lexicon's texts and the vocabulary's phrases, and senses runs beside the lexicon's entries.
	vectors map[string]embedding.Vector
	senses  []sense
	// labels and asks hold, for each convention, the phrases by which a label offers it and a goal asks for it.
	labels, asks [len(conventions)][]embedding.Vector
}

// sense is an entry as vectors. Its labels count among its phrases.
type sense struct {
	labels, phrases []embedding.Vector
	centre          embedding.Vector
}

func learn(ctx context.Context, encoder Encoder) (*knowledge, error) {
	k := &knowledge{lexicon: theLexicon(), encoder: encoder, vectors: map[string]embedding.Vector{}}
	labels, asks := language.English().Labels.Phrases(), language.English().Goals.Phrases()
	texts := k.texts()
	for _, c := range conventions {
		texts = slices.Concat(texts, labels[c], asks[c])
	}
	table, err := encoder.Table(ctx, "Preparing the rater", texts)
	if err != nil {
		return nil, err
	}
	for i, text := range texts {
		k.vectors[text] = table[i]
	}
	for _, e := range k.entries {
		s := sense{labels: k.lookUp(e.labels), phrases: k.lookUp(slices.Concat(e.labels, e.phrases))}
		s.centre = centre(s.phrases)
		k.senses = append(k.senses, s)
	}
	for i, c := range conventions {
		k.labels[i], k.asks[i] = k.lookUp(labels[c]), k.lookUp(asks[c])
	}
	return k, nil
}

func (k *knowledge) lookUp(texts []string) []embedding.Vector {
	vectors := make([]embedding.Vector, len(texts))
	for i, text := range texts {
		vectors[i] = k.vectors[text]
	}
	return vectors
}

// fits says how well each entry, or one that it holds, answers a goal. The first of parts is the whole goal.
func (k *knowledge) fits(parts []embedding.Vector, gist embedding.Vector) []float64 {
	fits := make([]float64, len(k.senses))
	for i, s := range k.senses {
		whole := closest(s.phrases, parts[0])
		fits[i] = (whole + max(whole, closest(s.phrases, parts[1:]...)) +
			embedding.Cosine(s.centre, parts[0]) + embedding.Cosine(s.centre, gist)) / 4
	}
	k.inherit(fits)
	return fits
}

// inherit raises each entry's fit toward that of the entries that it holds, two steps down.
func (k *knowledge) inherit(fits []float64) {
	for range 2 {
		narrower := slices.Clone(fits)
		for i, e := range k.entries {
			for _, held := range e.holds {
				fits[i] = max(fits[i], narrower[held]-heldCost)
			}
		}
	}
}

// nearness says how like each entry's labels a label is.
func (k *knowledge) nearness(label embedding.Vector) []float64 {
	near := make([]float64, len(k.senses))
	for i, s := range k.senses {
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
