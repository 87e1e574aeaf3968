package build

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/fault"
)

func TestEveryKindRendersStyledWithItsSites(t *testing.T) {
	t.Parallel()
	asOnWindows := files{"README.md": "The app is in web.", "server/package.json": `{"name": "server"}`}
	for name, text := range viteApp {
		asOnWindows["web/"+name] = "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	for name, c := range map[string]struct {
		files files
		kind  string
		sites []string
	}{
		"G1, with no entry point or manifest": {files{"App.tsx": button, "styles/globals.css": theme}, kindFigma, []string{"App.tsx:2:10"}},
		"G2, whose precompiled sheet lacks the classes": {viteApp.with(files{
			"package.json":           `{"name": "Corner Cafe", "dependencies": {"react": "^18.3.1", "react-dom": "^18.3.1", "next": "*"}}`,
			"src/index.css":          "/*! tailwindcss v4.1.3 | MIT License */\n@layer base, utilities;\n@layer base { * { padding: 0 } }",
			"src/styles/globals.css": theme,
			"src/components/figma/ImageWithFallback.tsx": "",
		}), kindFigma, []string{"src/App.tsx:2:10", "src/main.tsx:4:53"}},
		"G3, with versioned imports and a Deno function": {files{
			"package.json": `{"name": "@figma/my-make-file", "dependencies": {"never-reached-so-never-installed": "1.0.0"},
				"peerDependencies": {"react": "18.3.1", "react-dom": "18.3.1"}}`,
			"vite.config.ts": `throw new Error("ran"); export default { resolve: { alias: { '@': path.resolve(__dirname, './src/app') } } }`,
			"src/app/App.tsx": `import { Button } from "@/ui/button";
export default () => /* 😀 */ <Button>Order</Button>;`,
			"src/app/ui/Button.tsx": `import { clsx } from "clsx@2.1.1";
export const Button = (props) => <button className={clsx("bg-brand", ["p-4"])} {...props} />;`,
			"src/styles/index.css":        "@import './tailwind.css';\n@import './theme.css';",
			"src/styles/tailwind.css":     "@import 'tailwindcss' source(none);\n@source '../**/*.tsx';\n@import 'tw-animate-css';",
			"src/styles/theme.css":        theme,
			"supabase/functions/index.ts": `import { Hono } from "npm:hono";`,
		}, kindFigma, []string{"src/app/ui/Button.tsx:2:34", "src/app/App.tsx:2:31"}},
		"G4, with React 19": {viteApp.with(files{
			"package.json":          `{"name": "figma-make-app", "dependencies": {"react": "19.2.0", "react-dom": "19.2.0", "vite": "^8.0.0"}}`,
			".figma/make/site.json": `{"title": "Cafe"}`,
			"index.html":            strings.Replace(viteHTML, "Cafe", "<!-- figma:title -->", 1),
			"src/App.tsx":           strings.Replace(button, "Order", `{document.title === "Cafe" && "Order"}`, 1),
		}), kindFigma, []string{"src/App.tsx:2:10"}},
		"a cloned element": {viteApp.with(files{"src/App.tsx": `import { cloneElement } from "react";
const Slot = ({ children }) => cloneElement(children, { className: "bg-brand p-4" });
export default () => <Slot><button>Order</button></Slot>;`}), kindVite, []string{"src/App.tsx:3:28", "src/App.tsx:3:22"}},
		"an element that a later render took over": {viteApp.with(files{"src/App.tsx": `import { useLayoutEffect, useState } from "react";
export default () => { const [late, set] = useState(false); useLayoutEffect(() => set(true), []);
  return late ? <button className="bg-brand p-4">Order</button>
    : <button>Wait</button> };`}), kindVite, []string{"src/App.tsx:3:17"}},
		"in a sub-folder, with BOM and CRLF": {asOnWindows, kindVite, []string{"web/src/App.tsx:2:10"}},
		"Tailwind 3":                         {tailwind3App, kindVite, []string{"src/App.tsx:2:10"}},
		"Tailwind 3 and 4 mixed": {
			tailwind3App.with(files{"src/index.css": tailwind3App["src/index.css"] + theme, "tailwind.config.js": ""}), kindVite, []string{"src/App.tsx:2:10"},
		},
		"a Tailwind 4 plugin": {viteApp.with(files{
			"src/index.css": "@import 'tailwindcss';\n@plugin './plugin.ts';",
			"src/plugin.ts": `import plugin from "tailwindcss/plugin"; export default plugin((api) => api.addUtilities({ ".branded": { background: "#010203" } }));`,
			"src/App.tsx":   strings.Replace(button, "bg-brand", "branded", 1),
		}), kindVite, []string{"src/App.tsx:2:10"}},
		"Vite without React": {files{
			"package.json": `{"devDependencies": {"vite": "6.3.5"}}`,
			".env":         `VITE_LABEL="Order" # shown`,
			"index.html":   `<link rel="stylesheet" href="style.css"><button></button><script type="module" src="main.ts"></script>`,
			"style.css":    "button { background: #010203; padding: 16px }",
			"main.ts":      `document.querySelector("button")!.textContent = import.meta.env.VITE_LABEL;`,
		}, kindVite, []string{"index.html:1:41"}},
		"static, with a component that the page compiles": {files{
			"index.html": "<!doctype html><link rel=stylesheet href=Style.css><script type=text/babel src=app.jsx></script>\n<div id=root>😀<button>Order</button></div>",
			"style.css":  "button { background: #010203; padding: 16px }",
			"app.jsx":    "",
		}, kindStatic, []string{"index.html:2:16", "index.html:2:1"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			app := mustBuild(t, c.files, nil)
			if app.Kind != c.kind {
				t.Errorf("taken for %s", app.Kind)
			}
			checkButton(t, mustServe(t, app), "Order", c.sites...)
		})
	}
}

