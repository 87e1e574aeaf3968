package insight

import (
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// blameMisrouting finds the users who took a control that leads on in another variant, and came to a screen that is
// off the way in both. They chose as those who finished did, so the rater had no part in it.
func (at *attempt) blameMisrouting(other *attempt) {
	leadsTo, onWay := map[spot]string{}, map[string]bool{}
	for _, h := range other.way.hops {
		if onWay[h.screen], onWay[h.to] = true, true; h.leaves() && h.key != "" {
			leadsTo[at.counterpart(h)] = h.to
		}
	}
	for _, f := range at.finishers(at.task) {
		for _, s := range f.moves {
			delete(leadsTo, spotOf(s))
		}
	}
	for _, t := range filter(at.tried, func(t *trace.Trial) bool { return !finished(t) && !strayed(t) }) {
		n := slices.IndexFunc(t.Steps, func(s trace.Step) bool {
			return leadsTo[spotOf(&s)] != "" && moved(&s) && !onWay[s.LedTo] && other.has(at.screen(s.LedTo))
		})
		if n < 0 {
			continue
		}
		for _, i := range at.incidents {
			i.blamed = i.blamed && i.trial != t
		}
		took := hopOf(&t.Steps[n])
		at.incidents = append(at.incidents, &incident{
			problem: problem{kind: trace.KindBrokenLink, spot: took.spot}, trial: t, step: n + 1, right: took, took: took, blamed: true,
			detail: fmt.Sprintf("it leads to %s, and in %s to %s", at.place(took.to), language.Quote(other.variant), other.place(leadsTo[took.spot])),
		})
	}
}

// counterpart finds another variant's hop here. A link's key changes with its address, so a label of its own will do too.
func (a *atlas) counterpart(h hop) spot {
	if named := filter(a.screen(h.screen).Controls, func(c trace.Control) bool { return c.Label() == h.label }); len(named) == 1 {
		return spot{h.screen, named[0].Key}
	}
	return h.spot
}

// has reports whether a screen of another variant is in this one too: it was seen here, or a control here bears its name.
// One that is not may be a new step, on which the rater is merely lost.
func (a *atlas) has(screen *trace.Screen) bool {
	for at := range a.looks {
		if screen.Heading != "" && trace.Fold(a.control(at).Name) == trace.Fold(screen.Heading) {
			return true
		}
	}
	return len(a.screens[screen.ID]) > 0
}
