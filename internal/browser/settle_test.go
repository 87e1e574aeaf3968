package browser

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop/trace"
)

// dawdle makes a server slower than a page that was not waited for.
func dawdle() { time.Sleep(150 * time.Millisecond) }

func slowly(body string) func(http.ResponseWriter, *http.Request) {
	return func(w http.ResponseWriter, r *http.Request) {
		dawdle()
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript")
		}
		_, _ = io.WriteString(w, body)
	}
}

func TestSplashesAndFakeDelaysAreWaitedOut(t *testing.T) {
	t.Parallel()
	u := open(t, `<style>@keyframes spin{to{transform:rotate(360deg)}} @keyframes in{from{opacity:0}}</style><main><h1>Brand</h1></main><script>
		const show = (html) => $("main").innerHTML = html;
		setTimeout(() => show("<button onclick=pay() style='animation:in .4s 1.5s both'>Pay</button>"), 3500);
		function pay() {
			show("<a href=/x>Help</a><div style='width:20px;height:20px;animation:spin 1s infinite'></div>");
			setTimeout(() => show("<p role=status>Paid</p><button onclick=track()>Track</button>"), 4000);
			setTimeout(() => $("[role=status]").remove(), 7000);
		}
		function track() { say("Looking for your rider…"); setTimeout(() => say("Found"), 3000); setTimeout(() => say("Delivered"), 8000) }</script>`)
	u.click("Pay")
	same(t, "toast, busy", []any{u.Screen.Messages, u.Screen.Busy}, []any{[]string{"Paid"}, false})
	u.run(`document.addEventListener("click", () => setTimeout(() => $("body > p").remove(), 3000), {once: true})`).click("Track")
	u.sees("Found")
	u.misses("Delivered")
	same(t, "changed", u.do(trace.Wait, "", "").Changed, true)
	u.sees("Delivered")
	same(t, "changed", u.do(trace.Wait, "", "").Changed, false)
}

func TestAnimationsStartByThePagesClock(t *testing.T) {
	t.Parallel()
	u := open(t, `<button onclick="say('Faded in'); $('p').animate({opacity: [0, 1]}, {duration: 300, fill: 'both'}).startTime = performance.now()">Go</button>`)
	u.do(trace.Wait, "", "")
	u.click("Go")
	u.sees("Faded in")
}

func TestTextThatShowsBrieflyIsSeen(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{URL: serve(t, site{"/next": `Next`, "/": `<h1>Old page</h1>
		<button onclick="say('Saved'); $('p').role = 'alert'; setTimeout(() => $('p').remove(), 300)">Save</button>
		<button onclick="say('Order confirmed'); setTimeout(() => location = '/next', 500)">Order</button>`})})
	u.click("Save")
	same(t, "seen, messages", []any{u.Seen[1:], u.Screen.Messages}, []any{[]string{"Saved"}, []string{"Saved"}})
	u.click("Order")
	same(t, "seen", u.Seen, []string{"Next", "Order confirmed"})
}

func TestEverySortOfWorkIsWaitedFor(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{URL: serve(t, site{"/data": slowly("fetched"), "/lazy.js": slowly(`export default "imported"`), "/worker.js": slowly(`onmessage = () => postMessage("worked")`),
		"/": `<p id=box style="transition:opacity .3s">Box</p><button onclick=go()>Go</button><script>async function go() {
		const step = (start) => new Promise(start);
		say(await (await fetch("/data", {signal: (() => { const c = new AbortController; setTimeout(() => c.abort(), 120); return c.signal })()})).text());
		say((await import("/lazy.js")).default);
		await step((done) => { const w = new Worker("/worker.js"); w.onmessage = (e) => done(say(e.data)); w.postMessage(1) });
		await step((done) => indexedDB.open("db").onsuccess = done);
		await step((done) => { $("#box").ontransitionend = done; $("#box").style.opacity = 0.5 });
		const start = Date.now();
		await step((done) => (function frame() { Date.now() - start > 300 ? done() : requestAnimationFrame(frame) })());
		say("finished") }</script>`})})
	u.click("Go")
	u.sees("fetched\nimported\nworked\nfinished")
}

func TestPagesThatNeverRest(t *testing.T) {
	t.Parallel()
	stream := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
	u := visit(t, Visit{URL: serve(t, site{"/stream": stream, "/poll": status(200), "/": `<p id=n></p><button onclick="say('Clicked')">Go</button><script>
		new EventSource("/stream"); fetch("/stream"); (function poll() { fetch("/poll").then(() => setTimeout(poll, 400)) })();
		(function spin() { setTimeout(spin) })(); (function draw(t) { $("#n").textContent = t; requestAnimationFrame(draw) })()</script>`})})
	u.click("Go")
	u.sees("Clicked")
	same(t, "broken", u.Broken, "")
}

