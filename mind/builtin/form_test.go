package builtin_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func form(fields ...*control) *app { return newApp(append(fields, link("Send", 90, "end"))...) }

func TestOptionalFieldsAreForTheForthcoming(t *testing.T) {
	build := func() *app {
		return form(field("Name", "text", trace.Needed, "Ann Lee"), field("Phone", "tel", trace.Optional, "5550100"), field("Promo", "text", "", ""))
	}
	open := func(p *study.Persona) { p.Reading, p.Trust = 0.8, 0.8 }
	send(t, build, ordinary()).allWent(t, "type Name Ann Lee, click Send, done")
	send(t, build, ordinary(open)).allWent(t, "type Name Ann Lee, type Phone 5550100, click Send, done")
	send(t, build, ordinary(open, func(p *study.Persona) { p.Habits = []study.Habit{study.DeclinesExtras} })).allWent(t, "type Name Ann Lee, click Send, done")
}

func TestAButtonThatWillNotWorkSendsUsersToTheOptionalFields(t *testing.T) {
	send(t, func() *app {
		phone := field("Phone", "tel", trace.Optional, "5550100")
		a := newApp(field("Name", "text", trace.Needed, "Ann Lee"), phone, link("Send", 90, "end"))
		submit := a.here().controls[2]
		submit.Disabled, phone.do = true, func(*app) { submit.Disabled = false }
		return a
	}, ordinary()).allWent(t, "type Name Ann Lee, click Send, type Phone 5550100, click Send, done")
}

func TestEachKindOfFieldIsSetInThePagesOrder(t *testing.T) {
	as := func(role string, selected bool) func(*control) {
		return func(c *control) { c.Role, c.Selected = role, selected }
	}
	send(t, func() *app {
		return form(
			field("City", "text", trace.Needed, "Oslo").but(func(c *control) { c.Field.Value, c.Field.Filled = "oslo", true }),
			field("Size", "select", trace.Needed, "Large").but(as("select", false)),
			field("CV", "file", trace.Needed, "cv.pdf").but(as("file", false)),
			field("Terms", "checkbox", trace.Needed, "").but(as("checkbox", false)),
			field("Adult", "checkbox", trace.Needed, "").but(as("checkbox", true)),
			field("News", "checkbox", trace.Needed, trace.TurnOff).but(as("checkbox", true)),
			field("Note", "text", trace.Needed, "Hello").below(1),
		)
	}, ordinary()).allWent(t, "select Size Large, upload CV cv.pdf, click Terms, click News, scroll down, type Note Hello, scroll up, click Send, done")
}

func TestALongFormLosesTheWaryFirst(t *testing.T) {
	long := func(n int, value string) func() *app {
		return func() *app {
			var fields []*control
			for i := range n {
				fields = append(fields, field(fmt.Sprint("F", i), "text", trace.Needed, value))
			}
			return form(fields...)
		}
	}
	wary, trusting := ordinary(func(p *study.Persona) { p.Trust = 0 }), ordinary(func(p *study.Persona) { p.Trust = 1 })
	if left, won := send(t, long(12, "text"), wary).left(trace.CauseLongForm), send(t, long(12, "text"), trusting).won(); left < 80 || won < 95 {
		t.Errorf("%d wary users left, and %d trusting ones won", left, won)
	}
	if short, code := send(t, long(5, "text"), wary).won(), send(t, long(16, "7"), wary).won(); short < users || code < users {
		t.Errorf("%d filled in a short form, and %d the boxes of a code", short, code)
	}
}

func TestSlipsAreMended(t *testing.T) {
	clumsy := ordinary(func(p *study.Persona) { p.Slips = 1 })
	send(t, func() *app {
		return form(field("Name", "text", trace.Needed, "Ann Lee"), field("Key", "text", trace.Needed, "{{key}}"))
	}, clumsy).allWent(t, "type Name Ann Le, type Name Ann Lee, type Key {{key}}, click Send, done")

	all := send(t, func() *app {
		email := field("Email", "email", trace.Needed, "a@b.example")
		return newApp(email, button("Send", 90, func(a *app) {
			if strings.Contains(email.Field.Value, "@") {
				a.open("end")
			} else {
				email.Field.Problem, a.news = "Not an address", a.news+1
			}
		}))
	}, clumsy)
	all.allWent(t, "type Email ab.example, click Send, type Email a@b.example, click Send, done")
	if d := all[0].decisions; d[0].Cause != trace.CauseSlip || d[2].Cause != trace.CauseRecover || !strings.Contains(d[2].Remark, "Not an address") {
		t.Errorf("%+v", d)
	}
}

func TestEnterIsPressedOnlyInAFieldThatStandsAlone(t *testing.T) {
	send(t, func() *app {
		a := newApp(field("Search", "search", "", "tea").but(func(c *control) { c.rated.Glance, c.rated.Appeal = 90, 90 }))
		a.here().on = map[trace.Verb]func(*app){trace.Press: func(a *app) { a.open("end") }}
		return a
	}, ordinary()).allWent(t, "type Search tea, press Search Enter, done")
}

func opener(value, layer string) *control {
	return link("Open", 0, layer).wants(trace.Needed, value).but(func(c *control) { c.Opens = "click" })
}

func TestAValueIsFoundInAList(t *testing.T) {
	send(t, func() *app {
		a := form(opener("oslo", "cities"))
		a.list("cities", link("Oslo Airport", 0, "home"), link("Lima", 0, "home"), link("Oslo", 0, "home").below(1))
		return a
	}, ordinary()).allWent(t, "click Open, scroll down, click Oslo, click Send, done")
}

func TestACalendarIsTurnedToTheDay(t *testing.T) {
	for day, want := range map[string]string{"2030-05-09": "click Later, click Later", "2030-02-09": "click Earlier"} {
		send(t, func() *app {
			a := form(opener(day, "3"))
			for month := 1; month <= 6; month++ {
				turn := func(key string, step int) *control {
					return link(key, 0, fmt.Sprint(month+step)).but(func(c *control) { c.Step = step })
				}
				date := fmt.Sprintf("2030-%02d-09", month)
				a.list(fmt.Sprint(month), turn("Earlier", -1), turn("Later", 1), link(date, 0, "home").but(func(c *control) { c.Name, c.Date = "9", date }))
			}
			return a
		}, ordinary()).allWent(t, "click Open, "+want+", click "+day+", click Send, done")
	}
}

func TestAStepperIsPressedUntilItIsRightOrStuck(t *testing.T) {
	const most = 5
	stepper := func(value string, alerts bool) func() *app {
		return func() *app {
			count, less, more := 3, button("Less", 0, nil), button("More", 0, nil).wants(trace.Needed, value)
			for step, c := range map[int]*control{-1: less, 1: more} {
				c.Step, c.Count, c.do = step, "3", func(a *app) {
					if count+step > most && alerts {
						a.dialog = &trace.Dialog{Type: "alert", Text: "No more"}
					}
					count = min(most, count+step)
					less.Count, more.Count = strconv.Itoa(count), strconv.Itoa(count)
				}
			}
			return form(less, more)
		}
	}
	send(t, stepper("3", false), ordinary()).allWent(t, "click Send, done")
	send(t, stepper("5", false), ordinary()).allWent(t, "click More, click More, click Send, done")
	send(t, stepper("1", false), ordinary()).allWent(t, "click Less, click Less, click Send, done")
	send(t, stepper("9", false), ordinary()).allWent(t, "click More, click More, click More, click Send, done")
	send(t, stepper("9", true), ordinary()).allWent(t, "click More, click More, click More, accept, click Send, done")
}
