package insight

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
)

//go:embed words.yaml
var wordsYAML []byte

type lexicon struct {
	Retreat, Home, Basket, Onward, Success, Failure, Missing phrases
}

// phrases are stored as spaced returns them.
type phrases []string

var words = sync.OnceValue(func() (l lexicon) {
	if err := yaml.UnmarshalWithOptions(wordsYAML, &l, yaml.Strict()); err != nil {
		panic(err)
	}
	for _, list := range []phrases{l.Retreat, l.Home, l.Basket, l.Onward, l.Success, l.Failure, l.Missing} {
		for i := range list {
			list[i] = spaced(list[i])
		}
	}
	return l
})

// spaced returns text's words in lower case, each between spaces, so that Contains matches whole words.
func spaced(text string) string {
	text = strings.ReplaceAll(strings.ToLower(text), "’", "'")
	between := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\'' && r != '‹' }
	return " " + strings.Join(strings.FieldsFunc(text, between), " ") + " "
}

func (p phrases) in(text string) bool {
	text = spaced(text)
	return slices.ContainsFunc(p, func(phrase string) bool { return strings.Contains(text, phrase) })
}

func (p phrases) has(text string) bool { return slices.Contains(p, spaced(text)) }

// announcesSuccess reports whether a line tells the user that something worked.
func announcesSuccess(line string) bool { return words().Success.in(line) && !words().Failure.in(line) }

// conventional reports whether an icon is one that nearly everybody can read.
func conventional(icon string) bool {
	l := words()
	return l.Home.in(icon) || l.Basket.in(icon) || l.Retreat.in(icon) || l.Onward.in(icon)
}

// mentions reports whether text holds all of part's words, in a run.
func mentions(text, part string) bool {
	part = spaced(part)
	return strings.TrimSpace(part) != "" && strings.Contains(spaced(text), part)
}

// clip puts an app's text on one line of at most n characters.
func clip(text string, n int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= n {
		return string(runes)
	}
	return strings.TrimSpace(string(runes[:n-1])) + "…"
}

func quote(label string) string { return "“" + clip(label, 48) + "”" }

func quoteMessage(message string) string {
	return "“" + strings.TrimSuffix(clip(message, 140), ".") + "”"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// list joins the first three items as prose, and counts the rest.
func list(items []string) string {
	const most = 3
	if len(items) > most {
		items = append(slices.Clone(items[:most]), fmt.Sprintf("%d more", len(items)-most))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// capital starts a sentence that begins with our own words, or with a quotation mark.
func capital(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
