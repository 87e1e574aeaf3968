// Package llmtest stands in for model services in tests. Its Server speaks every protocol on loopback,
// rejects what the real services are documented to reject, and keeps a bill of its own.
package llmtest

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// The models that a Server offers.
const (
	Haiku  = "anthropic:claude-haiku-5-5"
	Sonnet = "anthropic:claude-sonnet-5-5"
	Sol    = "openai:gpt-6-sol"
	// Reasoner takes only max_completion_tokens, though its name does not say so.
	Reasoner = "openai:house-reasoner"
	// Thinker thinks for thousands of tokens, and takes no reasoning_effort though its name says that it would.
	Thinker = "openai:o9"
	Llava   = "ollama:llava"
	// Llama has no vision.
	Llama = "ollama:llama3:8b"
	// Plain has no vision, takes no schema, and has no price in GhostLoop's list.
	Plain = "bitdeer:plain-text"
)

type offer struct {
	blind, noSchema, completionLimit bool
	// thinks is the tokens that it needs before it can begin to answer.
	thinks int
	// These are in billionths of a dollar a token, so that the bill is exact.
	input, output, cacheRead, cacheWrite int64
}

var catalogue = map[string]offer{
	Haiku:    {input: 100, output: 500, cacheRead: 10, cacheWrite: 125},
	Sonnet:   {input: 2000, output: 10000, cacheRead: 100, cacheWrite: 2500},
	Sol:      {input: 2000, output: 10000, cacheRead: 200, cacheWrite: 2500, completionLimit: true},
	Reasoner: {completionLimit: true},
	Thinker:  {completionLimit: true, thinks: 9000},
	Llava:    {},
	Llama:    {blind: true},
	Plain:    {input: 300, output: 900, cacheRead: 300, cacheWrite: 300, blind: true, noSchema: true},
}

var keyed = []string{"anthropic", "openai", "bitdeer"}

// Key is the made-up key that a Server demands for a service.
func Key(service string) string { return "made-up-" + service + "-key-5f2c" }

// RoamingKey is an Anthropic key that is tied to no workspace, and Workspace the one that it may use.
const RoamingKey, Workspace = "made-up-roaming-key", "wrkspc_made_up"

// Call is a request that the server found nothing wrong with.
type Call struct {
	// Model is SERVICE:MODEL.
	Model        string
	System, User string
	Picture      image.Image
	// Schema is nil if the request had none.
	Schema    json.RawMessage
	MaxTokens int
	// InputTokens counts the text, the schema and the picture, cached or not.
	InputTokens int
	Time        time.Time
}

// Answer is what the server is to do with a call.
type Answer struct {
	Text string
	// Refuse and CutOff are billed, as they are by the real services.
	Refuse, CutOff bool
	// Padding adds input tokens to the bill, beyond any that the request could hold.
	Padding int
	// A Status makes this an error, with Text as its message.
	Status           int
	Code, RetryAfter string
	// Drop closes the connection without an answer.
	Drop bool
}

// JSON is an answer that holds value.
func JSON(value any) Answer {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return Answer{Text: string(data)}
}

// InTurn gives each answer once, and then the last for ever.
func InTurn(answers ...Answer) func(Call) Answer {
	var mu sync.Mutex
	return func(Call) Answer {
		mu.Lock()
		defer mu.Unlock()
		next := answers[0]
		if len(answers) > 1 {
			answers = answers[1:]
		}
		return next
	}
}

// Server is every service at once, each under a path of its own.
type Server struct {
	URL string

	t      testing.TB
	answer func(Call) Answer

	mu       sync.Mutex
	calls    []Call
	rejected []string
	cached   map[string]bool
	bill     int64
}

