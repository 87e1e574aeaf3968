// Package secret keeps passwords and keys out of everything that is stored, logged or shown to a mind.
package secret

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Set holds secrets by name. A nil Set is empty.
type Set struct {
	values map[string]string
	// names[i] owns group i+1 of pattern.
	names   []string
	pattern *regexp.Regexp
}

// New makes a Set from names and their values. Empty values are left out.
func New(values map[string]string) *Set {
	s := &Set{values: map[string]string{}}
	for name, value := range values {
		if strings.TrimSpace(value) != "" {
			s.values[name] = value
		}
	}
	if len(s.values) == 0 {
		return nil
	}
	// The longest goes first, so that a secret which starts with another is hidden whole.
	s.names = slices.SortedFunc(maps.Keys(s.values), func(a, b string) int {
		return cmp.Or(len(s.values[b])-len(s.values[a]), cmp.Compare(a, b))
	})
	var groups, placeholders []string
	for _, name := range s.names {
		groups = append(groups, "("+forms(s.values[name])+")")
		placeholders = append(placeholders, regexp.QuoteMeta("{{"+name+"}}"))
	}
	for _, name := range slices.Clone(s.names) {
		if cut := cutShort(s.values[name]); cut != "" {
			s.names, groups = append(s.names, name), append(groups, "("+cut+")")
		}
	}
	// Placeholders match first and stay as they are, so that redacting twice does no harm.
	s.pattern = regexp.MustCompile(strings.Join(append(placeholders, groups...), "|"))
	return s
}

// forms is a pattern for value in any case, with each character plain or escaped, and for value in base64.
func forms(value string) string {
	all := []string{spell([]rune(strings.TrimSpace(value)), "")}
	// Inside a longer text, such as a Basic header, a value may start at any of three offsets.
	for offset := range 3 {
		encoded := base64.RawStdEncoding.EncodeToString(append(make([]byte, offset), value...))
		from, to := (offset*8+5)/6, (offset+len(value))*8/6
		if to-from >= minLength {
			either := strings.NewReplacer("+", "(?:[+-]|%2B)", "/", "(?:[/_]|%2F)")
			all = append(all, either.Replace(encoded[from:to]))
		}
	}
	return strings.Join(all, "|")
}

// cutShort is a pattern for a value that has lost its end, as in a field with a length limit. What is left must be
// half of it, eight characters, and more than words, which ordinary text may hold too.
func cutShort(value string) string {
	runes := []rune(strings.TrimSpace(value))
	kept := max(8, (len(runes)+1)/2, slices.IndexFunc(runes, unwordly)+1)
	if kept >= len(runes) {
		return ""
	}
	return spell(runes[:kept], "") + spell(runes[kept:], "?")
}

func unwordly(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }

// spell is a pattern for characters in any case or spelling, with a quantifier after each.
func spell(runes []rune, quantifier string) string {
	var spelt strings.Builder
	for _, r := range runes {
		spelt.WriteString("(?i:" + strings.Join(spellings(r), "|") + ")" + quantifier)
	}
	return spelt.String()
}

// spellings are the ways in which URLs, JSON and HTML write a character.
func spellings(r rune) []string {
	var percent, escaped string
	for _, b := range []byte(string(r)) {
		percent += fmt.Sprintf("%%(?:25)*%02x", b)
	}
	for _, unit := range utf16.AppendRune(nil, r) {
		escaped += fmt.Sprintf(`\\+u%04x`, unit)
	}
	plain := regexp.QuoteMeta(string(r))
	all := []string{percent, escaped, fmt.Sprintf("&#0*%d;|&#x0*%x;", r, r)}
	switch r {
	case ' ':
		all = append(all, `\+`, "%2b")
	case '\n':
		all = append(all, `\\+n`, " ")
	case '"':
		all = append(all, `\\+"`, "&quot;")
	case '\\', '/':
		all = append(all, `\\+`+plain)
	case '&', '<', '>':
		all = append(all, html.EscapeString(string(r)))
	}
	return append(all, plain)
}

// Redact replaces each secret in text, encoded or not, with {{name}}.
func (s *Set) Redact(text string) string {
	var out strings.Builder
	end := 0
	for _, m := range s.matches(text) {
		out.WriteString(text[end:m.from] + "{{" + m.name + "}}")
		end = m.to
	}
	if end == 0 {
		return text
	}
	return out.String() + text[end:]
}

// Find returns the parts of text that Redact would replace.
func (s *Set) Find(text string) []string {
	var found []string
	for _, m := range s.matches(text) {
		found = append(found, text[m.from:m.to])
	}
	return found
}

type match struct {
	name     string
	from, to int
}

func (s *Set) matches(text string) []match {
	if s == nil {
		return nil
	}
	var all []match
	for _, at := range s.pattern.FindAllStringSubmatchIndex(text, -1) {
		for i, name := range s.names {
			if at[2*i+2] >= 0 {
				all = append(all, match{name, at[0], at[1]})
			}
		}
	}
	return all
}

var placeholder = regexp.MustCompile(`\{\{\s*([\pL\pN_.-]+)\s*\}\}`)

// Fill replaces each {{name}} in text with its value. A name that is not in the set is an error.
func (s *Set) Fill(text string) (string, error) {
	var err error
	filled := placeholder.ReplaceAllStringFunc(text, func(written string) string {
		name := placeholder.FindStringSubmatch(written)[1]
		if s == nil || s.values[name] == "" {
			err = fmt.Errorf("there is no secret named %q", name)
			return written
		}
		return s.values[name]
	})
	return filled, err
}

// minLength is the length below which a secret is likely to turn up in ordinary text.
const minLength = 6

var common = regexp.MustCompile(`(?i)^(password|passw0rd|admin|test|demo|secret|qwerty|letmein|welcome|changeme)?\d{0,8}!?$`)

// Warnings names the secrets that ordinary text may hold too, where hiding them would confuse a user.
func (s *Set) Warnings() []string {
	if s == nil {
		return nil
	}
	var warnings []string
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		value := s.values[name]
		word := len(value) <= 12 && !strings.ContainsFunc(value, unwordly)
		if utf8.RuneCountInString(value) < minLength || word || common.MatchString(value) {
			warnings = append(warnings, fmt.Sprintf("The secret %q is short or common, and is hidden wherever a page shows the same text. "+
				"Give it a longer value, or move it to the task's data if it is no secret.", name))
		}
	}
	return warnings
}
