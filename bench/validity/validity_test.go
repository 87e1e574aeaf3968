package main

import (
	"testing"

	"github.com/ghostloop/ghostloop/mind/builtin"
)

func TestAStudyHasNoSayInItsOwnFit(t *testing.T) {
	off := func(by float64) score { return score{people: []float64{1}, predicted: []float64{1 - by}} }
	candidates := [][]score{{off(0), off(0.2)}, {off(0.9), off(0.1)}}
	if bestFit(candidates, -1) != 0 || bestFit(candidates, 0) != 1 {
		t.Error("the first candidate is best on both studies, and the second without the first study")
	}
}

func TestAWrongTurnInADeepMenuCanBeUndone(t *testing.T) {
	tally := deepMenus(builtin.New(), levels{onWay: [][]float64{{85, 10, 5}, {85, 10, 5}, {60, 60, 5}}, offWay: [][]float64{{8, 5}}}, 10)
	if tally.strayed < tally.all/10 || tally.recovered < tally.strayed/2 || tally.direct >= tally.passed {
		t.Error(tally)
	}
}
