package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

// withhold takes back any verdict of the stage that rested on a task that the rater could not follow.
func (s *session) withhold(ctx context.Context) error {
	h := s.head()
	n, stage := s.stage()
	// A retest has been acted on by now, so a change that was accepted stands.
	if n > 0 && h.Current != stage.Variants[0] || !slices.ContainsFunc(h.Lost, s.isFresh) {
		return nil
	}
	contests, err := s.recount(ctx)
	if err != nil {
		return err
	}
	return s.publish(ctx, contests)
}

// forgetLosses lets new trials speak for the variants that the stage tests for the first time.
func (s *session) forgetLosses(ctx context.Context) error {
	return s.update(ctx, func(h *store.Head) { h.Lost = slices.DeleteFunc(h.Lost, s.isFresh) })
}

func (s *session) isFresh(loss trace.Loss) bool { return slices.Contains(s.fresh(), loss.Variant) }

// unfollowed says why a contest can have no verdict, or gives "". A task that is lost on the baseline is only left out of it.
func (c *contest) unfollowed(tasks int) string {
	for _, loss := range c.lost {
		own := loss.Variant == c.candidate && c.lost.Of(c.baseline, loss.Task) == ""
		if own || loss.Variant == c.baseline && c.lost.On(c.baseline) == tasks {
			return fmt.Sprintf("the rater could not follow the task “%s” on “%s”, and nothing on the page shows why.", loss.Task, loss.Variant)
		}
	}
	return ""
}

// leavingAside ends a sentence whose figures leave out some lost tasks.
func leavingAside(lost int) string {
	if lost == 0 {
		return ""
	}
	return ", leaving aside " + english.Plural(lost, "task", "") + " that the rater could not follow"
}
