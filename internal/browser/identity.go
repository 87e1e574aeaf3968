package browser

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	tags "golang.org/x/text/language"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

var (
	// serial is a part of a path that names one record: a number, a UUID or a token.
	serial  = regexp.MustCompile(`^([a-z]?|[a-z]+[-_])\d+$|\d{3}|^[0-9a-f-]{12,}$|^(\w*\d){2}\w{8,}$`)
	tallied = regexp.MustCompile(`\s*\(\d[^()]*\)$`)
)

// identity tells a page's screens apart as a designer would. It remembers what could pass for a screen's name, and is not.
type identity struct {
	// typed is what the user has entered, and records holds the titles of the cards and rows seen so far.
	typed   []string
	records map[string]bool
}

// name gives a screen its ID and, where its heading will not do, its name. marks are its first headings.
func (i *identity) name(s *trace.Screen, marks []string) {
	// The headings come first, so that a screen keeps its ID whatever its content is written in.
	at, l := routeOf(s.URL), language.Shown(strings.Join(marks, "\n"), s.Text)
	isRecord := func(mark string) bool { return i.records[trace.Fold(mark)] }
	if at.ofRecord() && !s.Modal && slices.ContainsFunc(marks, isRecord) {
		marks, s.Called = marks[:slices.IndexFunc(marks, isRecord)], at.title()
	} else if !s.Modal {
		s.Called = called(l, s, at)
	}
	// A dialog is one screen over whichever page it opens.
	if s.Modal && len(marks) > 0 {
		at = "dialog"
	}
	s.ID = at.id(l, marks, i.typed...)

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
func called(l *language.Language, s *trace.Screen, at route) string {
	const slogan = 4
	h, long := readHeading(l, s.Heading), len(strings.Fields(s.Heading)) > slogan
	if !h.greets && !long && s.Heading != "" && !h.vacant {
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
	case at == "" && (linked || h.greets):
		return "Home"
	case h.vacant:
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
		case stageIn(language.English(), last+part) != "":
			last += part
		default:
			last += "/*"
		}
	}
	return route(last)
}

func (r route) ofRecord() bool { return strings.HasSuffix(string(r), "/*") }

func (r route) title() string {
	first, rest, _ := strings.Cut(language.Plain(string(r)), " ")
	return strings.TrimSpace(cases.Title(tags.Und).String(first) + " " + rest)
}

// id rests on the words of the route and of the headings.
func (r route) id(l *language.Language, marks []string, typed ...string) string {
	own := language.Words(strings.Join(typed, " "))
	parts := []string{string(r)}
	for _, mark := range marks {
		parts = append(parts, readHeading(l, mark).lasting(own)...)
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	slices.SortFunc(parts, cmp.Compare)
	sum := sha256.Sum256([]byte(strings.Join(slices.Compact(parts), " ")))
	return hex.EncodeToString(sum[:5])
}
