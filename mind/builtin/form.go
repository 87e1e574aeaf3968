package builtin

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// sheet is a user's work on the form of one screen.
type sheet struct {
	// begun is set once the user has entered or chosen something, and form then names the form.
	begun bool
	form  string
	// password is the one that the user has entered, which marks a form for signing up or logging in.
	password string
	// entries holds what the user has put in each field, or picked from each group, by key.
	entries map[string]*entry
	// burden is how much the form has asked for so far, by field.
	burden map[string]float64
	// rejections counts the times that the form was turned down or its button would not work.
	rejections int
	// complaints are the messages of the last rejection, and sweeps counts the scrolls in search of their cause.
	complaints []string
	sweeps     int
	// amended is set if anything was changed since the last rejection.
	amended bool
}

type entry struct {
	text  string
	tries int
	// round is the count of rejections when it was entered.
	round   int
	slipped bool
}

func (p *pursuit) sheet(s *scene) *sheet {
	if p.sheets[s.place] == nil {
		p.sheets[s.place] = &sheet{entries: map[string]*entry{}, burden: map[string]float64{}}
	}
	return p.sheets[s.place]
}

// enter notes that the user has dealt with a field or a group.
func (sh *sheet) enter(key string, o *option, text string) *entry {
	if !sh.begun {
		sh.begun, sh.form = true, o.Form
	}
	e := sh.entries[key]
	if e == nil {
		e = &entry{}
		sh.entries[key] = e
	}
	e.text, e.round, e.slipped = text, sh.rejections, false
	e.tries++
	sh.amended = true
	return e
}

// fields lists the fields in view that belong to the same form as o.
func (s *scene) fields(o *option) []*option {
	return s.all(func(f *option) bool {
		return f.kind != "" && !isSearchBox(f) && !f.Disabled && (f.Form == o.Form || o.Form == "" && o.Field == nil) && f.chrome() == o.chrome()
	})
}

// sender finds the button in view that sends the form which holds a field.
func (s *scene) sender(field *option) *option {
	after := func(o *option) bool { return o.ID > field.ID && o.Field == nil && o.Form == field.Form }
	if o := s.first(func(o *option) bool { return after(o) && o.Submits && o.leadsOn() && len(o.senses) > 0 }); o != nil {
		return o
	}
	return s.first(func(o *option) bool { return after(o) && o.leadsOn() })
}

// filters reports whether a field belongs to a bar that narrows a list: it has a search box, and nothing to send it.
func (s *scene) filters(field *option) bool {
	beside := s.all(func(o *option) bool { return o.Form == field.Form && o.Form != "" })
	return slices.ContainsFunc(beside, isSearchBox) && !slices.ContainsFunc(beside, func(o *option) bool {
		return o.Field == nil && (o.primary() || o.senses.any(search, onward, commit, book))
	})
}

// submits reports whether a control looks like the way to send what the user has filled in.
func (p *pursuit) submits(s *scene, o *option) bool {
	if o.Field != nil || o.ticks() || o.twins > 1 || o.senses.any(retreat, shut, undo, sideshow) {
		return false
	}
	if o.senses.any(signUp, logIn, subscribe) {
		fields := s.fields(o)
		return len(fields) > 0 && s.sender(fields[len(fields)-1]) == o || len(fields) == 0 && (o.Submits || o.primary())
	}
	if o.senses.any(add) && p.goal.shops() && !p.wantsMore(o) {
		return false
	}
	if form := p.sheet(s).form; !o.leadsOn() || form != "" && o.Form != "" && o.Form != form && !o.primary() {
		return false
	}
	// An arrow, or a button that is merely last in the form, will do only where nothing says more.
	plain := func(o *option) bool {
		return o.leadsOn() && !o.chrome() && (o.primary() || len(o.senses) > 0 && len(o.label) > 0)
	}
	return plain(o) || !o.senses.any(increase) && s.first(plain) == nil
}

// fieldWorth is how much the user wants to fill in a field now.
func (p *pursuit) fieldWorth(s *scene, o *option) float64 {
	if isSearchBox(o) {
		return p.searchWorth(s, o)
	}
	if !p.pending(s, o) {
		return 0
	}
	return p.formWorth(s, o)
}

