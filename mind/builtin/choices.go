package builtin

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Groups that users recognise by their labels, however the page is built.
const (
	groupOfTimes = "times of day"
	groupOfDays  = "days of the month"
)

// group names the set of alternatives that a control is one of, or is empty if it is no choice.
func (s *scene) group(o *option) string {
	switch {
	case o.kind != "" || o.chrome() || o.Role == "link" || o.Role == "tab":
		return ""
	case o.Role == "checkbox" || o.Role == "switch":
		return o.Key
	case o.Role == "radio":
		return cmp.Or(o.Group, "radios")
	case len(o.senses) > 0 && (!o.senses.any(agree, decline) || s.cues.any(cueCookies)), o.cryptic, o.Plain && !o.large():
		return ""
	case len(o.label) <= 4 && slices.ContainsFunc(o.label, isClock):
		return groupOfTimes
	case o.day() > 0 && len(s.all(func(other *option) bool { return other.day() > 0 })) >= 12:
		return groupOfDays
	}
	return cmp.Or(o.Group, "loose")
}

// day is the day of the month that a calendar's cell stands for, or 0.
func (o *option) day() int {
	if len(o.label) != 1 {
		return 0
	}
	return smallNumber(o.label[0])
}

// choose returns the next choice to make before button is pressed, or nil.
func (p *pursuit) choose(s *scene, button *option) *option {
	sh := p.sheet(s)
	var order []string
	groups := map[string][]*option{}
	for _, o := range s.options {
		name := s.group(o)
		if name == "" || o == button || o.leadsOn() && !o.senses.any(agree, decline) && o.Group == "" && o.primary() {
			continue
		}
		if groups[name] == nil {
			order = append(order, name)
		}
		groups[name] = append(groups[name], o)
	}
	for _, name := range order {
		members := groups[name]
		if sh.entries[name] != nil && name != "loose" {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(members), func(o *option) bool {
			return o.Disabled || p.failed[spotOf(s, o)] > 0 || p.taken[spotOf(s, o)] > 0 && !o.ticks()
		})
		if len(open) == 0 {
			continue
		}
		settled := slices.ContainsFunc(members, func(o *option) bool { return o.Selected || !o.ticks() && p.taken[spotOf(s, o)] > 0 })
		favourite := p.favourite(open)
		if p.asked(favourite) && !favourite.Selected || !settled && p.mustChoose(s, name, members, button) {
			return favourite
		}
		if box := open[0]; box.Role == "checkbox" && box.Selected && p.Persona.Has(study.DeclinesExtras) && box.cues().any(cueOffer) {
			return box
		}
	}
	return nil
}

func (o *option) cues() senses { return known().cues.senses(slices.Concat(o.label, o.around)) }

// mustChoose reports whether a group with nothing chosen needs a choice that the goal does not name.
func (p *pursuit) mustChoose(s *scene, name string, members []*option, button *option) bool {
	sh, o := p.sheet(s), members[0]
	stuck := sh.rejections > 0 && !sh.amended || button.Disabled && sh.rejections > 0
	switch {
	case o.Role == "checkbox":
		needed := o.Field != nil && o.Field.Required || known().cues.senses(o.label).any(cueTerms, cueAge) || len(o.label) == 0 && o.cues().any(cueTerms)
		return needed || stuck && !o.cues().any(cueOffer) && len(sh.complaints) == 0
	case o.Role == "radio", name == groupOfTimes:
		return true
	case name == groupOfDays:
		return p.goal.flows.any(book) || stuck
	}
	return stuck && o.Role != "switch" && (len(members) > 1 || o.Opens != "")
}

// fit is how well a choice's label answers the goal or the task's data: 1 if it is named there.
func (p *pursuit) fit(label words) float64 {
	own := known().content(label)
	if len(own) == 0 {
		return 0
	}
	best := max(naming(label, p.goal.things), p.goal.words.share(own))
	if p.goal.clock != "" && slices.Contains(label, p.goal.clock) {
		return 1
	}
	for _, f := range p.facts {
		if value := split(f.value); !f.secret && len(value) > 0 {
			best = max(best, label.share(value))
		}
	}
	return best
}

