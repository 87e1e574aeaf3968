package study

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Limits of a study.
const (
	MaxVariants = 20
	MaxTasks    = 50
	MaxTrials   = 100_000
	MaxSteps    = 500
)

// The minds and raters that need no model service.
const (
	BuiltinMind    = "builtin"
	PathMind       = "path"
	EmbeddingRater = "embedding"
	WordsRater     = "words"
	// Agent names a mind, rater or analyst whose questions wait until an agent answers them.
	Agent = "agent"
	// ClaudeCode and Codex name the user's own programs.
	ClaudeCode = "claude-code"
	Codex      = "codex"
	// Custom names a mind or a rater that a Go program has plugged in.
	Custom = "custom"
)

// Services are the prefixes of a model's name, as in anthropic:MODEL.
var Services = []string{"anthropic", "openai", "ollama", "bitdeer"}

// Programs answer as a model, alone or as PROGRAM:MODEL.
var Programs = []string{ClaudeCode, Codex}

// programModel admits no model's name that a program would take for a flag.
var programModel = regexp.MustCompile(`^\w[\w.:/@\[\]-]*$`)

// IsModel reports whether a resolved mind, rater or analyst is a language model.
func IsModel(spec string) bool {
	service, _, _ := strings.Cut(spec, ":")
	return spec == Agent || slices.Contains(Services, service) || slices.Contains(Programs, service)
}

// DefaultsFile is the name of the file that holds a user's Defaults.
const DefaultsFile = "defaults.yaml"

// Defaults are a user's own standing choices.
type Defaults struct {
	Rater    string    `json:"rater,omitempty"`
	Analyst  string    `json:"analyst,omitempty"`
	Personas []Persona `json:"-"`
}

// Resolve checks the study and returns a copy with every default filled in, every name in its standard spelling,
// every path absolute and every persona of its population defined, so that it can be frozen.
func (s Study) Resolve(defaults Defaults) (Study, error) {
	s.Variants, s.Tasks, s.Personas = slices.Clone(s.Variants), slices.Clone(s.Tasks), slices.Clone(s.Personas)
	s.Mind = cmp.Or(s.Mind, BuiltinMind)
	s.Rater = cmp.Or(s.Rater, defaults.Rater, EmbeddingRater)
	s.Analyst = cmp.Or(s.Analyst, defaults.Analyst)
	for _, step := range []func() error{
		s.resolveMinds, s.resolveNumbers, s.resolveTasks, s.resolveVariants, s.resolveBrowser,
		func() error { return s.resolvePopulation(defaults.Personas) },
	} {
		if err := step(); err != nil {
			return Study{}, err
		}
	}
	s.Name = cmp.Or(s.Name, s.Tasks[0].Goal)
	s.origin = nil
	return s, nil
}

func (s *Study) resolveMinds() (err error) {
	if s.Mind, err = resolveSpec(s.origin, "mind", s.Mind); err != nil {
		return err
	}
	if s.Rater, err = resolveSpec(s.origin, "rater", s.Rater); err != nil {
		return err
	}
	s.Analyst, err = resolveSpec(s.origin, "analyst", cmp.Or(s.Analyst, "none"))
	if s.Analyst == "none" {
		s.Analyst = ""
	}
	return err
}

// ResolveSpec checks the name of a "mind", "rater" or "analyst", and returns its standard spelling.
func ResolveSpec(role, spec string) (string, error) { return resolveSpec(nil, role, spec) }

func resolveSpec(o *origin, role, spec string) (string, error) {
	if spec == Custom && role != "analyst" {
		return spec, nil
	}
	own := map[string][]string{
		"mind": {BuiltinMind, PathMind}, "rater": {EmbeddingRater, WordsRater, "exec"}, "analyst": {"none"},
	}[role]
	typed, rest, _ := strings.Cut(spec, ":")
	kind, err := pick(o, role, role, strings.TrimSpace(typed), slices.Concat(own, []string{Agent}, Programs, Services))
	if err != nil {
		return "", err
	}
	switch rest = strings.TrimSpace(rest); {
	case kind == "exec" && rest == "":
		return "", o.bad(role, "the exec rater has no command").Try("Write it as exec:COMMAND.")
	case slices.Contains(Services, kind) && rest == "":
		return "", o.bad(role, "the %s %q names no model", role, spec).Try("Write it as %s:MODEL.", kind)
	case slices.Contains(Programs, kind) && rest != "" && !programModel.MatchString(rest):
		return "", o.bad(role, "%q is not a model's name", rest).Try("Write it as %s:MODEL, or as %[1]s for the program's own default.", kind)
	case rest != "" && kind != Agent && (kind == "exec" || IsModel(kind)):
		return kind + ":" + rest, nil
	case rest != "":
		return "", o.bad(role, "the %s %q takes nothing after its name", role, kind).Try("Write it as %s.", kind)
	}
	return kind, nil
}

func (s *Study) resolveNumbers() error {
	for _, n := range []struct {
		key         string
		value, most int
	}{{"trials", s.Trials, MaxTrials}, {"max_steps", s.MaxSteps, MaxSteps}} {
		if n.value < 0 || n.value > n.most || n.value == 0 && s.origin.has(fold(n.key)) {
			return s.origin.bad(fold(n.key), "%s is %d", n.key, n.value).Try("Choose from 1 to %d, or leave it out.", n.most)
		}
	}
	if !(s.Budget > 0) && (s.Budget != 0 || s.origin.has("budget")) {
		return s.origin.bad("budget", "budget is %v", s.Budget).Try("Give an amount in dollars above 0, such as 0.50.")
	}
	s.MaxSteps, s.Seed = cmp.Or(s.MaxSteps, 25), cmp.Or(s.Seed, 1)
	return nil
}

func (s *Study) resolveBrowser() (err error) {
	if err := s.Browser.resolve(s.origin); err != nil {
		return err
	}
	s.AllowWrites, err = s.addresses("allow_writes", s.AllowWrites, hostOf)
	if err != nil {
		return err
	}
	s.AllowOrigins, err = s.addresses("allow_origins", s.AllowOrigins, originOf)
	return err
}

// Hosts reads hosts as a study's allow_writes does.
func Hosts(typed []string) ([]string, error) {
	return new(Study).addresses("allow_writes", typed, hostOf)
}

func (s *Study) addresses(key string, typed []string, clean func(string) (string, bool)) ([]string, error) {
	var out []string
	for i, text := range typed {
		address, ok := clean(text)
		if !ok {
			return nil, s.origin.bad(fmt.Sprintf("%s[%d]", fold(key), i), "%q in %s is not an address", text, key).
				Try("Write it like staging.example.com.")
		}
		out = append(out, address)
	}
	return out, nil
}

// Cap is the number of trials for each variant and task: of a run alone, or at most in a comparison.
func (s Study) Cap(comparing bool) int {
	alone, compared := 60, 200
	switch {
	case s.Trials > 0:
		return s.Trials
	case s.Mind == PathMind:
		return 1
	case IsModel(s.Mind):
		alone, compared = 10, 40
	}
	if comparing {
		return compared
	}
	return alone
}

// Hash identifies a resolved study.
func (s Study) Hash() string {
	data, _ := json.Marshal(s)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
