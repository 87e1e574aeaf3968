package suggest

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/goccy/go-yaml"

	"github.com/ghostloop/ghostloop/trace"
)

//go:embed languages.yaml
var languagesYAML []byte

// language is an entry of languages.yaml, which explains its fields.
type language struct {
	Code, Script, Back, Onward      string
	Common, Verbs, Places, Unnaming []string
	Done                            map[string]string
}

var languages = sync.OnceValue(func() (all []language) {
	if err := yaml.UnmarshalWithOptions(languagesYAML, &all, yaml.Strict()); err != nil {
		panic(err)
	}
	return all
})

// language goes by the app's words, since exports say lang="en" whatever they are written in.
// An app in a language that the file lacks gets its own words and an arrow, never English.
func (in Input) language(screen trace.Screen) language {
	var text strings.Builder
	for _, s := range in.Record.Sightings {
		if s.Variant == in.Variant {
			text.WriteString(strings.ToLower(s.Screen.Text) + "\n")
		}
	}
	words := strings.FieldsFunc(text.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	declared, _, _ := strings.Cut(strings.ToLower(screen.Lang), "-")
	best, most := language{Back: "← %s", Onward: "%s"}, len(words)/40
	for _, lang := range languages() {
		votes, script := 0, unicode.Scripts[lang.Script]
		for _, word := range words {
			if slices.Contains(lang.Common, word) || slices.Contains(lang.Verbs, word) || slices.Contains(lang.Places, word) ||
				script != nil && strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(script, r) }) {
				votes++
			}
		}
		if lang.Code == declared {
			votes += 1 + votes/2
		}
		if votes > most {
			best, most = lang, votes
		}
	}
	return best
}

func startsWith(text string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.HasPrefix(strings.ToLower(text)+" ", phrase+" ") })
}

// isAction reports whether a name, such as "Create your account", is already what a button would say.
func (l language) isAction(name string) bool { return startsWith(name, l.Verbs) }

// action turns the news that something was done into the action: "Order confirmed" into "Confirm order",
// and "Latte added to cart" into "Add to cart". It returns "" for any other text.
func (l language) action(news string) string {
	words := strings.Fields(strings.ToLower(strings.TrimFunc(news, func(r rune) bool { return !unicode.IsLetter(r) })))
	words = slices.DeleteFunc(words, func(word string) bool { return l.Done[word] == "-" })
	for i, word := range words {
		if verb := l.Done[word]; verb != "" && i+1 < len(words) && slices.Contains(l.Common, words[i+1]) {
			return verb + " " + strings.Join(words[i+1:], " ")
		} else if verb != "" && i+1 == len(words) {
			return strings.TrimSpace(verb + " " + strings.Join(words[:i], " "))
		}
	}
	return ""
}
