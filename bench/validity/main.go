// Validity scores the built-in user against studies of real people:
//
//	go run ./bench/validity [-fit] [-write internal/rater/scores.json] [-raters embedding,words] FOLDER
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
	"strings"
	"text/tabwriter"

	"gonum.org/v1/gonum/stat"

	"github.com/ghostloop/ghostloop/mind/builtin"
)

func main() {
	log.SetFlags(0)
	fit := flag.Bool("fit", false, "score each study with constants fitted on the others, as well as with those shipped")
	write := flag.String("write", "", "put the scores in this file, which internal/rater embeds; implies -fit")
	raters := flag.String("raters", "embedding,words", "the raters to score beside the recorded ratings")
	users := flag.Int("users", 200, "simulated users for each task")
	flag.Parse()
	if flag.NArg() != 1 || *users < 1 {
		log.Fatal("usage: validity [-fit] [-write FILE] [-raters LIST] [-users N] FOLDER")
	}
	studies, err := readStudies(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	b := bench{studies: studies, users: *users}
	specs := append([]string{recorded}, strings.FieldsFunc(*raters, func(r rune) bool { return r == ',' })...)
	byRater, err := b.report(context.Background(), os.Stdout, specs, *fit || *write != "")
	if err == nil && *write != "" {
		err = writeScores(*write, byRater, b.guessMean())
	}
	if err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	studies []humanStudy
	users   int
}

// run scores each study.
func (b bench) run(ctx context.Context, c builtin.Constants, o opinion) ([]score, error) {
	byStudy := make([]score, len(b.studies))
	for i, s := range b.studies {
		for j, t := range s.Tasks {
			did, err := crowd(ctx, c, b.users, menu{s.Tree, t.Text, o.books[i][j]}, t)
			if err != nil {
				return nil, err
			}
			byStudy[i].add(t, did)
		}
	}
	return byStudy, nil
}

// report prints the scores. It returns each rater's as shipped, or as held out if that is worse, since the shipped
// constants may have been fitted to these very studies.
func (b bench) report(ctx context.Context, out io.Writer, specs []string, fit bool) (map[string]score, error) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "As shipped"+scoreHeader)
	var opinions []opinion
	byRater := map[string]score{}
	for _, spec := range specs {
		o, err := b.opinion(ctx, spec)
		if err != nil {
			return nil, err
		}
		byStudy, err := b.run(ctx, builtin.New(), o)
		if err != nil {
			return nil, err
		}
		opinions, byRater[spec] = append(opinions, o), pooled(byStudy, -1)
		b.rows(table, spec, byStudy)
	}
	fmt.Fprintf(table, "guess the others' mean\t%s\n", b.guessMean())
	fmt.Fprintf(table, "always succeed\t%s\n", b.baseline(func(score) float64 { return 1 }))
	var notes strings.Builder
	if fit {
		fmt.Fprintln(table, "\t\t\t\t\t\t\nFitted on the other studies"+scoreHeader)
		held, err := b.holdOut(ctx, table, &notes, opinions)
		if err != nil {
			return nil, err
		}
		for spec, s := range held {
			if s.pointsOff() > byRater[spec].pointsOff() {
				byRater[spec] = s
			}
		}
	}
	if l := levelsOf(b.studies); len(l.offWay) > 0 {
		tally, err := deepMenus(ctx, builtin.New(), l, b.users)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&notes, "\nMenus %d levels deep, from the recorded ratings: %s\n", depth, tally)
	}
	fmt.Fprint(table, notes.String())
	return byRater, table.Flush()
}

// rows prints a rater's score over all studies, and then on each.
func (b bench) rows(table io.Writer, name string, byStudy []score) {
	fmt.Fprintf(table, "%s\t%s\n", name, pooled(byStudy, -1))
	for i, s := range byStudy {
		fmt.Fprintf(table, "  %s\t%s\n", b.studies[i].Name, s)
	}
}

func (b bench) guessMean() score {
	return b.baseline(func(others score) float64 { return stat.Mean(others.people, nil) })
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
