package llm

import (
	"bytes"
	"encoding/json"
	"strings"
)

// shape is the part of a JSON schema that leads to its enums.
type shape struct {
	Properties map[string]shape
	Items      *shape
	Enum       []any
}

// foldEnums spells each of an enum's values as the schema does. Services do not guarantee their letter case.
func foldEnums(object, schema json.RawMessage) json.RawMessage {
	var s shape
	var value any
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	if json.Unmarshal(schema, &s) != nil || decoder.Decode(&value) != nil {
		return object
	}
	folded, _ := json.Marshal(s.fold(value)) // It came from JSON.
	return folded
}

func (s shape) fold(value any) any {
	switch v := value.(type) {
	case map[string]any:
		for name, property := range v {
			v[name] = s.Properties[name].fold(property)
		}
	case []any:
		for i := 0; s.Items != nil && i < len(v); i++ {
			v[i] = s.Items.fold(v[i])
		}
	case string:
		for _, allowed := range s.Enum {
			if text, ok := allowed.(string); ok && strings.EqualFold(text, strings.TrimSpace(v)) {
				return text
			}
		}
	}
	return value
}
