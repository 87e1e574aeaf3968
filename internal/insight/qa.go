package insight

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// faults returns the bugs that showed at a step, or at the first page's load for step 0.
// Where one bug explains another, as an exception does a dead click, only the telling one is kept.
func (a *atlas) faults(t *trace.Trial, n int) []*incident {
	step := &trace.Step{Screen: firstScreen(t)}
	if n > 0 {
		step = &t.Steps[n-1]
	}
	var found []*incident
	add := func(p problem, detail string) {
		found = append(found, &incident{problem: p, trial: t, step: n, detail: detail, took: hop{spot: spotOf(step)}})
	}
	here := func(kind string) problem { return problem{kind: kind, spot: spotOf(step)} }
	issues := filter(t.TechnicalIssues, func(i trace.Issue) bool { return i.Step == n && !a.expected(i, step) })
	first := func(is func(trace.Issue) bool) (trace.Issue, bool) {
		some := filter(issues, is)
		return cmp.Or(some...), len(some) > 0
	}
	thrown, threw := first(func(i trace.Issue) bool { return i.Type == trace.PageError })

	if page, ok := first(func(i trace.Issue) bool { return i.Resource == "document" }); ok && n > 0 && (moved(step) || broke(t, n)) {
		add(here(trace.KindBrokenLink), describe(page))
		return found
	}
	if n > 0 && a.wentBlank(t, n) {
		add(here(trace.KindBlankScreen), thrown.Message)
		return found
	}
	if moved(step) && step.Action == trace.Click && a.missing(step.LedTo) {
		add(here(trace.KindBrokenLink), "the page says "+a.place(step.LedTo))
		return found
	}
	if write, ok := first(isWrite); ok {
		if claim := a.claim(t, n, step); claim != "" {
			add(here(trace.KindFalseSuccess), quoteMessage(claim)+", but "+describe(write))
			return found
		}
	}
	_, fetchFailed := first(func(i trace.Issue) bool { return i.Resource == "fetch" })
	for _, issue := range issues {
		switch {
		case issue.Resource == "image":
			add(problem{kind: trace.KindBrokenPicture}, fileOf(issue.URL))
		case issue.Type == trace.HTTPError || issue.Type == trace.FailedRequest:
			add(problem{kind: issue.Type, what: signature(describe(issue))}, describe(issue))
		case issue.Type == trace.PageError || !threw && !fetchFailed:
			line, _, _ := strings.Cut(issue.Message, "\n")
			add(problem{kind: issue.Type, what: signature(line)}, line)
		}
	}
	if !threw && !fetchFailed && a.dead(step) && (n < len(t.Steps) || t.Verdict != trace.Passed) {
		add(here(trace.KindDeadClick), "")
	}
	return found
}

// stops reports whether a fault kept a step from doing what the user meant by it.
func (a *atlas) stops(fault *incident, s *trace.Step) bool {
	switch fault.kind {
	case trace.KindDeadClick, trace.KindBrokenLink, trace.KindBlankScreen, trace.KindFalseSuccess:
		return true
	case trace.PageError:
		return !worked(s)
	case trace.HTTPError, trace.FailedRequest:
		return s.Action == trace.Click && !moved(s) && (!worked(s) || slices.ContainsFunc(s.Messages, a.language(s.Screen).Complains))
	}
	return false
}

// expected reports whether a line of the technical log is part of a healthy app's day.
func (a *atlas) expected(i trace.Issue, s *trace.Step) bool {
	switch i.Type {
	case trace.ConsoleError:
		// The browser's own echo of a request, which is logged in its own right, and its lack of a camera or a microphone.
		return strings.HasPrefix(i.Message, "Failed to load resource") || strings.Contains(i.Message, "Requested device not found")
	case trace.FailedRequest:
		// Cut short by leaving the page, or held back by us.
		return strings.Contains(i.Message, "ERR_ABORTED") || strings.Contains(i.Message, "ERR_BLOCKED_BY_CLIENT")
	case trace.HTTPError:
		if strings.HasPrefix(fileOf(i.URL), "favicon") {
			return true
		}
		// A server may say no, as to a wrong password or to "who am I?", so long as the app tells the user what concerns them.
		refusal := slices.Contains([]int{
			http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden, http.StatusConflict, http.StatusUnprocessableEntity,
		}, i.Status)
		told := slices.ContainsFunc(s.Messages, func(m string) bool { return !a.language(s.Screen).Announces(m) })
		return i.Resource == "fetch" && refusal && (told || i.Status == http.StatusUnauthorized && !isWrite(i))
	}
	return false
}

func isWrite(i trace.Issue) bool {
	return !i.Query && slices.Contains([]string{http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}, i.Method)
}

func broke(t *trace.Trial, n int) bool { return n == len(t.Steps) && t.Ending == trace.EndBroken }

func (a *atlas) wentBlank(t *trace.Trial, n int) bool {
	if broke(t, n) {
		return true
	}
	s := &t.Steps[n-1]
	next := a.screen(s.LedTo)
	return moved(s) && next.ID != "" && strings.TrimSpace(next.Text) == "" && len(next.Controls) == 0 &&
		!next.Busy && !next.Canvas && next.Dialog == nil
}

// missing reports whether a screen is an app's own "not found" page, which comes with status 200.
func (a *atlas) missing(screen string) bool {
	heading := a.screen(screen).Heading
	return remember(a.headings, heading, func() bool {
		return len(strings.Fields(heading)) <= 6 && a.language(screen).Cues.In(heading).Any(language.Missing)
	})
}

