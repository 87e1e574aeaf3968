package builtin

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// fillIn sets the next field or choice that the reading calls for, in the page's order.
func (p *pursuit) fillIn(s *scene) *move {
	due := s.all(func(o *option) bool { return p.due(s, o) })
	if len(due) == 0 {
		return nil
	}
	if m := p.balk(s, due); m != nil {
		return m
	}
	here, o := p.here(), due[0]
	if !o.inSight {
		here.scrolls = 0
		return p.scrollTo(s, o, trace.CauseForm, "The form goes on.")
	}
	if m := p.uncover(s, o); m != nil {
		return m
	}
	cause, remark := trace.CauseForm, "I'll see to "+o.called()+"."
	if o.Field != nil && o.Field.Problem != "" {
		cause, remark = trace.CauseRecover, "It says "+language.Quote(o.Field.Problem)+", so I'll see to "+o.called()+"."
	}
	_, again := here.entered[o.Key]
	here.handled[o.Key], here.entered[o.Key], here.unread, here.scrolls = true, o.rated.Value, true, 0
	p.forgive(s)
	m := p.use(s, o, cause, remark)
	if typo, seen := mistype(o); m.Verb == trace.Type && !again && typo != "" && p.roll("slip", o.Key) < p.Persona.Slips {
		here.entered[o.Key], here.handled[o.Key], p.job = typo, !seen, nil
		return act(trace.Type, trace.CauseSlip, "I'll dash off %s.", o.called()).on(o).with(typo)
	}
	return m
}

// due reports whether a field or a choice still needs the user's hand.
func (p *pursuit) due(s *scene, o *option) bool {
	here, who := p.here(), p.Persona
	willing := here.rebuffed || who.Reading+who.Trust >= forthcoming && !who.Has(study.DeclinesExtras)
	wanted := o.rated.Need == trace.Needed || o.rated.Need == trace.Optional && willing
	return wanted && !o.Disabled && !here.handled[o.Key] && p.failed[spotOf(s, o)] == 0 && !p.holds(s, o)
}

// holds reports whether a control has the value that it should. Not every page shows that, so the user also remembers.
func (p *pursuit) holds(s *scene, o *option) bool {
	value := o.rated.Value
	entered, did := p.here().entered[o.Key]
	did = did && entered == value
	switch {
	case o.Count != "":
		return o.Count == value
	case o.takesValue() && o.Field == nil:
		return did
	case o.takesValue():
		return o.Field.Filled && (did || value != "" && trace.Fold(o.Field.Value) == trace.Fold(value))
	case value == trace.TurnOff:
		return !o.Selected
	}
	shows := o.Field != nil || o.Group != "" && s.first(func(other *option) bool { return other.Group == o.Group && other.Selected }) != nil
	return o.Selected || did && !shows
}

// balk leaves a form that asks for more than the user will give.
func (p *pursuit) balk(s *scene, due []*option) *move {
	asked := s.all(func(o *option) bool {
		_, entered := p.here().entered[o.Key]
		// The boxes of a code are one question.
		return o.takesValue() && len(o.rated.Value) != 1 && (entered || o.inSight && o.rated.Need == trace.Needed && slices.Contains(due, o))
	})
	limit := fieldsByPatience.at(p.Persona.Patience) + fieldsByTrust.at(p.Persona.Trust) + fieldsVariety*p.sway("form", "")
	if float64(len(asked)) <= limit {
		return nil
	}
	return act(trace.GiveUp, trace.CauseLongForm, "%d fields is more than this is worth.", len(asked))
}

// mistype drops the character that a hasty hand drops, or gives "". The user sees a slip in plain text, and
// leaves one in an address or a number for the form to catch.
func mistype(o *option) (typo string, seen bool) {
	text := o.rated.Value
	runes := []rune(text)
	switch {
	case o.Field == nil || len(runes) < shortestSlip || strings.Contains(text, "{{"):
	case o.Field.Type == "email":
		return strings.Replace(text, "@", "", 1), false
	case o.Field.Type == "tel" || o.Field.Type == "text":
		return string(runes[:len(runes)-1]), o.Field.Type == "text"
	}
	return "", false
}

// answerPrompt fills in the browser's own box.
func (p *pursuit) answerPrompt(s *scene) *move {
	if s.Dialog == nil {
		return nil
	}
	return act(trace.Accept, trace.CauseForm, "It asks %s, so I'll answer.", language.Quote(s.Dialog.Text)).with(s.reading.Of(1).Value)
}
