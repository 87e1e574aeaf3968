// Package fitted is the rater that needs no key. It measures each control against the goal, the task's data and what the
// user has done. A small network weighs those measures and the words' vectors, and trees say which value goes in which field.
// Conventions are measures like any other, and never vetoes. bench/fit fits both to a large language model's readings.
package fitted

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/gob"
	"fmt"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/boost"
	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// Options say where the sentence models are kept.
type Options struct {
	CacheDir string
	Progress func(what string, done, total int64)
}

// Encoder is a sentence model.
type Encoder interface {
	Embed(ctx context.Context, texts ...string) ([]embedding.Vector, error)
}

func (o Options) encoder(model embedding.Model) func(context.Context) (*embedding.Encoder, error) {
	return lazily(func(ctx context.Context) (*embedding.Encoder, error) {
		return embedding.Open(ctx, model, embedding.NewSource(o.CacheDir, o.Progress))
	})
}

// Model is the sentence model that a Judge reads with.
type Model int

// The models.
const (
	NoModel Model = iota
	English
	Multilingual
)

// Weights serve every sentence model, and none.
type Weights struct {
	// Value says whether a value belongs in a field.
	Value   boost.Model
	Network Network
	// Adapter bends the English model, so that a goal lies near the labels on the way to it.
	Adapter []byte
	// Measures names the features of a value in a field, a situation, a want and a control, each in order.
	Measures [4][]string
}

//go:embed weights.gob.gz
var weightsFile []byte

// Encode gives weights as weights.gob.gz holds them.
func (w Weights) Encode() ([]byte, error) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	if err := gob.NewEncoder(packer).Encode(w); err != nil {
		return nil, err
	}
	err := packer.Close()
	return file.Bytes(), err
}

var shippedWeights = sync.OnceValues(func() (*Weights, error) {
	var w Weights
	unpacked, err := gzip.NewReader(bytes.NewReader(weightsFile))
	if err == nil {
		err = gob.NewDecoder(unpacked).Decode(&w)
	}
	return &w, err
})

// Judge reads situations with one sentence model.
type Judge struct {
	*Weights
	Model Model
	// Encoder is nil with NoModel.
	Encoder Encoder
	// Adapted, if there is one, reads the whole goal for the network.
	Adapted Encoder

	mu   sync.Mutex
	aims map[string]*aim
}

// NewJudge returns a Judge that is safe for many goroutines.
func NewJudge(w *Weights, model Model, encoder Encoder) *Judge {
	return &Judge{Weights: w, Model: model, Encoder: encoder, aims: map[string]*aim{}}
}

func shipped(model Model, open func(context.Context) (*embedding.Encoder, error)) func(context.Context) (*Judge, error) {
	return lazily(func(ctx context.Context) (*Judge, error) {
		w, err := shippedWeights()
		if err != nil {
			return nil, fmt.Errorf("reading the rater's weights: %w", err)
		}
		if model == NoModel {
			return NewJudge(w, model, nil), nil
		}
		encoder, err := open(ctx)
		j := NewJudge(w, model, encoder)
		if err == nil && model == English {
			j.Adapted, err = encoder.Adapted(w.Adapter)
		}
		return j, err
	})
}

// Rater loads the multilingual model only when a goal or a screen needs it.
type Rater struct {
	english, other func(context.Context) (*Judge, error)
}

// Embedding returns the rater that has the sentence models. It downloads the English one if need be.
func Embedding(ctx context.Context, options Options) (*Rater, error) {
	r := &Rater{shipped(English, options.encoder(embedding.English())), shipped(Multilingual, options.encoder(embedding.Multilingual()))}
	_, err := r.english(ctx)
	return r, err
}

// Words returns the rater that downloads nothing, and so knows only the words that a control shares with the goal.
func Words() *Rater {
	judge := shipped(NoModel, nil)
	return &Rater{judge, judge}
}

// Split gives the clauses of a goal that ask for something.
func (*Rater) Split(_ context.Context, goal string) ([]string, error) { return partsOf(goal), nil }

// Read gives a whole reading.
func (r *Rater) Read(ctx context.Context, s rater.Situation, _ []byte) (trace.Reading, error) {
	load := r.english
	if !InEnglish(s.Question) {
		load = r.other
	}
	j, err := load(ctx)
	if err != nil {
		return trace.Reading{}, err
	}
	return j.Read(ctx, s)
}

// InEnglish reports whether both the goal and the screen are.
func InEnglish(q trace.Question) bool {
	return language.Of(q.Goal) == language.English() && languageOf(q) == language.English()
}

func languageOf(q trace.Question) *language.Language { return language.Of(q.Heading + "\n" + q.Text) }

// firstWords cuts text after n words, as spaces divide them, or after as many characters as such words would have.
func firstWords(text string, n int) string {
	const wordLength = 8
	words := strings.Fields(text)
	runes := []rune(strings.Join(words[:min(n, len(words))], " "))
	return string(runes[:min(len(runes), n*wordLength)])
}
