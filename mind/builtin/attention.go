package builtin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// scene is a screen as one user takes it in.
type scene struct {
	trace.Screen
	// place tells apart what the user would call different pages, a dialog among them.
	place string
	text  words
	cues  senses
	// options are in the page's order.
	options []*option
}

// option is a control as one user takes it in.
type option struct {
	trace.Control
	label, around words
	senses        senses
	// kind is what a field asks for.
	kind sense
	// cryptic marks a bare icon that means nothing to this user.
	cryptic bool
	// twins counts the other controls in view with the same label, and fresh marks one that has just appeared.
	twins int
	fresh bool

	// The rest is set for one goal: the rater's figure, and what the user makes of it.
	scent, worth float64
	cause        trace.Cause
	why          string
	// A visible control is there for a user who looks for it, and a noticed one has caught their eye.
	visible, noticed bool
}

// nothing stands for the best option of a screen that has none.
func nothing() *option { return &option{worth: -1} }

func (u *user) perceive(screen trace.Screen) *scene {
	s := &scene{Screen: screen, place: screen.ID, text: split(screen.TextInView)}
	if screen.Modal {
		s.place += " dialog"
	}
	if screen.Dialog != nil && u.last != nil {
		s.place = u.last.scene.place
	}
	s.cues = known().cues.senses(s.text)
	labels := map[string]int{}
	for _, c := range screen.Controls {
		if c.Role == trace.Backdrop {
			continue
		}
		o := &option{Control: c, label: split(c.Name), around: split(c.Context)}
		if c.Field != nil && !o.ticks() {
			o.kind = fieldKind(o)
		} else {
			u.interpret(o)
		}
		// A button that still says "Choose" has not been chosen, however it is filled.
		o.Selected = o.Selected && !o.chooses()
		o.fresh = u.last != nil && u.last.Verb != trace.Scroll && u.last.scene.place == s.place && u.last.scene.find(c.Key) == nil
		labels[c.Label()]++
		s.options = append(s.options, o)
	}
	for _, o := range s.options {
		o.twins = labels[o.Label()] - 1
	}
	return s
}

// interpret gives a control the senses of its label or, where that says nothing, of an icon that the user knows.
func (u *user) interpret(o *option) {
	l := known()
	if slices.ContainsFunc(o.label, func(word string) bool { return !isNumber(word) }) {
		for part := range strings.SplitSeq(o.Name, " / ") { // a label may be in two languages
			o.senses = append(o.senses, l.label(split(part))...)
		}
		if len(o.senses) == 0 && iconSenses(l.Universal, o.Icon).any(basket) && (o.chrome() || slices.ContainsFunc(o.label, isNumber)) {
			o.senses = senses{basket}
		}
		return
	}
	symbol := strings.Trim(o.Name, "0123456789()\ufe0f \n")
	identity := cmp.Or(o.Icon, symbol)
	o.senses = iconSenses(l.Universal, identity)
	if o.senses == nil && u.roll("icon", identity) < 0.7+0.3*u.Persona.Familiarity {
		o.senses = iconSenses(l.Common, identity)
	}
	o.cryptic = o.senses == nil && len(o.label) == 0 && !o.ticks() && !o.large()
}

func (s *scene) find(key string) *option {
	return s.first(func(o *option) bool { return o.Key == key })
}

func (s *scene) first(test func(*option) bool) *option {
	if i := slices.IndexFunc(s.options, test); i >= 0 {
		return s.options[i]
	}
	return nil
}

func (s *scene) all(test func(*option) bool) []*option {
	return slices.DeleteFunc(slices.Clone(s.options), func(o *option) bool { return !test(o) })
}

// chrome reports whether a control belongs to the frame around the page.
func (o *option) chrome() bool {
	return o.Region == "header" || o.Region == "nav" || o.Region == "footer"
}

func (o *option) ticks() bool {
	return o.Role == "checkbox" || o.Role == "radio" || o.Role == "switch"
}

// chooses reports whether a control is the "Select" or "Choose this one" of a card.
func (o *option) chooses() bool {
	return o.Role == "button" && o.Opens == "" && o.Context != "" && !o.chrome() && len(o.label) > 0 && isPrompt(o.Name)
}

