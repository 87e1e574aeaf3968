package main

import (
	"math"

	"github.com/ghostloop/ghostloop/bench/scores"
	"github.com/ghostloop/ghostloop/internal/rater"
)

// writeScores stores these raters' scores against people.
func writeScores(file string, byRater map[string]score, guess score) error {
	round := func(x, per float64) float64 { return math.Round(x*per) / per }
	for kind, s := range byRater {
		if kind == recorded {
			kind = rater.ModelKind
		}
		people := rater.PeopleScore{Tasks: len(s.people), PointsOff: round(s.pointsOff(), 10), R: round(s.correlation(), 100), GuessOff: round(guess.pointsOff(), 10)}
		if err := scores.Update(file, kind, func(entry *rater.Score) { entry.People = people }); err != nil {
			return err
		}
	}
	return nil
}
