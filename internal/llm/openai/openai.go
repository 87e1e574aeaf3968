// Package openai speaks the Chat Completions protocol through OpenAI's official SDK, to any server that has it.
package openai

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/shared"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

// dialect is how a server departs from the common ground. It is learnt from what the server rejects.
type dialect struct {
	// completionLimit names the token limit max_completion_tokens. OpenAI's own models demand that,
	// while other servers may ignore it and so lift the limit.
	completionLimit bool
	// noSchema leaves the shape of the answer to the prompt alone.
	noSchema bool
	// lowEffort asks a model that reasons to think less.
	lowEffort bool
}

var (
	ownModel    = regexp.MustCompile(`^(gpt-\d|o\d)`)
	reasoner    = regexp.MustCompile(`^(gpt-[5-9]|o\d)`)
	effortWords = regexp.MustCompile(`reasoning[_.]effort`)
	schemaWords = regexp.MustCompile(`response_format|json_schema`)
)

type client struct {
	model       string
	completions sdk.ChatCompletionService
	models      sdk.ModelService
	dialect     atomic.Pointer[dialect]
}

// New returns a client that uses nothing but the endpoint. The SDK's own client would read OpenAI's key,
// project and headers from the environment, and send them to whichever server this is.
func New(e llm.Endpoint) llm.Client {
	options := []option.RequestOption{
		option.WithBaseURL(e.Base.String()),
		option.WithAPIKey(e.Key),
		option.WithHTTPClient(llm.Transport{}),
		option.WithMaxRetries(0),
	}
	c := &client{model: e.Model, completions: sdk.NewChatCompletionService(options...), models: sdk.NewModelService(options...)}
	own := e.Service == llm.OpenAI && ownModel.MatchString(e.Model)
	c.dialect.Store(&dialect{completionLimit: own, lowEffort: own && reasoner.MatchString(e.Model)})
	return c
}

func (c *client) List(ctx context.Context) ([]llm.Listing, error) {
	page, err := c.models.List(ctx)
	if err != nil || page == nil {
		return nil, err
	}
	var offered []llm.Listing
	for _, m := range page.Data {
		offered = append(offered, llm.Listing{Model: m.ID})
	}
	return offered, nil
}

func (c *client) Complete(ctx context.Context, r llm.Request) (llm.Reply, error) {
	d := *c.dialect.Load()
	for tried := map[dialect]bool{}; ; {
		tried[d] = true
		completion, err := c.completions.New(ctx, c.params(r, d))
		if err == nil {
			return read(completion)
		}
		if r, ok := errors.AsType[*llm.Rejection](err); ok && r.OutOfRoom() {
			return llm.Reply{CutOff: true}, nil
		}
		if d = d.after(err); tried[d] {
			return llm.Reply{}, err
		}
		c.dialect.Store(new(d))
	}
}

// after is the dialect to try once a request in this one has failed.
func (d dialect) after(err error) dialect {
	r, ok := errors.AsType[*llm.Rejection](err)
	switch {
	case !ok || r.Status != http.StatusBadRequest && r.Status != http.StatusUnprocessableEntity:
	case strings.Contains(r.Message, "max_completion_tokens"):
		d.completionLimit = !d.completionLimit
	case effortWords.MatchString(r.Message):
		d.lowEffort = false
	case schemaWords.MatchString(r.Message):
		d.noSchema = true
	}
	return d
}

func (c *client) params(r llm.Request, d dialect) sdk.ChatCompletionNewParams {
	params := sdk.ChatCompletionNewParams{Model: c.model}
	if r.System != "" {
		params.Messages = append(params.Messages, sdk.SystemMessage(r.System))
	}
	user := sdk.UserMessage(r.User)
	if r.Picture != nil {
		uri := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(r.Picture.JPEG)
		user = sdk.UserMessage([]sdk.ChatCompletionContentPartUnionParam{
			sdk.ImageContentPart(sdk.ChatCompletionContentPartImageImageURLParam{URL: uri}),
			sdk.TextContentPart(r.User),
		})
	}
	params.Messages = append(params.Messages, user)
	if d.completionLimit {
		params.MaxCompletionTokens = sdk.Int(r.MaxTokens)
	} else {
		params.MaxTokens = sdk.Int(r.MaxTokens)
	}
	if d.lowEffort {
		params.ReasoningEffort = shared.ReasoningEffortLow
	}
	if r.Schema != nil && !d.noSchema {
		params.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{
			JSONSchema: shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: r.Purpose, Schema: r.Schema, Strict: sdk.Bool(true)},
		}
	}
	return params
}

func read(completion *sdk.ChatCompletion) (llm.Reply, error) {
	if completion == nil {
		return llm.Reply{}, errors.New("the answer is not a chat completion")
	}
	cached := completion.Usage.PromptTokensDetails
	reply := llm.Reply{Usage: trace.Usage{
		InputTokens:      completion.Usage.PromptTokens - cached.CachedTokens - cached.CacheWriteTokens,
		OutputTokens:     completion.Usage.CompletionTokens,
		CacheReadTokens:  cached.CachedTokens,
		CacheWriteTokens: cached.CacheWriteTokens,
	}}
	if len(completion.Choices) > 0 {
		choice := completion.Choices[0]
		reply.Text = choice.Message.Content
		reply.Refused = choice.Message.Refusal != "" || choice.FinishReason == "content_filter"
		reply.CutOff = choice.FinishReason == "length"
	}
	return reply, nil
}
