package builtin

import (
	"context"

	"github.com/ghostloop/ghostloop/mind"
)

// journal keeps the views that a user has seen. When the page changes before an action can be taken, it makes the
// user again from the earlier ones, so that a decision which came to nothing leaves no trace.
type journal struct {
	start func() *user
	user  *user
	views []mind.View
}

// Decide chooses the user's next action.
func (j *journal) Decide(ctx context.Context, view mind.View) (mind.Decision, error) {
	if n := len(j.views) - 1; n >= 0 && view.Last != nil && view.Last.Stale {
		view.Last, j.views, j.user = j.views[n].Last, j.views[:n], j.start()
		for _, earlier := range j.views {
			if _, err := j.user.decide(ctx, earlier); err != nil {
				return mind.Decision{}, err
			}
		}
	}
	view.Picture, view.Scent = nil, remembered(view.Scent)
	j.views = append(j.views, view)
	return j.user.decide(ctx, view)
}

type scentFunc = func(ctx context.Context, goal string) (map[int]float64, error)

// remembered asks once for each goal.
func remembered(ask scentFunc) scentFunc {
	answers := map[string]map[int]float64{}
	return func(ctx context.Context, goal string) (map[int]float64, error) {
		if scent, ok := answers[goal]; ok {
			return scent, nil
		}
		scent, err := ask(ctx, goal)
		if err == nil {
			answers[goal] = scent
		}
		return scent, err
	}
}
