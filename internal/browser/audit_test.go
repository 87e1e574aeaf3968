package browser

import (
	"bytes"
	"context"
	"image/png"
	"slices"
	"strconv"
	"testing"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func (u *user) audit() map[string][]string {
	flaws, err := u.page.Audit(context.Background())
	must(u.t, err)
	byKind := map[string][]string{}
	for _, f := range flaws {
		byKind[f.Kind] = f.Targets
	}
	return byKind
}

func TestHealthyPageHasNoIssueOrFlaw(t *testing.T) {
	t.Parallel()
	u := open(t, `<style>button,input{min-height:32px;margin:8px}</style><main><h1>Shop</h1><p>Read <a href=/terms>the terms</a>.</p>
		<label>Day <input type=date></label><label><input type=radio name=r checked>One</label><label><input type=radio name=r>Two</label>
		<button onclick="$('dialog').showModal()">Open</button></main><dialog aria-label=Note><button>Yes</button><button>No</button></dialog>
		<script>console.warn("no error"); const c = new AbortController; fetch("/", {signal: c.signal}).catch(() => {}); c.abort()</script>`)
	same(t, "flaws", u.audit(), nil)
	u.click("Open")
	same(t, "flaws in a dialog", u.audit(), nil)
	same(t, "issues", u.Issues, nil)
}

func TestPlantedFlaws(t *testing.T) {
	t.Parallel()
	u := open(t, `<img src=/gone.png alt=Logo><p style=color:#ccc>Pale</p><div onclick="say(1)" style=cursor:pointer>Mouse only</div>
		<button style=outline:none;height:30px>No ring</button><button aria-label=Tiny style=width:12px;height:12px;padding:0></button>
		<p><input placeholder=Trap style=height:30px onkeydown="event.key === 'Tab' && event.preventDefault()"><p><a href=/x>Beyond</a>`)
	same(t, "flaws", u.audit(), map[string][]string{"broken_picture": {"Logo"}, "color-contrast": {"Pale"}, "keyboard_unreachable": {"Mouse only"},
		"no_visible_focus": {"No ring"}, "small_target": {"tiny icon"}, "focus_trap": {"Trap"}})
}

func TestTechnicalLog(t *testing.T) {
	t.Parallel()
	port, _ := listener(t)
	dead := "http://127.0.0.1:" + strconv.Itoa(port) + "/"
	url := serve(t, site{"/save": status(500), "/blank": ``, "/": `<img src=/gone.png alt=""><a href=/missing>Missing</a><a href=/blank>Blank</a>
		<button onclick="console.error('Bad %s', 'thing', {code: 7}); Promise.reject(new Error('Rejected')); setTimeout(() => null.x, 200)">Errs</button>
		<button onclick="fetch('/save', {method: 'POST'}).then(() => say('Saved'))">Save</button><button onclick="fetch('` + dead + `').catch(() => {})">Offline</button>`})
	u := visit(t, Visit{URL: url})
	page := url + "/"
	same(t, "at the start", u.Issues, []trace.Issue{{Type: trace.HTTPError, Message: "GET " + page + "gone.png answered 404 Not Found",
		Frame: page, URL: page + "gone.png", Method: "GET", Status: 404, Resource: "image"}})
	u.click("Errs")
	same(t, "errors", u.Issues, []trace.Issue{{Type: trace.ConsoleError, Message: "Bad thing {code: 7}", Step: 1, Frame: page},
		{Type: trace.PageError, Message: "Error: Rejected", Step: 1, Frame: page},
		{Type: trace.PageError, Message: "TypeError: Cannot read properties of null (reading 'x')", Step: 1, Frame: page}})
	u.click("Save")
	same(t, "failed write", []any{u.Requests, u.Issues[0].Status, u.Issues[0].Step}, []any{[]trace.Request{{Method: "POST", URL: page + "save", Status: 500}}, 500, 2})
	u.click("Offline")
	same(t, "failed request", []string{u.Issues[0].Type, u.Issues[0].URL}, []string{trace.FailedRequest, dead})
	u.click("Missing")
	same(t, "broken link", []string{u.Issues[0].Resource, u.Broken}, []string{"document", "the page is an error page (status 404)"})
	u.do(trace.Back, "", "")
	u.click("Blank")
	same(t, "blank", u.Broken, "the page is blank")
}

func TestMissingSheetsAndScriptsAreLogged(t *testing.T) {
	t.Parallel()
	u := open(t, `<link rel=stylesheet href=/a.css><script src=/b.js></script><script type=module src=/c.js></script>Hello`)
	var got []string
	for _, issue := range u.Issues {
		got = append(got, issue.Resource+" "+strconv.Itoa(issue.Status))
	}
	same(t, "issues", got, []string{"stylesheet 404", "script 404", "script 404"})
}

func TestDevicesAndSettings(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<input placeholder=Name><button ontouchstart="say('Touched')" onclick="say('By ' + event.pointerType)">Tap</button><script>
		say([innerWidth, matchMedia("(hover: hover)").matches, matchMedia("(prefers-color-scheme: dark)").matches, navigator.language,
			(1234.5).toLocaleString(), new Date(0).getHours()].join(" "))</script>`})
	u := visit(t, Visit{URL: url, Settings: study.Browser{TimeZone: "UTC"}})
	u.click("Tap")
	u.sees("1280 true false en-US 1,234.5 0\nBy mouse")
	u = visit(t, Visit{URL: url, Device: study.Phone, Settings: study.Browser{Locale: "de-DE", TimeZone: "Asia/Tokyo", Dark: true, Network: "slow"}})
	u.do(trace.Type, "Name", "Kim")
	u.click("Tap")
	u.sees("390 false true de-DE 1.234,5 9\nTouched\nBy touch")
	same(t, "typed", u.find("Name").Field.Value, "Kim")
	same(t, "tablet", visit(t, Visit{URL: url, Device: study.Tablet}).Screen.Width, 820)

	_, err := shared.Open(context.Background(), Visit{URL: url, Settings: study.Browser{TimeZone: "Mars/Olympus"}})
	same(t, "a time zone that does not exist", fault.KindOf(err), fault.BadInput)
}

func TestKeyboardOnly(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{Access: study.Keyboard, URL: serve(t, site{"/": `<button>Idle</button><input placeholder=Name>` +
		repeat(3, `<label><input type=radio name=r>Size %d</label>`) + `<label><input type=checkbox>Agree</label>
		<div onclick="say('Mouse')" style=cursor:pointer>Card</div><iframe srcdoc="<button onclick=parent.say('Framed')>Inside</button>"></iframe>
		<div style=height:2000px></div><button onclick="say('Sent ' + $('input').value)">Send</button><script>onpointerdown = () => say("Pointer")</script>`})})
	same(t, "keys", u.do(trace.Type, "Name", "Sam").Keys, 2)
	u.click("Size 3")
	u.click("Agree")
	same(t, "chosen", []bool{u.find("Size 3").Selected, u.find("Agree").Selected}, []bool{true, true})
	has(t, "refusal", u.click("Card").Refused, "keyboard")
	same(t, "a dead button changed", u.click("Idle").Changed, false)
	u.click("Inside")
	u.click("Send")
	u.sees("Framed")
	u.sees("Sent Sam")
	u.misses("Pointer")
}

func TestScreenReader(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<h1>Basket</h1><button aria-label="Remove tea">×</button><button><svg class="lucide lucide-heart" width=20 height=20></svg></button>
		<div><span>Town</span><input></div><a href=/x aria-hidden=true>Muted</a><img alt="A teapot" src="data:,">
		<span style="position:absolute;width:1px;height:1px;overflow:hidden">Unseen hint</span>`})
	u, sighted := visit(t, Visit{URL: url, Access: study.ScreenReader}), visit(t, Visit{URL: url})
	same(t, "controls", u.labels(), []string{"Remove tea", "unlabelled button", "unlabelled textbox"})
	same(t, "text", u.Screen.Text, "Basket\n×\nTown\nA teapot\nUnseen hint")
	same(t, "checks read what shows", u.Seen, sighted.Seen)
	same(t, "identity", []string{u.Screen.ID, u.find("Remove tea").Key}, []string{sighted.Screen.ID, sighted.find("x icon").Key})
}

