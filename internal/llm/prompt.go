package llm

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/template"

	"github.com/invopop/jsonschema"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Prompt is one kind of question, whose answer is a T.
type Prompt[T any] struct {
	purpose  string
	template *template.Template
	schema   map[string]any
}

// NewPrompt parses a template that defines "system" and "user". The schema of the answer is T's, so it never varies.
// Templates pass all text from an app or a model through line or lines. purpose is as in trace.Call.
func NewPrompt[T any](purpose, text string) Prompt[T] {
	helpers := template.FuncMap{
		"line":  func(limit int, text string) string { return Data(text, limit) },
		"lines": func(limit int, text string) string { return strings.Join(Lines(text, limit), "\n") },
		"texts": func(limit int, text string) []string { return Lines(text, limit) },
		"join":  strings.Join,
		"route": Route,
	}
	reflected := (&jsonschema.Reflector{DoNotReference: true, Anonymous: true}).Reflect(new(T))
	return Prompt[T]{
		purpose:  purpose,
		template: template.Must(template.New(purpose).Funcs(helpers).Parse(strings.ReplaceAll(text, "\r\n", "\n"))),
		// Properties keeps the order of T's fields, which is the order that a model writes them in.
		schema: map[string]any{"type": "object", "properties": reflected.Properties, "required": reflected.Required, "additionalProperties": false},
	}
}

// Question is one use of a Prompt.
type Question[T any] struct {
	// Data fills in the template.
	Data    any
	Picture *Picture
	// Room is the most tokens that a good answer needs.
	Room int
	// Check says what is wrong with an answer, in words that the model is then shown.
	Check func(T) error
}

// Request is the question as it will be sent.
func (p Prompt[T]) Request(q Question[T]) (Request, error) {
	var system, user strings.Builder
	err := errors.Join(p.template.ExecuteTemplate(&system, "system", q.Data), p.template.ExecuteTemplate(&user, "user", q.Data))
	return Request{
		Purpose:   p.purpose,
		System:    strings.TrimSpace(system.String()),
		User:      strings.TrimSpace(user.String()),
		Picture:   q.Picture,
		Schema:    p.schema,
		MaxTokens: int64(q.Room),
	}, err
}

// Ask returns an answer that passes the question's Check. A model that gives none is told why and asked once more,
// and an agent as often as it takes.
func (p Prompt[T]) Ask(ctx context.Context, m *Model, q Question[T]) (T, error) {
	var none T
	request, err := p.Request(q)
	if err != nil {
		return none, err
	}
	schema := request.SchemaJSON()
	check := func(reply Reply) error {
		_, flaw := read(reply, schema, q.Check)
		return flaw
	}
	if m.desk != nil {
		reply, err := m.await(ctx, request, check)
		if err != nil {
			return none, err
		}
		return read(reply, schema, q.Check)
	}
	key := m.keyOf(ctx, request)
	usable := func(reply Reply) bool { return check(reply) == nil }
	for repaired := false; ; repaired = true {
		reply, err := m.think(ctx, key, request, usable)
		if err != nil {
			return none, err
		}
		answer, flaw := read(reply, schema, q.Check)
		switch {
		case flaw == nil:
			return answer, nil
		case reply.Refused:
			return none, fault.New(fault.Unavailable, "%s refused to answer as %s", m.Name, p.purpose)
		case repaired:
			return none, fault.New(fault.Unavailable, "%s twice gave no usable answer as %s: %s", m.Name, p.purpose, Line(flaw.Error(), 300)).
				Try("If this keeps happening, use a larger model, or a server that holds answers to a JSON schema.")
		case reply.CutOff:
			request.MaxTokens = 3*request.MaxTokens + 2*leastThinking
		}
		request.User += fmt.Sprintf("\n\nYour first answer could not be used: %s. Answer again, with one JSON object only.", Data(flaw.Error(), 300))
	}
}

// Tokens estimates the input tokens of a request, for planning. Labels and JSON run near three and a half bytes a token.
func (r Request) Tokens() int {
	tokens := (len(r.System) + len(r.User) + len(r.SchemaJSON())) * 2 / 7
	if r.Picture != nil {
		tokens += r.Picture.Tokens()
	}
	return tokens
}
