package browser

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
)

var (
	graphQLQuery    = regexp.MustCompile(`^\s*(query\b|fragment\b|\{\s*[A-Za-z_])`)
	graphQLMutation = regexp.MustCompile(`\bmutation\b`)
)

// writes reports whether a request may change something. A GraphQL query does not, although it is posted.
func writes(method, body string) bool {
	return method != http.MethodGet && method != http.MethodHead && method != http.MethodOptions && !isQuery(body)
}

func isQuery(body string) bool {
	var sent struct{ Query string }
	return json.Unmarshal([]byte(body), &sent) == nil && graphQLQuery.MatchString(sent.Query) && !graphQLMutation.MatchString(sent.Query)
}

// admit judges a write, by request or by socket, and notes it. The caller holds mu.
func (p *Page) admit(address string) bool {
	if !p.guard.mayWrite(address) {
		p.holdBack(address)
		return false
	}
	// What a page sends as it starts, it sends on any visit.
	p.log.wrote = p.log.wrote || p.log.step > 0
	return true
}

// unsentPhrase marks an answer of ours, so that web/probe/hooks.ts can tell when the page reads one.
const unsentPhrase = "Not sent"

// mayBeTelemetry reports whether a write is one that the app makes as it starts, and notes it. Such a write gets an answer
// of ours, and stops the run only if the page reads that. The caller holds mu.
func (p *Page) mayBeTelemetry(id, address string) bool {
	g := &p.guard
	endpoint, _, _ := strings.Cut(address, "?")
	// An app of many pages starts again on each of them.
	if p.log.step > 0 && (p.log.step != g.loadedAt || !slices.Contains(slices.Collect(maps.Values(g.unsent)), endpoint)) {
		return false
	}
	g.unsent[id] = endpoint
	return true
}

// unsentHosts are those that the app has posted to in vain, as it started.
func (g *guard) unsentHosts() (hosts []string) {
	for _, endpoint := range g.unsent {
		hosts = append(hosts, parse(endpoint).Hostname())
	}
	slices.Sort(hosts)
	return slices.Compact(hosts)
}

// holdBack stops the run, at a write to another machine. The caller holds mu.
func (p *Page) holdBack(address string) {
	if p.log.step == 0 {
		p.stop("as it starts, the app asks for data in a way that could write to", address)
	} else {
		p.stop("a user's action would write to", address)
	}
}

// stop keeps the first reason to halt. The caller holds mu.
func (p *Page) stop(deed, address string) {
	if p.halt == nil {
		p.halt = heldBack(deed, address)
	}
}

// signedInDeed is why a user who is signed in needs leave even to read: a link that deletes or unsubscribes is a GET.
const signedInDeed = "users are signed in, so even a link could write to"

// held is the error of a host that has yet to be allowed.
type held struct{ deed, host string }

func (h held) Error() string {
	return h.deed + " " + h.host + ", which is not on this machine; that was held back"
}

func heldBack(deed, address string) error {
	host := parse(address).Hostname()
	return fault.New(fault.Halted, "%w", held{deed, host}).
		Try("If simulated users may write there, add %s to allow_writes in the study, or pass --allow-writes %s.", host, host)
}

// HeldBack returns the host that must be allowed to get past an error, or "".
func HeldBack(err error) string {
	h, _ := errors.AsType[held](err)
	return h.host
}
