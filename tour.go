package ghostloop

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/experiment"
	"github.com/ghostloop/ghostloop/internal/insight"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Tour is a person's own walk through an app, which records a task's path and data, and offers checks for its end.
type Tour struct {
	app     preview
	browser *browser.Browser

	mu     sync.Mutex
	guide  *trial.Guide
	path   []study.PathStep
	facts  facts
	steps  []trace.Step
	seen   []trace.Sighting
	effect trace.Effect
}

// TourView is where a tour stands.
type TourView struct {
	Screen  trace.Screen `json:"screen"`
	Picture []byte       `json:"picture"`
	// Effect is what came of the last action.
	Effect trace.Effect     `json:"effect"`
	Path   []study.PathStep `json:"path"`
	// Data is what was typed and picked, by the fields' labels, for the task's data.
	Data map[string]string `json:"data"`
	// Secrets has each password that was typed, with an environment variable to hold it. Path has it as {{name}}.
	Secrets map[string]string `json:"secrets"`
	// Offers are checks that hold here and did not at the start.
	Offers []trace.Offer `json:"offers"`
}

// Tour opens an app's first screen on a desktop. It may write to the hosts in allowWrites.
func (t *Toolkit) Tour(ctx context.Context, app string, allowWrites ...string) (_ *Tour, err error) {
	if allowWrites, err = study.Hosts(allowWrites); err != nil {
		return nil, err
	}
	tour := &Tour{path: []study.PathStep{}}
	if tour.app, err = t.preview(ctx, app); err != nil {
		return nil, err
	}
	if tour.browser, err = browser.Launch(context.WithoutCancel(ctx), browser.Options{Headed: t.options.Headed}); err != nil {
		return nil, err
	}
	site := &trial.Site{Browser: tour.browser, Keep: func(context.Context, []byte) (string, error) { return "", nil }}
	visit := browser.Visit{URL: tour.app.url, Device: study.Desktop, Access: study.Pointer, AllowWrites: allowWrites}
	if tour.app.server != nil {
		site.Origin, visit.Preview = tour.app.server.URL, true
	} else {
		visit.Login = t.savedLogin(visit.URL)
	}
	if tour.guide, err = site.Retrace(ctx, visit, nil); err != nil {
		_ = tour.browser.Close()
		if errors.Is(err, browser.ErrUnreachable) {
			err = experiment.Unreachable(visit.URL, err)
		}
		return nil, err
	}
	tour.seen = []trace.Sighting{{Screen: tour.guide.Sight.Screen}}
	return tour, nil
}

// Close closes the tour's browser.
func (t *Tour) Close() error { return t.browser.Close() }

// Do takes an action on the screen last viewed.
func (t *Tour) Do(ctx context.Context, action trace.Action) (TourView, error) {
	t.mu.Lock()
	before := t.guide.Sight.Screen
	effect, err := t.guide.Do(ctx, action)
	if t.effect = effect; err == nil && effect.Refused == "" && !effect.Stale {
		after := t.guide.Sight.Screen
		t.steps = append(t.steps, trace.Step{Action: action.Verb, Screen: before.ID, LedTo: after.ID, Effect: effect})
		t.seen = append(t.seen, trace.Sighting{Screen: after})
		// The path mind scrolls and waits by itself.
		if action.Verb != trace.Scroll && action.Verb != trace.Wait && action.At == nil {
			t.path = append(t.path, pathStep(before, t.facts.note(before, action, after)))
		}
	}
	t.mu.Unlock()
	return t.View(), err
}

func pathStep(s trace.Screen, action trace.Action) study.PathStep {
	step := study.PathStep{Action: action.Verb, Text: action.Text}
	if onto, ok := s.Control(action.Onto); ok {
		step.Text = onto.Label()
	}
	c, ok := s.Control(action.Control)
	if !ok {
		return step
	}
	step.Target = c.Label()
	if slices.ContainsFunc(s.Controls, func(other trace.Control) bool { return other.ID != c.ID && other.Label() == c.Label() }) {
		step.Near, _, _ = strings.Cut(c.Context, "\n")
	}
	return step
}

// View returns the present screen, and what the tour has recorded.
func (t *Tour) View() TourView {
	t.mu.Lock()
	defer t.mu.Unlock()
	sight := t.guide.Sight
	view := TourView{Screen: sight.Screen, Picture: sight.Picture, Effect: t.effect, Path: slices.Clone(t.path), Offers: []trace.Offer{}}
	view.Data, view.Secrets = t.facts.task()
	if len(t.path) > 0 {
		walk := trace.Trial{
			Verdict: trace.Unverified, Ending: trace.EndDone, Behaviour: study.Focused, LastScreen: sight.Screen.ID,
			Steps: append(slices.Clone(t.steps), trace.Step{Action: trace.Done, Screen: sight.Screen.ID}),
		}
		for _, offer := range insight.Offers(trace.Record{Trials: []trace.Trial{walk}, Sightings: t.seen}, study.Task{}, "") {
			if offer.Why = "It holds on this screen, and not at the start."; trace.Says(sight.Screen.Text, offer.Text) && !t.facts.reveals(offer.Text+" "+offer.URL) {
				view.Offers = append(view.Offers, offer)
			}
		}
	}
	return view
}
