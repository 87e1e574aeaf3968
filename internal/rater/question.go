package rater

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// textLimit is how many bytes of a screen's text a rater is given.
	textLimit = 8000
	// standsOut is the emphasis from which a control is a main button. One strong colour is as good as another.
	standsOut = 0.25
	// shortestEcho is the length from which a typed text is looked for on the page.
	shortestEcho = 3
	stepper      = "stepper"
)

// Situation is a question, with what the no-key rater goes by in place of understanding.
type Situation struct {
	trace.Question
	// Looks runs beside Controls.
	Looks []Looks `json:"looks"`
	Trail []Deed  `json:"trail"`
}

// Looks is how a control stands on its screen.
type Looks struct {
	// Group and Form number the screen's groups and forms, from 1.
	Group   int  `json:"group,omitempty"`
	Form    int  `json:"form,omitempty"`
	Main    bool `json:"main,omitempty"`
	Large   bool `json:"large,omitempty"`
	Plain   bool `json:"plain,omitempty"`
	Submits bool `json:"submits,omitempty"`
	// New marks a control that the last action brought onto the same screen, and Here a link to the open page.
	New  bool `json:"new,omitempty"`
	Here bool `json:"here,omitempty"`
}

// Deed is something that the user has done, and what came of it.
type Deed struct {
	Verb    trace.Verb   `json:"verb"`
	Control trace.Choice `json:"control"`
	Value   string       `json:"value,omitempty"`
	// Heading is that of the screen where it was done. Entry marks the setting of a field or a choice.
	Heading string `json:"heading"`
	Entry   bool   `json:"entry,omitempty"`
	Submits bool   `json:"submits,omitempty"`
	Moved   bool   `json:"moved,omitempty"`
}

// askedAbout picks the controls that a question holds. A stepper is one, and a toast's are there only while it is news.
func (r *Reader) askedAbout(screen trace.Screen) []trace.Control {
	if d := screen.Dialog; d != nil && d.Type == "prompt" {
		return []trace.Control{{ID: 1, Key: d.Type, Role: "textbox", Name: d.Text, Field: &trace.Field{Type: "text"}}}
	}
	return slices.DeleteFunc(slices.Clone(screen.Controls), func(c trace.Control) bool {
		return c.Role == trace.Backdrop || c.Count != "" && c.Step < 0 || c.Region == "toast" && (c.Name == "" || len(r.news) == 0)
	})
}

func (r *Reader) situation(screen trace.Screen, controls []trace.Control, goal string, p *progress) Situation {
	hide := r.hider()
	lines := slices.DeleteFunc(strings.Split(screen.Text, "\n"), func(line string) bool { return slices.Contains(screen.Toasts, line) })
	text := hide(strings.Join(lines, "\n"))
	s := Situation{Trail: slices.Clone(r.trail), Question: trace.Question{
		Goal: goal, Parts: p.parts, Met: p.met, Data: r.user.Data, Secrets: r.user.Secrets, Files: r.user.Files, Today: r.user.Today,
		Heading: hide(screen.Heading), Text: strings.ToValidUTF8(text[:min(len(text), textLimit)], ""), Controls: []trace.Choice{},
	}}
	if screen.List {
		s.Layer = "list"
	} else if screen.Modal || screen.Dialog != nil {
		s.Layer = "dialog"
	}
	for _, message := range slices.Concat(screen.Messages, r.news) {
		lingers := !slices.Contains(r.news, message) && slices.ContainsFunc(screen.Toasts, func(line string) bool { return strings.Contains(message, line) })
		if message = hide(message); !lingers && !slices.Contains(s.Messages, message) {
			s.Messages = append(s.Messages, message)
		}
	}

	groups, forms, shown := map[string]int{"": 0}, map[string]int{"": 0}, map[string]bool{}
	number := func(numbers map[string]int, name string) int {
		if _, known := numbers[name]; !known {
			numbers[name] = len(numbers)
		}
		return numbers[name]
	}
	for _, c := range controls {
		shown[c.Group] = shown[c.Group] || c.Selected && c.Group != ""
	}
	for _, c := range controls {
		choice := r.choice(c, hide)
		choice.Selected = c.Selected || r.picked[c.Key] && c.Field == nil && c.Opens == "" && c.Count == "" && !shown[c.Group]
		s.Controls = append(s.Controls, choice)
		s.Looks = append(s.Looks, Looks{
			Group: number(groups, c.Group), Form: number(forms, c.Form), Main: c.Emphasis >= standsOut, Large: c.Large(),
			Plain: c.Plain, Submits: c.Submits, New: screen.ID == p.screen && !slices.Contains(p.keys, c.Key),
			Here: c.Href != "" && strings.HasSuffix(screen.URL, c.Href),
		})
	}
	return s
}

