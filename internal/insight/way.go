package insight

import (
	"cmp"
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// hop is one action on a way. An empty to means that nobody has seen where it leads.
type hop struct {
	spot
	verb  trace.Verb
	label string
	to    string
	// unsure marks a hop that no replay has proven and that most finishers did not take. It is never the right control.
	unsure bool
}

func hopOf(s *trace.Step) hop {
	return hop{spot: spotOf(s), verb: s.Action, label: s.Target, to: after(s)}
}

func (h hop) leaves() bool { return h.to != h.screen }

// way is the shortest known way through a task, or as much of it as is known.
type way struct {
	hops []hop
	// whole is false if the hops stop short of the goal.
	whole bool
	// right lists, by screen, the controls that a user must find there, in order.
	right map[string][]hop
	// sound holds every control that is part of some way to the goal.
	sound map[spot]bool
}

// findWay tries the sources of a way from the surest down: a proof, the task's path, what finishers did here
// or on another variant, and the leads to a screen that meets the checks.
func findWay(s study.Study, a *atlas, trials []*trace.Trial, others []*atlas) way {
	task, checks := taskOf(s, a.variant, trials[0].Task)
	start, done := firstScreen(trials[0]), a.finishers(trials[0].Task)

	w := a.walked(trials[0].Task)
	consider := func(other way) {
		if !w.whole && (other.whole || len(other.hops) > len(w.hops)) {
			w = other
		}
	}
	path := a.follow(start, cuesOfPath(task.Path))
	// Its labels may all be on a variant that ends another way.
	endsIt := func(f finisher) bool { return takes(f.moves, path.hops[len(path.hops)-1]) }
	if path.whole && a.proof(task.ID) == nil && slices.ContainsFunc(done, endsIt) {
		w = path
	}
	consider(path)
	for _, other := range others {
		if !w.whole && other != a {
			consider(a.follow(start, cuesOfWay(other.walked(trials[0].Task))))
		}
	}
	if !w.whole {
		consider(a.search(start, checks))
	}
	w.mark(a, done)
	return w
}

func taskOf(s study.Study, variant, id string) (task study.Task, checks []study.Check) {
	if i := slices.IndexFunc(s.Tasks, func(t study.Task) bool { return t.ID == id }); i >= 0 {
		task = s.Tasks[i]
	}
	if i := slices.IndexFunc(s.Variants, func(v study.Variant) bool { return v.Name == variant }); i >= 0 {
		return task, s.Variants[i].Checks(task)
	}
	return task, task.Expect
}

// proof returns the journey, made outside the counted trials, that finished a task, or nil.
func (a *atlas) proof(task string) *trace.Trial {
	return cmp.Or(filter(a.proofs, func(t *trace.Trial) bool { return t.Task == task && finished(t) })...)
}

// finisher is a user who got to the goal, with their moves.
type finisher struct {
	*trace.Trial
	moves []*trace.Step
}

// finishers returns the users who finished a task with nothing wrong, the quickest first.
// With no checks, only those who stopped on the commonest screen are believed.
func (a *atlas) finishers(task string) (all []finisher) {
	done := filter(a.trials, func(t *trace.Trial) bool { return t.Task == task && finished(t) && len(t.Wrong) == 0 })
	if len(done) > 0 && done[0].Verdict == trace.Unverified {
		done = largestFirst(done, lastScreen)[0]
	}
	for _, t := range done {
		all = append(all, finisher{t, movesOf(t.Steps)})
	}
	slices.SortStableFunc(all, func(x, y finisher) int { return cmp.Compare(len(x.moves), len(y.moves)) })
	return all
}

// usual returns a test of whether most finishers took a hop. One alone may have been lucky.
func usual(done []finisher) func(hop) bool {
	known := map[hop]bool{}
	return func(h hop) bool {
		return remember(known, h, func() bool {
			n := len(filter(done, func(f finisher) bool { return takes(f.moves, h) }))
			return n > 1 && 2*n > len(done)
		})
	}
}

// movesOf keeps the steps that had an effect, and the last action in any case: a check may see what a user cannot.
func movesOf(steps []trace.Step) []*trace.Step {
	var moves []*trace.Step
	for i := range steps {
		if s := &steps[i]; isMove(s) && (worked(s) || i == len(steps)-1) {
			moves = append(moves, s)
		}
	}
	return moves
}

// walked is the way of a task's proof or, with none, of the quickest finisher who crossed screens as most did.
func (a *atlas) walked(task string) (w way) {
	if proof := a.proof(task); proof != nil {
		for _, s := range movesOf(proof.Steps) {
			w.hops = append(w.hops, hopOf(s))
		}
		w.whole = true
		return w
	}
	done := a.finishers(task)
	isUsual := usual(done)
	for _, f := range done {
		own := way{whole: true}
		for _, s := range a.tidy(f.moves) {
			h := hopOf(s)
			h.unsure = !isUsual(h)
			own.hops = append(own.hops, h)
		}
		if !slices.ContainsFunc(own.hops, func(h hop) bool { return h.unsure && h.leaves() }) {
			return own
		}
		if !w.whole {
			w = own
		}
	}
	return w
}

// tidy drops the glances from a journey: going somewhere and only back, or on by a link that was there all along.
// Other circles stay, since going round may have filled a basket.
func (a *atlas) tidy(moves []*trace.Step) []*trace.Step {
	var kept []*trace.Step
	for _, s := range a.withoutReturns(moves) {
		if n := len(kept) - 1; n >= 0 && moved(kept[n]) && moved(s) && a.retreat(s) {
			last := kept[n]
			looked := last.Role == "link" || inFrame(a.control(spotOf(last)))
			if c := a.find(last.Screen, cue{name: s.Target}); looked && c != nil && inFrame(c) && c.Label() == s.Target {
				direct := *s
				direct.Screen, direct.Key, direct.LedTo = last.Screen, c.Key, after(s)
				kept, s = kept[:n], &direct
			}
		}
		kept = append(kept, s)
	}
	return kept
}

// withoutReturns drops each move from which the user came back by nothing but Back and the app's menus.
func (a *atlas) withoutReturns(moves []*trace.Step) (kept []*trace.Step) {
	for _, s := range moves {
		kept = append(kept, s)
		for k := len(kept) - 1; k > 0 && moved(kept[k]) && a.retreat(kept[k]) && moved(kept[k-1]); k-- {
			if kept[k-1].Screen == after(s) {
				kept = kept[:k-1]
				break
			}
		}
	}
	return kept
}

// cue describes a hop that has yet to be found among a variant's controls.
type cue struct {
	verb            trace.Verb
	key, name, near string
	unsure          bool
}

func cuesOfPath(path []study.PathStep) (cues []cue) {
	for _, s := range path {
		if s.Target != "" && s.Action != trace.Scroll {
			cues = append(cues, cue{verb: s.Action, name: s.Target, near: s.Near})
		}
	}
	return cues
}

func cuesOfWay(w way) (cues []cue) {
	for _, h := range w.hops {
		if h.key != "" {
			cues = append(cues, cue{verb: h.verb, key: h.key, name: h.label, unsure: h.unsure})
		}
	}
	return cues
}

// find returns the control of a screen that fits a cue best, or nil.
func (a *atlas) find(screen string, want cue) (best *trace.Control) {
	bestFit := 0
	for _, seen := range a.screens[screen] {
		for i := range seen.Screen.Controls {
			c, fit := &seen.Screen.Controls[i], 0
			switch {
			case trace.Fold(c.Label()) == trace.Fold(want.name):
				fit = 4
			case want.key == "" && language.Mentions(c.Label(), want.name):
				fit = 1
			}
			if c.Key == want.key {
				fit += 2
			}
			if fit > bestFit && (want.near == "" || language.Mentions(c.Context+" "+c.Name, want.near)) {
				best, bestFit = c, fit
			}
		}
	}
	return best
}

// follow traces cues over the screens that were seen, as far as they go.
func (a *atlas) follow(screen string, cues []cue) (w way) {
	for i, want := range cues {
		c := a.find(screen, want)
		if c == nil {
			return w
		}
		h := hop{spot: spot{screen, c.Key}, verb: want.verb, label: c.Label(), unsure: want.unsure}
		offersNext := func(id string) bool { return i+1 < len(cues) && a.find(id, cues[i+1]) != nil }
		for _, lead := range a.leads[h.spot] {
			if h.to == "" || offersNext(lead.To) && !offersNext(h.to) {
				h.to = lead.To
			}
		}
		if h.to == "" && offersNext(screen) {
			h.to = screen
		}
		w.hops, screen = append(w.hops, h), h.to
	}
	w.whole = len(cues) > 0
	return w
}

// search finds the fewest leads from the start to where the text of every check shows.
func (a *atlas) search(start string, checks []study.Check) way {
	texts := distinct(checks, func(c study.Check) string { return c.Text })
	if len(texts) == 0 {
		return way{}
	}
	routes := map[string][]hop{start: nil}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, lead := range a.exits[queue[0]] {
			at := spot{lead.From, lead.Key}
			route := append(slices.Clone(routes[lead.From]), hop{spot: at, verb: trace.Click, label: a.control(at).Label(), to: lead.To, unsure: true})
			shown := lead.Shows
			if lead.To != lead.From {
				shown += "\n" + a.screen(lead.To).Text
			}
			if !slices.ContainsFunc(texts, func(text string) bool { return !trace.Says(shown, text) }) {
				return way{hops: route, whole: true}
			}
			if _, reached := routes[lead.To]; !reached {
				routes[lead.To], queue = route, append(queue, lead.To)
			}
		}
	}
	return way{}
}

