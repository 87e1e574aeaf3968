package fitted

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// lazily calls load on first use, and again only after a failure. Callers that come meanwhile wait.
func lazily[T any](load func(context.Context) (T, error)) func(context.Context) (T, error) {
	turn := semaphore.NewWeighted(1)
	var value T
	loaded := false
	return func(ctx context.Context) (none T, _ error) {
		err := turn.Acquire(ctx, 1)
		if err != nil {
			return none, err
		}
		defer turn.Release(1)
		if !loaded {
			value, err = load(ctx)
			loaded = err == nil
		}
		return value, err
	}
}
