// Command edits measures, on real exports, how many labels map to an editable place, and whether random edits
// build, show, and change nothing else.
//
//	go run ./bench/edits -edits 14 EXPORT...
package main

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/suggest"
	"github.com/ghostloop/ghostloop/trace"
)

// export is one app under measurement.
type export struct {
	chromium *browser.Browser
	builder  *build.Builder
	tree     archive.Tree
	app      *build.App
	project  *source.Project
}

type tally struct{ labels, editable, edits, built, clean, shown int }

func main() {
	edits := flag.Int("edits", 14, "random edits for each export")
	seed := flag.Uint64("seed", 1, "seed of the random edits")
	flag.Parse()
	ctx := context.Background()
	cache, err := os.UserCacheDir()
	if err != nil {
		log.Fatal(err)
	}
	chromium, err := browser.Launch(ctx, browser.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer chromium.Close()
	builder := build.New(build.Options{CacheDir: filepath.Join(cache, "ghostloop")})
	var total tally
	for _, path := range flag.Args() {
		// Seeded by its name, an export gets the same edits whichever others are measured with it.
		name := strings.TrimSuffix(filepath.Base(path), ".zip")
		random := rand.New(rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(name)))))
		before, began := total, time.Now()
		x := &export{chromium: chromium, builder: builder}
		if err := x.measure(ctx, path, *edits, random, &total); err != nil {
			fmt.Println("  failed:", err)
		}
		fmt.Printf("%s: %d/%d labels editable, %d edits, %.0f s\n",
			name, total.editable-before.editable, total.labels-before.labels, total.edits-before.edits, time.Since(began).Seconds())
	}
	fmt.Printf("%d/%d labels editable. Of %d edits, %d built, %d changed nothing else, and %d showed.\n",
		total.editable, total.labels, total.edits, total.built, total.clean, total.shown)
}

func (x *export) measure(ctx context.Context, path string, edits int, random *rand.Rand, total *tally) (err error) {
	if x.tree, err = archive.Read(path); err != nil {
		return err
	}
	if x.app, err = x.builder.Build(ctx, x.tree, nil); err != nil {
		return err
	}
	x.project = source.Open(x.tree, x.app.Reached)
	sightings, err := x.explore(ctx)
	if err != nil {
		return err
	}
	type pick struct {
		sighting
		control trace.Control
	}
	byOp, seen := map[string][]pick{}, map[string]bool{}
	for _, s := range sightings {
		for _, control := range s.Screen.Controls {
			if seen[control.Label()] {
				continue
			}
			seen[control.Label()] = true
			for _, op := range x.project.Ops(control) {
				byOp[op] = append(byOp[op], pick{s, control})
			}
			if strings.ContainsFunc(control.Name, unicode.IsLetter) {
				total.labels++
				if _, err := x.project.Plan(control, trace.Change{Op: source.Reword, Value: "Other words"}); err != nil {
					fmt.Println("  not editable:", err, control.Sites[:min(1, len(control.Sites))])
				} else {
					total.editable++
				}
			}
		}
	}
	ops := append([]string{source.Reword, source.Reword, source.Reword}, source.Operations...)
	for goal := total.edits + edits; total.edits < goal && len(byOp[source.Hide]) > 0; {
		op := ops[random.IntN(len(ops))]
		if len(byOp[op]) == 0 {
			continue
		}
		p, values := byOp[op][random.IntN(len(byOp[op]))], source.Values[op]
		if values == nil {
			values = []string{`Zed's "new" {label}`, "Zed & <co> 😀", "Zed `${x}` \\n", "Zed"}
		}
		change := trace.Change{Op: op, Key: p.control.Key, Value: values[random.IntN(len(values))]}
		if change.Value == "in-front" && p.control.CoveredBy == "" {
			continue
		}
		if planned, err := x.project.Plan(p.control, change); err == nil {
			if err := x.try(ctx, p.sighting, p.control, change, planned, total); err != nil {
				fmt.Printf("  %s %q on %q at %s:%d: %v\n", op, change.Value, p.control.Label(), planned[0].File, planned[0].Line, err)
			}
		}
	}
	return nil
}

func (x *export) try(ctx context.Context, at sighting, control trace.Control, change trace.Change, edits []trace.Edit, total *tally) error {
	total.edits++
	tree, err := source.Apply(x.tree, edits)
	if err != nil {
		return err
	}
	candidate, err := x.builder.Build(ctx, tree, x.app.Frozen)
	if err != nil {
		return err
	}
	total.built++
	before := at.Screen
	after, err := x.visit(ctx, candidate, at.Way, 0)
	if err != nil {
		return err
	}
	if first := x.strays(before, after, control, change); len(first) > 0 {
		// Timers and random numbers change a screen too. What the edit did is still there at a second, longer look.
		if before, err = x.visit(ctx, x.app, at.Way, longLook); err != nil {
			return err
		}
		if after, err = x.visit(ctx, candidate, at.Way, longLook); err != nil {
			return err
		}
		lasting := slices.DeleteFunc(x.strays(before, after, control, change), func(s string) bool { return !slices.Contains(first, s) })
		if len(lasting) > 0 {
			return fmt.Errorf("it also changed %q", lasting[:min(5, len(lasting))])
		}
	}
	total.clean++
	if err := suggest.Shows(change, before, after); err != nil {
		return err
	}
	total.shown++
	return nil
}
