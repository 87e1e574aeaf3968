package builtin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// endOfPage is a count of scrolls that no user goes past.
const endOfPage = 99

// forage is the search of one screen: take what is good enough, else look further, go back, guess or leave.
func (p *pursuit) forage(s *scene) *move {
	if m := p.stopIfAnswered(s); m != nil {
		return m
	}
	here, best := p.visit(s), p.read(s)
	// Hopes fall as the page goes on.
	if best.worth >= max(fallback-8, goodEnough-6*float64(here.scrolls)) {
		return p.take(s, best)
	}
	if m := p.lookFurther(s, best); m != nil {
		return m
	}
	if p.convinced(s) {
		if s.lookAgain(); s.best().worth >= goodEnough {
			return p.take(s, s.best())
		}
		return act(trace.Done, trace.CauseSatisfied, "I think that's it: there is nothing more to do here.")
	}
	if m := p.turnBack(s, best); m != nil {
		return m
	}
	if best.worth > pointless+2 || len(p.taken) == 0 && best.ID != 0 {
		if best.cause == trace.CauseScent {
			best.cause = trace.CauseGuess
			here.guesses++
			p.annoy(guessCost, "Nothing here says where to go")
		}
		return p.take(s, best)
	}
	if p.worst >= rejectCost {
		return act(trace.GiveUp, trace.CauseLost, "%s, and I see no other way.", capitalise(p.grievance))
	}
	return act(trace.GiveUp, trace.CauseLost, "Nothing here leads to what I want.")
}

// take acts on the chosen control, once whatever must come before it is done.
func (p *pursuit) take(s *scene, o *option) *move {
	if isSearchBox(o) {
		return p.lookUp(o)
	}
	if o.cause == trace.CauseForm || o.leadsOn() && !o.chrome() && o.twins == 0 || p.sheet(s).begun && p.submits(s, o) {
		if m := p.prepare(s, o); m != nil {
			return m
		}
	}
	if m := p.uncover(s, o); m != nil {
		return m
	}
	if m := p.hesitate(s, o); m != nil {
		return m
	}
	here := p.visit(s)
	here.rest = 0
	if here.lead != nil && here.lead.Key != o.Key {
		here.rest = here.lead.worth
	}
	for _, other := range s.options {
		if other != o && other.noticed {
			here.rest = max(here.rest, other.worth)
		}
	}
	here.lead = nil
	p.taken[spotOf(s, o)]++

	if o.Opens == "hover" && p.Persona.Device != study.Phone && p.taken[spotOf(s, o)] == 1 {
		return act(trace.Hover, o.cause, "There should be more under %s.", o.called()).on(o)
	}
	if miss := p.misclick(s, o); miss != nil {
		delete(p.taken, spotOf(s, o))
		return act(trace.Click, trace.CauseSlip, "I meant %s, and hit %s.", o.called(), miss.called()).on(miss)
	}
	return act(trace.Click, o.cause, "%s", capitalise(fmt.Sprintf(reason(o), o.called()))).on(o)
}

// hesitate is the pause of a user who is about to commit to a button that does not say what it does.
func (p *pursuit) hesitate(s *scene, o *option) *move {
	here := p.visit(s)
	unclear := len(o.senses) == 0 && (o.scent < fallback-12 || o.cryptic) && o.Field == nil
	if !unclear || !p.inFlow(s) || here.hesitated || p.roll("hesitate", o.Key) < 0.3+0.5*p.Persona.Trust {
		return nil
	}
	here.hesitated = true
	p.annoy(deadCost, "I can't tell what "+o.called()+" would do")
	return act(trace.Wait, trace.CauseGuess, "I can't tell what %s would do. Let me read this again.", o.called())
}

func reason(o *option) string {
	switch {
	case o.why != "":
		return o.why
	case o.cause == trace.CauseGuess && o.cryptic:
		return "I can't tell what %s is for, but nothing else fits."
	case o.cause == trace.CauseGuess:
		return "Nothing fits well, so I'll try %s."
	case o.worth >= expected:
		return "%s is just what I'm after."
	}
	return "%s sounds closest to what I want."
}

// misclick returns the neighbour that the user hits in place of a small target, if they slip.
func (p *pursuit) misclick(s *scene, o *option) *option {
	const comfortable, reach = 24, 6
	if p.Persona.Access != study.Pointer || min(o.Box.W, o.Box.H) >= comfortable ||
		p.last != nil && p.last.cause == trace.CauseSlip || p.roll("misclick", o.Key) >= p.Persona.Slips {
		return nil
	}
	a := o.Box
	return s.first(func(other *option) bool {
		b := other.Box
		gap := max(b.X-a.X-a.W, a.X-b.X-b.W, b.Y-a.Y-a.H, a.Y-b.Y-b.H)
		return other != o && other.Field == nil && gap >= 0 && gap < reach
	})
}

