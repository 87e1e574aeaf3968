package browser

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// longPoll is how long a read may go unanswered before it is taken for one that waits for news.
	longPoll = 8 * time.Second
	// streamGap is how long a body may pause before it is taken for an open stream.
	streamGap = 1500 * time.Millisecond
	// maxRepeats is how often an address may be asked for after one action before that is taken for polling.
	maxRepeats = 4
	// maxTraffic is how many requests one action may cause.
	maxTraffic  = 20_000
	maxDownload = 256 << 20
)

// traffic is a page's requests and downloads under way.
type traffic struct {
	open map[string]*request
	// begun counts the requests that were worth waiting for, and total all of them since the last action.
	begun, total int
	// repeats counts the answers from each address since the last action. endless holds those never to wait for again.
	repeats map[string]int
	endless map[string]bool
	// looks names the version of each picture, sheet and font, which the page's markup does not.
	looks map[string]string
	// withheld holds the requests that we stopped, which are no fault of the app's, and queries those of GraphQL.
	withheld, queries map[string]bool
	// The browser discards an error page that comes in place of a sheet or script, and reports its status apart.
	discarded map[string]*request
	refusals  map[string]int
	// doubts says, by origin, why a server may have gone since the last observation.
	doubts map[string]string
	// sockets holds the address of each socket of the present page, as a web address.
	sockets map[string]string

	downloads map[string]*download
	// announced counts the downloads that the page has asked for, less those that have begun.
	announced int
}

type request struct {
	method, url, kind      string
	session, frame, loader string
	status                 int
	// missing is how many bytes of the body are still to come, if that is known.
	missing int
	// until is when to stop waiting for it.
	until time.Time
}

type download struct {
	name  string
	until time.Time
}

func newTraffic() traffic {
	return traffic{open: map[string]*request{}, repeats: map[string]int{}, endless: map[string]bool{},
		looks: map[string]string{}, withheld: map[string]bool{}, queries: map[string]bool{}, downloads: map[string]*download{},
		discarded: map[string]*request{}, refusals: map[string]int{}, doubts: map[string]string{}, sockets: map[string]string{}}
}

func (t *traffic) drop(gone func(*request) bool) {
	maps.DeleteFunc(t.open, func(_ string, r *request) bool { return gone(r) })
}

func (r *request) endpoint() string {
	path, _, _ := strings.Cut(r.url, "?")
	return r.method + " " + path
}

func (r *request) isData() bool { return r.kind == "Fetch" || r.kind == "XHR" }

// resource is the request's kind in the technical log's words.
func (r *request) resource() string {
	switch r.kind {
	case "Document", "Image", "Script", "Stylesheet", "Font":
		return strings.ToLower(r.kind)
	case "Fetch", "XHR":
		return "fetch"
	}
	return "other"
}

type response struct {
	Status   int
	MimeType string
	Headers  map[string]string
}

