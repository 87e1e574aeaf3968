package browser

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

var (
	//go:embed dist/probe.js
	probeScript string
	//go:embed dist/reader.js
	readerScript string
)

// leaveBinding is what the probe calls with an address that is for another program.
const leaveBinding = "__ghostloopLeave"

type device struct {
	width, height int
	touch         bool
	agent         string
}

const agent = "Mozilla/5.0 (%s) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 %sSafari/537.36 GhostLoop"

// Every device has one pixel for each CSS pixel, so a place in the picture is the same place on the page.
var (
	desktop = device{1280, 800, false, fmt.Sprintf(agent, "X11; Linux x86_64", "")}
	devices = map[study.Device]device{
		"":            desktop,
		study.Desktop: desktop,
		study.Tablet:  {820, 1180, true, fmt.Sprintf(agent, "Linux; Android 10; K", "")},
		study.Phone:   {390, 844, true, fmt.Sprintf(agent, "Linux; Android 10; K", "Mobile ")},
	}
)

// DrawnFor says whether the screen that a desktop shows was drawn only for phones, or makes use of the desktop. It
// says neither of one that any app might have, such as a sign-in card.
func (p *Page) DrawnFor(ctx context.Context) (device study.Device, err error) {
	err = p.ask(ctx, p.top(), "drawnFor", nil, &device)
	return device, unlessInterrupted(err)
}

const foldedSize = 16

// windowSize is the size of the first tab's window. Drawing frames that nobody sees is much of a step's cost, so the
// window is tiny where it can be. The page is laid out at the device's size all the same, and a capture draws it whole.
func (p *Page) windowSize() (width, height int) {
	d := devices[p.visit.Device]
	if width, height = d.width, d.height; p.window.folded {
		width, height = foldedSize, foldedSize
	}
	// A full browser's bars come out of the window. If they leave the page no room it is never drawn, and captures hang.
	switch {
	case p.browser.headed:
		height += 140
	case !isShell(p.process.Path):
		width, height = max(width, 500), height+280 // with room for any notice that it adds below them
	}
	return width, height
}

// resizeFolded sets how much of the page is drawn, and reports false if the tab in view is not a folded one.
func (p *Page) resizeFolded(width, height int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	folded := p.window.folded && len(p.window.tabs) == 1
	if folded {
		p.window.top().session.Send("Emulation.setVisibleSize", args{"width": width, "height": height})
	}
	return folded
}

// unfold gives the first tab its full window, for input that the browser aims by what it has drawn: the wheel, drags,
// and anything bound for another process's frame. The caller holds mu.
func (p *Page) unfold() {
	if w := &p.window; w.folded && len(w.tabs) > 0 {
		w.folded = false
		p.measure(w.frames[w.tabs[0]].session, false)
	}
}

func (p *Page) measure(tab devtools.Session, folded bool) {
	d := devices[p.visit.Device]
	tab.Send("Emulation.setDeviceMetricsOverride", args{"width": d.width, "height": d.height, "dontSetVisibleSize": folded,
		"screenWidth": d.width, "screenHeight": d.height, "deviceScaleFactor": 1, "mobile": d.touch})
}

// prepare sets up a tab, frame or worker that is being held still, and lets it run. The caller holds mu.
func (p *Page) prepare(s devtools.Session, kind string) {
	defer s.Send("Runtime.runIfWaitingForDebugger", nil)
	s.Send("Target.setAutoAttach", holdNewTargets)
	if p.guard.person {
		return
	}
	s.Send("Runtime.enable", nil)
	s.Send("Network.enable", args{"maxPostDataSize": 1})
	s.Send("Fetch.enable", intercepted)
	if p.visit.Settings.Network == "slow" {
		s.Send("Network.emulateNetworkConditions",
			args{"offline": false, "latency": 400, "downloadThroughput": 200_000, "uploadThroughput": 90_000})
	}
	if kind != "page" && kind != "iframe" {
		return
	}
	first := p.window.opened == 1 && kind == "page"
	script := probeScript + p.world.script()
	if p.visit.Access == study.ScreenReader {
		script += readerScript
	}
	s.Send("Page.enable", nil)
	s.Send("Runtime.addBinding", args{"name": leaveBinding})
	s.Send("Page.addScriptToEvaluateOnNewDocument", args{"source": script, "runImmediately": !first})
	s.Send("Page.setInterceptFileChooserDialog", args{"enabled": true})
	// Animations stand still like the page's timers, and the probe moves both on together.
	s.Send("Animation.setPlaybackRate", args{"playbackRate": 0})

	d, settings := devices[p.visit.Device], p.visit.Settings
	locale := cmp.Or(settings.Locale, "en-US")
	scheme := map[bool]string{false: "light", true: "dark"}[settings.Dark]
	if kind == "page" {
		p.measure(s, first && p.window.folded)
	} else {
		p.unfold()
	}
	if d.touch {
		s.Send("Emulation.setTouchEmulationEnabled", args{"enabled": true, "maxTouchPoints": 5})
	}
	s.Send("Emulation.setFocusEmulationEnabled", args{"enabled": true})
	s.Send("Emulation.setUserAgentOverride", args{"userAgent": d.agent, "acceptLanguage": locale})
	s.Send("Emulation.setEmulatedMedia", args{"features": []args{{"name": "prefers-color-scheme", "value": scheme}}})
	replies := []*devtools.Reply{s.Send("Emulation.setLocaleOverride", args{"locale": strings.ReplaceAll(locale, "-", "_")})}
	if settings.TimeZone != "" {
		replies = append(replies, s.Send("Emulation.setTimezoneOverride", args{"timezoneId": settings.TimeZone}))
	}
	if first {
		// A full browser would refuse by itself, but after a random delay.
		p.process.Send("Browser.setPermission", args{"permission": args{"name": "notifications"}, "setting": "denied", "browserContextId": p.context})
		p.window.setup = replies
	}
}

// ready waits until the first tab has been set up, and reports the settings that the browser did not take.
func (p *Page) ready(ctx context.Context) error {
	for _, reply := range p.window.setup {
		err := reply.Wait(ctx, nil)
		if refusal, ok := errors.AsType[*cdproto.Error](err); ok {
			return fault.New(fault.BadInput, "the browser refused the study's settings: %s", refusal.Message).
				Try("Give a locale such as en-GB, and a time zone such as Europe/London.")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
