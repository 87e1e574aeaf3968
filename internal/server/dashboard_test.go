package server

import (
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/server/puppet"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func launch(t *testing.T) *puppet.Page {
	page := puppet.Launch(t.Context(), t.Fatal)
	t.Cleanup(page.Close)
	page.Preload(`window.faults = []
		addEventListener("error", e => faults.push(e.message))
		addEventListener("securitypolicyviolation", e => faults.push("refused by the page's policy: " + e.blockedURI))`)
	return page
}

// audit holds the view on screen to axe-core in both themes, and to a phone's width.
func audit(t *testing.T, page *puppet.Page) {
	t.Helper()
	page.Settle()
	if puppet.Eval[bool](page, "!window.axe") {
		puppet.Eval[bool](page, string(must(os.ReadFile("../../web/node_modules/axe-core/axe.min.js")))+";true")
	}
	for _, look := range []struct {
		theme string
		width int64
	}{{"dark", 390}, {"light", 1280}} {
		page.Theme(look.theme)
		page.Resize(look.width, 800)
		page.Until("document.getAnimations().every(a => !(a instanceof CSSTransition))")
		problems := puppet.Eval[[]string](page, `axe.run({iframes: false, preload: false, resultTypes: ["violations"]}).then(({violations}) => [
			...violations.map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary),
			...(document.documentElement.scrollWidth > innerWidth ? ["the page is wider than the screen"] : []),
			...faults.splice(0),
		])`)
		for _, problem := range problems {
			t.Errorf("%s, %+v: %s", puppet.Eval[string](page, "location.hash"), look, problem)
		}
	}
}

// downloaded clicks a download, and returns the file.
func downloaded(t *testing.T, page *puppet.Page, name string) string {
	dir := t.TempDir()
	must(chromedp.CallBrowser(page.Tab, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, EventsEnabled: new(true),
	}))
	progress := chromedp.BrowserEvents(page.Tab, cdpbrowser.DownloadProgress)
	page.Click(name)
	for event, err := range progress {
		if must(event, err).State != cdpbrowser.DownloadProgressStateInProgress {
			break
		}
	}
	return filepath.Join(dir, must(os.ReadDir(dir))[0].Name())
}

