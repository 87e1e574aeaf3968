// Package rater tells the built-in user what people with a goal make of a screen. A Rater reads one situation, a Book sees
// to it that none is read twice, and a Reader follows one user from situation to situation.
package rater

import (
	"context"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// Rater is called from many goroutines.
type Rater interface {
	// Split gives the parts of a goal.
	Split(ctx context.Context, goal string) ([]string, error)
	// Read may be given a JPEG of the viewport.
	Read(ctx context.Context, s Situation, picture []byte) (trace.Reading, error)
}

// Appeals says, for each control in order, how many of 100 people would think that it leads toward the goal.
type Appeals interface {
	Rate(ctx context.Context, question trace.Question) ([]float64, error)
}

// FromAppeals makes a rater of what gives only appeals. A Book takes the rest of each reading from its no-key rater.
func FromAppeals(a Appeals) Rater { return onlyAppeals{a} }

type onlyAppeals struct{ Appeals }

func (onlyAppeals) Split(context.Context, string) ([]string, error) { return nil, nil }

func (o onlyAppeals) Read(ctx context.Context, s Situation, _ []byte) (r trace.Reading, err error) {
	appeals, err := o.Rate(ctx, s.Question)
	if err == nil && len(appeals) != len(s.Controls) {
		err = fault.New(fault.Unavailable, "the rater gave %d ratings for %d controls", len(appeals), len(s.Controls))
	}
	for i, appeal := range appeals {
		r.Controls = append(r.Controls, trace.Appraisal{Control: i + 1, Glance: appeal, Appeal: appeal})
	}
	return r, err
}

// withAppeals returns a reading whose appeals are another's.
func withAppeals(r, appeals trace.Reading) trace.Reading {
	whole := r
	whole.Controls = nil
	for _, a := range appeals.Controls {
		own := r.Of(a.Control)
		own.Control, own.Glance, own.Appeal = a.Control, a.Glance, a.Appeal
		whole.Controls = append(whole.Controls, own)
	}
	return whole
}
