package trial

import (
	"context"
	"net/url"
	"slices"

	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// view is what the user has before them now.
func (a *attempt) view() (view mind.View) {
	screen := a.Sight.Screen
	view.Screen, view.Beyond = perceive(screen, a.Brief.Persona, a.Scripted)
	if a.Brief.Persona.Access != study.ScreenReader {
		view.Picture = a.Sight.Picture
	}
	if a.Step != nil {
		view.Last = new(a.Step.Effect)
	}
	view.Read = func(ctx context.Context, goal string, afresh bool) (trace.Reading, error) {
		return a.Reader.Read(ctx, screen, view.Picture, goal, afresh)
	}
	view.Scent = func(ctx context.Context, goal string) (map[int]float64, error) {
		reading, err := view.Read(ctx, goal, false)
		scent := map[int]float64{}
		for _, c := range screen.Controls {
			scent[c.ID] = reading.Of(c.ID).Appeal
		}
		return scent, err
	}
	return view
}

// perceive cuts a screen down to what a user could know of it. The path mind and a screen reader are not held to the viewport.
func perceive(s trace.Screen, persona study.Persona, scripted bool) (_ trace.Screen, beyond []trace.Control) {
	whole := scripted || persona.Access == study.ScreenReader
	if whole {
		s.TextInView = s.Text
	}
	s.Text = s.TextInView
	// The origin would tell a mind which variant it is on.
	origin, _ := url.Parse(s.URL)
	s.URL = route(s.URL, origin)
	all := s.Controls
	s.Controls = make([]trace.Control, 0, len(all))
	for _, c := range all {
		c.Sites, c.LabelSites, c.Href = nil, nil, route(c.Href, origin)
		if !scripted {
			c.Spoken = ""
		}
		if c.InView || whole {
			s.Controls = append(s.Controls, c)
		} else {
			beyond = append(beyond, c)
		}
	}
	return s, beyond
}

func route(address string, origin *url.URL) string {
	u, err := url.Parse(address)
	if err != nil || origin == nil || u.Host == "" || u.Host != origin.Host {
		return address
	}
	u.Scheme, u.Host = "", ""
	return u.String()
}

// forbids says why an action is beyond the user, whatever their mind wants.
func forbids(persona study.Persona, view mind.View, action trace.Action) (trace.Refusal, string) {
	if !slices.Contains(trace.Verbs, action.Verb) {
		return trace.Unsuited, "there is no such action"
	}
	for _, id := range []int{action.Control, action.Onto} {
		toward := action.Verb == trace.Scroll && slices.ContainsFunc(view.Beyond, func(c trace.Control) bool { return c.ID == id })
		if _, ok := view.Screen.Control(id); id != 0 && !ok && !toward {
			return trace.OffScreen, "that control is not in view"
		}
	}
	if persona.Access != study.Pointer && (action.At != nil || action.To != nil) {
		return trace.NoKeyboard, "this user has no pointer"
	}
	return "", ""
}

// situation is the same where a user would see no difference, so that doing the same again is a loop.
func situation(s trace.Screen) string {
	state := []any{s.ID, s.TextInView, s.Messages, s.Dialog != nil}
	for _, c := range s.Controls {
		if c.InView {
			state = append(state, c.Key, c.Selected, c.Expanded, c.Focused, int(c.Box.X), int(c.Box.Y))
		}
		if c.Field != nil {
			state = append(state, c.Field.Value, c.Field.Filled)
		}
	}
	return Digest(state...)
}
