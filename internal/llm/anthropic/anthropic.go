// Package anthropic speaks Anthropic's Messages protocol through the official SDK.
package anthropic

import (
	"context"
	"encoding/base64"
	"errors"
	"os"
	"strings"
	"sync/atomic"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

type client struct {
	model    string
	messages sdk.MessageService
	models   sdk.ModelService
	// lowEffort is set once the list of models has said that this one can be asked to think less.
	lowEffort atomic.Bool
}

// New returns a client that uses nothing but the endpoint and the workspace: the SDK's own search for credentials stays off.
func New(e llm.Endpoint) llm.Client {
	options := []option.RequestOption{
		option.WithBaseURL(e.Base.String()),
		option.WithAPIKey(e.Key),
		option.WithHTTPClient(llm.Transport{}),
		option.WithMaxRetries(0),
	}
	if workspace := strings.TrimSpace(os.Getenv(llm.WorkspaceVar)); workspace != "" {
		options = append(options, option.WithHeader(llm.WorkspaceHeader, workspace))
	}
	return &client{model: e.Model, messages: sdk.NewMessageService(options...), models: sdk.NewModelService(options...)}
}

func (c *client) List(ctx context.Context) ([]llm.Listing, error) {
	page, err := c.models.List(ctx, sdk.ModelListParams{Limit: sdk.Int(1000)})
	if err != nil || page == nil {
		return nil, err
	}
	var offered []llm.Listing
	for _, m := range page.Data {
		listing := llm.Listing{Model: m.ID}
		if m.Capabilities.JSON.ImageInput.Valid() {
			listing.Vision = &m.Capabilities.ImageInput.Supported
		}
		if m.ID == c.model {
			c.lowEffort.Store(m.Capabilities.Effort.Low.Supported)
		}
		offered = append(offered, listing)
	}
	return offered, nil
}

// Complete sends no sampling settings, thinking budget, prefill or forced tool, all of which newer models reject.
func (c *client) Complete(ctx context.Context, r llm.Request) (llm.Reply, error) {
	var blocks []sdk.ContentBlockParamUnion
	if r.Picture != nil {
		blocks = append(blocks, sdk.NewImageBlockBase64("image/jpeg", base64.StdEncoding.EncodeToString(r.Picture.JPEG)))
	}
	params := sdk.MessageNewParams{
		Model:     c.model,
		MaxTokens: r.MaxTokens,
		Messages:  []sdk.MessageParam{sdk.NewUserMessage(append(blocks, sdk.NewTextBlock(r.User))...)},
	}
	if r.System != "" {
		params.System = []sdk.TextBlockParam{{Text: r.System}}
	}
	if r.Schema != nil {
		params.OutputConfig.Format.Schema = r.Schema
	}
	if c.lowEffort.Load() {
		params.OutputConfig.Effort = sdk.OutputConfigEffortLow
	}
	message, err := c.messages.New(ctx, params)
	if err != nil {
		return llm.Reply{}, err
	}
	if message == nil {
		return llm.Reply{}, errors.New("the answer is not a message")
	}

	reply := llm.Reply{
		Refused: message.StopReason == sdk.StopReasonRefusal,
		CutOff:  message.StopReason == sdk.StopReasonMaxTokens || message.StopReason == sdk.StopReasonModelContextWindowExceeded,
		Usage: trace.Usage{
			InputTokens:      message.Usage.InputTokens,
			OutputTokens:     message.Usage.OutputTokens,
			CacheReadTokens:  message.Usage.CacheReadInputTokens,
			CacheWriteTokens: message.Usage.CacheCreationInputTokens,
		},
	}
	for _, block := range message.Content {
		if block.Type == "text" {
			reply.Text += block.Text
		}
	}
	return reply, nil
}
