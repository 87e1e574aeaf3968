package ghostloop_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// static writes an app of one page.
func static(t *testing.T, body string) string {
	dir := t.TempDir()
	ok(os.WriteFile(filepath.Join(dir, "index.html"), []byte(head+`<meta name=viewport content="width=device-width">`+body), 0o600))
	return dir
}

var plainRun = ghostloop.RunOptions{NoAudits: true, NoSuggestions: true}

const (
	tellWidth = `<h1>Tickets</h1><button onclick="document.body.innerHTML = 'Booked at ' + screen.width">Buy a ticket</button>`
	inFrame   = `<div style="width:375px;height:700px;margin:auto;border:1px solid">` + tellWidth + `</div>`
)

func behindSignIn(app string) string {
	return `<form style="width:300px;margin:auto" onsubmit="this.replaceWith(app.content); return false">
		<input type=email required placeholder=Email><input type=password required placeholder=Password><button>Sign in</button></form><template id=app>` + app + `</template>`
}

func TestThePathIsTakenOnTheDeviceThatTheAppIsDrawnFor(t *testing.T) {
	c := open(t, ghostloop.Options{})
	signIn := []study.PathStep{
		{Action: trace.Type, Target: "Email", Text: "a@example.com"}, {Action: trace.Type, Target: "Password", Text: "x"}, {Action: trace.Click, Target: "Sign in"},
	}
	for name, want := range map[string]struct {
		app          string
		given, found study.Device
		width        string
	}{
		"a phone app":    {app: inFrame, found: study.Phone, width: "390"},
		"a desktop site": {app: tellWidth, width: "1280"},
		"a given device": {app: inFrame, given: "Tablet", found: study.Tablet, width: "820"},
	} {
		s := expecting("Booked at "+want.width, "Buy a ticket", 1, static(t, behindSignIn(want.app)))
		s.Mind, s.Browser.Device = study.PathMind, want.given
		s.Tasks[0].Path = append(signIn, study.PathStep{Action: trace.Click, Target: "Buy a ticket"})
		x := must(c.Run(ctx, s, plainRun))
		noted := strings.Contains(strings.Join(x.Notes, " "), "drawn only for phones")
		if x.Results[0].Passed != 1 || x.Device != string(want.found) || noted != (want.found == study.Phone) {
			t.Errorf("%s: device %q, notes %q: %s", name, x.Device, x.Notes, x.Trials[0].Reason)
		}
	}
}

func TestEveryVariantAndRetestKeepsTheBaselinesDevice(t *testing.T) {
	options := ghostloop.Options{Dir: t.TempDir(), Mind: clicking("Buy a ticket", "Get a ticket")}
	c := open(t, options)
	s := expecting("Booked at 390", "Buy a ticket", 3, static(t, inFrame), static(t, tellWidth))
	x := must(c.Run(ctx, s, plainRun))
	idea := must(c.Suggest(ctx, x.ID, change(c, x.ID, "Buy a ticket", "reword", "Get a ticket")))
	later := open(t, options)
	x, _, _ = retest(later, idea.ID, later.Approve(ctx, idea.ID))
	if len(x.Results) != 3 {
		t.Errorf("results: %+v", x.Results)
	}
	for _, trial := range x.Trials {
		if trial.Verdict != trace.Passed {
			t.Errorf("%s on %s: %s", trial.Persona, trial.Variant, trial.Reason)
		}
	}
}

func TestPagesAndUsersShareTheDate(t *testing.T) {
	c := open(t, ghostloop.Options{Mind: script(func(step int, brief mind.Brief, view mind.View) (trace.Action, error) {
		if step > 0 {
			return trace.Action{Verb: trace.Done}, nil
		}
		return trace.Action{Verb: trace.Type, Control: view.Screen.Controls[0].ID, Text: brief.Identity.Today}, nil
	})})
	app := static(t, `<input aria-label=Day oninput="said.textContent = new Date().toLocaleString('sv').replace(value, 'Today at').slice(0, 14)"><p id=said>`)
	for date, hour := range map[string]string{"": "12:00", "2031-05-06 23:30": "23:30"} {
		s := expecting("Today at "+hour, "Say what day it is", 1, app)
		s.Browser = study.Browser{Date: date, TimeZone: "UTC"}
		x := must(c.Run(ctx, s, plainRun))
		day := "2031-05-06"
		if date == "" {
			day = x.Created.UTC().Format(time.DateOnly)
		}
		if x.Results[0].Passed != 1 || x.Date != day+"T"+hour+":00" {
			t.Errorf("given %q, the date was %q: %s", date, x.Date, x.Trials[0].Reason)
		}
	}
}