func (r response) header(name string) string {
	for key, value := range r.Headers {
		if strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

func (p *Page) onNetwork(e devtools.Event) {
	if e.Method == "Network.requestWillBeSentExtraInfo" {
		return
	}
	if strings.HasPrefix(e.Method, "Network.webSocket") {
		p.onSocket(e)
		return
	}
	ev := devtools.Params[struct {
		RequestID, LoaderID, FrameID, Type, ErrorText string
		Request                                       struct{ URL, Method string }
		Response, RedirectResponse                    response
		DataLength, StatusCode                        int
		Canceled                                      bool
	}](e)
	t := &p.traffic
	r := t.open[ev.RequestID]
	if e.Method == "Network.requestWillBeSent" {
		if r != nil && ev.RedirectResponse.Status != 0 {
			p.answered(ev.RequestID, r, ev.RedirectResponse)
		}
		p.begin(ev.RequestID, &request{method: ev.Request.Method, url: ev.Request.URL, kind: ev.Type,
			session: e.From.ID, frame: ev.FrameID, loader: ev.LoaderID})
		return
	}
	if e.Method == "Network.responseReceivedExtraInfo" && ev.StatusCode >= 400 {
		t.refusals[ev.RequestID] = ev.StatusCode
		p.blameRefused(ev.RequestID)
	}
	if r == nil {
		return
	}
	switch e.Method {
	case "Network.responseReceived":
		p.answered(ev.RequestID, r, ev.Response)
	case "Network.dataReceived":
		if r.missing -= ev.DataLength; r.isData() && !r.until.IsZero() {
			r.until = time.Now().Add(streamGap)
		}
		if r.isData() && r.missing == 0 {
			r.until = time.Time{} // the browser reports no end for a body that the page does not read
		}
	case "Network.loadingFinished":
		delete(t.open, ev.RequestID)
	case "Network.loadingFailed":
		delete(t.open, ev.RequestID)
		switch {
		case ev.Canceled && r.kind == "Document" && r.status == http.StatusOK && p.frame(r.frame).url != r.url:
			p.announceDownloads(1)
		case ev.Canceled && r.status == 0 && (r.kind == "Stylesheet" || r.kind == "Script"):
			t.discarded[ev.RequestID] = r
			p.blameRefused(ev.RequestID)
		case !ev.Canceled && r.status < 400:
			p.doubt(r.url, ev.ErrorText)
			p.blame(ev.RequestID, r, trace.FailedRequest, "failed: "+ev.ErrorText)
		}
	}
}

func (p *Page) begin(id string, r *request) {
	t := &p.traffic
	if t.total++; t.total > maxTraffic {
		p.wreck("the page made requests without end")
	}
	if !strings.HasPrefix(r.url, "http") {
		return
	}
	t.open[id] = r
	wait := p.patience
	switch {
	case r.kind == "Document":
		delete(p.window.expected, r.frame)
		if p.frame(r.frame).parent != "" {
			wait = longPoll
		} else {
			clear(t.sockets)
		}
	case r.kind == "EventSource" || r.kind == "Ping" || r.kind == "Media" || r.kind == "Prefetch" || r.kind == "Preflight",
		r.isData() && (t.endless[r.endpoint()] || t.repeats[r.endpoint()] >= maxRepeats):
		return
	case p.visit.Preview && p.guard.isHome(r.url):
	case r.method == http.MethodGet && r.kind != "Script":
		wait = longPoll
	}
	r.until = time.Now().Add(wait)
	t.begun++
}

func (p *Page) answered(id string, r *request, answer response) {
	t := &p.traffic
	if r.status = answer.Status; !t.withheld[id] {
		p.heard(r.url, r.status)
	}
	// A worker has no probe to say whether it reads the answer.
	if p.guard.unsent[id] != "" && r.loader == "" {
		p.holdBack(r.url)
	}
	if r.kind == "Document" {
		p.frame(r.frame).status = r.status
	}
	if (r.isData() || r.kind == "Document") && !t.withheld[id] && len(p.log.requests) < maxRequests {
		p.log.requests = append(p.log.requests, trace.Request{Method: r.method, URL: r.url, Status: r.status})
	}
	if r.status >= 400 {
		p.blame(id, r, trace.HTTPError, fmt.Sprintf("answered %d %s", r.status, http.StatusText(r.status)))
	}
	length := answer.header("Content-Length")
	switch r.kind {
	case "Image", "Stylesheet", "Font":
		version := answer.header("ETag") + answer.header("Last-Modified")
		fixed := p.visit.Preview || strings.Contains(answer.header("Cache-Control"), "immutable")
		if version == "" && r.status < 300 && !fixed {
			version = p.context + id // it may differ each time, so only this page can use its pictures
		}
		t.looks[r.url] = version + length
	case "Fetch", "XHR":
		t.repeats[r.endpoint()]++
		if answer.header("Content-Encoding") == "" {
			r.missing, _ = strconv.Atoi(length)
		}
		if length == "0" || r.status == http.StatusNoContent {
			r.until = time.Time{}
		} else if r.missing == 0 && !r.until.IsZero() {
			r.until = time.Now().Add(streamGap)
		}
	}
}

// blameRefused logs a discarded answer once its status is known too. Either may be heard of first.
func (p *Page) blameRefused(id string) {
	if r, status := p.traffic.discarded[id], p.traffic.refusals[id]; r != nil && status != 0 {
		p.answered(id, r, response{Status: status})
	}
}

// blame logs a request that went wrong, unless that is not the app's doing.
func (p *Page) blame(id string, r *request, kind, what string) {
	decoration := !r.isData() && r.kind != "Document"
	switch {
	case p.traffic.withheld[id], r.kind == "Ping", r.kind == "Preflight", isAnalytics(r.url),
		r.kind == "Other" && strings.Contains(r.url, "favicon"), // the browser asks for it by itself
		// Whether another machine's pictures, fonts and embedded pages load depends on where we run.
		p.visit.Preview && !p.guard.isHome(r.url) && !r.isData(),
		kind == trace.FailedRequest && decoration && r.kind != "Script" && p.guard.isElsewhere(r.url):
		return
	}
	p.log.add(trace.Issue{Type: kind, Message: strings.TrimSpace(r.method + " " + r.url + " " + what), Frame: p.frame(r.frame).url,
		URL: r.url, Method: r.method, Status: r.status, Resource: r.resource(), Query: p.traffic.queries[id]})
}

// announceDownloads notes downloads that are about to begin, or have just begun. The caller holds mu.
func (p *Page) announceDownloads(n int) {
	if p.traffic.announced += n; p.traffic.announced <= 0 {
		delete(p.window.expected, "download")
	} else if n > 0 {
		p.window.expected["download"] = time.Now().Add(notice)
	}
}

func (p *Page) onDownload(e devtools.Event) {
	ev := devtools.Params[struct {
		GUID, FrameID, SuggestedFilename, State string
		ReceivedBytes, TotalBytes               float64
	}](e)
	t := &p.traffic
	if e.Method == "Browser.downloadWillBegin" {
		p.browser.routes.add(ev.GUID, p)
		p.announceDownloads(-1)
		delete(p.window.expected, ev.FrameID)
		p.closeIfEmpty(ev.FrameID)
		t.downloads[ev.GUID] = &download{ev.SuggestedFilename, time.Now().Add(p.patience)}
		t.begun++
		return
	}
	d := t.downloads[ev.GUID]
	switch {
	case d == nil:
	case ev.State != "inProgress":
		delete(t.downloads, ev.GUID)
		os.Remove(filepath.Join(p.downloadDir(), ev.GUID))
		done := trace.Download{Name: cmp.Or(d.name, "download"), Bytes: int64(ev.ReceivedBytes), Failed: ev.State != "completed"}
		p.log.downloads = append(p.log.downloads, done)
		p.aftermath.downloads = append(p.aftermath.downloads, done)
	case max(ev.ReceivedBytes, ev.TotalBytes) > maxDownload:
		p.process.Send("Browser.cancelDownload", args{"guid": ev.GUID, "browserContextId": p.context})
	}
}

// closeIfEmpty closes a pop-up that will never get a page. The caller holds mu.
func (p *Page) closeIfEmpty(id string) {
	w := &p.window
	if len(w.tabs) > 1 && w.top().id == id && cmp.Or(w.top().url, "about:blank") == "about:blank" {
		w.tabs = w.tabs[:len(w.tabs)-1]
		delete(w.expected, id)
		p.process.Send("Target.closeTarget", args{"targetId": id})
	}
}
