package main

import (
	"context"
	"fmt"
	"io"

	"github.com/ghostloop/ghostloop/mind/builtin"
)

// holdOut scores each study with the user's three constants as they fit the others. They are fitted on the recorded
// ratings, which are the first opinion, and so nothing of a no-key rater is fitted to people. What was fitted goes to notes.
func (b bench) holdOut(ctx context.Context, table, notes io.Writer, opinions []opinion) (map[string]score, error) {
	var grid []builtin.Constants
	var fits [][]score
	for _, spread := range []float64{30, 60, 90, 120} {
		for _, aspiration := range []float64{55, 70, 85} {
			for _, overlook := range []float64{0.1, 0.2, 0.3} {
				c := builtin.Constants{Spread: spread, Aspiration: aspiration, Overlook: overlook}
				byStudy, err := b.run(ctx, c, opinions[0])
				if err != nil {
					return nil, err
				}
				grid, fits = append(grid, c), append(fits, byStudy)
			}
		}
	}
	best := bestFit(fits, -1)
	all := pooled(fits[best], -1)
	fmt.Fprintf(notes, "\nOn all studies: %+v, %.1f points off, r = %.2f\n", grid[best], all.pointsOff(), all.correlation())
	for i, s := range b.studies {
		fmt.Fprintf(notes, "Without %s: %+v\n", s.Name, grid[bestFit(fits, i)])
	}
	byRater := map[string]score{}
	for _, o := range opinions {
		held := make([]score, len(b.studies))
		for i := range b.studies {
			byStudy, err := b.run(ctx, grid[bestFit(fits, i)], o)
			if err != nil {
				return nil, err
			}
			held[i] = byStudy[i]
		}
		b.rows(table, o.name, held)
		byRater[o.name] = pooled(held, -1)
	}
	return byRater, nil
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
