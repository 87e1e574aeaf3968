package experiment

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
)

// device is what a user is given, whose own device is as stated.
func (s *session) device(own study.Device) study.Device { return cmp.Or(s.head().Device, own) }

// chooseDevice puts everyone on a phone if the study names no device, and each task's start is drawn only for phones.
// The baseline decides for every variant, so that pairs stay alike.
func (s *session) chooseDevice(ctx context.Context, baseline *app) error {
	if s.head().Device != "" {
		return nil
	}
	var seen []string
	for _, task := range s.study.Tasks {
		visit, err := s.visit(baseline, study.Desktop, study.Pointer, task)
		if err != nil {
			return err
		}
		if slices.Contains(seen, visit.URL) {
			continue
		}
		seen = append(seen, visit.URL)
		// Where a server would keep what is done, only the first screen is looked at.
		phone, err := baseline.site.ForPhones(ctx, visit, task, !baseline.online())
		if errors.Is(err, browser.ErrUnreachable) || fault.KindOf(err) == fault.Halted {
			return nil // the checks of each start, or the trials, will say so
		}
		if err != nil || !phone {
			return err
		}
	}
	return s.update(ctx, func(h *store.Head) {
		h.Device = study.Phone
		h.Note("The app is drawn only for phones, so every user had a phone. Set `browser.device` in the study to choose another.")
	})
}
