package builtin

import (
	"context"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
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
	view.Picture, view.Read = nil, remembered(view.Read)
	j.views = append(j.views, view)
	return j.user.decide(ctx, view)
}

type reader = func(ctx context.Context, goal string, afresh bool) (trace.Reading, error)

// remembered asks each thing once, since the rater has moved on by the time that a view is gone through again.
func remembered(read reader) reader {
	type request struct {
		goal   string
		afresh bool
	}
	answers := map[request]trace.Reading{}
	return func(ctx context.Context, goal string, afresh bool) (trace.Reading, error) {
		if reading, ok := answers[request{goal, afresh}]; ok {
			return reading, nil
		}
		reading, err := read(ctx, goal, afresh)
		if err == nil {
			answers[request{goal, afresh}] = reading
		}
		return reading, err
	}
}
