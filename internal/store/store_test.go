package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store/pgtest"
	"github.com/ghostloop/ghostloop/trace"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var ctx = context.Background()

func must[T any](v T, err error) T {
	ok(err)
	return v
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

// fixture is one experiment, seen through two stores as two processes would see it.
type fixture struct {
	*testing.T
	a, b  *Store
	id    string
	lease *Lease
	open  func() (*Store, error)
}

func (f fixture) newLease(s *Store) *Lease {
	l := must(s.NewLease(ctx))
	f.Cleanup(l.Close)
	return l
}

// kill leaves a lease as a dead process would, without the wait.
func (f fixture) kill(l *Lease) {
	l.stop()
	<-l.done
	ok(f.a.exec(ctx, `UPDATE leases SET beat = 0 WHERE id = $1`, l.id))
}

func (f fixture) plan(n int) {
	var trials []trace.Trial
	for i := range n {
		trials = append(trials, trace.Trial{Pair: i + 1, Variant: "v'); DROP TABLE trials; --", Task: "t"})
	}
	ok(f.a.Plan(ctx, f.id, trials))
}

func (f fixture) finish(s *Store, t trace.Trial, verdict trace.Verdict) {
	t.Verdict, t.Steps = verdict, []trace.Step{{Action: trace.Click, Target: "nul \x00 and \xff"}}
	ok(s.Record(ctx, f.id, Batch{Events: []trace.Event{{Type: trace.EventStep}}, Finished: &t}))
}

func (f fixture) events() (events []trace.Event) {
	done := make(chan struct{})
	close(done)
	for e, err := range f.b.Events(ctx, f.id, 0, done) {
		events = append(events, must(e, err))
	}
	return events
}

var cases = map[string]func(f fixture){
	"one question from many is answered once": oneQuestionFromMany,
	"a question outlives its asker":           aQuestionOutlivesItsAsker,
	"older refusals get their kinds":          olderRefusalsGetTheirKinds,
	"every trial is claimed once, and the log has no gaps": func(f fixture) {
		f.plan(60)
		f.plan(60)
		var wg sync.WaitGroup
		var claims atomic.Int32
		for _, s := range []*Store{f.a, f.b, f.a, f.b} {
			lease := f.newLease(s)
			wg.Go(func() {
				for ticket := must(s.Claim(ctx, f.id, lease)); ticket != nil; ticket = must(s.Claim(ctx, f.id, lease)) {
					claims.Add(1)
					f.finish(s, ticket.Trial, trace.Passed)
				}
			})
		}
		wg.Wait()
		trials := must(f.b.Trials(ctx, f.id))
		if len(trials) != 60 || claims.Load() < 60 || trials[59].ID != f.id+"-t60" || len(trials[0].Steps) != 1 {
			f.Errorf("%d trials from %d claims", len(trials), claims.Load())
		}
		finished := 0
		for i, e := range f.events() {
			if e.Seq != int64(i+1) {
				f.Fatalf("event %d has number %d", i+1, e.Seq)
			}
			if e.Type == trace.EventTrial {
				finished++
			}
		}
		if finished != 60 {
			f.Errorf("the log has %d finished trials", finished)
		}
	},
	"a dead lease's trial goes to another, and only the first result counts": func(f fixture) {
		f.plan(1)
		dying, heir := f.newLease(f.a), f.newLease(f.b)
		first := must(f.a.Claim(ctx, f.id, dying))
		if must(f.b.Claim(ctx, f.id, heir)) != nil {
			f.Fatal("a held trial was claimed")
		}
		f.kill(dying)
		second := must(f.b.Claim(ctx, f.id, heir))
		f.finish(f.b, second.Trial, trace.Passed)
		f.finish(f.a, first.Trial, trace.Failed)
		if counts := must(f.a.Counts(ctx, f.id)); len(counts) != 1 || counts[0].Verdict != trace.Passed || counts[0].N != 1 || second.Claims != 2 {
			f.Errorf("counts %+v, claims %d", counts, second.Claims)
		}
	},
	"an experiment has one holder, and shows as stopped when that dies": func(f fixture) {
		other, nothing := f.newLease(f.b), func(*Head) error { return nil }
		if _, err := f.b.Update(ctx, f.id, other, nothing); fault.KindOf(err) != fault.Conflict {
			f.Errorf("taking a held experiment: %v", err)
		}
		f.kill(f.lease)
		if state := must(f.b.Head(ctx, f.id)).State; state != trace.Stopped {
			f.Errorf("state %s", state)
		}
		must(f.b.Update(ctx, f.id, other, nothing))
	},
	"a refused change leaves no trace, and one that is made is logged": func(f fixture) {
		change := func(err error) func(*Head) error {
			return func(h *Head) error {
				h.State, h.Suggestions = trace.AwaitingApproval, []trace.Suggestion{{ID: "s"}}
				return err
			}
		}
		if _, err := f.a.Update(ctx, f.id, nil, change(os.ErrInvalid)); !errors.Is(err, os.ErrInvalid) || len(f.events()) != 1 {
			f.Errorf("got %v and %d events", err, len(f.events()))
		}
		must(f.a.Update(ctx, f.id, nil, change(nil)))
		if e := f.events(); len(e) != 3 || e[1].Suggestion.ID != "s" || e[2].State != trace.AwaitingApproval {
			f.Errorf("events %+v", e)
		}
	},
	"the lowest rank is kept in any order": func(f fixture) {
		for _, rank := range []int64{5, 2, 9} {
			ok(f.a.Record(ctx, f.id, Batch{Sightings: []Ranked[trace.Sighting]{{"k", rank, trace.Sighting{Task: fmt.Sprint(rank)}}}}))
			if rank == 5 {
				ok(f.a.SaveFlaws(ctx, f.id, "k", []trace.Flaw{{Kind: "label"}}))
			}
		}
		if got := must(f.b.Sightings(ctx, f.id)); len(got) != 1 || got[0].Task != "2" || !got[0].Audited || len(got[0].Flaws) != 1 {
			f.Errorf("got %+v", got)
		}
	},
	"delete frees only what nothing else uses": func(f fixture) {
		shared, own := []byte("\xff\xd8shared"), []byte("\xff\xd8own")
		ok(f.a.Create(ctx, Head{ID: f.id + "x"}, f.lease, [][]byte{shared}))
		ok(f.a.PutBlob(ctx, f.id, Hash(shared), shared))
		ok(f.a.PutBlob(ctx, f.id, Hash(own), own))
		must(f.a.Shelf("").Put(ctx, f.id, []byte("kept")))
		ok(f.a.Delete(ctx, f.id))
		must(f.b.Picture(ctx, Hash(shared)))
		if _, err := f.b.Picture(ctx, Hash(own)); fault.KindOf(err) != fault.NotFound {
			f.Errorf("an unused picture: %v", err)
		}
		if string(must(f.b.Shelf("").Put(ctx, f.id, []byte("later")))) != "kept" {
			f.Error("ratings kept between runs were lost")
		}
	},
	"parallel calls in two processes never pass the budget": func(f fixture) {
		var wg sync.WaitGroup
		for i := range 8 {
			s := []*Store{f.a, f.b}[i%2]
			ledger := s.Ledger(f.id, f.newLease(s), 1)
			wg.Go(func() {
				for n := 0; ; n++ {
					key := fmt.Sprint(i, "/", n)
					if _, err := ledger.Reserve(ctx, key, 0.25); fault.KindOf(err) == fault.Halted {
						return
					}
					ok(ledger.Settle(ctx, key, trace.Call{Charge: 0.125, Trial: key, Usage: trace.Usage{Calls: 1}}, []byte("reply")))
				}
			})
		}
		wg.Wait()
		calls := must(f.a.Calls(ctx, f.id, ""))
		if len(calls) != 7 {
			f.Errorf("%d calls were made, and the budget has room to reserve 7", len(calls))
		}
		if reply := must(f.b.Ledger(f.id, f.lease, 1).Reserve(ctx, calls[0].Trial, 0.25)); string(reply) != "reply" {
			f.Errorf("a paid call was not replayed: %q", reply)
		}
	},
	"a pause reaches other processes, and is never shortened": func(f fixture) {
		ok(f.a.Ledger(f.id, f.lease, 0).Pause(ctx, f.id, time.Now().Add(time.Hour)))
		ok(f.a.Ledger(f.id, f.lease, 0).Pause(ctx, f.id, time.Now()))
		if until := must(f.b.Ledger(f.id, f.lease, 0).PausedUntil(ctx, f.id)); time.Until(until) < 30*time.Minute {
			f.Errorf("paused until %v", until)
		}
	},
	"data from a newer release is refused": func(f fixture) {
		ok(f.a.exec(ctx, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))
		defer func() { ok(f.a.exec(ctx, `DELETE FROM goose_db_version WHERE version_id = 999`)) }()
		if _, err := f.open(); fault.HintOf(err) != "Upgrade GhostLoop. The data was not touched." {
			f.Errorf("got %v", err)
		}
	},
}

func runCases(t *testing.T, open func() (*Store, error)) {
	n := 0
	for name, run := range cases {
		n++
		t.Run(name, func(t *testing.T) {
			f := fixture{T: t, id: fmt.Sprint("e", n), open: open}
			var wg sync.WaitGroup
			for _, s := range []**Store{&f.a, &f.b} {
				wg.Go(func() { *s = must(open()) })
			}
			wg.Wait()
			t.Cleanup(func() { ok(errors.Join(f.a.Close(), f.b.Close())) })
			f.lease = f.newLease(f.a)
			ok(f.a.Create(ctx, Head{ID: f.id, State: trace.Baseline}, f.lease, nil))
			run(f)
		})
	}
}

func TestSQLite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name")
	runCases(t, func() (*Store, error) { return OpenFolder(ctx, dir) })
	if mode := must(os.Stat(dir)).Mode().Perm(); mode != 0o700 || string(must(os.ReadFile(filepath.Join(dir, ".gitignore")))) != "*\n" {
		t.Errorf("the folder has mode %o, or does not ignore itself", mode)
	}
}

func TestPostgres(t *testing.T) {
	server := pgtest.Start(t)
	open := func() (*Store, error) { return OpenPostgres(ctx, server.URL) }
	runCases(t, open)
	s := must(open())
	defer s.Close()
	before := len(must(s.Heads(ctx)))
	server.Restart()
	if after := len(must(s.Heads(ctx))); after != before {
		t.Errorf("%d experiments before the restart, %d after", before, after)
	}
}

func TestAFullDiskIsNamed(t *testing.T) {
	s := must(OpenFolder(ctx, t.TempDir()))
	defer s.Close()
	lease := must(s.NewLease(ctx))
	defer lease.Close()
	must(s.writes.Exec(`PRAGMA max_page_count = 100`))
	err := s.Create(ctx, Head{ID: "e"}, lease, [][]byte{make([]byte, 1<<20)})
	if fault.KindOf(err) != fault.Unavailable || len(must(s.Heads(ctx))) != 0 {
		t.Errorf("got %v", err)
	}
}
