package insight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// spot is a control on a screen.
type spot struct{ screen, key string }

func spotOf(s *trace.Step) spot { return spot{s.Screen, s.Key} }

// look is a control as it was in one sighting.
type look struct {
	*trace.Control
	in *trace.Screen
}

// atlas is what is known of one variant: its screens, their controls and where those lead.
type atlas struct {
	variant        string
	trials, proofs []*trace.Trial
	sightings      []*trace.Sighting
	screens        map[string][]*trace.Sighting
	looks          map[spot][]look
	// leads holds only those that had an effect.
	leads   map[spot][]trace.Lead
	exits   map[string][]trace.Lead
	entries map[string][]trace.Lead
	// These remember answers that every trial would ask for again.
	headings          map[string]bool
	retreats, excuses map[spot]bool
	languages         map[string]*language.Language
	originals         map[problem]problem
}

// atlases charts each variant that has trials. Errored and blocked trials are left out: they say nothing of a design.
func atlases(record trace.Record) []*atlas {
	var all []*atlas
	for i := range record.Trials {
		name := record.Trials[i].Variant
		if !slices.ContainsFunc(all, func(a *atlas) bool { return a.variant == name }) {
			all = append(all, chart(record, name))
		}
	}
	return all
}

func chart(record trace.Record, variant string) *atlas {
	a := &atlas{
		variant: variant, screens: map[string][]*trace.Sighting{}, looks: map[spot][]look{},
		leads: map[spot][]trace.Lead{}, exits: map[string][]trace.Lead{}, entries: map[string][]trace.Lead{},
		retreats: map[spot]bool{}, headings: map[string]bool{}, excuses: map[spot]bool{}, languages: map[string]*language.Language{},
		originals: map[problem]problem{},
	}
	for i := range record.Sightings {
		if s := &record.Sightings[i]; s.Variant == variant {
			a.addSighting(s)
		}
	}
	for _, lead := range record.Leads {
		if lead.Variant == variant {
			a.addLead(lead)
		}
	}
	for i := range record.Trials {
		t := &record.Trials[i]
		if t.Variant != variant || !t.Verdict.Counted() && t.Verdict != trace.Unverified {
			continue
		}
		a.trials = append(a.trials, t)
	}
	for i := range record.Proofs {
		if t := &record.Proofs[i]; t.Variant == variant {
			a.proofs = append(a.proofs, t)
		}
	}
	for _, t := range slices.Concat(a.trials, a.proofs) {
		for i := range t.Steps {
			if s := &t.Steps[i]; s.Action == trace.Click && s.Key != "" && worked(s) {
				a.addLead(trace.Lead{From: s.Screen, Key: s.Key, To: after(s)})
			}
		}
	}
	return a
}

func (a *atlas) addSighting(s *trace.Sighting) {
	a.sightings = append(a.sightings, s)
	a.screens[s.Screen.ID] = append(a.screens[s.Screen.ID], s)
	for i := range s.Screen.Controls {
		at := spot{s.Screen.ID, s.Screen.Controls[i].Key}
		a.looks[at] = append(a.looks[at], look{&s.Screen.Controls[i], &s.Screen})
	}
}

func (a *atlas) addLead(lead trace.Lead) {
	if lead.Shows != "" {
		lead.To = cmp.Or(lead.To, lead.From)
	}
	at := spot{lead.From, lead.Key}
	if lead.To == "" || slices.ContainsFunc(a.leads[at], func(known trace.Lead) bool { return known.To == lead.To }) {
		return
	}
	a.leads[at] = append(a.leads[at], lead)
	a.exits[lead.From] = append(a.exits[lead.From], lead)
	a.entries[lead.To] = append(a.entries[lead.To], lead)
}

// tasks splits the trials by task.
func (a *atlas) tasks() [][]*trace.Trial {
	return groupBy(a.trials, func(t *trace.Trial) string { return t.Task })
}

// screen returns a screen as it was first seen, or an empty one.
func (a *atlas) screen(id string) *trace.Screen {
	if seen := a.screens[id]; len(seen) > 0 {
		return &seen[0].Screen
	}
	return &trace.Screen{}
}

// control returns a control as it was first seen, or an empty one.
func (a *atlas) control(at spot) *trace.Control {
	if looks := a.looks[at]; len(looks) > 0 {
		return looks[0].Control
	}
	return &trace.Control{Role: "control"}
}

