package mcp

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

type appInput struct {
	App string `json:"app" jsonschema:"a URL, or the path of a folder or a ZIP"`
}

type goalInput struct {
	Goal string `json:"goal" jsonschema:"what the user wants, in plain words and not as steps"`
}

type taskInput struct {
	goalInput
	ExpectText []string          `json:"expect_text,omitempty" jsonschema:"text that shows only once the goal is met"`
	ExpectURL  string            `json:"expect_url,omitempty" jsonschema:"the route where the goal is met; * is a wildcard"`
	Data       map[string]string `json:"data,omitempty" jsonschema:"what the user knows, such as a name or a code"`
	Personas   []string          `json:"personas,omitempty" jsonschema:"ids from list_personas; default: the first five"`
	Trials     int               `json:"trials,omitempty" jsonschema:"trials for each app; default 60, or up to 200 in a comparison"`
	MaxSteps   int               `json:"max_steps,omitempty" jsonschema:"default 25"`
	Seed       uint64            `json:"seed,omitempty"`
	Mind       string            `json:"mind,omitempty" jsonschema:"builtin (default, free), agent (you answer get_questions), or a model from list_models if the person asked for it"`
	Rater      string            `json:"rater,omitempty" jsonschema:"embedding (free), words, agent (you answer get_questions; closest to people), or a model from list_models if the person asked for it"`
	Analyst    string            `json:"analyst,omitempty" jsonschema:"agent, or a model from list_models if the person asked for it"`
}

type testInput struct {
	appInput
	taskInput
}

type compareInput struct {
	Apps []string `json:"apps" jsonschema:"two or more URLs, folders or ZIPs; the first is the baseline"`
	taskInput
}

func (s *server) study(in taskInput, apps ...string) (study.Study, error) {
	st := study.For(in.Goal, apps...)
	task := &st.Tasks[0]
	for _, text := range in.ExpectText {
		task.Expect = append(task.Expect, study.Check{Text: text})
	}
	if in.ExpectURL != "" {
		task.Expect = append(task.Expect, study.Check{URL: in.ExpectURL})
	}
	st.Population.Personas = study.Weights{}
	for _, id := range in.Personas {
		st.Population.Personas[id] = 1
	}
	task.Data, st.Trials, st.MaxSteps, st.Seed = in.Data, in.Trials, in.MaxSteps, in.Seed
	st.Mind, st.Rater, st.Analyst = in.Mind, in.Rater, in.Analyst
	return st, s.client.Confine(st, s.offered...)
}

func (s *server) run(ctx context.Context, request *mcp.CallToolRequest, in taskInput, apps ...string) (*mcp.CallToolResult, results, error) {
	st, err := s.study(in, apps...)
	if err != nil {
		return nil, results{}, err
	}
	id, err := s.start(ctx, st)
	if err != nil {
		return nil, results{}, err
	}
	return s.follow(ctx, request, id, 0)
}

func (s *server) runTest(ctx context.Context, request *mcp.CallToolRequest, in testInput) (*mcp.CallToolResult, results, error) {
	return s.run(ctx, request, in.taskInput, in.App)
}

func (s *server) compare(ctx context.Context, request *mcp.CallToolRequest, in compareInput) (*mcp.CallToolResult, results, error) {
	if len(in.Apps) < 2 {
		return nil, results{}, fault.New(fault.BadInput, "a comparison needs two apps or more").Try("For one app, use run_test.")
	}
	return s.run(ctx, request, in.taskInput, in.Apps...)
}

func (s *server) estimate(_ context.Context, _ *mcp.CallToolRequest, in compareInput) (*mcp.CallToolResult, ghostloop.Estimate, error) {
	st, err := s.study(in.taskInput, in.Apps...)
	if err != nil {
		return nil, ghostloop.Estimate{}, err
	}
	estimate, err := s.client.Estimate(st)
	return nil, estimate, err
}

type checksInput struct {
	appInput
	goalInput
}

type offers struct {
	Checks []trace.Offer `json:"checks"`
}

