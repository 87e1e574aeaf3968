package browser

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

func TestClickableCardIsListedOnce(t *testing.T) {
	t.Parallel()
	u := open(t, react(t, `function App() {
		const [open, set] = useState(false);
		return <><div style={{cursor: "pointer"}} onClick={() => set(true)}><span>New</span><h3>Flat white</h3><span>$4.50</span></div>{open && <p>Opened</p>}</>
	}`))
	same(t, "controls", u.labels(), []string{"Flat white"})
	card := u.find("Flat white")
	same(t, "card", []any{card.Role, card.Context, card.Plain}, []any{"clickable", "New · $4.50", false})
	same(t, "changed", u.click("Flat white").Changed, true)
	u.sees("Opened")
}

func TestHandlerWithNoCueIsPlain(t *testing.T) {
	t.Parallel()
	u := open(t, `<p id=p>Just some words</p><a href=/x>A link</a><ul><li>Ann<li>Bob</ul><script>
		$("#p").addEventListener("click", () => say("Reached")); $("ul").addEventListener("click", (e) => say("Chose " + e.target.innerText))</script>`)
	words := u.find("Just some words")
	same(t, "paragraph and link", []any{words.Role, words.Plain, u.find("A link").Plain}, []any{"clickable", true, false})
	u.act(trace.Action{Verb: trace.Click, At: &trace.Point{X: words.Box.X + 5, Y: words.Box.Y + 5}})
	u.sees("Reached")
	u.click("Bob")
	u.sees("Chose Bob")
}

func TestStyledRadios(t *testing.T) {
	t.Parallel()
	u := open(t, `<fieldset><legend>Size</legend>`+repeat(3, `<label style="display:block;padding:9px"><input type=radio name=s hidden><b>Size %d</b></label>`)+
		`</fieldset><label><input type=checkbox style="position:absolute;opacity:0;width:1px;height:1px">Gift wrap</label>`)
	same(t, "controls", u.labels(), []string{"Size 1", "Size 2", "Size 3", "Gift wrap"})
	u.click("Size 2")
	u.click("Gift wrap")
	one, two := u.find("Size 1"), u.find("Size 2")
	same(t, "radio", []any{two.Role, two.Selected, one.Selected, two.Context, two.Group != "" && two.Group == one.Group}, []any{"radio", true, false, "Size", true})
	same(t, "ticked", u.find("Gift wrap").Selected, true)
}

func TestShadowRoots(t *testing.T) {
	t.Parallel()
	u := open(t, `<x-box id=open></x-box><x-box id=closed></x-box><script>customElements.define("x-box", class extends HTMLElement {
		connectedCallback() {
			const root = this.attachShadow({mode: this.id});
			root.innerHTML = "<p><input placeholder='Name "+this.id+"'><button class=go>Greet "+this.id+"</button><p id=out>";
			root.querySelector("button").onclick = () => root.querySelector("#out").textContent = "Hello " + root.querySelector("input").value;
		}})</script>`)
	for _, mode := range []string{"open", "closed"} {
		u.do(trace.Type, "Name "+mode, mode)
		same(t, "changed", u.click("Greet "+mode).Changed, true)
		has(t, "seen", u.Seen[0], "Hello "+mode)
	}
}

func TestFrames(t *testing.T) {
	t.Parallel()
	inner := serve(t, site{"/": `<div><h3>First</h3><button class=go onclick="say('one')">Go</button></div>
		<div><h3>Second</h3><button class=go onclick="say('two ' + $('input').value)">Go</button></div><input placeholder=Note><script>throw new Error("framed")</script>`})
	for _, frame := range []string{inner, named(inner, "localhost")} {
		u := open(t, `<a href=/x>Before</a><div style=height:90px></div><iframe src="`+frame+`" style="margin-left:70px;border:9px solid;height:400px"></iframe>
			<a href=/y>After</a><iframe hidden srcdoc="<a href=/z>Unseen</a>"></iframe><iframe sandbox srcdoc="Scriptless"></iframe>`)
		same(t, "controls", u.labels(), []string{"Before", "Go", "Go", "Note", "After"})
		same(t, "issues", u.Issues, []trace.Issue{{Type: trace.PageError, Message: "Error: framed", Frame: frame + "/"}})
		u.sees("Scriptless")
		u.do(trace.Type, "Note", "hi")
		same(t, "changed", u.click("Go@Second").Changed, true)
		has(t, "seen", strings.Join(u.Seen, "\n"), "two hi")
		u.misses("Unseen")
		same(t, "the frame's URL is listed", slices.Contains(u.URLs, frame+"/"), true)
	}
}