// mark works out which hops every user needs, and adds the other routes that finishers took.
func (w *way) mark(a *atlas, done []finisher) {
	w.right, w.sound = map[string][]hop{}, map[spot]bool{}
	// needed is right, with the unsure hops too.
	needed := map[string][]hop{}
	need := func(h hop) {
		if needed[h.screen] = append(needed[h.screen], h); !h.unsure {
			w.right[h.screen] = append(w.right[h.screen], h)
		}
	}
	for i, h := range w.hops {
		w.sound[h.spot] = true
		skipped := func(f finisher) bool { return !takes(f.moves, h) }
		if h.key != "" && !fills(h.verb) && (h.leaves() || i == len(w.hops)-1 || !slices.ContainsFunc(done, skipped)) {
			need(h)
		}
	}
	isUsual := usual(done)
	for _, f := range done {
		moves, branched := f.moves, false
		for i, s := range moves {
			returns := func(later *trace.Step) bool { return later.Screen == s.Screen }
			if s.Key == "" || s.Aside || w.sound[spotOf(s)] || slices.ContainsFunc(moves[i+1:], returns) {
				continue
			}
			if right := needed[s.Screen]; len(right) > 0 {
				// Taking the same link from the next screen's header is a recovery, not another route.
				framed := filter(moves[i+1:], func(later *trace.Step) bool { return inFrame(a.control(spotOf(later))) })
				branched = !takes(framed, right[len(right)-1])
			} else if branched {
				h := hopOf(s)
				h.unsure = !isUsual(h)
				need(h)
			}
			w.sound[spotOf(s)] = branched
		}
	}
}

// takes reports whether any of the moves is a hop, or the same link on another screen.
func takes(moves []*trace.Step, h hop) bool {
	return slices.ContainsFunc(moves, func(s *trace.Step) bool { return h.takenBy(s) })
}

func (h hop) takenBy(s *trace.Step) bool {
	return spotOf(s) == h.spot || h.leaves() && s.Target == h.label && after(s) == h.to
}

// screens lists the screens of the way, each once.
func (w way) screens() (ids []string) {
	for _, h := range w.hops {
		for _, id := range []string{h.screen, h.to} {
			if id != "" && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
