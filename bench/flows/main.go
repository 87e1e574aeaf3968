// Flows measures, with no key, whether comparisons and findings tell a flawed design from a harmless change.
//
//	go run ./bench/flows [-only TEXT] [-pairs N] [-dir FOLDER]
//
// Each small app in apps/ is compared with a copy that has one flaw, and with copies that differ harmlessly.
// The apps are model-written, apart from the built-in user's tuning: do not tune on them, or bend them to a figure.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func main() {
	only := flag.String("only", "", "run only the changes of this app or kind, or the flawed or harmless ones")
	pairs := flag.Int("pairs", 200, "the cap of each comparison")
	dir := flag.String("dir", "", "keep the apps and experiments in this folder, to read with ghostloop serve")
	flag.Parse()
	if err := run(*only, *dir, *pairs); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(only, dir string, pairs int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	apps, err := loadApps()
	if err != nil {
		return err
	}
	if dir == "" {
		if dir, err = os.MkdirTemp("", "ghostloop-flows-"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	client, err := ghostloop.Open(ctx, ghostloop.Options{Dir: filepath.Join(dir, ".ghostloop"), Concurrency: 3})
	if err != nil {
		return err
	}
	defer client.Close()

	var total tally
	for _, a := range apps {
		for i, c := range slices.Concat(a.Harmless, []change{a.Flaw}) {
			class := "flawed"
			if i < len(a.Harmless) {
				class = "harmless"
			}
			if only != "" && !slices.Contains([]string{a.Name, c.Kind, class}, only) {
				continue
			}
			e, err := compare(ctx, client, filepath.Join(dir, slug(a.Name)), a, c, pairs)
			if err != nil {
				return fmt.Errorf("%s, %s: %w", a.Name, c.Kind, err)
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
			fmt.Printf("%s  %-19s %-13s %3d → %3d of %3d  %-12s %-12s %s\n", e.ID, a.Name, c.Kind,
				v.Before.Passed, v.After.Passed, v.Pairs, v.Verdict, v.Effort, strings.Join(notes, "; "))
		}
	}
	total.print()
	return nil
}

// compare runs an app against itself with one change.
func compare(ctx context.Context, client *ghostloop.Client, dir string, a app, c change, pairs int) (*trace.Experiment, error) {
	changed, err := a.with(c)
	if err != nil {
		return nil, err
	}
	before, after := filepath.Join(dir, "clean"), filepath.Join(dir, c.Kind)
	if err := cmp.Or(a.styled().write(before), changed.write(after)); err != nil {
		return nil, err
	}
	e, err := client.Run(ctx, study.Study{
		Name: a.Name + ": " + c.Kind, Mind: "builtin", Rater: "embedding", Trials: pairs,
		Variants: []study.Variant{{Name: "clean", App: before}, {Name: c.Kind, App: after}},
		Tasks:    []study.Task{{Goal: a.Goal, Data: a.Data, Expect: []study.Check{{Text: a.Expect}}}},
	}, ghostloop.RunOptions{})
	if err == nil && len(e.Comparisons) == 0 {
		err = fmt.Errorf("the experiment is %s, with no comparison: %s", e.State, e.Reason)
	}
	return e, err
}
