// Package llm asks language models for typed answers, within a budget, and accounts for what they cost.
// It holds no SDK: package services connects a Model to the client that speaks its protocol.
package llm

import (
	"cmp"
	"net"
	"net/url"
	"os"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

// The services that a model's name can start with.
const (
	Anthropic = "anthropic"
	OpenAI    = "openai"
	Ollama    = "ollama"
	Bitdeer   = "bitdeer"
)

// The models that front ends offer to a user who has not named one.
const (
	OfferedRater   = "anthropic:claude-haiku-5-5"
	OfferedAnalyst = "anthropic:claude-sonnet-5-5"
)

// An Anthropic key that is not tied to one workspace must name one in a header.
const (
	WorkspaceVar    = "ANTHROPIC_WORKSPACE_ID"
	WorkspaceHeader = "anthropic-workspace-id"
)

type service struct {
	base, baseVar, keyVar string
}

var services = map[string]service{
	Anthropic: {"https://api.anthropic.com", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"},
	OpenAI:    {"https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY"},
	Ollama:    {"http://localhost:11434", "OLLAMA_HOST", "OLLAMA_API_KEY"},
	Bitdeer:   {"https://api-inference.bitdeer.ai/v1", "BITDEER_BASE_URL", "BITDEER_API_KEY"},
}

// Endpoint is where a model is served, and the key for that service alone.
type Endpoint struct {
	Service string
	// Model is the name that the service knows.
	Model string
	Base  *url.URL
	Key   string
}

// Resolve finds the endpoint of a name such as "anthropic:claude-haiku-5-5".
// keys maps a service to its key, and comes before the environment.
func Resolve(name string, keys map[string]string) (Endpoint, error) {
	e, err := locate(name, keys)
	if err != nil {
		return Endpoint{}, err
	}
	s := services[e.Service]
	ownServer := e.Service == Ollama || e.Service == OpenAI && e.Base.String() != s.base
	switch {
	case e.Key == "" && !ownServer:
		return Endpoint{}, fault.New(fault.BadInput, "%s needs a key, and %s is not set", name, s.keyVar).
			Try("Set %s, or run without this model.", s.keyVar)
	case strings.ContainsFunc(e.Key, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }):
		return Endpoint{}, fault.New(fault.BadInput, "the key for %s holds a space or a character that no key has", e.Service).
			Try("Copy it again into %s.", s.keyVar)
	}
	return e, nil
}

// locate is Resolve without the demand for a key.
func locate(name string, keys map[string]string) (Endpoint, error) {
	prefix, model, _ := strings.Cut(name, ":")
	s, ok := services[prefix]
	if model = strings.TrimSpace(model); !ok || model == "" {
		return Endpoint{}, fault.New(fault.BadInput, "%q does not name a model", name).
			Try("Write SERVICE:MODEL, as in %s. The services are %s.", OfferedRater, strings.Join(study.Services, ", "))
	}
	address := cmp.Or(strings.TrimSpace(os.Getenv(s.baseVar)), s.base)
	if prefix == Ollama {
		address = ollamaBase(address)
	}
	base, err := url.Parse(strings.TrimRight(address, "/"))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return Endpoint{}, fault.New(fault.BadInput, "%s is not an http or https address", s.baseVar).
			Try("Set it to one, such as %s, or unset it.", s.base)
	}
	key := cmp.Or(strings.TrimSpace(keys[prefix]), strings.TrimSpace(os.Getenv(s.keyVar)))
	return Endpoint{Service: prefix, Model: model, Base: base, Key: key}, nil
}

// ollamaBase reads OLLAMA_HOST as Ollama does, where a bare host is enough.
func ollamaBase(host string) string {
	host = strings.TrimSuffix(strings.TrimRight(host, "/"), "/v1")
	if !strings.Contains(host, "://") {
		if _, _, err := net.SplitHostPort(host); err != nil {
			host += ":11434"
		}
		host = "http://" + host
	}
	return host
}

// String is the model's name, so that printing an Endpoint never shows its key.
func (e Endpoint) String() string { return e.Service + ":" + e.Model }

// unbilled reports whether the server is on this machine and is given no key to bill.
func (e Endpoint) unbilled() bool {
	host := e.Base.Hostname()
	return e.Key == "" && (host == "localhost" || net.ParseIP(host).IsLoopback())
}

// redact removes the key from what a server said. Local servers take stand-ins such as "none", which are ordinary words.
func (e Endpoint) redact(text string) string {
	if len(e.Key) < 8 {
		return text
	}
	return strings.ReplaceAll(text, e.Key, "{{key}}")
}