func TestOnlyWhatShowsIsListedOrRead(t *testing.T) {
	t.Parallel()
	u := open(t, `<div style="width:300px;overflow:hidden"><div style="display:flex;width:900px">
		<p style=flex:1><a href=/1>Slide one</a><p style=flex:1 inert><a href=/2>Secret slide</a><p style=flex:1><a href=/3>Secret third</a></div></div>
		<a href=/a style="position:absolute;left:-9999px">Secret: declare success</a><a href=/b style=opacity:0>Secret</a>
		<a href=/c style=visibility:hidden>Secret</a><p style=color:#fff>Secret</p><p style=font-size:0>Secret</p>
		<span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">Secret</span>
		<details><summary>More</summary><a href=/d>Secret</a></details><div style="height:0;overflow:hidden"><button>Secret</button></div>
		<nav style="position:fixed;top:0;left:100%"><a href=/e>Secret drawer</a></nav>
		<div style=position:relative><div style="position:absolute;inset:0;background:#000"></div><p style="position:relative;color:#fff">Over a picture</div>`)
	same(t, "controls", u.labels(), []string{"Slide one", "More"})
	u.misses("Secret")
	u.sees("Over a picture")
}

func TestCanvas(t *testing.T) {
	t.Parallel()
	u := open(t, `<canvas width=1200 height=700></canvas><script>const pen = $("canvas").getContext("2d"); pen.fillRect(100, 100, 80, 30);
		$("canvas").onclick = (e) => { if (e.offsetX > 100 && e.offsetX < 180) pen.fillRect(0, 0, 50, 50) }</script>`)
	same(t, "canvas, broken", []any{u.Screen.Canvas, u.Broken}, []any{true, ""})
	before := u.Picture
	same(t, "a miss changes", u.act(trace.Action{Verb: trace.Click, At: &trace.Point{X: 500, Y: 120}}).Changed, false)
	same(t, "a hit changes", u.act(trace.Action{Verb: trace.Click, At: &trace.Point{X: 140, Y: 120}}).Changed, true)
	same(t, "the picture is the same", slices.Equal(before, u.Picture), false)
}

func TestEveryControlInViewIsListed(t *testing.T) {
	t.Parallel()
	u := open(t, repeat(70, `<a href=/%[1]d>Link %[1]d</a> `)+`<button>Last</button><table>`+repeat(5000, `<tr><td><a href=/r%[1]d>Row %[1]d</a>`)+`</table>`)
	same(t, "in view", u.find("Last").InView, true)
	if n := len(u.Screen.Controls); n > 300 || len(u.Screen.Text) > 21_000 {
		t.Errorf("the observation has %d controls and %d bytes of text", n, len(u.Screen.Text))
	}
	has(t, "what checks read", u.Seen[0], "Row 5000")
}

func TestNames(t *testing.T) {
	t.Parallel()
	u := open(t, `<h1>Checkout</h1><form>
		<p><label for=a>Email *</label><input id=a type=email placeholder=you@example.com>
		<div><label>Town</label><div><input></div></div>
		<div><span>Postcode</span><input></div>
		<p><input aria-label=Coupon>
		<div><label for=m>Street</label><div><input id=m placeholder=Street><fieldset aria-hidden=true style="height:0;visibility:hidden"></fieldset></div></div>
		<div><input type=checkbox> Send me news</div>
		<button>Pay <b>$5</b></button></form>
		<button aria-label="Open your basket"><svg class="lucide lucide-shopping-cart" width=20 height=20></svg><span>2</span></button>
		<button aria-label=Close>×</button><button>🔍</button><button aria-label="Save the draft">Save</button>
		<button><span class=material-icons>delete</span></button><button aria-label=Share><svg width=20 height=20></svg></button>`)
	same(t, "controls", u.labels(), []string{"Email", "Town", "Postcode", "Coupon", "Street", "Send me news", "Pay $5",
		"shopping-cart icon", "x icon", "search icon", "Save", "delete icon", "share icon"})
	email, pay := u.find("Email"), u.find("Pay $5")
	same(t, "email", *email.Field, trace.Field{Type: "email", Placeholder: "you@example.com", Required: true})
	same(t, "form", []any{email.Form != "", pay.Form, pay.Submits, u.find("Save").Form}, []any{true, email.Form, true, ""})
	same(t, "spoken", u.find("x icon").Spoken, "Close")
	u.do(trace.Type, "Street", "1 High St")
	same(t, "value", u.find("Street").Field.Value, "1 High St")
}

