package ghostloop_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// scratch opens a client whose data is thrown away. A real program would call ghostloop.Open with its own options.
func scratch(options ghostloop.Options) (client *ghostloop.Client, done func()) {
	options.Dir = must(os.MkdirTemp("", "example"))
	options.ConfigDir = options.Dir
	client = must(ghostloop.Open(context.Background(), options))
	return client, func() { ok(errors.Join(client.Close(), os.RemoveAll(options.Dir))) }
}

var booked = []study.Check{{Text: "Booking confirmed"}}

func ExampleClient_Send() {
	client, done := scratch(ghostloop.Options{})
	defer done()

	report, err := client.Send(context.Background(), ghostloop.Journey{
		App: "testdata/booking", Goal: "Read the restaurant's story", Persona: "thorough",
		Expect: []study.Check{{Text: "Family cooking"}},
		OnStep: func(step trace.Step) { fmt.Println(step) },
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict, report.Evidence, len(report.QA), *report.CostUSD)
	// Output:
	// click “Our story”
	// passed verified 0 0
}

// A study with two variants is a comparison.
func ExampleClient_Run() {
	client, done := scratch(ghostloop.Options{})
	defer done()

	s := study.For("Book a table for two", "testdata/booking", "testdata/booking")
	s.Tasks[0].Expect, s.Trials = booked, 5
	experiment, err := client.Run(context.Background(), s, ghostloop.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(experiment.Comparisons[0].Verdict, experiment.Comparisons[0].Pairs)
	// Output: inconclusive 5
}

func ExampleClient_Approve() {
	client, done := scratch(ghostloop.Options{})
	defer done()
	ctx := context.Background()

	s := study.For("Book a table for two", "testdata/booking")
	s.Tasks[0].Expect, s.Trials = booked, 20
	experiment, err := client.Run(ctx, s, ghostloop.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	suggestion := experiment.Suggestions[0]
	if err := errors.Join(client.Approve(ctx, suggestion.ID), client.Wait(ctx, experiment.ID)); err != nil {
		log.Fatal(err)
	}
	if experiment, err = client.Overview(ctx, experiment.ID); err != nil {
		log.Fatal(err)
	}
	fmt.Println(suggestion.Edits[0].File, experiment.Comparisons[0].Candidate)
	// Output: index.html candidate-1
}

// Inspect lists a page's controls, and names any bot protection in front of it.
func ExampleToolkit_Inspect() {
	tools := ghostloop.NewToolkit(ghostloop.Options{})
	defer tools.Close()

	page, err := tools.Inspect(context.Background(), "testdata/booking")
	if err != nil {
		log.Fatal(err)
	}
	for _, control := range page.Controls {
		fmt.Println(control.Role, control.Name, control.Source.Line)
	}
	fmt.Println("blocked:", page.Challenge != "")
	// Output:
	// link Book a table 17
	// link Our story 18
	// blocked: false
}

func ExampleToolkit_Diagnose() {
	diagnosis, err := ghostloop.NewToolkit(ghostloop.Options{}).Diagnose(context.Background(), ghostloop.Recording{
		Goal: "Pay",
		Steps: []trace.Step{
			{Action: trace.Click, Target: "Basket", URL: "/"},
			{Action: trace.Click, Target: "Pay now", URL: "/basket"},
			{Action: trace.GiveUp, URL: "/basket"},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(diagnosis.QA[0].Kind, diagnosis.QA[0].Target)
	// Output: dead_click Pay now
}

// A review needs a model with vision, and says so with a typed error if it has none.
func ExampleToolkit_Review() {
	review, err := ghostloop.NewToolkit(ghostloop.Options{}).Review(context.Background(), ghostloop.Screenshot{
		Image: must(os.ReadFile("docs/dashboard.png")), Goal: "Find out why people failed",
		Analyst: "none", // such as "anthropic:claude-sonnet-5-5"
	})
	if problem, ok := errors.AsType[*ghostloop.Error](err); ok {
		fmt.Println(problem.Kind == ghostloop.BadInput, problem)
		return
	}
	fmt.Println(review.Remark)
	// Output: true this needs an analyst, and none is chosen
}

func ExampleToolkit_Estimate() {
	s := study.For("Book a table for two", "localhost:3000")
	s.Rater, s.Analyst = "anthropic:claude-haiku-5-5", "none"
	estimate, err := ghostloop.NewToolkit(ghostloop.Options{}).Estimate(s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(estimate.Trials, "trials; under ten cents:", *estimate.CostUSD < 0.10)
	// Output: 60 trials; under ten cents: true
}

// lastLink is a mind that always takes the last control in view.
type lastLink struct{}

func (lastLink) Start(mind.Brief) mind.User { return lastLink{} }

func (lastLink) Decide(_ context.Context, view mind.View) (mind.Decision, error) {
	last := view.Screen.Controls[len(view.Screen.Controls)-1]
	return mind.Decision{Action: trace.Action{Verb: trace.Click, Control: last.ID}, Remark: "The last one, as ever."}, nil
}

func ExampleOptions_mind() {
	client, done := scratch(ghostloop.Options{Mind: lastLink{}})
	defer done()

	report, err := client.Send(context.Background(), ghostloop.Journey{App: "testdata/booking", Goal: "Book a table", Expect: booked})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict, report.Ending)
	// Output: failed loop
}

// keywords is a rater that favours the controls whose names hold one of its words.
type keywords []string

func (k keywords) Rate(_ context.Context, question trace.Question) ([]float64, error) {
	ratings := make([]float64, len(question.Controls))
	for i, control := range question.Controls {
		for _, word := range k {
			if strings.Contains(control.Name, word) {
				ratings[i] = 99
			}
		}
	}
	return ratings, nil
}

func ExampleRater() {
	client, done := scratch(ghostloop.Options{Rater: keywords{"story"}})
	defer done()

	report, err := client.Send(context.Background(), ghostloop.Journey{App: "testdata/booking", Goal: "Learn who cooks", Persona: "thorough"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Steps[0])
	// Output: click “Our story”
}