// lookFurther scrolls down while the user has the will, and then back up to the best thing passed on the way.
func (p *pursuit) lookFurther(s *scene, best *option) *move {
	here := p.visit(s)
	will := 0.6 + 5*p.Persona.Scrolling + 1.5*p.sway("scroll", "")
	if p.inFlow(s) {
		will += 1.5 // the next step of a flow is expected at the bottom
	}
	if p.goal.shops() && p.added == 0 && s.first(func(o *option) bool { return o.senses.any(add) && o.twins > 0 }) != nil {
		will++ // a list of the right kind of thing
	}
	if here.lead == nil || best.worth > here.lead.worth {
		here.lead = best
	}
	// An app that keeps its scroll position leaves the user part of the way down a new screen.
	if s.MoreAbove && here.via != nil && here.scrolls == 0 && here.depth > -2 && here.looks == 1+here.waits-here.depth {
		here.depth--
		return act(trace.Scroll, trace.CauseLost, "This starts further up.").with("up")
	}
	promisingBehind := best.worth < worthATry && p.behind() >= goodEnough && !p.underway && here.scrolls > 0
	if s.MoreBelow && float64(here.scrolls)+1 <= will && (here.scrolls == 0 || here.depth >= here.scrolls) && !promisingBehind {
		here.scrolls++
		here.depth = here.scrolls
		p.annoy(scrollCost, "I have scrolled and scrolled")
		return act(trace.Scroll, trace.CauseLost, "Nothing here fits yet, so I'll look further down.").with("down")
	}
	if !s.MoreAbove {
		return nil
	}
	if lead := here.lead; here.depth > 0 && s.find(lead.Key) == nil && lead.worth > max(worthATry, best.worth+8, p.behind()-goBackCost) {
		here.depth--
		return act(trace.Scroll, trace.CauseGuess, "I'll go back up to %s.", lead.called()).with("up")
	}
	if here.depth <= 0 && here.depth > -4 && (here.scrolls == 0 || best.worth < worthATry) {
		here.depth--
		return act(trace.Scroll, trace.CauseLost, "Nothing here fits, so I'll look further up.").with("up")
	}
	return nil
}

// goBackCost is how much better an earlier screen must smell to be worth each step back.
const goBackCost = 8

// behind is the worth of the best control that the user left untried on the way here, less the cost of returning.
func (p *pursuit) behind() float64 {
	best := 0.0
	for i, v := range p.trail[:len(p.trail)-1] {
		best = max(best, v.rest-goBackCost*float64(len(p.trail)-2-i))
	}
	return best
}

// turnBack leaves a screen that smells worse than the last.
func (p *pursuit) turnBack(s *scene, best *option) *move {
	if len(p.trail) < 2 && !s.Modal || best.worth >= worthATry && (p.underway || best.worth >= p.behind()-goBackCost) {
		return nil
	}
	// Someone who has come to the right place to do something tries what is there before leaving.
	here := p.visit(s)
	if here.via != nil && here.via.worth >= goodEnough && !p.goal.flows.any(seek) && best.worth >= worthATry && !best.chrome() &&
		(here.guesses < 3 || best.primary()) {
		return nil
	}
	m := p.wayBack(s)
	if m != nil {
		p.annoy(backCost, "I keep ending up in the wrong place")
		p.conviction = 0
		p.underway = p.added > 0
	}
	return m
}

func (p *pursuit) wayBack(s *scene) *move {
	exit := s.first(func(o *option) bool {
		return o.senses.any(retreat) && !o.Disabled && p.failed[spotOf(s, o)] == 0 && p.obscurity(o) < 0.5
	})
	if exit == nil && s.Modal {
		return p.closeDialog(s, trace.CauseLost, "This isn't what I wanted")
	}
	if exit != nil {
		return act(trace.Click, trace.CauseLost, "This isn't the place, so %s.", exit.called()).on(exit)
	}
	// Where the address has not changed, the browser's Back would leave the app.
	if p.backIsDead || p.trail[len(p.trail)-2].url == s.URL {
		return nil
	}
	return act(trace.Back, trace.CauseLost, "This isn't the place. I'll go back.")
}

// stopIfFinished ends a flow that seems complete and offers no next step.
func (p *pursuit) stopIfFinished(s *scene) *move {
	if !p.finished {
		return nil
	}
	goesOn := s.first(func(o *option) bool {
		return o.worth >= likely && !o.chrome() && (o.cause == trace.CauseForm || o.senses.any(onward, commit, checkout))
	})
	if goesOn != nil && (!s.cues.any(cueSuccess) || p.last.scene.place != s.place || p.sheet(s).begun) {
		return nil
	}
	if s.cues.any(cueSuccess) {
		return act(trace.Done, trace.CauseSatisfied, "It says that it went through, so I'm done.")
	}
	if s.best().worth >= likely {
		return nil
	}
	return act(trace.Done, trace.CauseSatisfied, "That seems to have done it.")
}

// stopIfAnswered ends a search for information on a page that speaks of what was sought.
func (p *pursuit) stopIfAnswered(s *scene) *move {
	spoken := s.text.share(slices.Concat(p.goal.things...)) >= 0.5+0.4*p.Persona.Reading
	if !p.goal.flows.any(seek) || p.conviction < goodEnough || !spoken || !s.hasProse() {
		return nil
	}
	if s.lookAgain(); s.best().worth >= min(p.conviction, likely) {
		return nil
	}
	return act(trace.Done, trace.CauseSatisfied, "This page tells me what I wanted to know.")
}

// convinced reports whether the user trusts the last click enough to stop, rightly or not.
func (p *pursuit) convinced(s *scene) bool {
	if p.goal.flows.any(buy, add, book, signUp, logIn) || p.goal.flows.any(seek) && !s.hasProse() {
		return false
	}
	if p.conviction < 60+40*p.Persona.Reading+25*p.sway("convinced", "") {
		return false
	}
	// A big button that has turned up since says that a job is not over.
	return !p.goal.flows.any(commit) || s.cues.any(cueSuccess) || s.first(func(o *option) bool {
		return o.noticed && o.primary() && !o.chrome() && o.worth >= worthATry && p.before.find(o.Key) == nil
	}) == nil
}

// hasProse tells a page with something to read from a mere list of links.
func (s *scene) hasProse() bool {
	const sentence = 12
	prose := len(s.text) - len(strings.Fields(s.Heading))
	for _, o := range s.options {
		prose -= len(o.label)
	}
	return prose >= sentence || len(s.options) == 0
}
