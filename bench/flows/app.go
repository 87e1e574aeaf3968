package main

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
)

//go:embed apps page.html
var files embed.FS

// app is a small site with one task, one flaw to plant in it, and changes that should do no harm.
type app struct {
	Name, Goal, Expect string
	Data               map[string]string
	Nav                []control
	Screens            []screen
	Flaw               change
	Harmless           []change

	Colour string
}

type screen struct {
	ID, Heading, Text string
	Cards, Buttons    []control
	Fields            []string

	// Only flaws set these.
	Filler         []string
	Covered, Fussy bool
}

// control is written "Label > screen", or "Label = text" for a page of its own that leads nowhere.
type control struct {
	Label, To, Page, Style string
	Submits, Dead, Icon    bool
}

func (c *control) UnmarshalText(text []byte) error {
	if label, to, ok := strings.Cut(string(text), " > "); ok {
		*c = control{Label: label, To: to}
	} else if label, page, ok := strings.Cut(string(text), " = "); ok {
		*c = deadEnd(label, page)
	} else {
		return fmt.Errorf("%q leads nowhere", text)
	}
	return nil
}

func deadEnd(label, page string) control {
	return control{Label: label, To: slug(label), Page: page}
}

func slug(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "-")) }

func loadApps() ([]app, error) {
	names, err := fs.Glob(files, "apps/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []app
	for _, name := range names {
		var apps []app
		data, err := files.ReadFile(name)
		if err == nil {
			err = yaml.UnmarshalWithOptions(data, &apps, yaml.Strict())
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, apps...)
	}
	return all, nil
}

// styled returns a copy of the app that a change may alter, with each screen's first button as its main one.
func (a app) styled() app {
	a.Colour, a.Nav, a.Screens = "#1f4fbf", slices.Clone(a.Nav), slices.Clone(a.Screens)
	for i := range a.Screens {
		s := &a.Screens[i]
		s.Cards, s.Buttons = slices.Clone(s.Cards), slices.Clone(s.Buttons)
		for j := range s.Cards {
			s.Cards[j].Style = "card"
		}
		for j := range s.Buttons {
			s.Buttons[j].Style = "secondary"
		}
		if len(s.Buttons) > 0 {
			s.Buttons[0].Style, s.Buttons[0].Submits = "primary", len(s.Fields) > 0
		}
	}
	return a
}

// write renders the app to a folder, as one page with a route for each screen.
func (a app) write(dir string) error {
	page, err := template.New("page.html").Funcs(template.FuncMap{"inputType": inputType}).ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	screens, controls := slices.Clone(a.Screens), slices.Clone(a.Nav)
	for _, s := range a.Screens {
		controls = slices.Concat(controls, s.Cards, s.Buttons)
	}
	for _, c := range controls {
		if c.Page != "" {
			screens = append(screens, screen{ID: c.To, Heading: c.Label, Text: c.Page})
		}
	}
	a.Screens = screens
	var html bytes.Buffer
	if err := page.Execute(&html, a); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "index.html"), html.Bytes(), 0o644)
}

func inputType(label string) string {
	switch first, _, _ := strings.Cut(label, " "); first {
	case "Email", "Password", "Date":
		return strings.ToLower(first)
	case "Phone":
		return "tel"
	}
	return "text"
}
