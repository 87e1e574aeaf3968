// Package embedding turns short texts into sentence vectors, with a small BERT model that runs in process.
package embedding

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/blas/blas32"
)

const (
	// Width is the length of a vector.
	Width = 384
	// maxTokens is where a text is cut, its two end marks included.
	maxTokens = 128
	// batchTokens keeps the activations of one batch in the processor's cache.
	batchTokens = 128
	// cacheLimit is how many vectors an Encoder remembers: 75 MB.
	cacheLimit = 50_000
)

// Vector has unit length. Callers share it, and must not change it.
type Vector []float32

// Cosine is how alike two texts are in meaning, up to 1.
func Cosine(a, b Vector) float64 {
	return float64(blas32.Implementation().Sdot(Width, a, 1, b, 1))
}

// tokenizer returns the ids of a text's first maxTokens tokens, end marks included.
type tokenizer func(text string) []int32

// Encoder is a loaded model. It is safe for many goroutines.
type Encoder struct {
	tokenize tokenizer
	network  *network

	mu    sync.Mutex
	cache map[string]Vector
}

// Open loads a model, downloading it first if source does not have it yet.
func Open(ctx context.Context, model Model, source Source) (*Encoder, error) {
	vocabulary, err := source.find(ctx, model, model.vocabulary)
	if err != nil {
		return nil, err
	}
	weights, err := source.find(ctx, model, model.weights)
	if err != nil {
		return nil, err
	}
	e := &Encoder{cache: map[string]Vector{}}
	if e.tokenize, err = model.readTokenizer(vocabulary); err != nil {
		return nil, err
	}
	if e.network, err = mapNetwork(weights, model.layers); err != nil {
		return nil, err
	}
	return e, nil
}

// Embed returns a vector for each text. A text's vector is the same, bit for bit, whatever comes with it.
func (e *Encoder) Embed(ctx context.Context, texts ...string) ([]Vector, error) {
	known := make(map[string]Vector, len(texts))
	var missing []string
	e.mu.Lock()
	for _, text := range texts {
		if _, listed := known[text]; !listed {
			if known[text] = e.cache[text]; known[text] == nil {
				missing = append(missing, text)
			}
		}
	}
	e.mu.Unlock()

	fresh, err := e.compute(ctx, missing)
	if err != nil {
		return nil, err
	}
	e.mu.Lock()
	if len(e.cache)+len(missing) > cacheLimit {
		clear(e.cache)
	}
	for i, text := range missing {
		known[text], e.cache[text] = fresh[i], fresh[i]
	}
	e.mu.Unlock()

	vectors := make([]Vector, len(texts))
	for i, text := range texts {
		vectors[i] = known[text]
	}
	return vectors, nil
}

// compute runs the network on every core.
func (e *Encoder) compute(ctx context.Context, texts []string) ([]Vector, error) {
	vectors := make([]Vector, len(texts))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	tokens := make([][]int32, len(texts))
	for i, text := range texts {
		tokens[i] = e.tokenize(text)
	}
	for start := 0; start < len(texts) && ctx.Err() == nil; {
		batch, out := firstBatch(tokens[start:]), vectors[start:]
		start += len(batch)
		group.Go(func() error {
			copy(out, e.network.forward(batch))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return vectors, ctx.Err()
}

func firstBatch(texts [][]int32) [][]int32 {
	size := 0
	end := slices.IndexFunc(texts, func(ids []int32) bool { size += len(ids); return size > batchTokens })
	if end < 0 {
		return texts
	}
	return texts[:end]
}
