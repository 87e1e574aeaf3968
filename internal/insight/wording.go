package insight

import (
	"context"
	"fmt"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// promising is the scent from which a rater can be said to have understood a label.
	promising = 30
	// wordingShare is the part of a task's users that a label must mislead before it is put to the witness.
	wordingShare = 0.2
)

// explain decides, for each right control that users could see and did not take, whether a label is to blame.
// The rater alone never decides that: the witness must find that the label fits what lies behind it badly.
func (a *atlas) explain(ctx context.Context, witness rater.Witness, incidents []*incident, trials int) error {
	misses := filter(incidents, func(i *incident) bool { return i.kind == trace.KindPassedOver })
	many := func(some []*incident) bool { return float64(len(usersOf(some))) >= wordingShare*float64(trials) }
	for _, group := range groupBy(misses, func(i *incident) spot { return i.spot }) {
		unmoved := filter(group, func(i *incident) bool { return i.noticed && i.scent < promising })
		if many(unmoved) {
			obscure, known, err := a.testify(ctx, witness, group[0].right)
			if err != nil {
				return err
			}
			if obscure {
				relabel(group, trace.KindWording, group[0].spot)
				continue
			}
			if known && unmoved[0].scent >= 0 {
				relabel(group, trace.KindRaterAtLoss, group[0].spot)
				continue
			}
		}
		for _, drawn := range groupBy(group, func(i *incident) spot { return i.took.spot }) {
			rival := drawn[0].took
			if rival.key == "" || 3*len(drawn) < len(group) || !worthTelling(drawn, trials) {
				continue
			}
			relabel(drawn, trace.KindWrongTurn, rival.spot)
			if lured := filter(drawn, func(i *incident) bool { return i.trial.Steps[i.step-1].Cause != trace.CauseGuess }); many(lured) {
				obscure, _, err := a.testify(ctx, witness, rival)
				if err != nil {
					return err
				}
				if obscure {
					relabel(drawn, trace.KindWording, rival.spot)
				}
			}
		}
	}
	return nil
}

// testify asks the witness about a control's label. known is false if it has nothing to go on.
func (a *atlas) testify(ctx context.Context, witness rater.Witness, h hop) (obscure, known bool, err error) {
	name, behind := a.control(h.spot).Name, a.behind(h.spot, h.to)
	if witness == nil || name == "" || behind == "" || words().Onward.has(name) {
		return false, false, nil
	}
	fit, err := witness(ctx, name, behind)
	if err != nil {
		return false, false, fmt.Errorf("compare %s with where it leads: %w", quote(name), err)
	}
	return fit < rater.Obscure, true, nil
}

func relabel(incidents []*incident, kind string, at spot) {
	for _, i := range incidents {
		i.problem = problem{kind: kind, spot: at}
	}
}
