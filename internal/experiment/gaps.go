package experiment

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

// twice gives work outside the trials a second go after what may have been a passing fault of ours.
func twice(ctx context.Context, do func(context.Context) error) error {
	err := do(ctx)
	if kind := fault.KindOf(err); err == nil || ctx.Err() != nil || kind == fault.BadInput || kind == fault.Halted {
		return err
	}
	return do(ctx)
}

// stopsRun reports whether a failure outside the trials is one to mend and resume from, and not one to go on without.
func stopsRun(ctx context.Context, err error) bool {
	return err != nil && ctx.Err() != nil || errors.Is(err, browser.ErrNoServer)
}

// gap says what a result lacks, and why.
func (s *session) gap(of, variant, what string, cause error) trace.Gap {
	return trace.Gap{Of: of, Variant: variant, Text: fmt.Sprintf("%s: %v.", what, s.redacted(cause))}
}

// setGaps replaces a variant's gaps of some kinds, since a later pass may have filled them.
func setGaps(h *store.Head, variant string, gaps []trace.Gap, kinds ...string) {
	h.Gaps = slices.DeleteFunc(h.Gaps, func(g trace.Gap) bool { return g.Variant == variant && slices.Contains(kinds, g.Of) })
	h.Gaps = append(h.Gaps, gaps...)
}

var (
	errManyScreens = fmt.Errorf("only %d screens of a variant are audited", maxAudits)
	errPastWrite   = errors.New("going back there would repeat a write")
)

// auditGaps names the screens among those seen that have no whole audit, with one gap for each cause.
func (s *session) auditGaps(ctx context.Context, variant string, seen []store.Sighting) (gaps []trace.Gap, _ error) {
	now, err := s.store.Sightings(ctx, s.id)
	if err != nil || s.head().NoAudits {
		return nil, err
	}
	var causes []string
	screens, met := map[string][]string{}, map[string]bool{}
	for _, v := range seen {
		if v.Variant != variant || met[v.Screen.ID] || !auditable(v.Screen) {
			continue
		}
		met[v.Screen.ID] = true
		cause := errManyScreens
		if failed, ok := s.recorded.unaudited.Load(variant + v.Screen.ID); ok {
			cause = failed.(error)
		} else if slices.ContainsFunc(now, func(n store.Sighting) bool { return n.Audited && n.Variant == variant && n.Screen.ID == v.Screen.ID }) {
			continue
		} else if v.Wrote {
			cause = errPastWrite
		}
		if screens[cause.Error()] == nil {
			causes = append(causes, cause.Error())
		}
		screens[cause.Error()] = append(screens[cause.Error()], "“"+v.Screen.Name()+"”")
	}
	for _, cause := range causes {
		names := screens[cause]
		if len(names) > 4 {
			names = append(names[:3], english.Plural(len(names)-3, "more screen", ""))
		}
		what := fmt.Sprintf("On “%s”, the accessibility audit of %s is missing", variant, english.WordSeries(names, "and"))
		gaps = append(gaps, s.gap(trace.GapAudit, variant, what, errors.New(cause)))
	}
	return gaps, nil
}

func auditable(s trace.Screen) bool { return s.Dialog == nil && s.Challenge == "" }
