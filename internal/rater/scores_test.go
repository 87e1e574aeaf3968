package rater

import (
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
)

func TestAccuracySaysWhatWasMeasured(t *testing.T) {
	scores := Scores{
		"words":     {People: PeopleScore{Tasks: 9, PointsOff: 40.4, R: 0.31, GuessOff: 20}},
		"embedding": {People: PeopleScore{Tasks: 9, PointsOff: 18, R: 0.6, GuessOff: 20}, Corpus: CorpusScore{Finished: 70, Users: 100, Tasks: 10, TasksLost: 2}},
		ModelKind:   {People: PeopleScore{Tasks: 9, PointsOff: 11, R: 0.8, GuessOff: 20}},
	}
	for spec, want := range map[string]string{
		"words":       "the words rater gave success rates 40 points from theirs on average (r = 0.3), so use it to compare designs, not to forecast.",
		"embedding":   "(r = 0.6). On real apps kept out of the tuning, 70 of 100 simulated users finished, and it could not follow 2 of 10 tasks.",
		"anthropic:x": "11 points from theirs on average (r = 0.8). This model has not itself been scored.",
		"exec:words":  "This rater has not been scored against people.",
	} {
		if got := scores.accuracy(spec); !strings.HasSuffix(got, want) {
			t.Errorf("%s: %s", spec, got)
		}
	}
}

func TestEveryShippedRaterHasAScore(t *testing.T) {
	for _, spec := range []string{study.WordsRater, study.EmbeddingRater, "anthropic:x"} {
		if got := Accuracy(spec); !strings.Contains(got, "tried by real people") {
			t.Errorf("%s: %s", spec, got)
		}
	}
}