func TestFromUploadToVerdict(t *testing.T) {
	s, page := serve(t, Options{}), launch(t)
	sample := filepath.Dir(must(samples.Write(t.TempDir(), "cafe")))
	original := must(archive.Read(filepath.Join(sample, "app")))

	page.Open(s.url)
	audit(t, page)
	page.Click("New study")
	page.Upload(zipOf(t, "cafe.zip", original))
	page.Await("cafe.zip")
	page.Until(`document.querySelector("iframe")`)
	page.Type("What should users try", "Order one flat white for pickup and get the order confirmed.")
	page.Click("Add details")
	page.Type("What do they know", "name: Sam Rivera")
	page.Click("Click through it once")
	for _, control := range []string{"Flat white", "Add to order", "Review and pay", "Name"} {
		page.Click(control)
		page.Settle()
	}
	page.Do(chromedp.KeyEvent("Sam" + kb.Enter))
	page.Await("Typed “Sam”")
	audit(t, page)
	page.Click("Place order")
	page.Await("Clicked “Place order")
	page.Click("This is the end")
	page.Await("Your path is recorded: 5 steps")
	page.Await("free")
	audit(t, page)

	page.Click("Run the study")
	page.Click("See the results")
	page.Await("leads back to")
	audit(t, page)
	page.Click("Review the suggestion")
	page.Await("Continue")
	audit(t, page)
	page.Click("Edit")
	page.Type("New words", "Back to the menu")
	audit(t, page)
	page.Click("Save the suggestion")
	page.Await("In the source")
	page.Click("Approve and retest")
	page.Click("See the results")
	page.Await("tried both variants")

	e := must(s.client.Overview(t.Context(), ""))
	if c := e.Comparisons[0]; !c.Accepted {
		t.Fatalf("the verdict is %+v", c)
	}
	page.Await(e.Summary)
	page.Await("Take it home")
	if data := must(s.client.Study(t.Context(), e.ID)).Tasks[0].Data; data["name"] != "Sam Rivera" {
		t.Errorf("users knew %v", data)
	}
	views := []string{"results", "findings", "journeys", "trials", "trials/" + lastTrial(s, e.ID).ID, "audience", "watch", "suggestions"}
	for _, view := range append(views, "delete") {
		visit(page, e.ID, view)
		audit(t, page)
	}

	visit(page, e.ID, "suggestions")
	changed := must(archive.Read(downloaded(t, page, "Changed ZIP")))
	if file := e.Suggestions[0].Edits[0].File; !strings.Contains(string(changed[file]), "Back to the menu") {
		t.Errorf("the designer's words are not in the downloaded %s", file)
	}
	page.Click("Go back to")
	page.Until(`!document.body.innerText.includes("Take it home")`)
	if current := must(s.client.Overview(t.Context(), "")).Current; current != e.Variants[0].Name {
		t.Errorf("after going back, %q is in use", current)
	}

	page.Click("Share")
	page.Open("file://" + downloaded(t, page, "Report"))
	page.Await("tried both variants")
	for _, view := range views {
		visit(page, e.ID, view)
		page.Until(`[...document.images].every(i => i.src.startsWith("blob:")) && !document.querySelector("[role=alert]")`)
	}
	page.Until(`document.images.length === 2 && [...document.images].every(i => i.naturalWidth >= 390)`)
	audit(t, page)
	if fetched := puppet.Eval[[]string](page, `performance.getEntriesByType("resource").map(r => r.name).filter(n => !/^(blob|data):/.test(n))`); len(fetched) > 0 {
		t.Errorf("the report fetched %v", fetched)
	}
}

func lastTrial(s site, id string) trace.Trial {
	trials := must(s.client.Trials(s.t.Context(), id))
	return trials[len(trials)-1]
}

func visit(page *puppet.Page, id, view string) {
	puppet.Eval[bool](page, `new Promise(drawn => {
		location.hash = %s
		requestAnimationFrame(() => requestAnimationFrame(() => drawn(true)))
	})`, "#/e/"+id+"/"+view)
	page.Settle()
}

// proxyTo is a proxy that keeps quiet about the requests that a test cuts short.
func proxyTo(target string) http.Handler {
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(target)))
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return proxy
}

// gatedDoors is a study that cannot finish until release is called, because its pond waits.
func gatedDoors(t *testing.T) (st study.Study, release func()) {
	st = doors(t, "one")
	gate, toApp := make(chan struct{}), proxyTo(st.Variants[0].App)
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/pond" {
			<-gate
		}
		toApp.ServeHTTP(w, r)
	}))
	t.Cleanup(app.Close)
	release = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(release)
	st.Variants[0].App = app.URL
	return st, release
}

func TestCancelAndResume(t *testing.T) {
	s, page := serve(t, Options{}), launch(t)
	st, release := gatedDoors(t)
	id := must(s.client.Start(t.Context(), st, ghostloop.RunOptions{}))
	page.Open(s.url + "/#/e/" + id)
	page.Until(`document.querySelector("[aria-label=Users] img")`)
	page.Click("Cancel the run")
	page.Await("This run was cancelled")
	release()
	audit(t, page)
	page.Click("Resume")
	page.Await("Completed")
	page.Await("of 12 users passed")
}

