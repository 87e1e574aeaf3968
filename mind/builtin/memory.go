package builtin

import (
	"maps"
	"math"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// step is a move that has been made.
type step struct {
	*move
	scene *scene
	by    *pursuit
}

// visit is a stay on one screen.
type visit struct {
	screen, url string
	// via is the step that led here.
	via *step
	// looks counts decisions, scrolls those spent looking further, and waits the waits in a row, vain of them to no effect.
	looks, scrolls, waits, vain int
	// sought is the key of the control that the user last scrolled toward.
	sought string
	// rest is the worth of the best control that the user left untried.
	rest float64

	// entered holds what the user has put in each field or choice, and handled those dealt with under the present reading.
	entered   map[string]string
	handled   map[string]bool
	situation string
	// unread is set by an entry, until the screen is read again. rebuffed is set once the form's button has not worked.
	unread, rebuffed bool
}

// spot is a control, in a situation or on a screen.
type spot struct{ in, key string }

// spotOf takes a control in the frame around the page to be the same on every screen.
func spotOf(s *scene, o *option) spot {
	if o.framing() {
		return spot{key: o.Key}
	}
	return spot{s.ID, o.Key}
}

// detour is what a user remembers of a control that led nowhere.
type detour struct {
	times  int
	appeal float64
}

func (u *user) here() *visit { return u.trail[len(u.trail)-1] }

// learn takes in where the last move led, and whether it worked.
func (u *user) learn(s *scene, effect *trace.Effect) {
	last := u.last
	at := slices.IndexFunc(u.trail, func(v *visit) bool { return v.screen == s.ID })
	if at < 0 {
		at, u.trail = len(u.trail), append(u.trail, &visit{screen: s.ID, via: last, entered: map[string]string{}, handled: map[string]bool{}})
	}
	u.trail, u.left = u.trail[:at+1], slices.Clone(u.trail[at+1:])
	here := u.here()
	if here.looks, here.url = here.looks+1, s.URL; len(u.left) > 0 {
		here.scrolls = 0
	}
	if last == nil || effect == nil {
		return
	}
	u.annoy(tabCost*float64(max(0, effect.Keys-freeTabs)), "Everything takes so many presses of Tab")
	if last.Verb != trace.Wait && last.Verb != trace.Scroll {
		here.waits, here.vain = 0, 0
	}
	o := last.target
	switch {
	case effect.Changed && effect.Left == "":
	case last.Verb == trace.Wait:
		here.vain++
	case o == nil:
		u.failed[spot{last.scene.ID, string(last.Verb)}]++
	case last.Verb == trace.Scroll, effect.Already, last.Verb == trace.Hover:
		u.failed[spotOf(last.scene, o)]++
	case last.cause == trace.CauseForm && effect.Refused == "", last.Verb == trace.Press:
	case effect.Left != "":
		u.fail(last, backCost, o.called()+" leads out of the app")
	case effect.Refused != "" && effect.Refusal != trace.Disabled:
		u.fail(last, deadCost, "I can't get at "+o.called())
	case len(here.entered) > 0 || o.Disabled:
		here.rebuffed, here.unread = true, true
		u.fail(last, rejectCost, o.called()+" won't work, and nothing says why")
	default:
		u.fail(last, deadCost, o.called()+" does nothing")
	}
}

func (u *user) fail(last *step, cost float64, grievance string) {
	u.failed[spotOf(last.scene, last.target)]++
	u.annoy(cost, grievance)
}

// reflect takes in what the reading says of the last move: whether it met a part of the goal, or only led back.
func (p *pursuit) reflect(s *scene) {
	here, last, left := p.here(), p.last, p.left
	if p.left = nil; here.situation != s.reading.Situation {
		here.situation, here.unread = s.reading.Situation, false
		clear(here.handled)
	}
	if met := len(s.reading.Met); met > p.met {
		p.annoyance = max(0, p.annoyance-relief*float64(met-p.met))
		p.met, left = met, nil
		clear(p.strayed)
		clear(p.circled)
	}
	if len(left) == 0 || last.by != p || left[0].via.target == nil {
		return
	}
	o, entrance := last.target, left[0].via
	switch onward := o != nil && last.cause == trace.CauseScent && !o.framing() && o.ID != last.scene.reading.Back; {
	case !onward:
		p.stray(entrance)
	case p.circledAgain(entrance.target, o) || p.taken[spot{s.reading.Situation, entrance.target.Key}] > 0:
		// All is as it was, or the user is no nearer for going round twice. The way there was right, and must be gone again.
		p.stray(last)
		p.annoy(loopCost, o.called()+" only took me back to where I had been")
		for _, v := range left {
			if v.via.target != nil {
				delete(p.taken, spot{v.via.scene.reading.Situation, v.via.target.Key})
			}
		}
	}
}

// circledAgain counts a circle, and reports whether the user has gone this very way round before.
func (p *pursuit) circledAgain(out, back *option) bool {
	circle := [2]string{out.Key, back.Key}
	p.circled[circle]++
	return p.circled[circle] > 1
}

func (p *pursuit) stray(by *step) {
	at := spotOf(by.scene, by.target)
	p.strayed[at] = detour{p.strayed[at].times + 1, by.target.rated.Appeal}
}

// forgive lets a screen's controls be tried again, since something on it has been changed.
func (p *pursuit) forgive(s *scene) {
	maps.DeleteFunc(p.failed, func(at spot, _ int) bool { return at.in == s.ID && !p.here().handled[at.key] })
	maps.DeleteFunc(p.strayed, func(at spot, _ detour) bool { return at.in == s.ID })
}

// freshness is the share of its worth that a control keeps, given what came of it before.
func (p *pursuit) freshness(s *scene, o *option) float64 {
	at := spotOf(s, o)
	times := max(p.failed[at], p.taken[spot{s.reading.Situation, o.Key}])
	// People doubt themselves before they doubt the design, so some try once more.
	if p.failed[at] == 1 && o.worth >= likely && p.roll("again", o.Key) < retryByNoise.at(p.Persona.Noise) {
		times--
	}
	if d := p.strayed[at]; o.rated.Appeal < d.appeal+renewed {
		times = max(times, d.times)
	}
	return math.Pow(fading, float64(times))
}
