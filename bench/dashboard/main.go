// Command dashboard measures the dashboard on the café sample, and takes its picture for the README.
//
//	go run ./bench/dashboard speed     the report's size at 240 trials, then response times at 10,000
//	go run ./bench/dashboard users     GhostLoop's own built-in users, on the dashboard
//	go run ./bench/dashboard picture   writes docs/dashboard.png
package main

import (
	"context"
	"log"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/server"
	"github.com/ghostloop/ghostloop/internal/server/puppet"
	"github.com/ghostloop/ghostloop/samples"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// bench is a served dashboard with a data folder of its own. A failure panics, so that deferred clean-up runs.
type bench struct {
	dir    string
	client *ghostloop.Client
	url    string
}

func main() {
	commands := map[string]func(bench, context.Context){"speed": bench.speed, "users": bench.users, "picture": bench.picture}
	if len(os.Args) != 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: dashboard speed | users | picture")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	b := bench{dir: must(os.MkdirTemp("", "ghostloop-bench-"))}
	defer os.RemoveAll(b.dir)
	b.client = must(ghostloop.Open(ctx, ghostloop.Options{Dir: filepath.Join(b.dir, "data")}))
	defer b.client.Close()
	ready := make(chan string)
	go func() {
		check(server.Serve(ctx, b.client, server.Options{Addr: "127.0.0.1:0", Ready: func(url string) { ready <- url }}))
	}()
	b.url = <-ready
	commands[os.Args[1]](b, ctx)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// cafe runs the sample until its suggestion awaits approval. No trials means the default number.
func (b bench) cafe(ctx context.Context, trials int) *trace.Experiment {
	s := must(study.Load(must(samples.Write(b.dir, "cafe"))))
	s.Trials = trials
	return must(b.client.Run(ctx, s, ghostloop.RunOptions{NoAudits: true}))
}

func (b bench) picture(ctx context.Context) {
	e := b.cafe(ctx, 0)
	check(b.client.Approve(ctx, e.Suggestions[0].ID))
	check(b.client.Wait(ctx, e.ID))

	page := puppet.Launch(ctx, log.Panic)
	defer page.Close()
	page.Theme("light")
	page.Open(b.url + "#/e/" + e.ID + "/results")
	// The picture ends below the findings.
	page.Resize(1280, 40+puppet.Eval[int64](page, `Math.round(document.querySelector("main ol.card").getBoundingClientRect().bottom)`))
	page.Settle()
	check(os.WriteFile("docs/dashboard.png", page.Picture(), 0o644))
}
