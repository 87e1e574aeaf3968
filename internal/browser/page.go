package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/secret"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

var (
	// ErrUnreachable means that the start page would not load.
	ErrUnreachable = errors.New("the start page did not load")
	// ErrStale means that the page changed between an observation and the action chosen from it. Nothing was done.
	ErrStale = errors.New("the page changed before the action")
)

// patience is how long a page may take to answer or to settle.
const patience = 30 * time.Second

// Visit says who opens which page, and what they may do there.
type Visit struct {
	URL      string
	Device   study.Device
	Access   study.Access
	Settings study.Browser
	// Login is a storage-state file to start from.
	Login string
	// AllowOrigins are where the user may go besides the app, and AllowWrites the other machines that they may write to.
	AllowOrigins, AllowWrites []string
	Secrets                   *secret.Set
	// Files maps the names that the user may upload to paths.
	Files map[string]string
	// Preview marks an imported app, which may reach no other local address.
	Preview bool
	// Seed, unless zero, decides the random numbers of an app with no server, whose date then moves only with its clock.
	Seed uint64
	// Selectors are those of the task's element checks.
	Selectors []string
	// Servers is shared by the visits to one app, so that each can tell when a server has gone. It may be nil.
	Servers *Servers
}

// Page is one user's browser: a context of its own, with its tabs. It serves one goroutine at a time.
type Page struct {
	browser  *Browser
	process  *devtools.Process
	context  string
	visit    Visit
	patience time.Duration

	// last is the last observation, and targets[i] is where its control i+1 lives.
	last     Observation
	targets  []target
	identity identity
	// brief is text that has shown since the last observation, and notices the alerts and toasts among it.
	brief, notices []string
	// clipboard is this user's own. The browser's is shared by every page, and with a window, by the whole desktop.
	clipboard string

	// mu guards the rest, which events write to. changed is closed and replaced after each event.
	mu      sync.Mutex
	changed chan struct{}
	guard   guard
	window  window
	traffic traffic
	log     journal
	world   world
	// aftermath is what the browser, rather than the probe, saw come of the current action.
	aftermath aftermath
	// ruin says why the page can never be used again.
	ruin string
	// halt is a write that was held back.
	halt error
	// outage is set once a server or a process has gone, through no fault of the page's.
	outage error
}

// Open loads a page from clean browser state, and waits for it to settle.
func (b *Browser) Open(ctx context.Context, v Visit) (*Page, error) {
	limits, err := newGuard(v)
	if err != nil {
		return nil, err
	}
	state, err := readState(v.Login)
	if err != nil {
		return nil, err
	}
	p, err := b.newPage(ctx, v, limits)
	if err != nil {
		return nil, err
	}
	if err := p.start(ctx, state); err != nil {
		defer p.Close()
		return nil, cmp.Or(p.checkOutage(ctx), err)
	}
	return p, nil
}