func TestLayers(t *testing.T) {
	t.Parallel()
	u := open(t, `<div style="position:absolute;z-index:2;left:10px;top:20px;width:90px;height:60px;background:#f00;border-radius:6px;color:#00f;font:bold 20px monospace">Order now please</div>
		<svg width=30 height=30><circle r=9 /></svg><p style=margin-top:2000px>Below`)
	layers, err := u.page.Layers(context.Background())
	must(t, err)
	var names []string
	for _, l := range layers {
		names = append(names, l.Kind+" "+l.Name)
	}
	same(t, "layers", names, []string{"box html", "picture svg", "box div", "text Order", "text now", "text please"})
	same(t, "box", layers[2], Layer{Kind: "box", Name: "div", Box: trace.Rect{X: 10, Y: 20, W: 90, H: 60}, Fill: "#ff0000ff", Radius: 6, Opacity: 1})
	same(t, "text", []any{layers[3].Fill, layers[3].Size, layers[3].Weight}, []any{"#0000ffff", 20.0, 700})
	picture, err := png.Decode(bytes.NewReader(layers[1].Picture))
	must(t, err)
	same(t, "picture's width", picture.Bounds().Dx(), 30)
	after, err := u.page.capture(context.Background(), "jpeg")
	must(t, err)
	same(t, "the page looks as it did", slices.Equal(after, u.Picture), true)
}
