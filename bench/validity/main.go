// Validity scores the built-in user against studies of real people:
//
//	go run ./bench/validity [-fit] [-raters embedding,words] FOLDER
//
// FOLDER holds the studies that docs/simulated-users.md describes. Only totals are printed, never a goal or a label,
// so that whoever works on a rater can run it and stay blind to the studies.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"gonum.org/v1/gonum/stat"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/mind/builtin"
)

// recorded names the language model's ratings that come with each task.
const recorded = "model_ratings"

func main() {
	log.SetFlags(0)
	fit := flag.Bool("fit", false, "score each study with constants fitted on the others, as well as with those shipped")
	raters := flag.String("raters", "embedding,words", "the raters to score beside the recorded ratings")
	users := flag.Int("users", 200, "simulated users for each task")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: validity [-fit] [-raters LIST] [-users N] FOLDER")
	}
	studies, err := readStudies(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	b := bench{studies: studies, users: *users, ratings: map[string][][]ratings{}}
	b.raters = append([]string{recorded}, strings.FieldsFunc(*raters, func(r rune) bool { return r == ',' })...)
	for _, spec := range b.raters {
		if err := b.ask(context.Background(), spec); err != nil {
			log.Fatal(err)
		}
	}
	b.report(os.Stdout, *fit)
}

type bench struct {
	studies []humanStudy
	users   int
	raters  []string
	// ratings are by rater, study and task.
	ratings map[string][][]ratings
}

// ask gets one rater's ratings for every task.
func (b bench) ask(ctx context.Context, spec string) error {
	var r rater.Rater
	if spec != recorded {
		cache, err := os.UserCacheDir()
		if err != nil {
			return err
		}
		if r, err = rater.Open(ctx, spec, rater.Options{CacheDir: filepath.Join(cache, "ghostloop")}); err != nil {
			return err
		}
	}
	for _, s := range b.studies {
		var byTask []ratings
		for _, t := range s.Tasks {
			scent := t.ModelRatings
			if r != nil {
				var err error
				if scent, err = rate(ctx, r, s.Tree, t.Text); err != nil {
					return err
				}
			}
			byTask = append(byTask, scent)
		}
		b.ratings[spec] = append(b.ratings[spec], byTask)
	}
	return nil
}

// run scores one study, with a rater's figures multiplied by gain.
func (b bench) run(c builtin.Constants, spec string, gain float64, study int) score {
	var result score
	s := b.studies[study]
	for i, t := range s.Tasks {
		scent := ratings{}
		for path, figure := range b.ratings[spec][study][i] {
			scent[path] = min(100, gain*figure)
		}
		result.add(t, crowd(c, b.users, s.Tree, t, scent))
	}
	return result
}

func (b bench) runAll(c builtin.Constants, spec string, gain float64) []score {
	var byStudy []score
	for i := range b.studies {
		byStudy = append(byStudy, b.run(c, spec, gain, i))
	}
	return byStudy
}

func (b bench) report(out io.Writer, fit bool) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "As shipped"+scoreHeader)
	for _, spec := range b.raters {
		byStudy := b.runAll(builtin.New(), spec, 1)
		fmt.Fprintf(table, "%s\t%s\n", spec, pooled(byStudy, -1))
		for i, s := range byStudy {
			fmt.Fprintf(table, "  study %d\t%s\n", i+1, s)
		}
	}
	fmt.Fprintf(table, "guess the others' mean\t%s\n", b.baseline(func(others score) float64 { return stat.Mean(others.people, nil) }))
	fmt.Fprintf(table, "always succeed\t%s\n", b.baseline(func(score) float64 { return 1 }))
	var notes string
	if fit {
		fmt.Fprintln(table, "\t\t\t\t\t\t\nFitted on the other studies"+scoreHeader)
		notes = b.holdOut(table)
	}
	table.Flush()
	fmt.Fprint(out, notes)
	if l := levelsOf(b.studies); len(l.offWay) > 0 {
		fmt.Fprintf(out, "\nMenus %d levels deep, from the recorded ratings: %s\n", depth, deepMenus(builtin.New(), l, b.users))
	}
}

// baseline scores a guess that knows only how people did in the other studies.
func (b bench) baseline(guess func(others score) float64) score {
	fill := func(rate func(study int) float64) []score {
		byStudy := make([]score, len(b.studies))
		for i, s := range b.studies {
			for _, t := range s.Tasks {
				byStudy[i].add(t, outcome{success: rate(i)})
			}
		}
		return byStudy
	}
	people := fill(func(int) float64 { return 0 })
	return pooled(fill(func(held int) float64 { return guess(pooled(people, held)) }), -1)
}

// holdOut scores each study with what fits the others: the user's three constants on the recorded ratings, and then
// one gain for each other rater. It returns a note of what was fitted.
func (b bench) holdOut(table io.Writer) string {
	var grid []builtin.Constants
	var fits [][]score
	for _, spread := range []float64{20, 30, 45} {
		for _, aspiration := range []float64{70, 85, 100} {
			for _, overlook := range []float64{0.1, 0.2, 0.3} {
				c := builtin.Constants{Spread: spread, Aspiration: aspiration, Overlook: overlook}
				grid, fits = append(grid, c), append(fits, b.runAll(c, recorded, 1))
			}
		}
	}
	notes := fmt.Sprintf("\nBest on all studies: %+v\n", grid[bestFit(fits, -1)])
	for _, spec := range b.raters {
		gains := []float64{0.7, 1, 1.4}
		if spec == recorded {
			gains = []float64{1}
		}
		var held score
		for i := range b.studies {
			c := grid[bestFit(fits, i)]
			var byGain [][]score
			for _, gain := range gains {
				byGain = append(byGain, b.runAll(c, spec, gain))
			}
			best := bestFit(byGain, i)
			held.merge(byGain[best][i])
			notes += fmt.Sprintf("Without study %d: %+v, %s × %v\n", i+1, c, spec, gains[best])
		}
		fmt.Fprintf(table, "%s\t%s\n", spec, held)
	}
	return notes
}
