package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// gates turn results into an exit status, for CI.
type gates struct {
	minSuccess string
	least      float64
	failOn     []string
}

type gateError string

func (g gateError) Error() string { return "a gate failed: " + string(g) }

func failGate(format string, args ...any) error { return gateError(fmt.Sprintf(format, args...)) }

func addGateFlags(cmd *cobra.Command) *gates {
	g := &gates{}
	cmd.Flags().StringVar(&g.minSuccess, "min-success", "", "exit 1 if a task's success is under this `rate`, such as 0.8 or 80%")
	cmd.Flags().StringSliceVar(&g.failOn, "fail-on", nil, "exit 1 if a candidate comes out with this `verdict`: worse or harder")
	return g
}

// prepare reads the flags before anything runs.
func (g *gates) prepare(variants int) (err error) {
	if g.minSuccess != "" {
		number, isPercent := strings.CutSuffix(strings.TrimSpace(g.minSuccess), "%")
		g.least, err = strconv.ParseFloat(strings.TrimSpace(number), 64)
		if isPercent || g.least >= 2 {
			g.least /= 100
		}
		if err != nil || !(g.least >= 0 && g.least <= 1) {
			return fault.New(fault.BadInput, "--min-success is %q", g.minSuccess).Try("Give a rate such as 0.8 or 80%%.")
		}
	}
	for i, verdict := range g.failOn {
		if g.failOn[i], err = study.Pick("--fail-on verdict", verdict, []string{trace.Worse, trace.Harder}); err != nil {
			return err
		}
	}
	if len(g.failOn) > 0 && variants < 2 {
		return fault.New(fault.BadInput, "--fail-on needs a comparison, and there is one variant").Try("Use `ghostloop compare`, or gate with --min-success.")
	}
	return nil
}

// check never passes on errors, for want of trials, or on a lost task, which is no failure of the design either.
func (g *gates) check(x *trace.Experiment) error {
	if g == nil || g.minSuccess == "" && len(g.failOn) == 0 {
		return nil
	}
	tested := []string{x.Current}
	var latest []trace.Comparison
	if n := len(x.Comparisons); n > 0 {
		tested = nil
		for _, c := range x.Comparisons {
			if c.Stage == x.Comparisons[n-1].Stage {
				latest, tested = append(latest, c), append(tested, c.Candidate)
			}
		}
	}
	if i := slices.IndexFunc(x.Suggestions, func(s trace.Suggestion) bool { return s.State == trace.Invalid }); i >= 0 && len(latest) == 0 {
		return failGate("%s was never retested", x.Suggestions[i].ID)
	}
	for _, r := range x.Results {
		switch {
		case r.Lost:
			return fault.New(fault.Unavailable, "the gate cannot be decided: the rater could not follow %s on %s", r.Task, r.Variant).Try("%s", r.Reason)
		case r.Errors+r.Blocked > 0:
			return failGate("%d trials on %s were errors or blocked", r.Errors+r.Blocked, r.Variant)
		case r.Counted == 0:
			return failGate("no trial of %s on %s was counted; a gate needs checks or an analyst", r.Task, r.Variant)
		case slices.Contains(tested, r.Variant) && *r.Rate < g.least:
			return failGate("%d of %d passed %s on %s, which is under %s", r.Passed, r.Counted, r.Task, r.Variant, percent(g.least))
		}
	}
	if len(g.failOn) > 0 && len(latest) == 0 {
		return failGate("nothing was compared")
	}
	for _, c := range latest {
		// A check that does not fit, or one task that is worse, leaves the verdict open but is no reason to pass.
		unsafe := slices.Contains(g.failOn, trace.Worse) && (len(c.WorseTasks) > 0 || c.Misfit)
		if unsafe || slices.Contains(g.failOn, c.Verdict) || slices.Contains(g.failOn, c.Effort) {
			return failGate("%s", c.Summary)
		}
	}
	return nil
}
