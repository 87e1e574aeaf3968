package rater

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/ghostloop/ghostloop/study"
)

// ModelKind stands in Scores for every language model.
const ModelKind = "model"

// Scores are what the benchmarks measured, by kind of rater: "words", "embedding" or ModelKind.
type Scores map[string]Score

// Score is one kind of rater's. A part that was never measured is zero.
type Score struct {
	People PeopleScore `json:"people"`
	Corpus CorpusScore `json:"corpus"`
}

// PeopleScore is bench/validity's: how far success rates were from those of real people.
type PeopleScore struct {
	Tasks     int     `json:"tasks"`
	PointsOff float64 `json:"points_off"`
	R         float64 `json:"r"`
	// GuessOff is how far a guess of the mean was.
	GuessOff float64 `json:"guess_off"`
}

// CorpusScore is bench/corpus's, on the check set.
type CorpusScore struct {
	Finished int `json:"finished"`
	Users    int `json:"users"`
	Tasks    int `json:"tasks"`
	// TasksLost counts the tasks that the rater could not follow.
	TasksLost int `json:"tasks_lost"`
}

//go:embed scores.json
var scoresFile []byte

var shippedScores = sync.OnceValue(func() (s Scores) {
	if err := json.Unmarshal(scoresFile, &s); err != nil {
		panic(fmt.Errorf("scores.json: %w", err))
	}
	return s
})

// Accuracy says how close to people this kind of rater has come, and how its users fared on real apps.
func Accuracy(spec string) string { return shippedScores().accuracy(spec) }

func (s Scores) accuracy(spec string) string {
	score, who, caveat := s[spec], "the "+spec+" rater", ""
	if study.IsModel(spec) {
		score, who, caveat = s[ModelKind], "one large language model's ratings", " This model has not itself been scored."
	}
	text := "This rater has not been scored against people."
	if p := score.People; p.Tasks > 0 {
		advice := ""
		if p.PointsOff >= p.GuessOff {
			advice = ", so use it to compare designs, not to forecast"
		}
		text = fmt.Sprintf("On %d tasks tried by real people, %s gave success rates %.0f points from theirs on average (r = %.1f)%s.",
			p.Tasks, who, p.PointsOff, p.R, advice)
	}
	if c := score.Corpus; c.Users > 0 {
		text += fmt.Sprintf(" On real apps kept out of the tuning, %d of %d simulated users finished, and it could not follow %d of %d tasks.",
			c.Finished, c.Users, c.TasksLost, c.Tasks)
	}
	return text + caveat
}
