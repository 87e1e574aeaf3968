package rater

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// englishWords are those of the lexicon, which between them cover most of any English page.
var englishWords = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for _, text := range theLexicon().texts() {
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			known[word] = true
		}
	}
	return known
})

// foreign says whether text is mostly in another language than English. It goes by the words, since
// prototypes claim lang="en" whatever they hold, and a few borrowed ones on a menu must not cost a large download.
func foreign(text string) bool {
	var english, other, all int
	seen := map[string]bool{}
	for line := range strings.Lines(text) {
		found := words(line)
		if slices.ContainsFunc(found, func(word string) bool { return wordClasses()["placeholder"][word] }) {
			continue
		}
		for _, word := range found {
			first, size := utf8.DecodeRuneInString(word)
			if seen[word] || !unicode.IsLetter(first) || size == len(word) && unicode.Is(unicode.Latin, first) {
				continue
			}
			seen[word] = true
			all++
			switch {
			case !unicode.Is(unicode.Latin, first):
				other += 2
			case wordClasses()["foreign"][word] || len(word) > utf8.RuneCountInString(word):
				other++
			case englishWords()[word] || wordClasses()["filler"][word]:
				english++
			}
		}
	}
	return other >= english+2 && other+all > 3*english || all >= 15 && english*12 < all
}
