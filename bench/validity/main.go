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
	if flag.NArg() != 1 || *users < 1 {
		log.Fatal("usage: validity [-fit] [-raters LIST] [-users N] FOLDER")
	}
	studies, err := readStudies(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	b := bench{studies: studies, users: *users}
	specs := append([]string{recorded}, strings.FieldsFunc(*raters, func(r rune) bool { return r == ',' })...)
	if err := b.report(context.Background(), os.Stdout, specs, *fit); err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	studies []humanStudy
	users   int
}

// opinion is one rater's ratings, by study and task.
type opinion struct {
	name    string
	ratings [][]ratings
}

func raterOptions() (rater.Options, error) {
	cache, err := os.UserCacheDir()
	return rater.Options{CacheDir: filepath.Join(cache, "ghostloop")}, err
}

// shipped gets the opinion of a rater as the product has it.
func (b bench) shipped(ctx context.Context, spec string) (opinion, error) {
	if spec == recorded {
		return b.ask(ctx, spec, nil)
	}
	options, err := raterOptions()
	if err != nil {
		return opinion{}, err
	}
	r, err := rater.Open(ctx, spec, options)
	if err != nil {
		return opinion{}, err
	}
	return b.ask(ctx, spec, r)
}

// ask gets ratings for every task: the recorded ones if r is nil.
func (b bench) ask(ctx context.Context, name string, r rater.Rater) (opinion, error) {
	o := opinion{name: name, ratings: make([][]ratings, len(b.studies))}
	for i, s := range b.studies {
		for _, t := range s.Tasks {
			scent := t.ModelRatings
			if r != nil {
				var err error
				if scent, err = rate(ctx, r, s.Tree, t.Text); err != nil {
					return o, err
				}
			}
			o.ratings[i] = append(o.ratings[i], scent)
		}
	}
	return o, nil
}

// run scores each study.
func (b bench) run(c builtin.Constants, o opinion) []score {
	byStudy := make([]score, len(b.studies))
	for i, s := range b.studies {
		for j, t := range s.Tasks {
			byStudy[i].add(t, crowd(c, b.users, s.Tree, t, o.ratings[i][j]))
		}
	}
	return byStudy
}

func (b bench) report(ctx context.Context, out io.Writer, specs []string, fit bool) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "As shipped"+scoreHeader)
	var opinions []opinion
	for _, spec := range specs {
		o, err := b.shipped(ctx, spec)
		if err != nil {
			return err
		}
		opinions = append(opinions, o)
		b.rows(table, spec, b.run(builtin.New(), o))
	}
	fmt.Fprintf(table, "guess the others' mean\t%s\n", b.baseline(func(others score) float64 { return stat.Mean(others.people, nil) }))
	fmt.Fprintf(table, "always succeed\t%s\n", b.baseline(func(score) float64 { return 1 }))
	var notes strings.Builder
	if fit {
		fmt.Fprintln(table, "\t\t\t\t\t\t\nFitted on the other studies"+scoreHeader)
		if err := b.holdOut(ctx, table, &notes, opinions); err != nil {
			return err
		}
	}
	if l := levelsOf(b.studies); len(l.offWay) > 0 {
		fmt.Fprintf(&notes, "\nMenus %d levels deep, from the recorded ratings: %s\n", depth, deepMenus(builtin.New(), l, b.users))
	}
	fmt.Fprint(table, notes.String())
	return table.Flush()
}

// rows prints a rater's score over all studies, and then on each.
func (b bench) rows(table io.Writer, name string, byStudy []score) {
	fmt.Fprintf(table, "%s\t%s\n", name, pooled(byStudy, -1))
	for i, s := range byStudy {
		fmt.Fprintf(table, "  %s\t%s\n", b.studies[i].Name, s)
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
