package llmtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
)

// defaultContext is what Ollama gives a request that asks for no more.
const defaultContext = 4096

type ollamaRequest struct {
	Model    string
	Messages []struct {
		Role, Content string
		Images        []string
	}
	Stream, Think, Truncate *bool
	Format                  json.RawMessage
	Options                 struct {
		Context int `json:"num_ctx"`
		Predict int `json:"num_predict"`
	}
}

func listTags(w http.ResponseWriter, _ *http.Request, _ string) {
	send(w, http.StatusOK, object{"models": []object{{"name": "llava:latest"}, {"name": "llama3:8b"}}})
}

func show(w http.ResponseWriter, r *http.Request, service string) {
	var asked struct{ Model string }
	_ = json.NewDecoder(r.Body).Decode(&asked) // No model has the empty name.
	switch model, offered := catalogue[service+":"+strings.TrimSuffix(asked.Model, ":latest")]; {
	case !offered:
		fail(w, service, Answer{Status: http.StatusNotFound, Text: "model not found"})
	case model.blind:
		send(w, http.StatusOK, object{"capabilities": []string{"completion"}})
	default:
		send(w, http.StatusOK, object{"capabilities": []string{"completion", "vision"}})
	}
}

// readOllama refuses what the real server would do silently: stream, run on, or drop what does not fit its context.
func readOllama(service string, body []byte) (Call, *Answer) {
	var r ollamaRequest
	if err := strictly(body, &r); err != nil {
		return Call{}, new(invalid("%v", err))
	}
	call := Call{Model: service + ":" + r.Model, MaxTokens: r.Options.Predict, Schema: r.Format}
	model, offered := catalogue[call.Model]
	for _, message := range r.Messages {
		for _, picture := range message.Images {
			if err := call.addPicture("image/jpeg", picture); err != nil {
				return call, new(invalid("%v", err))
			}
		}
		if refusal := call.addPart(message.Role, chatPart{Type: "text", Text: message.Content}); refusal != nil {
			return call, refusal
		}
	}
	switch {
	case !offered:
		return call, &Answer{Status: http.StatusNotFound, Text: "model '" + r.Model + "' not found"}
	case model.blind && call.Picture != nil:
		return call, &Answer{Status: http.StatusInternalServerError, Text: "this model is missing data required for image input"}
	case r.Stream == nil || *r.Stream || call.MaxTokens < 1:
		return call, new(invalid("the answer would be streamed, or have no limit"))
	case call.count()+call.MaxTokens > cmp.Or(r.Options.Context, defaultContext):
		return call, new(invalid("the input length exceeds the context length"))
	case r.Format != nil && checkSchema(r.Format) != nil:
		return call, new(invalid("invalid format"))
	}
	return call, nil
}

func writeOllama(a Answer, used tokens) object {
	reason := "stop"
	if a.CutOff {
		reason = "length"
	}
	return object{
		"message": object{"role": "assistant", "content": a.Text}, "done": true, "done_reason": reason,
		"prompt_eval_count": used.input + used.cacheRead + used.cacheWrite, "eval_count": used.output,
	}
}