// newPage makes a context with one empty tab.
func (b *Browser) newPage(ctx context.Context, v Visit, limits guard) (*Page, error) {
	process, err := b.running(ctx)
	if err != nil {
		return nil, err
	}
	v.Servers = cmp.Or(v.Servers, &Servers{})
	process.Send("Target.setDiscoverTargets", args{"discover": true}) // nothing else says how a page's process ended
	options := args{}
	if v.Preview {
		if options, err = b.confine(limits); err != nil {
			return nil, err
		}
	}
	// Were this cut short by ctx, the context would be made and never disposed of.
	making, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	var made struct{ BrowserContextID string }
	if err := process.Call(making, "Target.createBrowserContext", options, &made); err != nil {
		return nil, err
	}
	p := &Page{browser: b, process: process, context: made.BrowserContextID, visit: v, guard: limits, patience: patience,
		changed: make(chan struct{}), window: newWindow(), traffic: newTraffic()}
	p.world = world{Date: v.Settings.Date, Began: time.Now().UnixMilli(), Seed: v.Seed}
	p.window.folded = !b.headed && !devices[v.Device].touch
	b.routes.add(p.context, p)
	process.Send("Browser.setDownloadBehavior",
		args{"behavior": "allowAndName", "browserContextId": p.context, "downloadPath": p.downloadDir(), "eventsEnabled": true})
	width, height := p.windowSize()
	err = process.Call(making, "Target.createTarget",
		args{"url": "about:blank", "browserContextId": p.context, "newWindow": true, "width": width, "height": height}, nil)
	if err == nil {
		err = p.until(making, func() bool { return len(p.window.tabs) > 0 })
	}
	if err == nil {
		err = p.ready(making)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Page) start(ctx context.Context, state *storageState) error {
	if err := p.restore(ctx, state); err != nil {
		return err
	}
	var loaded struct{ ErrorText string }
	err := p.await(ctx, p.top().session.Send("Page.navigate", args{"url": p.visit.URL}), &loaded)
	if err == nil && loaded.ErrorText != "" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.doubt(p.visit.URL, loaded.ErrorText)
		return cmp.Or(p.halt, p.unreachable(loaded.ErrorText))
	}
	if err == nil {
		_, err = p.settle(ctx)
	}
	if err := unlessInterrupted(err); err != nil {
		return err
	}
	p.mu.Lock()
	ruin, status := p.ruin, p.window.top().status
	p.guard.land(p.window.top().url)
	if ruin == "" && !p.guard.mayBrowse(p.guard.landing) {
		p.stop(signedInDeed, p.guard.landing)
	}
	p.mu.Unlock()
	if ruin != "" {
		return p.unreachable(ruin)
	}
	if status < 400 && state == nil {
		return nil
	}
	first, err := p.survey(ctx)
	switch {
	case err != nil || first.Screen.Challenge != "":
		return unlessInterrupted(err)
	case status >= 400:
		return p.unreachable(fmt.Sprintf("it answered with status %d", status))
	case asksToSignIn(first.Screen):
		return fault.New(fault.BadInput, "the app asks to sign in, although the trial starts from %s", p.visit.Login).
			Try("The saved sign-in may have run out. Run `ghostloop login` again.")
	}
	return nil
}

func (p *Page) unreachable(why string) error {
	return fault.New(fault.Unavailable, "%w: %s: %s", ErrUnreachable, p.visit.Secrets.Redact(p.visit.URL), why).
		Try("Check the address and that its server is running. A development server on this machine works best.")
}

func (p *Page) downloadDir() string { return filepath.Join(p.process.Dir, "downloads", p.context) }

// Close discards the page with all its tabs and state.
func (p *Page) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := p.process.Call(ctx, "Target.disposeBrowserContext", args{"browserContextId": p.context}, nil)
	p.browser.routes.forget(p)
	os.RemoveAll(p.downloadDir())
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ruin != "" || errors.Is(err, devtools.ErrLost) {
		return nil // the context had gone already
	}
	p.ruin = "the page was closed"
	return err
}

// Usable is false once the page has crashed, hung or closed.
func (p *Page) Usable() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ruin == ""
}

// wreck gives up on the page, and frees what it holds at once so that it harms no other. The caller holds mu.
func (p *Page) wreck(why string) {
	if p.ruin == "" {
		p.ruin = why
		p.doubtUnanswered()
		p.process.Send("Target.disposeBrowserContext", args{"browserContextId": p.context})
	}
}

// Locate fills in where each control of the last observation comes from, on a preview that knows.
func (p *Page) Locate(ctx context.Context, screen *trace.Screen) error {
	type sites struct{ Control, Label []trace.Place }
	byFrame := map[string][]sites{}
	for i, c := range screen.Controls {
		t, ok := p.target(c.ID)
		if !ok {
			continue
		}
		found, asked := byFrame[t.frame.id]
		if !asked {
			if err := p.ask(ctx, t.frame, "sites", nil, &found); err != nil {
				return unlessInterrupted(err)
			}
			byFrame[t.frame.id] = found
		}
		if t.index < len(found) {
			screen.Controls[i].Sites, screen.Controls[i].LabelSites = found[t.index].Control, found[t.index].Label
		}
	}
	return nil
}
