package llmtest

import (
	"context"
	"encoding/json"
	"net/url"
	"sync"
	"testing"

	"github.com/ghostloop/ghostloop/internal/llm"
)

// Script is a model with no server and no SDK, for testing what is asked and what is made of the answers.
type Script struct {
	*llm.Model
	t    testing.TB
	next func(Call) Answer

	mu    sync.Mutex
	calls []Call
}

// Says returns a model with vision that gives each text in turn, and then the last for ever.
func Says(t testing.TB, texts ...string) *Script {
	answers := make([]Answer, len(texts))
	for i, text := range texts {
		answers[i].Text = text
	}
	s := &Script{t: t, next: InTurn(answers...)}
	endpoint := llm.Endpoint{Service: llm.Ollama, Model: "script", Base: &url.URL{}}
	var err error
	if s.Model, err = llm.Open(t.Context(), endpoint, scriptClient{s}, llm.Options{}); err != nil {
		t.Fatal(err)
	}
	return s
}

// Calls are what the model was asked, oldest first.
func (s *Script) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls
}

type scriptClient struct{ *Script }

func (scriptClient) List(context.Context) ([]llm.Listing, error) {
	return []llm.Listing{{Model: "script", Vision: new(true)}}, nil
}

func (s scriptClient) Complete(_ context.Context, r llm.Request) (llm.Reply, error) {
	call := Call{System: r.System, User: r.User, MaxTokens: int(r.MaxTokens)}
	var err error
	if call.Schema, err = json.Marshal(r.Schema); err == nil {
		err = checkSchema(call.Schema)
	}
	if r.Picture != nil && err == nil {
		call.Picture, err = llm.Decode(r.Picture.JPEG)
	}
	if err != nil {
		s.t.Errorf("a service would reject this request: %v", err)
	}
	call.InputTokens = call.count()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, call)
	return llm.Reply{Text: s.next(call).Text}, nil
}
