package trace

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold is text as checks and paths compare it: without letter case, spacing, the curl of quotation marks or the length of dashes.
func Fold(text string) string { return strings.ReplaceAll(level(text), " ", "") }

// level is Fold with the spaces left in.
func level(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == '‘' || r == '’':
			return '\''
		case r == '“' || r == '”':
			return '"'
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
}

// Contains reports whether text holds part, once both are folded.
func Contains(text, part string) bool { return strings.Contains(Fold(text), Fold(part)) }

// Says is Contains for whole words and numbers: "Unsubscribed" does not say "subscribed", nor "12 tickets" "2 tickets".
func Says(text, phrase string) bool {
	text, phrase = level(text), Fold(phrase)
	if phrase == "" {
		return true
	}
	for from := range text {
		if text[from] != phrase[0] {
			continue
		}
		to, matched := from, 0
		for ; to < len(text) && matched < len(phrase) && (text[to] == ' ' || text[to] == phrase[matched]); to++ {
			if text[to] != ' ' {
				matched++
			}
		}
		if matched == len(phrase) && breaksAt(text, from) && (breaksAt(text, to) || noCents.MatchString(text[to:])) {
			return true
		}
	}
	return false
}

// noCents follows an amount that is whole all the same.
var noCents = regexp.MustCompile(`^[.,]00?(\D|$)`)

// breaksAt reports whether a word or number may begin or end at a place in text.
func breaksAt(text string, at int) bool {
	left, leftSize := utf8.DecodeLastRuneInString(text[:at])
	right, rightSize := utf8.DecodeRuneInString(text[at:])
	farLeft, _ := utf8.DecodeLastRuneInString(text[:at-leftSize])
	farRight, _ := utf8.DecodeRuneInString(text[at+rightSize:])
	joins := func(a, mark, b rune) bool {
		return unicode.IsDigit(a) && (mark == '.' || mark == ',') && unicode.IsDigit(b)
	}
	return (!inWord(left) || !inWord(right)) && !joins(farLeft, left, right) && !joins(left, right, farRight)
}

// inWord is false in scripts that have no word breaks, and in Korean, whose particles join their nouns.
func inWord(r rune) bool {
	return unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != 'ー' &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan)
}
