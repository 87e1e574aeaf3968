package browser

import (
	"fmt"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestAHomeMadeDialogHidesThePageButNotFromChecks(t *testing.T) {
	t.Parallel()
	u := open(t, `<h1>Notes</h1><p>Buy milk</p><button onclick="$('#veil').hidden = false">Delete</button><a href=/x style="display:block;margin-top:2000px">Far</a>
		<div id=veil hidden onclick="this.hidden = true" style="position:fixed;inset:0;background:#0008">
		<div onclick="event.stopPropagation()" style="margin:200px auto;width:300px;background:#fff"><h2>Sure?</h2><button>Yes</button></div></div>`)
	u.click("Delete")
	same(t, "controls, text", []any{u.labels(), u.Screen.Text}, []any{[]string{"Yes", "backdrop"}, "Sure?\nYes"})
	has(t, "what no_text reads", u.Shown[0], "Buy milk")
	u.click("backdrop")
	same(t, "controls", u.labels(), []string{"Delete", "Far"})
}

func TestAnInvisibleLayerIsABackdropOnlyUnderAList(t *testing.T) {
	t.Parallel()
	const page = `<button>Save</button><div style="position:fixed;inset:0" %s></div><div style="position:absolute;top:90px;background:#eee"><button>Newest</button></div>`
	menu := open(t, fmt.Sprintf(page, `onclick="this.nextSibling.remove(); this.remove()"`))
	same(t, "controls", menu.labels(), []string{"Newest", "backdrop"})
	menu.click("backdrop")
	same(t, "controls", menu.labels(), []string{"Save"})
	same(t, "cover", open(t, fmt.Sprintf(page, "")).find("Save").CoveredBy, "an invisible layer")
}

func TestWhatScrollsUnderABarIsOutOfViewUnlessItCannotGetClear(t *testing.T) {
	t.Parallel()
	const bars = `<header style="position:%[1]s;inset:0 0 auto;height:90px;background:#ddd">Brand</header><nav style="position:%[1]s;inset:auto 0 0;height:90px;background:#ddd">Bar</nav>`
	const content = `<div style=height:730px></div><button onclick="say('Took it')">Middle</button><div style=height:1500px></div><button>Last</button><div style=height:20px></div>`
	for _, page := range []string{
		`<body style=margin:0>` + content + fmt.Sprintf(bars, "fixed"),
		`<div style="position:fixed;inset:0"><div style="height:100%;overflow:auto">` + content + `</div>` + fmt.Sprintf(bars, "absolute") + `</div>`,
	} {
		u := open(t, page)
		state := func(label string) []any { c := u.find(label); return []any{c.InView, c.Beyond, c.CoveredBy} }
		same(t, "under the bottom bar", state("Middle"), []any{false, "down", ""})
		u.run(`$("button").scrollIntoView()`).look()
		same(t, "under the header", state("Middle"), []any{false, "up", ""})
		u.reach("Middle")
		same(t, "changed", u.click("Middle").Changed, true)
		u.run(`document.querySelectorAll("button")[1].scrollIntoView()`).look()
		if page[1] == 'd' {
			same(t, "with no room left", state("Last"), []any{true, "", "Bar"})
		}
	}
}

func TestNestedAndSidewaysScrollersBringATargetIntoView(t *testing.T) {
	t.Parallel()
	u := open(t, `<div style=height:1400px></div><div style="height:150px;overflow:auto">`+repeat(30, `<p><button>Row %d</button>`)+`</div>
		<div style="display:flex;width:400px;overflow:auto">`+repeat(30, `<button style="flex:0 0 150px">Chip %d</button>`)+`</div><div style=height:1400px></div>`)
	for _, label := range []string{"Row 25", "Row 2", "Chip 20", "Chip 1"} {
		u.reach(label)
		same(t, label+" is refused", u.click(label).Refused, "")
	}
}

func TestAPhonePageThatIsTooWideScrolls(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{Device: study.Phone, URL: serve(t, site{"/": `<meta name=viewport content="width=device-width,initial-scale=1"><div style="width:1000px;height:1300px">Wide</div>
		<button onclick="say('Sent')">Send</button><button onclick="say('Aside')" style="margin-left:800px">Far right</button>`})})
	for u.Screen.MoreBelow {
		same(t, "scrolled", u.do(trace.Scroll, "", "down").Changed, true)
	}
	u.reach("Send")
	u.click("Send")
	u.reach("Far right")
	u.click("Far right")
	u.sees("Sent\nAside")
}

