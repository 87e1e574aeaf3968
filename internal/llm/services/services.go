// Package services opens a model by its name. It is the only way to the SDKs, which are slow to build.
package services

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/llm/anthropic"
	"github.com/ghostloop/ghostloop/internal/llm/openai"
	"github.com/ghostloop/ghostloop/study"
)

// Open connects to a model such as "anthropic:claude-haiku-5-5". It names a missing key or an unknown model.
func Open(ctx context.Context, name string, options llm.Options) (*llm.Model, error) {
	if name == study.Agent {
		return llm.OpenAgent(options), nil
	}
	endpoint, err := llm.Resolve(name, options.Keys)
	if err != nil {
		return nil, err
	}
	newClient := openai.New
	if endpoint.Service == llm.Anthropic {
		newClient = anthropic.New
	}
	return llm.Open(ctx, endpoint, newClient(endpoint), options)
}
