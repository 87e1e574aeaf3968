package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Observation is a page at one moment. It is plain data, with secrets already redacted.
type Observation struct {
	// Screen holds every control in view, and the nearest of the others.
	Screen trace.Screen
	// Picture is a JPEG of the viewport: the very same bytes when the pixels are the same. Do not change them.
	Picture []byte
	// Shown is the current tab's visible text, with what shows through a dialog's veil.
	Shown []string
	// Seen is the visible text of every frame and tab, then text that showed briefly since the last observation.
	Seen []string
	// URLs are those of every tab and frame.
	URLs []string
	// Matched says which of the visit's selectors match something visible.
	Matched []bool
	// Requests, Downloads and Issues are those since the last observation.
	Requests  []trace.Request
	Downloads []trace.Download
	Issues    []trace.Issue
	// Wrote is true once a user's action has written to a server, after which the way here cannot be repeated without harm.
	Wrote bool
	// Unsent are the other machines that the app posted to as it started, with no use for their answer.
	Unsent []string
	// Broken says why the page is unusable: it is blank, crashed, hung or an error page.
	Broken string
}

const blank = "the page is blank"

// view is what the probe makes of one frame.
type view struct {
	Screen trace.Screen
	// Visible is all the text that a sighted user could read.
	Visible string
	// Marks are the headings that tell this screen from others.
	Marks []string
	// Look stands for all that decides the pixels. It is empty if that cannot be known, as with a video.
	Look        string
	Matched     []bool
	BadSelector string
	Blank       bool
	// Masks cover the fields that show a password.
	Masks  []trace.Rect
	Frames []inset
}

// inset is a frame on show inside another.
type inset struct {
	ID string
	// After is how many of the parent's controls come before it.
	After int
	Place place
}

// place maps a frame's own pixels to the viewport's. Only Clip of it is in view.
type place struct {
	X     float64    `json:"x"`
	Y     float64    `json:"y"`
	Scale float64    `json:"scale"`
	Clip  trace.Rect `json:"clip"`
	// Cover names what lies over the whole frame.
	Cover string `json:"cover"`
}

// target is where a control lives: its frame, and its place in that frame's list.
type target struct {
	frame frame
	index int
}

func (p *Page) target(id int) (target, bool) {
	if id < 1 || id > len(p.targets) {
		return target{}, false
	}
	return p.targets[id-1], true
}

// survey is a tab's frames, joined as the user sees them.
type survey struct {
	view
	targets []target
	frames  []frame
	looks   []string
	seen    []string
}

// Observe reads the page as it is now. It changes nothing there.
func (p *Page) Observe(ctx context.Context) (Observation, error) {
	o, err := p.observe(ctx)
	if err == nil && o.Broken == blank {
		// It may yet hear from a worker or a server, which its own clock knows nothing of.
		if err = p.ask(ctx, p.top(), "listen", nil, nil); err == nil {
			err = errMoved
		}
	}
	// A page that navigates by itself is read again once it has arrived.
	for tries := 0; errors.Is(err, errMoved) && tries < 5; tries++ {
		if _, err = p.settle(ctx); err == nil {
			o, err = p.observe(ctx)
		}
	}
	if err := cmp.Or(p.checkOutage(ctx), unlessInterrupted(err)); err != nil {
		return Observation{}, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		o = p.frozen()
	}
	if o.Unsent = p.guard.unsentHosts(); o.Broken != "" && p.log.step == 0 && len(o.Unsent) > 0 {
		p.holdBack("//" + o.Unsent[0])
	}
	if p.halt != nil {
		return Observation{}, p.halt
	}
	p.log.drain(&o)
	o.Seen, o.Screen.Messages = withPassing(o.Seen, p.brief), withPassing(o.Screen.Messages, p.notices)
	p.brief, p.notices = nil, nil
	o.redact(p.visit.Secrets)
	p.last = o
	p.last.Screen.Controls = slices.Clone(o.Screen.Controls)
	return o, nil
}

// withPassing adds the texts that came and went to those that stayed.
func withPassing(present, passing []string) []string {
	for _, text := range passing {
		if !slices.ContainsFunc(present, func(s string) bool { return strings.Contains(s, text) || s != "" && strings.HasPrefix(text, s+" ") }) {
			present = append(present, text)
		}
	}
	if len(present) == 0 {
		return nil
	}
	return present
}

func (p *Page) observe(ctx context.Context) (Observation, error) {
	s, err := p.survey(ctx)
	if err != nil {
		return Observation{}, err
	}
	o := Observation{Screen: s.Screen, Shown: slices.Clone(s.seen), Seen: s.seen, Matched: s.Matched}
	if o.Picture, err = p.picture(ctx, s); err != nil {
		return Observation{}, err
	}
	p.targets = s.targets
	p.mu.Lock()
	var tabs [][]frame
	for _, id := range p.window.tabs {
		tabs = append(tabs, p.window.tree(id))
	}
	p.mu.Unlock()
	for _, frames := range slices.Backward(tabs) {
		for _, f := range frames {
			o.URLs = append(o.URLs, f.url)
		}
		if len(frames) == 0 || frames[0].id == s.frames[0].id {
			continue
		}
		if behind, err := p.surveyTab(ctx, frames); err == nil {
			o.Seen = append(o.Seen, behind.seen...)
			either(o.Matched, behind.Matched)
		}
	}
	switch top := s.frames[0]; {
	case o.Screen.Challenge != "":
	case top.failed:
		o.Broken = "the page did not load"
	case top.status >= 400 && len(o.Screen.Controls) == 0:
		o.Broken = fmt.Sprintf("the page is an error page (status %d)", top.status)
	case s.Blank && !o.Screen.Busy:
		o.Broken = blank
	}
	return o, nil
}

