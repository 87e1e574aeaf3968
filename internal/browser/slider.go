package browser

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
)

// maxNudges is how many presses of an arrow may go into setting a slider. A person would drag instead, to the same end.
const maxNudges = 2000

// slide sets an ARIA slider with the arrow keys, to the nearest value that it has.
func (a *act) slide(ctx context.Context) error {
	want, err := strconv.ParseFloat(strings.TrimSpace(a.Text), 64)
	if err != nil || math.IsNaN(want) || math.IsInf(want, 0) {
		return unsuited("the slider takes a number, such as %s", a.control.Field.Max)
	}
	if err := a.focus(ctx, false); err != nil {
		return err
	}
	var at float64
	if err := a.ask(ctx, a.at.frame, "level", a.at.index, &at); err != nil {
		return err
	}
	// The first press shows how far each goes.
	for presses, spent := 1, 0; at != want && presses > 0 && spent < maxNudges; {
		arrow, from := map[bool]string{true: "Up", false: "Down"}[want > at], at
		if err := a.send(ctx, slices.Repeat(chord(arrow), presses)...); err != nil {
			return err
		}
		if err := a.ask(ctx, a.at.frame, "level", a.at.index, &at); err != nil {
			return err
		}
		if at == from {
			break
		}
		spent += presses
		stride := math.Abs(at-from) / float64(presses)
		presses = min(int(math.Ceil(math.Abs(want-at)/stride-0.5)), maxNudges-spent)
	}
	if math.Abs(at-want) > 1e-9 {
		a.note("the slider stops at %g", at)
	}
	return nil
}
