package source_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

// In each app the second of three controls is the one meant.
var threeControls = map[string]string{
	"plain elements":     `export default () => <div><a>One</a><a>Two</a><a>Six</a></div>`,
	"an existing style":  `const s = { top: 1 }; export default () => <div><a>One</a><a style={s}>Two</a><a>Six</a></div>`,
	"a style that wins":  `export default () => <div><a>One</a><a style={{ zoom: 2, }}>Two</a><a>Six</a></div>`,
	"a list":             `const all = [{ t: "One" }, { t: "Two" }, { t: "Six" }]; export default () => <ul>{all.map(i => <li><a>{i.t}</a></li>)}</ul>`,
	"a list of cards":    `const Card = ({ of }) => <a>{of.t}</a>; export default () => <div>{[{ t: "One" }, { t: "Two" }, { t: "Six" }].map(i => <Card of={i} />)}</div>`,
	"a spread":           `const B = ({ className, ...rest }) => <button {...rest} />; export default () => <div><B>One</B><B>Two</B><B>Six</B></div>`,
	"a closed component": `const B = ({ children }: { children: string }) => <p><button>{children}</button></p>; export default () => <div><B>One</B><B>Two</B><B>Six</B></div>`,
	"two closed components": `import Row from "./Row"; export default () => <div><Row text="One" /><Row text="Two" /><Row text="Six" /></div>
-- Row.tsx
type Props = { text: string };
const B = (props) => <button style={{ top: 1 }}>{props.words}</button>;
export default function Row({ text }: Props) { return <B words={text} /> }`,
}

func TestAStyleReachesOnlyTheControlMeant(t *testing.T) {
	apps := maps.Clone(threeControls)
	apps["an earlier rewording"] = `export default () => ["One", "x", "Six"].map(t => <a>{t === "x" ? "Two" : t}</a>)`
	for name, code := range apps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			changed, _, err := change(t, app(code), 1, "size larger", "colour red")
			if err != nil {
				t.Fatal(err)
			}
			before := render(t, app(code))
			for i, control := range render(t, changed).Controls {
				if styled := control.Style["zoom"] == "1.25" && control.Style["background"] == "#dc2626"; styled != (i == 1) || control.Style["top"] != before.Controls[i].Style["top"] {
					t.Errorf("%s has the style %v\n%s", control.Name, control.Style, source.Diff(app(code), changed))
				}
			}
		})
	}
}

func TestOrderCarriesOtherChangesAlong(t *testing.T) {
	for name, code := range threeControls {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for where, want := range map[string]string{"first": "New One Six", "last": "One Six New"} {
				changed, _, err := change(t, app(code), 1, "order "+where, "reword New", "hide")
				if err != nil {
					t.Fatal(err)
				}
				after := render(t, changed)
				hidden := slices.IndexFunc(after.Controls, func(c rendered) bool { return c.Style["display"] == "none" })
				if after.Text != want || hidden < 0 || after.Controls[hidden].Name != "New" {
					t.Errorf("shows %q, and hides number %d\n%s", after.Text, hidden, source.Diff(app(code), changed))
				}
			}
		})
	}
}

func TestEditsAreWrittenAsADeveloperWould(t *testing.T) {
	for _, c := range []struct{ before, change, after string }{
		{`<button><svg /></button>`, "label Cart <1>", `<svg /><span>Cart &lt;1&gt;</span></button>`},
		{`<input />`, `label Your "name"`, `<input aria-label="Your &quot;name&quot;" placeholder="Your &quot;name&quot;" />`},
		{`<nav className="hidden md:flex"><a>Go</a></nav>`, "show", `<nav className="hidden md:flex" style={{ display: "flex" }}>`},
		{`<a className="opacity-0 group-hover:opacity-100">Go</a>`, "show", `opacity: "1"`},
		{`<p className="fixed"><a>Go</a></p>`, "layout in-front", `<p className="fixed" style={{ zIndex: "100" }}>`},
		{`<p><a>Go</a><a>Stop</a></p>`, "layout column", `<p style={{ display: "flex", flexDirection: "column"`},
		{`<div className="h-20"><p><a>Go</a><a>Stop</a></p></div>`, "layout column", `<div className="h-20" style={{ height: "auto" }}>`},
		{`<div style={{ height: '80px' }}><p><a>Go</a><a>Stop</a></p></div>`, "layout column", `<div style={{ height: "auto" }}>`},
		{`<a className="!bg-white !mt-2 text-black!">Go</a>`, "colour dark", `className="bg-white !mt-2 text-black"`},
		{`<a><b className="text-gray-400">Go</b></a>`, "colour dark", `<b className="text-gray-400" style={{ color: "inherit" }}>`},
		{`<p className="bg-[#0A7B83] bg-gray-500"><a>Go</a></p>`, "emphasis strong", `background: "#0a7b83", color: "#ffffff"`},
		{"<a className='bg-primary'>Go</a>\n-- a.css\n:root { --primary: 20 70% 40%; --primary-foreground: #fff }", "colour brand", `background: "hsl(20 70% 40%)", color: "#fff"`},
		{"<a\r\n  href='/'\r\n>Go</a>", "hide", "  href='/'\r\n  style={{ display: \"none\" }}\r\n>"},
		{"<p>\n  {/* a */}\n  <a>Go</a>\n  <hr />\n</p>", "order later", "<p>\n  <hr />\n  {/* a */}\n  <a>Go</a>\n</p>"},
	} {
		changed, _, err := change(t, app("export default () => "+c.before), 0, c.change)
		if got := string(changed["App.tsx"]); !strings.Contains(got, c.after) {
			t.Errorf("%s: got %q (%v), want %q in it", c.change, got, err, c.after)
			continue
		}
		render(t, changed)
	}
}