func TestDroppedConnectionLosesNoEvent(t *testing.T) {
	s, page := serve(t, Options{Token: "t"}), launch(t)
	st, release := gatedDoors(t)

	var cut atomic.Bool
	toDashboard := proxyTo(s.url)
	line := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cut.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		toDashboard.ServeHTTP(w, r)
	}))
	t.Cleanup(line.Close)

	page.Preload(`window.heard = []
		EventSource = class extends EventSource {
			constructor(url) { super(url); this.addEventListener("message", e => heard.push(JSON.parse(e.data).seq)) }
		}`)
	page.Open(line.URL + "/?token=t")
	id := must(s.client.Start(t.Context(), st, ghostloop.RunOptions{}))
	page.Click("Study one")
	page.Await("Live")
	page.Until("heard.length > 0")

	cut.Store(true)
	line.CloseClientConnections()
	release()
	page.Await("Reconnecting")
	before := len(puppet.Eval[[]int64](page, "heard"))
	s.follow("GET /api/experiments/"+id+"/events?token=t", func(e trace.Event) bool { return e.State == trace.Completed })
	audit(t, page)
	cut.Store(false)

	page.Await("See the results")
	page.Await("Not live")
	last := must(s.client.Progress(t.Context(), id)).Seq
	page.Until("heard.at(-1) === %s", last)
	heard := puppet.Eval[[]int64](page, "heard")
	if int64(len(heard)) != last || !slices.IsSorted(heard) || len(slices.Compact(heard)) != len(heard) || before == len(heard) {
		t.Errorf("of %d events, the page heard %d before the cut, and in all %v", last, before, heard)
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `<img src=x id=planted></script>`
	s, page := serve(t, Options{}), launch(t)
	e := must(s.client.Run(t.Context(), doors(t, markup), ghostloop.RunOptions{}))
	broken := e.Trials[slices.IndexFunc(e.Trials, func(t trace.Trial) bool { return len(t.TechnicalIssues) > 0 })]
	page.Theme("light")

	check := func(where string) {
		for view, texts := range map[string][]string{
			"results":             {"Study " + markup},
			"findings":            {"Broken " + markup},
			"journeys":            {"Hall " + markup},
			"trials/" + broken.ID: {"Broken " + markup, broken.Steps[0].Remark, broken.Steps[0].Target},
			"trials":              nil, "suggestions": nil, "audience": nil, "watch": nil,
		} {
			visit(page, e.ID, view)
			for _, text := range texts {
				page.Await(text)
			}
			if puppet.Eval[bool](page, `Boolean(document.getElementById("planted") || faults.length)`) {
				t.Errorf("markup came alive in %s of %s", view, where)
			}
		}
	}
	page.Open(s.url)
	page.Await("Study " + markup)
	page.Await("See why")
	audit(t, page)
	check("the dashboard")
	page.Click("Share")
	page.Open("file://" + downloaded(t, page, "Report"))
	check("the report")
}

func TestSlidersAgreeWithTheServer(t *testing.T) {
	s, page := serve(t, Options{}), launch(t)
	e := must(s.client.Run(t.Context(), doors(t, "one"), ghostloop.RunOptions{}))
	page.Open(s.url + "/#/e/" + e.ID + "/audience")
	for _, persona := range []string{"Newbie", "Hurried", "Thorough"} {
		page.Type(persona, kb.Home)
	}
	page.Await("at least one persona")
	page.Type("Hurried", kb.End)
	page.Type("Thorough", kb.PageUp+kb.PageUp)
	page.Click("Save weights")
	page.Await("Exploration, saved")

	w := decoded[audience](s.want(200, "saved", "GET /api/weights", ""))
	score, round := w.Scores[0], func(share float64) float64 { return math.Round(100 * share) }
	for _, want := range []string{
		fmt.Sprintf("%v%%\nwould pass", round(score.Rate)),
		fmt.Sprintf("%v%% to %v%%", round(score.Interval[0]), round(score.Interval[1])),
		fmt.Sprintf("Score %v", round(score.Score)),
	} {
		if shown := page.Text(); !strings.Contains(shown, want) {
			t.Errorf("no %q in\n%s", want, shown)
		}
	}
	page.Click("Reset")
	page.Await("The study’s weights")
}
