package builtin

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// memory is what a user keeps of the trial so far, whatever the goal.
type memory struct {
	last *step
	// trail is the way from the first screen to this one, without its detours.
	trail []*visit
	// failed counts the times that a control did nothing or led in a circle.
	failed map[spot]int
	// code is the latest one-time code that the app showed.
	code string
	// waits counts the waits in a row, and awaited is set if they follow a click that may take time.
	waits   int
	awaited bool
	// vainWaits counts those that changed nothing.
	vainWaits int
	// backIsDead is set once the browser's Back has done nothing.
	backIsDead bool
	// annoyance builds up with setbacks, and grievance is the worst of them in the user's words.
	annoyance, worst float64
	grievance        string
}

func newMemory() memory { return memory{failed: map[spot]int{}} }

// step is a move that has been made.
type step struct {
	*move
	scene *scene
	by    *pursuit
}

// visit is a stay on one screen.
type visit struct {
	place, url string
	// via is the control that led here, and from where it stood.
	via  *option
	from spot
	// looks counts decisions, waits those spent waiting, scrolls the scrolls down, and depth how far down the user now is.
	looks, waits, scrolls, depth int
	// lead is the best control that the user scrolled past.
	lead *option
	// guesses counts the controls tried here for want of better, and hesitated is set once the user has paused over one.
	guesses   int
	hesitated bool
	// rest is the worth of the best control that the user left untried.
	rest float64
}

// spot identifies a control. One in the frame around the page is the same on every screen.
type spot struct {
	place, key, label string
	disabled          bool
}

func spotOf(s *scene, o *option) spot {
	at := spot{s.place, o.Key, o.Label(), o.Disabled}
	if o.chrome() {
		at.place = ""
	}
	return at
}

func (m *memory) visit(s *scene) *visit {
	i := slices.IndexFunc(m.trail, func(v *visit) bool { return v.place == s.place })
	if i < 0 {
		i, m.trail = len(m.trail), append(m.trail, &visit{place: s.place, url: s.URL})
	}
	return m.trail[i]
}

// cameBy reports whether a control is the one that brought the user here, seen again on the new screen.
func (m *memory) cameBy(o *option) bool {
	via := m.trail[len(m.trail)-1].via
	if via != nil && via.Label() == o.Label() && (o.chrome() || via.Key == o.Key && !o.leadsOn() && !o.senses.any(skip, begin)) {
		return true
	}
	return o.senses.any(basket) && !o.leadsOn() && slices.ContainsFunc(m.trail, func(v *visit) bool {
		return v.via != nil && v.via.senses.any(basket, checkout) && !v.via.senses.any(add)
	})
}

// chose reports whether the user came here by picking an item.
func (m *memory) chose() bool {
	via := m.trail[len(m.trail)-1].via
	return via != nil && !via.chrome() && !via.senses.any(browse, begin, onward, skip)
}

var codePattern = regexp.MustCompile(`\b\d{4,8}\b`)

// learn takes in what came of the last move.
func (u *user) learn(s *scene, effect *trace.Effect) {
	u.noteCode(s)
	before := slices.Clone(u.trail)
	here := u.visit(s)
	here.looks++
	last := u.last
	if last == nil || effect == nil {
		return
	}
	if last.Verb != trace.Wait {
		u.waits, u.vainWaits = 0, 0
		u.awaited = last.Verb == trace.Click && last.cause != trace.CauseLost && effect.Changed
	} else if !effect.Changed {
		u.vainWaits++
	}
	u.annoy(tabCost*float64(max(0, effect.Keys-freeTabs)), "Everything takes so many presses of Tab")

	at := slices.Index(u.trail, here)
	u.trail = u.trail[:at+1]
	returned := at < len(before)-1
	if returned {
		here.depth, here.lead = 0, nil
	} else if at == len(before) && last.target != nil {
		here.via, here.from = last.target, spotOf(last.scene, last.target)
	}

	switch {
	case last.Verb == trace.Back && !effect.Changed:
		u.backIsDead = true
	case last.Verb == trace.Scroll && !effect.Changed:
		here.scrolls, here.depth, here.lead = endOfPage, 0, nil
	case last.target == nil || last.Verb == trace.Scroll:
	case effect.Refused != "" && s.Dialog != nil:
		delete(last.by.taken, spotOf(last.scene, last.target)) // the dialog came first
	case effect.Refused != "":
		u.fail(last, deadCost, "I can't get at "+last.target.called())
	case last.Verb != trace.Click && last.Verb != trace.Hover:
	case effect.Left != "":
		u.fail(last, backCost, last.target.called()+" leads out of the app")
	case last.by.turnedDown(s, last, effect.Changed):
	case !effect.Changed:
		if last.cause != trace.CauseForm {
			u.fail(last, deadCost*(0.5+last.target.worth/200), last.target.called()+" does nothing")
		}
	case returned && last.by.circled(s, last):
		u.fail(last, loopCost, last.target.called()+" only took me back to where I had been")
		for _, v := range before[at+1:] {
			delete(last.by.taken, v.from) // the way there was right, and must be gone again
		}
	default:
		last.by.advance(s, last)
	}
}

func (u *user) fail(last *step, cost float64, grievance string) {
	u.failed[spotOf(last.scene, last.target)]++
	u.annoy(cost, grievance)
}

