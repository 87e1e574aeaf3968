package browser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"net/http"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func TestOffScreenTargetsNeedScrolling(t *testing.T) {
	t.Parallel()
	u := open(t, `<p>Top<div style=height:3000px></div><button onclick="say('Clicked')">Far</button>`)
	same(t, "in view, more below", []bool{u.find("Far").InView, u.Screen.MoreBelow}, []bool{false, true})
	has(t, "refusal", u.click("Far").Refused, "off screen")
	for u.Screen.MoreBelow {
		same(t, "scrolled", u.do(trace.Scroll, "", "down").Changed, true)
	}
	same(t, "text in view", u.Screen.TextInView, "Far")
	end := u.do(trace.Scroll, "", "down")
	same(t, "at the end", end, trace.Effect{Note: "nothing moved: the page goes no further down"})
	u.click("Far")
	u.sees("Clicked")
}

func TestCoveredTargets(t *testing.T) {
	t.Parallel()
	u := open(t, `<button onclick="say('Sent')">Submit</button><button style=height:90px onclick="say('Half')">Tall</button>
		<div style="position:fixed;inset:0 0 auto;height:75px;background:#eee">We use cookies</div>`)
	same(t, "covers", []string{u.find("Submit").CoveredBy, u.find("Tall").CoveredBy}, []string{"We use cookies", ""})
	same(t, "effect", u.click("Submit"), trace.Effect{Refused: "it is covered by We use cookies", Refusal: trace.Covered, Cover: "We use cookies"})
	u.misses("Sent")
	u.click("Tall")
	u.sees("Half")
}

func TestNativeLists(t *testing.T) {
	t.Parallel()
	u := open(t, `<label>Size <select onchange="say('Size ' + this.value)"><option value="">Pick<option value=l>Large<option disabled>Huge</select></label>
		<div role=combobox tabindex=0 aria-label=Milk>Oat</div>`)
	same(t, "options", u.find("Size").Field.Options, []string{"Pick", "Large"})
	has(t, "note", u.click("Size").Note, "Large")
	has(t, "refusal", u.do(trace.Select, "Size", "Huge").Refused, "no option")
	same(t, "changed", u.do(trace.Select, "Size", "large").Changed, true)
	u.sees("Size l")
	has(t, "refusal", u.do(trace.Select, "Oat", "Soy").Refused, "click it")
}

func TestAListThatIsVisibleButDead(t *testing.T) {
	t.Parallel()
	u := open(t, `<body style=pointer-events:none><div role=listbox style="position:fixed;top:200px;background:#eee"><div role=option onclick="say('Chosen')">Soy</div></div>`)
	dead := u.click("Soy")
	same(t, "refused, changed", []any{dead.Refused, dead.Changed}, []any{"", false})
}

func TestInnerScrollerLoadsMore(t *testing.T) {
	t.Parallel()
	u := open(t, `<div id=list style="height:200px;overflow:auto"></div><script>let n = 0;
		const watcher = new IntersectionObserver(([e]) => e.isIntersecting && n < 20 && setTimeout(more, 300), {root: $("#list")});
		function more() { watcher.disconnect(); for (let i = 0; i < 10; i++) $("#list").insertAdjacentHTML("beforeend", "<a href=/x style=display:block;height:30px>Row " + ++n); watcher.observe($("#list").lastChild) }
		more()</script>`)
	same(t, "rows", len(u.Screen.Controls), 10)
	u.do(trace.Scroll, "Row 1", "down")
	same(t, "rows", len(u.Screen.Controls), 20)
	same(t, "in view", []bool{u.find("Row 1").InView, u.find("Row 9").InView}, []bool{false, true})
}

func TestTheWheelTurnsSlides(t *testing.T) {
	t.Parallel()
	u := open(t, `<div style=position:fixed;inset:200px onwheel="say('Turned ' + Math.sign(event.deltaY)); event.preventDefault()">Slide</div>`)
	same(t, "changed", u.do(trace.Scroll, "", "down").Changed, true)
	u.sees("Turned 1")
}

func TestAPictureThatIsSwappedOnHoverTakesItsClick(t *testing.T) {
	t.Parallel()
	picture := func(w http.ResponseWriter, _ *http.Request) {
		dawdle()
		w.Header().Set("Content-Type", "image/svg+xml")
		fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"/>`)
	}
	u := visit(t, Visit{URL: serve(t, site{"/like.svg": picture, "/lit.svg": picture,
		"/": `<style>span{content:url(/like.svg)} span:hover{content:url(/lit.svg)}</style><span onclick="say('Liked')"></span>`})})
	u.click("like icon")
	u.sees("Liked")
}

func TestHoverMenus(t *testing.T) {
	t.Parallel()
	u := open(t, `<style>.menu ul{display:none} .menu:hover ul{display:block}</style>
		<div class=menu><span>Products</span><ul><li><a href=# onclick="say('Chosen')">Kettles</a></ul></div>`)
	same(t, "opens", u.find("Products").Opens, "hover")
	same(t, "changed", u.do(trace.Hover, "Products", "").Changed, true)
	u.click("Kettles")
	u.sees("Chosen")
}

