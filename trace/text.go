package trace

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold is text as checks and paths compare it: without letter case, spacing or the curl of quotation marks.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			return -1
		case r == '‘' || r == '’':
			return '\''
		case r == '“' || r == '”':
			return '"'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
}

// Contains reports whether text holds part, once both are folded.
func Contains(text, part string) bool { return strings.Contains(Fold(text), Fold(part)) }
