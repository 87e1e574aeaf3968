// Package rater tells the built-in user how promising each control looks for a goal.
// A Rater answers for one screen, and a Book sees to it that no screen is asked about twice.
package rater

import (
	"context"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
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
		return openMeaning(ctx, options)
	case kind == "exec" && strings.TrimSpace(line) != "":
		return command{line: line, dir: options.Dir, limit: commandLimit}, nil
	case kind == "exec":
		return nil, fault.New(fault.BadInput, "the rater %q names no command", spec).
			Try("Put the command after the colon, as in exec:python3 rate.py.")
	}
	return nil, fault.New(fault.BadInput, "unknown rater %q", spec).
		Try("Choose embedding, words, exec:COMMAND, or a model such as anthropic:MODEL.")
}

// Accuracy says in one sentence how close to people this kind of rater has come.
func Accuracy(spec string) string {
	switch kind, _, _ := strings.Cut(spec, ":"); kind {
	case "words":
		return "The words rater only matches words, so its success rates say little about people's."
	case "embedding":
		return "The embedding rater can compare designs, but its success rates are no forecast of people's."
	case "exec":
		return "An exec: rater has not been scored against people."
	}
	return "A large language model's ratings have come closest to people's success rates; this model has not itself been scored."
}