// asked reports whether the goal or the data calls for a choice.
func (p *pursuit) asked(o *option) bool {
	if o.ticks() {
		return p.fit(o.label) == 1 || o.Role == "radio" && o.scent >= expected
	}
	// An item that has been picked already is not picked again where it turns up later.
	return p.fit(o.label) == 1 && !p.met[o.label.String()] && (naming(o.label, p.goal.things) < 1 || naming(o.label, p.unmet(p.goal.things)) == 1) &&
		(p.added == 0 || naming(o.label, p.goal.items) == 0)
}

// favourite is the alternative that the user would pick.
func (p *pursuit) favourite(among []*option) *option {
	appeal := func(o *option) float64 {
		if day := o.day(); day > 0 && len(among) >= 12 && p.fit(o.label) < 1 {
			return -float64((day - p.date(o).Day() + 31) % 31)
		}
		appeal := 100*p.fit(o.label) + o.scent/2 + 8*p.sway("taste", o.Key)
		if o.Selected || o.senses.any(agree) {
			appeal += 15
		}
		return appeal
	}
	return slices.MaxFunc(among, func(a, b *option) int { return cmp.Compare(appeal(a), appeal(b)) })
}

// pick makes a choice.
func (p *pursuit) pick(s *scene, o *option) *move {
	remark := "It needs a choice here, and %s will do."
	switch {
	case o.Selected:
		remark = "I don't want %s."
	case p.asked(o):
		remark = "%s is what I want."
	case o.Role == "checkbox":
		remark = "I suppose I must tick %s."
	}
	p.sheet(s).enter(s.group(o), o, o.Name)
	p.taken[spotOf(s, o)]++
	p.meet(o.label, 1)
	return act(trace.Click, trace.CauseForm, remark, o.called()).on(o)
}

// pickFromList picks from the list or calendar that a field has just opened.
func (p *pursuit) pickFromList(s *scene) *move {
	last := p.last
	if last == nil || last.target == nil || last.cause != trace.CauseForm && last.cause != trace.CauseRecover {
		return nil
	}
	from := last.target
	if from.kind == "" && from.Opens == "" || last.Verb == trace.Select {
		return nil
	}
	offered := s.all(func(o *option) bool {
		isNew := last.scene.find(o.Key) == nil
		listed := o.Role == "option" || last.Verb == trace.Click && o.kind == "" && len(o.senses) == 0 && !o.cryptic
		return isNew && listed && !o.Disabled && !isPrompt(o.Name)
	})
	if len(offered) == 0 {
		return nil
	}
	choice := p.favourite(offered)
	if wanted := split(p.answerIfListed(from)); len(wanted) > 0 {
		if i := slices.IndexFunc(offered, func(o *option) bool { return o.label.share(wanted) == 1 }); i >= 0 {
			choice = offered[i]
		}
	}
	p.sheet(last.scene).enter(s.group(choice), from, choice.Name)
	return act(trace.Click, trace.CauseForm, "I'll take %s.", choice.called()).on(choice)
}

// answerIfListed is what the user hopes to find in a field's list.
func (p *pursuit) answerIfListed(o *option) string {
	if o.Field == nil {
		return ""
	}
	if o.kind == kindDate {
		return strconv.Itoa(p.date(o).Day())
	}
	return cmp.Or(p.given(o), p.fromGoal(o))
}

// selection is the option of a native list that the user would pick.
func (p *pursuit) selection(o *option) string {
	if listed := p.listed(o); listed != "" {
		return listed
	}
	real := slices.DeleteFunc(slices.Clone(o.Field.Options), isPrompt)
	if len(real) == 0 {
		return ""
	}
	if o.kind == kindBirthday || o.kind == kindYear {
		return real[len(real)/2]
	}
	return real[0]
}

// listed is the option of a native list that the goal or the data names, if any.
func (p *pursuit) listed(o *option) string {
	wanted := split(cmp.Or(p.given(o), p.fromGoal(o)))
	for _, test := range []func(words) bool{
		func(label words) bool { return len(wanted) > 0 && slices.Equal(label, wanted) },
		func(label words) bool { return label.share(wanted) == 1 },
		func(label words) bool { return p.fit(label) == 1 },
	} {
		if i := slices.IndexFunc(o.Field.Options, func(text string) bool { return !isPrompt(text) && test(split(text)) }); i >= 0 {
			return o.Field.Options[i]
		}
	}
	return ""
}

// isPrompt tells "Choose a size" from a size.
func isPrompt(text string) bool {
	w := split(text)
	hits := known().cues.find(w)
	return len(w) == 0 || len(hits) > 0 && hits[0].from == 0 && hits[0].senses.any(cuePrompt)
}
