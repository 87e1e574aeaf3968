package analyst

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// What an estimate assumes, since it opens neither the app nor a model.
const (
	likelySteps               = 10
	likelyScreens, topScreens = 12, 40
)

// perCall is the size of a call for each purpose, on screens of ordinary size.
var perCall = map[string]trace.Usage{
	"mind":    {InputTokens: 1200, OutputTokens: 100},
	"rater":   {InputTokens: 1800, OutputTokens: 400},
	"judge":   {InputTokens: 2500, OutputTokens: 150},
	"analyst": {InputTokens: 8000, OutputTokens: 1500},
}

// Forecast is what a study is expected to spend on models, before any retest.
type Forecast struct {
	Trials int    `json:"trials"`
	Items  []Item `json:"items"`
	// CostUSD is the likely cost. HighUSD is for a large app on which every user runs to the last step.
	// Both are nil if a price is unknown.
	CostUSD   *float64 `json:"cost_usd"`
	HighUSD   *float64 `json:"high_usd"`
	BudgetUSD float64  `json:"budget_usd"`
	Notes     []string `json:"notes,omitempty"`
}

// Item is the likely use of one model for one purpose.
type Item struct {
	Purpose      string   `json:"purpose"`
	Model        string   `json:"model"`
	Calls        int      `json:"calls"`
	InputTokens  int64    `json:"input_tokens"`
	OutputTokens int64    `json:"output_tokens"`
	CostUSD      *float64 `json:"cost_usd"`
}

type demand struct {
	purpose, model string
	likely, high   int
}

// Estimate forecasts the cost of a resolved study. It needs no key and no network.
func Estimate(s study.Study, configDir string) (Forecast, error) {
	each := s.Cap(len(s.Variants) > 1)
	f := Forecast{Trials: each * len(s.Variants) * len(s.Tasks), Items: []Item{}, BudgetUSD: cmp.Or(s.Budget, llm.DefaultBudget)}
	var likely, high float64
	priced := true
	for _, d := range demands(s, each) {
		if !study.IsModel(d.model) || d.likely == 0 {
			continue
		}
		price, err := llm.PriceOf(d.model, configDir)
		if err != nil {
			return Forecast{}, err
		}
		size, calls := perCall[d.purpose], int64(d.likely)
		item := Item{Purpose: d.purpose, Model: d.model, Calls: d.likely, InputTokens: size.InputTokens * calls, OutputTokens: size.OutputTokens * calls}
		if price == nil {
			priced = false
			f.Notes = append(f.Notes, fmt.Sprintf("The price of the %s, %s, is unknown. Give it in %s.", d.purpose, d.model, llm.PricesPath(configDir)))
		} else {
			item.CostUSD = new(price.Cost(size) * float64(d.likely))
			likely, high = likely+*item.CostUSD, high+price.Cost(size)*float64(d.high)
		}
		f.Items = append(f.Items, item)
	}
	if priced {
		f.CostUSD, f.HighUSD = &likely, &high
	}
	if likely > f.BudgetUSD {
		f.Notes = append(f.Notes, "The budget will probably stop the run early. Raise it with --budget, or run fewer trials.")
	}
	if len(s.Variants) > 1 && len(f.Items) > 0 {
		f.Notes = append(f.Notes, "A comparison ends as soon as it is decided, so it may take fewer trials.")
	}
	return f, nil
}

// demands counts the calls of a study that runs each trials of every variant and task.
func demands(s study.Study, each int) []demand {
	mind, rater := demand{purpose: "mind", model: s.Mind}, demand{purpose: "rater", model: s.Rater}
	judge, analyst := demand{purpose: "judge", model: s.Analyst}, demand{purpose: "analyst", model: s.Analyst}
	for _, task := range s.Tasks {
		steps := likelySteps
		if len(task.Path) > 0 {
			steps = 2 * len(task.Path)
		}
		for _, variant := range s.Variants {
			mind.likely += each * min(steps, s.MaxSteps)
			mind.high += each * s.MaxSteps
			if len(task.Expect)+len(variant.Expect[task.ID]) == 0 {
				judge.likely += each
			}
		}
		if s.Mind == study.BuiltinMind {
			// Variants share most of their ratings, but a screen that differs is rated three times in each.
			goals := 1 + len(task.Phrasings)
			rater.likely += goals * likelyScreens * len(s.Variants)
			rater.high += goals * topScreens * (3*len(s.Variants) - 2)
		}
	}
	// The analyst diagnoses each variant, and suggests edits once.
	analyst.likely = len(s.Variants) + 1
	judge.high, analyst.high = judge.likely, analyst.likely+len(s.Tasks)
	return []demand{mind, rater, judge, analyst}
}

// String lays the forecast out for a terminal.
func (f Forecast) String() string {
	if len(f.Items) == 0 {
		return fmt.Sprintf("%d trials. The study uses no language model, so it costs nothing.\n", f.Trials)
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "For\tModel\tCalls\tTokens in\tTokens out\tCost")
	for _, i := range f.Items {
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t%s\n", i.Purpose, llm.Line(i.Model, 80), i.Calls, i.InputTokens, i.OutputTokens, dollars(i.CostUSD))
	}
	table.Flush()
	fmt.Fprintf(&text, "\n%d trials. Likely cost: %s. At the high end: %s. Budget: %s.\n", f.Trials, dollars(f.CostUSD), dollars(f.HighUSD), dollars(&f.BudgetUSD))
	for _, note := range f.Notes {
		fmt.Fprintln(&text, note)
	}
	return text.String()
}

func dollars(usd *float64) string {
	switch {
	case usd == nil:
		return "unknown"
	case *usd > 0 && *usd < 0.01:
		return "under $0.01"
	}
	return fmt.Sprintf("$%.2f", *usd)
}
