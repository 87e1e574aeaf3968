package main

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// clicking holds the tasks that are about finding the right control. A key lists the task types that share a script.
var clicking = map[string]script{
	"click-test":                       func(e *episode) { e.click("Click Me!") },
	"click-test-2 click-test-transfer": func(e *episode) { e.click(e.asked(`button (\w+)`)[0]) },
	"click-button-sequence":            func(e *episode) { e.click("ONE"); e.click("TWO") },
	"click-button unicode-test":        func(e *episode) { e.tap(e.first(role("button"), named(e.quoted()))) },
	"click-link":                       func(e *episode) { e.click(e.quoted()) },
	"click-tab":                        func(e *episode) { e.click(e.asked(`(Tab #\d)`)[0]) },
	"click-dialog":                     func(e *episode) { e.tap(e.first(role("button"), like("close"))) },
	"focus-text":                       func(e *episode) { e.tap(e.first(role("textbox"))) },
	"focus-text-2":                     func(e *episode) { e.tap(e.all(role("textbox"))[number(e.task)-1]) },
	"click-dialog-2": func(e *episode) {
		e.tap(e.first(role("button"), like(strings.Replace(e.quoted(), "x", "close", 1))))
	},
	"click-widget": func(e *episode) {
		e.tap(e.first(func(c trace.Control) bool {
			return c.Role == e.quoted() || c.Field != nil && c.Field.Type == e.quoted()
		}))
	},
	"click-option click-checkboxes click-checkboxes-large click-checkboxes-transfer": func(e *episode) {
		for name := range strings.SplitSeq(e.asked(`Select (.*) and click`)[0], ", ") {
			if name != "nothing" {
				e.click(name)
			}
		}
		e.submit()
	},
	"click-collapsible": func(e *episode) {
		e.tap(e.first(like("^Section")))
		e.tap(e.first(role("button"), named("Submit")))
	},
	"click-collapsible-2 click-tab-2 click-tab-2-hard": func(e *episode) {
		link := e.quoted()
		for i := 0; !e.has(named(link)); i++ {
			e.tap(e.all(role("tab"))[i])
		}
		e.click(link)
	},
	"click-menu": func(e *episode) {
		way := strings.Split(e.asked(`Select (.*)`)[0], ">")
		for _, name := range way[:len(way)-1] {
			e.do(trace.Hover, e.first(named(name)), "")
		}
		e.click(way[len(way)-1])
	},
	"navigate-tree": func(e *episode) {
		name := e.quoted()
		for i := 0; !e.has(named(name)); i++ {
			e.tap(e.all(like("folder"))[i])
		}
		e.click(name)
	},
	"ascending-numbers": func(e *episode) {
		var places []*trace.Point
		for _, digit := range "12345" {
			places = append(places, middle(e.first(named(string(digit))).Box))
		}
		for _, at := range places {
			e.act(trace.Action{Verb: trace.Click, At: at})
		}
	},
	"find-greatest": func(e *episode) {
		var values []int
		for i := range 3 {
			e.tap(e.controls[i])
			values = append(values, number(e.controls[i].Name))
		}
		e.tap(e.controls[slices.Index(values, slices.Max(values))])
		e.submit()
	},
	"odd-or-even": func(e *episode) {
		for i := range e.all(named("Odd")) {
			odd := number(e.all(named("Odd"))[i].Context)%2 != 0
			e.tap(e.all(named(map[bool]string{true: "Odd", false: "Even"}[odd]))[i])
		}
		e.submit()
	},
	"generate-number": func(e *episode) {
		fits := func(n int) bool {
			return e.says("odd") && n%2 == 1 || e.says("even") && n%2 == 0 || e.says("less") && n < number(e.task) || e.says("greater") && n > number(e.task)
		}
		for e.click("Generate"); !fits(number(e.text())); {
			e.click("Generate")
		}
		e.submit()
	},
}
