package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop/trace"
)

// maxFindings is how many findings of each category the summary shows. The dashboard has them all.
const maxFindings = 4

func (e *env) answerExperiment(x *trace.Experiment) error {
	return e.answer(x, func(p *printer) {
		p.line()
		p.line(strong(x.Name), faint("  "+x.ID+" · "+strings.ReplaceAll(string(x.State), "_", " ")))
		p.block("", x.Summary)
		if x.Diagnosis != "" {
			p.block("", x.Diagnosis)
		}
		p.line()
		printResults(p, x)
		printComparisons(p, x)
		printFindings(p, x)
		printSuggestions(p, x)
		printOffers(p, x.Offers)
		printFooter(p, x)
	})
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func printResults(p *printer, x *trace.Experiment) {
	var rows [][]any
	for _, r := range x.Results {
		row := []any{r.Variant, r.Task, faint("no rate"), "", "", faint(string(r.Evidence)), x.Passes(r)}
		if r.Rate != nil {
			row[2], row[3] = strong(percent(*r.Rate)), fmt.Sprintf("%d/%d", r.Passed, r.Counted)
			row[4] = faint(percent(r.Interval[0]) + " to " + percent(r.Interval[1]))
		} else if r.Lost {
			row[2] = warn("lost")
		}
		if r.Errors+r.Blocked > 0 {
			row = append(row, warn(fmt.Sprintf("not counted: %s, %d blocked", english.Plural(r.Errors, "error", ""), r.Blocked)))
		}
		rows = append(rows, row)
	}
	p.table(rows)
	for _, r := range x.Results {
		if r.Lost {
			p.line()
			p.block("  ", warn(oneLine(r.Unfollowed())))
		}
	}
	if len(x.Trials) == 1 {
		p.block("  ", string(x.Trials[0].Verdict)+": "+x.Trials[0].Reason)
	}
	if slices.ContainsFunc(x.Trials, func(t trace.Trial) bool { return t.SideGoal != "" }) {
		for _, s := range x.Scores {
			p.line("  ", faint("Population score of "+s.Variant+": "+percent(s.Score)))
		}
	}
}

func printComparisons(p *printer, x *trace.Experiment) {
	if len(x.Comparisons) > 0 {
		p.heading("Comparisons")
	}
	for _, c := range x.Comparisons {
		verdict := map[string]func(string) styled{trace.Better: good, trace.Worse: bad, trace.Inconclusive: warn}[c.Verdict]
		figures := ""
		if c.Pairs > 0 {
			figures = fmt.Sprintf(": %+.0f points (%+.0f to %+.0f) over %s; effort %s",
				100*c.Difference, 100*c.Interval[0], 100*c.Interval[1], english.Plural(c.Pairs, "pair", ""), c.Effort)
		}
		p.block("  ", verdict(c.Verdict), "  "+c.Candidate+" against "+c.Baseline+figures)
		if c.Summary != x.Summary {
			p.block("    ", c.Summary)
		}
		if c.Needed > 0 {
			p.block("    ", faint(fmt.Sprintf("Settling it would take about %d pairs.", c.Needed)))
		}
	}
}

func printFindings(p *printer, x *trace.Experiment) {
	for _, category := range [][2]string{{trace.UX, "Where users struggled"}, {trace.QA, "Bugs"}, {trace.Accessibility, "Accessibility"}} {
		own := slices.DeleteFunc(slices.Clone(x.Findings), func(f trace.Finding) bool { return f.Category != category[0] })
		// Variants share most of their bugs, and the terminal need not say each twice.
		var shown []string
		for _, f := range own {
			if slices.Contains(shown, f.Summary) {
				continue
			}
			if shown = append(shown, f.Summary); len(shown) == 1 {
				p.heading(category[1])
			}
			if len(shown) <= maxFindings {
				printFinding(p, f, len(x.Variants) > 1)
			}
		}
		if len(shown) > maxFindings {
			p.line("  ", faint(fmt.Sprintf("and %d more", len(shown)-maxFindings)))
		}
	}
}

func printFinding(p *printer, f trace.Finding, named bool) {
	severity := map[trace.Severity]func(string) styled{trace.High: bad, trace.Medium: warn, trace.Low: faint}[f.Severity]
	var where []string
	if named {
		where = append(where, f.Variant)
	}
	if len(f.Steps) > 0 {
		where = append(where, fmt.Sprintf("%s step %d", f.Steps[0].Trial, f.Steps[0].Step))
	}
	tail := ""
	if len(where) > 0 {
		tail = " (" + strings.Join(where, ", ") + ")"
	}
	p.block("  ", severity(string(f.Severity)), "  ", oneLine(f.Summary), faint(tail))
}

func printSuggestions(p *printer, x *trace.Experiment) {
	if len(x.Suggestions) > 0 {
		p.heading("Suggestions")
	}
	for _, s := range x.Suggestions {
		if s.State == trace.Proposed && s.Variant != x.Current {
			s.State = "stale"
		}
		p.block("  ", strong(s.ID), faint(" "+string(s.State)+"  "), s.Summary)
		if s.State == trace.Invalid {
			p.block("    ", s.Reason)
		}
		if s.State != trace.Proposed {
			continue
		}
		if s.Why != "" {
			p.block("    ", faint(s.Why))
		}
		for _, edit := range s.Edits {
			p.line("    ", fmt.Sprintf("%s:%d:%d  ", edit.File, edit.Line, edit.Column), bad(shorten(edit.Before, 60)), " → ", good(shorten(edit.After, 60)))
		}
	}
}

func printOffers(p *printer, offers []trace.Offer) {
	if len(offers) > 0 {
		p.heading("Checks that could verify the task")
	}
	for _, o := range offers {
		flag := []string{"--expect-text", o.Text}
		if o.URL != "" {
			flag = []string{"--expect-url", o.URL}
		}
		p.line("  ", accent(quoted(flag...)), faint("  "+o.Why))
	}
}

func printFooter(p *printer, x *trace.Experiment) {
	p.line()
	for _, note := range x.Notes {
		p.block("", warn("Note: "), note)
	}
	took := "Took " + (time.Duration(x.DurationMS) * time.Millisecond).Round(100*time.Millisecond).String() + "."
	if x.Usage.Calls > 0 {
		took += " " + bill(x.Usage, x.CostUSD)
	}
	p.block("", faint(strings.TrimSpace(took+" Intervals cover chance, not the gap between simulated and real people. "+x.RaterAccuracy)))
	p.line()
	p.table(nextSteps(x))
}

func bill(u trace.Usage, cost *float64) string {
	price := "at an unknown price"
	if cost != nil {
		price = fmt.Sprintf("for $%.4f", *cost)
	}
	if u.InputTokens+u.OutputTokens == 0 {
		return fmt.Sprintf("It made %s, %s.", english.Plural(u.Calls, "call", ""), price)
	}
	return fmt.Sprintf("%s used %d tokens in and %d out, %s.", english.Plural(u.Calls, "call", ""), u.InputTokens+u.CacheReadTokens+u.CacheWriteTokens, u.OutputTokens, price)
}

func nextSteps(x *trace.Experiment) (rows [][]any) {
	next := func(why string, words ...string) { rows = append(rows, []any{command(words...), faint(why)}) }
	first := func(state trace.SuggestionState) string {
		i := slices.IndexFunc(x.Suggestions, func(s trace.Suggestion) bool { return s.State == state && s.Variant == x.Current })
		if i < 0 {
			return ""
		}
		return x.Suggestions[i].ID
	}
	if x.State == trace.Stopped || x.State == trace.Cancelled {
		next("go on from where it stopped", "resume", x.ID)
	} else {
		if id := first(trace.Proposed); id != "" {
			next("build the change and retest it", "approve", id)
		}
		if id := first(trace.Unproven); id != "" {
			next("run more trials", "extend", id)
			next("keep the change, marked as unproven", "keep", id)
		}
	}
	if slices.ContainsFunc(x.Variants, func(v trace.Variant) bool { return v.Name == x.Current && v.Parent != "" }) {
		next("take the change home", "export", x.ID, "--format", "patch", "--out", "change.patch")
	}
	next("watch the journeys in the dashboard", "serve")
	return rows
}
