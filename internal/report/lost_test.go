package report

import (
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

func TestNoReportBlamesTheDesignForALostTask(t *testing.T) {
	in := Input{Experiment: &trace.Experiment{
		Results:     []trace.Result{{Variant: "a", Task: "buy"}, {Variant: "b", Task: "buy", Success: trace.Success{Counted: 5}, Lost: true, Reason: "5 users left."}},
		Trials:      []trace.Trial{{Variant: "a", Task: "buy", Verdict: trace.Failed}, {Variant: "b", Task: "buy", Verdict: trace.Failed}, {Variant: "b", Task: "buy", Verdict: trace.MaxSteps}},
		Comparisons: []trace.Comparison{{Baseline: "a", Candidate: "b", Verdict: trace.Inconclusive, Interval: trace.Interval{-1, 1}, Summary: "Not compared."}},
		Suggestions: []trace.Suggestion{{Candidate: "b"}},
	}}
	for format, c := range map[string]struct{ text, has, lacks string }{
		"junit":    {written(t, JUnit, in), `name="b: buy" tests="2" failures="0" errors="0" skipped="2"`, `name="a: buy" tests="1" failures="0"`},
		"markdown": {written(t, Markdown, in), "say nothing of the design. 5 users left.", "0/"},
		"figma":    {evidenceFrame(FigmaInput{Experiment: in.Experiment, Suggestion: in.Experiment.Suggestions[0]}), "Not compared.", "succeeded"},
	} {
		if !strings.Contains(c.text, c.has) || strings.Contains(c.text, c.lacks) {
			t.Errorf("%s should have %q and not %q:\n%s", format, c.has, c.lacks, c.text)
		}
	}
}
