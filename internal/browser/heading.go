package browser

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
)

var (
	numbered = regexp.MustCompile(`(\pL+)[ _-]?\d+`)
	plural   = regexp.MustCompile(`\d+ \pL+`)
)

// heading is a screen's heading, less what it says of the hour, of counts and of emptiness.
type heading struct {
	*language.Language
	words []string
	stage string
	// echo is the first word that may be the user's own, as in "Thanks, Sam".
	echo           int
	greets, vacant bool
}

func readHeading(l *language.Language, text string) heading {
	text = strings.ToLower(tallied.ReplaceAllString(text, ""))
	h := heading{Language: l, stage: stageIn(l, text)}
	text = plural.ReplaceAllStringFunc(text, func(count string) string { return strings.TrimSuffix(count, "s") })
	words := language.Words(text)
	h.words, h.echo = slices.Clone(words), len(words)
	if at := strings.IndexAny(text, `,:"“«‘`); at >= 0 {
		h.echo = len(language.Words(text[:at]))
	}
	opening, _, comma := strings.Cut(text, ",")
	for _, hit := range l.Signs.Find(words) {
		said := h.words[hit.From:hit.To]
		switch {
		case hit.Any(language.None) && hit.From == 0 && hit.To < len(words):
			return heading{Language: l, vacant: true}
		case hit.Any(language.Vacant) && hit.From > 0 && hit.To == len(words):
			h.vacant = true
			clear(said)
		case hit.Any(language.Greeting), hit.From == 0 && comma && l.Signs.Is(opening, language.Hail):
			h.greets = true
			clear(said)
			said[0] = "hello"
		}
		if hit.Any(language.Greeting, language.Hail, language.Addressee) {
			h.echo = min(h.echo, hit.To)
		}
	}
	return h
}

// lasting gives the words that are the same for every user. Typing "coffee" must not rename a page that was called "Coffee" all along.
func (h heading) lasting(own []string) []string {
	kept := []string{h.stage}
	for i, word := range h.words {
		if echoed := i >= h.echo && slices.Contains(own, word); !echoed && !strings.ContainsAny(word, "0123456789") && !h.Signs[word].Any(language.Owner) {
			kept = append(kept, word)
		}
	}
	return kept
}

// stageIn finds the likes of "step 2".
func stageIn(l *language.Language, text string) string {
	for _, match := range numbered.FindAllStringSubmatch(text, -1) {
		if l.Signs.Is(match[1], language.Stage) {
			return match[0]
		}
	}
	return ""
}
