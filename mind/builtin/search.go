package builtin

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func isSearchBox(o *option) bool { return o.kind == search }

// query is what the user would type into a search box now: the thing wanted, then its last word alone.
func (p *pursuit) query() string {
	const longest = 4
	wanted := p.unmet(p.goal.items)
	given := p.fact(func(f fact) bool { return f.kind == search })
	switch {
	case p.underway && len(wanted) == 0, p.goal.flows.any(signUp, logIn) && len(p.goal.things) == 0:
		return ""
	case p.searches == 0 && given != "":
		return given
	case p.searches == 0 && p.goal.quoted != "":
		return p.goal.quoted
	case len(wanted) == 0 || len(wanted[0]) > longest:
		return ""
	case p.searches == 0:
		return wanted[0].String()
	case p.searches == 1 && len(wanted[0]) > 1:
		return strings.TrimSuffix(wanted[0][len(wanted[0])-1], "s")
	}
	return ""
}

// searchWorth makes search the first resort of those with the habit, and a later one for the rest.
func (p *pursuit) searchWorth(s *scene, box *option) float64 {
	inSight := slices.ContainsFunc(s.options, func(o *option) bool {
		return o.Field == nil && naming(slices.Concat(o.label, o.around), p.goal.items) == 1
	})
	switch {
	case box.Field.Value != "" && s.cues.any(cueEmpty):
		return likely
	case p.query() == "" || inSight || p.underway:
		return 0
	case p.goal.asks.any(search), p.fact(func(f fact) bool { return f.kind == search }) != "":
		return certain
	case p.searches > 0 || p.goal.flows.any(commit):
		return worthATry
	case p.goal.shops() && p.Persona.Has(study.Searches):
		return likely
	case p.goal.shops() || p.Persona.Has(study.Searches):
		return fallback + 4
	}
	return fallback - 12
}

func (p *pursuit) lookUp(box *option) *move {
	query := p.query()
	p.searches++
	if query == "" {
		p.annoy(backCost, "The search finds nothing")
		return act(trace.Type, trace.CauseRecover, "That found nothing, so I'll clear the search.").on(box)
	}
	return act(trace.Type, trace.CauseConvention, "I'll search for %s.", quote(query)).on(box).with(query)
}

// submitSearch presses Enter after a query, unless results came as it was typed.
func (p *pursuit) submitSearch(s *scene) *move {
	last := p.last
	if last == nil || last.Verb != trace.Type || !isSearchBox(last.target) || last.Text == "" {
		return nil
	}
	box := s.find(last.target.Key)
	answered := len(s.options) < len(last.scene.options) || s.first(func(o *option) bool { return o.fresh && o.worth >= goodEnough }) != nil
	if box == nil || answered || newCues(last.scene, s).any(cueEmpty) {
		return nil
	}
	return act(trace.Press, trace.CauseConvention, "Enter should run the search.").on(box).with("Enter")
}
