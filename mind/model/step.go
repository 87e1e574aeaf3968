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
	// Text is set when there is no picture.
	Text []string
	// Points is true if the user may act on a point in the picture.
	Points bool

	offered []trace.Control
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

// prose is the screen's text without the lines that are only a control's name.
func prose(screen trace.Screen, limit int) []string {
	named := map[string]bool{}
	for _, c := range offered(screen) {
		named[c.Name] = true
	}
	var text strings.Builder
	for line := range strings.Lines(screen.Text) {
		if !named[strings.TrimSpace(line)] {
			text.WriteString(line)
		}
	}
	return llm.Lines(text.String(), limit)
}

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

// Controls lists what the user can act on, a line each, in as few tokens as tell them apart.
func (s *step) Controls() []string {
	uses := map[string]int{}
	for _, c := range s.offered {
		uses[c.Label()]++
	}
	lines := make([]string, len(s.offered))
	for i, c := range s.offered {
		lines[i] = fmt.Sprintf("%d %s", c.ID, llm.Data(c.Label(), s.either(40, 100)))
		switch {
		case uses[c.Label()] == 1 && (c.Name != "" || c.Icon != ""):
		case c.Context != "":
			lines[i] += " (" + llm.Data(c.Context, s.either(24, 60)) + ")"
		case s.sighted():
			lines[i] += " (" + s.where(c.Box) + ")"
		}
		if state := s.state(c); len(state) > 0 {
			lines[i] += " [" + strings.Join(state, ", ") + "]"
		}
	}
	return lines
}

func (s *step) sighted() bool { return s.picture != nil || s.Points }

// either picks a length for a label, which can be short when the picture shows the rest.
func (s *step) either(withPicture, without int) int {
	if s.sighted() {
		return withPicture
	}
	return without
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
