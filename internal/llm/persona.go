package llm

import (
	"cmp"
	_ "embed"
	"strings"
	"text/template"

	"github.com/ghostloop/ghostloop/study"
)

//go:embed persona.tmpl
var personaText string

var personaTemplate = template.Must(template.New("persona").Parse(personaText))

// Portrait puts a persona into words for a model that is to play it. Ordinary traits go unsaid.
func Portrait(p study.Persona) string {
	p.Who = strings.TrimSuffix(cmp.Or(p.Who, p.ID), ".")
	var text strings.Builder
	_ = personaTemplate.Execute(&text, p) // It reads only fields that every persona has.
	return Line(text.String(), 1000)
}
