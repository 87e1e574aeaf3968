package browser

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/internal/fault"
)

// guard decides where a user may go, and what they may write to.
type guard struct {
	// home holds the app's own origins, and landing the one that its start page redirected to.
	home            []string
	landing         string
	origins, writes []string
	// landed is false until the start page has loaded.
	landed bool
	// unsent holds, by request, where the app has posted as it started. loadedAt is the step that last loaded a page.
	unsent   map[string]string
	loadedAt int
	// signedIn is set for a user who has an account, or the secrets of one.
	signedIn bool
	// restoring is set while saved storage is put back, when every page is an empty one of ours.
	restoring bool
	// person is set when a real person is at the window, who may do as they like.
	person bool
}

func newGuard(v Visit) (guard, error) {
	u, err := url.Parse(v.URL)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return guard{}, fault.New(fault.BadInput, "%q is not a web address", v.Secrets.Redact(v.URL)).
			Try("Give one that starts with http:// or https://.")
	}
	g := guard{home: []string{origin(v.URL)}, origins: v.AllowOrigins, writes: v.AllowWrites, unsent: map[string]string{},
		signedIn: v.Login != "" || v.Secrets != nil}
	if !g.mayBrowse(v.URL) {
		return g, heldBack(signedInDeed, v.URL)
	}
	return g, nil
}

// Local reports whether a host name means this machine. Names are not looked up, since their answer can change.
func Local(host string) bool {
	host = strings.ToLower(strings.Trim(host, "[]."))
	address, err := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && (address.IsLoopback() || address.IsUnspecified())
}

func parse(address string) *url.URL {
	u, err := url.Parse(address)
	if err != nil {
		// Browsers allow more in a path than Go does, and the host must still be seen.
		if u, err = url.Parse(schemeAndHost.FindString(address)); err != nil {
			return &url.URL{}
		}
	}
	u.Host = strings.ToLower(u.Host)
	return u
}

var schemeAndHost = regexp.MustCompile(`^\w+://[^/?#]*`)

func port(u *url.URL) string {
	return cmp.Or(u.Port(), map[string]string{"http": "80", "ws": "80", "https": "443", "wss": "443"}[u.Scheme])
}

func origin(address string) string {
	u := parse(address)
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, ":"+port(&url.URL{Scheme: u.Scheme}))
}

// listed reports whether an address is on a list of hosts or origins, where "*.example.com" means any subdomain.
func listed(list []string, address string) bool {
	u := parse(address)
	return slices.ContainsFunc(list, func(entry string) bool {
		e := parseEntry(entry)
		suffix, wild := strings.CutPrefix(e.Hostname(), "*")
		return (e.Hostname() == u.Hostname() || wild && strings.HasSuffix(u.Hostname(), suffix)) && (port(e) == "" || port(e) == port(u))
	})
}

func parseEntry(entry string) *url.URL {
	if entry = strings.TrimSpace(entry); !strings.Contains(entry, "://") {
		entry = "//" + entry
	}
	return parse(entry)
}

// land notes where the start page ended up. A move to https or www is still the app's own origin.
func (g *guard) land(address string) {
	g.landed, g.landing = true, origin(address)
	bare := func(a string) string { return strings.TrimPrefix(parse(a).Host, "www.") }
	if bare(address) == bare(g.home[0]) {
		g.home = append(g.home, g.landing)
	}
}

func (g *guard) isHome(address string) bool { return slices.Contains(g.home, origin(address)) }

func (g *guard) isElsewhere(address string) bool {
	return !g.isHome(address) && !Local(parse(address).Hostname())
}

func (g *guard) mayVisit(address string) bool {
	return g.isHome(address) || origin(address) == g.landing || listed(g.origins, address)
}

func (g *guard) mayWrite(address string) bool {
	return Local(parse(address).Hostname()) || listed(g.writes, address)
}

func (g *guard) mayBrowse(address string) bool { return !g.signedIn || g.mayWrite(address) }

//go:embed analytics.txt
var analyticsFile string
var analytics = entries(analyticsFile)

func isAnalytics(address string) bool {
	u := parse(address)
	return !Local(u.Hostname()) && slices.ContainsFunc(analytics, func(entry string) bool {
		return strings.HasPrefix(u.Path, entry) || strings.HasSuffix("."+u.Hostname(), "."+entry)
	})
}

// intercepted are the requests that wait for our word: all that can navigate or write, and all analytics.
var intercepted = func() args {
	var patterns []args
	for _, kind := range []string{"Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other"} {
		patterns = append(patterns, args{"resourceType": kind})
	}
	for _, entry := range analytics {
		patterns = append(patterns, args{"urlPattern": "*" + entry + "*"})
	}
	return args{"patterns": patterns}
}()

func (p *Page) onPaused(e devtools.Event) {
	ev := devtools.Params[struct {
		RequestID, NetworkID, FrameID, ResourceType string
		Request                                     struct {
			URL, Method, PostData string
			Headers               struct{ Origin string }
		}
	}](e)
	g, address := &p.guard, ev.Request.URL
	reply := args{"requestId": ev.RequestID}
	withhold := func(command string) {
		p.traffic.withheld[ev.NetworkID] = true
		e.From.Send(command, reply)
	}
	abort := func() {
		reply["errorReason"] = "Aborted" // the one reason that leaves the present page on show
		withhold("Fetch.failRequest")
	}
	answer := func(status int, kind, body string) {
		reply["responseCode"], reply["body"] = status, base64.StdEncoding.EncodeToString([]byte(body))
		reply["responseHeaders"] = []args{{"name": "Content-Type", "value": kind}, {"name": "Content-Length", "value": strconv.Itoa(len(body))},
			{"name": "Access-Control-Allow-Origin", "value": cmp.Or(ev.Request.Headers.Origin, "*")}, {"name": "Access-Control-Allow-Credentials", "value": "true"}}
		withhold("Fetch.fulfillRequest")
	}
	tab := ev.ResourceType == "Document" && slices.Contains(p.window.tabs, ev.FrameID)
	beacon := ev.ResourceType == "Ping" || ev.ResourceType == "CSPViolationReport"
	if isQuery(ev.Request.PostData) {
		p.traffic.queries[ev.NetworkID] = true
	}
	write := !beacon && writes(ev.Request.Method, ev.Request.PostData)
	switch {
	case g.restoring:
		answer(http.StatusOK, "text/html", "<!doctype html>")
	case tab && (g.landed || p.visit.Preview || ev.FrameID != p.window.tabs[0]) && !g.mayVisit(address):
		p.aftermath.left = address
		abort()
		p.closeIfEmpty(ev.FrameID)
	case !tab && !g.isHome(address) && isAnalytics(address), !g.mayWrite(address) && (beacon || isAnalytics(address) && !tab):
		answer(http.StatusOK, "text/javascript", "")
	case tab && g.landed && !g.mayBrowse(address):
		p.stop(signedInDeed, address)
		abort()
	case write && !g.mayWrite(address) && ev.ResourceType != "Document" && p.mayBeTelemetry(ev.NetworkID, address):
		reply["responsePhrase"] = unsentPhrase
		answer(http.StatusOK, "application/json", "{}")
	case write && !p.admit(address):
		abort()
	default:
		e.From.Send("Fetch.continueRequest", reply)
	}
}
