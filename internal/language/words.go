// Package language is all that GhostLoop knows of words: how text splits into them, which language it is in, and what
// the phrases and icons that apps have in common mean. The vocabulary is model-written, and is about no one app.
package language

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var clock = regexp.MustCompile(`\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d{1,2})[:h](\d\d)\b`)

// Words splits text into lower-case words and numbers. A time of day is one word, such as "15:00", however it is
// written. In scripts that are written without spaces, each character is one.
func Words(text string) (words []string) {
	text = strings.ToLower(norm.NFKC.String(text))
	from := 0
	if strings.ContainsAny(text, "0123456789") {
		for _, at := range clock.FindAllStringIndex(text, -1) {
			words = append(appendWords(words, text[from:at[0]]), clockWord(text[at[0]:at[1]]))
			from = at[1]
		}
	}
	return appendWords(words, text[from:])
}

func appendWords(words []string, text string) []string {
	start := -1
	for i, r := range text + " " {
		inWord := !Unspaced(r) && (unicode.IsLetter(r) || unicode.IsDigit(r) || start >= 0 && unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r))
		if !inWord && start >= 0 {
			words, start = append(words, text[start:i]), -1
		}
		if Unspaced(r) {
			words = append(words, string(r))
		} else if inWord && start < 0 {
			start = i
		}
	}
	return words
}

func clockWord(text string) string {
	m := clock.FindStringSubmatch(text)
	hour, _ := strconv.Atoi(m[1] + m[4])
	minute, _ := strconv.Atoi(m[2] + m[5])
	switch m[3] {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return fmt.Sprintf("%02d:%02d", hour, minute)
}

// Unspaced reports whether r is of a script that is written without spaces between words.
func Unspaced(r rune) bool {
	return r >= 0xE00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// IsClock reports whether a word is a time of day.
func IsClock(word string) bool { return len(word) == 5 && word[2] == ':' }

// IsNumber reports whether a word starts with a digit.
func IsNumber(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// Plain is text as its words alone, a space apart.
func Plain(text string) string { return strings.Join(Words(text), " ") }

// Trim takes what is no letter off both ends of text.
func Trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// Mentions reports whether text holds all of part's words, in a run.
func Mentions(text, part string) bool {
	part = Plain(part)
	return part != "" && strings.Contains(" "+Plain(text)+" ", " "+part+" ")
}

// Stem strips the commonest English endings, so that "ordering" meets "orders". A long word loses its end in any
// language, since that is where most of them inflect.
func Stem(word string) string {
	const shortest, longest = 3, 6
	for _, ending := range []string{"s", "ing", "ed", "e", "i", "y"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= shortest && !strings.HasSuffix(word, "ss") {
			word = root
		}
	}
	if utf8.RuneCountInString(word) > longest && !IsNumber(word) {
		return string([]rune(word)[:longest])
	}
	return word
}
