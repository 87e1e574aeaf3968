package insight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// fewestToTell is how many users it takes to tell a lost rater from bad luck.
	fewestToTell = 5
	// doubtedRate is the rate under which a no-key rater's failures need a cause on the page. Any other rater
	// is doubted only where nobody passed.
	doubtedRate = 0.4
	// sameRate is the difference in rates that a comparison takes for none.
	sameRate = 0.05
)

// attempt is one task on one variant: its trials, and what happened in them.
type attempt struct {
	*atlas
	task        string
	way         way
	tried       []*trace.Trial
	incidents   []*incident
	noKey, lost bool
}

// tally counts the users who pursued the task, in the stage that first tested the variant. Later stages do not change what it showed.
func (at *attempt) tally() (passed, counted int) {
	for _, t := range filter(at.tried, at.tells) {
		if counted++; t.Verdict == trace.Passed {
			passed++
		}
	}
	return passed, counted
}

func (at *attempt) tells(t *trace.Trial) bool {
	return t.Verdict.Counted() && t.Stage == at.tried[0].Stage && (t.Verdict == trace.Passed || !strayed(t))
}

func (at *attempt) rate() float64 {
	passed, counted := at.tally()
	return float64(passed) / float64(max(1, counted))
}

func (at *attempt) culprits() []*incident {
	return filter(at.incidents, func(i *incident) bool { return i.blamed && at.tells(i.trial) })
}

// markLost finds the tasks that the rater could not follow: few users finished, and nothing on the page accounts for most of the rest.
func markLost(s study.Study, attempts []*attempt) (losses trace.Losses) {
	if s.Mind != study.BuiltinMind {
		return nil
	}
	for _, rivals := range groupBy(attempts, func(at *attempt) string { return at.task }) {
		followed := slices.ContainsFunc(rivals, func(at *attempt) bool { return at.rate() > 0 })
		for _, at := range rivals {
			passed, counted := at.tally()
			shown := filter(at.culprits(), func(i *incident) bool { return at.stopsAnyone(i) || at.showsOnPage(i) && (followed || i.understood()) })
			at.lost = counted >= fewestToTell && (passed == 0 || at.noKey && at.rate() < doubtedRate) && 2*len(shown) < counted-passed
		}
		for _, at := range rivals {
			// Users who do as well as where the task was followed have followed it too.
			matched := func(other *attempt) bool {
				return !other.lost && other.rate() > 0 && at.rate() >= other.rate()-sameRate
			}
			if at.lost = at.lost && !slices.ContainsFunc(rivals, matched); at.lost {
				losses = append(losses, trace.Loss{Variant: at.variant, Task: at.task, Reason: at.whyLost()})
			}
		}
	}
	return losses
}

// understood reports whether the rater saw promise in the control that the user needed.
func (i *incident) understood() bool {
	return i.step > 0 && slices.ContainsFunc(i.trial.Steps[i.step-1].Considered, func(o trace.Option) bool {
		return o.Key == i.right.key && o.Scent >= promising
	})
}

// whyLost says where users left the way, and what would help.
func (at *attempt) whyLost() string {
	help := " Put what users must enter or choose in the task's `data`, or word the goal more plainly."
	if at.noKey {
		help = " A model as rater would help most. So might putting what users must enter or choose in the task's `data`, or a plainer goal."
	}
	culprits := at.culprits()
	if len(culprits) == 0 {
		return "Users did not find the way." + help
	}
	most := largestFirst(culprits, func(i *incident) spot { return spot{cmp.Or(i.right.screen, i.screen), i.right.key} })[0]
	i, users := most[0], count(len(most), "user")
	switch {
	case i.right.key != "":
		return fmt.Sprintf("%s left the way on %s, where %s leads on.", users, at.place(i.right.screen), at.label(i.right.spot)) + help
	case i.kind == trace.KindFalseDone:
		return fmt.Sprintf("%s stopped on %s, believing that they had finished. If the task does end there, its checks do not fit.", users, at.place(i.screen)) + help
	}
	return fmt.Sprintf("%s got no further than %s.", users, at.place(i.screen)) + help
}
