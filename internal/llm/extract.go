package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/ghostloop/ghostloop/trace"
)

// maxReply bounds the search for an answer. No question leaves a model room to write this much.
const maxReply = 256 << 10

// read finds the answer in a reply, among whatever fences, prose and thinking a model puts around it.
func read[T any](reply Reply, schema json.RawMessage, check func(T) error) (T, error) {
	var none, found T
	switch {
	case reply.Refused:
		return none, errors.New("it was a refusal")
	case reply.CutOff || len(reply.Text) > maxReply:
		return none, errors.New("it was too long, and was cut off")
	}
	flaw := errors.New("it held no complete JSON object")
	for _, object := range objects(afterThinking(reply.Text)) {
		var answer T
		err := json.Unmarshal(foldEnums(object, schema), &answer)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
		} else if err == nil {
			err = check(answer)
		}
		switch {
		case err == nil && flaw == nil && !reflect.DeepEqual(answer, found):
			// One of them may be quoted from the app, so neither is trusted.
			return none, errors.New("it held two different answers")
		case err == nil:
			found, flaw = answer, nil
		case flaw != nil:
			flaw = err
		}
	}
	return found, flaw
}

// afterThinking drops a preamble that ends in </think>. Some servers leave out the opening tag.
func afterThinking(text string) string {
	if json.Valid([]byte(text)) {
		return text
	}
	if _, answer, ok := strings.Cut(text, "</think>"); ok {
		return answer
	}
	answer, _, _ := strings.Cut(text, "<think>")
	return answer
}

// lostInThought reports whether a reply was cut off before any answer began.
func (r Reply) lostInThought() bool {
	return r.CutOff && strings.TrimSpace(afterThinking(r.Text)) == ""
}

// objects returns the outermost JSON objects in text, reading each byte about once.
func objects(text string) []json.RawMessage {
	var found []json.RawMessage
	for {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			return found
		}
		text = text[start:]
		var object json.RawMessage
		err := json.NewDecoder(strings.NewReader(text)).Decode(&object)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			text = text[max(syntax.Offset-1, 1):]
		} else if err != nil {
			return found
		} else {
			found, text = append(found, object), text[len(object):]
		}
	}
}

// Int is an integer in an answer. A model that is not held to the schema may write it as "3" or 3.0, and none as "".
type Int int

// UnmarshalJSON implements json.Unmarshaler.
func (n *Int) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "" || text == "null" {
		return nil
	}
	value, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	if err != nil {
		return fmt.Errorf("%s is not a whole number", Line(string(data), 40))
	}
	*n = Int(value)
	return nil
}

// Pick is the number of a listed control. A model that is not held to the schema may give its name instead.
type Pick struct {
	number Int
	name   string
}

// JSONSchema asks for the number.
func (Pick) JSONSchema() *jsonschema.Schema { return &jsonschema.Schema{Type: "integer"} }

// UnmarshalJSON implements json.Unmarshaler.
func (p *Pick) UnmarshalJSON(data []byte) error {
	err := p.number.UnmarshalJSON(data)
	if err != nil && json.Unmarshal(data, &p.name) == nil {
		return nil
	}
	return err
}

// Among returns the number picked from names, which holds each control's by its number. 0 means that none was picked.
func (p Pick) Among(names map[int]string) (int, error) {
	if p.name == "" {
		if _, listed := names[int(p.number)]; !listed && p.number != 0 {
			return 0, fmt.Errorf("there is no control %d", p.number)
		}
		return int(p.number), nil
	}
	var named []int
	for number, name := range names {
		if trace.Fold(name) == trace.Fold(p.name) {
			named = append(named, number)
		}
	}
	if len(named) != 1 {
		return 0, fmt.Errorf("a control is given by its number, and not as %q", Line(p.name, 40))
	}
	return named[0], nil
}