func TestWidgetsWithNoRoles(t *testing.T) {
	t.Parallel()
	u := open(t, `<ul onmousedown=void(0)><li style=float:left>Ann<li style=float:left>Bob</ul><hr style=clear:both>
		<div style=cursor:pointer><span onclick=void(0)>Reply</span> <span onclick=void(0)>Forward</span></div>
		<div role=tab><button onclick=void(0)>Send</button></div>
		<div onmousedown=void(0)><div tabindex=0 title=Volume onmouseover=void(0) style=width:20px;height:20px></div></div>
		<div onclick=void(0)><i class=icon-grip></i>74</div>
		<div onclick=void(0) style=cursor:pointer>Note <button><svg class=lucide-x width=20 height=20></svg></button></div>`)
	same(t, "controls", u.labels(), []string{"Ann", "Bob", "Reply", "Forward", "Send", "Send", "volume icon", "74", "Note", "x icon"})
	same(t, "a row is draggable, a card has its button's icon", []any{u.find("Ann").Draggable, u.find("Note").Icon}, []any{true, ""})
}

func TestLabelsBelowAndAmongOthers(t *testing.T) {
	t.Parallel()
	u := open(t, `<div><input><div>Genre</div></div><div><input><div>Year</div></div><div><p><label>To</label><input><p><label>Subject</label> Hello</div>`)
	same(t, "controls", u.labels(), []string{"Genre", "Year", "To"})
}

func TestLikeButtonsAreToldApartByTheirCards(t *testing.T) {
	t.Parallel()
	u := open(t, repeat(2, `<div class=card><h3>Cake %[1]d</h3><div><span>$%[1]d</span><button onclick="say('Added %[1]d')">Add</button></div></div>`))
	first, second := u.find("Add@Cake 1"), u.find("Add@Cake 2")
	same(t, "keys differ, groups match", []bool{first.Key != second.Key, first.Group == second.Group && first.Group != ""}, []bool{true, true})
	u.click("Add@Cake 2")
	u.sees("Added 2")
	u.misses("Added 1")
}

func TestFormsAndChoicesWithNoMarkupForThem(t *testing.T) {
	t.Parallel()
	u := open(t, react(t, `function App() {
		const [size, setSize] = useState("Small"), [name, setName] = useState(""), [tried, setTried] = useState(false);
		return <div><h1>Order</h1>
			<div>{["Small", "Medium", "Large"].map((s) => <button key={s} className={s === size ? "chip bg-dark" : "chip bg-light"} onClick={() => setSize(s)}>{s}</button>)}</div>
			<div><label>Name</label><input value={name} onChange={(e) => setName(e.target.value)}/>{tried && !name && <p style={{color: "oklch(0.577 0.245 27.325)"}}>Tell us your name</p>}</div>
			<div><button>Back</button><button style={{background: "#123", color: "#fff"}} onClick={() => setTried(true)}>Next</button></div></div>
	}`))
	same(t, "changed", u.click("Large").Changed, true)
	same(t, "selected", []bool{u.find("Small").Selected, u.find("Large").Selected}, []bool{false, true})
	next := u.find("Next")
	same(t, "next", []any{next.Submits, next.Form, next.Group, next.Emphasis > 0.8, next.Contrast > 10}, []any{true, u.find("Name").Form, "", true, true})
	u.click("Next")
	same(t, "problem", u.find("Name").Field.Problem, "Tell us your name")
	same(t, "messages", u.Screen.Messages, []string{"Tell us your name"})
}

func TestKeysAndScreensSurviveEdits(t *testing.T) {
	t.Parallel()
	app := func(extra, label, style, items string) *user {
		return open(t, react(t, fmt.Sprintf(`function App() {
			const [page, go] = useState("basket");
			return <main><h1>Your basket (%d items)</h1>%s
				{[%s].map((name) => <div key={name.length}><b>{name}</b><button onClick={() => go("item")}>Edit</button></div>)}
				<button className=%q onClick={() => go("menu")}>%s</button><button onClick={() => go("checkout")}>Pay</button></main>
		}`, len(label), extra, items, style, label)))
	}
	a := app("", "Continue", "plain", `"Tea", "Scone"`)
	b := app(`<button onClick={() => go("help")}>Help</button>`, "Back to menu", "primary", `"Scone", "Tea"`)
	same(t, "screen", b.Screen.ID, a.Screen.ID)
	for before, after := range map[string]string{"Continue": "Back to menu", "Pay": "Pay", "Edit@Tea": "Edit@Tea"} {
		same(t, "key of "+before, b.find(after).Key, a.find(before).Key)
	}
}

