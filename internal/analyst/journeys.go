package analyst

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// journeyBytes is the room for journeys in one prompt, however many trials there were.
	journeyBytes = 18000
	// longestJourney is the most steps shown of one. The middle of a longer one is left out.
	longestJourney = 30
)

// journey stands for the trials of one persona that took the same actions and ended alike.
type journey struct {
	// Trial is the first of them.
	trace.Trial
	Alike []string
	Lines []string
}

// commonJourneys picks from a variant's trials those that show the most: each persona's commonest failure,
// the commonest other ending of each task, then the rest by how many took them. Errors say nothing of a design and are left out.
func commonJourneys(record trace.Record, variant string, remarks bool) []journey {
	var all []*journey
	byRoute := map[string]*journey{}
	for _, t := range record.Trials {
		if t.Variant != variant || t.Verdict == trace.Errored || t.Verdict == trace.Blocked {
			continue
		}
		route := routeOf(t)
		if byRoute[route] == nil {
			byRoute[route] = &journey{Trial: t}
			all = append(all, byRoute[route])
		}
		byRoute[route].Alike = append(byRoute[route].Alike, t.ID)
	}
	slices.SortStableFunc(all, func(a, b *journey) int { return len(b.Alike) - len(a.Alike) })
	rank, seen := map[*journey]int{}, map[[2]string]int{}
	for _, j := range all {
		kind := [2]string{j.Task}
		if j.Verdict != trace.Passed {
			kind[1] = j.Persona
		}
		rank[j] = seen[kind]
		seen[kind]++
	}
	slices.SortStableFunc(all, func(a, b *journey) int { return rank[a] - rank[b] })

	var shown []journey
	for room := journeyBytes; room > 0 && len(shown) < len(all); {
		j := *all[len(shown)]
		j.Lines = stepLines(j.Trial, record, remarks)
		room -= len(strings.Join(j.Lines, "\n")) + 200
		shown = append(shown, j)
	}
	return shown
}

func routeOf(t trace.Trial) string {
	parts := []string{t.Task, t.Persona, string(t.Verdict)}
	for _, s := range t.Steps {
		parts = append(parts, string(s.Action), s.Screen, s.Key)
	}
	return strings.Join(parts, "\n")
}

func (j journey) failed() bool { return j.Verdict.Counted() && j.Verdict != trace.Passed }

func (j journey) saw(screen string) bool {
	return j.LastScreen == screen || slices.ContainsFunc(j.Steps, func(s trace.Step) bool { return s.Screen == screen })
}

// stepLines tells a trial a line a step, numbered as findings cite them.
func stepLines(t trace.Trial, record trace.Record, remarks bool) []string {
	var lines []string
	for i, s := range t.Steps {
		if i >= longestJourney/2 && i < len(t.Steps)-longestJourney/2 {
			continue
		}
		line := fmt.Sprintf("%d. on “%s”: %s", i+1, screenName(record, t.Variant, s.Screen), llm.Data(s.String(), 100))
		switch e := s.Effect; {
		case s.Action == trace.Done || s.Action == trace.GiveUp:
		case e.Refused != "":
			line += "; could not: " + llm.Data(e.Refused, 100)
		case e.Left != "":
			line += "; it leads out of the app"
		case !e.Changed:
			line += "; nothing happened"
		case s.LedTo != s.Screen && s.LedTo != "":
			line += "; led to “" + screenName(record, t.Variant, s.LedTo) + "”"
		}
		if len(s.Messages) > 0 {
			line += "; the app said: " + llm.Data(strings.Join(s.Messages, " | "), 150)
		}
		if remarks && s.Remark != "" {
			line += "; remark: " + llm.Data(s.Remark, 150)
		}
		lines = append(lines, line)
	}
	return lines
}

func screenName(record trace.Record, variant, id string) string {
	s, _ := record.Sighting(variant, id)
	return llm.Data(cmp.Or(s.Screen.Heading, s.Screen.Title, "a screen with no heading"), 50)
}

// screensOf returns the screens that the trials went through, in the order first met.
func screensOf(record trace.Record, trials ...trace.Trial) []trace.Screen {
	var screens []trace.Screen
	met := map[string]bool{}
	visit := func(variant, id string) {
		if s, ok := record.Sighting(variant, id); ok && !met[id] {
			met[id] = true
			screens = append(screens, s.Screen)
		}
	}
	for _, t := range trials {
		for _, s := range t.Steps {
			visit(t.Variant, s.Screen)
		}
		visit(t.Variant, t.LastScreen)
	}
	return screens
}

func trialsOf(journeys []journey) []trace.Trial {
	trials := make([]trace.Trial, len(journeys))
	for i, j := range journeys {
		trials[i] = j.Trial
	}
	return trials
}

// findingsOf returns the first findings of a variant, which are the costliest.
func findingsOf(findings []trace.Finding, variant string) []trace.Finding {
	return first(12, slices.DeleteFunc(slices.Clone(findings), func(f trace.Finding) bool { return f.Variant != variant }))
}
