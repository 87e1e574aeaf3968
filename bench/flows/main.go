// Flows measures, with no key, whether comparisons and findings tell a flawed design from a harmless change.
//
//	go run ./bench/flows [-only TEXT] [-pairs N] [-dir FOLDER [-for DURATION]]
//
// Each small app in apps/ is compared with a copy that has one flaw, and with copies that differ harmlessly.
// The apps are model-written, apart from the built-in user's tuning: do not tune on them, or bend them to a figure.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

type options struct {
	only, dir string
	pairs     int
	limit     time.Duration
}

func main() {
	var o options
	flag.StringVar(&o.only, "only", "", "run only the changes of this app or kind, or the flawed or harmless ones")
	flag.IntVar(&o.pairs, "pairs", 200, "the cap of each comparison")
	flag.StringVar(&o.dir, "dir", "", "keep the apps and experiments in this folder, and reuse those that it has finished")
	flag.DurationVar(&o.limit, "for", 0, "start no comparison after this long; the same -dir goes on from there")
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(o options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	apps, err := loadApps()
	if err != nil {
		return err
	}
	if o.dir == "" {
		if o.dir, err = os.MkdirTemp("", "ghostloop-flows-"); err != nil {
			return err
		}
		defer os.RemoveAll(o.dir)
	}
	client, err := ghostloop.Open(ctx, ghostloop.Options{Dir: filepath.Join(o.dir, ".ghostloop"), Concurrency: 3})
	if err != nil {
		return err
	}
	defer client.Close()
	kept, err := client.List(ctx)
	if err != nil {
		return err
	}

	var total tally
	began := time.Now()
	for _, a := range apps {
		for i, c := range slices.Concat(a.Harmless, []change{a.Flaw}) {
			class := "flawed"
			if i < len(a.Harmless) {
				class = "harmless"
			}
			if o.only != "" && !slices.Contains([]string{a.Name, c.Kind, class}, o.only) {
				continue
			}
			name := fmt.Sprintf("%s: %s, up to %d pairs", a.Name, c.Kind, o.pairs)
			var e *trace.Experiment
			switch k := slices.IndexFunc(kept, func(l ghostloop.Listing) bool { return l.Name == name && l.State == trace.Completed }); {
			case k >= 0:
				e, err = client.Overview(ctx, kept[k].ID)
			case o.limit > 0 && time.Since(began) > o.limit:
				return errors.New("the time is up: run it again to go on")
			default:
				e, err = compare(ctx, client, name, a, c, o)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			var notes []string
			if i == 0 {
				// A harmless comparison runs to its cap, so it has the most trials of the clean app.
				notes = total.clean(e)
			}
			if class == "harmless" {
				notes = append(notes, total.harmless(e)...)
			} else {
				notes = total.flawed(e, c)
			}
			v := e.Comparisons[0]
			fmt.Printf("%s  %-19s %-13s %3d → %3d of %3d  %-12s %-12s %3d s  %s\n", e.ID, a.Name, c.Kind,
				v.Before.Passed, v.After.Passed, v.Pairs, v.Verdict, v.Effort, e.DurationMS/1000, strings.Join(notes, "; "))
		}
	}
	total.print()
	return nil
}

// compare runs an app against itself with one change.
func compare(ctx context.Context, client *ghostloop.Client, name string, a app, c change, o options) (*trace.Experiment, error) {
	changed, err := a.with(c)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(o.dir, slug(a.Name))
	before, after := filepath.Join(dir, "clean"), filepath.Join(dir, c.Kind)
	if err := cmp.Or(a.styled().write(before), changed.write(after)); err != nil {
		return nil, err
	}
	// What audits find ranks after all that users met, so leaving them out changes no figure.
	e, err := client.Run(ctx, study.Study{
		Name: name, Mind: "builtin", Rater: "embedding", Trials: o.pairs,
		Variants: []study.Variant{{Name: "clean", App: before}, {Name: c.Kind, App: after}},
		Tasks:    []study.Task{{Goal: a.Goal, Data: a.Data, Expect: []study.Check{{Text: a.Expect}}}},
	}, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true})
	if err == nil && len(e.Comparisons) == 0 {
		err = fmt.Errorf("the experiment is %s, with no comparison: %s", e.State, e.Reason)
	}
	return e, err
}
