package llm

import (
	_ "embed"
	"regexp"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/trace"
)

// Line makes text safe for a terminal or a table: one line of at most limit characters, with no control codes.
func Line(text string, limit int) string {
	var line []rune
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			if len(line) > 0 && line[len(line)-1] != ' ' {
				line = append(line, ' ')
			}
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || invisibleTag(r):
		case len(line) >= limit:
			return strings.TrimSpace(string(line[:limit-1])) + "…"
		default:
			line = append(line, r)
		}
	}
	return strings.TrimSpace(string(line))
}

// invisibleTag reports whether r is one of Unicode's tag characters, which models read and people cannot see.
func invisibleTag(r rune) bool { return r >= 0xE0000 && r <= 0xE007F }

//go:embed orders.txt
var orderPatterns string

var (
	order = regexp.MustCompile("(?i)" + strings.Join(regexp.MustCompile(`(?m)^[^#\r\n][^\r\n]*`).FindAllString(orderPatterns, -1), "|"))
	tag   = regexp.MustCompile(`<( ?[/|\pL])`)
)

// Withheld stands in for a line that gives orders to a model.
const Withheld = "[text addressed to an AI]"

// Data is a Line of an app's text as a prompt holds it. It cannot close the tag that it stands in,
// and is withheld if it plainly addresses a model.
func Data(text string, limit int) string {
	line := Line(text, limit)
	if order.MatchString(line) {
		return Withheld
	}
	return tag.ReplaceAllString(line, "‹$1")
}

// Lines is the first lines of text as Data, up to about limit bytes in all.
func Lines(text string, limit int) []string {
	var lines []string
	for raw := range strings.Lines(text) {
		if limit <= 0 {
			break
		}
		if line := Data(raw, max(min(limit, 400), 20)); line != "" {
			lines = append(lines, line)
			limit -= len(line) + 1
		}
	}
	return lines
}

// Quotes reports whether quote stands in text, ignoring case and spacing, as checks do.
// A quote with no letter or digit shows nothing.
func Quotes(text, quote string) bool {
	worded := strings.ContainsFunc(quote, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return worded && trace.Contains(text, quote)
}

var origin = regexp.MustCompile(`^\w+://[^/?#]*`)

// Route is an address without its origin, which can name the variant and differs from run to run.
func Route(address string) string { return origin.ReplaceAllString(address, "") }
