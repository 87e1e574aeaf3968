package suggest

import (
	"context"
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	maxSuggestions = 3
	// prominent is the emphasis from which a control looks like a screen's main action.
	prominent = 0.3
	// cardHeight is the height from which a control is a piece of content, and not a button.
	cardHeight = 90
)

// Propose returns up to three suggestions, the most promising first. It uses no language model, and never reads a goal.
func Propose(ctx context.Context, in Input) ([]trace.Suggestion, error) {
	var rounds [2][]trace.Suggestion // each finding's best remedy comes before any finding's second best
	var taken [][]trace.Change
	for _, earlier := range in.Earlier {
		if earlier.State != trace.Proposed {
			taken = append(taken, earlier.Changes)
		}
	}
	for _, finding := range in.Findings {
		if finding.Variant != in.Variant || !in.worthRetesting(finding) || len(rounds[0]) == maxSuggestions {
			continue
		}
		remedies, err := in.remedies(ctx, finding)
		if err != nil {
			return nil, err
		}
		round := 0
		for _, r := range remedies {
			if round == len(rounds) || len(r.changes) == 0 || slices.ContainsFunc(taken, r.repeats) {
				continue
			}
			suggestion, refused := Make(in, r.changes)
			if refused != nil {
				continue // the next remedy may be one that the source allows
			}
			suggestion.By, suggestion.Why, suggestion.Trials = "builtin", finding.Summary+" "+r.why, finding.Trials
			rounds[round], taken = append(rounds[round], suggestion), append(taken, r.changes)
			round++
		}
	}
	all := slices.Concat(rounds[:]...)
	return all[:min(len(all), maxSuggestions)], nil
}

// worthRetesting reports whether a problem met 1 in 10 of its tasks' users and, from ten trials on, at least two.
func (in Input) worthRetesting(finding trace.Finding) bool {
	all, met := map[string]int{}, map[string]bool{}
	for _, t := range in.Record.Trials {
		if t.Variant == in.Variant {
			all[t.Task]++
			met[t.Task] = met[t.Task] || slices.Contains(finding.Trials, t.ID)
		}
	}
	trials := 0
	for task, n := range all {
		if met[task] {
			trials += n
		}
	}
	users := len(finding.Trials)
	return 10*users >= trials && (users > 1 || trials < 10)
}

// remedy is one way to mend a finding. With no changes, it does not apply.
type remedy struct {
	changes []trace.Change
	why     string
}

// repeats reports whether a remedy holds all of an earlier suggestion's changes, or adds nothing to them.
func (r remedy) repeats(earlier []trace.Change) bool {
	holds := func(all, some []trace.Change) bool {
		return len(some) > 0 && !slices.ContainsFunc(some, func(c trace.Change) bool { return !slices.Contains(all, c) })
	}
	return holds(r.changes, earlier) || holds(earlier, r.changes)
}

// spot is a control on its screen. The zero spot is a control that the finding does not name.
type spot struct {
	trace.Control
	screen trace.Screen
}

func (in Input) spot(screen, key string) spot {
	control, sighting, _ := in.control(screen, key)
	return spot{control, sighting.Screen}
}

func (s spot) remedy(op, value, why string) remedy {
	if s.Key == "" {
		return remedy{}
	}
	return remedy{[]trace.Change{{Op: op, Screen: s.screen.ID, Key: s.Key, Value: value}}, why}
}

// remedies lists what the cause of a finding calls for, the best first.
func (in Input) remedies(ctx context.Context, finding trace.Finding) ([]remedy, error) {
	key, rival := in.spot(finding.Screen, finding.Key), in.spot(finding.Screen, finding.Rival)
	switch finding.Kind {
	case trace.KindLoop:
		rewordings, err := in.rewordings(ctx, key, true)
		return append(rewordings, promote(rival, key)), err
	case trace.KindWording:
		return in.rewordings(ctx, key, in.leadsBack(key))
	case trace.KindBareIcon:
		labels, err := in.labels(ctx, key)
		return append(labels, promote(key, rival)), err
	case trace.KindWrongTurn:
		return []remedy{promote(rival, key), putFirst(rival, key)}, nil
	case trace.KindPassedOver:
		return []remedy{promote(key, rival), putFirst(key, rival)}, nil
	case trace.KindFaint:
		return []remedy{promote(key, rival), enlarge(key)}, nil
	case trace.KindBelowFold:
		return []remedy{pin(key), putFirst(key, rival)}, nil
	case trace.KindCovered:
		if !key.screen.Modal {
			return []remedy{key.remedy(source.Layout, "in-front", "No scrolling uncovers it, since it floats too.")}, nil
		}
	case trace.KindFalseDone:
		return []remedy{promote(rival, spot{}), pin(rival)}, nil
	case trace.KindDeadClick:
		if finding.Cost > 0 && !key.isContent() {
			return []remedy{key.remedy(source.Hide, "", "Until it does something, it only draws users off their way.")}, nil
		}
	}
	return nil, nil
}

// isContent reports whether a control is one item among many. To single out the item that a task happens to ask for
// would help that task and no real user.
func (s spot) isContent() bool {
	inMenu := s.Region != "" && s.Region != "main" && s.Region != "dialog"
	return s.Box.H >= cardHeight || s.Field != nil || s.Group != "" && !inMenu
}

// promote makes the right control look like the main action, and its rival no longer so.
func promote(right, rival spot) remedy {
	if right.Key == "" || right.isContent() {
		return remedy{}
	}
	var r remedy
	if right.Emphasis < prominent {
		r = right.remedy(source.Emphasis, "strong", "It does not look like the way on.")
	}
	if rival.Emphasis >= prominent && !rival.isContent() && !rival.Selected {
		r.changes = append(r.changes, rival.remedy(source.Emphasis, "quiet", "").changes...)
		r.why = language.Quote(rival.Label()) + " looks like the main action, but " + language.Quote(right.Label()) + " is the way on."
	}
	return r
}

func putFirst(right, rival spot) remedy {
	if right.isContent() || right.Group == "" || rival.Key != "" && rival.Group != right.Group {
		return remedy{}
	}
	return right.remedy(source.Order, "first", "Users take the first choice that looks good enough.")
}

func enlarge(s spot) remedy {
	if s.isContent() {
		return remedy{}
	}
	return s.remedy(source.Size, "larger", "A larger control is noticed sooner.")
}

// pin suits one filled button: anything else would look out of place afloat, or be unreadable over the page.
func pin(s spot) remedy {
	twin := func(c trace.Control) bool { return c.Key != s.Key && isCopy(c, s.Control) }
	if s.InView || s.isContent() || slices.ContainsFunc(s.screen.Controls, twin) {
		return remedy{}
	}
	r := s.remedy(source.Layout, "pinned", "Pinned, it is in view without scrolling.")
	if s.Emphasis < prominent {
		r.changes = append(r.changes, s.remedy(source.Emphasis, "strong", "").changes...)
	}
	return r
}
