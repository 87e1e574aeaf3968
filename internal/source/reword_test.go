package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

const translations = `
-- i18n.tsx
import { createContext, useContext } from "react";
const tables = { en: { nav: { home: "Home" }, next: "Continue" }, de: { nav: { home: "Start" }, next: "Weiter" } };
const Language = createContext(null);
export function Provider({ children, language = "en" }) {
  const t = (key: string) => key.split(".").reduce((table, part) => table[part], tables[language]);
  return <Language.Provider value={{ t }}>{children}</Language.Provider>;
}
export const useLanguage = () => useContext(Language);
-- App.tsx
import { Provider, useLanguage } from "./i18n";
export default () => <Provider><Page /></Provider>;
`

func TestReword(t *testing.T) {
	for name, c := range map[string]struct {
		app     string
		control int
		words   string // "New" if empty
		page    string
		edits   string // the Before of each edit
	}{
		"JSX text": {
			app:  "export default () => <div><h1>Save now</h1><button>\n  Save\n  now\n</button></div>",
			page: "Save now New", edits: "Save\n  now",
		},
		"children of a shared button": {
			app: `import { Button } from "@/ui"; export default () => <><Button>Go</Button><Button>Go</Button></>
-- ui.tsx
import { forwardRef } from "react";
const Button = forwardRef(({ className, ...props }) => { const Comp = "button"; return <Comp {...props} /> }); export { Button }`,
			control: 1, page: "Go New", edits: "Go",
		},
		"a prop": {
			app: `const Item = ({ label }) => <button><span>{label}</span></button>;
export default () => <><Item label="Go" /><Item label='Go' /></>`,
			page: "New Go", edits: "Go",
		},
		"data in another file, through a re-export": {
			app: `import { links } from "./index"; export default () => links.filter(l => l.to).map(({ to, text }) => <a key={text} href={to}>{text}</a>)
-- index.ts
export * from "./data"
-- data.ts
export const links = [{ to: "/a", text: "Shop" }, { to: "/b", text: "Help" }] as const`,
			control: 1, page: "Shop New", edits: "Help",
		},
		"a JSON file": {
			app:  "import copy from './copy.json'; export default () => <button>{copy.cart.pay}</button>\n-- copy.json\n{\"cart\": {\"pay\": \"Pay \\u00e9\"}}",
			page: "New", edits: `Pay \u00e9`,
		},
		"the entry that the link leads to": {
			app:     `export default () => [{ to: "/a", cta: "More" }, { to: "/b", cta: "More" }].map(c => <a href={c.to}>{c.cta}</a>)`,
			control: 1, page: "More New", edits: "More",
		},
		"one list for two menus": {
			app:  `const tabs = ["Shop", "Help"]; export default () => <>{tabs.map(t => <a>{t}</a>)}{tabs.map(t => <button>{t}</button>)}</>`,
			page: "New Help New Help", edits: "Shop",
		},
		"a ternary": {
			app:  `export default ({ busy }) => <button>{busy ? "Saving" : "Save"}</button>`,
			page: "New", edits: "Save",
		},
		"a template keeps its price": {
			app:  "export default ({ price = 4 }) => <button>{`Pay $${price}`}</button>",
			page: "Buy for $4", words: "Buy for $4", edits: "Pay $",
		},
		"a helper's result": {
			app:  `function word(id) { switch (id) { case "cart": return "Cart"; } } export default () => <button onClick={() => "cart"}>{word("cart")}</button>`,
			page: "New", edits: "Cart",
		},
		"the part of a card that differs": {
			app:   `export default () => [{ name: "Latte", note: "Mild" }].map(d => <button><p>{d.name}</p><p>{d.note}</p></button>)`,
			words: "Latte Gentle", page: "Latte Gentle", edits: "Mild",
		},
		"an aria-label that repeats the text": {
			app:  `export default () => <button aria-label="Save">Save</button>`,
			page: "New", edits: "Save|Save",
		},
		"a translation used once": {
			app:  translations + `function Page() { const { t } = useLanguage(); return <><a>{t("nav.home")}</a><a>{t("next")}</a></> }`,
			page: "New Continue", edits: "Home",
		},
		"a translation used twice": {
			app:     translations + `function Page() { const { t } = useLanguage(); return <><a>{t("next")}</a><a>{t("next")}</a></> }`,
			control: 1, page: "Continue New", edits: `t("next")`,
		},
		"a translation whose key is data": {
			app:  translations + `function Page() { const { t } = useLanguage(); return [{ k: "nav.home" }, { k: "next" }].map(i => <a>{t(i.k)}</a>) }`,
			page: "New Continue", edits: "Home",
		},
		"a literal that is compared": {
			app: `import { useState } from "react";
export default function App() { const [tab, setTab] = useState("All");
  return <>{["All", "Done"].map(t => <button onClick={() => (setTab(t), t)}>{t}</button>)}{tab === "All" && <p>everything</p>}</> }`,
			page: "New Done everything", edits: "t",
		},
		"a literal that is a key": {
			app:  `const n = { Tea: 2 }; export default () => ["Tea"].map(k => <div><button>{k}</button>{n[k]}</div>)`,
			page: "New 2", edits: "k",
		},
		"an object's keys": {
			app:  `const n = { Tea: 2, Milk: 3 }; export default () => Object.entries(n).map(([k, v]) => <button onClick={() => k}>{k} ({v})</button>)`,
			page: "New (2) Milk (3)", edits: "k",
		},
		"a literal that is a type": {
			app:  `type Size = "Small" | "Large"; const sizes: Size[] = ["Small", "Large"]; export default () => sizes.map(s => <a>{s}</a>)`,
			page: "New Large", edits: "s",
		},
		"an id shown with a capital": {
			app:  `export default () => ["all", "done"].map(f => <button onClick={() => f}>{f.charAt(0).toUpperCase() + f.slice(1)}</button>)`,
			page: "New Done", edits: "f.charAt(0).toUpperCase() + f.slice(1)",
		},
		"a prop that is also the value": {
			app:  `const Tab = ({ name }) => <button onClick={() => name}>{name}</button>; export default () => <><Tab name="One" /><Tab name="Two" /></>`,
			page: "New Two", edits: "name",
		},
		"a constant that a heading shows too": {
			app:  `const title = "Plans"; export default () => <><h1>{title}</h1><a>{title}</a></>`,
			page: "Plans New", edits: "title",
		},
		"a footer that each step gives its own handler": {
			app: `interface Props { onNext(): void }
function Footer({ onNext }: Props) { return <button onClick={onNext}>Continue</button> }
export default () => <><Footer onNext={() => 1} /><Footer onNext={() => 2} /></>`,
			control: 1, page: "Continue New", edits: "||Continue|",
		},
		"a header that is the same on every page": {
			app: `function Header({ go }) { return <button onClick={() => go("cart")}>Bag</button> }
export default () => <><Header go={p => p} /><Header go={page => page} /></>`,
			page: "New New", edits: "Bag",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tree := app(c.app)
			if c.words == "" {
				c.words = "New"
			}
			changed, edits, err := change(t, tree, c.control, "reword "+c.words)
			if err != nil {
				t.Fatal(err)
			}
			before, after := render(t, tree), render(t, changed)
			var replaced []string
			for _, edit := range edits {
				replaced = append(replaced, edit.Before)
			}
			if after.Text != c.page || strings.Join(replaced, "|") != c.edits {
				t.Errorf("shows %q, want %q; edits %q, want %q\n%s", after.Text, c.page, replaced, c.edits, source.Diff(tree, changed))
			}
			for i, control := range after.Controls {
				if !cmp.Equal(control.Does, before.Controls[i].Does) {
					t.Errorf("a click on %q now does %v, not %v", control.Name, control.Does, before.Controls[i].Does)
				}
			}
		})
	}
}