// onDevice returns how a control looked in viewports of one width, or in all if it was never seen at that width.
func (a *atlas) onDevice(at spot, width float64) []look {
	if same := filter(a.looks[at], func(l look) bool { return l.in.Width == width }); len(same) > 0 {
		return same
	}
	return a.looks[at]
}

// name is what a person would call a screen.
func (a *atlas) name(id string) string {
	s := a.screen(id)
	firstLine, _, _ := strings.Cut(strings.TrimSpace(s.Text), "\n")
	return language.Clip(cmp.Or(s.Heading, firstLine, s.Title, "Blank screen"), 60)
}

// place and label name a screen and a control inside a sentence.
func (a *atlas) place(id string) string { return language.Quote(a.name(id)) }

func (a *atlas) label(at spot) string {
	c := a.control(at)
	if c.Name == "" {
		return "the " + c.Label()
	}
	// One "Add" among many is told apart by its card.
	twin := func(other trace.Control) bool { return other.Name == c.Name && other.Context != c.Context }
	if c.Context != "" && slices.ContainsFunc(a.looks[at][0].in.Controls, twin) {
		return language.Quote(c.Name) + " beside “" + language.Clip(c.Context, 28) + "”"
	}
	return language.Quote(c.Name)
}

// behind returns the text that a control brings up, without what was there before, such as the site's header.
func (a *atlas) behind(at spot, to string) string {
	for _, lead := range a.leads[at] {
		if lead.To == to && lead.Shows != "" {
			return lead.Shows
		}
	}
	before := strings.Split(a.screen(at.screen).Text, "\n")
	fresh := filter(strings.Split(a.screen(to).Text, "\n"), func(line string) bool { return !slices.Contains(before, line) })
	return strings.Join(fresh, "\n")
}

// inFrame reports whether a control is part of the navigation that frames every screen.
func inFrame(c *trace.Control) bool {
	return c.Region == "header" || c.Region == "nav" || c.Region == "footer"
}

// language is the one that a screen is written in.
func (a *atlas) language(screen string) *language.Language {
	return remember(a.languages, screen, func() *language.Language { return language.Of(a.screen(screen).Text) })
}

// retreat reports whether a step is one that the user knew would take them back or away.
func (a *atlas) retreat(s *trace.Step) bool {
	if s.Action == trace.Back || s.Role == trace.Backdrop || s.Action == trace.Press && s.Text == "Escape" {
		return true
	}
	says := remember(a.retreats, spot{s.Screen, s.Target}, func() bool { return a.language(s.Screen).Retreats(s.Target) })
	return says || inFrame(a.control(spotOf(s)))
}

// after is the screen that a step ended on.
func after(s *trace.Step) string { return cmp.Or(s.LedTo, s.Screen) }

func moved(s *trace.Step) bool { return after(s) != s.Screen }

func worked(s *trace.Step) bool { return s.Effect.Refused == "" && (s.Effect.Changed || moved(s)) }

// isMove reports whether a step acts on the app, and does not only look around or stop.
func isMove(s *trace.Step) bool {
	return s.Action != trace.Scroll && s.Action != trace.Wait && s.Action != trace.Done && s.Action != trace.GiveUp
}

func fills(verb trace.Verb) bool { return verb == trace.Type || verb == trace.Select }

// finished reports whether a user got there: by the verdict or, with nothing to verify it, by their own word.
func finished(t *trace.Trial) bool {
	if t.Verdict == trace.Unverified {
		return t.Ending == trace.EndDone && !strayed(t)
	}
	return t.Verdict == trace.Passed
}

// strayed reports whether a trial ended in pursuit of its side goal.
func strayed(t *trace.Trial) bool {
	return t.Behaviour == study.FullyDistracted || len(t.Steps) > 0 && t.Steps[len(t.Steps)-1].Aside
}

func firstScreen(t *trace.Trial) string {
	if len(t.Steps) == 0 {
		return t.LastScreen
	}
	return t.Steps[0].Screen
}

func lastScreen(t *trace.Trial) string {
	if t.LastScreen != "" || len(t.Steps) == 0 {
		return t.LastScreen
	}
	return after(&t.Steps[len(t.Steps)-1])
}
