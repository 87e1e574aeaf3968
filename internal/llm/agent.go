package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// MaxAnswerBytes is the limit on an agent's answer.
const MaxAnswerBytes = maxReply

// Desk is where questions wait until an agent answers them.
type Desk interface {
	// Ask returns the first answer that passes check, however long that takes. Of all who ever ask one question,
	// fresh is true for the one that took its answer.
	Ask(ctx context.Context, slip Slip, check func(answer string) error) (answer string, fresh bool, err error)
}

// Slip is a question as it is left for an agent, complete in itself.
type Slip struct {
	// Hash is the same for all who ask the same, and Key for one asker before and after a restart.
	Hash    string `json:"-"`
	Key     string `json:"-"`
	Picture []byte `json:"-"`

	Purpose string          `json:"purpose"`
	Prompt  string          `json:"prompt"`
	Schema  json.RawMessage `json:"schema"`
}

// OpenAgent returns the model whose questions wait at options.Desk.
func OpenAgent(options Options) *Model {
	m := newModel(study.Agent, newMeter(&Price{}, true), options)
	m.desk, m.vision = options.Desk, new(true)
	return m
}

// await leaves a request at the desk, and returns the answer once one has passed check.
func (m *Model) await(ctx context.Context, r Request, check func(Reply) error) (Reply, error) {
	slip := Slip{Hash: hash(r), Key: m.keyOf(ctx, r), Purpose: r.Purpose, Prompt: r.Prompt(), Schema: r.SchemaJSON()}
	if r.Picture != nil {
		slip.Picture = r.Picture.JPEG
	}
	answer, fresh, err := m.desk.Ask(ctx, slip, func(answer string) error { return check(Reply{Text: answer}) })
	if fresh {
		call := trace.Call{Model: m.Name, Purpose: r.Purpose, Trial: trialOf(ctx), Usage: trace.Usage{Calls: 1}}
		err = m.ledger.Settle(context.WithoutCancel(ctx), slip.Key, call, nil)
	}
	return Reply{Text: answer}, err
}

// schemaPath matches the steps that lead to a fault. The last of them names its place.
var schemaPath = regexp.MustCompile(`^(?:validating (\S+): )*`)

// Admit returns the JSON object in an agent's answer, or says how it departs from the slip's schema.
func (s Slip) Admit(text string) (string, error) {
	found := objects(text)
	switch {
	case len(found) == 0:
		return "", errors.New("it held no complete JSON object")
	case len(found) > 1:
		return "", fmt.Errorf("it held %d JSON objects, and a question takes one", len(found))
	}
	answer := foldEnums(found[0], s.Schema)
	var schema jsonschema.Schema
	var value any
	if err := errors.Join(json.Unmarshal(s.Schema, &schema), json.Unmarshal(answer, &value)); err != nil {
		return "", err
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return "", err
	}
	if err := resolved.Validate(value); err != nil {
		where := strings.NewReplacer("/properties/", ".", "/items", "[]", "root", "").Replace(schemaPath.FindStringSubmatch(err.Error())[1])
		return "", fmt.Errorf("answer%s does not fit the schema: %s", where, schemaPath.ReplaceAllString(err.Error(), ""))
	}
	return string(answer), nil
}
