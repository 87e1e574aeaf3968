package rater

import (
	"embed"
	"iter"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed data
var data embed.FS

// rows yields the lines of a data file, less blanks and comments, each cut at its first colon.
func rows(file string) iter.Seq2[string, string] {
	content, err := data.ReadFile(file)
	if err != nil {
		panic(err)
	}
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(string(content)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			if head, rest, _ := strings.Cut(line, ":"); !yield(strings.TrimSpace(head), strings.TrimSpace(rest)) {
				return
			}
		}
	}
}

// wordClasses holds the sets of data/words.txt by name.
var wordClasses = sync.OnceValue(func() map[string]map[string]bool {
	classes := map[string]map[string]bool{}
	for class, list := range rows("data/words.txt") {
		if classes[class] == nil {
			classes[class] = map[string]bool{}
		}
		for _, word := range words(list) {
			classes[class][word] = true
		}
	}
	return classes
})

// unspaced says whether r is of a script that is written without spaces between words.
func unspaced(r rune) bool {
	return r >= 0xE00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// words splits text into lower-case words and numbers. In unspaced scripts each character counts as a word.
func words(text string) []string {
	var spaced strings.Builder
	for _, r := range norm.NFKC.String(text) {
		switch {
		case unspaced(r):
			spaced.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r):
			spaced.WriteRune(unicode.ToLower(r))
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

// plain is text as its words alone, a space apart.
func plain(text string) string { return strings.Join(words(text), " ") }

// holds says whether one plain text has another among its words.
func holds(text, phrase string) bool {
	return phrase != "" && strings.Contains(" "+text+" ", " "+phrase+" ")
}

// terms are the words of text that carry its meaning.
func terms(text string) []string {
	var kept []string
	for _, word := range words(text) {
		if !wordClasses()["filler"][word] {
			kept = append(kept, word)
		}
	}
	return kept
}

// stem strips the commonest English endings, so that "ordering" meets "orders".
func stem(word string) string {
	for _, ending := range []string{"s", "ing", "ed", "e", "i", "y"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= 3 && !strings.HasSuffix(word, "ss") {
			word = root
		}
	}
	return word
}

// stems is the set of the stems of text's terms.
func stems(text string) map[string]bool {
	set := map[string]bool{}
	for _, term := range terms(text) {
		set[stem(term)] = true
	}
	return set
}

// firstWords cuts text after n words, as spaces divide them.
func firstWords(text string, n int) string {
	var kept []string
	for word := range strings.FieldsSeq(text) {
		if len(kept) == n {
			break
		}
		kept = append(kept, word)
	}
	return strings.Join(kept, " ")
}
