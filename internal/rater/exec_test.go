package rater

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

func twoControls() trace.Question {
	return trace.Question{
		Goal: "Pay $(id)", Parts: []string{"Pay"}, Met: []int{}, Today: "2030-01-02",
		Heading: "H", Text: "T", Controls: []trace.Choice{{Name: "A", Context: "C"}, {Name: "B"}},
	}
}

func TestACommandReadsTheQuestionInTheStudysFolder(t *testing.T) {
	dir := t.TempDir()
	r := Command(`cat > asked; echo '{"ratings": [0, 99.5]}'`, dir)
	if got, err := r.Rate(t.Context(), twoControls()); err != nil || !slices.Equal(got, []float64{0, 99.5}) {
		t.Errorf("got %v, %v", got, err)
	}
	const want = `{"goal":"Pay $(id)","parts":["Pay"],"met":[],"today":"2030-01-02","heading":"H","text":"T","controls":[{"name":"A","context":"C"},{"name":"B","context":""}]}` + "\n"
	if asked, _ := os.ReadFile(filepath.Join(dir, "asked")); string(asked) != want {
		t.Errorf("the command read %s", asked)
	}
}

func TestABadAnswerIsAnError(t *testing.T) {
	for line, want := range map[string]string{
		`echo no key >&2; exit 4`:       `exit status 4): "no key"`,
		`echo hello`:                    `printed "hello"`,
		`echo '{}'`:                     "not a list of ratings",
		`echo '{"ratings": [1]}'`:       "1 ratings for 2 controls",
		`echo '{"ratings": [1, 101]}'`:  "control 2",
		`echo '{"ratings": [null, 1]}'`: "control 1",
		`yes`:                           "more than 1 MB",
		`sleep 600 | cat`:               "no answer",
	} {
		c := command{line: line, limit: commandLimit}
		if want == "no answer" {
			c.limit = 50 * time.Millisecond
		}
		if _, err := c.Rate(t.Context(), twoControls()); fault.KindOf(err) != fault.Unavailable || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
