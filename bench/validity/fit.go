package main

import (
	"context"
	"fmt"
	"io"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/mind/builtin"
)

// holdOut scores each study with what fits the others: the user's three constants on the recorded ratings, which are
// the first opinion, and then the embedding rater's one weight. What was fitted goes to notes.
func (b bench) holdOut(ctx context.Context, table, notes io.Writer, opinions []opinion) error {
	var grid []builtin.Constants
	var fits [][]score
	for _, spread := range []float64{20, 30, 45} {
		for _, aspiration := range []float64{70, 85, 100} {
			for _, overlook := range []float64{0.1, 0.2, 0.3} {
				c := builtin.Constants{Spread: spread, Aspiration: aspiration, Overlook: overlook}
				grid, fits = append(grid, c), append(fits, b.run(c, opinions[0]))
			}
		}
	}
	fmt.Fprintln(notes)
	for _, o := range opinions {
		candidates, err := b.candidates(ctx, o)
		if err != nil {
			return err
		}
		runs := map[builtin.Constants][][]score{}
		held := make([]score, len(b.studies))
		for i := -1; i < len(b.studies); i++ {
			c := grid[bestFit(fits, i)]
			for _, candidate := range candidates[len(runs[c]):] {
				runs[c] = append(runs[c], b.run(c, candidate))
			}
			best, on := bestFit(runs[c], i), "On all studies"
			if i >= 0 {
				held[i], on = runs[c][best][i], "Without "+b.studies[i].Name
			}
			fmt.Fprintf(notes, "%s: %+v, %s\n", on, c, candidates[best].name)
		}
		b.rows(table, o.name, held)
	}
	return nil
}

// candidates are the forms of a rater that the fit chooses among.
func (b bench) candidates(ctx context.Context, shipped opinion) ([]opinion, error) {
	if shipped.name != "embedding" {
		return []opinion{shipped}, nil
	}
	options, err := raterOptions()
	if err != nil {
		return nil, err
	}
	var all []opinion
	for _, literal := range []float64{0, 2, 4, 6} {
		r, err := rater.Embedding(ctx, options, literal)
		if err != nil {
			return nil, err
		}
		o, err := b.ask(ctx, fmt.Sprintf("embedding with Literal %v", literal), r)
		if err != nil {
			return nil, err
		}
		all = append(all, o)
	}
	return all, nil
}

// bestFit picks the candidate whose scores, by study, come closest to people on all studies but one.
func bestFit(candidates [][]score, held int) int {
	best := 0
	for i, byStudy := range candidates {
		if pooled(byStudy, held).pointsOff() < pooled(candidates[best], held).pointsOff() {
			best = i
		}
	}
	return best
}