func TestChoicesThatShowByLooksAlone(t *testing.T) {
	t.Parallel()
	u := open(t, react(t, `function App() {
		const [tab, setTab] = useState("in"), [size, setSize] = useState(0), [count, setCount] = useState(1);
		const tint = (colour) => (e) => { e.currentTarget.style.color = colour };
		return <><div><div><button className={tab === "in" ? "dark" : ""} onClick={() => setTab("in")}>Inbox</button><button className={tab === "out" ? "dark" : ""} onClick={() => setTab("out")}>Sent</button></div><p>Letters</p></div>
			<div>{[1, 2, 3].map((n) => <button key={n} onMouseEnter={tint("blue")} onClick={() => setSize(n)} style={{background: size === n ? "gold" : "white"}}>Size {n}</button>)}</div>
			<div><button onClick={() => setCount(count - 1)}>−</button><span>{count}</span><button onClick={() => setCount(count + 1)}>+</button></div>
			<div><div><button onClick={() => say("a")}>Back</button><button className="dark" onClick={() => say("b")}>Next</button></div></div>
			<style>{".dark{background:#123;color:#fff}"}</style></>
	}`))
	same(t, "selected", []bool{u.find("Inbox").Selected, u.find("Sent").Selected, u.find("Next").Selected}, []bool{true, false, false})
	again := u.click("Inbox")
	same(t, "changed, already", []bool{again.Changed, again.Already}, []bool{false, true})
	same(t, "a new choice changes", u.click("Size 2").Changed, true)
	same(t, "the same choice again", u.click("Size 2").Already, true)
	u.click("plus icon")
	same(t, "stepper", []any{u.find("plus icon").Step, u.find("minus icon").Step, u.find("plus icon").Count}, []any{1, -1, "2"})
}

func TestABasketIsOneScreenWhateverItHolds(t *testing.T) {
	t.Parallel()
	row := func(name string) string {
		return `<div class=row><h3>` + name + `</h3><p>$4</p><button>−</button> 1 <button>+</button></div>`
	}
	const summary = `<div><h2>Summary</h2><div style=height:300px></div><button>Pay</button></div>`
	ids := map[string]bool{}
	for _, body := range []string{
		`<h1>Your basket is empty</h1><a href=/>Shop</a>`,
		`<h1>Basket</h1><div><h2>No items yet</h2></div>`,
		`<h1>Basket (1)</h1><div>` + row("Tea") + `</div>` + summary,
		`<h1>Basket (2 items)</h1><div>` + row("Scone") + row("Tea") + `</div>` + summary,
		`<h1>My basket</h1><div>` + row("Jam") + row("Scone") + row("Tea") + `</div>` + summary,
	} {
		u := visit(t, Visit{URL: serve(t, site{"/basket": `<main>` + body}) + "/basket"})
		ids[u.Screen.ID] = true
		has(t, "name", trace.Fold(u.Screen.Name()), "basket")
		same(t, "the name is short", len(u.Screen.Name()) <= len("My basket"), true)
	}
	same(t, "screens", len(ids), 1)
}

func TestRecordsShareAScreenAndASloganNamesNone(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{URL: serve(t, site{
		"/":          `<header><a href=/>Tea shop</a></header><h1>The finest leaves from every hill</h1><ul><li><a href=/product/1>Sencha</a><li><a href=/product/2>Assam</a></ul>`,
		"/product/1": `<h1>Sencha</h1>`, "/product/2": `<h1>Assam</h1>`,
	})})
	same(t, "name", u.Screen.Name(), "Home")
	u.click("Sencha")
	first := u.Screen
	u.do(trace.Back, "", "")
	u.click("Assam")
	same(t, "screen, name", []string{u.Screen.ID, u.Screen.Name()}, []string{first.ID, "Product"})
}

func TestAPageIsBlankOnlyIfItStaysSo(t *testing.T) {
	t.Parallel()
	u := open(t, `<button onclick="document.body.innerHTML = ''; setTimeout(() => setTimeout(() => document.body.innerHTML = '<button onclick=this.remove()>Back again</button>', 4000), 3000)">Go</button>`)
	u.click("Go")
	same(t, "broken", u.Broken, "")
	u.click("Back again")
	same(t, "broken", u.Broken, blank)
}
