package llmtest

import (
	"encoding/json"
	"net/http"
	"strings"
)

// messagesRequest leaves out temperature, top_p, top_k, thinking and tools, so that they are rejected.
type messagesRequest struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	System    []messageBlock
	Messages  []struct {
		Role    string
		Content []messageBlock
	}
	OutputConfig struct {
		Effort string
		Format *struct {
			Type   string
			Schema json.RawMessage
		}
	} `json:"output_config"`
}

type messageBlock struct {
	Type, Text string
	Source     struct {
		Type, Data string
		MediaType  string `json:"media_type"`
	}
}

func readMessages(service string, body []byte) (Call, *Answer) {
	var r messagesRequest
	if err := strictly(body, &r); err != nil {
		return Call{}, new(invalid("%v", err))
	}
	call := Call{Model: service + ":" + r.Model, MaxTokens: r.MaxTokens}
	_, offered := catalogue[call.Model]
	switch {
	case !offered:
		return call, &Answer{Status: http.StatusNotFound, Text: "model: " + r.Model}
	case r.MaxTokens < 1:
		return call, new(invalid("max_tokens: field required"))
	case len(r.Messages) == 0 || r.Messages[len(r.Messages)-1].Role != "user":
		return call, new(invalid("the conversation must end with a user message"))
	case r.OutputConfig.Effort != "" && call.Model != Sonnet:
		return call, new(invalid("this model does not support the effort parameter"))
	}
	if format := r.OutputConfig.Format; format != nil {
		if err := checkSchema(format.Schema); err != nil || format.Type != "json_schema" {
			return call, new(invalid("output_config.format of type %q: %v", format.Type, err))
		}
		call.Schema = format.Schema
	}
	for _, block := range r.System {
		if strings.TrimSpace(block.Text) == "" {
			return call, new(invalid("system: text content blocks must be non-empty"))
		}
		call.System += block.Text
	}
	for _, message := range r.Messages {
		for _, block := range message.Content {
			switch {
			case block.Type == "image" && block.Source.Type == "base64":
				if err := call.addPicture(block.Source.MediaType, block.Source.Data); err != nil {
					return call, new(invalid("%v", err))
				}
			case block.Type == "text" && strings.TrimSpace(block.Text) != "":
				call.User += block.Text
			default:
				return call, new(invalid("messages: an empty or unknown block of type %q", block.Type))
			}
		}
	}
	return call, nil
}

// writeMessage puts a thinking block first, as a model that thinks by default does.
func writeMessage(a Answer, used tokens) object {
	content := []object{{"type": "thinking", "thinking": "", "signature": "x"}, {"type": "text", "text": a.Text}}
	stop := "end_turn"
	switch {
	case a.Refuse:
		stop, content = "refusal", []object{}
	case a.CutOff:
		stop = "max_tokens"
	}
	return object{"type": "message", "role": "assistant", "content": content, "stop_reason": stop, "usage": object{
		"input_tokens": used.input, "output_tokens": used.output,
		"cache_read_input_tokens": used.cacheRead, "cache_creation_input_tokens": used.cacheWrite,
	}}
}
