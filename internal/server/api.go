package server

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/report"
)

// OpenAPI describes the HTTP API. The dashboard's types are generated from it.
func OpenAPI() *huma.OpenAPI { return new(server).describe(http.NewServeMux()) }

func (s *server) describe(mux *http.ServeMux) *huma.OpenAPI {
	config := huma.DefaultConfig("GhostLoop", "1")
	// The stock documentation page loads its script from the network, and the stock hook adds a field to every answer.
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	format := huma.Format{Marshal: report.JSON, Unmarshal: json.Unmarshal}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	config.Transformers = []huma.Transformer{asProblem}

	api := humago.New(mux, config)
	s.readRoutes(api)
	s.startRoutes(api)
	s.decideRoutes(api)
	s.questionRoutes(api)
	s.modelRoutes(api)

	schemas := config.Components.Schemas
	config.Components.Responses = map[string]*huma.Response{"Bundle": {
		Description: "The data inside an HTML report",
		Content:     jsonOf[report.Bundle](api),
	}}
	for _, schema := range schemas.Map() {
		neverNull(schema)
	}
	return api.OpenAPI()
}

// schemaName tells a study's types from the record's: both have a Variant.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if strings.HasSuffix(t.PkgPath(), "/study") && name != "Study" {
		return "Study" + name
	}
	return name
}

// neverNull tells a schema what report.JSON does: it writes an empty list, never null. Intervals have a fixed length, and may be null.
func neverNull(schema *huma.Schema) {
	if schema.Type == huma.TypeArray && schema.MaxItems == nil {
		schema.Nullable = false
	}
	for _, property := range schema.Properties {
		neverNull(property)
	}
	if values, ok := schema.AdditionalProperties.(*huma.Schema); ok {
		neverNull(values)
	}
}

// Problem is the body of every refusal.
type Problem struct {
	status   int
	Cause    string `json:"error"`
	Hint     string `json:"hint,omitempty" doc:"The way out"`
	HeldBack string `json:"held_back,omitempty" doc:"A host that the same request can now list in allow_writes"`
}

func refusal(status int, cause, hint string) *Problem {
	return &Problem{status: status, Cause: cause, Hint: hint}
}

func (p *Problem) Error() string { return p.Cause }

// GetStatus makes a Problem a huma.StatusError.
func (p *Problem) GetStatus() int { return p.status }

var statuses = map[fault.Kind]int{
	0:                 http.StatusInternalServerError,
	fault.BadInput:    http.StatusBadRequest,
	fault.NotFound:    http.StatusNotFound,
	fault.Conflict:    http.StatusConflict,
	fault.Halted:      http.StatusConflict,
	fault.Unavailable: http.StatusServiceUnavailable,
}

// asProblem gives huma's own refusals, of a malformed request, the shape of ours.
func asProblem(_ huma.Context, _ string, body any) (any, error) {
	invalid, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	causes := []string{invalid.Detail}
	for _, e := range invalid.Errors {
		causes = append(causes, strings.TrimSpace(e.Location+" "+e.Message))
	}
	return refusal(invalid.Status, strings.Join(causes, ": "), "The API is described at /api/openapi.json."), nil
}

// operation describes a route, given as "METHOD /path".
func operation(api huma.API, route, id, summary string) huma.Operation {
	method, path, _ := strings.Cut(route, " ")
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary, Responses: map[string]*huma.Response{
		"default": {Description: "A refusal", Content: jsonOf[Problem](api)},
	}}
}

func jsonOf[T any](api huma.API) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{"application/json": {Schema: api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[T](), true, "")}}
}

// register adds an operation whose errors keep their kind and their way out.
func register[In, Out any](api huma.API, op huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	huma.Register(api, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, &Problem{statuses[fault.KindOf(err)], err.Error(), fault.HintOf(err), ghostloop.HeldBack(err)}
		}
		return out, nil
	})
}

// answer adds a route that answers with JSON.
func answer[In, Out any](api huma.API, route, id, summary string, handle func(context.Context, *In) (Out, error)) {
	register(api, operation(api, route, id, summary), func(ctx context.Context, in *In) (*struct{ Body Out }, error) {
		out, err := handle(ctx, in)
		return &struct{ Body Out }{out}, err
	})
}

// command adds a route that answers with nothing.
func command[In any](api huma.API, route, id, summary string, handle func(context.Context, *In) error) {
	register(api, operation(api, route, id, summary), func(ctx context.Context, in *In) (*struct{}, error) {
		return nil, handle(ctx, in)
	})
}

// ByID names what a route is about.
type ByID struct {
	ID string `path:"id"`
}

// ByExperiment names an experiment, or the latest.
type ByExperiment struct {
	Experiment string `query:"experiment" doc:"An experiment's id. The latest, if left out"`
}

// on adapts a method of the client that takes an id.
func on(do func(context.Context, string) error) func(context.Context, *ByID) error {
	return func(ctx context.Context, in *ByID) error { return do(ctx, in.ID) }
}

// of adapts a method of the client that takes an id and returns something.
func of[Out any](get func(context.Context, string) (Out, error)) func(context.Context, *ByID) (Out, error) {
	return func(ctx context.Context, in *ByID) (Out, error) { return get(ctx, in.ID) }
}
