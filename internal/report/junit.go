package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Suite   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
	Log     string        `xml:"system-err,omitempty"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// JUnit writes a test case for each trial and each comparison. What is not counted or inconclusive is skipped,
// and so is a failure on a lost task.
func JUnit(w io.Writer, in Input) error {
	var cases []junitCase
	unfollowed := map[[2]string]string{}
	for _, r := range in.Experiment.Results {
		unfollowed[[2]string{r.Variant, r.Task}] = r.Unfollowed()
	}
	for _, t := range in.Experiment.Trials {
		cases = append(cases, trialCase(t, unfollowed[[2]string{t.Variant, t.Task}]))
	}
	for _, c := range in.Experiment.Comparisons {
		cases = append(cases, comparisonCase(c))
	}

	all := junitSuites{Name: in.Experiment.Name}
	byName := map[string]*junitSuite{}
	for _, c := range cases {
		suite := byName[c.Suite]
		if suite == nil {
			suite = &junitSuite{Name: c.Suite}
			byName[c.Suite] = suite
			all.Suites = append(all.Suites, suite)
		}
		suite.Cases = append(suite.Cases, c)
		suite.count(c)
		all.count(c)
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func (n *junitCounts) count(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}

func trialCase(t trace.Trial, unfollowed string) junitCase {
	c := junitCase{
		Name:    fmt.Sprintf("%s %s %s", t.ID, t.Persona, t.Behaviour),
		Suite:   t.Variant + ": " + t.Task,
		Seconds: float64(t.DurationMS) / 1000,
		Log:     strings.Join(technicalLog(t), "\n"),
	}
	outcome := &junitOutcome{Message: string(t.Verdict) + ": " + t.Reason, Detail: strings.Join(journey(t), "\n")}
	switch t.Verdict {
	case trace.Passed:
	case trace.Failed, trace.MaxSteps:
		if unfollowed == "" {
			c.Failure = outcome
		} else {
			c.Skipped, outcome.Message = outcome, unfollowed
		}
	case trace.Errored:
		c.Error = outcome
	default:
		c.Skipped = outcome
	}
	return c
}

func comparisonCase(comparison trace.Comparison) junitCase {
	c := junitCase{Name: comparison.Candidate + " against " + comparison.Baseline, Suite: "comparisons"}
	switch outcome := (&junitOutcome{Message: comparison.Summary}); {
	case comparison.Verdict == trace.Worse:
		c.Failure = outcome
	case comparison.Verdict == trace.Inconclusive && !comparison.Accepted:
		c.Skipped = outcome
	}
	return c
}
