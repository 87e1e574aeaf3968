package analyst

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/suggest"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxSuggestions = 3
	maxChanges     = 4
	maxPlaces      = 60
	labelWords     = 6
)

type idea struct {
	Trial   string `json:"trial"`
	Why     string `json:"why"`
	Changes []struct {
		Control llm.Int `json:"control"`
		Op      string  `json:"op"`
		Value   string  `json:"value"`
	} `json:"changes"`
}

type suggestAnswer struct {
	Suggestions []idea `json:"suggestions"`
}

var suggestPrompt = newPrompt[suggestAnswer]("suggest")

// place is a control that can be edited, as the model is offered it.
type place struct {
	trace.Control
	Number             int
	Screen, ScreenName string
	Uses               int
	// Does says where the control leads, or what it changes.
	Does string
	Ops  []string
}

// Suggest returns up to three suggestions, the best first. The model picks among located controls and typed
// operations, so it writes no code. It is shown neither the goal nor the users' remarks, which repeat the goal:
// a label made of the goal's words would flatter the rater and help nobody else.
func Suggest(ctx context.Context, m *llm.Model, in suggest.Input) ([]trace.Suggestion, error) {
	journeys := commonJourneys(in.Record, in.Variant, false)
	places := editable(in, journeys)
	if len(places) == 0 {
		return nil, nil
	}
	earlier := slices.DeleteFunc(slices.Clone(in.Earlier), func(s trace.Suggestion) bool { return s.State == trace.Proposed })
	// A diagnosis was written with the goal in view.
	findings := slices.DeleteFunc(slices.Clone(in.Findings), func(f trace.Finding) bool { return f.By != "" })
	plan := func(a suggestAnswer) (made []trace.Suggestion, refusals error) {
		for _, idea := range first(2*maxSuggestions, a.Suggestions) {
			s, err := idea.plan(in, places, journeys)
			if err == nil && slices.ContainsFunc(slices.Concat(earlier, made), func(old trace.Suggestion) bool { return sameChanges(old.Changes, s.Changes) }) {
				err = errors.New("that was suggested before")
			}
			if refusals = errors.Join(refusals, err); err == nil {
				s.By = m.Name
				made = append(made, s)
			}
		}
		if len(made) > 0 {
			return first(maxSuggestions, made), nil
		}
		return nil, refusals
	}
	answer, err := suggestPrompt.Ask(ctx, m, llm.Question[suggestAnswer]{
		Data: map[string]any{
			"Values": source.Values, "LabelWords": labelWords,
			"Journeys": journeys, "Findings": findingsOf(findings, in.Variant), "Earlier": earlier[max(0, len(earlier)-20):], "Places": places,
		},
		Room: 1500,
		Check: func(a suggestAnswer) error {
			if a.Suggestions == nil {
				return errors.New(`it had no list of "suggestions"`)
			}
			_, err := plan(a)
			return err
		},
	})
	if err != nil {
		return nil, err
	}
	return plan(answer)
}

// editable lists the controls of the journeys' screens that the source allows a change to: those named by a finding, then the most used.
func editable(in suggest.Input, journeys []journey) []place {
	type spot struct{ screen, key string }
	uses, named := map[spot]int{}, map[spot]int{}
	for _, j := range journeys {
		for _, s := range j.Steps {
			uses[spot{s.Screen, s.Key}] += len(j.Alike)
		}
	}
	for _, f := range findingsOf(in.Findings, in.Variant) {
		named[spot{f.Screen, f.Key}], named[spot{f.Screen, f.Rival}] = 1, 1
	}
	var located []place
	listed := map[spot]bool{}
	for _, s := range in.Record.Sightings {
		if s.Variant != in.Variant || !slices.ContainsFunc(journeys, func(j journey) bool { return j.saw(s.Screen.ID) }) {
			continue
		}
		for _, c := range s.Screen.Controls {
			if at := (spot{s.Screen.ID, c.Key}); !listed[at] && len(c.Sites) > 0 {
				listed[at] = true
				located = append(located, place{Control: c, Screen: s.Screen.ID, Uses: uses[at]})
			}
		}
	}
	slices.SortStableFunc(located, func(a, b place) int {
		return cmp.Or(named[spot{b.Screen, b.Key}]-named[spot{a.Screen, a.Key}], b.Uses-a.Uses)
	})

	var places []place
	for _, p := range located {
		if len(places) == maxPlaces {
			break
		}
		if p.Ops = in.Project.Ops(p.Control); len(p.Ops) > 0 {
			p.Number, p.ScreenName, p.Does = len(places)+1, screenName(in.Record, in.Variant, p.Screen), does(in, p)
			places = append(places, p)
		}
	}
	return places
}

func does(in suggest.Input, p place) string {
	for _, lead := range in.Record.Leads {
		if lead.Variant != in.Variant || lead.From != p.Screen || lead.Key != p.Key {
			continue
		}
		if to, seen := in.Record.Sighting(in.Variant, lead.To); seen && lead.To != lead.From {
			return fmt.Sprintf("leads to “%s” (%s)", screenName(in.Record, in.Variant, lead.To), llm.Data(to.Screen.Text, 120))
		}
		if lead.Shows != "" {
			return "shows “" + llm.Data(lead.Shows, 120) + "”"
		}
	}
	return ""
}

// notALabel matches markup, code and addresses.
var notALabel = regexp.MustCompile("[<>{}\\\\`=@\n]|://|\\w\\.[a-z]{2,}")

func (i idea) plan(in suggest.Input, places []place, journeys []journey) (trace.Suggestion, error) {
	j, cited := citation{Trial: i.Trial}.in(journeys)
	switch {
	case !cited:
		return trace.Suggestion{}, fmt.Errorf("there is no trial %q", i.Trial)
	case len(i.Changes) > maxChanges:
		return trace.Suggestion{}, fmt.Errorf("a suggestion has at most %d changes", maxChanges)
	}
	var changes []trace.Change
	for _, c := range i.Changes {
		if c.Control < 1 || int(c.Control) > len(places) {
			return trace.Suggestion{}, fmt.Errorf("there is no control %d", c.Control)
		}
		p, value := places[c.Control-1], strings.TrimSpace(c.Value)
		switch {
		case !slices.Contains(p.Ops, c.Op):
			return trace.Suggestion{}, fmt.Errorf("control %d has no op %q", c.Control, c.Op)
		case !j.saw(p.Screen):
			return trace.Suggestion{}, fmt.Errorf("trial %s never saw control %d", j.ID, c.Control)
		case len(strings.Fields(value)) > labelWords || notALabel.MatchString(value) || llm.Data(value, 10*labelWords) != value:
			return trace.Suggestion{}, fmt.Errorf("a label is at most %d plain words", labelWords)
		}
		changes = append(changes, trace.Change{Op: c.Op, Screen: p.Screen, Key: p.Key, Value: value})
	}
	s, err := suggest.Make(in, changes)
	s.Why, s.Trials = llm.Line(i.Why, 500), j.Alike
	return s, err
}

func sameChanges(a, b []trace.Change) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(c trace.Change) bool { return !slices.Contains(b, c) })
}
