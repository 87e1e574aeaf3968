package llm

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop/internal/fault"
)

func ownPrices(t *testing.T, text string) string {
	dir := t.TempDir()
	if err := os.WriteFile(PricesPath(dir), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestPriceOf(t *testing.T) {
	dir := ownPrices(t, "\ufeffmodels:\r\n  openai:gpt-6-sol: {input: 1, output: 2}\r\n  ollama:big*: {input: 3, output: 4, cache_read: 0}\r\n")
	for name, want := range map[string]*Price{
		"openai:gpt-6-sol":                    {1, 2, 1, 1},
		"ollama:big:70b":                      {3, 4, 0, 3},
		"ollama:small":                        {},
		"anthropic:claude-haiku-4-5-20251001": {1, 5, 0.1, 1.25},
		"anthropic:claude-sonnet-5-9":         nil,
		"bitdeer:gpt-6-sol":                   nil,
	} {
		if got, err := PriceOf(name, dir); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}

func TestBadPricesAreRefused(t *testing.T) {
	for text, says := range map[string]string{
		"models:\n  openai:x: {input: 1}":               "both",
		"models:\n  openai:x: {input: -1, output: 1}":   "-1",
		"models:\n  openai:x: {input: .nan, output: 1}": "NaN",
		"models:\n  openai:x: {input: 1, outptu: 1}":    "outptu",
		"models:\n  gpt: {input: 1, output: 1}":         "service",
	} {
		if _, err := PriceOf("openai:x", ownPrices(t, text)); fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// premium models are listed so that the budget does not count them at the stand-in.
var premium = regexp.MustCompile(`-pro$|:o1$|opus-4-[01]$`)

func TestShippedPrices(t *testing.T) {
	shipped, err := parsePrices(shippedPrices)
	if err != nil || shipped.find(OfferedRater) == nil || shipped.find(OfferedAnalyst) == nil {
		t.Fatalf("the offered models need prices: %v", err)
	}
	for name, p := range shipped {
		if (p.ceiling(1, 0) > standIn.ceiling(1, 0) || p.Output > standIn.Output) && !premium.MatchString(name) {
			t.Errorf("%s is dearer than the stand-in for unknown prices", name)
		}
	}
}

func TestOllamaHost(t *testing.T) {
	for host, want := range map[string]string{
		"box":                    "http://box:11434",
		"0.0.0.0:8000":           "http://0.0.0.0:8000",
		"[::1]":                  "http://[::1]:11434",
		"https://box.example/":   "https://box.example",
		"http://box.example/v1/": "http://box.example",
	} {
		if got := ollamaBase(host); got != want {
			t.Errorf("%s: got %s, want %s", host, got, want)
		}
	}
}
