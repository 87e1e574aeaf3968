package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// aftermath is what the browser reported during one action.
type aftermath struct {
	left      string
	downloads []trace.Download
	chooser   *chooser
	// dragged is what a native drag carries.
	dragged args
}

// chooser is a file dialog that a page has asked for.
type chooser struct {
	session devtools.Session
	node    int
}

// refusal is why a user cannot do what they tried.
type refusal struct {
	kind trace.Refusal
	why  string
}

func (r refusal) Error() string { return r.why }

func unsuited(format string, values ...any) error {
	return refusal{trace.Unsuited, fmt.Sprintf(format, values...)}
}

// act is one action under way.
type act struct {
	*Page
	trace.Action
	// control and at are the action's target, if it has one.
	control trace.Control
	at      target
	effect  trace.Effect
	notes   []string
	// afterwards runs once the page has settled.
	afterwards func(context.Context) error
}

// Act does one thing to the screen last observed, and returns once the page has settled.
func (p *Page) Act(ctx context.Context, action trace.Action) (trace.Effect, error) {
	if err := p.passTime(ctx); err != nil {
		return trace.Effect{}, err
	}
	a := &act{Page: p, Action: action}
	p.mu.Lock()
	dialog, before := p.window.dialog, p.window.top()
	if p.ruin != "" && p.last.Broken == "" || (dialog != nil) != (p.last.Screen.Dialog != nil) {
		p.mu.Unlock()
		return trace.Effect{}, ErrStale
	}
	p.log.step++
	p.aftermath = aftermath{}
	p.traffic.forgetWaits()
	p.mu.Unlock()

	var err error
	if dialog != nil {
		err = a.answer(ctx, dialog)
	} else {
		err = a.perform(ctx)
	}
	if errors.Is(err, ErrStale) {
		p.mu.Lock()
		p.log.step--
		p.mu.Unlock()
		return trace.Effect{}, err
	}
	r, refused := errors.AsType[refusal](err)
	if refused {
		a.effect.Refusal, a.effect.Refused, a.afterwards, err = r.kind, p.visit.Secrets.Redact(r.why), nil, nil
		if r.kind == trace.Covered {
			a.effect.Cover = a.control.CoveredBy
		}
	}
	// A refusal leaves the page as it was, unless keys were pressed on the way.
	if unlessInterrupted(err) == nil && (!refused || a.effect.Keys > 0) {
		err = a.finish(ctx)
	}
	if err := unlessInterrupted(err); err != nil {
		return trace.Effect{}, err
	}
	return a.report(before)
}

func (a *act) finish(ctx context.Context) error {
	settled, err := a.settle(ctx)
	a.effect.Changed = a.effect.Changed || settled.Changed
	a.notes = append(a.notes, settled.Notes...)
	if err != nil || a.afterwards == nil {
		return err
	}
	return a.afterwards(ctx)
}

func (a *act) perform(ctx context.Context) error {
	do := map[trace.Verb]func(context.Context) error{
		trace.Click: a.click, trace.Type: a.enter, trace.Select: a.choose, trace.Press: a.pressNamed, trace.Hover: a.hover,
		trace.Scroll: a.scroll, trace.Drag: a.drag, trace.Upload: a.upload, trace.Back: a.back, trace.Wait: a.wait,
	}[a.Verb]
	switch {
	case a.Verb == trace.Accept || a.Verb == trace.Dismiss:
		return unsuited("no dialog is open")
	case do == nil:
		return fmt.Errorf("%q is not an action on a page", a.Verb)
	}
	if a.Control != 0 {
		var ok bool
		if a.at, ok = a.target(a.Control); !ok {
			return unsuited("there is no control %d on this screen", a.Control)
		}
		a.control = a.last.Screen.Controls[a.Control-1]
	}
	for _, f := range a.frames() {
		tell(f, "begin", a.Verb)
	}
	return do(ctx)
}

