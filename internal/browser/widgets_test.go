package browser

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

var widgets struct {
	sync.Once
	page string
}

// widget opens one page of testdata/widgets.jsx, which is made of the real libraries.
func widget(t *testing.T, name string, v Visit) *user {
	widgets.Do(func() {
		source, err := os.ReadFile("testdata/widgets.jsx")
		must(t, err)
		widgets.page = bundled(t, string(source))
	})
	v.URL = serve(t, site{"/": widgets.page}) + "#" + name
	return visit(t, v)
}

// reach scrolls to a control as the path mind does.
func (u *user) reach(label string) {
	u.t.Helper()
	for !u.find(label).InView {
		if !u.act(u.Screen.ScrollTo(u.find(label))).Changed {
			u.t.Fatalf("scrolling does not bring %q into view: %+v", label, u.find(label))
		}
	}
}

func TestRealDialogsHideThePageAndHaveABackdrop(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"radix", "mui", "headless", "vaul"} {
		for _, device := range []study.Device{study.Desktop, study.Phone} {
			t.Run(name+" "+string(device), func(t *testing.T) {
				t.Parallel()
				u := widget(t, name, Visit{Device: device})
				page := u.Screen.ID
				u.click("Add a plant")
				same(t, "controls", u.labels(), []string{"Pot", "Keep", "backdrop"})
				same(t, "heading, modal", []any{u.Screen.Heading, u.Screen.Modal}, []any{"New plant", true})
				same(t, "the page behind is read", trace.Contains(u.Screen.Text, "Greenhouse"), false)
				dialog := u.Screen.ID

				u.click("Pot")
				same(t, "list, screen", []any{u.Screen.List, u.Screen.ID, slices.Contains(u.labels(), "Keep")}, []any{true, dialog, false})
				u.reach("Pot 40")
				u.click("Pot 40")
				u.sees("Pot 40")
				u.click("Pot")
				u.click("backdrop")
				same(t, "after leaving the list", []any{u.Screen.List, u.Screen.ID}, []any{false, dialog})
				u.click("backdrop")
				same(t, "after leaving the dialog", []any{u.Screen.Modal, u.Screen.ID}, []any{false, page})
			})
		}
	}
}

func TestRealSearchLists(t *testing.T) {
	t.Parallel()
	u := widget(t, "search", Visit{})
	u.click("Find a pot")
	same(t, "note", u.do(trace.Type, "Filter pots", "Pot 37").Note, "")
	u.click("Pot 37")
	u.sees("Chose Pot 37")
	u.do(trace.Type, "Shelf", "Pot 2")
	u.click("Pot 23")
	same(t, "value", u.find("Shelf").Field.Value, "Pot 23")
}

func TestRealSlidersTakeAValue(t *testing.T) {
	t.Parallel()
	for _, v := range []Visit{{}, {Device: study.Phone}, {Access: study.Keyboard}} {
		u := widget(t, "sliders", v)
		same(t, "range", []string{u.find("Light").Field.Min, u.find("Light").Field.Max}, []string{"0", "900"})
		for _, value := range []string{"725", "50"} {
			same(t, "note", u.do(trace.Type, "Light", value).Note, "")
			u.sees("Light is " + value)
		}
		same(t, "between two stops", u.do(trace.Type, "Light", "310").Note, "the slider stops at 300")
		same(t, "past the end", u.do(trace.Type, "Light", "5000").Note, "the slider stops at 900")
		same(t, "no number", u.do(trace.Type, "Light", "bright").Refusal, trace.Unsuited)
		u.do(trace.Type, "Water", "70")
		u.sees("Water is 70")
	}
}

func TestARealCalendarsDaysHaveDates(t *testing.T) {
	t.Parallel()
	u := widget(t, "calendar", Visit{})
	with := func(is func(trace.Control) bool) trace.Action {
		at := slices.IndexFunc(u.Screen.Controls, is)
		if at < 0 {
			t.Fatalf("no such control among %+v", u.Screen.Controls)
		}
		return trace.Action{Verb: trace.Click, Control: at + 1}
	}
	u.act(with(func(c trace.Control) bool { return c.Date == "2031-06-30" }))
	u.sees("Sow on Mon Jun 30 2031")
	u.act(with(func(c trace.Control) bool { return c.Step == 1 }))
	u.act(with(func(c trace.Control) bool { return c.Date == "2031-08-30" }))
	u.sees("Sow on Sat Aug 30 2031")
}

func TestRealTransitionsEndBeforeAScreenIsRead(t *testing.T) {
	t.Parallel()
	for _, seconds := range []string{"0.2", "0.35", "0.5", "1.2"} {
		u := widget(t, "motion,"+seconds, Visit{})
		for step := range 2 {
			same(t, "changed", u.click("Onward").Changed, true)
			same(t, seconds+" s: broken, heading", []string{u.Broken, u.Screen.Heading}, []string{"", []string{"Soil", "Seeds"}[step]})
			same(t, seconds+" s: where the button lies", fmt.Sprint(u.find("Onward").Box.X), "8")
		}
	}
}

func TestARealCarouselShowsOneSlide(t *testing.T) {
	t.Parallel()
	u := widget(t, "embla", Visit{})
	for _, plant := range []string{"Fern", "Moss", "Ivy"} {
		same(t, "controls", []any{u.labels(), u.find("Adopt").Context}, []any{[]string{"Adopt", "Later slide"}, plant})
		u.click("Later slide")
	}
}

func TestARealToastPasses(t *testing.T) {
	t.Parallel()
	u := widget(t, "sonner", Visit{})
	page := u.Screen.ID
	u.click("Water")
	corner := u.find("Leave")
	same(t, "under the toast", []any{u.Screen.ID, u.Screen.Messages, corner.CoveredBy, corner.CoverPasses}, []any{page, []string{"Watered"}, "Watered", true})
	for range 2 {
		u.do(trace.Wait, "", "")
	}
	same(t, "cover", u.find("Leave").CoveredBy, "")
}
