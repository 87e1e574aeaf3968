package rater

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

// example is a goal on a screen of testdata, with its model-labelled ratings as shares of 1.
type example struct {
	screen   int
	question trace.Question
	want     []float64
}

func readExamples(t testing.TB, name string) []example {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	var (
		examples []example
		current  example
	)
	addControls := func(list string) {
		for control := range strings.SplitSeq(list, " | ") {
			name, context, _ := strings.Cut(control, " @ ")
			current.question.Controls = append(current.question.Controls, trace.Choice{Name: name, Context: context})
		}
	}
	for line := range strings.Lines(string(content)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '=':
			heading, controls, _ := strings.Cut(line[2:], ": ")
			current = example{screen: current.screen + 1, question: trace.Question{Heading: heading}}
			addControls(controls)
		case line[0] == '+':
			addControls(line[2:])
		default:
			goal, ratings, _ := strings.Cut(line, " =>")
			current.question.Goal, current.want = goal, parseRatings(t, current.question.Controls, ratings)
			examples = append(examples, current)
		}
	}
	return examples
}

func parseRatings(t testing.TB, controls []trace.Choice, list string) []float64 {
	want := slices.Repeat([]float64{0.04}, len(controls))
	if list == "" {
		return want
	}
	for rating := range strings.SplitSeq(list[1:], " | ") {
		cut := strings.LastIndexByte(rating, ' ')
		i := slices.IndexFunc(controls, func(c trace.Choice) bool { return c.Name == rating[:cut] })
		if i < 0 {
			i = slices.IndexFunc(controls, func(c trace.Choice) bool { return strings.HasPrefix(c.Context, rating[:cut]) })
		}
		people, err := strconv.Atoi(rating[cut+1:])
		if i < 0 || err != nil {
			t.Fatalf("%q is not the rating of a control", rating)
		}
		want[i] = float64(people) / 100
	}
	return want
}

// rightFirst counts the examples whose top score goes to a control that most people would pick, among those that have one.
func rightFirst(examples []example, scores [][]float64) (right, decided int) {
	for i, e := range examples {
		if slices.Max(e.want) >= 0.6 {
			decided++
			if e.want[slices.Index(scores[i], slices.Max(scores[i]))] >= 0.6 {
				right++
			}
		}
	}
	return right, decided
}

func testOptions(t testing.TB) Options {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return Options{CacheDir: filepath.Join(cache, "ghostloop")}
}
