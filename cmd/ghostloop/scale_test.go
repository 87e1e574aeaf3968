//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop/internal/llm/llmtest"
	"github.com/ghostloop/ghostloop/internal/store/pgtest"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// megabytes is the memory of the desk's processes, browser included, with shared pages counted once.
func (d *desk) megabytes() (total float64) {
	for _, dir := range d.survivors() {
		var kilobytes float64
		rollup, _ := os.ReadFile(dir + "/smaps_rollup")
		_, rest, _ := strings.Cut(string(rollup), "\nPss:")
		_, _ = fmt.Sscan(rest, &kilobytes)
		total += kilobytes / 1024
	}
	return total
}

// timed is a command's run, with its memory at each second.
type timed struct {
	trace.Experiment
	seconds float64
	memory  []float64
}

// timed runs a command, and calls each, which may be nil, with every reading of memory.
func (d *desk) timed(each func(megabytes float64), args ...string) (run timed) {
	began, p := time.Now(), d.start(append(args, "--json")...)
	for !p.ended() {
		select {
		case <-p.done:
		case <-time.After(time.Second):
			if run.memory = append(run.memory, d.megabytes()); each != nil {
				each(run.memory[len(run.memory)-1])
			}
		}
	}
	run.seconds = time.Since(began).Seconds()
	if p.status != 0 || json.Unmarshal([]byte(p.stdout.String()), &run.Experiment) != nil {
		d.Fatalf("status %d\n%s", p.status, p.all.String())
	}
	if slices.ContainsFunc(run.Trials, func(t trace.Trial) bool { return t.Verdict == trace.Errored }) {
		d.Error("a trial ended in an error")
	}
	return run
}

func (run timed) report(b *testing.B, name string) {
	b.ReportMetric(run.seconds, name+"-s")
	b.ReportMetric(slices.Max(append(run.memory, 0)), name+"-MB")
}

func (d *desk) cafe(trials int, flags ...string) timed {
	return d.timed(nil, append([]string{"run", must(samples.Write(d.dir, "cafe")), "--trials", strconv.Itoa(trials)}, flags...)...)
}

func BenchmarkDemo(b *testing.B) {
	newDesk(b).timed(nil, "demo").report(b, "loop")
	newDesk(b).timed(nil, "demo", "--ab").report(b, "ab")
}

func BenchmarkSharedWork(b *testing.B) {
	shared, live := newDesk(b).cafe(1000), newDesk(b).cafe(1000, "--no-reuse")
	if !slices.Equal(journeys(shared.Experiment), journeys(live.Experiment)) {
		b.Error("the journeys differ")
	}
	shared.report(b, "shared-1000")
	live.report(b, "live-1000")
	newDesk(b).cafe(100).report(b, "shared-100")
	newDesk(b).cafe(100, "--no-reuse").report(b, "live-100")
}

func BenchmarkSoak(b *testing.B) {
	d := newDesk(b)
	c, readings := d.client(), map[int][]float64{}
	run := d.timed(func(megabytes float64) {
		if progress, _ := c.Progress(context.Background(), ""); progress.State == trace.Baseline {
			readings[progress.Done/200] = append(readings[progress.Done/200], megabytes)
		}
	}, append([]string{"run", bookingApp, "--trials", "5000", "--no-reuse"}, book...)...)
	if left := d.survivors(); len(run.Trials) != 5000 || len(left) > 0 {
		b.Errorf("%d trials; processes left: %q", len(run.Trials), left)
	}
	run.report(b, "all")
	for name, part := range map[string][]float64{"near-500-MB": readings[2], "last-200-MB": readings[24]} {
		slices.Sort(part)
		b.ReportMetric(part[len(part)/2], name)
	}
}

// The process that starts the study is one of the workers.
func BenchmarkWorkers(b *testing.B) {
	link := regexp.MustCompile(`(\d+) (?:Book a table|Confirm)`)
	llmtest.Serve(b, func(c llmtest.Call) llmtest.Answer {
		time.Sleep(time.Second)
		if match := link.FindAllStringSubmatch(c.User, -1); match != nil {
			return llmtest.JSON(map[string]any{"remark": "On.", "action": "click", "control": must(strconv.Atoi(match[len(match)-1][1]))})
		}
		return llmtest.JSON(map[string]any{"remark": "No.", "action": "give_up"})
	})
	db := pgtest.Start(b)
	for _, workers := range []int{1, 3} {
		d := newDesk(b)
		d.env = append(d.env, "GHOSTLOOP_DATABASE_URL="+db.URL)
		for range workers - 1 {
			d.untilItSays(d.start("worker", "--concurrency", "4"), "Waiting for trials")
		}
		run := d.timed(nil, append([]string{"run", bookingApp, "--trials", "180", "--concurrency", "4", "--mind", llmtest.Haiku}, book...)...)
		if run.Results[0].Passed != 180 {
			b.Error(run.Summary)
		}
		b.ReportMetric(run.seconds, fmt.Sprint(workers, "-workers-s"))
	}
}

func BenchmarkStartUp(b *testing.B) {
	d := newDesk(b)
	b.Run("help", func(b *testing.B) {
		for b.Loop() {
			d.run("--help")
		}
	})
	b.Run("first step", func(b *testing.B) {
		for b.Loop() {
			p := newDesk(b).start(append([]string{"run", bookingApp, "--trials", "1"}, book...)...)
			d.untilItSays(p, "click")
			p.kill()
		}
	})
}

// BenchmarkReading times what is done with a finished experiment, through each interface.
func BenchmarkReading(b *testing.B) {
	for _, trials := range []int{60, 600} {
		d, ctx, address := newDesk(b), b.Context(), freeAddress()
		d.cafe(trials)
		c := d.client()
		d.untilItSays(d.start("serve", "--addr", address), "dashboard is at")
		agent := must(mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(ctx, &mcp.CommandTransport{Command: d.command("ghostloop", "mcp")}, nil))
		get := func(path string) {
			response, err := http.Get("http://" + address + path)
			ok(err)
			defer response.Body.Close()
			if must(io.Copy(io.Discard, response.Body)); response.StatusCode != http.StatusOK {
				b.Fatal(path, response.Status)
			}
		}
		call := func(tool string) {
			if must(agent.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: map[string]any{}})).IsError {
				b.Fatal(tool)
			}
		}
		for name, do := range map[string]func(){
			"library results": func() { must(c.Overview(ctx, "")) },
			"library trials":  func() { must(c.Experiment(ctx, "")) },
			"library reweigh": func() { must(c.Reweigh(ctx, "", study.Population{Personas: study.Weights{"newbie": 1}})) },
			"library html":    func() { ok(c.Export(ctx, "", "html", io.Discard)) },
			"cli results":     func() { d.run("show") },
			"cli trials":      func() { d.run("show", "--json") },
			"cli html":        func() { d.run("export", "--format", "html", "--out", "report.html") },
			"api results":     func() { get("/api/summary") },
			"api trials":      func() { get("/api/results") },
			"mcp results":     func() { call("get_results") },
			"mcp trials":      func() { call("list_trials") },
		} {
			b.Run(fmt.Sprint(name, " ", trials), func(b *testing.B) {
				for b.Loop() {
					do()
				}
			})
		}
		ok(agent.Close())
	}
}