func TestPicturesInEveryState(t *testing.T) {
	t.Parallel()
	app := mustBuild(t, viteApp.with(files{
		"src/App.tsx": `import a from "figma:asset/text.png"; import b from "figma:asset/lost.png"; import c from "./assets/a pointer.png";
export default () => [a, b, c, "/logo.svg"].map((src) => <img src={src} />);`,
		"src/assets/text.png":      onePixel + "\n",
		"src/assets/a pointer.png": "version https://git-lfs.github.com/spec/v1\n",
		"public/logo.svg":          `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>`,
		"src/index.css":            "@import 'tailwindcss';\n@import './deep/more.css';",
		"src/deep/more.css":        "p { background: url(../assets/text.png) }\n@import url('https://fonts.example/css?w=1;2');",
	}), nil)
	if len(app.Warnings) != 1 || !strings.Contains(app.Warnings[0], "lacks 2") {
		t.Error(app.Warnings)
	}
	if css := builtCSS(app); !strings.HasPrefix(css, `@import"https://fonts.example/css?w=1;2"`) || !strings.Contains(css, "url(/src/assets/text.png)") {
		t.Errorf("a font import is not first, or a url() was not moved:\n%s", css)
	}
	app.product.Files["index.html"] = bytes.ReplaceAll(app.product.Files["index.html"], []byte("stylesheet"), nil) // the font is not to be fetched
	widths := visit(t, mustServe(t, app), `document.images.length && [...document.images].every((i) => i.complete) && [...document.images].map((i) => i.naturalWidth).join()`)
	if widths != "1,400,400,7" {
		t.Error(widths)
	}
}

func TestReachedAndOnline(t *testing.T) {
	t.Parallel()
	const busy = `fetch("/api");`
	calm := mustBuild(t, viteApp.with(files{"src/busy.ts": busy}), nil)
	if diff := cmp.Diff([]string{"src/App.tsx", "src/main.tsx"}, calm.Reached); diff != "" || calm.Online {
		t.Errorf("online %v, %s", calm.Online, diff)
	}
	if app := mustBuild(t, viteApp.with(files{"src/busy.ts": busy, "src/App.tsx": `import "./busy";` + button}), nil); !app.Online {
		t.Error("an app that fetches is not online")
	}
}

