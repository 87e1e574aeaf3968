package browser

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/internal/fault"
)

var (
	// ErrNoServer means that a server which used to answer has died or hangs. That says nothing of the app's design.
	ErrNoServer = errors.New("the app's server stopped answering")
	// ErrKilled means that something outside the browser ended a page's process.
	ErrKilled = errors.New("a page's process was ended from outside")
)

// Servers remembers which of an app's servers have answered. It is safe for many pages.
type Servers struct {
	// up holds, by origin, an address at which to ask whether it still answers.
	up sync.Map
}

// Answered notes that a server has answered at an address.
func (s *Servers) Answered(address string) { s.up.LoadOrStore(origin(address), address) }

// isGateway reports whether a status is a proxy's way to say that nothing is behind it.
func isGateway(status int) bool {
	return status == http.StatusBadGateway || status == http.StatusServiceUnavailable || status == http.StatusGatewayTimeout
}

// cutOff are the failures that no page or route can cause on a server that has answered before.
var cutOff = []string{"CONNECTION_REFUSED", "ADDRESS_UNREACHABLE", "NAME_NOT_RESOLVED", "INTERNET_DISCONNECTED", "NETWORK_CHANGED", "NETWORK_IO_SUSPENDED"}

// heard notes an answer from one of the app's servers. The caller holds mu.
func (p *Page) heard(address string, status int) {
	switch at := origin(address); {
	case isGateway(status):
		p.doubt(address, fmt.Sprintf("it answered with status %d", status))
	case at == origin(p.visit.URL):
		p.visit.Servers.Answered(p.visit.URL)
	case p.guard.isHome(address) || p.guard.mayWrite(address):
		p.visit.Servers.Answered(at + "/")
	}
}

// doubt notes a request that its server failed, which may be one bad route or the whole server. The caller holds mu.
func (p *Page) doubt(address, why string) {
	if _, known := p.visit.Servers.up.Load(origin(address)); !known {
		return
	}
	if slices.Contains(cutOff, strings.TrimPrefix(why, "net::ERR_")) {
		p.outage = noServer(origin(address), why)
	}
	p.traffic.doubts[origin(address)] = why
}

func (p *Page) onSocket(e devtools.Event) {
	if strings.HasSuffix(e.Method, "FrameSent") || strings.HasSuffix(e.Method, "FrameReceived") {
		return
	}
	ev := devtools.Params[struct {
		RequestID, URL string
		Response       response
	}](e)
	switch address := p.traffic.sockets[ev.RequestID]; e.Method {
	case "Network.webSocketCreated":
		p.traffic.sockets[ev.RequestID] = strings.Replace(ev.URL, "ws", "http", 1)
	case "Network.webSocketHandshakeResponseReceived":
		p.heard(address, ev.Response.Status)
	case "Network.webSocketClosed":
		p.doubt(address, "its socket closed")
		delete(p.traffic.sockets, ev.RequestID)
	}
}

// doubtUnanswered doubts the servers of the requests that were waited for in vain. The caller holds mu.
func (p *Page) doubtUnanswered() {
	for _, r := range p.traffic.open {
		if r.status == 0 && !r.until.IsZero() {
			p.doubt(r.url, "it gave no answer")
		}
	}
}

func noServer(origin, why string) error {
	return fault.New(fault.Unavailable, "%w: %s: %s", ErrNoServer, origin, why).Try("Start it again, and resume.")
}

// checkOutage returns an error if what the page now shows comes of a server or a process that has gone.
func (p *Page) checkOutage(ctx context.Context) error {
	p.mu.Lock()
	p.doubtUnanswered()
	outage, doubts := p.outage, maps.Clone(p.traffic.doubts)
	clear(p.traffic.doubts)
	p.mu.Unlock()
	if outage != nil {
		return outage
	}
	for at, why := range doubts {
		address, _ := p.visit.Servers.up.Load(at)
		if up, err := p.answers(ctx, address.(string)); err != nil {
			return err
		} else if !up {
			return noServer(at, why)
		}
	}
	return nil
}

// answers asks for an address from a page of its own, which has this page's way to the network and runs no script.
func (p *Page) answers(ctx context.Context, address string) (up bool, err error) {
	v := Visit{URL: address, Preview: p.visit.Preview}
	limits, err := newGuard(v)
	if err != nil {
		return false, err
	}
	other, err := p.browser.newPage(ctx, v, limits)
	if err != nil {
		return false, err
	}
	defer other.Close()
	other.top().session.Send("Emulation.setScriptExecutionDisabled", args{"value": true})
	other.top().session.Send("Page.navigate", args{"url": address})
	err = other.briefly(ctx, p.patience/2, func() bool {
		top := other.window.top()
		up = top.status != 0 && !isGateway(top.status)
		return top.status != 0 || top.failed
	})
	return up, err
}

// died notes the end of the process behind a tab or a frame. Only a crash can be the page's doing. The caller holds mu.
func (p *Page) died(id, status string) {
	if status != "crashed" && status != "oom" {
		p.outage = ErrKilled
		p.wreck(ErrKilled.Error())
	} else if id == p.window.top().id {
		p.wreck("the page crashed")
	}
}
