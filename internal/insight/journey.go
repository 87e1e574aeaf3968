package insight

import (
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// longForm is the number of fields from which a form is a chore, even to those who finish it.
	longForm = 9
	// begunForm is the number of filled fields that tells a form from a screen of filters.
	begunForm = 3
	// longScroll is the number of scrolls from which a control is buried, even to those who find it.
	longScroll = 3
	// Below these, in WCAG contrast and CSS pixels, a control is easy to overlook.
	paleContrast = 3
	smallHeight  = 16

	kindUnreachable = "keyboard_unreachable"
)

// problem is what incidents share when they have one cause.
type problem struct {
	kind string
	spot
	// what tells technical problems apart where no control does.
	what string
}

// incident is one user meeting a problem.
type incident struct {
	problem
	trial *trace.Trial
	// step counts from 1.
	step int
	// right is the control that the user needed then, and took the one that they chose, where there were such.
	right, took hop
	// noticed and scent say what the user made of right.
	noticed bool
	scent   float64
	// detail is a message or a name for the summary to cite.
	detail string
	// blamed marks the one incident that is held to have cost this user the task.
	blamed bool
}

// journey reads one trial against the way.
type journey struct {
	*atlas
	way    way
	trial  *trace.Trial
	access study.Access

	incidents []*incident
	taken     map[spot]bool
	// visited lists the screens in the order first seen, and visit the steps since the user came to this one.
	visited []string
	visit   []*trace.Step
	// strayedFrom is the screen where the user left the way. What they miss until they rejoin it follows from that.
	strayedFrom string
	// rejoined is the step at which the user last came onto the way again, past a control that they had missed.
	rejoined int
	// thwarted holds the right controls that the user found, and that failed them.
	thwarted map[spot]bool
}

func readJourney(a *atlas, w way, t *trace.Trial, access study.Access) []*incident {
	j := &journey{atlas: a, way: w, trial: t, access: access, taken: map[spot]bool{}, thwarted: map[spot]bool{}}
	j.visited = []string{firstScreen(t)}
	j.incidents = a.faults(t, 0)
	for i := range t.Steps {
		j.read(i+1, &t.Steps[i])
	}
	if finished(t) {
		// Whoever got there without a control found another way, and missed nothing.
		return filter(j.incidents, func(i *incident) bool { return !i.missed() || j.taken[i.right.spot] })
	}
	if !strayed(t) {
		j.end()
	}
	return filter(j.incidents, func(i *incident) bool { return i.blamed || !i.missed() || !j.bypassed(i) })
}

func (i *incident) missed() bool { return i.right.key != "" && categoryOf(i.kind) != trace.QA }

// needs returns the control that the user has yet to find on a screen, or a zero hop.
func (j *journey) needs(screen string) hop {
	if j.strayedFrom == "" {
		for _, h := range j.way.right[screen] {
			if !j.taken[h.spot] {
				return h
			}
		}
	}
	return hop{}
}

func (j *journey) read(n int, s *trace.Step) {
	j.visit = append(j.visit, s)
	right, faults := j.needs(s.Screen), j.faults(j.trial, n)
	j.incidents = append(j.incidents, faults...)

	switch {
	case !isMove(s):
	case s.Aside:
		if moved(s) && j.strayedFrom == "" {
			j.strayedFrom = s.Screen
		}
	case slices.ContainsFunc(faults, func(f *incident) bool { return j.stops(f, s) }):
		for _, f := range faults {
			f.right, f.took = right, hopOf(s)
		}
		j.thwarted[spotOf(s)] = true
		j.leave(s, right)
	case j.rebuffed(n, s, right):
		j.thwarted[spotOf(s)] = true
	case j.way.sound[spotOf(s)] && worked(s):
		j.advance(n, s, right)
	default:
		j.wander(n, s, right)
	}

	if moved(s) {
		j.visit = j.visit[:0]
		if !slices.Contains(j.visited, s.LedTo) {
			j.visited = append(j.visited, s.LedTo)
		}
		if s.LedTo == j.strayedFrom {
			j.strayedFrom = ""
		}
	}
}

func (j *journey) leave(s *trace.Step, right hop) {
	if moved(s) && right.key != "" {
		j.strayedFrom = s.Screen
	}
}

