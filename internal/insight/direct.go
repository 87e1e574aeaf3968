package insight

import (
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// direct reports whether a user kept to a known way, and one that crosses no more screens than the shortest.
func (a *atlas) direct(t *trace.Trial, w way) bool {
	crossings := len(filter(w.hops, hop.leaves))
	// excused holds from a slip or a side goal that took the user away, until they are on a way again.
	excused := false
	for i := range t.Steps {
		s := &t.Steps[i]
		switch {
		case !isMove(s):
		case s.Aside || s.Cause == trace.CauseSlip:
			excused = excused || moved(s)
		case a.incidental(s, w):
		case w.sound[spotOf(s)]:
			if excused = false; moved(s) {
				crossings--
			}
		case !excused:
			return false
		}
	}
	return crossings >= 0
}

// incidental reports whether a step is no choice of a way: it fills in a form, opens a menu or clears the view.
func (a *atlas) incidental(s *trace.Step, w way) bool {
	c := a.control(spotOf(s))
	if s.Cause == trace.CauseClear || s.Effect.Already || c.Name == "" && language.Icon(c.Icon) == language.Icon("menu") {
		return true
	}
	if moved(s) {
		return false
	}
	// Picking another of the options that the way picks from, such as a time.
	picks := func(h hop) bool {
		return h.screen == s.Screen && !h.leaves() && c.Group != "" && a.control(h.spot).Group == c.Group
	}
	return s.Action != trace.Click || s.Cause == trace.CauseForm || s.Cause == trace.CauseRecover ||
		c.Field != nil || c.Opens != "" || c.Step != 0 || c.Date != "" ||
		slices.Contains([]string{"checkbox", "radio", "switch", "option", trace.Backdrop}, c.Role) ||
		c.Role != "tab" && slices.ContainsFunc(w.hops, picks)
}
