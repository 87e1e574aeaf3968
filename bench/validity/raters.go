package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// recorded names the language model's ratings that come with each task.
const recorded = "model_ratings"

// opinion is one rater's Books, by study and task.
type opinion struct {
	name  string
	books [][]*rater.Book
}

func (b bench) opinion(ctx context.Context, spec string) (opinion, error) {
	o := opinion{name: spec, books: make([][]*rater.Book, len(b.studies))}
	free, err := freeRater(ctx, spec)
	if err != nil {
		return o, err
	}
	for i, s := range b.studies {
		for _, t := range s.Tasks {
			book := rater.NewBook(rater.BookOptions{Free: free})
			if spec == recorded {
				book = replaying(s.Tree, t.ModelRatings, free)
			}
			o.books[i] = append(o.books[i], book)
		}
	}
	return o, nil
}

// freeRater opens a no-key rater as the product has it.
func freeRater(ctx context.Context, spec string) (rater.Rater, error) {
	switch spec {
	case recorded, study.WordsRater:
		return fitted.Words(), nil
	case study.EmbeddingRater:
		cache, err := os.UserCacheDir()
		if err != nil {
			return nil, err
		}
		return fitted.Embedding(ctx, fitted.Options{CacheDir: filepath.Join(cache, "ghostloop")})
	}
	return nil, fmt.Errorf("cannot score the rater %q: -raters takes %s and %s", spec, study.EmbeddingRater, study.WordsRater)
}

// replay holds the appeals of each screen's controls, by the screen's text.
type replay map[string][]float64

func (r replay) Rate(_ context.Context, q trace.Question) ([]float64, error) { return r[q.Text], nil }

// replaying returns a Book whose appeals are recorded ratings. As with an exec: rater, rest gives the rest of each reading.
func replaying(tree node, scent ratings, rest rater.Rater) *rater.Book {
	r := replay{}
	var record func(at node, path []string)
	record = func(at node, path []string) {
		screen := menuScreen(at, path)
		var appeals []float64
		for i, child := range at.Children {
			appeals = append(appeals, scent[screen.Controls[i].Key])
			record(child, append(slices.Clone(path), child.Label))
		}
		r[screen.Text] = appeals
	}
	record(tree, nil)
	return rater.NewBook(rater.BookOptions{Asked: rater.FromAppeals(r), Free: rest})
}
