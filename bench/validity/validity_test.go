package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/ghostloop/ghostloop/internal/rater"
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
	tally, err := deepMenus(t.Context(), builtin.New(), levels{onWay: [][]float64{{85, 10, 5}, {85, 10, 5}, {60, 60, 5}}, offWay: [][]float64{{8, 5}}}, 10)
	if err != nil || tally.strayed < tally.all/10 || tally.recovered < tally.strayed/2 || tally.direct >= tally.passed {
		t.Error(tally, err)
	}
}

func TestWritingScoresKeepsTheOtherFigures(t *testing.T) {
	file := filepath.Join(t.TempDir(), "scores.json")
	if err := os.WriteFile(file, []byte(`{"model": {"corpus": {"users": 7}}, "words": {"people": {"tasks": 5}}}`), 0o644); err != nil {
		t.Fatal(err)
	}
	people := []float64{0.5, 1}
	if err := writeScores(file, map[string]score{recorded: {people: people, predicted: []float64{0.4, 0.8}}}, score{people: people, predicted: []float64{0.75, 0.75}}); err != nil {
		t.Fatal(err)
	}
	var got rater.Scores
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	want := rater.Score{People: rater.PeopleScore{Tasks: 2, PointsOff: 15, R: 1, GuessOff: 25}, Corpus: rater.CorpusScore{Users: 7}}
	if err != nil || got[rater.ModelKind] != want || got["words"].People.Tasks != 5 {
		t.Errorf("%s, %v", data, err)
	}
}
