package main

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// gestures holds the tasks that are about dragging, sliding and scrolling.
var gestures = map[string]script{
	"drag-box": func(e *episode) {
		e.act(trace.Action{Verb: trace.Drag, Control: e.first(named("s")).ID, To: middle(e.first(named("L")).Box)})
		e.submit()
	},
	"drag-items": func(e *episode) {
		asked := e.asked(`Drag (.*?) ((?:to|up|down) .*)\.`)
		from := slices.IndexFunc(e.controls, named(asked[0]))
		to, ok := map[string]int{"to the top": 0, "to the bottom": 4, "up by one position": from - 1, "down by one position": from + 1}[asked[1]]
		if !ok {
			to = number(asked[1]) - 1
		}
		reorder(e, from, to)
	},
	"drag-items-grid": func(e *episode) {
		asked := e.asked(`Drag (.*?) (to the|up|down|left|right) (.*)\.`)
		from := slices.IndexFunc(e.controls, named(asked[0]))
		to := from + map[string]int{"up": -3, "down": 3, "left": -1, "right": 1}[asked[1]]
		if to == from {
			row, column, _ := strings.Cut(asked[2], " ")
			to = 4 + map[string]int{"top": -3, "bottom": 3}[row] + map[string]int{"left": -1, "right": 1}[column]
		}
		reorder(e, from, to)
	},
	"drag-sort-numbers": func(e *episode) {
		for to := range len(e.all(like(`\d`))) {
			least := slices.MinFunc(e.all(like(`\d`))[to:], func(a, b trace.Control) int { return number(a.Name) - number(b.Name) })
			if least.ID-1 != to {
				reorder(e, least.ID-1, to)
			}
		}
		e.submit()
	},
	"use-slider": func(e *episode) {
		slide(e, 0, number(e.task))
		e.submit()
	},
	"use-slider-2": func(e *episode) {
		for i, value := range e.asked(`(\d+),(\d+),(\d+)`) {
			slide(e, i, number(value))
		}
		e.submit()
	},
	"form-sequence": func(e *episode) {
		slide(e, 0, number(e.task))
		e.tap(e.all(role("checkbox"))[number(e.asked(`click the (\d)`)[0])-1])
		e.submit()
	},
	"scroll-text-2": func(e *episode) {
		scrollToEnd(e, map[bool]string{true: "up", false: "down"}[e.says("top")])
		e.submit()
	},
	"sign-agreement": func(e *episode) {
		if !e.says("Scroll") {
			e.click("Cancel")
			return
		}
		asked := e.asked(`"(.*?)".*"(.*?)"`)
		scrollToEnd(e, "down")
		e.enter(e.first(named("Name")), asked[0])
		e.click(asked[1])
	},
}

// reorder drags an item a little past the middle of another, as a person does to take its place.
func reorder(e *episode, from, to int) {
	start, end := middle(e.controls[from].Box), middle(e.controls[to].Box)
	past := func(from, to float64) float64 { return to + max(-4, min(4, to-from)) }
	e.act(trace.Action{Verb: trace.Drag, Control: from + 1, To: &trace.Point{X: past(start.X, end.X), Y: past(start.Y, end.Y)}})
}

// slide takes hold of a slider, and moves it with the keys until its line shows a value.
func slide(e *episode, slider, value int) {
	e.tap(e.all(role("slider", "clickable"))[slider])
	for off := value - number(e.lines[slider]); off != 0; off = value - number(e.lines[slider]) {
		switch {
		case off > 25:
			e.press("PageUp")
		case off < -25:
			e.press("PageDown")
		case off > 0:
			e.press("Right")
		default:
			e.press("Left")
		}
	}
}

func scrollToEnd(e *episode, direction string) {
	for moved := true; moved; {
		moved = e.do(trace.Scroll, e.first(role("textbox")), direction).Changed
	}
}
