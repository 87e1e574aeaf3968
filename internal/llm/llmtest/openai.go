package llmtest

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
)

// chatRequest leaves out temperature, tools and tool_choice, which some of these servers reject.
type chatRequest struct {
	Model               string
	MaxTokens           int    `json:"max_tokens"`
	MaxCompletionTokens int    `json:"max_completion_tokens"`
	ReasoningEffort     string `json:"reasoning_effort"`
	Messages            []struct {
		Role    string
		Content json.RawMessage
	}
	ResponseFormat *struct {
		Type       string
		JSONSchema struct {
			Name   string
			Strict bool
			Schema json.RawMessage
		} `json:"json_schema"`
	} `json:"response_format"`
}

type chatPart struct {
	Type, Text string
	ImageURL   struct{ URL string } `json:"image_url"`
}

var schemaName = regexp.MustCompile(`^[\w-]{1,64}$`)

func readChat(service string, body []byte) (Call, *Answer) {
	var r chatRequest
	if err := strictly(body, &r); err != nil {
		return Call{}, new(invalid("%v", err))
	}
	call := Call{Model: service + ":" + r.Model, MaxTokens: r.MaxTokens + r.MaxCompletionTokens}
	model, offered := catalogue[call.Model]
	switch {
	case !offered:
		return call, &Answer{Status: http.StatusNotFound, Code: "model_not_found", Text: "The model `" + r.Model + "` does not exist"}
	case model.completionLimit && r.MaxTokens != 0:
		return call, new(invalid("'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."))
	case !model.completionLimit && r.MaxTokens == 0:
		// A real server would run on without a limit, which is worse.
		return call, new(invalid("no token limit that this server reads"))
	case r.ReasoningEffort != "" && call.Model != Sol:
		return call, new(invalid("Unsupported parameter: 'reasoning_effort'"))
	case call.MaxTokens <= model.thinks:
		return call, new(invalid("Could not finish the message because max_tokens or model output limit was reached."))
	case model.noSchema && r.ResponseFormat != nil:
		return call, new(invalid("response_format is not supported"))
	}
	if format := r.ResponseFormat; format != nil {
		if err := checkSchema(format.JSONSchema.Schema); err != nil || format.Type != "json_schema" || !schemaName.MatchString(format.JSONSchema.Name) {
			return call, new(invalid("invalid schema %q: %v", format.JSONSchema.Name, err))
		}
		call.Schema = format.JSONSchema.Schema
	}
	for _, message := range r.Messages {
		parts := []chatPart{{Type: "text"}}
		if json.Unmarshal(message.Content, &parts[0].Text) != nil && strictly(message.Content, &parts) != nil {
			return call, new(invalid("content must be a string or a list of parts"))
		}
		for _, part := range parts {
			if refusal := call.addPart(message.Role, part); refusal != nil {
				return call, refusal
			}
		}
	}
	return call, nil
}

func (c *Call) addPart(role string, part chatPart) *Answer {
	switch {
	case role == "system" && part.Type == "text":
		c.System += part.Text
	case role == "user" && part.Type == "text":
		c.User += part.Text
	case role != "user" || part.Type != "image_url":
		return new(invalid("a %s part is not allowed for the role %s", part.Type, role))
	case catalogue[c.Model].blind:
		return new(invalid("unsupported content type"))
	default:
		mediaType, encoded, _ := strings.Cut(strings.TrimPrefix(part.ImageURL.URL, "data:"), ";base64,")
		if err := c.addPicture(mediaType, encoded); err != nil {
			return new(invalid("%v", err))
		}
	}
	return nil
}

func writeChat(a Answer, used tokens) object {
	message, finish := object{"role": "assistant", "content": a.Text}, "stop"
	switch {
	case a.Refuse:
		message["content"], message["refusal"] = nil, "I can't help with that."
	case a.CutOff:
		finish = "length"
	}
	return object{"object": "chat.completion", "choices": []object{{"message": message, "finish_reason": finish}}, "usage": object{
		"prompt_tokens": used.input + used.cacheRead + used.cacheWrite, "completion_tokens": used.output,
		"prompt_tokens_details": object{"cached_tokens": used.cacheRead, "cache_write_tokens": used.cacheWrite},
	}}
}
