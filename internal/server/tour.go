package server

import (
	"context"
	"crypto/rand"
	"sync"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// tourSlot holds one tour at a time, so that abandoned ones cannot pile up browser pages.
type tourSlot struct {
	mu   sync.Mutex
	id   string
	open *ghostloop.Tour
}

type tour struct {
	ID string `json:"id"`
	ghostloop.TourView
}

type actionRequest struct {
	ByID
	Body trace.Action
}

func (s *server) startTour(ctx context.Context, in *struct{ Body AppRef }) (tour, error) {
	if err := s.confine(in.Body.study()); err != nil {
		return tour{}, err
	}
	opened, err := s.client.Tour(ctx, in.Body.App, in.Body.AllowWrites...)
	if err != nil {
		return tour{}, s.held.note(err)
	}
	s.tour.mu.Lock()
	defer s.tour.mu.Unlock()
	s.tour.replace(rand.Text(), opened)
	return tour{s.tour.id, opened.View()}, nil
}

func (s *server) actOnTour(ctx context.Context, in *actionRequest) (tour, error) {
	s.tour.mu.Lock()
	defer s.tour.mu.Unlock()
	if in.ID != s.tour.id {
		return tour{}, fault.New(fault.NotFound, "this click-through has ended").Try("Close it and start another. Only one can be open at a time.")
	}
	view, err := s.tour.open.Do(ctx, in.Body)
	return tour{in.ID, view}, s.held.note(err)
}

// end closes the tour with this id or, given none, whichever is open.
func (t *tourSlot) end(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if id == "" || id == t.id {
		t.replace("", nil)
	}
}

func (t *tourSlot) replace(id string, next *ghostloop.Tour) {
	if t.open != nil {
		t.open.Close()
	}
	t.id, t.open = id, next
}
