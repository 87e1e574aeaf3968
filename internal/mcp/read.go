package mcp

import (
	"context"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// Replies go into a model's context, so lists are paged and text is clipped.
const (
	pageSize    = 10
	topFindings = 5
	maxText     = 400
)

type pageInput struct {
	Page int `json:"page,omitempty" jsonschema:"from 1"`
}

type page[T any] struct {
	Items []T `json:"items"`
	Total int `json:"total"`
	// NextPage is left out on the last page.
	NextPage int `json:"next_page,omitempty"`
}

func paged[From, To any](all []From, in pageInput, small func(int, From) To) page[To] {
	number := min(max(1, in.Page), len(all)/pageSize+2)
	p := page[To]{Items: []To{}, Total: len(all)}
	for i := (number - 1) * pageSize; i < min(len(all), number*pageSize); i++ {
		p.Items = append(p.Items, small(i, all[i]))
	}
	if number*pageSize < len(all) {
		p.NextPage = number + 1
	}
	return p
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > maxText {
		return string(runes[:maxText]) + "…"
	}
	return text
}

type experimentInput struct {
	Experiment string `json:"experiment,omitempty" jsonschema:"an experiment's id; default: the newest"`
}

type results struct {
	Experiment  string             `json:"experiment"`
	State       trace.State        `json:"state"`
	Summary     string             `json:"summary"`
	Reason      string             `json:"reason,omitempty"`
	Results     []trace.Result     `json:"results"`
	Comparisons []trace.Comparison `json:"comparisons,omitempty"`
	// Findings are the first few of FindingsTotal.
	Findings      []finding     `json:"findings"`
	FindingsTotal int           `json:"findings_total"`
	Suggestions   []suggestion  `json:"suggestions,omitempty"`
	Checks        []trace.Offer `json:"offered_checks,omitempty"`
	Notes         []string      `json:"notes,omitempty"`
	CostUSD       *float64      `json:"cost_usd"`
	// Progress and Next are there while it runs.
	Progress *ghostloop.Progress `json:"progress,omitempty"`
	Next     string              `json:"next,omitempty"`
}

type finding struct {
	Category  string          `json:"category"`
	Kind      string          `json:"kind"`
	Severity  trace.Severity  `json:"severity"`
	Variant   string          `json:"variant"`
	Summary   string          `json:"summary"`
	UsersLost int             `json:"users_lost"`
	Steps     []trace.StepRef `json:"steps,omitempty"`
	Reproduce []string        `json:"reproduce,omitempty"`
}

func smallFinding(_ int, f trace.Finding) finding {
	return finding{f.Category, f.Kind, f.Severity, f.Variant, clip(f.Summary), f.Cost, f.Steps[:min(2, len(f.Steps))], f.Reproduce}
}

type suggestion struct {
	ID      string                `json:"id"`
	State   trace.SuggestionState `json:"state"`
	Summary string                `json:"summary"`
	Why     string                `json:"why,omitempty"`
	Reason  string                `json:"reason,omitempty"`
	Edits   []trace.Edit          `json:"edits"`
}

func (s *server) results(ctx context.Context, _ *mcp.CallToolRequest, in experimentInput) (*mcp.CallToolResult, results, error) {
	x, err := s.client.Overview(ctx, in.Experiment)
	if err != nil {
		return nil, results{}, s.whyGone(in.Experiment, err)
	}
	r := results{
		Experiment: x.ID, State: x.State, Summary: x.Summary, Reason: x.Reason, Results: x.Results, Comparisons: x.Comparisons,
		Findings:      paged(x.Findings[:min(topFindings, len(x.Findings))], pageInput{}, smallFinding).Items,
		FindingsTotal: len(x.Findings), Checks: x.Offers, Notes: x.Notes, CostUSD: x.CostUSD,
	}
	if x.State.Running() {
		progress, err := s.client.Progress(ctx, x.ID)
		if err != nil {
			return nil, results{}, err
		}
		r.Progress, r.Next = &progress, whatNext(progress)
	}
	for _, result := range x.Results {
		if result.Lost {
			r.Notes = append(r.Notes, result.Unfollowed())
		}
	}
	if x.RaterAccuracy != "" {
		r.Notes = append(r.Notes, x.RaterAccuracy)
	}
	for _, idea := range x.Suggestions[max(0, len(x.Suggestions)-pageSize):] {
		r.Suggestions = append(r.Suggestions, suggestion{idea.ID, idea.State, idea.Summary, clip(idea.Why), clip(idea.Reason), idea.Edits})
	}
	return nil, r, nil
}

type findingsInput struct {
	experimentInput
	Category string `json:"category,omitempty" jsonschema:"ux, qa or accessibility; default: all"`
	pageInput
}

func (s *server) findings(ctx context.Context, _ *mcp.CallToolRequest, in findingsInput) (_ *mcp.CallToolResult, out page[finding], _ error) {
	x, err := s.client.Overview(ctx, in.Experiment)
	if err != nil {
		return nil, out, err
	}
	own := slices.DeleteFunc(x.Findings, func(f trace.Finding) bool { return !trace.Contains(f.Category, in.Category) })
	return nil, paged(own, in.pageInput, smallFinding), nil
}

type listing struct {
	Experiment string      `json:"experiment"`
	Name       string      `json:"name"`
	State      trace.State `json:"state"`
	Summary    string      `json:"summary"`
}

func (s *server) list(ctx context.Context, _ *mcp.CallToolRequest, in pageInput) (*mcp.CallToolResult, page[listing], error) {
	all, err := s.client.List(ctx)
	return nil, paged(all, in, func(_ int, x ghostloop.Listing) listing { return listing{x.ID, clip(x.Name), x.State, x.Summary} }), err
}

type persona struct {
	ID  string `json:"id"`
	Who string `json:"who"`
}

type personas struct {
	Personas []persona `json:"personas"`
}

func (s *server) personas(context.Context, *mcp.CallToolRequest, struct{}) (_ *mcp.CallToolResult, out personas, _ error) {
	all, err := s.client.Personas()
	for _, p := range all {
		out.Personas = append(out.Personas, persona{p.ID, p.Who})
	}
	return nil, out, err
}

type trialsInput struct {
	experimentInput
	Verdict string `json:"verdict,omitempty" jsonschema:"passed, failed, max_steps, blocked, unverified or error; default: all"`
	pageInput
}

type trialBrief struct {
	ID      string        `json:"id"`
	Variant string        `json:"variant"`
	Persona string        `json:"persona"`
	Verdict trace.Verdict `json:"verdict"`
	Reason  string        `json:"reason"`
}

func smallTrial(_ int, t trace.Trial) trialBrief {
	return trialBrief{t.ID, t.Variant, t.Persona, t.Verdict, clip(t.Reason)}
}

func (s *server) trials(ctx context.Context, _ *mcp.CallToolRequest, in trialsInput) (*mcp.CallToolResult, page[trialBrief], error) {
	all, err := s.client.Trials(ctx, in.Experiment)
	own := slices.DeleteFunc(all, func(t trace.Trial) bool { return !trace.Contains(string(t.Verdict), in.Verdict) })
	return nil, paged(own, in.pageInput, smallTrial), err
}

type trialInput struct {
	Trial string `json:"trial" jsonschema:"a trial's id"`
	pageInput
}

type step struct {
	Step     int      `json:"step"`
	Did      string   `json:"did"`
	Remark   string   `json:"remark,omitempty"`
	URL      string   `json:"url"`
	Followed []string `json:"followed,omitempty"`
}

type journey struct {
	trialBrief
	Goal  string     `json:"goal"`
	Steps page[step] `json:"steps"`
}

func (s *server) trial(ctx context.Context, _ *mcp.CallToolRequest, in trialInput) (*mcp.CallToolResult, journey, error) {
	t, err := s.client.Trial(ctx, in.Trial)
	return nil, journey{smallTrial(0, t), t.Goal, paged(t.Steps, in.pageInput, func(i int, s trace.Step) step {
		followed := append([]string{s.Effect.Refused, s.Effect.Note}, s.Messages...)
		for _, issue := range t.TechnicalIssues {
			if issue.Step == i+1 {
				followed = append(followed, issue.Type+": "+issue.Message)
			}
		}
		small := step{Step: i + 1, Did: clip(s.String()), Remark: clip(s.Remark), URL: clip(s.URL)}
		for _, text := range followed {
			if text != "" && len(small.Followed) < 3 {
				small.Followed = append(small.Followed, clip(text))
			}
		}
		return small
	})}, err
}

type pictureInput struct {
	Trial string `json:"trial" jsonschema:"a trial's id"`
	Step  int    `json:"step,omitempty" jsonschema:"from 1; default: the screen on which the trial ended"`
}

func (s *server) picture(ctx context.Context, _ *mcp.CallToolRequest, in pictureInput) (*mcp.CallToolResult, any, error) {
	t, err := s.client.Trial(ctx, in.Trial)
	if err != nil {
		return nil, nil, err
	}
	hash := t.LastScreenshot
	if in.Step < 0 || in.Step > len(t.Steps) {
		return nil, nil, fault.New(fault.BadInput, "trial %s has no step %d", t.ID, in.Step).Try("It has %d.", len(t.Steps))
	} else if in.Step > 0 {
		hash = t.Steps[in.Step-1].Screenshot
	}
	picture, err := s.client.Picture(ctx, hash)
	if err != nil {
		return nil, nil, err
	}
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.ImageContent{Data: picture, MIMEType: "image/jpeg"}}}, nil, nil
}
