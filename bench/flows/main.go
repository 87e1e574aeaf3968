// Flows measures, with no key, whether comparisons and findings tell a flawed design from a harmless change.
//
//	go run ./bench/flows [-only TEXT] [-pairs N] [-dir FOLDER [-for DURATION]]
//
// Each small app in apps/ is compared with a copy that has one flaw, and with copies that differ harmlessly.
// The apps are model-written, apart from the built-in user's tuning: do not tune on them, or bend them to a figure.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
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
	flag.StringVar(&o.only, "only", "", "run only this app, or those with this kind of flaw")
	flag.IntVar(&o.pairs, "pairs", 30, "the cap of each comparison")
	flag.StringVar(&o.dir, "dir", "", "keep the apps and experiments in this folder, and reuse those that it has finished")
	flag.DurationVar(&o.limit, "for", 0, "start no app after this long; the same -dir goes on from there")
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
	client, err := ghostloop.Open(ctx, ghostloop.Options{Dir: filepath.Join(o.dir, ".ghostloop")})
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
		if o.only != "" && o.only != a.Name && o.only != a.Flaw.Kind {
			continue
		}
		name := fmt.Sprintf("%s, up to %d pairs", a.Name, o.pairs)
		var e *trace.Experiment
		switch k := slices.IndexFunc(kept, func(l ghostloop.Listing) bool { return l.Name == name && l.State == trace.Completed }); {
		case k >= 0:
			e, err = client.Experiment(ctx, kept[k].ID)
		case o.limit > 0 && time.Since(began) > o.limit:
			return errors.New("the time is up: run it again to go on")
		default:
			e, err = compare(ctx, client, name, a, o)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", a.Name, err)
		}
		total.add(e, a)
	}
	total.print()
	return nil
}

// compare runs an app against its copies in one experiment, so that the clean app's trials serve every comparison.
func compare(ctx context.Context, client *ghostloop.Client, name string, a app, o options) (*trace.Experiment, error) {
	dir := filepath.Join(o.dir, slug(a.Name))
	variants := []study.Variant{{Name: clean, App: filepath.Join(dir, clean)}}
	if err := a.styled().write(variants[0].App); err != nil {
		return nil, err
	}
	for _, c := range append([]change{a.Flaw}, a.Harmless...) {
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
		Name: name, Mind: "builtin", Rater: "embedding", Trials: o.pairs, Variants: variants,
		Tasks: []study.Task{{Goal: a.Goal, Data: a.Data, Expect: []study.Check{{Text: a.Expect}}}},
	}, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true})
}
