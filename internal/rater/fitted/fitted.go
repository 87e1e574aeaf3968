// Package fitted is the rater that needs no key. It measures each control against the goal, the task's data and what the
// user has done, and trees that were fitted to a large language model's readings of real apps weigh those measures.
// Conventions are measures like any other, and never vetoes. bench/fit fits the trees.
package fitted

import (
	"bytes"
	"compress/gzip"
	"context"
	"embed"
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
	Table(ctx context.Context, what string, texts []string) ([]embedding.Vector, error)
}

func (o Options) encoder(model embedding.Model) func(context.Context) (Encoder, error) {
	return lazily(func(ctx context.Context) (Encoder, error) {
		return embedding.Open(ctx, model, embedding.NewSource(o.CacheDir, o.Progress))
	})
}

// Weights are the trees for one sentence model, or for none.
type Weights struct {
	// Value says whether a value belongs in a field, Need whether a control is set before going on, and Appeal
	// how many would take it next. Each goes by the answers of those before it.
	Value, Need, Appeal boost.Model
	// Measures names the features of each, in order.
	Measures [3][]string
}

// NoModel names the weights that go with no sentence model.
const NoModel = "words"

//go:embed weights
var weightFiles embed.FS

// Encode gives weights as a file of the weights folder holds them.
func (w Weights) Encode() ([]byte, error) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	if err := gob.NewEncoder(packer).Encode(w); err != nil {
		return nil, err
	}
	err := packer.Close()
	return file.Bytes(), err
}

func shippedWeights(name string) (w Weights, err error) {
	file, err := weightFiles.Open("weights/" + name + ".gob.gz")
	if err != nil {
		return w, err
	}
	unpacked, err := gzip.NewReader(file)
	if err == nil {
		err = gob.NewDecoder(unpacked).Decode(&w)
	}
	return w, err
}

// Judge reads situations with one sentence model.
type Judge struct {
	Weights
	// knowledge is nil with no sentence model.
	knowledge *knowledge

	mu   sync.Mutex
	aims map[string]*aim
}

// NewJudge returns a Judge that has no weights yet. The encoder may be nil.
func NewJudge(ctx context.Context, encoder Encoder) (j *Judge, err error) {
	j = &Judge{aims: map[string]*aim{}}
	if encoder != nil {
		j.knowledge, err = learn(ctx, encoder)
	}
	return j, err
}

func shipped(name string, open func(context.Context) (Encoder, error)) func(context.Context) (*Judge, error) {
	return lazily(func(ctx context.Context) (*Judge, error) {
		encoder, err := open(ctx)
		if err != nil {
			return nil, err
		}
		j, err := NewJudge(ctx, encoder)
		if err != nil {
			return nil, err
		}
		if j.Weights, err = shippedWeights(name); err != nil {
			return nil, fmt.Errorf("reading the rater's weights: %w", err)
		}
		return j, nil
	})
}

// Rater loads the multilingual model only when a goal or a screen needs it.
type Rater struct {
	english, other func(context.Context) (*Judge, error)
}

// Embedding returns the rater that has the sentence models. It downloads the English one if need be.
func Embedding(ctx context.Context, options Options) (*Rater, error) {
	english, other := embedding.English(), embedding.Multilingual()
	r := &Rater{shipped(english.Name, options.encoder(english)), shipped(other.Name, options.encoder(other))}
	_, err := r.english(ctx)
	return r, err
}

// Words returns the rater that downloads nothing, and so knows only the words that a control shares with the goal.
func Words() *Rater {
	judge := shipped(NoModel, func(context.Context) (Encoder, error) { return nil, nil })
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
