package insight

import (
	"context"
	"fmt"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// promising is the scent from which a rater can be said to have understood a label.
	promising = 30
	// wordingShare is the part of a task's users that a label must mislead before it is put to the witness.
	wordingShare = 0.2
	// candid is the fit from which a label plainly names what lies behind it.
	candid = 2 * fitted.Obscure
)

// explain decides, for each right control that users could see and did not take, whether a label is to blame.
// The rater alone never decides that: the witness must find that the label fits what lies behind it badly.
func (a *atlas) explain(ctx context.Context, witness fitted.Witness, incidents []*incident, trials int) error {
	if err := a.acquit(ctx, witness, incidents); err != nil {
		return err
	}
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
			// Users at a loss try anything. That is a rival's fault only if it looks like the main action.
			lured := filter(drawn, func(i *incident) bool { return i.trial.Steps[i.step-1].Cause != trace.CauseGuess })
			if 2*len(lured) < len(drawn) && a.control(rival.spot).Emphasis <= a.control(group[0].spot).Emphasis {
				continue
			}
			relabel(drawn, trace.KindWrongTurn, rival.spot)
			// A rival that opens a screen of its own name has kept its promise.
			if many(lured) && !language.Mentions(a.screen(rival.to).Heading, rival.label) {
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

// acquit takes the blame for a loop off a label that says where it leads: such a control is at most a wrong turn.
func (a *atlas) acquit(ctx context.Context, witness fitted.Witness, incidents []*incident) error {
	loops := filter(incidents, func(i *incident) bool {
		return i.kind == trace.KindLoop && !a.language(i.took.screen).LeadsOn(i.took.label)
	})
	for _, group := range groupBy(loops, problemOf) {
		fit, known, err := a.fit(ctx, witness, group[0].took)
		if err != nil {
			return err
		}
		if known && fit >= candid {
			relabel(group, trace.KindWrongTurn, group[0].spot)
		}
	}
	return nil
}

// testify asks the witness about a control's label. known is false if it has nothing to go on.
func (a *atlas) testify(ctx context.Context, witness fitted.Witness, h hop) (obscure, known bool, err error) {
	fit, known, err := a.fit(ctx, witness, h)
	return known && fit < fitted.Obscure, known, err
}

func (a *atlas) fit(ctx context.Context, witness fitted.Witness, h hop) (fit float64, known bool, err error) {
	name, behind := a.control(h.spot).Name, a.behind(h.spot, h.to)
	// A heading that takes up the label and adds to it, as "Billing and invoices" does "Billing", speaks for it.
	heading := a.screen(h.to).Heading
	echoed := h.leaves() && language.Mentions(heading, name) && !language.Mentions(name, heading)
	if witness == nil || name == "" || behind == "" || echoed || a.language(h.screen).IsGeneric(name) {
		return 0, false, nil
	}
	if fit, err = witness(ctx, name, behind); err != nil {
		return 0, false, fmt.Errorf("compare %s with where it leads: %w", language.Quote(name), err)
	}
	return fit, true, nil
}

func relabel(incidents []*incident, kind string, at spot) {
	for _, i := range incidents {
		i.problem = problem{kind: kind, spot: at}
	}
}
