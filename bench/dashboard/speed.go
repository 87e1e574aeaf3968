package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/chromedp/chromedp/kb"

	"github.com/ghostloop/ghostloop/internal/server/puppet"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

const stored = 10_000

// stopwatch times things in the page, each up to the end of the frame that shows it.
const stopwatch = `window.times = {view: [], slider: [], step: []}
	const painted = then => requestAnimationFrame(() => setTimeout(then))
	new MutationObserver((_, observer) => {
		if (!document.querySelector("main h1")) return
		observer.disconnect()
		painted(() => times.view.push(performance.now()))
	}).observe(document, {childList: true, subtree: true})
	addEventListener("keydown", e => painted(() => times.slider.push(performance.now() - e.timeStamp)))
	const joined = Date.now()
	EventSource = class extends EventSource {
		set onmessage(handle) {
			super.onmessage = message => {
				handle(message)
				const {type, time} = JSON.parse(message.data)
				if (type === "step" && Date.parse(time) > joined) setTimeout(painted, 0, () => times.step.push(Date.now() - Date.parse(time)))
			}
		}
	}`

func (b bench) speed(ctx context.Context) {
	e := b.cafe(ctx, 240)
	var report bytes.Buffer
	check(b.client.Export(ctx, e.ID, "html", &report))
	fmt.Printf("%-24s %.1f MB for %d trials\n", "report", float64(report.Len())/1e6, len(e.Trials))
	b.pad(ctx, e)

	page := puppet.Launch(ctx, log.Panic)
	defer page.Close()
	page.Preload(stopwatch)
	link := b.url + "#/e/" + e.ID + "/"
	times := func(name string) []float64 {
		page.Until("times[%s].length", name)
		return puppet.Eval[[]float64](page, "times[%s]", name)
	}

	// The retest gives live steps to time. It also draws the findings and metrics afresh, from every trial.
	page.Open(link + "watch")
	check(b.client.Approve(ctx, e.Suggestions[0].ID))
	check(b.client.Wait(ctx, e.ID))
	show("step, stored to shown", times("step"))

	for _, view := range []string{"results", "journeys", "trials"} {
		var loads []float64
		for range 10 {
			page.Open(link + view)
			loads = append(loads, times("view")...)
		}
		show(view+", from its link", loads)
	}

	page.Open(link + "audience")
	for i := range 40 {
		page.Type("Newbie", kb.ArrowRight)
		page.Until("times.slider.length > %s", i)
	}
	show("slider", times("slider"))
	fmt.Printf("%d trials were stored\n", len(must(b.client.Trials(ctx, e.ID))))
}

// pad stores copies of an experiment's trials, each with its events, as a longer run would have.
func (b bench) pad(ctx context.Context, e *trace.Experiment) {
	db := must(store.OpenFolder(ctx, b.client.Dir()))
	defer db.Close()
	var copies []trace.Trial
	for n := len(e.Trials) + 1; n <= stored; n++ {
		t := e.Trials[n%len(e.Trials)]
		t.ID, t.Pair = fmt.Sprintf("%s-t%d", e.ID, n), n
		copies = append(copies, t)
	}
	check(db.Plan(ctx, e.ID, copies))
	for _, t := range copies {
		batch, brief := store.Batch{Finished: &t}, t
		brief.Steps = nil
		for i := range t.Steps {
			batch.Events = append(batch.Events, trace.Event{Type: trace.EventStep, Trial: &brief, Step: &t.Steps[i], Number: i + 1})
		}
		check(db.Record(ctx, e.ID, batch))
	}
}

func show(what string, ms []float64) {
	slices.Sort(ms)
	n := len(ms)
	fmt.Printf("%-24s median %.0f ms, 95%% within %.0f, slowest %.0f, of %d\n", what, ms[n/2], ms[n*95/100], ms[n-1], n)
}
