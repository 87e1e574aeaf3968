package builtin

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// words is text in lower case, without its punctuation. A time of day is one word, such as "15:00".
type words []string

var clockPattern = regexp.MustCompile(`\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d{1,2})[:h](\d\d)\b`)

// split cuts text into words. In scripts that are written without spaces, each character is one.
func split(text string) words {
	text = strings.ToLower(norm.NFKC.String(text))
	if !strings.ContainsAny(text, "0123456789") {
		return splitPlain(text)
	}
	var all words
	from := 0
	for _, at := range clockPattern.FindAllStringIndex(text, -1) {
		all = append(append(all, splitPlain(text[from:at[0]])...), clockWord(text[at[0]:at[1]]))
		from = at[1]
	}
	return append(all, splitPlain(text[from:])...)
}

func splitPlain(text string) words {
	var all words
	start := -1
	for i, r := range text + " " {
		unspaced := r >= 0xe00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
		inWord := !unspaced && (unicode.IsLetter(r) || unicode.IsDigit(r) || start >= 0 && unicode.IsMark(r))
		if !inWord && start >= 0 {
			all, start = append(all, text[start:i]), -1
		}
		if unspaced {
			all = append(all, string(r))
		} else if inWord && start < 0 {
			start = i
		}
	}
	return all
}

func clockWord(text string) string {
	m := clockPattern.FindStringSubmatch(text)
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

func isClock(word string) bool { return len(word) == 5 && word[2] == ':' }

func isNumber(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

func (w words) String() string { return strings.Join(w, " ") }

// has reports whether a word is there in any inflection, or split in two as "pick up" is.
func (w words) has(word string) bool {
	for i, other := range w {
		if akin(word, other) {
			return true
		}
		if rest, ok := strings.CutPrefix(word, other); ok && i+1 < len(w) && rest == w[i+1] {
			return true
		}
	}
	return false
}

// share is the part of wanted that is there, from 0 to 1.
func (w words) share(wanted words) float64 {
	if len(wanted) == 0 {
		return 0
	}
	if len(wanted) == 2 && slices.Contains(w, wanted[0]+wanted[1]) {
		return 1
	}
	found := 0
	for _, word := range wanted {
		if w.has(word) {
			found++
		}
	}
	return float64(found) / float64(len(wanted))
}

// akin reports whether two words differ by no more than an ending.
func akin(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	switch {
	case a == b:
		return true
	case len(a) < 3 || isNumber(a):
		return false
	case len(a) < 5:
		return b == a+"s" || b == a+"es"
	}
	return len(b)-len(a) <= 3 && strings.HasPrefix(b, a[:len(a)-1])
}

// digits keeps only the digits of text.
func digits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// quote shortens a label for a remark.
func quote(text string) string {
	const most = 48
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	return "“" + string(runes) + "”"
}
