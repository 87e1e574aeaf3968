package stats

import "math"

// Threshold is the evidence that one claim needs: by chance alone it is ever reached at most 1 time in 20.
const Threshold = 20

var stakes = [...]float64{0.2, 0.4, 0.6, 0.8}

// Tally counts pairs: those that favour the candidate, those that favour the baseline, and the rest.
type Tally struct{ Wins, Losses, Ties int }

// Add counts one pair by the sign of its outcome.
func (t *Tally) Add(sign int) {
	switch {
	case sign > 0:
		t.Wins++
	case sign < 0:
		t.Losses++
	default:
		t.Ties++
	}
}

// Pairs is the number counted.
func (t Tally) Pairs() int { return t.Wins + t.Losses + t.Ties }

// Swapped is the tally from the baseline's side.
func (t Tally) Swapped() Tally { return Tally{t.Losses, t.Wins, t.Ties} }

// Difference is the candidate's rate less the baseline's.
func (t Tally) Difference() float64 { return float64(t.Wins-t.Losses) / float64(max(1, t.Pairs())) }

// Evidence is E, the evidence that the candidate is ahead. It stays valid however often it is looked at.
func (t Tally) Evidence() float64 { return t.evidenceAbove(0) }

// evidenceAbove is the wealth of a gambler who bets on every pair that the true difference is over d.
func (t Tally) evidenceAbove(d float64) float64 {
	var sum float64
	for _, x := range stakes {
		gain := func(outcome float64) float64 { return math.Log1p(x * (outcome - d) / (1 + d)) }
		sum += math.Exp(float64(t.Wins)*gain(1) + float64(t.Losses)*gain(-1) + float64(t.Ties)*gain(0))
	}
	return sum / float64(len(stakes))
}

// Interval holds every difference that the same test cannot rule out, so it too survives early stopping.
func (t Tally) Interval() [2]float64 { return [2]float64{t.floor(), -t.Swapped().floor()} }

func (t Tally) floor() float64 {
	out, in := -1.0, t.Difference()
	for in-out > 1e-6 {
		if d := (out + in) / 2; t.evidenceAbove(d) >= Threshold {
			out = d
		} else {
			in = d
		}
	}
	return out
}

// Needed estimates the pairs at which the lead seen so far would reach threshold.
// Where that lead is too slight ever to do so, it answers for the smallest one that would.
func (t Tally) Needed(threshold float64) int {
	split := float64(t.Wins+t.Losses) / float64(max(1, t.Pairs()))
	for lead := max(minGain, math.Abs(t.Difference())); ; lead += minGain {
		losses := max(0, split-lead) / 2
		for n := t.Pairs()/LookEvery*LookEvery + LookEvery; n <= t.Pairs()+5000; n += LookEvery {
			if (Tally{Wins: int(float64(n) * (losses + lead)), Losses: int(float64(n) * losses)}).Evidence() >= threshold {
				return n
			}
		}
	}
}
