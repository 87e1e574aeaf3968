// Package services opens a model by its name. It is the only way to the SDKs, which are slow to build.
package services

import (
	"context"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/llm/anthropic"
	"github.com/ghostloop/ghostloop/internal/llm/ollama"
	"github.com/ghostloop/ghostloop/internal/llm/openai"
	"github.com/ghostloop/ghostloop/internal/llm/program"
	"github.com/ghostloop/ghostloop/study"
)

// Open connects to a model such as "anthropic:claude-haiku-5-5". It names a missing key or an unknown model.
func Open(ctx context.Context, name string, options llm.Options) (*llm.Model, error) {
	if name == study.Agent {
		return llm.OpenAgent(options), nil
	}
	if kind, _, _ := strings.Cut(name, ":"); slices.Contains(study.Programs, kind) {
		client, err := program.New(name)
		if err != nil {
			return nil, err
		}
		return llm.OpenProgram(name, client, options)
	}
	endpoint, err := llm.Resolve(name, options.Keys)
	if err != nil {
		return nil, err
	}
	newClient := openai.New
	switch endpoint.Service {
	case llm.Anthropic:
		newClient = anthropic.New
	case llm.Ollama:
		newClient = ollama.New
	}
	return llm.Open(ctx, endpoint, newClient(endpoint), options)
}
