package rater

import (
	"encoding/json"
	"flag"
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/ghostloop/ghostloop/internal/embedding"
)

var refit = flag.Bool("refit", false, "write data/weights.json afresh from the examples")

const folds = 5

// TestRefit scores the embedding rater on screens that its weights were not fitted to, and checks that
// data/weights.json is the fit to all of them. Run it with -refit -v after changing a clue, the lexicon or an example.
func TestRefit(t *testing.T) {
	t.Parallel()
	models := []embedding.Model{embedding.English()}
	if *refit {
		models = append(models, embedding.Multilingual())
	}
	fitted := map[string]weights{}
	for m, model := range models {
		r, err := openReader(t.Context(), model, testOptions(t))
		if err != nil {
			t.Fatal(err)
		}
		sets := []string{"sites", "menus", "topics", "prototypes", "languages"}[:4+m]
		examples := map[string][]example{}
		var all []measured
		for _, set := range sets {
			examples[set] = readExamples(t, set)
			for _, e := range examples[set] {
				readings, err := r.read(t.Context(), e.question)
				if err != nil {
					t.Fatal(err)
				}
				all = append(all, measured{e, readings})
			}
		}
		chances := heldOutChances(all)
		for _, set := range sets {
			right, decided := rightFirst(examples[set], chances)
			t.Logf("%s, %s: a right control is first in %d of %d", model.Name, set, right, decided)
			if 2*right < decided {
				t.Error("that is under half")
			}
			chances = chances[len(examples[set]):]
		}
		fitted[model.Name] = fitWeights(all)
		for _, e := range all {
			for _, reading := range e.readings {
				if !*refit && math.Abs(fitted[model.Name].chance(reading)-r.weights.chance(reading)) > 0.02 {
					t.Fatal("data/weights.json is stale: run this test with -refit")
				}
			}
		}
	}
	if *refit {
		content, _ := json.MarshalIndent(fitted, "", "  ")
		if err := os.WriteFile("data/weights.json", append(content, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// TestRefit checks only the English weights, to save time. This catches a refit that left the others behind.
func TestBothModelsWeighTheSameClues(t *testing.T) {
	names := func(model embedding.Model) []string {
		w := theWeights()[model.Name]
		return slices.Concat(slices.Sorted(maps.Keys(w.Label)), slices.Sorted(maps.Keys(w.Card)))
	}
	if english, other := names(embedding.English()), names(embedding.Multilingual()); !slices.Equal(english, other) {
		t.Errorf("one model weighs %v, and the other %v", english, other)
	}
}

type measured struct {
	example
	readings []reading
}

func heldOutChances(all []measured) [][]float64 {
	chances := make([][]float64, len(all))
	for fold := range folds {
		w := fitWeights(slices.DeleteFunc(slices.Clone(all), func(e measured) bool { return e.screen%folds == fold }))
		for i, e := range all {
			if e.screen%folds == fold {
				for _, reading := range e.readings {
					chances[i] = append(chances[i], w.chance(reading))
				}
			}
		}
	}
	return chances
}

func fitWeights(all []measured) weights {
	var w weights
	fit := func(pick func(reading) clues) clues {
		var rows []clues
		var want []float64
		for _, e := range all {
			for i, reading := range e.readings {
				if row := pick(reading); row != nil {
					rows, want = append(rows, row), append(want, e.want[i])
				}
			}
		}
		return fitLogistic(rows, want)
	}
	w.Label = fit(func(r reading) clues {
		if r.card != nil || r.onward > 0 {
			return nil
		}
		return r.label
	})
	w.Card = fit(func(r reading) clues {
		if r.alone || aptness(r, logistic(w.Label, r.label)) < 0.9 {
			return nil
		}
		return r.card
	})
	return w
}

// fitLogistic is Newton's method, with a penalty on each weight in units of its clue's spread.
func fitLogistic(rows []clues, want []float64) clues {
	const penalty, steps = 3, 8
	fitted := clues{}
	for _, row := range rows {
		maps.Copy(fitted, row)
	}
	names := slices.Sorted(maps.Keys(fitted))
	x := mat.NewDense(len(rows), len(names), nil)
	x.Apply(func(i, j int, _ float64) float64 { return rows[i][names[j]] }, x)
	w := mat.NewVecDense(len(names), nil)
	for range steps {
		var miss, slope, step mat.VecDense
		var scaled, curve mat.Dense
		miss.MulVec(x, w)
		variance := make([]float64, len(rows))
		for i := range rows {
			p := 1 / (1 + math.Exp(-miss.AtVec(i)))
			variance[i] = p * (1 - p)
			miss.SetVec(i, p-want[i])
		}
		scaled.Apply(func(i, _ int, v float64) float64 { return v * variance[i] }, x)
		slope.MulVec(x.T(), &miss)
		curve.Mul(x.T(), &scaled)
		for j := range names {
			pull := penalty*stat.Variance(mat.Col(nil, j, x), nil) + 1e-6
			slope.SetVec(j, slope.AtVec(j)+pull*w.AtVec(j))
			curve.Set(j, j, curve.At(j, j)+pull)
		}
		if err := step.SolveVec(&curve, &slope); err != nil {
			panic(err)
		}
		w.SubVec(w, &step)
	}
	for j, name := range names {
		fitted[name] = math.Round(w.AtVec(j)*1000) / 1000
	}
	return fitted
}
