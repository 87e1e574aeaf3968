// Corpus runs the studies of public exports that GhostLoop was not built around, and prints how many users finished.
//
//	go run ./bench/corpus [-set tuning|check] [-only NAME,...] [-mind MIND] [-rater RATER] [-trials N] [-journeys] [-write FILE] FOLDER
//
// A study that gives no date runs on 2027-01-04.
// FOLDER holds the ZIPs that the studies name. README.md says where each comes from, and keeps the sets apart.
package main

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
)

//go:embed all:tuning all:check
var shipped embed.FS

// date is the day on which the studies were written. Their apps' mock events expire.
const date = "2027-01-04"

type options struct {
	set, only, mind, rater string
	studies, dir, zips     string
	write                  string
	trials, parallel       int
	journeys, first        bool
}

func main() {
	var o options
	flag.StringVar(&o.set, "set", "tuning", "tuning or check")
	flag.StringVar(&o.only, "only", "", "run only the studies whose names hold one of these, with commas between")
	flag.StringVar(&o.mind, "mind", "", "the mind, such as path")
	flag.StringVar(&o.rater, "rater", study.EmbeddingRater, "the rater")
	flag.IntVar(&o.trials, "trials", 0, "users for each task")
	flag.IntVar(&o.parallel, "parallel", 1, "studies at once, so that an agent has several to answer for")
	flag.BoolVar(&o.first, "first", false, "run only the first task of each study")
	flag.BoolVar(&o.journeys, "journeys", false, "print the steps of each trial that did not pass")
	flag.StringVar(&o.studies, "studies", "", "read the sets from this folder, while writing them")
	flag.StringVar(&o.dir, "dir", "", "keep the experiments in this data folder")
	flag.StringVar(&o.write, "write", "", "put the check set's totals in this file, which internal/rater embeds")
	flag.Parse()
	if o.zips = flag.Arg(0); flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(o options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if o.journeys && o.set == "check" && o.mind != study.PathMind {
		return errors.New("the check set gives only totals: an app whose journeys are read has joined the tuning set")
	}
	if o.write != "" && (o.set != "check" || o.only != "" || o.mind != "") {
		return errors.New("-write stores the built-in user's totals on the whole check set: give -set check, and neither -only nor -mind")
	}
	studies, err := load(o)
	if err != nil {
		return err
	}
	if o.dir == "" {
		if o.dir, err = os.MkdirTemp("", "ghostloop-corpus-"); err != nil {
			return err
		}
		defer os.RemoveAll(o.dir)
	}
	client, err := ghostloop.Open(ctx, ghostloop.Options{Dir: o.dir})
	if err != nil {
		return err
	}
	defer client.Close()

	var total tally
	var group errgroup.Group
	group.SetLimit(max(1, o.parallel))
	for _, s := range studies {
		group.Go(func() error {
			x, err := client.Run(ctx, s, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true})
			if ctx.Err() != nil {
				return ctx.Err()
			}
			total.Lock()
			defer total.Unlock()
			if total.add(s, x, err); o.journeys && x != nil {
				return printJourneys(ctx, client, x)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := total.print(); err != nil || o.write == "" {
		return err
	}
	return total.write(o.write, o.rater)
}

func load(o options) (studies []study.Study, err error) {
	var sets fs.FS = shipped
	if o.studies != "" {
		sets = os.DirFS(o.studies)
	}
	zips, err := filepath.Abs(o.zips)
	if err != nil {
		return nil, err
	}
	files, err := fs.Glob(sets, o.set+"/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".yaml")
		if !slices.ContainsFunc(strings.Split(o.only, ","), func(part string) bool { return strings.Contains(name, part) }) {
			continue
		}
		data, err := fs.ReadFile(sets, file)
		if err != nil {
			return nil, err
		}
		s, err := study.Parse(data, zips)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		s.Name, s.Mind, s.Rater, s.Analyst, s.Trials = name, o.mind, o.rater, "none", o.trials
		s.Browser.Date = cmp.Or(s.Browser.Date, date)
		if o.first {
			s.Tasks = s.Tasks[:1]
		}
		studies = append(studies, s)
	}
	if len(studies) == 0 {
		return nil, fmt.Errorf("the set %q has no such study", o.set)
	}
	return studies, nil
}
