package builtin

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// scene is a screen as one user takes it in.
type scene struct {
	trace.Screen
	reading trace.Reading
	// options are in the page's order, in sight or not.
	options []*option
}

// option is a control as one user takes it in.
type option struct {
	trace.Control
	inSight bool
	// fresh marks a control that the last action brought onto the screen.
	fresh bool

	// The rest is set for one goal: what the rater made of the control, and what the user makes of that.
	rated trace.Appraisal
	worth float64
	// A visible control is there for a user who looks for it, and a noticed one has caught their eye.
	visible, noticed bool
}

// nothing stands for the best option of a screen that has none.
func nothing() *option { return &option{worth: -1} }

func (u *user) perceive(view mind.View) *scene {
	s := &scene{Screen: view.Screen}
	stayed := u.last != nil && u.last.Verb != trace.Scroll && u.last.scene.ID == s.ID
	for i, c := range slices.Concat(view.Screen.Controls, view.Beyond) {
		s.options = append(s.options, &option{Control: c, inSight: i < len(s.Controls), fresh: stayed && u.last.scene.keyed(c.Key) == nil})
	}
	slices.SortFunc(s.options, func(a, b *option) int { return a.ID - b.ID })
	return s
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

func (s *scene) keyed(key string) *option {
	return s.first(func(o *option) bool { return o.Key == key })
}

func (s *scene) numbered(id int) *option { return s.first(func(o *option) bool { return o.ID == id }) }

// framing reports whether a control belongs to the frame around the page.
func (o *option) framing() bool {
	return o.Region == "header" || o.Region == "nav" || o.Region == "footer" || o.Region == "aside"
}

// main leaves out a chosen tab, whatever its fill.
func (o *option) main() bool { return o.Emphasis >= standsOut && (!o.Selected || o.Group == "") }

// called is the control's name in a remark.
func (o *option) called() string {
	if o.Name == "" {
		return "the " + o.Label()
	}
	return language.Quote(o.Name)
}

// weigh sets what each control is worth for this goal: its appeal, as care, memory and noise bend it.
func (p *pursuit) weigh(s *scene, reading trace.Reading) {
	s.reading = reading
	p.reflect(s)
	who := p.Persona
	for _, o := range s.options {
		o.rated = reading.Of(o.ID)
		o.worth = o.rated.Glance
		if p.roll("care", o.Key) < careByReading.at(who.Reading) {
			o.worth = o.rated.Appeal
		}
		o.worth *= 1 - doubtByFamiliar.at(who.Familiarity)*(1-o.worth/everyone)
		if o.worth > pointless && o.main() && !o.framing() {
			o.worth += mainButton
		}
		if o.worth >= fair && o.takesText() && who.Has(study.Searches) {
			o.worth += habitBonus
		}
		o.worth += p.Spread * spreadByNoise.at(who.Noise) * agreementByWorth.ramp(o.worth) * p.sway("scent", o.Key) * min(1, o.worth/pointless)
		if o.worth *= p.freshness(s, o); o.rated.Need != "" {
			o.worth = 0 // it is set in its turn, and is no way on
		}
	}
	p.glance(s)
}

// obscurity is the chance that a control's looks hide it from a glance. It is 0 for any ordinary control.
func (u *user) obscurity(o *option) float64 {
	if u.Persona.Access == study.ScreenReader || o.Field != nil {
		return 0
	}
	seen := 1 - missSmall*smallness.ramp(o.Box.H)
	if o.Contrast > 0 && !o.main() && !o.Disabled {
		seen *= 1 - missPale*paleness.ramp(o.Contrast)
	}
	if o.Plain && !o.Large() {
		seen *= 1 - missPlain
	}
	return (1 - seen) * blindnessByRead.at(u.Persona.Reading)
}

// glance notices the controls that catch the user's eye. A control that was missed has a new chance at each step.
func (p *pursuit) glance(s *scene) {
	here := p.here()
	look := strconv.Itoa(here.looks)
	intent := len(here.entered) > 0 || len(s.Controls) <= few
	for _, o := range s.options {
		o.visible = o.inSight && p.roll("obscure", o.Key, look) >= p.obscurity(o)
		catches := intent || o.main() || o.fresh || o.Field != nil || o.Key == here.sought
		o.noticed = o.visible && (catches || p.roll("overlook", o.Key, look) >= p.Overlook*overlookByReading.at(p.Persona.Reading))
	}
}

// lookAgain finds what a first glance skimmed past, as people do when they have nothing good to take.
func (s *scene) lookAgain() {
	for _, o := range s.options {
		o.noticed = o.visible
	}
}

// best is the most promising of some controls.
func (s *scene) best(among func(*option) bool) *option {
	best := nothing()
	for _, o := range s.options {
		if among(o) && o.worth > best.worth {
			best = o
		}
	}
	return best
}

func noticed(o *option) bool { return o.noticed }

func outOfSight(o *option) bool { return !o.inSight }

// read goes through the controls as the eye finds them, and stops at one that is as good as the user hopes for.
func (p *pursuit) read(s *scene) *option {
	order := s.all(noticed)
	if p.Persona.Access != study.ScreenReader {
		slices.SortStableFunc(order, func(a, b *option) int { return cmp.Compare(p.delay(s, a), p.delay(s, b)) })
	}
	hope := p.Aspiration + hopeByReading.at(p.Persona.Reading) + p.choosiness()
	if at := slices.IndexFunc(order, func(o *option) bool { return o.worth >= hope }); at >= 0 {
		return order[at]
	}
	return s.best(noticed)
}

func (u *user) choosiness() float64 {
	if u.Persona.Has(study.Compares) {
		return habitBonus
	}
	return 0
}

// delay is how late the eye comes to a control: from the top left, sooner for what stands out.
func (p *pursuit) delay(s *scene, o *option) float64 {
	delay := o.Box.Y/max(1, s.Height) + rightwardDelay*o.Box.X/max(1, s.Width) + chanceDelay*p.sway("eye", o.Key)
	for _, striking := range []bool{o.main(), o.Large(), o.fresh} {
		if !striking {
			delay += ordinaryDelay
		}
	}
	return delay
}

// considered lists the controls that the user noticed, best first.
func (s *scene) considered(target *option) []trace.Option {
	seen := s.all(func(o *option) bool { return o.noticed && o.Role != trace.Backdrop || o == target && o.inSight })
	slices.SortStableFunc(seen, func(a, b *option) int { return cmp.Compare(b.worth, a.worth) })
	var list []trace.Option
	for _, o := range seen {
		list = append(list, trace.Option{Key: o.Key, Name: o.Label(), Scent: o.rated.Appeal})
	}
	return list
}
