package ghostloop

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/experiment"
	"github.com/ghostloop/ghostloop/trace"
)

// Approve starts to build, validate, retest and compare a suggestion, and returns at once: see Wait.
// Several suggestions race against one baseline.
func (c *Client) Approve(ctx context.Context, suggestions ...string) error {
	ids := make([]string, len(suggestions))
	for i, id := range suggestions {
		ids[i] = clean(id)
	}
	return c.engine.Approve(ctx, ids...)
}

// Decline turns a suggestion down. It is not made again.
func (c *Client) Decline(ctx context.Context, suggestion string) error {
	return c.engine.Decline(ctx, clean(suggestion))
}

// Suggest adds the designer's own suggestion for the current variant. It awaits approval like any other.
func (c *Client) Suggest(ctx context.Context, id string, changes []trace.Change) (trace.Suggestion, error) {
	return c.engine.Suggest(ctx, clean(id), "", changes)
}

// Revise gives a proposed suggestion other changes.
func (c *Client) Revise(ctx context.Context, suggestion string, changes []trace.Change) (trace.Suggestion, error) {
	return c.engine.Suggest(ctx, ExperimentOf(suggestion), clean(suggestion), changes)
}

// Editable is a control that a suggestion can change, with the operations that it allows.
type Editable = experiment.Editable

// Editable lists the controls of the current variant that users saw and that can be changed.
func (c *Client) Editable(ctx context.Context, id string) ([]Editable, error) {
	return c.engine.Editable(ctx, clean(id))
}

// Extend doubles the cap of an unproven suggestion's retest, and returns at once: see Wait.
func (c *Client) Extend(ctx context.Context, suggestion string) error {
	return c.engine.Extend(ctx, clean(suggestion))
}

// Keep makes an unproven suggestion's candidate the current variant. It stays marked as unproven.
func (c *Client) Keep(ctx context.Context, suggestion string) error {
	return c.engine.Keep(ctx, clean(suggestion))
}

// Revert makes any variant of the lineage the current one.
func (c *Client) Revert(ctx context.Context, id, variant string) error {
	return c.engine.Revert(ctx, clean(id), variant)
}

// ExperimentOf returns the id of the experiment that a suggestion or a trial belongs to.
func ExperimentOf(id string) string { return experiment.IDOf(clean(id)) }
