// Package puppet works the dashboard in Chromium by the words on its screen, for its tests, benchmark and picture.
package puppet

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/ghostloop/ghostloop/internal/browser"
)

// patience is long enough for a whole run on a busy machine.
const patience = 3 * time.Minute

// Page is a browser with one tab. Its methods report a failure to the function given to Launch, which must not return.
type Page struct {
	// Tab is the tab's context, for what the methods do not cover.
	Tab   context.Context
	Close func()
	fail  func(...any)
}

// Launch starts a browser with a desktop's screen.
func Launch(ctx context.Context, fail func(...any)) *Page {
	path, err := browser.Find(false)
	if err != nil {
		fail(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.Flag("font-render-hinting", "none"))
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	tab, _ := chromedp.NewContext(ctx)
	p := &Page{Tab: tab, Close: stop, fail: fail}
	p.Resize(1280, 800)
	return p
}

func (p *Page) check(err error) {
	if err != nil {
		p.fail(err)
	}
}

// Do runs chromedp's own actions.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) { p.check(chromedp.Do(p.Tab, actions...)) }

// Resize sets the viewport.
func (p *Page) Resize(width, height int64) { p.Do(chromedp.EmulateViewport(width, height)) }

// Theme sets the system's theme, to light or dark, and turns motion off.
func (p *Page) Theme(theme string) {
	_, err := chromedp.Call(p.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	p.check(err)
}

// Preload runs a script in every page that is opened from now on, before the page's own.
func (p *Page) Preload(script string) {
	_, err := chromedp.Call(p.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.check(err)
}

// Open loads a link afresh, and waits for its view.
func (p *Page) Open(url string) {
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	p.Settle()
}

// Settle waits until the view has its data, its fonts and the pictures that are in sight.
func (p *Page) Settle() {
	p.Until(`document.querySelector("main h1") && !document.querySelector("[aria-busy=true]") && document.fonts.status === "loaded" &&
		[...document.images].every(i => i.complete || i.loading === "lazy" && !(i.offsetWidth && i.x < innerWidth && i.y < innerHeight))`)
}

// Eval returns the value of a script, or of its promise. Each %s in it is an argument, as JSON.
func Eval[T any](p *Page, script string, args ...any) T {
	value, err := chromedp.Run(p.Tab, chromedp.Evaluate[T](fill(script, args), chromedp.EvalAwaitPromise))
	p.check(err)
	return value
}

func fill(script string, args []any) string {
	for _, arg := range args {
		literal, _ := json.Marshal(arg)
		script = strings.Replace(script, "%s", string(literal), 1)
	}
	return script
}

// Until waits for an expression to be true. If it never is, the failure says what the page showed.
func (p *Page) Until(expression string, args ...any) {
	met := Eval[bool](p, fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise(wake => setTimeout(wake, 30))) if (%s) return true
		return false
	})()`, patience.Milliseconds(), fill(expression, args)))
	if !met {
		p.fail(fmt.Sprintf("waited in vain for %s\n%s", fill(expression, args), p.Text()))
	}
}

// Text is what the page shows.
func (p *Page) Text() string { return Eval[string](p, "document.body.innerText") }

// Await waits for some text to show, and fails at once if an error shows instead.
func (p *Page) Await(text string) {
	p.Until(`document.body.innerText.includes(%s) || document.querySelector("[role=alert]")`, text)
	if shown := p.Text(); !strings.Contains(shown, text) {
		p.fail(fmt.Sprintf("wanted %q, and got an error:\n%s", text, shown))
	}
}

// control finds the first usable control whose name starts with some words, in the open dialog if there is one.
const control = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input, select, textarea, summary")].find(e =>
	!e.disabled && e.checkVisibility() && (e.ariaLabel ?? e.labels?.[0]?.innerText ?? e.innerText).trim().startsWith(%s))`

// Click clicks a control with the mouse.
func (p *Page) Click(name string) {
	p.Until(control, name)
	at := Eval[[2]float64](p, `(e => {
		e.scrollIntoView({block: "center"})
		const box = e.getBoundingClientRect()
		return [box.x + box.width / 2, box.y + box.height / 2]
	})(`+control+`)`, name)
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
}

// Type presses keys in a control. They replace a field's text, pick a list's option or move a slider.
func (p *Page) Type(name, keys string) {
	p.Until(control, name)
	Eval[bool](p, `(e => (e.focus(), e.select?.(), true))(`+control+`)`, name)
	p.Do(chromedp.KeyEvent(keys))
}

// Upload chooses a file in the page's file field.
func (p *Page) Upload(path string) {
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

// Picture is a PNG of the viewport.
func (p *Page) Picture() []byte {
	picture, err := chromedp.Run(p.Tab, chromedp.CaptureScreenshot())
	p.check(err)
	return picture
}
