package builtin

import (
	"math"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// forage is the search of one screen: take what is good enough, else look further, go back, guess or leave.
func (p *pursuit) forage(s *scene) *move {
	best := p.read(s)
	if best.worth >= enoughByScrolling.at(p.Persona.Scrolling)+p.choosiness() {
		return p.take(s, best, trace.CauseScent)
	}
	s.lookAgain()
	best = s.best(noticed)
	if m := p.lookFurther(s, best); m != nil {
		return m
	}
	switch here := p.here(); {
	case best.worth >= fair:
		return p.take(s, best, trace.CauseScent)
	case here.unread:
		here.unread = false
		return lookAfresh
	case s.reading.Done >= likely:
		return act(trace.Done, trace.CauseSatisfied, "I think that's it: there is nothing more to do here.")
	}
	if best.worth < worthATry || best.worth < p.behind()-margin {
		if m := p.wayBack(s); m != nil {
			p.annoy(backCost, "I keep ending up in the wrong place")
			return m
		}
	}
	switch {
	case best.worth > pointless:
		p.annoy(guessCost, "Nothing here says where to go")
		return p.take(s, best, trace.CauseGuess)
	case s.MoreBelow && p.here().scrolls == 0:
		p.here().scrolls++
		return act(trace.Scroll, trace.CauseLost, "Nothing here fits, so I'll look further down.").with("down")
	case p.worst >= rejectCost:
		return act(trace.GiveUp, trace.CauseLost, "%s, and I see no other way.", p.grievance)
	}
	return act(trace.GiveUp, trace.CauseLost, "Nothing here leads to what I want.")
}

// lookFurther scrolls, if the user has the will to. A scroll that would find nothing better is not played out,
// since it would change no choice.
func (p *pursuit) lookFurther(s *scene, best *option) *move {
	here, further := p.here(), s.best(outOfSight)
	reach := p.own("reach", reachByScrolling.at(p.Persona.Scrolling))
	if best.worth < worthATry {
		reach *= desperation
	}
	if further.worth < max(best.worth+margin, pointless) || float64(here.scrolls) >= reach {
		return nil
	}
	here.scrolls++
	p.annoy(scrollCost, "It goes on and on")
	return p.scrollTo(s, further, trace.CauseLost, "Nothing in view is quite it, so I'll look further.")
}

func (u *user) scrollTo(s *scene, o *option, cause trace.Cause, remark string) *move {
	u.here().sought = o.Key
	return act(trace.Scroll, cause, "%s", remark).on(o).with(s.ScrollTo(o.Control).Text)
}

// behind is the worth of the best control that the user left untried on the way here, less the cost of returning.
func (p *pursuit) behind() (best float64) {
	earlier := p.trail[:len(p.trail)-1]
	for i, v := range earlier {
		best = max(best, v.rest-margin*float64(len(earlier)-1-i))
	}
	return best
}

// wayBack leaves a list, a dialog or a screen by the first way out that has not failed.
func (p *pursuit) wayBack(s *scene) *move {
	const why = "This isn't the place"
	layered := s.List || s.Modal
	if len(p.trail) == 1 && !layered {
		return nil
	}
	works := func(o *option) bool { return o != nil && !o.Disabled && p.failed[spotOf(s, o)] == 0 }
	exit, backdrop := s.numbered(s.reading.Back), s.first(func(o *option) bool { return o.Role == trace.Backdrop })
	switch {
	case works(exit) && exit.inSight:
		return act(trace.Click, trace.CauseLost, "%s, so %s.", why, exit.called()).on(exit)
	case works(backdrop):
		return act(trace.Click, trace.CauseLost, "%s, so I'll click outside it.", why).on(backdrop)
	case layered && p.hasKey(s):
		return act(trace.Press, trace.CauseLost, "%s. I'll try Escape.", why).with("Escape")
	// Where the address has not changed, the browser's Back would leave the app.
	case !layered && p.trail[len(p.trail)-2].url != s.URL && p.failed[spot{s.ID, string(trace.Back)}] == 0:
		return act(trace.Back, trace.CauseLost, "%s. I'll go back.", why)
	case works(exit):
		return p.scrollTo(s, exit, trace.CauseLost, why+", so I'll look for the way back.")
	}
	return nil
}

// hasKey reports whether the user has an Escape key that has not failed them here.
func (u *user) hasKey(s *scene) bool {
	return u.Persona.Device == study.Desktop && u.failed[spot{s.ID, string(trace.Press)}] == 0
}

// take acts on the chosen control, once whatever lies over it is out of the way.
func (p *pursuit) take(s *scene, o *option, cause trace.Cause) *move {
	if m := p.uncover(s, o); m != nil {
		return m
	}
	here := p.here()
	here.rest = s.best(func(other *option) bool { return other != o && other.visible }).worth
	clear(here.handled)
	if miss := p.misclick(s, o); miss != nil {
		return act(trace.Click, trace.CauseSlip, "I meant %s, and hit %s.", o.called(), miss.called()).on(miss)
	}
	p.taken[spot{s.reading.Situation, o.Key}]++
	remark := language.Capital(o.called()) + " looks like the way."
	if cause == trace.CauseGuess {
		remark = "Nothing here says it, but " + o.called() + " is worth a try."
	}
	return p.use(s, o, cause, remark)
}

// misclick returns the neighbour that a user hits in place of a small target, once.
func (p *pursuit) misclick(s *scene, o *option) *option {
	slipped := p.last != nil && p.last.cause == trace.CauseSlip || p.taken[spot{"slip", o.Key}] > 0
	if slipped || p.Persona.Access != study.Pointer || o.Box.H >= smallTarget || p.roll("miss", o.Key) >= p.Persona.Slips {
		return nil
	}
	p.taken[spot{"slip", o.Key}]++
	return s.first(func(other *option) bool {
		a, b := o.Box, other.Box
		apart := math.Max(math.Max(a.X-b.X-b.W, b.X-a.X-a.W), math.Max(a.Y-b.Y-b.H, b.Y-a.Y-a.H))
		return other != o && other.inSight && !other.Disabled && apart >= 0 && apart < closeBy
	})
}

// uncover tries to get at a control that something lies over. It is nil if there is nothing more to try.
func (p *pursuit) uncover(s *scene, o *option) *move {
	if o.CoveredBy == "" || p.Persona.Access != study.Pointer {
		return nil
	}
	if o.CoverPasses {
		return p.wait("A message is in the way of " + o.called() + ". It should pass.")
	}
	for _, id := range []int{s.reading.Skip, s.reading.Decline} {
		if m := p.brushAside(s, id, "Something is in the way of "+o.called()); m != nil {
			return m
		}
	}
	// A list or a calendar that has stayed open is closed as it was opened.
	if open := s.first(func(other *option) bool { return other.Expanded && other.Opens == "click" }); open != nil {
		return p.brushAside(s, open.ID, "Something is still open")
	}
	return nil
}

// followHabits does what a persona does whenever it can.
func (p *pursuit) followHabits(s *scene) *move {
	if p.Persona.Has(study.DeclinesExtras) {
		if m := p.brushAside(s, s.reading.Decline, "I'd rather not"); m != nil {
			return m
		}
	}
	if p.Persona.Has(study.SkipsOnboarding) && len(p.here().entered) == 0 {
		return p.brushAside(s, s.reading.Skip, "No time for this")
	}
	return nil
}

// brushAside clicks a control that the user can see, once.
func (p *pursuit) brushAside(s *scene, id int, why string) *move {
	o := s.numbered(id)
	if o == nil || !o.visible || o.Disabled || o.CoveredBy != "" || p.taken[spotOf(s, o)] > 0 {
		return nil
	}
	p.taken[spotOf(s, o)]++
	return act(trace.Click, trace.CauseClear, "%s: %s.", why, o.called()).on(o)
}
