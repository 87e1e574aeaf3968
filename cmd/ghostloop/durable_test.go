//go:build linux

package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/store/pgtest"
	"github.com/ghostloop/ghostloop/trace"
)

var kills = flag.Int("kills", 3, "the number of kills that the loop must survive")

// client reads the desk's data while other processes write it.
func (d *desk) client() *ghostloop.Client {
	c := must(ghostloop.Open(context.Background(), ghostloop.Options{Dir: filepath.Join(d.dir, "data")}))
	d.Cleanup(func() { _ = c.Close() })
	return c
}

// next is the command that takes the loop on from where it stands, or nil once it has been round.
func next(c *ghostloop.Client) []string {
	x, err := c.Overview(context.Background(), "")
	switch {
	case err != nil:
		return append([]string{"run", bookingApp, "--trials", "6", "--no-reuse"}, book...)
	case x.State == trace.Stopped || x.State.Running():
		return []string{"resume", x.ID}
	case len(x.Comparisons) == 0:
		return []string{"approve", x.Suggestions[0].ID}
	}
	return nil
}

var states = []trace.State{trace.Importing, trace.Baseline, trace.Observing, trace.Proposing, trace.Building, trace.Validating, trace.Retesting, trace.Comparing}

// killer spreads its kills evenly over the loop's states, each a random while after the state begins.
type killer struct {
	rng   *rand.Rand
	total int
	// in lists the states in which the kills fell.
	in []trace.State
}

// goRound takes the loop round, in as many processes as the killer makes it need.
func (d *desk) goRound(k *killer) trace.Experiment {
	c := d.client()
	state := func() trace.State {
		progress, _ := c.Progress(context.Background(), "")
		return progress.State
	}
	for args := next(c); args != nil; args = next(c) {
		p := d.start(args...)
		if len(k.in) < k.total {
			target := len(k.in) * len(states) / k.total
			d.until("the state to kill in", func() bool { return p.ended() || slices.Index(states, state()) >= target })
			time.Sleep(time.Duration(k.rng.ExpFloat64() * float64(150*time.Millisecond)))
		}
		if now := state(); len(k.in) < k.total && now.Running() && !p.ended() {
			k.in = append(k.in, now)
			d.survivors() // notes the browser's group while it can be told
			p.kill()
			// Until the dead process's lease runs out, the next would be killed before it had begun.
			d.until("the run to show as stopped", func() bool { return !state().Running() })
		} else if <-p.done; p.status != 0 {
			d.Fatalf("%q: status %d\n%s", args, p.status, p.all.String())
		}
	}
	d.until("every process to end", func() bool { return len(d.survivors()) == 0 })
	return d.experiment("show")
}

func TestKillsAtAnyStageLoseNoTrialAndCountNoneTwice(t *testing.T) {
	t.Parallel()
	want := newDesk(t).goRound(&killer{})
	const each = 25
	for first := 0; first < *kills; first += each {
		t.Run(fmt.Sprint("from ", first), func(t *testing.T) {
			t.Parallel()
			k := &killer{rng: rand.New(rand.NewPCG(1, uint64(first))), total: min(each, *kills-first)}
			defer func() { t.Log("killed in", k.in) }()
			// The last states are so short that a round may end with kills to spare.
			for round := 0; round < 5 && len(k.in) < k.total; round++ {
				got := newDesk(t).goRound(k)
				if !slices.Equal(journeys(got), journeys(want)) || !reflect.DeepEqual(got.Comparisons, want.Comparisons) || !reflect.DeepEqual(got.Results, want.Results) {
					t.Fatalf("after kills: %s\nunbroken: %s", got.Summary, want.Summary)
				}
			}
		})
	}
}

func TestNothingOutlivesASignal(t *testing.T) {
	t.Parallel()
	for name, signals := range map[string][]os.Signal{
		"one": {os.Interrupt}, "several": {os.Interrupt, os.Interrupt, syscall.SIGTERM}, "a kill": {os.Kill},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			address := freeAddress()
			// The study's own server must end too. Any that answers will do, and the dashboard is at hand.
			d.write("study.yaml", fmt.Sprintf("variants: [{app: %q, serve: 'ghostloop serve --addr %[1]s'}]\ntasks: [{goal: Look around}]\ntrials: 5000\nrater: words", address))
			p := d.start("run", "study.yaml")
			if d.untilItSays(p, "Sending users"); len(d.survivors()) < 3 {
				t.Fatalf("the browser and the server are not seen: %q", d.survivors())
			}
			for _, signal := range signals {
				_ = p.Process.Signal(signal)
			}
			<-p.done
			if signals[0] != os.Kill && (p.status != 3 || !strings.Contains(p.all.String(), "ghostloop resume")) {
				t.Errorf("status %d\n%s", p.status, p.all.String())
			}
			d.until("every process and folder to go", func() bool { return len(d.survivors())+len(must(os.ReadDir(d.tmp))) == 0 })
		})
	}
}

func freeAddress() string {
	l := must(net.Listen("tcp", "127.0.0.1:0"))
	defer l.Close()
	return l.Addr().String()
}

func TestAnAppThatIsNotRunningIsNamed(t *testing.T) {
	d := newDesk(t)
	p := d.start("run", freeAddress(), "--goal", "Book", "--rater", "words")
	if <-p.done; p.status != 3 || !strings.Contains(p.all.String(), "Start the app") || len(d.survivors()) > 0 {
		t.Errorf("status %d, survivors %q\n%s", p.status, d.survivors(), p.all.String())
	}
}

func TestWorkersGiveTheResultsOfOneProcess(t *testing.T) {
	t.Parallel()
	args := append([]string{"run", bookingApp, "--trials", "20", "--no-reuse", "--concurrency", "1"}, book...)
	want := newDesk(t).experiment(args...)

	db, d := pgtest.Start(t), newDesk(t)
	d.env = append(d.env, "GHOSTLOOP_DATABASE_URL="+db.URL)
	var workers []*process
	for range 3 {
		workers = append(workers, d.start("worker", "--concurrency", "1"))
		d.untilItSays(workers[len(workers)-1], "Waiting for trials")
	}
	p := d.start(append(args, "--json")...)
	d.untilItSays(workers[0], "Working on")
	d.untilItSays(p, " 4 of 20")
	workers[0].kill()
	d.untilItSays(p, " 8 of 20")
	db.Restart()
	var got trace.Experiment
	if <-p.done; p.status != 0 || json.Unmarshal([]byte(p.stdout.String()), &got) != nil {
		t.Fatalf("status %d\n%s", p.status, p.all.String())
	}
	if !slices.Equal(journeys(got), journeys(want)) {
		t.Errorf("with workers: %s\nalone: %s", got.Summary, want.Summary)
	}
	if workers[1].ended() || workers[2].ended() {
		t.Errorf("a worker did not outlast the restart:\n%s%s", workers[1].all.String(), workers[2].all.String())
	}
}
