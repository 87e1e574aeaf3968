package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/trace"
)

// forms holds the tasks that are about fields, lists and pickers.
var forms = map[string]script{
	"enter-text enter-text-dynamic": func(e *episode) { e.answer(e.quoted()) },
	"text-transform":                func(e *episode) { e.answer(strings.ReplaceAll(e.lines[0], " ", "")) },
	"copy-paste":                    func(e *episode) { copyFrom(e, 0) },
	"copy-paste-2":                  func(e *episode) { copyFrom(e, number(e.task)-1) },
	"find-word":                     func(e *episode) { e.answer(strings.Trim(strings.Fields(e.text())[number(e.task)-1], ".,")) },
	"read-table":                    func(e *episode) { e.answer(cell(e, e.asked(`value of (.*) into`)[0])) },
	"enter-date":                    func(e *episode) { e.answer(date(e).Format(time.DateOnly)) },
	"enter-time":                    func(e *episode) { e.answer(must(time.Parse("3:04 PM", e.asked(`Enter (.*) as`)[0])).Format("15:04")) },
	"enter-text-2": func(e *episode) {
		e.answer(map[bool]func(string) string{true: strings.ToUpper, false: strings.ToLower}[e.says("upper")](e.quoted()))
	},
	"enter-password": func(e *episode) {
		e.enter(e.first(named("Password")), e.quoted())
		e.answer(e.quoted())
	},
	"login-user login-user-popup": func(e *episode) {
		for i, text := range e.asked(`"(.*?)".*"(.*?)"`) {
			field := named([]string{"Username", "Password"}[i])
			if e.enter(e.first(field), text); e.has(named("Cancel")) {
				e.click("Cancel")
				e.enter(e.first(field), text)
			}
		}
		e.tap(e.first(role("button")))
	},
	"scroll-text": func(e *episode) {
		words := strings.Fields(e.first(role("textbox")).Field.Value)
		e.answer(strings.Trim(words[len(words)-1], "."))
	},
	"read-table-2": func(e *episode) {
		for _, field := range e.all(role("textbox")) {
			e.enter(field, cell(e, field.Name))
		}
		e.submit()
	},
	"simple-arithmetic": func(e *episode) {
		sum := groups(`(\d+) (.) (\d+)`, e.text())
		a, b := number(sum[0]), number(sum[2])
		e.answer(strconv.Itoa(map[string]int{"+": a + b, "-": a - b, "x": a * b}[sum[1]]))
	},
	"guess-number": func(e *episode) {
		for low, high := 0, 9; !e.over(); {
			guess := (low + high) / 2
			if e.answer(strconv.Itoa(guess)); strings.Contains(e.text(), "lower") {
				high = guess - 1
			} else {
				low = guess + 1
			}
		}
	},
	"multi-layouts multi-orderings": func(e *episode) {
		for i, text := range e.asked(`for (.*) movies directed by (.*) from year (\d+)`) {
			e.enter(e.first(role("textbox"), like([]string{"genre", "director", "year|date"}[i])), text)
		}
		e.tap(e.first(role("button", "clickable")))
	},
	"choose-list click-scroll-list": func(e *episode) {
		for name := range strings.SplitSeq(e.asked(`Select (.*) from the`)[0], ", ") {
			e.do(trace.Select, e.first(role("select")), name)
		}
		e.submit()
	},
	"form-sequence-2": func(e *episode) {
		asked := e.asked(`the (\d).*"(.*)" into the (\d)`)
		e.tap(e.all(role("radio"))[number(asked[0])-1])
		e.enter(e.all(role("textbox"))[number(asked[2])-1], asked[1])
		e.submit()
	},
	"form-sequence-3": func(e *episode) {
		choice := e.asked(`Choose (.*) from`)[0]
		if e.has(role("select")) {
			e.do(trace.Select, e.first(role("select")), choice)
		} else {
			e.tap(e.controls[0])
			e.click(choice)
		}
		e.click(e.quoted())
	},
	"choose-date choose-date-medium": func(e *episode) {
		day := date(e)
		for e.tap(e.first(role("textbox"))); !strings.Contains(e.text(), day.Month().String()); {
			e.tap(e.first(like("prev|-w$")))
		}
		e.click(fmt.Sprint(day.Day()))
		e.submit()
	},
	"use-autocomplete": func(e *episode) {
		ends := e.asked(`starts with "(.*?)"(?: and ends with "(.*?)")?`)
		e.enter(e.first(named("Tags")), ends[0])
		e.tap(e.first(func(c trace.Control) bool {
			return c.Field == nil && strings.HasPrefix(c.Name, ends[0]) && strings.HasSuffix(c.Name, ends[1])
		}))
		e.submit()
	},
	"use-spinner": func(e *episode) {
		n := number(e.task)
		for range max(n, -n) {
			e.tap(e.all(role("button", "clickable"))[map[bool]int{true: 0, false: 1}[n > 0]])
		}
		e.submit()
	},
}

func date(e *episode) time.Time { return must(time.Parse("01/02/2006", e.asked(`(\d+/\d+/\d+)`)[0])) }

// cell is the value in the table's row with a heading.
func cell(e *episode, heading string) string {
	row := slices.IndexFunc(e.lines, func(line string) bool { return strings.HasPrefix(line, heading+" ") })
	return strings.TrimPrefix(e.lines[row], heading+" ")
}

// copyFrom takes a text area's text through the clipboard.
func copyFrom(e *episode, area int) {
	filled := func(c trace.Control) bool { return c.Field != nil && c.Field.Filled }
	e.do(trace.Press, e.all(filled)[area], "Control+a")
	e.press("Control+c")
	e.do(trace.Press, e.first(role("textbox"), func(c trace.Control) bool { return !filled(c) }), "Control+v")
	e.submit()
}
