package browser

import (
	"strings"

	"github.com/ghostloop/ghostloop/internal/secret"
)

// maxMessage is the length of the longest line in the technical log.
const maxMessage = 500

// redact hides secrets in all that a page wrote.
func (o *Observation) redact(secrets *secret.Set) {
	if secrets != nil {
		for _, text := range o.texts() {
			*text = secrets.Redact(*text)
		}
	}
	// Cut only now: half a secret would not have been recognised.
	for i, issue := range o.Issues {
		if len(issue.Message) > maxMessage {
			o.Issues[i].Message = strings.ToValidUTF8(issue.Message[:maxMessage], "") + "…"
		}
	}
}

func (o *Observation) texts() []*string {
	s := &o.Screen
	all := []*string{&s.URL, &s.Title, &s.Heading, &s.Called, &s.Text, &s.TextInView}
	each := func(list []string) {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	each(o.Shown)
	each(o.Seen)
	each(o.URLs)
	each(s.Messages)
	each(s.Toasts)
	if s.Dialog != nil {
		all = append(all, &s.Dialog.Text)
	}
	for i := range s.Controls {
		c := &s.Controls[i]
		all = append(all, &c.Name, &c.Spoken, &c.Count, &c.Icon, &c.Context, &c.Href, &c.CoveredBy)
		if f := c.Field; f != nil {
			all = append(all, &f.Value, &f.Placeholder, &f.Problem)
			each(f.Options)
		}
	}
	for i := range o.Requests {
		all = append(all, &o.Requests[i].URL)
	}
	for i := range o.Downloads {
		all = append(all, &o.Downloads[i].Name)
	}
	for i := range o.Issues {
		all = append(all, &o.Issues[i].Message, &o.Issues[i].Frame, &o.Issues[i].URL)
	}
	return all
}

// secretsOnShow returns the secrets that a frame shows, as it writes them. So no frame is told one that it does not have.
func (p *Page) secretsOnShow(v view) []string {
	shown := p.visit.Secrets.Find(v.Visible)
	for _, c := range v.Screen.Controls {
		if c.Field != nil {
			shown = append(shown, p.visit.Secrets.Find(c.Field.Value+"\n"+c.Field.Placeholder)...)
		}
	}
	return shown
}