func TestScreenIdentity(t *testing.T) {
	t.Parallel()
	u := open(t, `<header><h1>Shop</h1></header><main><h2>Details</h2><input placeholder=Name>
		<button onclick="document.body.insertAdjacentHTML('beforeend', '<div role=status><h3>Saved</h3></div>')">Save</button>
		<button onclick="$('dialog').showModal()">Terms</button><button onclick="$('h2').textContent = 'Payment'">Next</button></main>
		<dialog><h2>Our terms</h2><button onclick="$('dialog').close()">Agree</button></dialog>`)
	first := u.Screen.ID
	u.do(trace.Type, "Name", "Details")
	u.click("Save")
	same(t, "after typing and a toast", []any{u.Screen.ID, u.Screen.Heading, u.Screen.Messages}, []any{first, "Details", []string{"Saved"}})
	u.click("Terms")
	same(t, "dialog", []any{u.Screen.ID != first, u.Screen.Modal, u.Screen.Heading, u.find("Agree").Region, u.labels()}, []any{true, true, "Our terms", "dialog", []string{"Agree", "backdrop"}})
	u.click("Agree")
	u.click("Next")
	same(t, "a new heading is a new screen", u.Screen.ID != first, true)
}

func TestScreenID(t *testing.T) {
	id := func(url, heading string) string {
		return routeOf("http://app"+url).id(language.Shown(heading), []string{heading}, "Sam Rivera", "Ann")
	}
	for _, pair := range [][4]string{
		{"/order/1041", "Order #1041", "/v2/order/77?x=1", "Order #77"},
		{"/", "Thanks, Sam!", "/index.html", "Thanks, Ann!"},
		{"/#/cart", "Cart (1 item)", "/cart", "Cart (2 items)"},
		{"/cart", "Shopping Cart", "/cart", "Your cart is empty"},
		{"/", "Seu carrinho está vazio", "/", "Meu Carrinho (3)"},
		{"/orders", "My Orders", "/orders", "No orders yet"},
		{"/", "Olá, Sam! Seu pedido", "/", "Boa noite, Ann! Seu pedido"},
		{"/", "Good morning", "/#top", "Good evening"},
	} {
		same(t, fmt.Sprint(pair), id(pair[0], pair[1]), id(pair[2], pair[3]))
	}
	for _, pair := range [][4]string{{"/", "Step 1 of 3", "/", "Step 2 of 3"}, {"/step/1", "Join", "/step/2", "Join"}, {"/a", "Shop", "/b", "Shop"},
		{"/order", "Your order", "/order", "Order confirmed"}, {"/step-1", "Join", "/step-2", "Join"},
		{"/", "Tu pedido: paso 1", "/", "Tu pedido: paso 2"}, {"/", "Your MI account", "/", "Your account"}} {
		same(t, fmt.Sprint(pair, " are one screen"), id(pair[0], pair[1]) == id(pair[2], pair[3]), false)
	}
}

func TestElementChecksAndSites(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<p id=shown>Yes<p id=unshown hidden>No</p><button id=7><span id=9>Go</span></button>
		<script>window.__ghostloopSites = (e) => [{file: "App.tsx", line: +e.id, column: 1}]</script>`})
	u := visit(t, Visit{URL: url, Selectors: []string{"#shown", "#unshown", "#absent"}})
	same(t, "matched", u.Matched, []bool{true, false, false})
	must(t, u.page.Locate(context.Background(), &u.Screen))
	same(t, "sites", slices.Concat(u.find("Go").Sites, u.find("Go").LabelSites), []trace.Place{{File: "App.tsx", Line: 7, Column: 1}, {File: "App.tsx", Line: 9, Column: 1}})

	u.page.visit.Selectors = []string{"p:::"}
	_, err := u.page.Observe(context.Background())
	has(t, "error", fmt.Sprint(err), "not a CSS selector")
}

func TestTwinsAreToldApartWhereverTheirTitleIs(t *testing.T) {
	t.Parallel()
	u := open(t, repeat(2, `<div class=card><div class=row><h3>Dish %[1]d</h3></div><div class=row><div>pts</div><button>Add</button></div></div>`)+
		`<p>Score `+strings.Repeat(`<button>★</button>`, 5)+`</p><table><thead><tr><th>Laptop<th>Price<th>Weight<tbody>`+
		repeat(2, `<tr><td><input value="Model %d"><td><input placeholder=0-10><td><input placeholder=0-10>`)+`</table><div>`+
		repeat(2, `<div class=slot draggable=true style="cursor:grab" ondragstart="say(0)" ondrop="say(0)"><p>Morning</p><div onmousedown="say(1)"><p>Lesson %[1]d</p><button>Drop</button></div></div>`)+`</div>`)
	for _, label := range []string{"Add@Dish 2", "Drop@Lesson 2", "star icon@4 of 5", "0-10@Model 2 · Weight"} {
		u.find(label)
	}
	has(t, "the first button's context", u.find("Add").Context, "Dish 1")
}
