package rater

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// lazily calls load on first use, and again only after a failure. Callers that come meanwhile wait.
func lazily[T any](load func(context.Context) (*T, error)) func(context.Context) (*T, error) {
	turn := semaphore.NewWeighted(1)
	var loaded *T
	return func(ctx context.Context) (*T, error) {
		err := turn.Acquire(ctx, 1)
		if err != nil {
			return nil, err
		}
		defer turn.Release(1)
		if loaded == nil {
			loaded, err = load(ctx)
		}
		return loaded, err
	}
}
