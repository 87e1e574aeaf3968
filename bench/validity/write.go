package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"

	"github.com/ghostloop/ghostloop/internal/rater"
)

// writeScores puts these raters' scores against people in a file of rater.Scores, and keeps its other figures.
func writeScores(file string, byRater map[string]score, guess score) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	scores := rater.Scores{}
	if err := json.Unmarshal(data, &scores); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	round := func(x, per float64) float64 { return math.Round(x*per) / per }
	for kind, s := range byRater {
		if kind == recorded {
			kind = rater.ModelKind
		}
		entry := scores[kind]
		entry.People = rater.PeopleScore{
			Tasks: len(s.people), PointsOff: round(s.pointsOff(), 10), R: round(s.correlation(), 100), GuessOff: round(guess.pointsOff(), 10),
		}
		scores[kind] = entry
	}
	if data, err = json.MarshalIndent(scores, "", "  "); err != nil {
		return err
	}
	return os.WriteFile(file, append(data, '\n'), 0o644)
}