// Serve starts a server, and points the test's environment at it. The test fails if a key reaches another's service.
func Serve(t testing.TB, answer func(Call) Answer) *Server {
	s := &Server{t: t, answer: answer, cached: map[string]bool{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{service}/v1/models", s.guard(s.list))
	mux.HandleFunc("POST /anthropic/v1/messages", s.guard(s.complete(readMessages, writeMessage)))
	mux.HandleFunc("POST /{service}/v1/chat/completions", s.guard(s.complete(readChat, writeChat)))
	mux.HandleFunc("GET /{service}/api/tags", s.guard(listTags))
	mux.HandleFunc("POST /{service}/api/show", s.guard(show))
	mux.HandleFunc("POST /{service}/api/chat", s.guard(s.complete(readOllama, writeOllama)))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL
	t.Setenv("ANTHROPIC_BASE_URL", s.URL+"/anthropic")
	t.Setenv("OPENAI_BASE_URL", s.URL+"/openai/v1")
	t.Setenv("BITDEER_BASE_URL", s.URL+"/bitdeer/v1")
	t.Setenv("OLLAMA_HOST", s.URL+"/ollama")
	t.Setenv("OLLAMA_API_KEY", "")
	t.Setenv("ANTHROPIC_WORKSPACE_ID", "")
	for _, service := range keyed {
		t.Setenv(strings.ToUpper(service)+"_API_KEY", Key(service))
	}
	return s
}

// Calls are those that were put to the answer function, oldest first.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Rejected gives the reason for each request that the server found fault with.
func (s *Server) Rejected() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rejected)
}

// Bill is in dollars.
func (s *Server) Bill() float64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return float64(s.bill) / 1e9
}

type handler func(w http.ResponseWriter, r *http.Request, service string)

func (s *Server) guard(next handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		service := cmp.Or(r.PathValue("service"), "anthropic")
		for _, other := range keyed {
			if other != service && strings.Contains(fmt.Sprint(r.Header, r.URL), Key(other)) {
				s.t.Errorf("the key for %s was sent to %s", other, service)
			}
		}
		key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		if service == "anthropic" {
			key = cmp.Or(r.Header.Get("X-Api-Key"), key)
		}
		switch {
		case key == RoamingKey && r.Header.Get("Anthropic-Workspace-Id") != Workspace:
			s.reject(w, service, invalid("this key is not scoped to a workspace, so the anthropic-workspace-id header is required"))
		case slices.Contains(keyed, service) && key != Key(service) && key != RoamingKey:
			s.reject(w, service, Answer{Status: http.StatusUnauthorized, Code: "invalid_api_key", Text: "Incorrect API key provided: " + key})
		case service == "anthropic" && r.Header.Get("Anthropic-Version") == "":
			s.reject(w, service, invalid("anthropic-version: header is required"))
		default:
			next(w, r, service)
		}
	}
}

func (s *Server) list(w http.ResponseWriter, _ *http.Request, service string) {
	var data []object
	for _, name := range slices.Sorted(maps.Keys(catalogue)) {
		model, ok := strings.CutPrefix(name, service+":")
		if !ok {
			continue
		}
		entry := object{"id": model}
		if service == "anthropic" {
			entry["capabilities"] = object{"image_input": object{"supported": true}, "effort": object{"low": object{"supported": name == Sonnet}}}
		}
		data = append(data, entry)
	}
	send(w, http.StatusOK, object{"data": data})
}

// tokens is a call as it is billed.
type tokens struct{ input, output, cacheRead, cacheWrite int }

const maxRequest = 32 << 20

func (s *Server) complete(read func(service string, body []byte) (Call, *Answer), write func(Answer, tokens) object) handler {
	return func(w http.ResponseWriter, r *http.Request, service string) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
		if err != nil {
			s.reject(w, service, Answer{Status: http.StatusRequestEntityTooLarge, Text: err.Error()})
			return
		}
		call, refusal := read(service, body)
		if refusal != nil {
			s.reject(w, service, *refusal)
			return
		}
		call.Time, call.InputTokens = time.Now(), call.count()
		s.mu.Lock()
		s.calls = append(s.calls, call)
		s.mu.Unlock()

		answer := s.answer(call)
		switch {
		case answer.Drop:
			panic(http.ErrAbortHandler)
		case answer.Status != 0:
			fail(w, service, answer)
			return
		case answer.Refuse:
			answer.Text = ""
		case answer.CutOff || Tokens(answer.Text) > call.MaxTokens:
			answer.CutOff, answer.Text = true, answer.Text[:len(answer.Text)/2]
		}
		send(w, http.StatusOK, write(answer, s.charge(call, answer)))
	}
}