func (r *Reader) choice(c trace.Control, hide func(string) string) trace.Choice {
	choice := trace.Choice{
		Name: hide(readName(c)), Context: hide(c.Context), Role: c.Role, Icon: c.Icon, Region: c.Region, Date: c.Date, Opens: c.Opens,
		Expanded: c.Expanded, Disabled: c.Disabled, Draggable: c.Draggable && c.Field == nil,
	}
	if c.Field != nil {
		f := *c.Field
		f.Placeholder, f.Options = hide(f.Placeholder), nil
		for _, option := range c.Field.Options {
			f.Options = append(f.Options, hide(option))
		}
		if f.Value, f.Problem = hide(f.Value), hide(f.Problem); r.mistyped[c.Field.Value] {
			f.Value += " (mistyped)"
		}
		choice.Field = &f
	}
	if c.Count != "" {
		choice.Role, choice.Name, choice.Icon, choice.Field = stepper, "", "", &trace.Field{Type: "number", Value: c.Count, Filled: true}
	}
	return choice
}

// hider returns a function that replaces what this user typed, wherever a page repeats it.
func (r *Reader) hider() func(string) string {
	typed := slices.SortedFunc(maps.Keys(r.typed), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	typed = slices.DeleteFunc(typed, func(text string) bool { return text == r.typed[text] || utf8.RuneCountInString(text) < shortestEcho })
	return func(text string) string {
		for _, value := range typed {
			text = replaceWhole(text, value, r.typed[value])
		}
		return text
	}
}

func holdsWhole(text, part string) bool { return part != "" && replaceWhole(text, part, "") != text }

func (r *Reader) noteDeed(before trace.Screen, step trace.Step, a trace.Appraisal, after trace.Screen) {
	c, found := before.Keyed(step.Key)
	if !found && step.Action != trace.Back || step.Action == trace.Hover {
		return
	}
	hide := r.hider()
	deed := Deed{
		Verb: step.Action, Control: trace.Choice{Name: hide(readName(c)), Context: hide(c.Context), Role: c.Role, Region: c.Region, Date: c.Date},
		Value: a.Value, Heading: hide(before.Heading), Entry: a.Need != "", Submits: c.Submits, Moved: before.ID != after.ID,
	}
	// A slip that is mended, or a stepper's second press, is no new deed.
	if n := len(r.trail); n == 0 || r.trail[n-1] != deed || !deed.Entry {
		r.trail = append(r.trail, deed)
	}
}

// replaceWhole replaces old, but not inside a longer word.
func replaceWhole(text, old, with string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, old)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		left, _ := utf8.DecodeLastRuneInString(before)
		right, _ := utf8.DecodeRuneInString(after)
		if unicode.IsLetter(left) && !language.Unspaced(left) || unicode.IsLetter(right) && !language.Unspaced(right) {
			out.WriteString(old)
		} else {
			out.WriteString(with)
		}
		text = after
	}
}

// readName is what a user reads on a control: its label, or the name of a conventional icon.
func readName(control trace.Control) string {
	// A badge's count does not label an icon.
	symbol := strings.Trim(control.Name, "0123456789() \uFE0F")
	if name := language.Icon(symbol); name != "" && utf8.RuneCountInString(symbol) <= 1 && (symbol == control.Name || symbol[0] >= utf8.RuneSelf) {
		return name
	}
	if name := language.Icon(control.Icon); symbol == "" && name != "" {
		return strings.TrimSpace(name + " " + control.Name)
	}
	if control.Name == "" && control.Field != nil {
		return control.Field.Placeholder
	}
	return control.Name
}
