package browser

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

func TestNativeDialogs(t *testing.T) {
	t.Parallel()
	u := visit(t, Visit{URL: serve(t, site{"/next": `Arrived`, "/": `<button onclick="alert('Hi'); say('Alerted')">Alert</button>
		<button onclick="say('Sure: ' + confirm('Sure?'))">Confirm</button><button onclick="say('Name: ' + prompt('Who?'))">Prompt</button>
		<a href=/next>Leave</a><script>onbeforeunload = (e) => e.preventDefault()</script>`})})
	has(t, "refusal", u.do(trace.Accept, "", "").Refused, "no dialog")
	same(t, "changed", u.click("Alert").Changed, true)
	same(t, "dialog", []any{*u.Screen.Dialog, u.Seen}, []any{trace.Dialog{Type: "alert", Text: "Hi"}, []string{"Hi"}})
	has(t, "refusal", u.do(trace.Scroll, "", "down").Refused, "dialog is open")
	u.do(trace.Accept, "", "")
	u.click("Confirm")
	u.do(trace.Dismiss, "", "")
	u.click("Prompt")
	u.do(trace.Accept, "", "Sam")
	u.sees("Alerted\nSure: false\nName: Sam")
	u.click("Leave")
	same(t, "type", u.Screen.Dialog.Type, "beforeunload")
	u.do(trace.Dismiss, "", "")
	u.click("Leave")
	u.do(trace.Accept, "", "")
	u.sees("Arrived")
}

func TestAlertBetweenSteps(t *testing.T) {
	t.Parallel()
	u := open(t, `<script>alert("Welcome")</script><button>Go</button>`)
	same(t, "at the start", []any{u.Screen.Dialog.Text, len(u.Picture) > 0}, []any{"Welcome", true})
	u.do(trace.Accept, "", "")
	before := u.Picture
	u.run(`alert("Surprise")`)
	must(t, u.page.until(context.Background(), func() bool { return u.page.window.dialog != nil }))
	_, err := u.page.Act(context.Background(), trace.Action{Verb: trace.Click, Control: 1})
	same(t, "stale", errors.Is(err, ErrStale), true)
	u.look()
	same(t, "dialog and picture", []any{u.Screen.Dialog.Text, u.Picture}, []any{"Surprise", before})
}

func TestPagesShareNothing(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/popup": `<script>say("Mine: " + document.cookie + " " + localStorage.n)</script>`,
		"/": `<script>say("Before: [" + document.cookie + (localStorage.n ?? "") + "]")</script>
		<input placeholder=Number><button onclick="document.cookie = 'n=' + (localStorage.n = $('input').value); window.open('/popup')">Save</button>`})
	for n := range 8 {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			u := visit(t, Visit{URL: url})
			u.sees("Before: []")
			u.do(trace.Type, "Number", fmt.Sprint(n))
			u.click("Save")
			u.sees(fmt.Sprintf("Mine: n=%d %[1]d", n))
		})
	}
}

func TestTabsAndHistory(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/b": `Page B`, "/popup": `<button onclick="opener.say('Signed in'); window.close()">Finish</button>`, "/": `Home <a href=/b target=_blank>New tab</a>
		<a href=/b>Same tab</a><button onclick="window.open('/popup')">Pop up</button><button onclick="history.back()">Own back</button>
		<button onclick="history.pushState(0, '', '/c'); onpopstate = () => say('Popped')">Push</button>`})
	u := visit(t, Visit{URL: url})
	has(t, "refusal", u.do(trace.Back, "", "").Refused, "no page to go back to")
	same(t, "the app's own way back changed", u.click("Own back").Changed, false)
	has(t, "note", u.click("New tab").Note, "new tab")
	same(t, "tabs", []any{u.Screen.Text, u.URLs}, []any{"Page B", []string{url + "/b", url + "/"}})
	has(t, "seen", strings.Join(u.Seen, " "), "Home")
	u.do(trace.Back, "", "")
	u.click("Same tab")
	u.misses("Home")
	same(t, "changed", u.do(trace.Back, "", "").Changed, true)
	u.click("Push")
	u.do(trace.Back, "", "")
	u.sees("Popped")
	u.click("Pop up")
	u.click("Finish")
	u.sees("Signed in")
}

func TestDownloads(t *testing.T) {
	t.Parallel()
	attachment := func(length string, body func(http.ResponseWriter)) func(http.ResponseWriter, *http.Request) {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Disposition", "attachment; filename="+r.URL.Path[1:]+".csv")
			w.Header().Set("Content-Length", length)
			_, _ = io.WriteString(w, strings.Repeat("a", 2000))
			w.(http.Flusher).Flush()
			body(w)
		}
	}
	u := visit(t, Visit{URL: serve(t, site{
		"/": `<a href=/slow>Slow</a> <a href=/slow target=_blank>Tab</a> <a href=/cut>Cut</a> <a href=/huge>Huge</a>
			<button onclick="Object.assign(document.createElement('a'), {href: window.URL.createObjectURL(new Blob(['abc'])), download: 'made.txt'}).click()">Made</button>`,
		"/slow": attachment("2003", func(w http.ResponseWriter) { dawdle(); _, _ = io.WriteString(w, "end") }),
		"/cut":  attachment("9000", func(http.ResponseWriter) {}),
		"/huge": attachment("9000000000", func(w http.ResponseWriter) {
			for _, err := w.Write(nil); err == nil; _, err = w.Write(make([]byte, 4096)) {
				dawdle()
			}
		})})})
	for name, want := range map[string]trace.Download{"Slow": {Name: "slow.csv", Bytes: 2003}, "Tab": {Name: "slow.csv", Bytes: 2003},
		"Made": {Name: "made.txt", Bytes: 3}, "Cut": {Name: "cut.csv", Failed: true}, "Huge": {Name: "huge.csv", Failed: true}} {
		effect := u.click(name)
		same(t, name, []any{u.Downloads, u.Issues, effect.Changed}, []any{[]trace.Download{want}, []trace.Issue{}, true})
		has(t, "note", effect.Note, want.Name)
	}
	kept, _ := os.ReadDir(u.page.downloadDir())
	for _, file := range kept {
		same(t, file.Name()+" is a finished file", strings.HasSuffix(file.Name(), ".crdownload"), true)
	}
}
