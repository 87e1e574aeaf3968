package study

import (
	_ "embed"
	"reflect"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// Template is a commented study file to start from.
//
//go:embed template.yaml
var Template string

// Schema returns the JSON Schema of a study file in its standard spelling.
func Schema() map[string]any {
	schema := schemaOf(reflect.TypeFor[Study]())
	schema["$schema"], schema["title"] = "https://json-schema.org/draft/2020-12/schema", "GhostLoop study"
	return schema
}

func schemaOf(t reflect.Type) map[string]any {
	if choices := map[reflect.Type]any{
		reflect.TypeFor[trace.Verb](): trace.Verbs, reflect.TypeFor[Device](): Devices,
		reflect.TypeFor[Access](): Accesses, reflect.TypeFor[Habit](): Habits,
	}[t]; choices != nil {
		return map[string]any{"enum": choices}
	}
	switch t.Kind() {
	case reflect.Struct:
		names, fields := keysOf(t)
		properties, required := map[string]any{}, []string{}
		for _, name := range names {
			f := fields[name]
			if properties[name] = schemaOf(f.Type); !strings.Contains(f.Tag.Get("json"), ",omit") && f.Type.Kind() != reflect.Float64 {
				required = append(required, name)
			}
		}
		return map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
	case reflect.Map:
		return map[string]any{"type": "object", "additionalProperties": schemaOf(t.Elem())}
	case reflect.Slice:
		return map[string]any{"type": "array", "items": schemaOf(t.Elem())}
	case reflect.String:
		// Unquoted, the text 404 is a number to YAML.
		return map[string]any{"type": []string{"string", "number"}}
	case reflect.Bool:
		return map[string]any{"type": "boolean"}
	case reflect.Float64:
		return map[string]any{"type": []string{"number", "string"}, "minimum": 0, "pattern": `^\$?[\d.]+ ?%?$`}
	}
	return map[string]any{"type": "integer", "minimum": 0}
}
