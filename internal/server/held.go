package server

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
)

// heldHosts are those that tours and searches for checks have stopped at. A caller may allow these, and no host of its own choosing.
type heldHosts struct{ hosts sync.Map }

// note remembers the host that an error names, if it names one, and returns the error.
func (h *heldHosts) note(err error) error {
	if host := ghostloop.HeldBack(err); host != "" {
		h.hosts.Store(host, true)
	}
	return err
}

// others returns those of some hosts that were never held back.
func (h *heldHosts) others(hosts []string) []string {
	return slices.DeleteFunc(slices.Clone(hosts), func(host string) bool {
		_, held := h.hosts.Load(host)
		return held
	})
}

func (s *server) resume(ctx context.Context, in *resumeRequest) error {
	if in.AllowWrites == "" {
		return s.client.Resume(ctx, in.ID, in.Budget)
	}
	x, err := s.client.Overview(ctx, in.ID)
	if err != nil {
		return err
	}
	if !strings.EqualFold(strings.TrimSpace(in.AllowWrites), x.HeldBack) || x.HeldBack == "" {
		return fault.New(fault.BadInput, "this run did not stop at %s", in.AllowWrites).
			Try("Through the API, only the host in its `held_back` can be allowed.")
	}
	return s.client.Resume(ctx, x.ID, in.Budget, x.HeldBack)
}
