package insight

import (
	"fmt"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// original is the same for every copy of a problem: on each card, on like screens, and in any task.
func (a *atlas) original(i *incident) problem {
	if i.key == "" || categoryOf(i.kind) != trace.UX && i.kind != trace.KindDeadClick {
		return i.problem
	}
	return remember(a.originals, i.problem, func() problem {
		c := a.control(i.spot)
		same := func(what ...any) problem { return problem{kind: i.kind, what: fmt.Sprintf("%#v", what)} }
		switch {
		case i.kind == trace.KindFaint && c.Group != "":
			// Like items are drawn alike, whatever each says.
			return same(i.screen, c.Group)
		case c.Name == "" && c.Icon == "":
			return i.problem
		// One button may send several forms.
		case i.kind != trace.KindValidation && (len(c.Sites) > 0 || inFrame(c)):
			return same(c.Label(), c.Sites[:min(2, len(c.Sites))])
		}
		return same(c.Label(), a.template(i.screen))
	})
}

// template is the same for screens that offer the same actions, as do the pages of two products.
func (a *atlas) template(screen string) (labels []string) {
	s := a.screen(screen)
	for i := range s.Controls {
		if c := &s.Controls[i]; !inFrame(c) && (c.Group == "" || !listed(c, s)) {
			labels = append(labels, c.Label())
		}
	}
	if len(labels) == 0 {
		return []string{screen}
	}
	return slices.Compact(slices.Sorted(slices.Values(labels)))
}
