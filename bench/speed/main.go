// Speed runs the same trials through GhostLoop and through a lean Playwright script, in turn, and compares their rates.
// Each side is a process of its own, timed from start to exit. It needs Node.js, and an idle machine.
// GhostLoop stores its trials and draws its findings in that time. It skips audits and suggestions, which follow the trials.
//
//	go run ./bench/speed [-trials 100] [-concurrency 4,16] [-apps small,heavy,react]
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
)

var (
	//go:embed lean.mjs
	leanScript []byte
	//go:embed order.html
	orderPage string
)

// job is what either side is asked to do.
type job struct {
	URL         string     `json:"url"`
	Task        study.Task `json:"task"`
	Trials      int        `json:"trials"`
	Concurrency int        `json:"concurrency"`
	Browser     string     `json:"browser"`
}

func main() {
	trials := flag.Int("trials", 100, "trials in each run")
	levels := flag.String("concurrency", "4,16", "numbers of trials at once to try")
	apps := flag.String("apps", "small,heavy,react", "apps to run on")
	ours := flag.String("job", "", "run one job through GhostLoop, as the benchmark does")
	flag.Parse()
	if *ours != "" {
		runOurs(*ours)
		return
	}
	cache := filepath.Join(must(os.UserCacheDir()), "ghostloop")
	script := installLean(filepath.Join(cache, "bench"))
	order := serveOrder()
	defer order.Close()
	cafe, task := buildCafe(cache)
	defer cafe.Close()
	urls := map[string]string{"small": order.URL, "heavy": order.URL + "/?heavy", "react": cafe.URL}

	for app := range strings.SplitSeq(*apps, ",") {
		best := map[string]float64{}
		for level := range strings.SplitSeq(*levels, ",") {
			j := string(must(json.Marshal(job{urls[app], task, *trials, must(strconv.Atoi(level)), must(browser.Find(false))})))
			for _, side := range [][]string{{"ghostloop", must(os.Executable()), "-job", j}, {"playwright", "node", script, j}} {
				u := measure(exec.Command(side[1], side[2:]...))
				rate := float64(*trials) / u.wall.Minutes()
				best[side[0]] = max(best[side[0]], rate)
				fmt.Printf("%-6s %-10s %2s at once %6.0f trials/min %6.3f CPU s/trial %5d MB\n", app, side[0], level, rate, u.cpu.Seconds()/float64(*trials), u.peak)
			}
		}
		fmt.Printf("%-6s ratio of the best rates: %.2f\n\n", app, best["ghostloop"]/best["playwright"])
	}
}

func runOurs(text string) {
	var j job
	check(json.Unmarshal([]byte(text), &j))
	ctx, dir := context.Background(), must(os.MkdirTemp("", "ghostloop-bench-"))
	defer os.RemoveAll(dir)
	client := must(ghostloop.Open(ctx, ghostloop.Options{Dir: dir, Concurrency: j.Concurrency}))
	defer client.Close()
	s := study.Study{Variants: []study.Variant{{App: j.URL}}, Tasks: []study.Task{j.Task}, Mind: "path", Rater: "words", Trials: j.Trials}
	if result := must(client.Run(ctx, s, ghostloop.RunOptions{NoReuse: true, NoAudits: true, NoSuggestions: true})).Results[0]; result.Passed != j.Trials {
		log.Fatalf("%d of %d trials passed", result.Passed, j.Trials)
	}
}

func installLean(dir string) string {
	check(os.MkdirAll(dir, 0o700))
	check(exec.Command("npm", "install", "--ignore-scripts", "--prefix", dir, "playwright-core@1.64.1").Run())
	script := filepath.Join(dir, "lean.mjs")
	check(os.WriteFile(script, leanScript, 0o600))
	return script
}

func serveOrder() *httptest.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, orderPage) })
	mux.HandleFunc("/order", func(http.ResponseWriter, *http.Request) { time.Sleep(200 * time.Millisecond) })
	return httptest.NewServer(mux)
}

// buildCafe serves the sample export. Its task fits the other apps too.
func buildCafe(cache string) (*build.Preview, study.Task) {
	ctx, dir := context.Background(), must(os.MkdirTemp("", "ghostloop-bench-"))
	defer os.RemoveAll(dir)
	file := must(samples.Write(dir, "cafe"))
	task := must(study.Parse(must(os.ReadFile(file)), filepath.Dir(file))).Tasks[0]
	task.Expect = task.Expect[:1]
	tree := must(archive.Read(filepath.Join(filepath.Dir(file), "app")))
	return must(must(build.New(build.Options{CacheDir: cache}).Build(ctx, tree, nil)).Serve(ctx)), task
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