func (j *journey) add(kind string, at spot, n int, right hop) *incident {
	i := &incident{problem: problem{kind: kind, spot: at}, trial: j.trial, step: n, right: right}
	j.incidents = append(j.incidents, i)
	return i
}

// rebuffed notes an action that the app would not take: its target was covered or out of reach, or a form said no.
func (j *journey) rebuffed(n int, s *trace.Step, right hop) bool {
	if s.Key == "" || moved(s) {
		return false
	}
	at, refusal := spotOf(s), s.Effect.Refusal
	leadsOn := slices.ContainsFunc(j.leads[at], func(l trace.Lead) bool { return l.To != s.Screen })
	submits := s.Action == trace.Click && (j.control(at).Submits || leadsOn && at == right.spot)
	complaint := slices.IndexFunc(s.Messages, func(m string) bool { return !j.language(s.Screen).Announces(m) })
	var i *incident
	switch {
	case refusal == trace.Covered && j.coveredByUser(at):
		return false
	case refusal == trace.Covered:
		i = j.add(trace.KindCovered, at, n, right)
		i.detail = s.Effect.Cover
	case refusal == trace.NoKeyboard:
		i = j.add(kindUnreachable, at, n, right)
	case refusal == trace.Disabled && (submits || at == right.spot):
		i = j.add(trace.KindValidation, at, n, right)
	case s.Effect.Refused != "":
		return false
	case complaint >= 0 && (submits && at != right.spot || at == right.spot && (right.leaves() || j.language(s.Screen).Complains(s.Messages[complaint]))):
		if n == len(j.trial.Steps) && finished(j.trial) {
			return false
		}
		i = j.add(trace.KindValidation, at, n, right)
		i.detail = s.Messages[complaint]
	case submits && leadsOn && !worked(s):
		i = j.add(trace.KindValidation, at, n, right)
	default:
		return false
	}
	i.took = hopOf(s)
	return true
}

// coveredByUser reports whether a control was clear until the user's own last move opened something over it.
func (j *journey) coveredByUser(at spot) bool {
	moves := filter(j.visit, func(s *trace.Step) bool { return isMove(s) && worked(s) })
	return len(moves) > 0 && moves[len(moves)-1].Action == trace.Click &&
		slices.ContainsFunc(j.onDevice(at, j.trial.Width), func(l look) bool { return l.InView && l.CoveredBy == "" })
}

// advance notes a step along a way, and the toil that it took.
func (j *journey) advance(n int, s *trace.Step, right hop) {
	at := spotOf(s)
	if j.taken[at] {
		return
	}
	onWay := slices.ContainsFunc(j.way.right[s.Screen], func(h hop) bool { return h.spot == at })
	if order := j.way.screens(); onWay && j.strayedFrom != "" && slices.Index(order, s.Screen) > slices.Index(order, j.strayedFrom) {
		j.rejoin(n)
	}
	switch {
	case right.key == "":
	case at == right.spot:
		if j.scrolls() >= longScroll && j.fieldsFilled() == 0 {
			j.add(trace.KindBelowFold, at, n, right).noticed = true
		}
		if j.fieldsFilled() >= longForm {
			j.add(trace.KindLongForm, spot{screen: s.Screen}, n, right)
		}
	case onWay && moved(s) && !right.leaves():
		j.miss(n, right, hop{})
	case !onWay && moved(s):
		for _, h := range j.way.right[s.Screen] {
			j.taken[h.spot] = true
		}
	}
	j.taken[at] = true
	if moved(s) && len(j.open()) == 0 {
		j.strayedFrom = ""
	}
}

// rejoin puts the user on the way again from a step on, unless they chose the wrong one of like items, which nothing mends.
func (j *journey) rejoin(n int) {
	wrongItem := func(i *incident) bool {
		group := j.control(i.right.spot).Group
		return group != "" && group == j.control(i.took.spot).Group && !inFrame(j.control(i.right.spot))
	}
	if !slices.ContainsFunc(j.open(), wrongItem) {
		j.rejoined, j.strayedFrom = n, ""
	}
}

// owes reports whether the user has yet to take the control that they needed at an incident.
func (j *journey) owes(i *incident) bool { return i.right.key != "" && !j.taken[i.right.spot] }

