package stats

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWilsonMatchesPublishedValues(t *testing.T) {
	for _, c := range []struct {
		k, n   int
		lo, hi float64
	}{{21, 60, 0.2417, 0.4764}, {0, 6, 0, 0.3903}, {10, 10, 0.7225, 1}} {
		if got := Wilson(c.k, c.n); math.Abs(got[0]-c.lo) > 1e-3 || math.Abs(got[1]-c.hi) > 1e-3 {
			t.Errorf("Wilson(%d, %d) = %v", c.k, c.n, got)
		}
	}
}

func TestEvidenceFollowsTheRule(t *testing.T) {
	want := (1.2*1.2*0.8 + 1.4*1.4*0.6 + 1.6*1.6*0.4 + 1.8*1.8*0.2) / 4
	if got := (Tally{2, 1, 50}).Evidence(); math.Abs(got-want) > 1e-9 {
		t.Errorf("E = %v, want %v", got, want)
	}
}

func TestWeightNeedsTrials(t *testing.T) {
	if _, _, err := Weighted([]Stratum{{1, 1, 2}, {1, 0, 0}}); !errors.Is(err, ErrEmptyStratum) {
		t.Errorf("got %v", err)
	}
	if p, _, err := Weighted([]Stratum{{3, 1, 2}, {0, 0, 0}, {1, 1, 1}}); err != nil || p != 0.625 {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestAllocationKeepsToTheWeightsAtEveryLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var weights, scaled []float64
		var total float64
		for range 1 + rng.IntN(12) {
			w := float64(1 + rng.IntN(50))
			weights, scaled, total = append(weights, w), append(scaled, w*0.37), total+w
		}
		order := Allocate(weights, 100)
		if !slices.Equal(order[:37], Allocate(scaled, 37)) {
			t.Fatalf("%v: the order depends on the scale or the length", weights)
		}
		given := make([]float64, len(weights))
		for i, s := range order {
			if given[s]++; given[s] > weights[s]/total*float64(i+1)+1 {
				t.Fatalf("%v: stratum %d is over its share at %d", weights, s, i)
			}
		}
	}
}

// simulate runs one comparison to its verdict or its cap, with independent noise on the two sides.
func simulate(rng *rand.Rand, weights, rates []float64, gain float64, limit int) *Test {
	test := NewTest(Threshold)
	for i, s := range Allocate(weights, limit) {
		test.Add(Pair{
			Baseline:  Attempt{rng.Float64() < rates[s], 5 + rng.IntN(6)},
			Candidate: Attempt{rng.Float64() < rates[s]+gain, 5 + rng.IntN(6)},
		})
		if (i+1)%LookEvery == 0 && test.Settled() {
			break
		}
	}
	return test
}

var mixes = map[string][]float64{"even": {1, 1, 1, 1, 1}, "lopsided": {80, 10, 5, 3, 2}}

func drawRates(rng *rand.Rand) []float64 {
	rates := make([]float64, 5)
	for i := range rates {
		rates[i] = 0.3 + 0.4*rng.Float64()
	}
	return rates
}

func TestVerdictsAndIntervalsHoldUnderEarlyStopping(t *testing.T) {
	const runs = 1000
	for name, weights := range mixes {
		for _, gain := range []float64{0, 0.1, 0.3} {
			rng := rand.New(rand.NewPCG(7, 7))
			verdicts, covered := map[int]int{}, 0
			for range runs {
				test := simulate(rng, weights, drawRates(rng), gain, 200)
				verdicts[test.OnSuccess()]++
				if i := test.Success.Interval(); i[0] <= gain && gain <= i[1] {
					covered++
				}
			}
			t.Logf("%s, gain %.1f: better %d, worse %d, covered %d of %d", name, gain, verdicts[1], verdicts[-1], covered, runs)
			if verdicts[-1] > 50 || gain == 0 && verdicts[1] > 50 || gain == 0.3 && verdicts[1] < 950 || covered < 930 {
				t.Errorf("%s, gain %.1f is out of bounds", name, gain)
			}
		}
	}
}

func TestWeightedIntervalCoversLopsidedWeights(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	covered := 0
	for range 1000 {
		var strata []Stratum
		var truth float64
		for i, rate := range drawRates(rng) {
			s := Stratum{Weight: mixes["lopsided"][i], Counted: 12}
			for range s.Counted {
				if rng.Float64() < rate {
					s.Passed++
				}
			}
			strata, truth = append(strata, s), truth+rate*s.Weight/100
		}
		if _, i, _ := Weighted(strata); i[0] <= truth && truth <= i[1] {
			covered++
		}
	}
	t.Logf("covered %d of 1000", covered)
	if covered < 930 {
		t.Error("too few")
	}
}

func TestWhatKeepsALeadFromBeingAVerdict(t *testing.T) {
	win, loss := Pair{Candidate: Attempt{Passed: true}}, Pair{Baseline: Attempt{Passed: true}}
	on := func(p Pair, task string, opinion int) Pair { p.Task, p.Opinion = task, opinion; return p }
	for name, c := range map[string]struct {
		pairs map[Pair]int
		want  int
	}{
		"a clear gain":          {map[Pair]int{win: 12}, 1},
		"a clear loss":          {map[Pair]int{loss: 12}, -1},
		"one in six":            {map[Pair]int{loss: 1, {}: 5}, 0},
		"under five points":     {map[Pair]int{win: 12, {}: 300}, 0},
		"one task worse":        {map[Pair]int{on(win, "a", 0): 60, on(loss, "b", 0): 12}, 0},
		"one opinion dissents":  {map[Pair]int{on(win, "", 0): 20, on(win, "", 1): 20, on(loss, "", 2): 1}, 0},
		"three opinions concur": {map[Pair]int{on(win, "", 0): 20, on(win, "", 1): 20, on(win, "", 2): 1}, 1},
	} {
		test := NewTest(Threshold)
		for p, n := range c.pairs {
			for range n {
				test.Add(p)
			}
		}
		if got := test.OnSuccess(); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestEasierIsAcceptedOnlyOnceALossIsRuledOut(t *testing.T) {
	test := NewTest(Threshold)
	for n := 1; n <= 120; n++ {
		test.Add(Pair{Baseline: Attempt{true, 9}, Candidate: Attempt{true, 6}})
		if n == 20 && (test.OnEffort() != 1 || test.Accepted()) {
			t.Error("20 pairs show effort, but cannot rule out a loss of 5 points")
		}
	}
	if !test.Accepted() || test.ExtraSteps() != -3 {
		t.Errorf("accepted %v, steps %v", test.Accepted(), test.ExtraSteps())
	}
}

func TestNeededGrowsAsTheLeadShrinks(t *testing.T) {
	wide, narrow := Tally{6, 2, 12}.Needed(Threshold), Tally{5, 3, 12}.Needed(Threshold)
	if wide <= 20 || narrow <= wide || (Tally{}).Needed(Threshold) <= 0 {
		t.Errorf("wide %d, narrow %d", wide, narrow)
	}
}
