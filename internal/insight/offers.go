package insight

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// ending is a screen where a task may end.
type ending struct {
	*trace.Screen
	// done holds the trials whose users stopped here, satisfied.
	done []*trace.Trial
	// fit is how much the screen's heading reads like the goal achieved.
	fit int
}

// Offers proposes checks for a task, the likeliest first. Each is text or a route that was really seen,
// and that does not hold at the start.
func Offers(record trace.Record, task study.Task, variant string) []trace.Offer {
	const most = 6
	a := chart(record, variant)
	trials := filter(a.trials, func(t *trace.Trial) bool { return t.Task == task.ID })
	if len(a.sightings) == 0 {
		return nil
	}
	start := a.sightings[0].Screen.ID
	if len(trials) > 0 {
		start = firstScreen(trials[0])
	}
	var offers []trace.Offer
	for _, end := range a.endings(task, trials, start) {
		why := fmt.Sprintf("%s reads like the end of the task.", a.place(end.ID))
		if len(end.done) > 0 {
			why = fmt.Sprintf("%d of %s stopped on %s, satisfied.", len(end.done), count(len(trials), "user"), a.place(end.ID))
		}
		add := func(o trace.Offer) {
			o.Task, o.Why = task.ID, why
			if !slices.ContainsFunc(offers, func(old trace.Offer) bool { return old.Text == o.Text && old.URL == o.URL }) {
				offers = append(offers, o)
			}
		}
		for _, text := range a.telltales(end, task.Goal, start) {
			add(trace.Offer{Text: text})
		}
		if route := routeOf(end.URL); route != routeOf(a.screen(start).URL) && !strings.Contains(route, "{{") {
			add(trace.Offer{URL: route})
		}
	}
	return offers[:min(most, len(offers))]
}

func (a *atlas) endings(task study.Task, trials []*trace.Trial, start string) []ending {
	done := map[string][]*trace.Trial{}
	for _, t := range filter(trials, finished) {
		done[lastScreen(t)] = append(done[lastScreen(t)], t)
	}
	var all []ending
	for _, seen := range groupBy(a.sightings, func(s *trace.Sighting) string { return s.Screen.ID }) {
		s := &seen[0].Screen
		end := ending{s, done[s.ID], fitness(a.language(s.ID), s.Heading, task.Goal)}
		if len(end.done) > 0 || end.fit > 0 && s.ID != start && !a.missing(s.ID) {
			all = append(all, end)
		}
	}
	slices.SortStableFunc(all, func(x, y ending) int {
		return cmp.Or(cmp.Compare(len(y.done), len(x.done)), cmp.Compare(y.fit, x.fit))
	})
	if len(all) > 0 && len(all[0].done) > 0 {
		// Where users agree on an ending, screens that merely sound like one are steps on the way to it.
		all = filter(all, func(e ending) bool { return 5*len(e.done) >= len(all[0].done) || a.language(e.ID).Announces(e.Heading) })
	}
	return all
}

// fitness counts the goal's longer words in a line, and gives more for announcing success.
func fitness(l *language.Language, line, goal string) (fit int) {
	for _, word := range language.Words(goal) {
		if len(word) > 3 && language.Mentions(line, word) {
			fit++
		}
	}
	if l.Announces(line) {
		fit += 3
	}
	return fit
}

// telltales returns up to two lines that show at an ending and nowhere else, and that would read the same for any user.
func (a *atlas) telltales(end ending, goal, start string) []string {
	var said, typed []string
	for _, t := range end.done {
		moves := movesOf(t.Steps)
		for _, s := range moves {
			if s.Action == trace.Type {
				typed = append(typed, strings.Fields(s.Text)...)
			}
		}
		if n := len(moves) - 1; n >= 0 {
			said = append(said, moves[n].Messages...)
			if !moved(moves[n]) {
				said = append(said, strings.Split(a.behind(spotOf(moves[n]), end.ID), "\n")...)
			}
		}
	}
	same := func(s string) string { return s }
	said, typed = distinct(said, same), distinct(typed, same)

	// What holds at the start holds there in every form; a later screen may also be met before the last action.
	var elsewhere strings.Builder
	for _, seen := range a.sightings {
		if id := seen.Screen.ID; id != end.ID && (id == start || a.name(id) != a.name(end.ID)) || seen == a.screens[start][0] {
			elsewhere.WriteString(trace.Fold(seen.Screen.Text))
		}
	}
	lines := slices.Concat(said, []string{end.Heading}, strings.Split(end.Text, "\n"))
	lines = filter(distinct(lines, strings.TrimSpace), func(line string) bool {
		personal := slices.ContainsFunc(typed, func(word string) bool { return language.Mentions(line, word) && !language.Mentions(goal, word) })
		return steady(line) && !personal && !a.language(end.ID).Complains(line) && !strings.Contains(elsewhere.String(), trace.Fold(line))
	})
	rank := func(line string) int {
		if line == end.Heading || slices.Contains(said, line) {
			return 2 + fitness(a.language(end.ID), line, goal)
		}
		return fitness(a.language(end.ID), line, goal)
	}
	slices.SortStableFunc(lines, func(x, y string) int { return cmp.Compare(rank(y), rank(x)) })
	return lines[:min(2, len(lines))]
}

// steady reports whether a line makes a sound check: words, with no order number, time or secret in them.
func steady(line string) bool {
	digits := len(filter([]rune(line), unicode.IsDigit))
	letters := len(filter([]rune(line), unicode.IsLetter))
	return letters >= 4 && letters <= 70 && digits < 3 && !strings.Contains(line, "{{")
}

// routeOf returns an address's path or hash route, with a wildcard for each part that holds an id.
func routeOf(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return "/"
	}
	route := cmp.Or(u.Path, "/")
	if strings.HasPrefix(u.Fragment, "/") {
		route, _, _ = strings.Cut(u.Fragment, "?")
	}
	parts := strings.Split(route, "/")
	for i, part := range parts {
		if strings.ContainsFunc(part, unicode.IsDigit) {
			parts[i] = "*"
		}
	}
	return strings.Join(parts, "/")
}