// frozen is the observation of a page that cannot be read: the last one, under a dialog or broken. The caller holds mu.
func (p *Page) frozen() Observation {
	p.targets = nil
	size, last := devices[p.visit.Device], p.last.Screen
	o := Observation{Picture: p.last.Picture, Matched: make([]bool, len(p.visit.Selectors)),
		Screen: trace.Screen{ID: last.ID, URL: p.window.top().url, Title: last.Title, Lang: last.Lang, Heading: last.Heading,
			Controls: []trace.Control{}, Width: float64(size.width), Height: float64(size.height)}}
	o.URLs = []string{o.Screen.URL}
	if o.Picture == nil {
		o.Picture = blankPicture(size)
	}
	if d := p.window.dialog; d != nil && p.ruin == "" {
		shown := d.Dialog
		o.Screen.Dialog, o.Screen.Text, o.Screen.TextInView, o.Seen = &shown, d.Text, d.Text, []string{d.Text}
	} else if o.Broken = p.ruin; o.Broken == "" {
		o.Broken = "the page reloads without end"
	}
	if o.Screen.ID == "" || o.Broken != "" {
		o.Screen.ID = routeOf(o.Screen.URL).id(language.English(), nil)
	}
	return o
}

// survey reads the current tab.
func (p *Page) survey(ctx context.Context) (survey, error) {
	p.mu.Lock()
	err := p.interruption()
	p.mu.Unlock()
	if err != nil {
		return survey{}, err
	}
	s, err := p.surveyTab(ctx, p.frames())
	if err != nil {
		return s, err
	}
	if s.BadSelector != "" {
		return s, fault.New(fault.BadInput, "the element check %q is not a CSS selector", s.BadSelector).
			Try(`Write one such as "#receipt" or ".cart .item".`)
	}
	size := devices[p.visit.Device]
	s.Screen.Width, s.Screen.Height = float64(size.width), float64(size.height)
	if s.frames[0].failed {
		s.Screen.URL = s.frames[0].url
	}
	p.identity.name(&s.Screen, s.Marks)
	for i := range s.Screen.Controls {
		s.Screen.Controls[i].ID = i + 1
	}
	if len(s.frames) > 1 {
		renumberTabs(s.Screen.Controls)
	}
	return s, nil
}

func (p *Page) surveyTab(ctx context.Context, frames []frame) (survey, error) {
	if len(frames) == 0 {
		return survey{}, errMoved
	}
	if err := p.introduce(ctx, frames); err != nil {
		return survey{}, err
	}
	return p.surveyFrame(ctx, frames, frames[0], nil)
}

// surveyFrame reads a frame, and those on show inside it.
func (p *Page) surveyFrame(ctx context.Context, frames []frame, f frame, at *place) (survey, error) {
	var s survey
	err := p.ask(ctx, f, "observe", args{"place": at, "selectors": p.visit.Selectors, "reader": p.visit.Access == study.ScreenReader}, &s.view)
	if err != nil {
		return s, err
	}
	s.frames, s.looks, s.seen = []frame{f}, []string{s.Look}, []string{s.Visible}
	for i := range s.Screen.Controls {
		s.targets = append(s.targets, target{f, i})
	}
	if shown := p.secretsOnShow(s.view); len(shown) > 0 {
		var masks []trace.Rect
		if err := p.ask(ctx, f, "masks", shown, &masks); err != nil {
			return s, err
		}
		s.Masks = append(s.Masks, masks...)
	}
	added := 0
	for n, in := range s.Frames {
		child, ok := find(frames, in.ID)
		if !ok || child.failed {
			s.looks = append(s.looks, "")
			continue
		}
		inner, err := p.surveyFrame(ctx, frames, child, &in.Place)
		if err != nil {
			s.looks = append(s.looks, "")
			continue
		}
		s.join(inner, in.After+added, fmt.Sprintf("f%d", n))
		added += len(inner.targets)
	}
	return s, nil
}

// join adds a frame's survey to its parent's, with its controls at the given place.
func (s *survey) join(inner survey, at int, prefix string) {
	for i := range inner.Screen.Controls {
		c := &inner.Screen.Controls[i]
		for _, name := range []*string{&c.Key, &c.Group, &c.Form} {
			if *name != "" {
				*name = prefix + *name
			}
		}
	}
	outer := &s.Screen
	if len(s.Marks) == 0 || len(outer.Controls) == 0 {
		s.Marks = append(s.Marks, inner.Marks...)
		outer.MoreAbove, outer.MoreBelow = outer.MoreAbove || inner.Screen.MoreAbove, outer.MoreBelow || inner.Screen.MoreBelow
	}
	if outer.Heading == "" {
		outer.Heading = inner.Screen.Heading
	}
	outer.Controls = slices.Insert(outer.Controls, at, inner.Screen.Controls...)
	outer.Text = strings.TrimSpace(outer.Text + "\n" + inner.Screen.Text)
	outer.TextInView = strings.TrimSpace(outer.TextInView + "\n" + inner.Screen.TextInView)
	outer.Messages = append(outer.Messages, inner.Screen.Messages...)
	s.targets = slices.Insert(s.targets, at, inner.targets...)
	s.frames, s.looks = append(s.frames, inner.frames...), append(s.looks, inner.looks...)
	s.seen, s.Masks = append(s.seen, inner.seen...), append(s.Masks, inner.Masks...)
	either(s.Matched, inner.Matched)
}

func either(all, more []bool) {
	for i := range min(len(all), len(more)) {
		all[i] = all[i] || more[i]
	}
}

// renumberTabs makes one Tab order of those that each frame counted for itself.
func renumberTabs(controls []trace.Control) {
	n := 0
	for i := range controls {
		if controls[i].TabOrder > 0 {
			n++
			controls[i].TabOrder = n
		}
	}
}
