package model

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/invopop/jsonschema"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

// answer is flat, and the same on every screen. What it means is checked here, and not by its schema.
type answer struct {
	Remark  string   `json:"remark"`
	Action  string   `json:"action"`
	Control llm.Pick `json:"control"`
	Text    string   `json:"text"`
	At      string   `json:"at"`
	Aside   bool     `json:"aside"`
}

// JSONSchemaExtend lists the actions, which keeps a small model to them where the server enforces the schema.
func (answer) JSONSchemaExtend(schema *jsonschema.Schema) {
	action, _ := schema.Properties.Get("action")
	for _, verb := range trace.Verbs {
		action.Enum = append(action.Enum, verb)
	}
}

var (
	directions  = []string{"down", "up", "left", "right"}
	placeholder = regexp.MustCompile(`\{\{\s*(.*?)\s*\}\}`)
	pointText   = regexp.MustCompile(`^\W*?(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\W*$`)
	keys        = []string{
		"Enter", "Tab", "Shift+Tab", "Escape", "Space", "Backspace", "Delete",
		"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown",
	}
)

// action turns an answer into something that the user can do here, or says why it is not.
// A model's mistake must end as its own error: the browser's refusal would count against the design.
func (s *step) action(a answer) (trace.Action, error) {
	verb := trace.Verb(strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(a.Action))))
	action := trace.Action{Verb: verb}
	answersDialog := verb == trace.Accept || verb == trace.Dismiss
	switch {
	case !slices.Contains(trace.Verbs, verb):
		return action, fmt.Errorf("%q is not one of the actions", llm.Line(a.Action, 30))
	case verb == trace.Done || verb == trace.GiveUp:
		return action, nil
	case s.Screen.Dialog != nil && !answersDialog:
		return action, errors.New("a browser dialog is open, so accept or dismiss it")
	case s.Screen.Dialog == nil && answersDialog:
		return action, errors.New("no browser dialog is open, so click a control")
	}

	c, err := s.control(a.Control)
	switch verb {
	case trace.Back, trace.Wait, trace.Dismiss:
		return action, nil
	case trace.Accept:
		action.Text, err = s.typed(a.Text)
		return action, err
	}
	if err != nil {
		return action, err
	}
	switch action.Control = c.ID; verb {
	case trace.Press:
		if action.Text = a.Text; utf8.RuneCountInString(a.Text) != 1 {
			action.Text, err = oneOf(a.Text, keys, "keys")
		}
	case trace.Scroll:
		action.Text, err = oneOf(cmp.Or(a.Text, "down"), directions, "directions")
	case trace.Type, trace.Select, trace.Upload:
		return s.fill(verb, c, a.Text)
	default:
		if c.ID == 0 {
			action.At, err = s.point(a.At)
		}
		if verb == trace.Drag && err == nil {
			action.Onto, action.To, err = s.dragEnd(a.Text)
		}
	}
	return action, err
}

// control returns the zero Control if none was picked.
func (s *step) control(pick llm.Pick) (trace.Control, error) {
	names := map[int]string{}
	for _, c := range s.offered {
		names[c.ID] = c.Label()
	}
	id, err := pick.Among(names)
	c, _ := s.Screen.Control(id)
	return c, err
}

var errNoControl = errors.New("this action needs the number of a control")

// point reads "x,y" in the picture as a place on the screen.
func (s *step) point(at string) (*trace.Point, error) {
	match := pointText.FindStringSubmatch(at)
	if match == nil || !s.Points() {
		return nil, errNoControl
	}
	x, _ := strconv.ParseFloat(match[1], 64) // The pattern admits only numbers.
	y, _ := strconv.ParseFloat(match[2], 64)
	p, inside := s.picture.OnScreen(trace.Point{X: x, Y: y}, s.Screen)
	if !inside {
		return nil, fmt.Errorf("the picture is only %d by %d pixels", s.picture.Width, s.picture.Height)
	}
	return &p, nil
}

func (s *step) dragEnd(text string) (onto int, to *trace.Point, err error) {
	id, _ := strconv.Atoi(strings.TrimSpace(text)) // Anything else may be a point.
	if slices.ContainsFunc(s.offered, func(c trace.Control) bool { return c.ID == id }) {
		return id, nil, nil
	}
	if to, err = s.point(text); err != nil {
		return 0, nil, fmt.Errorf("text must say where the drag ends: %w", err)
	}
	return 0, to, nil
}

func (s *step) fill(verb trace.Verb, c trace.Control, text string) (action trace.Action, err error) {
	action = trace.Action{Verb: verb, Control: c.ID}
	isList := c.Field != nil && c.Field.Type == "select"
	switch {
	case c.ID == 0:
		err = errNoControl
	case verb == trace.Upload:
		action.Text, err = oneOf(text, s.Brief.Files, "files that you have")
	case isList && c.Role == "select":
		action.Verb = trace.Select
		action.Text, err = oneOf(text, c.Field.Options, "options")
	case isList || verb == trace.Select:
		// A list that the app draws itself opens with a click, and so does each of its options.
		action.Verb = trace.Click
	case c.Field == nil:
		err = fmt.Errorf("control %d is not a field", c.ID)
	case text == "" && !c.Field.Filled:
		err = errors.New("text must hold what you type")
	default:
		action.Text, err = s.typed(text)
	}
	return action, err
}

// typed passes text on unchanged, unless it names a secret that the task does not have.
func (s *step) typed(text string) (string, error) {
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if !slices.Contains(s.Brief.Secrets, match[1]) {
			return "", fmt.Errorf("you have no secret named %q", llm.Line(match[1], 30))
		}
	}
	return text, nil
}

// oneOf finds text among choices, ignoring case, or as the prompt showed it.
func oneOf(text string, choices []string, what string) (string, error) {
	if slices.Contains(choices, text) {
		return text, nil
	}
	for _, choice := range choices {
		if t := strings.TrimSpace(text); strings.EqualFold(t, choice) || t == llm.Data(choice, 40) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%q is not one of the %s (%s)", llm.Line(text, 40), what, options(choices))
}