func TestCandidateKeepsItsBaselinesPackages(t *testing.T) {
	baseline := mustBuild(t, viteApp, nil)
	if bytes.Contains(baseline.Frozen, []byte("registry.")) {
		t.Error("the frozen packages name a registry")
	}
	newer := viteApp.with(files{"package.json": strings.ReplaceAll(viteApp["package.json"], "18.3.1", "19.2.0")})

	more := mustBuild(t, newer.with(files{"src/App.tsx": `import "clsx@2.1.1";` + button}), baseline.Frozen)
	if wanted := more.product.Packages.Wanted; wanted["react"] != "18.3.1" || wanted["clsx"] != "2.1.1" {
		t.Error(wanted)
	}

	// Another machine has none of it, and several processes there may ask at once.
	var installs atomic.Int32
	options := Options{CacheDir: t.TempDir(), Progress: func(what string, _, _ int64) {
		if strings.HasPrefix(what, "Installing") {
			installs.Add(1)
		}
	}}
	var group errgroup.Group
	for range 3 {
		group.Go(func() error {
			app, err := New(options).Build(t.Context(), newer.tree(), baseline.Frozen)
			if err == nil && !bytes.Equal(app.Frozen, baseline.Frozen) {
				err = fmt.Errorf("the packages changed to %s", app.Frozen)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil || installs.Load() != 1 {
		t.Fatalf("%d installs: %v", installs.Load(), err)
	}

	t.Setenv("PATH", t.TempDir()) // a change of class needs no npm
	restyled, err := New(options).Build(t.Context(), newer.with(files{"src/App.tsx": strings.Replace(button, "p-4", "p-9", 1)}).tree(), baseline.Frozen)
	if err != nil || !strings.Contains(builtCSS(restyled), ".p-9") {
		t.Fatal(err)
	}
}

func TestErrorsNameCauseAndWayOut(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		files files
		want  []string
	}{
		"no app":        {files{"notes.txt": "", "package.json": "{}"}, []string{"no app in it"}},
		"zipped twice":  {files{"app.zip": ""}, []string{"another ZIP", "app.zip"}},
		"syntax":        {viteApp.with(files{"src/App.tsx": "\nconst é = <p>;\nconst = 1"}), []string{"src/App.tsx:3:"}},
		"manifest":      {viteApp.with(files{"package.json": "{\n\"a\" 1}"}), []string{"package.json:2:"}},
		"lost file":     {viteApp.with(files{"src/App.tsx": `import "./Menu";` + button}), []string{`src/App.tsx:1:8: "./Menu" is not in the export`}},
		"lost entry":    {files{"index.html": viteHTML}, []string{`"/src/main.tsx" is not in the export`}},
		"lost export":   {viteApp.with(files{"src/App.tsx": "export const a = 1"}), []string{"src/main.tsx:2:8", "default"}},
		"lost version":  {viteApp.with(files{"src/App.tsx": `import "clsx@99.0.0";` + button}), []string{"src/App.tsx imports clsx", "99.0.0"}},
		"lost sheet":    {viteApp.with(files{"src/index.css": "@import 'tailwindcss';\n@import './gone.css';"}), []string{"src/index.css:2:", "gone.css"}},
		"unknown class": {viteApp.with(files{"src/index.css": "@import 'tailwindcss';\n\np { @apply bg-nope; }"}), []string{"src/index.css:3:", "bg-nope"}},
		"the same in 3": {tailwind3App.with(files{"src/index.css": "@tailwind utilities;\np { @apply bg-nope; }"}), []string{"src/index.css:2:", "bg-nope"}},
		"nesting":       {viteApp.with(files{"src/App.tsx": strings.Repeat("[", 3_000_000)}), []string{"src/App.tsx nests"}},
		"nested tags":   {viteApp.with(files{"src/App.tsx": strings.Repeat("<a> ", 3_000_000)}), []string{"src/App.tsx nests"}},
		"UTF-16":        {viteApp.with(files{"src/App.tsx": "\xff\xfea\x00"}), []string{"src/App.tsx is saved as UTF-16"}},
		"open rule":     {viteApp.with(files{"src/index.css": "@import 'tailwindcss';\np { color: red"}), []string{"src/index.css:2:"}},
		"build script":  {files{"package.json": `{"scripts": {"build": "printf '\\033[2Jno luck'; exit 1"}}`}, []string{"does not build: no luck"}},
		"no site":       {files{"package.json": `{"scripts": {"build": "true"}}`}, []string{"no index.html"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := sharedBuilder(t).Build(t.Context(), c.files.tree(), nil)
			if fault.KindOf(err) != fault.BadInput || fault.HintOf(err) == "" ||
				slices.ContainsFunc(c.want, func(want string) bool { return !strings.Contains(err.Error(), want) }) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestMissingTools(t *testing.T) {
	baseline := mustBuild(t, tailwind3App, nil)
	t.Setenv("PATH", t.TempDir())
	_, noNpm := New(Options{CacheDir: t.TempDir()}).Build(t.Context(), viteApp.tree(), nil)
	_, noSandbox := sharedBuilder(t).Build(t.Context(), tailwind3App.with(files{"tailwind.config.js": "export default { neverBuilt: true }"}).tree(), baseline.Frozen)
	_, noSandboxForNext := sharedBuilder(t).Build(t.Context(), nextApp.with(files{"never-built": ""}).tree(), nil)
	for want, err := range map[string]error{"npm is needed": noNpm, "Tailwind 3": noSandbox, "built by Next": noSandboxForNext} {
		if fault.KindOf(err) != fault.Unavailable || !strings.Contains(err.Error(), want) || !strings.Contains(fault.HintOf(err), "Install") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
