package analyst

import (
	"context"
	"errors"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/outcome"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// ChecksInput is what is known of an app before its task has checks.
type ChecksInput struct {
	Task  study.Task
	Start trace.Screen
	// Screens are any others that were seen.
	Screens []trace.Screen
	// Source holds the files that an imported app reaches, for the screens that nobody saw.
	Source archive.Tree
}

type checksAnswer struct {
	Checks []struct {
		Kind  string `json:"kind" jsonschema:"enum=text,enum=url"`
		Value string `json:"value"`
		Why   string `json:"why"`
	} `json:"checks"`
}

var checksPrompt = newPrompt[checksAnswer]("checks")

// Checks suggests checks for a task, the best first. Any that the app does not hold, or that hold at the start, are dropped.
func Checks(ctx context.Context, m *llm.Model, in ChecksInput) ([]trace.Offer, error) {
	wording, routes := scan(in.Source, in.Task.Goal)
	anywhere := browser.Observation{Seen: slices.Clone(wording), URLs: routes}
	for _, s := range append([]trace.Screen{in.Start}, in.Screens...) {
		anywhere.Seen = slices.Concat(anywhere.Seen, []string{s.Text}, s.Messages)
		anywhere.URLs = append(anywhere.URLs, llm.Route(s.URL))
		for _, c := range s.Controls {
			if c.Href != "" && (!strings.Contains(c.Href, ":") || sameOrigin(c.Href, s.URL)) {
				anywhere.URLs = append(anywhere.URLs, llm.Route(c.Href))
			}
		}
	}
	answer, err := checksPrompt.Ask(ctx, m, llm.Question[checksAnswer]{
		Data: map[string]any{
			"Goal": in.Task.Goal, "Start": in.Start, "Screens": first(20, in.Screens),
			"Routes": strings.Join(distinct(anywhere.URLs), "\n"), "Wording": strings.Join(wording, "\n"),
		},
		Room: 600,
		Check: func(a checksAnswer) error {
			if a.Checks == nil {
				return errors.New(`it had no list of "checks"`)
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}

	atStart := browser.Observation{Seen: []string{in.Start.Text}, URLs: []string{in.Start.URL}}
	var offers []trace.Offer
	var taken []study.Check
	for _, c := range answer.Checks {
		check := study.Check{Text: llm.Line(c.Value, 200)}
		if c.Kind == "url" {
			check = study.Check{URL: check.Text}
		}
		if holds(check, anywhere) && !holds(check, atStart) && !slices.Contains(taken, check) {
			taken = append(taken, check)
			offers = append(offers, trace.Offer{Task: in.Task.ID, Text: check.Text, URL: check.URL, Why: llm.Line(c.Why, 300)})
		}
	}
	return first(5, offers), nil
}

func holds(check study.Check, o browser.Observation) bool {
	return outcome.NewChecker([]study.Check{check}, nil).See(o, false)
}

func sameOrigin(a, b string) bool {
	return strings.TrimSuffix(a, llm.Route(a)) == strings.TrimSuffix(b, llm.Route(b))
}

var (
	sourceFile = regexp.MustCompile(`\.([jt]sx?|html)$`)
	// Wording is text between tags, or a string that starts as a sentence does.
	sourceWording = regexp.MustCompile(`[^=]>\s*([\pL\pN][^<>{}=]*?)\s*[<{]|["'` + "`" + `]([\p{Lu}\p{Lo}][^"'` + "`" + `$\n]+)`)
	sourceRoute   = regexp.MustCompile(`["'` + "`" + `]#?(/[\w/:-]+)["'` + "`" + `$]`)
)

// scan finds the wording and routes in an app's source. Files that share more words with the goal come first,
// since only so much fits in a prompt.
func scan(tree archive.Tree, goal string) (wording, routes []string) {
	shared := map[string]int{}
	for name, data := range tree {
		if !sourceFile.MatchString(name) {
			continue
		}
		text := strings.ToLower(string(data))
		shared[name] = 0
		for word := range strings.FieldsSeq(strings.ToLower(goal)) {
			if word = strings.Trim(word, ".,!?"); len(word) > 3 && strings.Contains(text, word) {
				shared[name]++
			}
		}
	}
	names := slices.Sorted(maps.Keys(shared))
	slices.SortStableFunc(names, func(a, b string) int { return shared[b] - shared[a] })
	for _, name := range names {
		for _, match := range sourceWording.FindAllSubmatch(tree[name], -1) {
			wording = append(wording, llm.Line(html.UnescapeString(string(match[1])+string(match[2])), 200))
		}
		for _, match := range sourceRoute.FindAllSubmatch(tree[name], -1) {
			routes = append(routes, string(match[1]))
		}
	}
	return distinct(wording), routes
}

func distinct(all []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool {
		again := seen[s]
		seen[s] = true
		return again
	})
}
