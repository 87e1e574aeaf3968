package suggest

import (
	"fmt"
	"math"
	"slices"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

// legible is the least contrast that a restyled label may be left with.
const legible = 3

// Shows says why a change cannot be seen in the candidate's screen, or returns nil if it can.
// The two screens must have been reached in the same way, on the same device.
func Shows(change trace.Change, before, after trace.Screen) error {
	was, found := before.Keyed(change.Key)
	if !found {
		return fmt.Errorf("the control to %s is not on the original's screen", change.Op)
	}
	name := language.Quote(was.Label())
	if change.Op == source.Hide {
		if alike(after, was) >= alike(before, was) {
			return fmt.Errorf("%s is still on the screen", name)
		}
		return nil
	}
	now, found := counterpart(change, was, before, after)
	switch {
	case !found:
		return fmt.Errorf("%s is no longer on the screen", name)
	case !differs(change, was, now) && (change.Value != "row" && change.Value != "column" || !neighboursMoved(before, after)):
		return fmt.Errorf("the %s change to %s does not show in the built app", change.Op, name)
	case (change.Op == source.Emphasis || change.Op == source.Colour) && now.Name != "" && now.Contrast < min(legible, was.Contrast):
		return fmt.Errorf("%s would be hard to read: its contrast falls to %.1f", name, now.Contrast)
	}
	return nil
}

func alike(screen trace.Screen, control trace.Control) int {
	return len(slices.DeleteFunc(slices.Clone(screen.Controls), func(c trace.Control) bool {
		return c.Label() != control.Label() || c.Role != control.Role
	}))
}

// counterpart finds a control in the candidate. Its key will not do alone: like siblings are keyed by their order,
// and a list's items may be keyed by their labels.
func counterpart(change trace.Change, was trace.Control, before, after trace.Screen) (best trace.Control, found bool) {
	most := 0
	for _, c := range after.Controls {
		points := 0
		switch {
		case c.Role != was.Role:
			continue
		case c.Label() == was.Label():
			points = 4
		case alike(before, c) >= alike(after, c):
			continue
		case (change.Op == source.Reword || change.Op == source.Label) && says(c, change.Value):
			points = 8
		default: // another change of the suggestion has reworded it, or some other control
			points = 1
		}
		if c.Key == was.Key {
			points += 2
		}
		if c.Context == was.Context {
			points += 3
		}
		if points > most {
			best, most = c, points
		}
	}
	return best, most > 0
}

func says(c trace.Control, words string) bool {
	return trace.Contains(c.Name, words) || c.Field != nil && trace.Contains(c.Field.Placeholder, words)
}

func differs(change trace.Change, was, now trace.Control) bool {
	recoloured := math.Abs(now.Contrast-was.Contrast) > 0.01 || math.Abs(now.Emphasis-was.Emphasis) > 0.002
	area := func(c trace.Control) float64 { return c.Box.W * c.Box.H }
	switch change.Op + " " + change.Value {
	case "emphasis strong":
		return recoloured && now.Emphasis > 0
	case "emphasis quiet":
		return now.Emphasis < was.Emphasis
	case "size larger", "spacing roomy":
		return area(now) > area(was)
	case "size smaller", "spacing tight":
		return area(now) < area(was)
	case "layout full-width":
		return now.Box.W > was.Box.W
	case "layout in-front":
		return was.CoveredBy != "" && now.CoveredBy == ""
	case "layout pinned":
		return now.InView && now.Box != was.Box
	}
	switch change.Op {
	case source.Reword, source.Label:
		return says(now, change.Value) && (now.Name != was.Name || !says(was, change.Value))
	case source.Colour:
		return recoloured
	case source.Order:
		return now.ID != was.ID || now.Box != was.Box
	case source.Show:
		return true // it may have been hidden only on another device
	}
	return now.Box != was.Box
}

// neighboursMoved covers a new layout that leaves the first of the siblings where it was.
func neighboursMoved(before, after trace.Screen) bool {
	return !slices.EqualFunc(before.Controls, after.Controls, func(a, b trace.Control) bool { return a.Box == b.Box })
}
