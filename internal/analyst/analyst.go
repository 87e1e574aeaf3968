// Package analyst puts a language model to work on the record: it suggests checks and edits, diagnoses failures,
// reviews a screenshot and answers for a simulated user. The model only proposes. Code here drops whatever
// the record or the source does not bear out.
package analyst

import (
	"embed"
	"slices"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed prompts
var prompts embed.FS

func newPrompt[T any](name string) llm.Prompt[T] {
	text, err := prompts.ReadFile("prompts/" + name + ".tmpl")
	if err != nil {
		panic(err)
	}
	return llm.NewPrompt[T]("analyst", string(text))
}

// severities runs from the worst.
var severities = []trace.Severity{trace.High, trace.Medium, trace.Low}

func worstFirst(a, b trace.Severity) int {
	return slices.Index(severities, a) - slices.Index(severities, b)
}

func first[T any](n int, all []T) []T { return all[:min(n, len(all))] }
