package browser

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/ghostloop/ghostloop/trace"
)

var (
	// serial is a part of a path that names one record: a number, a UUID or a token.
	serial   = regexp.MustCompile(`^([a-z]?|[a-z]+[-_])\d+$|\d{3}|^[0-9a-f-]{12,}$|^(\w*\d){2}\w{8,}$`)
	stage    = regexp.MustCompile(`\b(step|question|part|stage)[ _-]?(\d+)`)
	words    = regexp.MustCompile(`[\pL\pM\pN]+`)
	greeting = regexp.MustCompile(`good (morning|afternoon|evening|night)|^(hi|hello|hey|welcome back),`)
	tallied  = regexp.MustCompile(`\s*\(\d[^()]*\)$`)
	plural   = regexp.MustCompile(`\d+ \pL+`)
	echo     = regexp.MustCompile(`[,:"“«‘]|\b(for|hi|hello|hey|welcome|thanks|you) `)
	// vacant is what a heading says of a list with nothing in it.
	vacant = regexp.MustCompile(`^(no|nothing|nenhuma?|aucune?|keine?|nessuna?) .*|( is| está| est| ist| è| đang| masih)? (empty|vazi[oa]|vací[oa]|vide|leer|vuot[oa]|trống|пуста?|kosong)\PL*$`)
	// owners are the words that make "Cart", "My cart" and "Your shopping cart" differ.
	owners = strings.Fields("the your my shopping tu mi su seu sua meu minha o a votre mon ihr dein mein il tuo của bạn ваша ваш anda")
)

// identity tells a page's screens apart as a designer would. It remembers what could pass for a screen's name, and is not.
type identity struct {
	// typed is what the user has entered, and records holds the titles of the cards and rows seen so far.
	typed   []string
	records map[string]bool
}

// name gives a screen its ID and, where its heading will not do, its name. marks are its first headings.
func (i *identity) name(s *trace.Screen, marks []string) {
	at := routeOf(s.URL)
	isRecord := func(mark string) bool { return i.records[trace.Fold(mark)] }
	if at.ofRecord() && !s.Modal && slices.ContainsFunc(marks, isRecord) {
		marks, s.Called = marks[:slices.IndexFunc(marks, isRecord)], at.title()
	} else if !s.Modal {
		s.Called = called(s, at)
	}
	// A dialog is one screen over whichever page it opens.
	if s.Modal && len(marks) > 0 {
		at = "dialog"
	}
	s.ID = at.id(marks, i.typed...)

	if i.records == nil {
		i.records = map[string]bool{}
	}
	for _, c := range s.Controls {
		if title, _, _ := strings.Cut(c.Context, " · "); c.Region == "main" && (c.Group != "" || routeOf(c.Href).ofRecord()) {
			i.records[trace.Fold(c.Name)], i.records[trace.Fold(title)] = true, true
		}
	}
}

// called is the name of a screen whose heading is a greeting, a slogan or a count, or says only that it is empty.
func called(s *trace.Screen, at route) string {
	const slogan = 4
	heading := strings.ToLower(s.Heading)
	greets, long := greeting.MatchString(heading), len(strings.Fields(heading)) > slogan
	if !greets && !long && heading != "" && !vacant.MatchString(heading) {
		if plain := tallied.ReplaceAllString(s.Heading, ""); plain != s.Heading {
			return plain
		}
		return ""
	}
	linked := false
	for _, c := range s.Controls {
		here := c.Href != "" && c.Href == parse(s.URL).Path
		if linked = linked || here; c.Selected && c.Name != "" && (c.Region == "nav" || c.Region == "header") && (here || !long) {
			return c.Name
		}
	}
	switch {
	case at == "" && (linked || greets):
		return "Home"
	case vacant.MatchString(heading):
		return at.title()
	}
	return ""
}

// route is the last telling part of an address's path or hash route. Variants may differ in what comes before it.
type route string

func routeOf(address string) route {
	u := parse(address)
	path := u.Path
	if hash := strings.TrimPrefix(u.Fragment, "!"); strings.HasPrefix(hash, "/") {
		path, _, _ = strings.Cut(hash, "?")
	}
	last := ""
	for part := range strings.SplitSeq(strings.ToLower(path), "/") {
		switch part = strings.TrimSuffix(part, ".html"); {
		case part == "" || part == "index":
		case !serial.MatchString(part):
			last = part
		case stage.MatchString(last + part):
			last += part
		default:
			last += "/*"
		}
	}
	return route(last)
}

func (r route) ofRecord() bool { return strings.HasSuffix(string(r), "/*") }

func (r route) title() string {
	first, rest, _ := strings.Cut(strings.Join(words.FindAllString(string(r), -1), " "), " ")
	return strings.TrimSpace(cases.Title(language.Und).String(first) + " " + rest)
}

// id rests on the words of the route and of the headings, less counts, dates, emptiness and the user's own words.
func (r route) id(marks []string, typed ...string) string {
	own := words.FindAllString(strings.ToLower(strings.Join(typed, " ")), -1)
	parts := []string{string(r)}
	for _, mark := range marks {
		mark = vacant.ReplaceAllString(greeting.ReplaceAllString(strings.ToLower(tallied.ReplaceAllString(mark, "")), "hello,"), "")
		parts = append(parts, stage.FindString(mark))
		mark = plural.ReplaceAllStringFunc(mark, func(count string) string { return strings.TrimSuffix(count, "s") })
		parts = append(parts, withoutOwnWords(mark, own)...)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" || slices.Contains(owners, part) })
	slices.SortFunc(parts, cmp.Compare)
	sum := sha256.Sum256([]byte(strings.Join(slices.Compact(parts), " ")))
	return hex.EncodeToString(sum[:5])
}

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
