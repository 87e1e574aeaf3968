// Flows measures whether comparisons and findings tell a flawed design from a harmless change.
//
//	go run ./bench/flows [-only TEXT] [-rater RATER] [-harmless=false] [-pairs N] [-parallel N] [-dir FOLDER] [-readings FILE]
//
// Each small app in apps/ is compared with a copy that has one flaw, and with copies that differ harmlessly.
// readings.json holds a large language model's readings of the clean and flawed apps. They are model-labelled. This replays
// them, and adds whatever an agent answers in that FOLDER's .ghostloop:
//
//	go run ./bench/flows -rater agent -harmless=false -readings bench/flows/readings.json -dir FOLDER
//
// The apps are model-written. Fit nothing to them, and do not bend them to a figure.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// date is fixed, since it is part of every question.
const date = "2027-01-08"

type options struct {
	only, dir, rater string
	readings         string
	pairs, parallel  int
	harmless         bool
}

func main() {
	var o options
	flag.StringVar(&o.only, "only", "", "run only this app, or those with this kind of flaw")
	flag.IntVar(&o.pairs, "pairs", 30, "the cap of each comparison")
	flag.StringVar(&o.dir, "dir", "", "keep the apps and experiments in this folder, and reuse those that it has finished")
	flag.StringVar(&o.rater, "rater", study.EmbeddingRater, "the rater")
	flag.BoolVar(&o.harmless, "harmless", true, "compare the harmless changes too")
	flag.IntVar(&o.parallel, "parallel", 1, "apps at once, so that an agent has several to answer for")
	flag.StringVar(&o.readings, "readings", "", "start from the model's readings in this file, and add the new ones to it")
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
	client, err := open(ctx, o)
	if err != nil {
		return err
	}
	defer client.Close()
	kept, err := client.List(ctx)
	if err != nil {
		return err
	}

	var total tally
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(max(1, o.parallel))
	for _, a := range apps {
		if o.only != "" && o.only != a.Name && o.only != a.Flaw.Kind {
			continue
		}
		group.Go(func() (err error) {
			name := fmt.Sprintf("%s, up to %d pairs, rated by %s", a.Name, o.pairs, o.rater)
			var e *trace.Experiment
			if k := slices.IndexFunc(kept, func(l ghostloop.Listing) bool { return l.Name == name && l.State == trace.Completed }); k >= 0 {
				e, err = client.Experiment(ctx, kept[k].ID)
			} else {
				e, err = compare(ctx, client, name, a, o)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", a.Name, err)
			}
			mu.Lock()
			defer mu.Unlock()
			total.add(e, a)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if total.print(); o.readings == "" {
		return nil
	}
	return saveReadings(ctx, o.readings, client.Dir())
}

func open(ctx context.Context, o options) (*ghostloop.Client, error) {
	dir := filepath.Join(o.dir, ".ghostloop")
	if o.readings != "" {
		if err := loadReadings(ctx, o.readings, dir); err != nil {
			return nil, fmt.Errorf("%s: %w", o.readings, err)
		}
	}
	return ghostloop.Open(ctx, ghostloop.Options{Dir: dir})
}

// compare runs an app against its copies in one experiment, so that the clean app's trials serve every comparison.
func compare(ctx context.Context, client *ghostloop.Client, name string, a app, o options) (*trace.Experiment, error) {
	dir := filepath.Join(o.dir, slug(a.Name))
	variants := []study.Variant{{Name: clean, App: filepath.Join(dir, clean)}}
	if err := a.styled().write(variants[0].App); err != nil {
		return nil, err
	}
	changes := []change{a.Flaw}
	if o.harmless {
		changes = append(changes, a.Harmless...)
	}
	for _, c := range changes {
		changed, err := a.with(c)
		if err == nil {
			err = changed.write(filepath.Join(dir, c.Kind))
		}
		if err != nil {
			return nil, err
		}
		variants = append(variants, study.Variant{Name: c.Kind, App: filepath.Join(dir, c.Kind)})
	}
	// What audits find ranks after all that users met, so leaving them out changes no figure.
	return client.Run(ctx, study.Study{
		Name: name, Mind: "builtin", Rater: o.rater, Trials: o.pairs, Variants: variants, Browser: study.Browser{Date: date},
		Tasks: []study.Task{{Goal: a.Goal, Data: a.Data, Expect: []study.Check{{Text: a.Expect}}}},
	}, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true})
}