// formWorth is how much the form that holds a field has to do with the goal.
func (p *pursuit) formWorth(s *scene, field *option) float64 {
	fields, flows := s.fields(field), p.goal.flows
	if len(fields) == 0 {
		return 0
	}
	var sends senses
	scent := field.scent
	if sender := s.sender(fields[len(fields)-1]); sender != nil {
		sends, scent = sender.senses, max(scent, sender.scent)
	}
	gate := slices.ContainsFunc(fields, func(f *option) bool { return f.kind == kindPassword })
	logsIn := sends.any(logIn) || gate && !sends.any(signUp) && known().labels.senses(split(s.Heading)).any(logIn)
	switch sh := p.sheet(s); {
	case logsIn && (p.lockedOut || flows.any(signUp) && !p.registered):
		return 0
	case sends.any(signUp) && flows.any(logIn) && !flows.any(signUp):
		return 0
	case s.filters(field):
		return 0
	case sh.begun && sh.form == field.Form && !field.chrome():
		return certain
	case len(fields) <= 2 && !gate && (sends.any(subscribe) || field.Region == "footer") && !flows.any(subscribe):
		return 0
	case (gate || sends.any(signUp, logIn)) && (flows.any(signUp, logIn) || p.hasPassword()):
		return certain + 8
	case slices.ContainsFunc(fields, func(f *option) bool { return p.given(f) != "" }) && (p.added > 0 || !p.goal.shops()):
		return certain
	case gate:
		return likely
	case flows.any(seek), field.chrome():
		return min(scent, likely)
	case p.goal.shops() && p.added == 0:
		return fallback - 8
	case p.underway, len(fields) > 1 && (len(p.trail) > 1 || s.Modal):
		return certain
	case len(fields) > 1 && slices.ContainsFunc(fields, func(f *option) bool { return f.kind != kindText && f.kind != kindStreet }):
		return max(likely, min(scent, certain))
	}
	return max(fallback, min(scent, certain))
}

// pending reports whether a field still needs the user's hand.
func (p *pursuit) pending(s *scene, o *option) bool {
	sh, f := p.sheet(s), o.Field
	e := sh.entries[o.Key]
	switch {
	case o.Disabled || p.failed[spotOf(s, o)] > 0:
		return false
	case f.Type == "file":
		return len(p.Files) > 0 && e == nil
	case e != nil:
		return e.tries < 3 && o.blank() && !o.opensList() && (e.round < sh.rejections || e.tries < 2) || p.faulted(s, o)
	case !o.blank():
		wanted := p.stated(o)
		return wanted != "" && split(f.Value).String() != split(wanted).String() && !f.ReadOnly || p.faulted(s, o)
	case p.stated(o) != "", o.required(), f.Problem != "":
		return true
	case o.kind == kindPromo, f.Type == "range", f.Type == "color":
		return false
	case sh.rejections > 0:
		return len(sh.complaints) == 0 || !o.optional() || p.faulted(s, o)
	case o.optional(), slices.ContainsFunc(s.fields(o), (*option).required):
		return false
	}
	return !p.Persona.Has(study.DeclinesExtras) || !o.personal()
}

func (o *option) blank() bool {
	f := o.Field
	if f.Type == "select" || o.Role == "combobox" {
		return f.Value == "" || isPrompt(f.Value)
	}
	return f.Value == "" && !f.Filled
}

func (o *option) required() bool { return o.Field.Required || strings.Contains(o.Name, "*") }

func (o *option) optional() bool {
	return o.kind == kindNote || known().cues.senses(split(o.Name+" "+o.Field.Placeholder)).any(cueOptional)
}

// personal reports whether a field asks for something that people are loath to give.
func (o *option) personal() bool {
	return senses{o.kind}.any(kindPhone, kindBirthday, kindCompany, kindPrivate)
}

// opensList reports whether a field is filled by picking from what a click on it shows.
func (o *option) opensList() bool {
	return o.Role != "select" && (o.Field.ReadOnly || o.Role == "combobox" && o.Field.Type == "select")
}

// carryOn goes on with a form that the user has begun.
func (p *pursuit) carryOn(s *scene) *move {
	sh := p.sheet(s)
	if !sh.begun {
		return nil
	}
	if m := p.prepare(s, &option{Control: trace.Control{Form: sh.form}}); m != nil {
		return m
	}
	if sh.rejections > 0 && !sh.amended {
		return p.puzzle(s)
	}
	if s.first(func(o *option) bool { return p.submits(s, o) && !o.chrome() }) != nil {
		return nil
	}
	if here := p.visit(s); s.MoreBelow && here.scrolls < 3+int(6*p.Persona.Scrolling) && s.best().worth < expected {
		here.scrolls++
		here.depth++
		return act(trace.Scroll, trace.CauseForm, "The form goes on below.").with("down")
	}
	if last := p.last; last.Verb == trace.Type && s.best().worth < fallback && s.find(last.target.Key) != nil {
		return act(trace.Press, trace.CauseConvention, "I see no button for this, so I'll try Enter.").on(s.find(last.target.Key)).with("Enter")
	}
	return nil
}