// report adds what the browser saw to what the probe saw.
func (a *act) report(before frame) (trace.Effect, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.halt != nil {
		return trace.Effect{}, a.halt
	}
	after, now := a.aftermath, a.window.top()
	for _, d := range after.downloads {
		a.note("the download of %s %s", d.Name, map[bool]string{false: "finished", true: "failed"}[d.Failed])
	}
	for _, d := range a.traffic.downloads {
		a.note("%s is still downloading", d.name)
	}
	if after.chooser != nil && a.Verb != trace.Upload {
		a.note("a file chooser opened; use upload to give it a file")
	}
	if now.id != before.id && slices.Contains(a.window.tabs, before.id) {
		a.note("a new tab opened")
	}
	moved := now.context != before.context || strings.TrimSuffix(now.url, "#") != strings.TrimSuffix(before.url, "#")
	e := a.effect
	e.Changed = e.Refused == "" && (e.Changed || moved || a.interruption() != nil ||
		after.chooser != nil || len(after.downloads)+len(a.traffic.downloads) > 0)
	if e.Already = a.Verb == trace.Click && a.control.Selected && !e.Changed && e.Refused == ""; e.Already {
		a.note("it was selected already")
	}
	e.Note, e.Left = a.visit.Secrets.Redact(strings.Join(slices.Compact(a.notes), "; ")), a.visit.Secrets.Redact(after.left)
	return e, nil
}

func (a *act) note(format string, values ...any) {
	a.notes = append(a.notes, fmt.Sprintf(format, values...))
}

func (a *act) keysOnly() bool {
	return a.visit.Access == study.Keyboard || a.visit.Access == study.ScreenReader
}

// answer closes a native dialog.
func (a *act) answer(ctx context.Context, d *dialog) error {
	key := ""
	if a.Verb == trace.Press {
		key, a.Text = strings.ToLower(a.Text), ""
	}
	accept := a.Verb == trace.Accept || key == "enter"
	if !accept && a.Verb != trace.Dismiss && key != "escape" {
		return unsuited("a dialog is open, and must be accepted or dismissed first")
	}
	text, _, err := a.fill(a.top())
	if err != nil {
		return err
	}
	a.mu.Lock()
	a.window.dialog = nil
	if d.Type == "beforeunload" && !accept {
		clear(a.window.expected)
		a.traffic.drop(func(r *request) bool { return r.kind == "Document" })
	}
	a.mu.Unlock()
	a.effect.Changed = true
	return a.await(ctx, d.session.Send("Page.handleJavaScriptDialog", args{"accept": accept, "promptText": cmp.Or(text, d.proposal)}), nil)
}

func (a *act) back(ctx context.Context) error {
	top := a.top()
	var history struct {
		CurrentIndex int
		Entries      []struct {
			ID  int
			URL string
		}
	}
	if err := a.await(ctx, top.session.Send("Page.getNavigationHistory", nil), &history); err != nil {
		return err
	}
	if i := history.CurrentIndex - 1; i >= 0 && strings.HasPrefix(history.Entries[i].URL, "http") &&
		!strings.HasSuffix(history.Entries[i].URL, restorePath) {
		a.expect(top.id)
		return a.await(ctx, top.session.Send("Page.navigateToHistoryEntry", args{"entryId": history.Entries[i].ID}), nil)
	}
	a.mu.Lock()
	only := len(a.window.tabs) == 1
	a.mu.Unlock()
	if only {
		return unsuited("there is no page to go back to")
	}
	a.note("the tab closed")
	a.process.Send("Target.closeTarget", args{"targetId": top.id})
	return a.briefly(ctx, a.patience, func() bool { return a.window.top().id != top.id })
}

// wait lets the page's clock run until something changes. An app with a server also gets real time to hear from it.
func (a *act) wait(context.Context) error {
	if a.visit.Preview {
		return nil
	}
	a.afterwards = func(ctx context.Context) error {
		if a.afterwards = nil; a.effect.Changed {
			return nil
		}
		if err := a.ask(ctx, a.top(), "listen", nil, nil); unlessInterrupted(err) != nil {
			return err
		}
		return a.finish(ctx)
	}
	return nil
}

func (a *act) upload(ctx context.Context) error {
	names := slices.Sorted(maps.Keys(a.visit.Files))
	path, ok := a.visit.Files[a.Text]
	if a.Text == "" && len(names) == 1 {
		path, ok = a.visit.Files[names[0]], true
	}
	if !ok {
		return unsuited("the task has no file named %q; its files are %q", a.Text, names)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	a.afterwards = func(ctx context.Context) error {
		a.mu.Lock()
		chooser := a.aftermath.chooser
		a.mu.Unlock()
		if a.afterwards = nil; chooser == nil {
			a.note("no file chooser opened")
			return nil
		}
		for _, f := range a.frames() {
			tell(f, "begin", a.Verb)
		}
		err := a.await(ctx, chooser.session.Send("DOM.setFileInputFiles", args{"files": []string{path}, "backendNodeId": chooser.node}), nil)
		if err != nil {
			return err
		}
		a.note("%s was chosen", filepath.Base(path))
		return a.finish(ctx)
	}
	return a.click(ctx)
}
