package browser

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
)

var (
	// serial is a part of a path that names one record: a number, a UUID or a token.
	serial   = regexp.MustCompile(`^\d+$|\d{3}|^[0-9a-f-]{12,}$|^(\w*\d){2}\w{8,}$`)
	stage    = regexp.MustCompile(`\b(step|question|part|stage) ?(\d+)`)
	words    = regexp.MustCompile(`[\pL\pM\pN]+`)
	greeting = regexp.MustCompile(`good (morning|afternoon|evening|night)`)
	plural   = regexp.MustCompile(`\d+ \pL+`)
)

// screenID names what a person would call one page. It rests on the end of the route and on the page's first headings,
// without the counts, dates and user's own words in them.
func screenID(address string, marks, typed []string) string {
	own := words.FindAllString(strings.ToLower(strings.Join(typed, " ")), -1)
	parts := []string{route(address)}
	for _, mark := range marks {
		mark = greeting.ReplaceAllString(strings.ToLower(mark), "hello")
		parts = append(parts, stage.FindString(mark))
		mark = plural.ReplaceAllStringFunc(mark, func(count string) string { return strings.TrimSuffix(count, "s") })
		parts = append(parts, withoutOwnWords(mark, own)...)
	}
	sum := sha256.Sum256([]byte(strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")))
	return hex.EncodeToString(sum[:5])
}

var echo = regexp.MustCompile(`[,:"“«‘]|\b(for|hi|hello|hey|welcome|thanks|you) `)

// withoutOwnWords splits a heading into words, less numbers and what the user typed where it is echoed back, as in
// "Thanks, Sam". Typing "coffee" must not rename a page that was called "Coffee" all along.
func withoutOwnWords(heading string, own []string) []string {
	from := len(heading)
	if at := echo.FindStringIndex(heading); at != nil {
		from = at[1]
	}
	echoed := slices.DeleteFunc(words.FindAllString(heading[from:], -1), func(w string) bool { return slices.Contains(own, w) })
	return slices.DeleteFunc(append(words.FindAllString(heading[:from], -1), echoed...),
		func(w string) bool { return strings.ContainsAny(w, "0123456789") })
}

// route is the last telling part of an address's path or hash route. Variants may differ in what comes before it.
func route(address string) string {
	u := parse(address)
	path := u.Path
	if hash := strings.TrimPrefix(u.Fragment, "!"); strings.HasPrefix(hash, "/") {
		path, _, _ = strings.Cut(hash, "?")
	}
	last := ""
	for part := range strings.SplitSeq(strings.ToLower(path), "/") {
		switch part = strings.TrimSuffix(part, ".html"); {
		case part == "" || part == "index":
		case serial.MatchString(part) && !stage.MatchString(last+part):
			last += "/*"
		case serial.MatchString(part):
			last += part
		default:
			last = part
		}
	}
	return last
}
