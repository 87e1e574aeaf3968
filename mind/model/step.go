package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// maxControls is more than fit in a viewport, but a screen reader is given the whole page.
	maxControls = 300
	maxOptions  = 25
)

// step is what the prompt is filled in from, and what the answer is checked against.
type step struct {
	Brief    mind.Brief
	Portrait string
	Mood     int
	Screen   trace.Screen
	History  []string
	// A Sighted user gets a picture as well as the screen's Text.
	Sighted bool
	Text    []string

	offered []trace.Control
	// onCard is the text that follows a card's title, by the title's ID.
	onCard  map[int]string
	picture *llm.Picture
}

func (s *step) question() llm.Question[answer] {
	return llm.Question[answer]{Data: s, Picture: s.picture, Room: answerRoom, Check: func(a answer) error {
		_, err := s.action(a)
		return err
	}}
}

// offered leaves out what does not look like a control, and what lies behind an open dialog.
func offered(screen trace.Screen) []trace.Control {
	controls := slices.DeleteFunc(slices.Clone(screen.Controls), func(c trace.Control) bool {
		return c.Plain || screen.Modal && c.CoveredBy != ""
	})
	return controls[:min(len(controls), maxControls)]
}

// Points reports whether the user may act on a point in the picture.
func (s *step) Points() bool { return s.Sighted && s.Brief.Persona.Access != study.Keyboard }

// Fields reports whether there is anything to fill in.
func (s *step) Fields() bool {
	return slices.ContainsFunc(s.offered, func(c trace.Control) bool { return c.Field != nil })
}

// Details is the user's made-up identity. It costs tokens, so it is told only where a field may want it.
func (s *step) Details() []string {
	if !slices.ContainsFunc(s.offered, wantsDetails) {
		return nil
	}
	id := s.Brief.Identity
	var details []string
	for _, d := range [][]string{
		{"name", id.FirstName, id.LastName}, {"email", id.Email}, {"phone", id.Phone},
		{"username", id.Username}, {"password", id.Password}, {"address", id.Street, id.City, id.Postcode},
		{"company", id.Company}, {"born", id.Birthday}, {"today is", id.Today},
	} {
		if d[1] != "" {
			details = append(details, strings.Join(d, " "))
		}
	}
	return details
}

func wantsDetails(c trace.Control) bool {
	f := c.Field
	return f != nil && (!f.Filled || f.Problem != "") && c.Role != "searchbox" &&
		!slices.Contains([]string{"search", "select", "checkbox", "radio", "range", "file"}, f.Type)
}

// Controls lists what the user can act on, in as few tokens as tell the controls apart.
// Those of one card or row share a line.
func (s *step) Controls() []string {
	namesakes := map[string][]trace.Control{}
	for _, c := range s.offered {
		namesakes[c.Label()] = append(namesakes[c.Label()], c)
	}
	longest := 120
	if s.Sighted {
		longest = 50 // The picture shows the rest.
	}
	var lines []string
	var before trace.Control
	for _, c := range s.offered {
		entry := fmt.Sprintf("%d %s", c.ID, llm.Data(c.Label(), longest))
		vague := len(namesakes[c.Label()]) > 1 || c.Name == "" && c.Icon == ""
		beside := vague && sameCard(before, c)
		switch {
		case !vague || beside:
		case c.Context != "" && !twinned(c, namesakes[c.Label()]):
			entry += " (" + llm.Data(telling(c, namesakes[c.Label()]), 60) + ")"
		case s.Sighted:
			entry += " (" + s.where(c.Box) + ")"
		}
		if state := s.state(c); len(state) > 0 {
			entry += " [" + strings.Join(state, ", ") + "]"
		}
		if text := s.onCard[c.ID]; text != "" {
			entry += " " + text
		}
		if before = c; beside {
			lines[len(lines)-1] += "; " + entry
		} else {
			lines = append(lines, entry)
		}
	}
	return lines
}

// sameCard reports whether c follows its card's title, or another control of its row.
func sameCard(before, c trace.Control) bool {
	return c.Context != "" && before.Label() != c.Label() &&
		(before.Context == c.Context || before.Name != "" && strings.HasPrefix(c.Context, before.Name))
}

// twinned reports whether another control has both c's label and its context.
func twinned(c trace.Control, namesakes []trace.Control) bool {
	return slices.ContainsFunc(namesakes, func(other trace.Control) bool { return other.ID != c.ID && other.Context == c.Context })
}

// telling is the shortest start of c's context, of two words or more, that none of its namesakes shares.
func telling(c trace.Control, namesakes []trace.Control) string {
	words := strings.SplitAfter(c.Context, " ")
	for n := 2; n < len(words); n++ {
		start := strings.Join(words[:n], "")
		if !slices.ContainsFunc(namesakes, func(other trace.Control) bool { return other.ID != c.ID && strings.HasPrefix(other.Context, start) }) {
			return start
		}
	}
	return c.Context
}

// where ties a control that has no words of its own to the picture.
func (s *step) where(box trace.Rect) string {
	percent := func(at, size float64) int { return int(100 * at / max(size, 1)) }
	return fmt.Sprintf("%d%% across, %d%% down", percent(box.X+box.W/2, s.Screen.Width), percent(box.Y+box.H/2, s.Screen.Height))
}

var clickRole = regexp.MustCompile(`^(button|link|clickable|menuitem|option)$`)

func (s *step) state(c trace.Control) []string {
	var state []string
	add := func(holds bool, what string) {
		if holds {
			state = append(state, what)
		}
	}
	if f := c.Field; f == nil {
		add(!clickRole.MatchString(c.Role) || s.Brief.Persona.Access == study.ScreenReader, llm.Data(c.Role, 20))
	} else {
		add(true, llm.Data(cmp.Or(f.Type, c.Role), 20)+" field")
		add(isoTypes[f.Type], "type it in ISO form")
		add(f.Value != "", `now "`+llm.Data(f.Value, 60)+`"`)
		add(f.Value == "" && f.Filled, "filled")
		add(!f.Filled && f.Placeholder != "" && f.Placeholder != c.Name, "hint: "+llm.Data(f.Placeholder, 40))
		add(f.Required && !f.Filled, "required")
		add(f.ReadOnly, "read-only")
		add(f.Problem != "", "error: "+llm.Data(f.Problem, 100))
		add(len(f.Options) > 0, "options: "+options(f.Options))
	}
	add(c.Selected, "selected")
	add(c.Expanded, "open")
	add(c.Disabled, "disabled")
	add(c.CoveredBy != "", "covered")
	add(c.Draggable, "draggable")
	add(c.Focused && s.Brief.Persona.Access != study.Pointer, "focused")
	return state
}

var isoTypes = map[string]bool{"date": true, "time": true, "datetime-local": true, "month": true, "week": true}

func options(all []string) string {
	var shown []string
	for _, option := range all[:min(len(all), maxOptions)] {
		shown = append(shown, llm.Data(option, 40))
	}
	if more := len(all) - len(shown); more > 0 {
		shown = append(shown, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(shown, " | ")
}
