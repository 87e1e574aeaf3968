package browser

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/trace"
)

// spot is a point in the viewport, and the same point as input events name it. They differ on a page that is zoomed out.
type spot struct {
	Point, Input trace.Point
	// Hovers is set where the page answers the pointer's arrival.
	Hovers bool
}

// verdict is the probe's answer when a control is checked again, just before acting.
type verdict struct {
	Stale   bool
	Refused string
	Refusal trace.Refusal
}

func (v verdict) or(err error) error {
	switch {
	case v.Stale || errors.Is(err, errMoved):
		return ErrStale
	case v.Refused != "":
		return refusal{v.Refusal, v.Refused}
	}
	return err
}

// aim finds where a pointer can reach a control, or checks a place that the user gave.
func (a *act) aim(ctx context.Context, id int, at *trace.Point) (spot, error) {
	var found struct {
		verdict
		spot
	}
	t, ok := a.target(id)
	if !ok && at == nil {
		return spot{}, unsuited("the action has no target")
	}
	if ok {
		if err := a.ask(ctx, t.frame, "aim", t.index, &found); found.or(err) != nil || t.frame.parent == "" {
			return found.spot, found.or(err)
		}
		at = &found.Point
	}
	// The top frame has the last word, since its own banners may lie over a frame.
	err := a.ask(ctx, a.top(), "aimAt", args{"point": *at, "frame": ok}, &found)
	return found.spot, found.or(err)
}

// reach aims at the action's own target.
func (a *act) reach(ctx context.Context) (trace.Point, error) {
	s, err := a.aim(ctx, a.Control, a.At)
	if err != nil {
		return trace.Point{}, err
	}
	a.effect.At = &s.Point
	if a.browser.headed {
		err = a.ask(ctx, a.top(), "showPointer", s.Input, nil)
	}
	if err == nil && s.Hovers && !a.touch() {
		err = a.linger(ctx, s.Input)
	}
	return s.Input, err
}

// linger rests the pointer on a place until what that asks for has loaded.
func (a *act) linger(ctx context.Context, at trace.Point) error {
	if err := a.send(ctx, mouse("mouseMoved", at, 0)); err != nil {
		return err
	}
	if err := a.ask(ctx, a.at.frame, "rendered", nil, nil); err != nil {
		return err
	}
	_, err := a.quiet(ctx, time.Now().Add(notice))
	return err
}

// input is one event from the mouse, a finger or the keyboard.
type input struct {
	method string
	args   args
}

func mouse(kind string, at trace.Point, buttons int) input {
	e := args{"type": kind, "x": at.X, "y": at.Y, "buttons": buttons}
	if kind != "mouseMoved" {
		e["clickCount"] = 1
	}
	if kind != "mouseMoved" || buttons != 0 {
		e["button"] = "left"
	}
	return input{"Input.dispatchMouseEvent", e}
}

func finger(kind string, at ...trace.Point) input {
	return input{"Input.dispatchTouchEvent", args{"type": kind, "touchPoints": append([]trace.Point{}, at...)}}
}

// send gives events to the current tab all at once, and waits until it has dealt with them.
func (p *Page) send(ctx context.Context, events ...input) error {
	session := p.top().session
	var replies []*devtools.Reply
	for _, e := range events {
		replies = append(replies, session.Send(e.method, e.args))
	}
	for _, reply := range replies {
		if err := p.await(ctx, reply, nil); err != nil {
			return err
		}
	}
	return nil
}

func (a *act) touch() bool { return devices[a.visit.Device].touch }

func (a *act) click(ctx context.Context) error {
	if a.control.Role == "select" {
		// The browser's own list is in no picture, and would swallow the next action.
		a.effect.Changed = true
		a.note("the list offers: %s; use select to choose", strings.Join(a.control.Field.Options, ", "))
		return a.focus(ctx, false)
	}
	switch {
	case a.keysOnly() && a.control.Role == trace.Backdrop:
		return a.press(ctx, "Escape")
	case a.keysOnly():
		return a.activate(ctx)
	}
	return a.tap(ctx)
}

func (a *act) tap(ctx context.Context) error {
	at, err := a.reach(ctx)
	switch {
	case err != nil:
		return err
	case a.touch():
		if err := a.send(ctx, finger("touchStart", at), finger("touchEnd")); err != nil {
			return err
		}
		// The click that a tap becomes follows later, and keys must not overtake it.
		return a.ask(ctx, cmp.Or(a.at.frame, a.top()), "tapped", nil, nil)
	}
	return a.send(ctx, mouse("mouseMoved", at, 0), mouse("mousePressed", at, 1), mouse("mouseReleased", at, 0))
}

func (a *act) hover(ctx context.Context) error {
	switch {
	case a.keysOnly():
		return a.tabTo(ctx)
	case a.touch():
		return unsuited("a finger cannot hover")
	}
	at, err := a.reach(ctx)
	if err != nil {
		return err
	}
	return a.send(ctx, mouse("mouseMoved", at, 0))
}

var directions = map[string]trace.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}

