package rater

import (
	"context"

	"github.com/ghostloop/ghostloop/trace"
)

// overlap is the words rater. It needs no download, and knows only the words that a control shares with the goal.
type overlap struct{}

func (overlap) Rate(_ context.Context, question trace.Question) ([]float64, error) {
	const unrelated, related = 8, 90
	goal := stems(question.Goal)
	repeated := repeats(question.Controls)
	ratings := make([]float64, len(question.Controls))
	for i, control := range question.Controls {
		name, around := shared(goal, control.Name), shared(goal, control.Context)
		fit := max(name, around/3)
		if repeated[i] > once && control.Context != "" {
			fit = 0.25*name + 0.75*around
		}
		ratings[i] = unrelated + (related-unrelated)*fit
	}
	return ratings, nil
}

// shared is 0 for text with no word of the goal, and 1 for text with two of them or with nothing else.
func shared(goal map[string]bool, text string) float64 {
	var found, all float64
	for term := range stems(blur(text, goal)) {
		all++
		if goal[term] {
			found++
		}
	}
	if found == 0 {
		return 0
	}
	return min(1, found/2+found/all/2)
}
