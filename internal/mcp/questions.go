package mcp

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop"
)

// questionsAtOnce keeps a reply within what clients pass on to their model.
const questionsAtOnce = 5

type questionsInput struct {
	Limit int `json:"limit,omitempty" jsonschema:"the most questions to return; default 5"`
}

func (s *server) questions(ctx context.Context, _ *mcp.CallToolRequest, in questionsInput) (*mcp.CallToolResult, any, error) {
	list, err := s.client.Questions(ctx, ghostloop.QuestionOptions{Wait: callWait, Limit: cmp.Or(in.Limit, questionsAtOnce)})
	if err != nil {
		return nil, nil, err
	}
	text, err := json.Marshal(list)
	if err != nil {
		return nil, nil, err
	}
	content := []mcp.Content{&mcp.TextContent{Text: string(text)}}
	for _, q := range list.Questions {
		if len(q.Pictures) == 0 {
			continue
		}
		picture, err := s.client.QuestionPicture(ctx, q.ID)
		if err != nil {
			return nil, nil, err
		}
		content = append(content, &mcp.TextContent{Text: "The picture of " + q.ID + ":"}, &mcp.ImageContent{Data: picture, MIMEType: "image/jpeg"})
	}
	return &mcp.CallToolResult{Content: content}, list, nil
}

type answerInput struct {
	Question string         `json:"question" jsonschema:"a question's id"`
	Answer   map[string]any `json:"answer" jsonschema:"an object that fits the question's schema"`
}

func (s *server) answer(ctx context.Context, _ *mcp.CallToolRequest, in answerInput) (*mcp.CallToolResult, ghostloop.Receipt, error) {
	answer, _ := json.Marshal(in.Answer) // It came as JSON.
	receipt, err := s.client.Answer(ctx, in.Question, answer)
	return nil, receipt, err
}

func (s *server) models(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, ghostloop.Models, error) {
	models, err := s.client.Models()
	return nil, models, err
}