// bypassed reports whether the user got on without that control.
func (j *journey) bypassed(i *incident) bool { return j.owes(i) && i.step < j.rejoined }

// open lists the incidents that the user has not got over.
func (j *journey) open() []*incident {
	return filter(j.incidents, func(i *incident) bool { return j.owes(i) && !j.bypassed(i) })
}

// wander notes a step that is on no known way.
func (j *journey) wander(n int, s *trace.Step, right hop) {
	for _, owed := range j.way.right[j.strayedFrom] {
		if owed.takenBy(s) || j.navigates(owed) && j.arrives(s, owed) {
			j.taken[owed.spot], j.strayedFrom = true, ""
			return
		}
	}
	if j.standsIn(s, right) {
		j.taken[right.spot] = true
		return
	}
	chosen := s.Cause != trace.CauseSlip && s.Cause != trace.CauseClear
	here := slices.Index(j.visited, s.Screen)
	circles := moved(s) && here > 0 && slices.Contains(j.visited[:here], s.LedTo)
	misled := circles && chosen && s.Action == trace.Click && !j.retreat(s)
	switch {
	case right.key == "":
		// With no way known, a circle may be the design's own, unless the user goes round it again.
		if misled && s.Cause != trace.CauseGuess && len(j.way.right[s.Screen]) == 0 && !finished(j.trial) && j.comesBack(n, s.Screen) {
			j.add(trace.KindLoop, spotOf(s), n, right).took = hopOf(s)
		}
	case !chosen || j.thwarted[right.spot]:
	case misled:
		j.add(trace.KindLoop, spotOf(s), n, right).took = hopOf(s)
	case circles || s.Action == trace.Back:
		j.miss(n, right, hop{})
	case moved(s) || s.Effect.Left != "" || j.browses(s, right):
		j.miss(n, right, hopOf(s))
	}
	j.leave(s, right)
	if j.arrives(s, right) {
		j.rejoin(n + 1)
	}
}

// arrives reports whether a step led on to where a hop leads, unless that hop has failed the user.
func (j *journey) arrives(s *trace.Step, h hop) bool {
	return moved(s) && s.LedTo == h.to && s.Action != trace.Back && !j.thwarted[h.spot]
}

// standsIn reports whether a step is another link to where the right one leads, as in a page and in its menu.
func (j *journey) standsIn(s *trace.Step, right hop) bool {
	return j.arrives(s, right) && j.navigates(right) && inFrame(j.control(spotOf(s))) != inFrame(j.control(right.spot))
}

// navigates reports whether a hop does no more than open a screen, so that any other way there will do.
func (a *atlas) navigates(h hop) bool {
	c := a.control(h.spot)
	return h.leaves() && (inFrame(c) || c.Role == "link")
}

func (j *journey) comesBack(n int, screen string) bool {
	return slices.ContainsFunc(j.trial.Steps[n:], func(s trace.Step) bool { return after(&s) == screen })
}

// browses reports whether a click that stayed on the screen was a try at the goal, such as the wrong tab.
func (j *journey) browses(s *trace.Step, right hop) bool {
	sought := s.Cause == trace.CauseScent || s.Cause == trace.CauseGuess || s.Cause == ""
	return s.Action == trace.Click && worked(s) && sought && !right.leaves() && s.Role == j.control(right.spot).Role
}

// miss notes that the user did not take the right control, with what kept it from them if that shows.
func (j *journey) miss(n int, right, took hop) *incident {
	i := j.add(trace.KindPassedOver, right.spot, n, right)
	i.took = took
	tells := false
	for _, s := range j.visit {
		tells = tells || s.Cause != ""
		if k := slices.IndexFunc(s.Considered, func(o trace.Option) bool { return o.Key == right.key }); k >= 0 {
			i.noticed, i.scent = true, s.Considered[k].Scent
		}
	}
	looks := j.onDevice(right.spot, j.trial.Width)
	if len(looks) == 0 {
		return i
	}
	c, sees := looks[0], j.access != study.ScreenReader
	if !tells {
		// A mind that does not say what it noticed is taken to have noticed all that was in view.
		i.noticed, i.scent = c.InView || j.scrolls() > 0, -1
	}
	switch {
	case j.access != study.Pointer && c.Role == "clickable" && c.TabOrder == 0:
		i.kind = kindUnreachable
	case sees && !i.noticed && !c.InView:
		i.kind = trace.KindBelowFold
	case sees && !slices.ContainsFunc(looks, func(l look) bool { return l.InView && l.CoveredBy == "" }) && c.CoveredBy != "":
		i.kind = trace.KindCovered
	case c.Name == "" && (i.scent < promising || language.Icon(c.Icon) == ""):
		i.kind = trace.KindBareIcon
	case sees && !i.noticed && faintness(c.Control) != "":
		i.kind = trace.KindFaint
	}
	return i
}