func TestAnIconInASharedComponentIsLabelledForOneCall(t *testing.T) {
	changed, _, err := change(t, app(`const Icon = () => <svg />;
function Tool({ icon: I, onClick }) { return <button onClick={onClick}><I /></button> }
export default () => <><Tool icon={Icon} onClick={() => 1} /><Tool icon={Icon} onClick={() => 2} /></>`), 1, "label Cart")
	if err != nil {
		t.Fatal(err)
	}
	if c := render(t, changed).Controls; c[0].Name != "" || len(c[0].Style) > 0 || c[1].Name != "Cart" || c[1].Style["width"] != "auto" {
		t.Errorf("got %+v", c)
	}
}

func TestCopiesAreTheControlsThatChangeToo(t *testing.T) {
	for _, c := range []struct {
		item, change string
		copies       int
	}{
		{`<a>{i.name}</a>`, "hide", 0},
		{`<a>{i.name}</a>`, "reword Other", 0},
		{`<a>Add</a>`, "hide", 2},
		{`<a>Week {n + 1}</a>`, "reword Part", 2},
		{`<button title={String(n)}><svg /></button>`, "hide", 2},
	} {
		tree := app(`export default () => [{ name: "Tea" }, { name: "Tea cake" }, { name: "Jam" }].map((i, n) => ` + c.item + `)`)
		changed, _, err := change(t, tree, 0, c.change)
		if err != nil {
			t.Fatal(err)
		}
		var screen trace.Screen
		others, after := -1, render(t, changed).Controls
		for i, control := range render(t, tree).Controls {
			control.Key = fmt.Sprint(i)
			if screen.Controls = append(screen.Controls, control.Control); after[i].Name != control.Name || len(after[i].Style) > 0 {
				others++
			}
		}
		op, _, _ := strings.Cut(c.change, " ")
		if told := len(source.Open(tree, nil).Copies(screen.Controls[0], op, screen)); told != c.copies || others != c.copies {
			t.Errorf("%s on %s changed %d others and told of %d, want %d", c.change, c.item, others, told, c.copies)
		}
	}
}

func TestOps(t *testing.T) {
	tree := app(`export default () => <div><a>Go</a><button className="md:hidden"><svg /></button></div>`)
	for i, want := range []string{
		"[reword emphasis colour size spacing order layout hide]",
		"[label emphasis colour size spacing order layout show hide]",
	} {
		if got := fmt.Sprint(source.Open(tree, nil).Ops(render(t, tree).Controls[i].Control)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlainHTML(t *testing.T) {
	const before = "<!doctype html>\r\n<title>Help</title><UL>\r\n<li><A HREF=a.html style='top: 0;'>Help &amp; more</A>\r\n<li><input type=submit value=Send></UL>"
	link := trace.Control{Name: "Help & more", Sites: []trace.Place{{File: "index.html", Line: 3, Column: 5}}}
	submit := trace.Control{Name: "Send", Sites: []trace.Place{{File: "index.html", Line: 4, Column: 5}}}
	for _, c := range []struct {
		control      trace.Control
		change, want string
	}{
		{link, "reword <b>{x}", "'>&lt;b&gt;{x}</A>"},
		{trace.Control{Name: "Help & more"}, "reword Help", "'>Help</A>"},
		{link, "hide", `<A HREF=a.html style="top: 0; display: none !important">`},
		{submit, "reword Send it>", "value=Send&#32;it&gt;>"},
		{submit, "order first", "<UL>\r\n<li><input type=submit value=Send><li><A "},
	} {
		changed, _, err := changeControl(t, app("\n-- index.html\n"+before), c.control, c.change)
		if got := string(changed["index.html"]); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q (%v), want %q in it", c.change, got, err, c.want)
		}
	}
}

func TestMarkupInAScriptIsOnlyReworded(t *testing.T) {
	tree := app("\n-- index.html\n<ul id=list></ul><script src=list.js></script>\n-- list.js\nlist.innerHTML = `<li><button>Add</button>`")
	add := trace.Control{Name: "Add", Role: "button", Sites: []trace.Place{{File: "index.html", Line: 1, Column: 1}}}
	changed, _, err := changeControl(t, tree, add, "reword `${<b>")
	if got, want := string(changed["list.js"]), "list.innerHTML = `<li><button>&#96;$&#123;&lt;b&gt;</button>`"; got != want {
		t.Errorf("got %s (%v)", got, err)
	}
	if _, edits, err := changeControl(t, tree, add, "hide"); err == nil {
		t.Errorf("hid the list around the button: %v", edits)
	}
}
