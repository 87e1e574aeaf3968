package embedding

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func open(t testing.TB, model Model) *Encoder {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	encoder, err := Open(t.Context(), model, NewSource(filepath.Join(cache, "ghostloop"), nil))
	if err != nil {
		t.Fatal(err)
	}
	return encoder
}

// The files in testdata come from the Python packages tokenizers and transformers: a text's token ids,
// and every 16th figure of the normalised mean of its last hidden states.
func TestMatchesTheReferenceModels(t *testing.T) {
	for _, model := range []Model{English(), Multilingual()} {
		t.Run(model.Name, func(t *testing.T) {
			encoder := open(t, model)
			reference, err := os.ReadFile(filepath.Join("testdata", model.Name+".jsonl"))
			if err != nil {
				t.Fatal(err)
			}
			for line := range bytes.Lines(reference) {
				var want struct {
					Text   string
					IDs    []int32
					Sample []float32
				}
				if err := json.Unmarshal(line, &want); err != nil {
					t.Fatal(err)
				}
				if ids := encoder.tokenize(want.Text); !slices.Equal(ids, want.IDs) {
					t.Errorf("%q: tokens are %v, want %v", want.Text, ids, want.IDs)
					continue
				}
				vectors, err := encoder.Embed(t.Context(), want.Text)
				if err != nil {
					t.Fatal(err)
				}
				for i, figure := range want.Sample {
					if got := vectors[0][i*16]; !(math.Abs(float64(got-figure)) < 1e-5) {
						t.Errorf("%q: figure %d is %v, want %v", want.Text, i*16, got, figure)
					}
				}
			}
			rapid.Check(t, func(t *rapid.T) {
				if ids := encoder.tokenize(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")) + rapid.String().Draw(t, "text")); len(ids) < 2 || len(ids) > maxTokens {
					t.Fatalf("%d tokens", len(ids))
				}
			})
		})
	}
}

func labels(n int) []string {
	texts := make([]string, n)
	for i := range texts {
		texts[i] = fmt.Sprintf("%s %d", []string{"Menu", "Add to cart", "Delivery and returns policy"}[i%3], i)
	}
	return texts
}

func TestAVectorDoesNotDependOnItsBatch(t *testing.T) {
	texts := labels(50)
	together, err := open(t, English()).Embed(t.Context(), texts...)
	if err != nil {
		t.Fatal(err)
	}
	encoder := open(t, English())
	for i := 0; i < len(texts); i += 7 {
		alone, err := encoder.Embed(t.Context(), texts[i], texts[i])
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(alone[0], together[i]) || !slices.Equal(alone[1], together[i]) {
			t.Errorf("%q has another vector on its own", texts[i])
		}
	}
}

func TestTheKernelMatchesPlainArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Small whole numbers, so that the sums are exact in any order.
		draw := func(to []float32) {
			for i := range to {
				to[i] = float32(rapid.Int8().Draw(t, "figure"))
			}
		}
		in := make([]column, rapid.IntRange(1, 9).Draw(t, "inputs"))
		for i := range in {
			draw(in[i][:])
		}
		weights, bias := make([]float32, tileRows*len(in)), new([tileRows]float32)
		draw(weights)
		draw(bias[:])
		var got, want [tileRows]column
		tile(&got, in, weights, bias)
		plainTile(&want, in, weights, bias)
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func BenchmarkSixtyNewLabels(b *testing.B) {
	encoder, texts := open(b, English()), labels(60)
	for b.Loop() {
		clear(encoder.cache)
		if _, err := encoder.Embed(b.Context(), texts...); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAnAdapterBendsOnlyItsOwnEncoder(t *testing.T) {
	encoder := open(t, English())
	adapter := make([]byte, len(encoder.network.layers)*(rank*(10*Width+2*innerWidth)+12*4))
	likeness := func() float64 {
		adapted, err := encoder.Adapted(adapter)
		if err != nil {
			t.Fatal(err)
		}
		bent, _ := adapted.Embed(t.Context(), "Book a table")
		plain, _ := encoder.Embed(t.Context(), "Book a table")
		return Cosine(bent[0], plain[0])
	}
	if same := likeness(); same < 0.9999 {
		t.Errorf("an empty adapter gives a cosine of %v", same)
	}
	// Each byte is a weight, and each four that start a matrix are a scale of about 0.003.
	for i := range adapter {
		adapter[i] = 0x3b
	}
	if bent := likeness(); !(bent < 0.99) {
		t.Errorf("a full adapter gives a cosine of %v", bent)
	}
	if _, err := encoder.Adapted(adapter[1:]); err == nil {
		t.Error("an adapter of the wrong size was taken")
	}
}
