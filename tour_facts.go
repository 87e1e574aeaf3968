package ghostloop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// facts are what a person typed and picked on a tour. They say what is wanted, and never which control leads on.
type facts struct {
	told []fact
	// passwords holds each once, so that one typed again to confirm it is the same secret.
	passwords []fact
	// opener is the control that the last action opened, which names the option picked next.
	opener trace.Control
}

// fact is a value under its label. A later one from the same place replaces it.
type fact struct{ place, name, value string }

// note learns from an action that was taken, and returns it as it may be kept.
func (f *facts) note(before trace.Screen, action trace.Action, after trace.Screen) trace.Action {
	c, found := before.Control(action.Control)
	if !found {
		return action
	}
	opener := f.opener
	if f.opener = c; c.Opens == "" && c.Role != "combobox" {
		f.opener = trace.Control{}
	}
	now, _ := after.Keyed(c.Key)
	legend, _, _ := strings.Cut(c.Context, " · ")
	if trace.Contains(c.Name, legend) {
		legend = before.Heading
	}
	set := func(place, name, value string) {
		f.set(fact{before.ID + " " + place, factName(cmp.Or(name, legend)), value})
	}
	switch {
	case action.Verb == trace.Type && isPassword(before, c):
		action.Text = f.hide(action.Text)
	case action.Verb == trace.Type, action.Verb == trace.Select:
		set(c.Key, fieldName(c), action.Text)
	case action.Verb != trace.Click:
	case c.Date != "":
		set("date "+opener.Key, cmp.Or(fieldName(opener), "Date"), c.Date)
	case c.Step != 0 && c.Count != "":
		set("count "+legend, legend, now.Count)
	case c.Role == "option" && opener.Key != "":
		set(opener.Key, fieldName(opener), c.Name)
	case c.Role == "checkbox", c.Role == "switch":
		set(c.Key, c.Name, map[bool]string{true: "no", false: "yes"}[c.Selected])
	case c.Role == "radio", c.Role == "option", now.Selected && after.ID == before.ID && isChoice(c):
		set(cmp.Or(c.Group, c.Key), legend, c.Name)
	}
	return action
}

// isChoice reports whether a control is one of a set of cards or chips, and no part of the navigation.
func isChoice(c trace.Control) bool {
	return c.Group != "" && c.Role != "tab" && c.Role != "link" && (c.Region == "main" || c.Region == "dialog")
}

// isPassword also knows one that the page was asked to show.
func isPassword(s trace.Screen, c trace.Control) bool {
	if c.Field == nil {
		return false
	}
	senses := language.Of(s.Text).Fields.In(fieldName(c))
	return c.Field.Type == "password" || strings.HasSuffix(c.Field.Autocomplete, "password") || senses.Any("password") && senses[0] != "email"
}

func fieldName(c trace.Control) string {
	if c.Name == "" && c.Field != nil {
		return c.Field.Placeholder
	}
	return c.Name
}

// factName is a label on one line, without its colons and its mark of a required field.
func factName(label string) string {
	return cmp.Or(strings.Trim(strings.Join(strings.Fields(strings.ReplaceAll(label, ":", " ")), " "), "* "), "Value")
}

func (f *facts) set(next fact) {
	if at := slices.IndexFunc(f.told, func(old fact) bool { return old.place == next.place }); at >= 0 {
		f.told[at].value = next.value
	} else {
		f.told = append(f.told, next)
	}
}

// hide returns the placeholder that stands for a password.
func (f *facts) hide(password string) string {
	if password == "" {
		return ""
	}
	at := slices.IndexFunc(f.passwords, func(p fact) bool { return p.value == password })
	if at < 0 {
		at = len(f.passwords)
		f.passwords = append(f.passwords, fact{name: strings.ReplaceAll(nth("password", at+1), " ", "_"), value: password})
	}
	return "{{" + f.passwords[at].name + "}}"
}

func nth(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s %d", name, n)
}

// reveals reports whether a text says one of the passwords.
func (f *facts) reveals(text string) bool {
	return slices.ContainsFunc(f.passwords, func(p fact) bool { return trace.Says(text, p.value) })
}

// task gives a task's data and secrets. Fields that share a label are numbered.
func (f *facts) task() (data, secrets map[string]string) {
	data, secrets = map[string]string{}, map[string]string{}
	for _, told := range f.told {
		n := 1
		for data[nth(told.name, n)] != "" && data[nth(told.name, n)] != told.value {
			n++
		}
		if strings.TrimSpace(told.value) != "" && !f.reveals(told.value) {
			data[nth(told.name, n)] = told.value
		}
	}
	for _, p := range f.passwords {
		secrets[p.name] = "APP_" + strings.ToUpper(p.name)
	}
	return data, secrets
}
