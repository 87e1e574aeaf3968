package trial

import (
	"context"
	"errors"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/trace"
)

// ErrLost says that a way no longer leads where it did.
var ErrLost = errors.New("the same steps no longer lead to the same screen")

// Guide steers a page outside any trial. Unlike a user, it scrolls to whatever it is asked to reach.
type Guide struct {
	Page  *LivePage
	Sight *Sight
	// Issues is the technical log so far.
	Issues []trace.Issue
}

// Retrace opens a page and repeats a way. The caller closes the guide's page.
func (s *Site) Retrace(ctx context.Context, visit browser.Visit, way []trace.Tread) (*Guide, error) {
	page, err := s.Open(ctx, visit)
	if err != nil {
		return nil, err
	}
	g := &Guide{Page: page}
	err = g.look(ctx)
	for i := 0; err == nil && i < len(way); i++ {
		_, err = g.Take(ctx, way[i])
	}
	if err != nil {
		return nil, errors.Join(err, page.Close())
	}
	return g, nil
}

func (g *Guide) look(ctx context.Context) (err error) {
	if g.Sight, err = g.Page.Observe(ctx); err == nil {
		g.Issues = append(g.Issues, g.Sight.Issues...)
	}
	return err
}

// Do takes an action on the present screen, and looks again.
func (g *Guide) Do(ctx context.Context, action trace.Action) (trace.Effect, error) {
	effect, err := g.Page.Act(ctx, action, "")
	if errors.Is(err, browser.ErrStale) {
		effect.Stale = true
	} else if err != nil {
		return effect, err
	}
	return effect, g.look(ctx)
}

// Take finds a tread's controls, and takes its action.
func (g *Guide) Take(ctx context.Context, tread trace.Tread) (trace.Effect, error) {
	for range 3 {
		if tread.Key != "" {
			c, err := g.Reach(ctx, tread.Key)
			if err != nil {
				return trace.Effect{}, err
			}
			onto, _ := g.Sight.Screen.Keyed(tread.OntoKey)
			tread.Control, tread.Onto = c.ID, onto.ID
		}
		if effect, err := g.Do(ctx, tread.Action); err != nil || !effect.Stale {
			return effect, err
		}
	}
	return trace.Effect{}, ErrLost
}

// Reach scrolls a control into view, as far as scrolling can.
func (g *Guide) Reach(ctx context.Context, key string) (trace.Control, error) {
	waited, moved := false, true
	for range 30 {
		c, found := g.Sight.Screen.Keyed(key)
		action := g.Sight.Screen.ScrollTo(c)
		switch {
		case found && (c.InView || !moved):
			return c, nil
		case !found && waited:
			return c, ErrLost
		case !found:
			action, waited = trace.Action{Verb: trace.Wait}, true
		}
		effect, err := g.Do(ctx, action)
		if err != nil {
			return c, err
		}
		moved = effect.Changed || !found
	}
	return trace.Control{}, ErrLost
}
