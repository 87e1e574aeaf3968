// Package rater tells the built-in user how promising each control looks for a goal.
// A Rater answers for one screen, and a Book sees to it that no screen is asked about twice.
package rater

import (
	"context"
	"fmt"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Rater says, for each control in order, how many of 100 people would think that it leads toward the goal.
// It is called from many goroutines.
type Rater interface {
	Rate(ctx context.Context, question trace.Question) ([]float64, error)
}

// Options say where a rater finds what it needs.
type Options struct {
	// CacheDir holds the sentence models.
	CacheDir string
	// Dir is the study's folder, where an exec: rater runs.
	Dir      string
	Progress func(what string, done, total int64)
}

// Open returns the rater that spec names: words, embedding or exec:COMMAND.
// It downloads the sentence model if embedding needs it.
func Open(ctx context.Context, spec string, options Options) (Rater, error) {
	kind, line, _ := strings.Cut(spec, ":")
	switch {
	case spec == "words":
		return overlap{}, nil
	case spec == "embedding":
		return Embedding(ctx, options, Literal)
	case kind == "exec" && strings.TrimSpace(line) != "":
		return command{line: line, dir: options.Dir, limit: commandLimit}, nil
	case kind == "exec":
		return nil, fault.New(fault.BadInput, "the rater %q names no command", spec).
			Try("Put the command after the colon, as in exec:python3 rate.py.")
	}
	return nil, fault.New(fault.BadInput, "unknown rater %q", spec).
		Try("Choose embedding, words, exec:COMMAND, or a model such as anthropic:MODEL.")
}

// Accuracy says in one sentence how close to people this kind of rater has come. The figures are bench/validity's.
func Accuracy(spec string) string {
	const measured = "On 90 tasks tried by real people, %s gave success rates %d points from theirs on average (r = %.1f)%s."
	switch kind, _, _ := strings.Cut(spec, ":"); {
	case kind == "words":
		return fmt.Sprintf(measured, "the words rater", 46, 0.4, ", so they say little")
	case kind == "embedding":
		return fmt.Sprintf(measured, "the embedding rater", 28, 0.4, ", so use it to compare designs, not to forecast")
	case study.IsModel(spec):
		return fmt.Sprintf(measured, "one large language model's ratings", 13, 0.7, "; this model has not itself been scored")
	}
	return "This rater has not been scored against people."
}
