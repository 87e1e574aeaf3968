package build

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
)

type files map[string]string

func (f files) with(more files) files {
	merged := maps.Clone(f)
	maps.Copy(merged, more)
	return merged
}

func (f files) tree() archive.Tree {
	tree := archive.Tree{}
	for name, text := range f {
		tree[name] = []byte(text)
	}
	return tree
}

// Every fixture shows one button, whose colour comes from its theme and whose padding from Tailwind.
const (
	button = `export default function App() {
  return <button className="bg-brand p-4">Order</button>;
}`
	brand    = "rgb(1, 2, 3)"
	theme    = "@theme { --color-brand: " + brand + "; }\n"
	viteHTML = `<!doctype html><html><head><title>Cafe</title></head><body><div id="root"></div><script type="module" src="/src/main.tsx"></script></body></html>`
	mainTSX  = `import { createRoot } from "react-dom/client";
import App from "./App";
import "./index.css";
createRoot(document.getElementById("root")!).render(<App />);`
	onePixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)

var viteApp = files{
	"package.json":  `{"dependencies": {"react": "18.3.1", "react-dom": "18.3.1"}, "devDependencies": {"tailwindcss": "4.1.12", "vite": "6.3.5"}}`,
	"index.html":    viteHTML,
	"src/main.tsx":  mainTSX,
	"src/App.tsx":   button,
	"src/index.css": "@import 'tailwindcss';\n" + theme,
}

var tailwind3App = viteApp.with(files{
	"package.json":       `{"dependencies": {"react": "18.3.1", "react-dom": "18.3.1"}, "devDependencies": {"tailwindcss": "3.4.17", "vite": "5.4.2"}}`,
	"src/index.css":      "@tailwind base;\n@tailwind components;\n@tailwind utilities;\n",
	"tailwind.config.js": `export default { theme: { extend: { colors: { brand: "#010203" } } } };`,
})

func sharedBuilder(t *testing.T) *Builder {
	dir, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return New(Options{CacheDir: filepath.Join(dir, "ghostloop")})
}

func mustBuild(t *testing.T, f files, frozen []byte) *App {
	t.Helper()
	app, err := sharedBuilder(t).Build(t.Context(), f.tree(), frozen)
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func mustServe(t *testing.T, app *App) string {
	t.Helper()
	preview, err := app.Serve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { preview.Close() })
	return preview.URL
}

// visit opens url in a browser with no guard of its own, as a designer's is, and waits for expression to be truthy.
func visit(t *testing.T, url, expression string) string {
	t.Helper()
	program, err := browser.Find(false)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program))...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.Navigate(url)); err != nil {
		t.Fatal(err)
	}
	value, err := chromedp.Run(ctx, chromedp.Poll[string](expression, chromedp.WithPollingTimeout(time.Minute)))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// checkButton holds the page's button to its text, its styles and its call sites, innermost first.
func checkButton(t *testing.T, url, text string, sites ...string) {
	t.Helper()
	got := visit(t, url, `(() => {
		const button = document.querySelector("button"), sites = button && window.__ghostloopSites?.(button);
		if (!sites?.length) return "";
		const style = getComputedStyle(button);
		return [button.innerText, style.backgroundColor, style.padding, ...sites.map((s) => s.file + ":" + s.line + ":" + s.column)].join("|");
	})()`)
	if want := strings.Join(append([]string{text, brand, "16px"}, sites...), "|"); !strings.HasPrefix(got+"|", want+"|") {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func builtCSS(app *App) string {
	var css strings.Builder
	for name, data := range app.product.Files {
		if strings.HasSuffix(name, ".css") {
			css.Write(data)
		}
	}
	return css.String()
}
