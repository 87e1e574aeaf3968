// Package ollama speaks Ollama's own protocol. Its OpenAI one cannot raise the context, and silently drops what does not fit.
package ollama

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"sync"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	leastContext = 8192
	// tokenMargin covers tokenizers that are less thrifty than Request.Tokens assumes.
	tokenMargin = 2
)

type client struct {
	llm.Endpoint

	mu sync.Mutex
	// window only grows, since each change makes the server load the model again.
	window int64
}

// New returns a client for the endpoint.
func New(e llm.Endpoint) llm.Client { return &client{Endpoint: e, window: leastContext} }

type object = map[string]any

// call posts a body or, with none, gets.
func (c *client) call(ctx context.Context, path string, body object, into any) error {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body) // It is plain data.
	}
	request, err := http.NewRequestWithContext(ctx, method, c.Base.JoinPath("api", path).String(), bytes.NewReader(data))
	if err != nil {
		return err
	}
	if request.Header.Set("Content-Type", "application/json"); c.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.Key)
	}
	response, err := llm.Transport{}.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return json.NewDecoder(response.Body).Decode(into)
}

func (c *client) List(ctx context.Context) ([]llm.Listing, error) {
	var tags struct{ Models []struct{ Name string } }
	if err := c.call(ctx, "tags", nil, &tags); err != nil {
		return nil, err
	}
	var offered []llm.Listing
	for _, m := range tags.Models {
		listing := llm.Listing{Model: m.Name}
		var shown struct{ Capabilities []string }
		// Some models without vision take a picture and ignore it, so the server's word is better than a probe.
		if listing.Is(c.Model) && c.call(ctx, "show", object{"model": m.Name}, &shown) == nil && shown.Capabilities != nil {
			listing.Vision = new(slices.Contains(shown.Capabilities, "vision"))
		}
		offered = append(offered, listing)
	}
	return offered, nil
}

func (c *client) contextFor(r llm.Request) int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.window < int64(tokenMargin*r.Tokens())+r.MaxTokens {
		c.window *= 2
	}
	return c.window
}

func (c *client) Complete(ctx context.Context, r llm.Request) (llm.Reply, error) {
	var messages []object
	if r.System != "" {
		messages = append(messages, object{"role": "system", "content": r.System})
	}
	user := object{"role": "user", "content": r.User}
	if r.Picture != nil {
		user["images"] = [][]byte{r.Picture.JPEG}
	}
	body := object{
		"model": c.Model, "messages": append(messages, user), "stream": false, "think": false, "truncate": false,
		"options": object{"num_ctx": c.contextFor(r), "num_predict": r.MaxTokens},
	}
	if r.Schema != nil {
		body["format"] = r.Schema
	}
	var said struct {
		Message struct{ Content string }
		Done    bool
		Reason  string `json:"done_reason"`
		Input   int64  `json:"prompt_eval_count"`
		Output  int64  `json:"eval_count"`
	}
	if err := c.call(ctx, "chat", body, &said); err != nil {
		return llm.Reply{}, err
	}
	if !said.Done {
		return llm.Reply{}, errors.New("the answer is not a finished chat")
	}
	return llm.Reply{Text: said.Message.Content, CutOff: said.Reason == "length", Usage: trace.Usage{InputTokens: said.Input, OutputTokens: said.Output}}, nil
}