// The page's clock is its own, so a pause between steps, as on a busy machine, changes nothing.
func TestSameActionsGiveSameObservations(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": react(t, `function App() {
		const [slide, turn] = useState(0), [toasts, set] = useState([]);
		useEffect(() => void setInterval(() => turn((n) => n + 1), 70), []);
		const add = () => { set((all) => [...all, slide]); setTimeout(() => set((all) => all.slice(1)), 2500) };
		return <><style>{"@keyframes bob{to{translate:0 40px}}"}</style><p>Slide {slide}</p><input placeholder="Name" autoFocus/>
			<button style={{animation: "bob .3s infinite"}} onClick={add}>Add</button>{toasts.map((n) => <p key={n} role="status">Added at {n}</p>)}</>
	}`)})
	journey := func(pause func()) (seen []Observation) {
		u := visit(t, Visit{URL: url, Preview: true})
		for range 4 {
			pause()
			u.click("Add")
			seen = append(seen, u.Observation)
		}
		return seen
	}
	same(t, "journey", journey(dawdle), journey(func() {}))
}

func TestAFoldedWindowIsWholeToThePageAndInPictures(t *testing.T) {
	t.Parallel()
	u := open(t, `<button style="position:fixed;right:0;bottom:0;box-shadow:`+repeat(12, "0 0 %d0px red,")+`0 0 red" onclick="say([outerWidth, innerHeight, resizes].join())">Corner</button>
		<script>let resizes = 0; onresize = () => resizes++</script>`)
	u.click("Corner")
	u.click("Corner")
	same(t, "text", u.Screen.Text, "Corner\n1280,800,0\n1280,800,0")
	// What a click has just changed lies outside the tiny window, and is the last thing to be drawn. Its shadows make that slow.
	pictures := map[string]bool{}
	capture := func() {
		live, err := u.page.capture(context.Background(), "jpeg")
		must(t, err)
		pictures[string(live)] = true
	}
	u.run(`$("button").onclick = null`)
	for range 10 {
		u.click("Corner")
		capture()
	}
	must(t, (&act{Page: u.page}).drawWhole(context.Background()))
	capture()
	same(t, "every picture is that of a full window", []any{len(pictures), pictures[string(u.Picture)]}, []any{1, true})
}

func TestSharedPicturesAreTrue(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<style>button:hover{background:gold} input:focus{background:cyan}</style><input placeholder=Name><input type=checkbox aria-label=Tick>
		<button>Idle</button><button onclick="document.styleSheets[0].insertRule('body{color:red}')">Rule</button><button popovertarget=tip>Tip</button>
		<button onclick="this.animate([{background: 'green'}], {duration: 99, fill: 'forwards'})">Animate</button>
		<button onclick="document.styleSheets[0].cssRules[0].style.color = 'blue'">Edit</button><div id=tip popover>Hello</div><div style="height:90px;overflow:auto"><a href=/x>Inner</a>` + repeat(20, "<p>Line %d") + `</div><div style=height:2000px></div>`})
	steps := []struct {
		verb         trace.Verb
		target, text string
	}{{trace.Hover, "Idle", ""}, {trace.Click, "Name", ""}, {trace.Type, "Name", "a"}, {trace.Press, "", "Control+a"}, {trace.Click, "Tick", ""}, {trace.Click, "Rule", ""},
		{trace.Hover, "Edit", ""}, {trace.Click, "Tick", ""}, {trace.Click, "Edit", ""}, {trace.Click, "Tick", ""}, {trace.Click, "Tick", ""},
		{trace.Click, "Animate", ""}, {trace.Click, "Tip", ""}, {trace.Press, "", "Escape"}, {trace.Scroll, "Inner", "down"}, {trace.Scroll, "", "down"}}
	var first [][]byte
	for round := range 2 {
		u := visit(t, Visit{URL: url})
		for i, step := range steps {
			u.do(step.verb, step.target, step.text)
			live, err := u.page.capture(context.Background(), "jpeg")
			must(t, err)
			if string(live) != string(u.Picture) {
				t.Errorf("round %d, after %v: the picture is not what the page shows", round, step)
			}
			if first = append(first, u.Picture); round == 1 && &first[i][0] != &u.Picture[0] {
				t.Errorf("after %v the picture was taken again", step)
			}
		}
	}
}

func TestPicturesAreSharedOnlyWhereResourcesCannotDiffer(t *testing.T) {
	t.Parallel()
	for caching, want := range map[string]bool{"max-age=99, immutable": true, "no-cache": false} {
		url := serve(t, site{"/": `<link rel=stylesheet href=/a.css>Hello`, "/a.css": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/css")
			w.Header().Set("Cache-Control", caching)
			_, _ = io.WriteString(w, "body{color:red}")
		}})
		first, second := visit(t, Visit{URL: url}), visit(t, Visit{URL: url})
		same(t, caching, &first.Picture[0] == &second.Picture[0], want)
	}
}
