package experiment

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/outcome"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// freeze reads each imported variant, and returns the archives to keep. Nothing reads the originals again.
func freeze(h *store.Head) (archives [][]byte, err error) {
	for i, spec := range h.Study.Variants {
		v := store.Variant{Variant: trace.Variant{Name: spec.Name, App: spec.App}, Root: i}
		if !spec.IsURL() {
			files, err := archive.Read(spec.App)
			if err != nil {
				return nil, err
			}
			zipped, err := files.Zip()
			if err != nil {
				return nil, err
			}
			v.Source, v.Archive, archives = files.Hash(), store.Hash(zipped), append(archives, zipped)
		}
		h.Variants = append(h.Variants, v)
	}
	return archives, nil
}

// importApps builds every variant, and refuses a study that could not be run fairly.
func (s *session) importApps(ctx context.Context) error {
	group, inner := errgroup.WithContext(ctx)
	group.Go(func() error {
		_, err := s.openCast(inner)
		return err
	})
	group.Go(func() error {
		_, err := s.openBrowser(inner)
		return err
	})
	group.Go(func() error {
		for _, v := range s.study.Variants {
			if err := s.importApp(inner, v.Name); err != nil {
				return err
			}
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	s.onImport()
	return nil
}

func (s *session) importApp(ctx context.Context, name string) error {
	a, err := s.app(ctx, name)
	if err != nil {
		return err
	}
	baseline := name == s.study.Variants[0].Name
	if baseline {
		if err := s.chooseDevice(ctx, a); err != nil {
			return err
		}
	}
	first, err := s.checkStarts(ctx, a)
	if err != nil {
		return err
	}
	return s.update(ctx, func(h *store.Head) {
		if a.built != nil {
			h.Variant(name).Frozen = a.built.Frozen
			h.Note(a.built.Warnings...)
		}
		if baseline {
			h.SideGoals = sideGoals(first, s.study.Tasks[0].Goal)
		}
	})
}

// checkStarts opens each task's first page, refuses checks that hold there, and returns the last screen seen.
func (s *session) checkStarts(ctx context.Context, a *app) (first trace.Screen, err error) {
	for _, task := range s.study.Tasks {
		visit, err := s.visit(a, s.device(study.Desktop), study.Pointer, task)
		if err != nil {
			return first, err
		}
		guide, err := a.site.Retrace(ctx, visit, nil)
		if errors.Is(err, browser.ErrUnreachable) {
			// A server that answers with a page that will not load blocks its trials, which then say so.
			if err := listening(ctx, visit.URL); err != nil {
				return first, Unreachable(visit.URL, err)
			}
			continue
		} else if err != nil {
			return first, err
		}
		_ = guide.Page.Close()
		sight := guide.Sight
		if first = sight.Screen; sight.Broken == "" && first.Challenge == "" &&
			outcome.NewChecker(a.spec.Checks(task), visit.Selectors).See(sight.Observation, false) {
			return first, trial.HoldsAtStart(task.ID, a.spec.Name)
		}
		if a.spec.Login != "" && asksToSignIn(first) {
			return first, fault.New(fault.BadInput, "%q asks for a password, although the study has a saved sign-in", a.spec.Name).
				Try("It may have expired. Sign in again with `ghostloop login`.")
		}
	}
	return first, nil
}

// Unreachable explains an app that does not answer.
func Unreachable(address string, cause error) error {
	return fault.New(fault.Unavailable, "cannot reach %s: %w", address, cause).
		Try("Start the app and check its address, or give its folder or ZIP instead.")
}

// asksToSignIn tells a sign-in page, with its one password field, from a page that changes a password.
func asksToSignIn(s trace.Screen) bool {
	passwords, fields := 0, 0
	for _, c := range s.Controls {
		if c.Field != nil && c.Role == "textbox" {
			if fields++; c.Field.Type == "password" && c.Field.Autocomplete != "new-password" {
				passwords++
			}
		}
	}
	return passwords == 1 && fields <= 2
}

// sideGoals finds what else the first screen offers. Every variant's users get the baseline's, so that pairs stay alike.
func sideGoals(first trace.Screen, goal string) (goals []string) {
	for _, c := range first.Controls {
		words := strings.Fields(c.Name)
		offered := c.Role == "link" || c.Role == "tab" || c.Region == "nav" || c.Region == "footer"
		inGoal := slices.ContainsFunc(words, func(word string) bool { return len(word) > 3 && trace.Contains(goal, word) })
		side := fmt.Sprintf("Have a look at “%s”.", c.Name)
		if offered && !inGoal && !c.Selected && c.Field == nil && len(words) > 0 && len(words) <= 4 && !slices.Contains(goals, side) {
			goals = append(goals, side)
		}
	}
	if len(goals) == 0 {
		return []string{"Look around, to see what else is on offer."}
	}
	// The first is most often the logo, and each goal more is one more question to a paid rater.
	return goals[min(1, len(goals)-1):min(len(goals), 4)]
}
