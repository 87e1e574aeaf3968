package boost

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestTreesLearnWhatNoSumOfFeaturesCan(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	draw := func() Example {
		row := []float32{random.Float32(), float32(random.IntN(2)), random.Float32()}
		return Example{Row: row, Weight: 1, Target: map[bool]float32{false: 0.1, true: 0.9}[(row[0] > 0.6) != (row[1] == 1)]}
	}
	var examples []Example
	for range 2000 {
		examples = append(examples, draw())
	}
	options := Options{Trees: 80, Depth: 3, Rate: 0.3, Smoothing: 1}
	m, off := Fit(examples, options), 0.0
	for range 200 {
		e := draw()
		off += math.Abs(m.Predict(e.Row)-float64(e.Target)) / 200
	}
	if off > 0.05 || !reflect.DeepEqual(m, Fit(examples, options)) {
		t.Errorf("the model is %.2f off on new rows, or differs from fit to fit", off)
	}
}
