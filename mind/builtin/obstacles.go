package builtin

import (
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// answerDialog deals with a native alert, confirm or prompt.
func (p *pursuit) answerDialog(s *scene) *move {
	d := s.Dialog
	switch {
	case d == nil:
		return nil
	case d.Type == "prompt":
		field := &option{Control: trace.Control{Name: d.Text, Field: &trace.Field{Type: "text"}}, label: split(d.Text)}
		field.kind = fieldKind(field)
		return act(trace.Accept, trace.CauseForm, "It asks %s, so I'll answer.", quote(d.Text)).with(p.answer(s, field))
	case d.Type == "confirm" && p.last != nil && (p.last.cause == trace.CauseGuess || p.last.cause == trace.CauseSlip):
		return act(trace.Dismiss, trace.CauseRecover, "It asks %s, which isn't what I meant.", quote(d.Text))
	}
	return act(trace.Accept, trace.CauseClear, "It says %s. OK.", quote(d.Text))
}

// waitOut sits through a splash screen, or the work that a click set off.
func (p *pursuit) waitOut(s *scene) *move {
	bare := p.visit(s).scrolls == 0 && s.first(func(o *option) bool { return o.CoveredBy == "" }) == nil
	loading := s.Busy || s.cues.any(cueLoading) && (p.last == nil || p.waits > 0 || newCues(p.last.scene, s).any(cueLoading))
	switch {
	case bare && (len(p.trail) == 1 || loading):
	case bare && p.awaited && p.inFlow(s) && !s.cues.any(cueSuccess):
	case loading && p.awaited && s.best().worth < expected && p.waits < 3:
	case loading && p.last == nil && s.best().worth < fallback:
	default:
		return nil
	}
	if p.waits >= 2+int(4*p.Persona.Patience) || p.vainWaits > 0 && !bare || p.vainWaits > 1 {
		return nil
	}
	p.waits++
	p.visit(s).waits++
	return act(trace.Wait, trace.CauseClear, "It seems to be loading, so I'll wait.")
}

// clearTheWay answers cookie banners and age gates, and closes dialogs that the user did not ask for.
func (p *pursuit) clearTheWay(s *scene) *move {
	if s.cues.any(cueAge) && s.first(func(o *option) bool { return o.kind != "" && !o.chrome() }) == nil && (s.Modal || len(s.options) <= 6) {
		if yes := p.button(s, agree, cueAge, begin, onward); yes != nil {
			return act(trace.Click, trace.CauseClear, "I'm old enough: %s.", yes.called()).on(yes)
		}
	}
	inGoal := known().cues.senses(p.goal.words).any(cueCookies)
	minds := s.Modal || inGoal || p.Persona.Has(study.DeclinesExtras) || p.roll("banner") < 0.5
	if minds {
		if m := p.answerCookies(s); m != nil {
			return m
		}
	}
	if p.Persona.Has(study.SkipsOnboarding) && !p.inFlow(s) && !s.cues.any(cueCookies) {
		if exit := p.button(s, skip); exit != nil {
			return act(trace.Click, trace.CauseClear, "No time for a tour: %s.", exit.called()).on(exit)
		}
	}
	uninvited := p.last == nil || p.last.Verb != trace.Click || s.cues.any(cueOffer) && !p.last.target.leadsOn()
	if s.Modal && uninvited && p.visit(s).looks == 1 && s.cues.any(cueOffer) && !p.goal.flows.any(subscribe) {
		return p.closeDialog(s, trace.CauseClear, "I didn't ask for this")
	}
	return nil
}

func (p *pursuit) answerCookies(s *scene) *move {
	if !s.cues.any(cueCookies) || p.sheet(s).begun && !s.Modal && s.first(func(o *option) bool { return o.CoveredBy != "" }) == nil {
		return nil
	}
	answer := p.button(s, agree, decline)
	if p.Persona.Has(study.DeclinesExtras) || p.goal.asks.any(decline) {
		answer = p.button(s, decline, agree)
	}
	if answer == nil {
		return nil
	}
	return act(trace.Click, trace.CauseClear, "Cookies first: %s.", answer.called()).on(answer)
}

// button finds an untried button that the user can see, with the first of the senses that any has.
func (p *pursuit) button(s *scene, wanted ...sense) *option {
	for _, meaning := range wanted {
		o := s.first(func(o *option) bool {
			return o.senses.any(meaning) && (meaning == decline || meaning == skip || !o.senses.any(decline)) && o.visible && !o.ticks() &&
				!o.Disabled && o.CoveredBy == "" && p.failed[spotOf(s, o)] == 0 && p.taken[spotOf(s, o)] < 2
		})
		if o != nil {
			p.taken[spotOf(s, o)]++
			return o
		}
	}
	return nil
}

// closeDialog takes a dialog's own way out, or else tries Escape once.
func (p *pursuit) closeDialog(s *scene, cause trace.Cause, why string) *move {
	if exit := p.button(s, shut, skip, decline, retreat, agree); exit != nil {
		return act(trace.Click, cause, "%s: %s.", why, exit.called()).on(exit)
	}
	escape := spot{place: s.place, key: "Escape"}
	if p.taken[escape] > 0 || p.Persona.Device == study.Phone {
		return nil
	}
	p.taken[escape]++
	return act(trace.Press, cause, "%s, and I see no way to close it. I'll try Escape.", why).with("Escape")
}

// uncover tries to get at a control that something lies over.
func (p *pursuit) uncover(s *scene, o *option) *move {
	if o.CoveredBy == "" || p.Persona.Access != study.Pointer {
		return nil
	}
	if exit := p.button(s, shut, agree, decline); exit != nil {
		return act(trace.Click, trace.CauseClear, "Something is in the way of %s: %s.", o.called(), exit.called()).on(exit)
	}
	if s.first(func(tried *option) bool { return tried.CoveredBy != "" && p.failed[spotOf(s, tried)] > 0 }) != nil {
		if m := p.closeDialog(s, trace.CauseClear, "Something lies over the page"); m != nil {
			return m
		}
	}
	here := p.visit(s)
	if p.last != nil && p.last.Verb == trace.Scroll {
		if was := p.last.scene.find(o.Key); was != nil && was.Box == o.Box {
			return nil // it is pinned to the viewport, and so is its cover
		}
	}
	if s.MoreBelow && o.Box.Y > s.Height/2 && here.scrolls < endOfPage {
		here.scrolls++
		here.depth++
		return act(trace.Scroll, trace.CauseClear, "%s is half hidden, so I'll scroll.", capitalise(o.called())).with("down")
	}
	return nil
}
