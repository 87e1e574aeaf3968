package source

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// glyph is a character as it is shown, with the bytes that spell it.
type glyph struct {
	r          rune
	start, end int
}

var (
	entity = regexp.MustCompile(`^&#?\w{1,32};`)
	escape = regexp.MustCompile(`^\\(?:u([dD][89abAB][[:xdigit:]]{2})\\u([[:xdigit:]]{4})|u\{([[:xdigit:]]+)\}|u([[:xdigit:]]{4})|x([[:xdigit:]]{2})|(?s:(.)))`)
)

// inMarkup reports whether a literal is spelt with entities, and not with backslashes.
func (n *node) inMarkup() bool { return n.is("JSXText") || n.parent.is("JSXAttribute") }

// quote is the mark around a string, if it has one.
func (n *node) quote() string {
	if n.is("StringLiteral") && strings.ContainsAny(n.source()[:1], `"'`) && n.end-n.start > 1 {
		return n.source()[:1]
	}
	return ""
}

// inside is the range of a literal without its quotes.
func (n *node) inside() (start, end int) { return n.start + len(n.quote()), n.end - len(n.quote()) }

// glyphs decodes a literal as a browser would show it: trimmed, and with each run of white space as one space.
// The star or colon after a field's label is no part of its words.
func (n *node) glyphs() []glyph {
	var shown []glyph
	for at, end := n.inside(); at < end; {
		r, size := decode(n.file.text[at:end], n.inMarkup())
		switch last := len(shown) - 1; {
		case !unicode.IsSpace(r):
			shown = append(shown, glyph{r, at, at + size})
		case last >= 0 && shown[last].r == ' ':
			shown[last].end = at + size
		case last >= 0:
			shown = append(shown, glyph{' ', at, at + size})
		}
		at += size
	}
	for len(shown) > 0 && strings.ContainsRune(" *:", shown[len(shown)-1].r) {
		shown = shown[:len(shown)-1]
	}
	return shown
}

// decode reads the first character of a literal's source.
func decode(raw string, markup bool) (r rune, size int) {
	if markup && raw[0] == '&' {
		m := entity.FindString(raw)
		if plain := []rune(html.UnescapeString(m)); len(plain) == 1 {
			return plain[0], len(m)
		}
	}
	if !markup && raw[0] == '\\' && len(raw) > 1 {
		m := escape.FindStringSubmatch(raw)
		hex := func(digits string) rune {
			code, _ := strconv.ParseInt(digits, 16, 32)
			return rune(code)
		}
		switch {
		case m[1] != "":
			r = utf16.DecodeRune(hex(m[1]), hex(m[2]))
		case m[6] == "":
			r = hex(m[3] + m[4] + m[5])
		case strings.Contains("nrtfv", m[6]):
			r = ' '
		default:
			r, _ = utf8.DecodeRuneInString(m[6])
		}
		return r, len(m[0])
	}
	return utf8.DecodeRuneInString(raw)
}

func spoken(glyphs []glyph) string {
	var words strings.Builder
	for _, g := range glyphs {
		words.WriteRune(g.r)
	}
	return words.String()
}

// spell writes text so that it stays text inside the literal n.
func (n *node) spell(text string) string {
	switch {
	case n.role == inScript:
		return strings.NewReplacer(`"`, "&quot;", "'", "&#39;", "`", "&#96;", `\`, "&#92;").Replace(spellText(text, false))
	case n.is("JSXText"):
		return spellText(text, n.file.html)
	case n.inMarkup():
		return spellAttribute(text, n.quote())
	case n.is("TemplateElement"):
		return strings.NewReplacer(`\`, `\\`, "`", "\\`", "${", `\${`).Replace(text)
	}
	return spellString(text, n.quote())
}

func spellText(text string, inHTML bool) string {
	pairs := []string{"&", "&amp;", "<", "&lt;", ">", "&gt;"}
	if !inHTML {
		pairs = append(pairs, "{", "&#123;", "}", "&#125;")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func spellAttribute(text, quote string) string {
	pairs := []string{"&", "&amp;"}
	switch quote {
	case `"`:
		pairs = append(pairs, `"`, "&quot;")
	case `'`:
		pairs = append(pairs, `'`, "&#39;")
	default:
		pairs = append(pairs, `"`, "&quot;", `'`, "&#39;", " ", "&#32;", ">", "&gt;")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func spellString(text, quote string) string {
	return strings.NewReplacer(`\`, `\\`, quote, `\`+quote).Replace(text)
}

func quoted(text string) string { return `"` + spellString(text, `"`) + `"` }

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// fold evens out what CSS and formatting helpers change: case, and "in-progress" shown as "In progress".
// It keeps the number of characters, so that positions carry over.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
}

// findWords returns the position, in characters, at which words stand in a label, or -1.
// "Art" is not in "Cart", but "Cart" is in "Cart2" and "CartEmpty": a label's parts may be joined with no space.
func findWords(label, words string) int {
	if len(words) > len(label) || !strings.Contains(fold(label), fold(words)) {
		return -1
	}
	shown, hay, needle := []rune(label), []rune(fold(label)), []rune(fold(words))
	splits := func(at int) bool {
		if at == 0 || at == len(shown) {
			return false
		}
		a, b := shown[at-1], shown[at]
		return unicode.IsDigit(a) && unicode.IsDigit(b) || (unicode.IsLower(a) || unicode.IsUpper(a)) && unicode.IsLower(b)
	}
	for at := 0; len(needle) > 0 && at+len(needle) <= len(hay); at++ {
		if slices.Equal(hay[at:at+len(needle)], needle) && !splits(at) && !splits(at+len(needle)) {
			return at
		}
	}
	return -1
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