// claim returns the words with which the app told the user that a step had worked, if it did.
func (a *atlas) claim(t *trace.Trial, n int, s *trace.Step) string {
	if n == 0 || slices.ContainsFunc(s.Messages, a.language(s.Screen).Complains) {
		return ""
	}
	lines := s.Messages
	if moved(s) {
		lines = append(slices.Clone(lines), a.screen(s.LedTo).Heading)
	} else {
		lines = slices.Concat(lines, strings.Split(a.behind(spotOf(s), s.Screen), "\n"))
	}
	if claim := cmp.Or(filter(lines, a.language(after(s)).Announces)...); claim != "" || n < len(t.Steps) || t.Verdict != trace.Passed {
		return claim
	}
	return cmp.Or(lines...)
}

// dead reports whether a step clicked a control that never does anything, though it looks as if it should.
func (a *atlas) dead(s *trace.Step) bool {
	e := s.Effect
	if s.Action != trace.Click || s.Key == "" || worked(s) || e.Refused != "" || e.Left != "" || e.Note != "" || e.Already || s.Role == trace.Backdrop {
		return false
	}
	at := spotOf(s)
	return len(a.leads[at]) == 0 && !remember(a.excuses, at, func() bool { return a.atRest(at) })
}

// atRest reports whether a control has good reason to do nothing: it is a field, it never invited a click, or what it
// would show is on show.
func (a *atlas) atRest(at spot) bool {
	c, screen := a.control(at), a.screen(at.screen)
	if c.Field != nil || c.Plain || c.Role == "clickable" && c.Opens == "hover" || slices.ContainsFunc(a.looks[at], func(l look) bool { return l.Selected }) {
		return true
	}
	leadsHere := func(l trace.Lead) bool {
		return l.From != at.screen && a.control(spot{l.From, l.Key}).Label() == c.Label()
	}
	if inFrame(c) || c.Role == "link" {
		l := a.language(at.screen)
		named := language.Mentions(screen.Heading, c.Name) || language.Mentions(screen.Title, c.Name) || l.Means(c.Label(), language.Home) ||
			l.Means(c.Label(), language.Basket) && l.Means(screen.Heading, language.Basket)
		if inFrame(c) && named || slices.ContainsFunc(a.entries[at.screen], leadsHere) || linksTo(c.Href, screen.URL) {
			return true
		}
	}
	// Prototypes mark the current tab or filter by its looks alone: it is the odd one out among ones that switch the view.
	peers := filter(screen.Controls, func(p trace.Control) bool { return c.Group != "" && p.Group == c.Group && p.Key != c.Key })
	alike := func(p trace.Control) bool { return p.Emphasis == c.Emphasis && p.Contrast == c.Contrast }
	leaves := func(p trace.Control) bool {
		leads := a.leads[spot{at.screen, p.Key}]
		return len(leads) > 0 && a.screen(leads[0].To).Heading != screen.Heading
	}
	return len(peers) > 0 && !slices.ContainsFunc(peers, alike) && !slices.ContainsFunc(peers, leaves)
}

// linksTo reports whether href is the page itself or a part of it. A bare "#" is a link that was never filled in.
func linksTo(href, page string) bool {
	base, err := url.Parse(page)
	if err != nil || href == "" || strings.HasSuffix(href, "#") {
		return false
	}
	target, err := base.Parse(href)
	return err == nil && target.Path == base.Path && (target.Fragment == base.Fragment || !strings.HasPrefix(target.Fragment, "/"))
}

// describe says what became of a request. It leaves out a preview's port and the query, which vary from trial to trial.
func describe(i trace.Issue) string {
	address, err := url.Parse(i.URL)
	if err != nil || i.URL == "" {
		return language.Clip(i.Message, 140)
	}
	where := language.Clip(address.Path, 80)
	if host := address.Hostname(); host != "localhost" && host != "127.0.0.1" && host != "::1" {
		where = host + where
	}
	if i.Status == 0 {
		return fmt.Sprintf("%s %s got no answer", cmp.Or(i.Method, http.MethodGet), where)
	}
	return fmt.Sprintf("%s %s answered %d", cmp.Or(i.Method, http.MethodGet), where, i.Status)
}

func fileOf(address string) string {
	address, _, _ = strings.Cut(address, "?")
	return path.Base(address)
}

var varying = regexp.MustCompile(`\b[0-9a-fA-F-]*[0-9][0-9a-fA-F-]*\b`)

// signature is a message without the ids, counts and times that make each repeat of it differ.
func signature(message string) string {
	return varying.ReplaceAllString(language.Clip(message, 200), "#")
}

// reproduce lists in words the steps up to an incident, without the user's glances and slips.
func (a *atlas) reproduce(i *incident) []string {
	lines := []string{"Open the app at " + a.place(firstScreen(i.trial))}
	if i.step == 0 {
		return lines
	}
	steps := i.trial.Steps[:i.step]
	last := &steps[i.step-1]
	moves := a.tidy(filter(movesOf(steps), func(s *trace.Step) bool { return s != last }))
	for _, s := range append(moves, last) {
		if s.Action != trace.Done && s.Action != trace.GiveUp {
			lines = append(lines, language.Capital(s.String()))
		}
	}
	return lines
}
