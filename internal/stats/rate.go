// Package stats holds the statistics behind every rate and verdict, as pure functions.
package stats

import (
	"errors"
	"math"
)

const z95 = 1.959964

// Wilson returns the 95% interval for k successes in n trials.
func Wilson(k, n int) [2]float64 {
	if n == 0 {
		return [2]float64{0, 1}
	}
	return wilson(float64(k)/float64(n), float64(n))
}

func wilson(p, n float64) [2]float64 {
	pull := z95 * z95 / n
	centre := (p + pull/2) / (1 + pull)
	half := z95 * math.Sqrt(p*(1-p)/n+pull/(4*n)) / (1 + pull)
	// Rounding must not leave 0/n or n/n outside its own interval.
	return [2]float64{max(0, min(p, centre-half)), min(1, max(p, centre+half))}
}

// Stratum is one part of a population, with its share on any positive scale.
type Stratum struct {
	Weight          float64
	Passed, Counted int
}

// Errors of Weighted.
var (
	ErrEmptyStratum = errors.New("a stratum with weight has no trials")
	ErrNoWeight     = errors.New("no stratum has weight")
)

// Weighted returns a population's rate, with the Wilson interval at its effective size.
func Weighted(strata []Stratum) (p float64, interval [2]float64, err error) {
	var total, spread float64
	for _, s := range strata {
		if s.Weight == 0 {
			continue
		}
		if s.Counted == 0 {
			return 0, interval, ErrEmptyStratum
		}
		total += s.Weight
		p += s.Weight * float64(s.Passed) / float64(s.Counted)
		spread += s.Weight * s.Weight / float64(s.Counted)
	}
	if total == 0 {
		return 0, interval, ErrNoWeight
	}
	p = min(1, p/total)
	return p, wilson(p, total*total/spread), nil
}

// Allocate gives each of n trials in turn to the stratum furthest below its weight.
// What a trial gets does not depend on how many follow it.
func Allocate(weights []float64, n int) []int {
	var total float64
	for _, w := range weights {
		total += w
	}
	given := make([]float64, len(weights))
	order := make([]int, n)
	for i := range order {
		furthest := math.Inf(-1)
		for s, w := range weights {
			// The margin makes 3:2 and 60:40 break their ties alike.
			if owed := w/total*float64(i+1) - given[s]; w > 0 && owed > furthest+1e-9 {
				furthest, order[i] = owed, s
			}
		}
		given[order[i]]++
	}
	return order
}
