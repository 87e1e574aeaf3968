package builtin

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/trace"
)

// Levels of worth, on the rater's scale of 0 to 100.
const (
	certain    = 92.0 // what the flow calls for
	expected   = 84.0 // how flows usually go on
	likely     = 66.0
	goodEnough = 48.0 // taken without looking further
	fallback   = 38.0 // taken when a look around finds nothing better
	worthATry  = 14.0
	pointless  = 3.0
)

// weigh sets what each control is worth for this goal: the rater's scent, as conventions, memory and noise bend it.
func (p *pursuit) weigh(s *scene, scent map[int]float64) {
	p.realise(s)
	for _, o := range s.options {
		o.scent = scent[o.ID]
	}
	for _, o := range s.options {
		o.worth, o.cause, o.why = p.meaning(s, o), trace.CauseScent, ""
		spread := p.Spread * (0.55 + p.Persona.Noise)
		if o.Field != nil && !o.ticks() {
			o.worth, o.cause = p.fieldWorth(s, o), trace.CauseForm
			spread /= 3
		} else if level, why := p.expectation(s, o); level >= expected || level > o.worth {
			// A conventional label is worth the same whichever of its synonyms the designer chose.
			o.worth, o.cause, o.why = level, trace.CauseConvention, why
			spread /= 2
		}
		if o.primary() && o.worth > pointless && !o.chrome() {
			o.worth += 10
		}
		if p.ruledOut(s, o) {
			o.worth = min(o.worth, pointless)
		}
		o.worth *= p.freshness(s, o)
		// People differ over labels that might fit, and agree on those that plainly do not.
		o.worth += spread * min(1, 0.1+o.worth/50) * p.sway("scent", o.Key)
	}
	p.glance(s)
}

// meaning is the rater's scent as this user reads it.
func (p *pursuit) meaning(s *scene, o *option) float64 {
	if o.cryptic {
		return min(o.scent, 8)
	}
	// A label that is less than obvious says less to someone new to such products.
	worth := o.scent * (1 - 0.4*(1-p.Persona.Familiarity)*(1-o.scent/100))
	if wanted := p.unmet(p.goal.items); len(wanted) > 0 && !o.chrome() && p.goal.flows.any(buy, add, book) {
		if naming(o.label, wanted) == 1 {
			return max(worth, certain)
		}
		if s.first(func(item *option) bool { return item.Group != "" && !item.chrome() && naming(item.label, wanted) == 1 }) != nil {
			worth *= 0.6
		}
		if o.priced() {
			// Another item of the same kind smells nearly as good, but nobody mistakes it for theirs.
			worth = min(worth, fallback-12+worth/6+12*naming(o.label, wanted))
		}
	}
	switch inFlow := p.inFlow(s); {
	case !inFlow && p.singledOut(s, o):
		return max(worth, expected)
	case p.added > 0 && !o.primary() && naming(o.label, p.goal.items) == 1:
		return worth * 0.2 // it smells of the part of the goal that is met
	case inFlow && (o.chrome() || !o.primary() && !o.fresh):
		return worth * 0.45
	case o.primary() && !o.chrome() && o.twins == 0 && (inFlow || o.fresh || len(p.trail) > 1 && !p.goal.flows.any(seek)):
		return max(worth, fallback-12) // the big button usually leads on, whatever it says
	}
	return worth
}

// singledOut reports whether a card or a row is the one of its run that best names what, or whom, the goal is about.
func (p *pursuit) singledOut(s *scene, o *option) bool {
	if o.Group == "" || o.chrome() || !o.large() {
		return false
	}
	best := func(things []words) bool {
		fit := func(card *option) float64 { return naming(slices.Concat(card.label, card.around), things) }
		return fit(o) >= 0.6 && s.first(func(card *option) bool { return card != o && card.Group == o.Group && fit(card) >= fit(o) }) == nil
	}
	return best(p.wanted()) || !p.goal.shops() && best(p.goal.proper)
}

func (p *pursuit) inFlow(s *scene) bool { return p.underway || p.sheet(s).begun }