// faintness says what makes a control easy to overlook, if anything does.
func faintness(c *trace.Control) string {
	switch {
	case c.Contrast > 0 && c.Contrast < paleContrast:
		return "is too pale to notice"
	case c.Plain:
		return "does not look clickable"
	case c.Box.H > 0 && c.Box.H < smallHeight:
		return "is too small to notice"
	}
	return ""
}

func (j *journey) scrolls() int {
	return len(filter(j.visit, func(s *trace.Step) bool { return s.Action == trace.Scroll && s.Text != "up" && !s.Aside }))
}

func (j *journey) fieldsFilled() int {
	typed := filter(j.visit, func(s *trace.Step) bool { return fills(s.Action) })
	return len(distinct(typed, spotOf))
}

// end notes how a user who did not finish stopped, and blames one incident for it.
func (j *journey) end() {
	t, n, cause := j.trial, len(j.trial.Steps), trace.Cause("")
	if n > 0 {
		cause = t.Steps[n-1].Cause
	}
	here := spot{screen: lastScreen(t)}
	right, culprit := j.needs(here.screen), j.culprit()
	worn := cause == trace.CauseTired || t.Ending == trace.EndMaxSteps
	switch {
	case cause == trace.CauseLongForm || worn && !j.thwarted[right.spot] && j.fieldsFilled() >= begunForm && j.fields(here.screen) >= longForm:
		culprit = j.add(trace.KindLongForm, here, n, right)
	case t.Ending == trace.EndDone:
		claim := j.add(trace.KindFalseDone, here, n, right)
		if culprit == nil || right.key != "" && culprit.right == right && !j.thwarted[right.spot] {
			culprit = claim
		}
	case culprit != nil:
	case right.key != "" && !waited(t) && (t.Ending != trace.EndMaxSteps || j.scrolls() > 0):
		culprit = j.miss(n, right, hop{})
	default:
		culprit = j.add(trace.KindGaveUp, here, n, hop{})
	}
	culprit.blamed = true
}

// waited reports whether the last thing that a user did, before any giving up, was to wait.
func waited(t *trace.Trial) bool {
	for _, s := range slices.Backward(t.Steps) {
		if s.Action != trace.GiveUp {
			return s.Action == trace.Wait
		}
	}
	return false
}

// culprit picks the incident that the user never got over, or nil if there is none.
func (j *journey) culprit() *incident {
	open := j.open()
	for _, fits := range []func(*incident) bool{
		func(i *incident) bool { return i.took.spot == i.right.spot }, // the right control failed them
		func(i *incident) bool { return i.missed() || j.trial.Steps[i.step-1].Cause != trace.CauseGuess },
	} {
		if k := slices.IndexFunc(open, fits); k >= 0 {
			return open[k]
		}
	}
	if j.needs(lastScreen(j.trial)).key != "" {
		return nil
	}
	if k := slices.IndexFunc(j.incidents, j.bypassed); k >= 0 {
		return j.incidents[k]
	}
	// No way is known here, or the user took all of it and failed for something done along it.
	for _, i := range slices.Backward(j.incidents) {
		recent := i.took.key != "" && !j.taken[i.took.spot] && i.screen == j.visited[len(j.visited)-1]
		if i.kind == trace.KindLoop || i.kind == trace.KindBlankScreen || recent {
			return i
		}
	}
	return nil
}

// fields counts what a screen asks the user to fill in.
func (a *atlas) fields(screen string) (most int) {
	for _, seen := range a.screens[screen] {
		most = max(most, len(filter(seen.Screen.Controls, func(c trace.Control) bool {
			return c.Field != nil && c.Role != "radio" && c.Role != "checkbox"
		})))
	}
	return most
}