// scroll moves the scroller that holds the target, or else the main one, by most of its height.
func (a *act) scroll(ctx context.Context) error {
	word := cmp.Or(strings.ToLower(strings.TrimSpace(a.Text)), "down")
	by, ok := directions[word]
	if !ok {
		return unsuited("a scroll goes up, down, left or right")
	}
	frames := a.frames()
	if a.Control != 0 {
		frames = slices.Insert(frames, 0, a.at.frame)
	}
	for i, f := range frames {
		how := args{"by": by, "point": a.At}
		if i == 0 && a.Control != 0 {
			how["index"] = a.at.index
		}
		if err := a.ask(ctx, f, "scroll", how, &a.effect.Changed); a.effect.Changed || err != nil && i == 0 {
			return verdict{}.or(err)
		}
	}
	a.afterwards = func(context.Context) error {
		if !a.effect.Changed {
			a.note("nothing moved: the page goes no further %s", word)
		}
		return nil
	}
	if a.keysOnly() || a.touch() {
		return nil
	}
	// Slides and maps scroll nothing, but listen to the wheel.
	s := a.last.Screen
	at := cmp.Or(a.At, &trace.Point{X: s.Width / 2, Y: s.Height / 2})
	var listens bool
	if err := a.ask(ctx, a.top(), "hearsWheel", at, &listens); err != nil || !listens {
		return err
	}
	if err := a.drawWhole(ctx); err != nil {
		return err
	}
	return a.send(ctx, input{"Input.dispatchMouseEvent", args{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": by.X * 400, "deltaY": by.Y * 400}})
}

// drawWhole unfolds the window, and returns once the browser has drawn it.
func (a *act) drawWhole(ctx context.Context) error {
	a.mu.Lock()
	folded := a.window.folded
	a.unfold()
	a.mu.Unlock()
	if !folded {
		return nil
	}
	_, err := a.capture(ctx, "jpeg")
	return err
}

// drag presses, holds, moves in several steps and lets go, since pages tell a drag from a click by time or by distance.
func (a *act) drag(ctx context.Context) error {
	if a.keysOnly() {
		return a.dragByKeys(ctx)
	}
	if err := a.drawWhole(ctx); err != nil {
		return err
	}
	from, err := a.reach(ctx)
	if err != nil {
		return err
	}
	end, err := a.aim(ctx, a.Onto, a.To)
	if err != nil {
		return err
	}
	to, f := end.Input, cmp.Or(a.at.frame, a.top())
	press := []input{mouse("mouseMoved", from, 0), mouse("mousePressed", from, 1)}
	move := func(at trace.Point) input { return mouse("mouseMoved", at, 1) }
	release := mouse("mouseReleased", to, 0)
	if a.touch() {
		press, release = []input{finger("touchStart", from)}, finger("touchEnd")
		move = func(at trace.Point) input { return finger("touchMove", at) }
	}
	// A native drag would be the operating system's, so the browser hands it to us.
	session := a.top().session
	session.Send("Input.setInterceptDrags", args{"enabled": true})
	defer session.Send("Input.setInterceptDrags", args{"enabled": false})
	if err := a.send(ctx, press...); err != nil {
		return err
	}
	pause := 400
	for _, at := range way(from, to) {
		var native bool
		if err := a.ask(ctx, f, "hold", pause, &native); err != nil {
			return err
		}
		if native {
			return a.drop(ctx, f, to)
		}
		if err := a.send(ctx, move(at)); err != nil {
			return err
		}
		pause = 60
	}
	if err := a.ask(ctx, f, "hold", 200, nil); err != nil {
		return err
	}
	return a.send(ctx, release)
}

// way is the points that a drag passes through. The last comes twice, for lists that react one move late.
func way(from, to trace.Point) []trace.Point {
	var points []trace.Point
	for _, share := range []float64{0.15, 0.3, 0.5, 0.7, 0.9, 1, 1} {
		points = append(points, trace.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share})
	}
	return points
}

// drop ends a native drag.
func (a *act) drop(ctx context.Context, f frame, at trace.Point) error {
	var data args
	if err := a.briefly(ctx, notice, func() bool { data = a.aftermath.dragged; return data != nil }); err != nil {
		return err
	}
	for _, kind := range []string{"dragEnter", "dragOver", "dragOver", "drop"} {
		if err := a.send(ctx, input{"Input.dispatchDragEvent", args{"type": kind, "x": at.X, "y": at.Y, "data": data}}); err != nil {
			return err
		}
		if err := a.ask(ctx, f, "hold", 60, nil); err != nil {
			return err
		}
	}
	return a.send(ctx, mouse("mouseReleased", at, 0))
}

// Say shows the user's remark in the window, for long enough to be noticed. Without a window it does nothing.
func (p *Page) Say(ctx context.Context, remark string) {
	if p.browser.headed && remark != "" && p.ask(ctx, p.top(), "showRemark", p.visit.Secrets.Redact(remark), nil) == nil {
		_ = p.briefly(ctx, 600*time.Millisecond, func() bool { return false })
	}
}