// prepare does the next thing that must be done before o's form is sent, in the page's order. It is nil if all is ready.
func (p *pursuit) prepare(s *scene, o *option) *move {
	sh := p.sheet(s)
	fields := s.fields(o)
	due := slices.DeleteFunc(slices.Clone(fields), func(f *option) bool {
		return !p.pending(s, f) || f != o && p.formWorth(s, f) < worthATry
	})
	if m := p.balk(sh, due); m != nil {
		return m
	}
	choice := p.choose(s, o)
	switch {
	case len(due) > 0 && (choice == nil || due[0].ID < choice.ID):
		if m := p.uncover(s, due[0]); m != nil {
			return m
		}
		return p.fill(s, due[0])
	case choice != nil:
		return p.pick(s, choice)
	case o.Disabled && sh.rejections == 0:
		// A button that will not work says that something is missing, without saying what.
		sh.begun, sh.form, sh.rejections, sh.amended = true, o.Form, 1, false
		return p.prepare(s, o)
	case o.Disabled:
		return p.puzzle(s)
	}
	return nil
}

// balk leaves a form that asks for more than the user will give.
func (p *pursuit) balk(sh *sheet, due []*option) *move {
	for _, f := range due {
		switch {
		case f.kind == kindCode:
		case f.personal() && p.added == 0:
			sh.burden[f.Key] = 1 + 1.5*(1-p.Persona.Trust)
		default:
			sh.burden[f.Key] = 1
		}
	}
	total := 0
	for _, weight := range sh.burden {
		total += int(100 * weight) // whole numbers, whose sum does not depend on the map's order
	}
	if len(due) == 0 || float64(total)/100 <= p.formLimit() {
		return nil
	}
	if p.Persona.Trust < 0.35 {
		return act(trace.GiveUp, trace.CauseLongForm, "%d questions, and it has given me nothing yet. No.", len(sh.burden))
	}
	return act(trace.GiveUp, trace.CauseLongForm, "%d fields is more than this is worth.", len(sh.burden))
}

// fill puts an answer in a field.
func (p *pursuit) fill(s *scene, o *option) *move {
	sh := p.sheet(s)
	text, cause, remark := p.answer(s, o), trace.CauseForm, "I'll fill in "+o.called()+"."
	if p.faulted(s, o) || sh.rejections > 0 && len(sh.complaints) > 0 {
		cause, remark = trace.CauseRecover, "It says "+quote(p.complaint(s, o))+", so I'll see to "+o.called()+"."
		if !o.blank() {
			text = p.amend(s, o)
		}
	}
	e := sh.enter(o.Key, o, text)
	if text == p.goal.quoted {
		p.quotedIn = o.Key
	}
	if o.kind == kindPassword && !o.repeats(s) {
		sh.password = text
	}
	switch {
	case o.Field.Type == "file":
		return act(trace.Upload, cause, "%s", remark).on(o).with(p.fileFor(o))
	case o.Role == "select":
		return act(trace.Select, cause, "%s", remark).on(o).with(p.selection(o))
	case o.opensList():
		return act(trace.Click, trace.CauseForm, "I'll see what %s offers.", o.called()).on(o)
	}
	if typo := mistype(o, text); e.tries == 1 && typo != text && p.roll("slip", o.Key) < p.Persona.Slips {
		e.slipped = true
		return act(trace.Type, trace.CauseSlip, "I'll dash off %s.", o.called()).on(o).with(typo)
	}
	return act(trace.Type, cause, "%s", remark).on(o).with(text)
}

// mistype drops the character that a hasty hand drops. Secrets and pickers are out of its reach.
func mistype(o *option, text string) string {
	runes := []rune(text)
	switch {
	case len(runes) < 4 || strings.Contains(text, "{{") || !slices.Contains([]string{"text", "email", "tel", "password"}, o.Field.Type):
		return text
	case o.kind == kindEmail:
		return strings.Replace(text, "@", "", 1)
	}
	return string(runes[:len(runes)-1])
}
