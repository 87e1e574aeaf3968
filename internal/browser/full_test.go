package browser

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

// These tests hold what a full browser would do otherwise than the shell. `make full` runs them in one.

func TestOtherProgramsAreNeverOpened(t *testing.T) {
	t.Parallel()
	u := open(t, `<a href="tel:1">Link</a> <a href="tel:2" target=_blank>Tab</a> <p onclick="event.stopPropagation()"><a href="tel:3" target=_blank>Card</a></p>
		<button onclick="location.href = 'tel:4'">Script</button><button onclick="window.open('tel:5')">Pop-up</button>
		<a href="tel:6" target=_blank onclick="say('Copied'); return false">Handled</a>`)
	for i, label := range []string{"Link", "Tab", "Card", "Script", "Pop-up"} {
		same(t, label, []any{u.click(label).Left, len(u.URLs)}, []any{fmt.Sprint("tel:", i+1), 1})
	}
	same(t, "a link that the app handles left for", u.click("Handled").Left, "")
	u.sees("Copied")
}

func TestTheBrowserKeepsItsOwnFeaturesOutOfThePage(t *testing.T) {
	t.Parallel()
	other := named(serve(t, site{"/": `<script>document.cookie = "a=1; SameSite=None; Secure"; say("Cookie: " + document.cookie)</script>`}), "localhost")
	u := visit(t, Visit{URL: serve(t, site{
		"/": `<a href=/menu.pdf>Menu</a><iframe src=` + other + `></iframe><script>say("Notifications: " + Notification.permission)</script>
			<button onclick="navigator.geolocation.getCurrentPosition(say, () => alert('Refused'))">Locate</button>`,
		"/menu.pdf": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "%PDF-1.4") }})})
	u.sees("Cookie: a=1")
	u.sees("Notifications: denied")
	u.click("Menu")
	same(t, "downloads", u.Downloads, []trace.Download{{Name: "menu.pdf", Bytes: 8}})
	u.click("Locate")
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	must(t, u.page.until(ctx, func() bool { return u.page.window.dialog != nil }))
}

func TestCheckLooksAtThePicture(t *testing.T) {
	t.Parallel()
	name, err := shared.Check(t.Context())
	must(t, err)
	has(t, "name", name, "Chrome/")
	blind := testBrowser(Options{}, "--blink-settings=imagesEnabled=false")
	defer blind.Close()
	_, err = blind.Check(t.Context())
	has(t, "error", fmt.Sprint(err), "does not show the page")
}

func TestTheNextBrowserIsTried(t *testing.T) {
	working, err := Find(false)
	must(t, err)
	dir := t.TempDir()
	install := func(name, script string) {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nPATH='"+os.Getenv("PATH")+"'\n"+script), 0o700))
	}
	install("chromium", "echo No usable sandbox >&2")
	install("google-chrome", "echo Out of date >&2")
	install("spare", "exec '"+working+`' "$@"`)
	remove, err := exec.LookPath("rm")
	must(t, err)
	must(t, os.Symlink(remove, filepath.Join(dir, "rm")))
	t.Setenv("GHOSTLOOP_BROWSER", "")
	t.Setenv("PATH", dir)

	_, err = Launch(t.Context(), Options{})
	has(t, "error", fmt.Sprint(err), "No usable sandbox")
	has(t, "error", fmt.Sprint(err), "Out of date")

	must(t, os.Rename(filepath.Join(dir, "spare"), filepath.Join(dir, "google-chrome")))
	b, err := Launch(t.Context(), Options{})
	must(t, err)
	defer b.Close()
	same(t, "program", b.process.Path, filepath.Join(dir, "google-chrome"))
}
