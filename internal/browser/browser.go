// Package browser lets a simulated user see and act on a page in real Chromium, as a person would: it never scrolls,
// retries or forces a click unasked. The part that runs inside the page is the probe, in web/probe.
package browser

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/internal/fault"
)

type args = devtools.Args

// Options say how to run the browser.
type Options struct {
	// Headed shows each page in a window, with the pointer and the user's remark.
	Headed bool
}

// Browser opens pages. It is safe for many goroutines, and starts Chromium again after a crash.
type Browser struct {
	flags    []string
	headed   bool
	pictures album
	routes   routes

	mu sync.Mutex
	// programs are those left to try. Once one has started, no other takes its place.
	programs []string
	process  *devtools.Process
	proxy    *proxy
	closed   bool
}

//go:embed flags.txt
var flagsFile string

// Launch starts the first browser that is installed and will run.
func Launch(ctx context.Context, o Options) (*Browser, error) {
	b, err := newBrowser(o)
	if err != nil {
		return nil, err
	}
	if _, err := b.running(ctx); err != nil {
		return nil, err
	}
	return b, nil
}

func newBrowser(o Options) (*Browser, error) {
	programs, err := installed(o.Headed)
	if err != nil {
		return nil, err
	}
	if o.Headed && runtime.GOOS == "linux" && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil, fault.New(fault.Unavailable, "there is no display to show a window on").
			Try("Run this on a desktop, or without a window.")
	}
	flags := entries(flagsFile)
	if !o.Headed {
		// With no window Chromium assumes no mouse, and hover styles would never apply.
		flags = append(flags, "--headless", "--hide-scrollbars", "--disable-gpu", "--enable-unsafe-swiftshader", "--force-device-scale-factor=1",
			"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4")
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium refuses to start as root without it
	}
	return &Browser{programs: programs, flags: flags, headed: o.Headed}, nil
}

// entries returns the lines of a data file, without blanks and comments.
func entries(file string) []string {
	var all []string
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			all = append(all, line)
		}
	}
	return all
}

// running returns Chromium, started afresh if it has gone.
func (b *Browser) running(ctx context.Context) (*devtools.Process, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil, errors.New("the browser is closed")
	}
	if b.process != nil {
		select {
		case <-b.process.Lost:
			b.process.Stop()
			b.process = nil
		default:
			return b.process, nil
		}
	}
	process, err := b.start(ctx)
	if err != nil {
		return nil, err
	}
	process.Send("Target.setAutoAttach", holdNewTargets)
	b.process, b.programs = process, []string{process.Path}
	return process, nil
}

// start tries each program in turn. The caller holds mu.
func (b *Browser) start(ctx context.Context) (*devtools.Process, error) {
	var failures []error
	for _, path := range b.programs {
		starting, cancel := context.WithTimeout(ctx, 2*time.Minute)
		process, err := devtools.Start(starting, path, b.flags, b.routes.deliver)
		cancel()
		if err == nil {
			return process, nil
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		failures = append(failures, fmt.Errorf("%s did not start: %w", path, err))
	}
	return nil, fault.New(fault.Unavailable, "%w", errors.Join(failures...)).
		Try("Check that it starts by itself, or set GHOSTLOOP_BROWSER to another Chrome, Chromium or Edge.")
}

// holdNewTargets keeps each new tab, frame and worker still until it has been set up.
var holdNewTargets = args{"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true}

// Close ends every page, and returns once Chromium and its folder have gone.
func (b *Browser) Close() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	if b.process != nil {
		b.process.Stop()
		b.process = nil
	}
	if b.proxy != nil {
		return b.proxy.close()
	}
	return nil
}

// routes finds the page that an event belongs to, by the id of a browser context, session, frame or download.
type routes struct {
	mu    sync.Mutex
	pages map[string]*Page
}

func (r *routes) add(id string, p *Page) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pages == nil {
		r.pages = map[string]*Page{}
	}
	r.pages[id] = p
}

func (r *routes) forget(p *Page) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, owner := range r.pages {
		if owner == p {
			delete(r.pages, id)
		}
	}
}

func (r *routes) deliver(e devtools.Event) {
	ids := []string{e.From.ID}
	if e.From.ID == "" {
		about := devtools.Params[struct {
			SessionID, FrameID, GUID, TargetID string
			TargetInfo                         struct{ BrowserContextID string }
		}](e)
		ids = []string{about.TargetInfo.BrowserContextID, about.SessionID, about.FrameID, about.GUID, about.TargetID}
	}
	var page *Page
	r.mu.Lock()
	for _, id := range ids {
		if page == nil {
			page = r.pages[id]
		}
	}
	r.mu.Unlock()
	if page != nil {
		page.handle(e)
	}
}