func (s *server) suggestChecks(ctx context.Context, request *mcp.CallToolRequest, in checksInput) (_ *mcp.CallToolResult, out offers, err error) {
	st, err := s.study(taskInput{goalInput: in.goalInput}, in.App)
	if err == nil {
		out.Checks, err = outlive(ctx, s, request, in, func(ctx context.Context) ([]trace.Offer, error) { return s.client.Checks(ctx, st) })
	}
	return nil, out, err
}

type reviewInput struct {
	Image string `json:"image" jsonschema:"the path of a PNG or a JPEG"`
	goalInput
	Persona string `json:"persona,omitempty"`
	Analyst string `json:"analyst,omitempty" jsonschema:"agent, or a model from list_models; default: the person's saved analyst"`
}

func (s *server) review(ctx context.Context, request *mcp.CallToolRequest, in reviewInput) (*mcp.CallToolResult, any, error) {
	if err := (study.Study{Variants: []study.Variant{{App: in.Image}}}).Confine(s.offered...); err != nil {
		return nil, nil, err
	}
	f, err := os.Open(in.Image)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	image, err := io.ReadAll(io.LimitReader(f, ghostloop.MaxImageBytes+1))
	if err != nil {
		return nil, nil, err
	}
	review, err := outlive(ctx, s, request, in, func(ctx context.Context) (*ghostloop.Review, error) {
		return s.client.Review(ctx, ghostloop.Screenshot{Image: image, Goal: in.Goal, Persona: in.Persona, Analyst: in.Analyst})
	})
	return nil, review, err
}

// carryOn starts more work on a stored experiment, and follows it.
func (s *server) carryOn(ctx context.Context, request *mcp.CallToolRequest, id string, start func() error) (*mcp.CallToolResult, results, error) {
	before, err := s.client.Progress(ctx, ghostloop.ExperimentOf(id))
	if err == nil {
		err = start()
	}
	if err != nil {
		return nil, results{}, err
	}
	return s.follow(ctx, request, id, before.Seq)
}

func (s *server) resume(ctx context.Context, request *mcp.CallToolRequest, in experimentInput) (*mcp.CallToolResult, results, error) {
	x, err := s.client.Overview(ctx, in.Experiment)
	if err != nil {
		return nil, results{}, err
	}
	return s.carryOn(ctx, request, x.ID, func() error { return s.client.Resume(ctx, x.ID, 0) })
}

type suggestionInput struct {
	Suggestion string `json:"suggestion" jsonschema:"a suggestion's id"`
}

func (s *server) approve(ctx context.Context, request *mcp.CallToolRequest, in suggestionInput) (*mcp.CallToolResult, results, error) {
	if question, err := s.consent(ctx, request, in.Suggestion); question != nil || err != nil {
		return question, results{}, err
	}
	return s.carryOn(ctx, request, in.Suggestion, func() error { return s.client.Approve(ctx, in.Suggestion) })
}

// consent puts the question to the person directly, where the client can do that. It returns nothing once they agree.
func (s *server) consent(ctx context.Context, request *mcp.CallToolRequest, id string) (*mcp.CallToolResult, error) {
	if answer, asked := request.Params.InputResponses["consent"].(*mcp.ElicitResult); asked {
		if answer.Action != "accept" {
			return nil, errNoConsent
		}
		return nil, nil
	}
	if can := request.ClientCapabilities(); can == nil || can.Elicitation == nil {
		return nil, nil
	}
	x, err := s.client.Overview(ctx, ghostloop.ExperimentOf(id))
	if err != nil {
		return nil, err
	}
	for _, idea := range x.Suggestions {
		if trace.Fold(idea.ID) == trace.Fold(id) {
			return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{"consent": &mcp.ElicitParams{
				Message:         fmt.Sprintf("Approve this change, and retest it on a copy of the app? %s", idea.Summary),
				RequestedSchema: map[string]any{"type": "object", "properties": map[string]any{}},
			}}}, nil
		}
	}
	return nil, nil
}

func (s *server) decline(ctx context.Context, request *mcp.CallToolRequest, in suggestionInput) (*mcp.CallToolResult, results, error) {
	if err := s.client.Decline(ctx, in.Suggestion); err != nil {
		return nil, results{}, err
	}
	return s.results(ctx, request, experimentInput{ghostloop.ExperimentOf(in.Suggestion)})
}