func TestLocateCountsAsAnEditorDoes(t *testing.T) {
	tree := app("\uFEFFconst a = '😀', label = 'Save';\r\nexport default () => <><i>😀</i><button>{label}</button><a>😀 Help</a></>")
	project := source.Open(tree, nil)
	for i, want := range []trace.Place{{File: "App.tsx", Line: 1, Column: 26}, {File: "App.tsx", Line: 2, Column: 60}} {
		if got, err := project.Locate(render(t, tree).Controls[i].Control); got != want {
			t.Errorf("got %v (%v), want %v", got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const plain = `export default () => <button>Go</button>`
	for _, c := range []struct{ app, change, want string }{
		{`export default () => <button>{String.fromCharCode(71, 111)}</button>`, "reword New", "worked out or fetched"},
		{"const Go = ({ n }) => { const s = `Go ${n}`; return <button onClick={() => s.length}>{s}</button> }; export default () => <Go n={1} />", "reword New", "also serve the app's logic"},
		{`export default () => <button><svg /></button>`, "reword New", "has no words"},
		{`const Icon = () => <svg />; export default () => [Icon, Icon].map(I => <button><I /></button>)`, "hide", "does not tell apart"},
		{`const tabs = ["A b", "C d"]; export default () => <>{tabs.map(t => <a>{t}</a>)}{tabs[0]}</>`, "order last", "depends on the order"},
		{`export default () => <div><a>Go</a><a>Stop</a></div>`, "order first", "as far that way"},
		{plain, "reword Go", "says that already"},
		{plain, "reword \t", "is empty"},
		{plain, "reword a\x1b[31m", "cannot be shown"},
		{plain, "reword " + strings.Repeat("a", 201), "longer than 200"},
		{plain, "colour url(x)", "cannot be"},
		{plain, "delete", "no operation"},
		{plain, "label Word", "has a label"},
		{plain, "show", "nothing hides it"},
	} {
		if _, _, err := change(t, app(c.app), 0, c.change); !strings.Contains(fmt.Sprint(err), c.want) || fault.HintOf(err) == "" {
			t.Errorf("%s on %s: got %v, want %q and a way out", c.change, c.app, err, c.want)
		}
	}
}

func TestUnreadableFilesAreNamed(t *testing.T) {
	for want, code := range map[string]string{
		"Unexpected token": "<a>Go</a> + ) (",
		"nested too deep":  strings.Repeat("[", 50_000),
		"larger than 2 MB": strings.Repeat(" ", 3<<20),
	} {
		_, err := source.Open(app(code), nil).Locate(trace.Control{Name: "Go", Sites: []trace.Place{{File: "App.tsx", Line: 1, Column: 1}}})
		if !strings.Contains(fmt.Sprint(err), "App.tsx") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWithoutSitesOnlyAUniqueLabelIsFound(t *testing.T) {
	project := source.Open(app(`export default () => <><h1>Pay</h1><button>Pay</button><a>Help</a><a>Help</a></>`), nil)
	if place, err := project.Locate(trace.Control{Name: "Pay"}); place.Column != 44 {
		t.Errorf("got %v, %v", place, err)
	}
	if place, err := project.Locate(trace.Control{Name: "Help"}); err == nil {
		t.Errorf("guessed %v", place)
	}
}