// priced reports whether a control is one of a run of items for sale.
func (o *option) priced() bool {
	return o.Group != "" && strings.ContainsFunc(o.Name+o.Context, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

// expectation is what a control is worth by convention at this point in the flow, and the reason in the user's voice.
func (p *pursuit) expectation(s *scene, o *option) (float64, string) {
	is, flows := o.senses.any, p.goal.flows
	filled := p.sheet(s).begun && !o.chrome()
	switch {
	case o.ticks():
		return 0, ""
	case is(guest) && !flows.any(signUp, logIn):
		return certain + 8, "I don't need an account for this, so %s."
	case filled && p.submits(s, o):
		return certain, "That's filled in, so %s."
	case is(signUp, logIn, account):
		return p.entrance(s, o), "%s should get me in."
	case is(keep) && flows.any(keep), is(subscribe) && flows.any(subscribe), is(book) && flows.any(book):
		return p.forItem(s, o), "%s is what I came to do."
	case is(add, buy) && p.goal.shops() && p.wantsMore(o):
		return p.forItem(s, o), "%s should put it in my order."
	case is(increase) && p.added > 0 && p.added+p.extra < p.goal.count:
		return certain + 8, "I want more than one, so %s."
	case is(checkout) && p.added > 0:
		return certain, "I have what I want, so %s."
	case is(basket) && p.added > 0:
		return likely + 6, "What I added should be behind %s."
	case is(commit, buy, book) && p.underway && !o.chrome() && o.twins == 0:
		return expected + 4, "%s should finish this."
	case is(commit) && flows.any(commit) && len(p.trail) > 1 && !o.chrome() && o.twins == 0 && o.primary():
		return likely - 8, "%s should finish this."
	case is(onward) && !o.chrome() && o.twins == 0:
		return p.wayOn(s, o), "%s should lead on."
	case o.chooses() && (p.underway || flows.any(book)) && !p.met[o.label.String()]:
		return max(goodEnough, p.forItem(s, o)), "I have to pick one, so %s."
	case is(begin) && !p.underway && !flows.any(seek):
		return likely, "%s looks like the way in."
	case is(browse) && p.goal.shops() && p.added == 0:
		return likely - 8, "What they sell should be behind %s."
	case is(add, increase) && flows.any(commit) && !p.underway && o.twins == 0:
		return goodEnough, "%s should start a new one."
	case is(menu) && !o.Expanded:
		return goodEnough, "There may be more behind %s."
	case is(search) && p.query() != "" && p.searches == 0 && s.first(isSearchBox) == nil:
		return fallback - 8, "I could look it up with %s."
	case is(skip, begin, agree):
		return fallback, "%s should get me past this."
	}
	return 0, ""
}

// entrance is the worth of a way to sign up or log in.
func (p *pursuit) entrance(s *scene, o *option) float64 {
	is, flows := o.senses.any, p.goal.flows
	switch {
	case is(signUp) && (flows.any(signUp) && !p.registered || p.lockedOut && !flows.any(logIn)):
		return certain
	case is(logIn) && flows.any(logIn):
		return certain
	case flows.any(signUp, logIn):
		return goodEnough
	case is(logIn) && !p.underway && (p.hasPassword() || o.primary() && !o.chrome() && len(s.options) <= 4 && !s.MoreBelow):
		return likely
	case is(logIn, signUp) && !flows.any(seek):
		return worthATry + 6
	}
	return 0
}

// wayOn is the worth of Next or Continue, which lead on in a flow or a tour, but only turn the pages of a list.
func (p *pursuit) wayOn(s *scene, o *option) float64 {
	switch {
	case o.Name == "" && len(s.options) > 6:
		return worthATry
	case p.inFlow(s), len(s.options) <= 6:
		return expected
	case o.primary() || o.Disabled:
		return likely
	}
	return fallback
}

// forItem is the worth of a button such as Add or Book, which depends on the item that it stands beside.
func (p *pursuit) forItem(s *scene, o *option) float64 {
	wanted := p.wanted()
	switch {
	case len(wanted) == 0 || p.names(o) > 0.6:
		return certain
	case o.chrome():
		return likely
	case o.twins == 0 && (p.chose() || naming(split(s.Heading), wanted) > 0 || !p.goal.shops()):
		return expected
	}
	return fallback + 12*p.names(o)
}

// wanted returns the items that the user is looking for now.
func (p *pursuit) wanted() []words {
	if p.added >= p.goal.count {
		return p.unmet(p.goal.items)
	}
	return p.goal.items
}

// names is how fully a control and its card name an item that is wanted.
func (p *pursuit) names(o *option) float64 {
	return naming(slices.Concat(o.label, o.around), p.wanted())
}

// wantsMore reports whether the basket still lacks something that this button might add.
func (p *pursuit) wantsMore(o *option) bool {
	return p.added+p.extra < p.goal.count || naming(o.around, p.unmet(p.goal.items)) > 0.6
}

// ruledOut reports whether the user knows that a control leads away from the goal, whatever words it shares with it.
func (p *pursuit) ruledOut(s *scene, o *option) bool {
	is := o.senses.any
	for _, away := range []sense{retreat, shut, undo, decline, sideshow} {
		if is(away) && !is(skip, guest) && (!p.goal.asks.any(away) || away == retreat) && naming(o.label, p.goal.things) < 1 {
			return true
		}
	}
	switch {
	case o.twins > 0 && s.first(func(twin *option) bool { return twin.Label() == o.Label() && p.names(twin) > max(0.6, p.names(o)) }) != nil:
		return true
	case o.Disabled:
		return !o.leadsOn()
	case o.Selected && !o.ticks() && !o.leadsOn(), o.Selected && o.Role == "radio", o.Expanded, p.cameBy(o):
		return true
	case o.chrome() && len(o.label) > 0 && slices.Equal(o.label, split(s.Heading)):
		return true // it names this very page
	case is(signUp) && p.goal.flows.any(logIn) && !p.goal.flows.any(signUp):
		return true
	case is(logIn) && o.Submits && p.goal.flows.any(signUp) && !p.goal.flows.any(logIn) && !p.registered && !is(signUp):
		return !p.sheet(s).begun && s.first(func(f *option) bool { return f.kind == kindPassword && f.Form == o.Form }) != nil
	case !p.goal.shops():
		return is(basket, checkout) && !p.underway && !p.goal.asks.any(basket, checkout, commit) && !p.goal.flows.any(seek)
	case p.added == 0:
		return is(basket, checkout) && !is(add, buy)
	}
	return is(add, increase, browse) && !is(checkout) && !p.wantsMore(o) && len(p.unmet(p.goal.items[min(1, len(p.goal.items)):])) == 0
}

// leadsOn reports whether a control is the kind that ends a step of a flow.
func (o *option) leadsOn() bool {
	return o.Submits && o.Role == "button" || o.senses.any(onward, commit, add, buy, book, checkout, signUp, logIn, subscribe)
}

// freshness is the share of its worth that a control keeps, given what came of it before.
func (p *pursuit) freshness(s *scene, o *option) float64 {
	at := spotOf(s, o)
	if n := p.failed[at]; n > 0 {
		// People doubt themselves before they doubt the design, so some try once more.
		if n == 1 && o.worth >= likely && p.roll("again", o.Key) < 0.6*p.Persona.Noise {
			return 1
		}
		return math.Pow(0.2, float64(n))
	}
	if o.twins > 0 && p.names(o) < 0.6 && s.first(func(twin *option) bool { return twin.Label() == o.Label() && p.failed[spotOf(s, twin)] > 0 }) != nil {
		return 0.2 // what did nothing on one card is not tried on every other
	}
	repeats := p.taken[at]
	// The steps of a flow may have to be taken more than once, but nobody sends the same thing twice.
	if o.leadsOn() && p.sheet(s).rejections > 0 || o.senses.any(onward, add, basket, checkout, increase, menu) {
		repeats = max(0, repeats-4)
	}
	return math.Pow(0.2, float64(repeats))
}
