//go:build linux

package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/trace"
)

func TestAnAgentRunsTheLoopOverMCP(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	ok(os.CopyFS(filepath.Join(d.dir, "app"), os.DirFS(bookingApp)))
	var answer atomic.Value
	progress := make(chan string, 1000)
	session := must(mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) { progress <- r.Params.Message },
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return &mcp.ElicitResult{Action: answer.Load().(string)}, nil
		},
	}).Connect(t.Context(), &mcp.CommandTransport{Command: d.command("ghostloop", "mcp")}, nil))
	defer session.Close()
	type args = map[string]any
	try := func(ctx context.Context, tool string, in args) (*mcp.CallToolResult, error) {
		params := &mcp.CallToolParams{Name: tool, Arguments: in}
		params.SetProgressToken(tool)
		return session.CallTool(ctx, params)
	}
	call := func(tool string, in args, wants string) (x trace.Experiment) {
		t.Helper()
		result := must(try(t.Context(), tool, in))
		text := result.Content[0].(*mcp.TextContent).Text
		for strings.Contains(text, "Call wait_for_experiment") && wants != "wait_for_experiment" {
			text = must(try(t.Context(), "wait_for_experiment", args{})).Content[0].(*mcp.TextContent).Text
		}
		if !strings.Contains(text, wants) || len(text) > 8000 {
			t.Fatalf("%s: %s", tool, text)
		}
		_ = json.Unmarshal([]byte(text), &x)
		return x
	}
	test := args{"app": "app", "goal": "Book a table for two", "expect_text": []string{"Booking confirmed"}, "trials": 20}

	call("list_personas", args{}, "screen-reader")
	call("run_test", args{"app": bookingApp, "goal": "Book"}, "not among the files that were offered")
	call("run_test", args{"app": "app", "goal": "Book", "rater": "exec:true"}, "cannot run an exec: rater")
	call("review_screenshot", args{"image": bookingApp + "/index.html", "goal": "Book"}, "not among the files that were offered")
	call("estimate_cost", args{"apps": []string{"app"}, "goal": "Book"}, `"trials":60`)
	x := call("run_test", test, "awaiting_approval")
	call("get_findings", args{"category": "ux"}, "Continue")
	call("list_trials", args{}, `"next_page":2`)
	call("get_trial", args{"trial": x.ID + "-t1"}, "click “Book a table”")
	if picture := must(try(t.Context(), "get_step_picture", args{"trial": x.ID + "-t1", "step": 1})); len(picture.Content[0].(*mcp.ImageContent).Data) < 1000 {
		t.Error("no picture")
	}
	answer.Store("decline")
	call("approve_suggestion", args{"suggestion": x.Suggestions[0].ID}, "did not approve")
	answer.Store("accept")
	call("approve_suggestion", args{"suggestion": x.Suggestions[0].ID}, `"candidate":"candidate-1"`)

	call("list_models", args{}, `"name":"claude-code"`)
	call("run_test", args{"app": "app", "goal": "Book", "mind": "agent", "trials": 1}, "Call get_questions")
	asked := must(try(t.Context(), "get_questions", args{})).Content
	var list ghostloop.Questions
	ok(json.Unmarshal([]byte(asked[0].(*mcp.TextContent).Text), &list))
	if len(asked[2].(*mcp.ImageContent).Data) < 1000 {
		t.Error("the question has no picture")
	}
	move := args{"remark": "No.", "action": "accept", "control": 0, "text": "", "at": "", "aside": false}
	call("answer_question", args{"question": list.Questions[0].ID, "answer": move}, "no browser dialog is open")
	move["action"] = "give_up"
	call("answer_question", args{"question": list.Questions[0].ID, "answer": move}, `"checked":true`)
	call("wait_for_experiment", args{}, `"state":"completed"`)

	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for message := range progress {
			if strings.HasSuffix(message, "of up to 50000 trials") {
				cancel()
			}
		}
	}()
	test["trials"] = 50000
	if _, err := try(ctx, "run_test", test); err == nil {
		t.Fatal("the call was not cancelled")
	}
	c := d.client()
	done := must(c.Progress(t.Context(), "")).Done
	d.until("the run to go on", func() bool { return must(c.Progress(t.Context(), "")).Done > done+5 })
	call("get_results", args{}, "wait_for_experiment")
	call("cancel_experiment", args{}, `"state":"cancelled"`)
}
