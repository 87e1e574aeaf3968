package trial

import (
	"net/url"
	"slices"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// perceive cuts a screen down to what a user could know of it. The path mind and a screen reader are not held to the viewport.
func perceive(s trace.Screen, persona study.Persona, scripted bool) trace.Screen {
	whole := scripted || persona.Access == study.ScreenReader
	if whole {
		s.TextInView = s.Text
	}
	s.Text = s.TextInView
	// The origin would tell a mind which variant it is on.
	origin, _ := url.Parse(s.URL)
	s.URL = route(s.URL, origin)
	s.Controls = slices.DeleteFunc(slices.Clone(s.Controls), func(c trace.Control) bool { return !c.InView && !whole })
	for i := range s.Controls {
		c := &s.Controls[i]
		c.Sites, c.LabelSites, c.Href = nil, nil, route(c.Href, origin)
		if !scripted {
			c.Spoken = ""
		}
	}
	return s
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
func forbids(persona study.Persona, seen trace.Screen, action trace.Action) (trace.Refusal, string) {
	if !slices.Contains(trace.Verbs, action.Verb) {
		return trace.Unsuited, "there is no such action"
	}
	for _, id := range []int{action.Control, action.Onto} {
		if _, ok := seen.Control(id); id != 0 && !ok {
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