// charge treats a system prompt as written to the cache when first seen and read from it after,
// however short it is, so that all four prices are in every bill.
func (s *Server) charge(call Call, answer Answer) tokens {
	s.mu.Lock()
	defer s.mu.Unlock()
	system := Tokens(call.System)
	used := tokens{input: call.InputTokens - system + answer.Padding, output: Tokens(answer.Text), cacheWrite: system}
	if answer.CutOff {
		used.output = call.MaxTokens
	}
	if s.cached[call.Model+call.System] {
		used.cacheRead, used.cacheWrite = system, 0
	}
	s.cached[call.Model+call.System] = true
	price := catalogue[call.Model]
	s.bill += int64(used.input)*price.input + int64(used.output)*price.output +
		int64(used.cacheRead)*price.cacheRead + int64(used.cacheWrite)*price.cacheWrite
	return used
}

func (c Call) count() int {
	total := Tokens(c.System) + Tokens(c.User) + Tokens(string(c.Schema))
	if c.Picture != nil {
		size := c.Picture.Bounds().Size()
		total += (size.X + 27) / 28 * ((size.Y + 27) / 28)
	}
	return total
}

var token = regexp.MustCompile(` ?[A-Za-z]{1,8}| ?[0-9]{1,3}| ?[[:punct:]]{1,3}|\s+|.`)

// Tokens counts a short word, three digits, three marks, a line break or any other character as one token.
func Tokens(text string) int { return len(token.FindAllStringIndex(text, -1)) }

type object = map[string]any

func invalid(format string, args ...any) Answer {
	return Answer{Status: http.StatusBadRequest, Text: fmt.Sprintf(format, args...)}
}

func (s *Server) reject(w http.ResponseWriter, service string, why Answer) {
	s.mu.Lock()
	s.rejected = append(s.rejected, why.Text)
	s.mu.Unlock()
	fail(w, service, why)
}

func fail(w http.ResponseWriter, service string, a Answer) {
	if a.RetryAfter != "" {
		w.Header().Set("Retry-After", a.RetryAfter)
	}
	if service == "anthropic" {
		send(w, a.Status, object{"type": "error", "error": object{"type": "api_error", "message": a.Text, "details": object{"error_code": a.Code}}})
		return
	}
	if service == "ollama" {
		send(w, a.Status, object{"error": a.Text})
		return
	}
	send(w, a.Status, object{"error": object{"type": "invalid_request_error", "message": a.Text, "code": a.Code}})
}

func send(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The client may have gone.
}

// strictly decodes a request, and fails on any field that the target does not have.
func strictly(data []byte, target any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(target)
}

// addPicture refuses one that a service would shrink silently, too.
func (c *Call) addPicture(mediaType, encoded string) error {
	picture, format, err := image.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	switch {
	case err != nil:
		return fmt.Errorf("could not process the picture: %w", err)
	case mediaType != "image/"+format:
		return fmt.Errorf("the picture is a %s, and not %s", format, mediaType)
	case c.Picture != nil || c.User != "":
		return errors.New("one picture is allowed, before the text")
	case max(picture.Bounds().Dx(), picture.Bounds().Dy()) > 1568 || (Call{Picture: picture}).count() > 1568:
		return fmt.Errorf("the picture is too large: %v", picture.Bounds().Size())
	}
	c.Picture = picture
	return nil
}

// checkSchema admits the part of JSON Schema that every service and llama.cpp take in strict mode.
func checkSchema(raw json.RawMessage) error {
	var schema struct {
		Type                 string
		Properties           map[string]json.RawMessage
		Required             []string
		AdditionalProperties *bool
		Items                json.RawMessage
		Enum                 []string
	}
	if err := strictly(raw, &schema); err != nil {
		return fmt.Errorf("unsupported schema: %w", err)
	}
	switch schema.Type {
	case "string", "integer", "number", "boolean":
		return nil
	case "array":
		return checkSchema(schema.Items)
	case "object":
		if schema.AdditionalProperties == nil || *schema.AdditionalProperties {
			return errors.New("additionalProperties must be false")
		}
		for name, property := range schema.Properties {
			if !slices.Contains(schema.Required, name) {
				return fmt.Errorf("%s must be required", name)
			}
			if err := checkSchema(property); err != nil {
				return err
			}
		}
		return nil
	}
	return fmt.Errorf("unsupported type %q", schema.Type)
}