func (u *user) noteCode(s *scene) {
	lines := slices.Concat(strings.Split(s.TextInView, "\n"), s.Messages)
	if s.Dialog != nil {
		lines = append(lines, s.Dialog.Text)
	}
	for _, line := range lines {
		if code := codePattern.FindString(line); code != "" && known().fields.senses(split(line)).any(kindCode) {
			u.code = code
		}
	}
}

// circled reports whether a click that led back to an earlier screen was meant to lead on.
func (p *pursuit) circled(s *scene, last *step) bool {
	o := last.target
	if last.cause != trace.CauseScent && last.cause != trace.CauseConvention || newCues(last.scene, s).any(cueSuccess) {
		return false
	}
	if o.senses.any(checkout) || o.senses.any(onward) && !last.scene.Modal {
		return true
	}
	return !o.leadsOn() && !o.chrome() && !last.scene.Modal && !o.senses.any(skip, agree, guest)
}

// advance notes the progress of a click that did something.
func (p *pursuit) advance(s *scene, last *step) {
	o, is := last.target, last.target.senses.any
	moved := s.place != last.scene.place
	sent := p.sheet(last.scene).begun && p.submits(last.scene, o)
	praised := newCues(last.scene, s).any(cueSuccess)
	if moved && is(onward, checkout) && s.MoreBelow {
		// "Continue" promises more, and a word in the small print of a page that goes on does not undo that.
		praised = known().cues.senses(split(s.Heading + "\n" + strings.Join(s.Messages, "\n"))).any(cueSuccess)
	}
	if last.cause == trace.CauseClear || last.cause == trace.CauseLost || last.cause == trace.CauseForm {
		return
	}
	p.meet(o.label, 1)
	p.conviction = 0
	informed := moved || o.Role == "link" || len(split(strings.Join(news(last.scene, s), " "))) >= 3
	if seeks := p.goal.flows.any(seek); seeks && informed || !seeks && !moved && o.Opens == "" && o.Role != "tab" {
		p.conviction, p.before = o.worth, last.scene
	}
	if moved && o.worth >= likely {
		p.annoyance = max(0, p.annoyance-relief)
	}

	switch {
	case is(increase) && p.added > 0 && p.goal.count > 1:
		p.extra++
	case p.goal.shops() && p.putInBasket(s, last):
		p.added++
		p.underway = true
		p.meet(slices.Concat(o.label, o.around, split(last.scene.Heading)), 0.5)
		p.finished = !p.goal.flows.any(buy) && p.added+p.extra >= p.goal.count && len(p.unmet(p.goal.items)) == 0
	case sent && p.sheet(last.scene).password != "":
		p.registered = p.registered || is(signUp) || p.goal.flows.any(signUp)
		p.finished = p.goal.flows.any(signUp, logIn) && !p.goal.flows.any(buy, add, book, commit, keep) && len(p.goal.things) == 0
		p.underway = p.finished || p.added > 0
	case sent || is(commit, buy, book, keep, subscribe) && (p.underway || !moved && !o.chrome()):
		p.underway = true
		p.finished = praised || !is(onward, checkout) && !p.goal.shops() && !p.goal.flows.any(seek, book)
	case is(book) && p.goal.flows.any(book) && !o.chrome():
		p.underway = true
	}
	if sent {
		delete(p.sheets, last.scene.place)
	}
}

// putInBasket reports whether a click added an item: its label says so, or the basket shows it.
func (p *pursuit) putInBasket(s *scene, last *step) bool {
	o, moved := last.target, s.place != last.scene.place
	asksAgain := moved && s.first(func(next *option) bool { return next.senses.any(add) && !next.senses.any(increase) && next.twins == 0 }) != nil
	switch {
	case o.senses.any(add):
		return !asksAgain || !s.Modal && o.twins == 0 // else it only opened the item's options
	case p.added > 0 || o.chrome() || asksAgain:
		return false
	case newCues(last.scene, s).any(cueAdded), o.senses.any(buy) && (!moved || s.first(func(f *option) bool { return f.kind != "" && !isSearchBox(f) && !f.chrome() }) != nil):
		return true
	}
	return s.first(func(now *option) bool {
		was := last.scene.first(func(was *option) bool { return was.Key == now.Key && slices.Equal(was.senses, now.senses) })
		if was == nil {
			return !now.Disabled && !now.chrome() && (now.senses.any(checkout) || !moved && now.senses.any(basket))
		}
		grew := digits(now.Name) != digits(was.Name) || was.Disabled && !now.Disabled
		return grew && (now.senses.any(basket, checkout) || now.senses.any(commit) && !moved)
	}) != nil
}

// news is the text that one scene shows and the one before did not.
func news(before, after *scene) []string {
	old := strings.Split(before.TextInView, "\n")
	lines := slices.DeleteFunc(strings.Split(after.TextInView, "\n"), func(line string) bool { return slices.Contains(old, line) })
	if after.Dialog != nil {
		lines = append(lines, after.Dialog.Text)
	}
	return append(lines, after.Messages...)
}

func newCues(before, after *scene) senses {
	return known().cues.senses(split(strings.Join(news(before, after), "\n")))
}
