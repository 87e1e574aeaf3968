package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/trace"
)

// plainly is the appeal from which the model took a control for a way on.
const plainly = 50

// score prints how often a judge agrees with the model, on apps that it was not fitted to.
func score(ctx context.Context, j judges, samples []sample, misses bool) error {
	tallies := map[string][2]int{}
	for _, s := range samples {
		got, err := j[s.model].Read(ctx, s.Situation)
		if err != nil {
			return err
		}
		tally := func(what string, right bool, control int, detail string) {
			what = s.source + []string{", by words", "", ", not in English"}[s.model] + ": " + what
			t := tallies[what]
			if t[1]++; right {
				t[0]++
			} else if c := s.Controls[control-1]; misses && s.weight == 1 && s.model != fitted.NoModel && s.isReal() {
				fmt.Printf("%s | %s | %s | not %s: %s %q @ %.40q %s\n", s.app, s.Goal, s.Heading, what, c.Role, c.Name, c.Context, detail)
			}
			tallies[what] = t
		}
		if want, first := favourite(s.reading), favourite(got); want.Appeal >= plainly {
			taken := ""
			if first.Control > 0 {
				taken = fmt.Sprintf("(%.0f) took %q", got.Of(want.Control).Appeal, s.Controls[first.Control-1].Name)
			}
			tally("the first choice is a way on", s.reading.Of(first.Control).Appeal >= plainly, want.Control, taken)
		}
		for i := range s.Controls {
			want, a := s.reading.Of(i+1), got.Of(i+1)
			if want.Need == trace.Needed {
				tally("a needed control is set", a.Need == trace.Needed, i+1, want.Value)
			}
			if a.Need == trace.Needed {
				tally("a control that is set is wanted", want.Need != "" || want.Appeal >= plainly, i+1, a.Value)
			}
			if told := slices.Collect(maps.Values(s.Data)); a.Need != "" && slices.Contains(told, want.Value) {
				tally("a told value goes in its field", fitted.SameValue(want.Value, a.Value), i+1, want.Value+" took "+a.Value)
			}
		}
	}
	for _, what := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[what]
		fmt.Printf("  %3d%% of %4d: %s\n", 100*t[0]/t[1], t[1], what)
	}
	return nil
}

// favourite is the most appealing control that is not merely set on the way.
func favourite(r trace.Reading) trace.Appraisal {
	ways := slices.DeleteFunc(slices.Clone(r.Controls), func(a trace.Appraisal) bool { return a.Need != "" })
	return slices.MaxFunc(append(ways, trace.Appraisal{}), func(a, b trace.Appraisal) int { return cmp.Compare(a.Appeal, b.Appeal) })
}