func TestDrag(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/": `<div id=a style=touch-action:none>` + repeat(3, `<p style=cursor:grab>Card %d</p>`) + `</div><div id=b>` + repeat(3, `<p draggable=true>File %d</p>`) + `</div><script>
		let held, from, moves = 0;
		$("#a").onpointerdown = (e) => { held = e.target; from = e.clientY; e.preventDefault() };
		onpointermove = (e) => { if (held && Math.abs(e.clientY - from) > 8) moves++ };
		onpointerup = (e) => { if (moves > 2) document.elementFromPoint(e.clientX, e.clientY).after(held); held = null; moves = 0 };
		$("#b").ondragstart = (e) => e.dataTransfer.setData("text", e.target.innerText);
		$("#b").ondragover = (e) => e.preventDefault();
		$("#b").ondrop = (e) => e.target.after([...$("#b").children].find((p) => p.innerText === e.dataTransfer.getData("text")))</script>`})
	drag := func(u *user, kind string) {
		from := u.find(kind + " 1")
		effect := u.act(trace.Action{Verb: trace.Drag, Control: from.ID, Onto: u.find(kind + " 3").ID})
		same(t, "draggable, changed", []bool{from.Draggable, effect.Changed}, []bool{true, true})
		u.sees(fmt.Sprintf("%[1]s 2\n%[1]s 3\n%[1]s 1", kind))
	}
	u := visit(t, Visit{URL: url})
	drag(u, "Card")
	drag(u, "File")
	drag(visit(t, Visit{URL: url, Device: study.Phone}), "Card")
}

func pixel(t *testing.T, picture []byte, at trace.Point) (r, g, b uint32) {
	decoded, _, err := image.Decode(bytes.NewReader(picture))
	must(t, err)
	r, g, b, _ = decoded.At(int(at.X), int(at.Y)).RGBA()
	return r >> 8, g >> 8, b >> 8
}

func middle(r trace.Rect) trace.Point { return trace.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

func TestPicturesAndClicksShareOneScale(t *testing.T) {
	t.Parallel()
	const corner = `<div style=height:20000px>Tall</div><button aria-label=Dot onclick="say('Hit')" style="position:absolute;top:%dpx;right:4px;width:30px;height:30px;border:0;background:blue"></button>`
	url := serve(t, site{"/": fmt.Sprintf(corner, 1100), "/wide": func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, strings.Replace(head, "name=viewport", "", 1), fmt.Sprintf(corner, 2400))
	}})
	check := func(b *Browser, v Visit, size image.Point) {
		u := visitIn(t, b, v)
		u.do(trace.Scroll, "", "down")
		config, _, err := image.DecodeConfig(bytes.NewReader(u.Picture))
		must(t, err)
		same(t, "picture's size", image.Pt(config.Width, config.Height), size)
		at := middle(u.find("dot icon").Box)
		if r, _, b := pixel(t, u.Picture, at); r > 60 || b < 200 {
			t.Errorf("the picture has no button at %v", at)
		}
		u.act(trace.Action{Verb: trace.Click, At: &at})
		u.sees("Hit")
	}
	for _, ratio := range []string{"1", "2", "3"} {
		b := testBrowser(Options{}, "--force-device-scale-factor="+ratio)
		t.Cleanup(func() { b.Close() })
		check(b, Visit{URL: url}, image.Pt(1280, 800))
	}
	check(shared, Visit{URL: url + "/wide", Device: study.Phone}, image.Pt(390, 844))
}

func TestTargetThatChangesIsStale(t *testing.T) {
	t.Parallel()
	u := open(t, `<button onclick="say('Took ' + this.innerText)">Shoes</button>`)
	for _, turn := range []string{`$("button").textContent = "Hats"`, `$("button").outerHTML = $("button").outerHTML`} {
		_, err := u.run(turn).page.Act(context.Background(), trace.Action{Verb: trace.Click, Control: 1})
		same(t, "stale", errors.Is(err, ErrStale), true)
		u.look()
	}
	u.misses("Took")
	u.click("Hats")
	u.sees("Took Hats")
}

func TestDeadClicksAreToldFromLiveOnes(t *testing.T) {
	t.Parallel()
	u := open(t, react(t, `function App() {
		const [ticks, tick] = useState(0), [hot, heat] = useState(false), [on, set] = useState(false), [, redraw] = useState(0), [copied, copy] = useState(false), [late, arrive] = useState(false);
		useEffect(() => void setInterval(() => tick((n) => n + 1), 300), []);
		const Same = () => <i>Same</i>;
		return <><p>{ticks} <Same/></p><button>Nothing</button><a href="#">Hash</a>
			<button onMouseEnter={() => heat(true)} style={{background: hot ? "red" : "blue"}}>Hovers</button>
			<button onClick={(e) => e.target.insertAdjacentHTML("beforeend", "<span class=ripple></span>")}>Ripples</button>
			<button onClick={() => redraw(Math.random())}>Redraws</button><button disabled>Off</button>
			<button className={on ? "dark" : "light"} onClick={() => set(true)}>Restyles</button>
			<button onClick={() => { copy(true); setTimeout(() => copy(false), 400) }}>Flashes</button>{copied && <b>Copied</b>}
			<button onClick={() => setTimeout(() => arrive(true), 2500)}>Delays</button>{late && <b>Arrived</b>}
			<button onClick={() => print()}>Prints</button><input placeholder="Field"/></>
	}`))
	for _, name := range []string{"Nothing", "Hash", "Hovers", "Ripples", "Redraws", "Off"} {
		same(t, name+" changed", u.click(name).Changed, false)
	}
	for _, name := range []string{"Restyles", "Flashes", "Delays", "Prints", "Field"} {
		same(t, name+" changed", u.click(name).Changed, true)
	}
}