// primary is a threshold, so that one strong colour is as good as another. A chosen tab's fill does not count.
func (o *option) primary() bool { return o.Emphasis >= 0.25 && (!o.Selected || o.Group == "") }

func (o *option) large() bool { return o.Box.W >= 120 && o.Box.H >= 56 }

// called is the control's name in a remark.
func (o *option) called() string {
	if o.Name == "" {
		return "the " + o.Label()
	}
	return quote(o.Name)
}

// obscurity is the chance that a control's looks hide it from a glance. It is 0 for any ordinary control.
func (u *user) obscurity(o *option) float64 {
	if u.Persona.Access == study.ScreenReader {
		return 0
	}
	seen := 1.0
	if o.Contrast > 0 && !o.primary() && !o.Disabled && o.Field == nil {
		seen *= 1 - 0.8*ramp(o.Contrast, 2.5, 1.5)
	}
	if !o.ticks() {
		seen *= 1 - 0.5*ramp(o.Box.H, 14, 9)
	}
	if o.Plain && !o.large() {
		seen *= 0.45
	}
	return (1 - seen) * (1.15 - 0.5*u.Persona.Reading)
}

// ramp rises from 0 to 1 as x goes from one value to another.
func ramp(x, from, to float64) float64 { return min(1, max(0, (x-from)/(to-from))) }

// glance notices the controls that catch the user's eye. A control that was missed has a new chance at each step.
func (p *pursuit) glance(s *scene) {
	look := strconv.Itoa(p.visit(s).looks)
	intent := p.inFlow(s) || len(s.options) <= 3
	for _, o := range s.options {
		o.visible = p.roll("obscure", o.Key, look) >= p.obscurity(o)
		o.noticed = o.visible
		// Skimming does not depend on the label, so that rewording a control moves nobody's eye.
		standsOut := o.primary() || o.fresh || o.Field != nil || o.priced() && naming(o.label, p.goal.things) == 1 || p.singledOut(s, o)
		if o.visible && !intent && !standsOut && p.roll("overlook", o.Key, look) < p.Overlook*2*(1-p.Persona.Reading) {
			o.noticed = false
		}
	}
	if s.best().worth < worthATry {
		s.lookAgain()
	}
}

// lookAgain finds what a first glance skimmed past, as people do when they have nothing else to take.
func (s *scene) lookAgain() {
	for _, o := range s.options {
		o.noticed = o.visible
	}
}

// best is the most promising control that the user has noticed.
func (s *scene) best() *option {
	best := nothing()
	for _, o := range s.options {
		if o.noticed && o.worth > best.worth {
			best = o
		}
	}
	return best
}

// read goes through the controls as the eye finds them, and stops at one that is as good as the user hopes for.
func (p *pursuit) read(s *scene) *option {
	order := s.all(func(o *option) bool { return o.noticed })
	if p.Persona.Access != study.ScreenReader {
		slices.SortStableFunc(order, func(a, b *option) int { return cmp.Compare(p.delay(s, a), p.delay(s, b)) })
	}
	hope := p.Aspiration + 30*(p.Persona.Reading-0.5)
	if p.Persona.Has(study.Compares) {
		hope += 15
	}
	for _, o := range order {
		if o.worth >= hope {
			return o
		}
	}
	return s.best()
}

// delay is how late the eye comes to a control: from the top left, sooner for what stands out.
func (p *pursuit) delay(s *scene, o *option) float64 {
	delay := o.Box.Y/max(1, s.Height) + 0.3*o.Box.X/max(1, s.Width) + 0.4*p.sway("eye", o.Key)
	for _, standsOut := range []bool{o.primary(), o.large(), o.fresh} {
		if standsOut {
			delay -= 0.4
		}
	}
	return delay
}

// considered lists the controls that the user noticed, best first.
func (s *scene) considered(target *option) []trace.Option {
	seen := s.all(func(o *option) bool { return o.noticed || o == target })
	slices.SortStableFunc(seen, func(a, b *option) int { return cmp.Compare(b.worth, a.worth) })
	var list []trace.Option
	for _, o := range seen {
		list = append(list, trace.Option{Key: o.Key, Name: o.Label(), Scent: o.scent})
	}
	return list
}
