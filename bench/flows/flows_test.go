package main

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
)

func TestAModelsReadingsTellAFlawFromASoundDesign(t *testing.T) {
	apps, err := loadApps()
	if err != nil {
		t.Fatal(err)
	}
	o := options{dir: t.TempDir(), rater: study.Agent, pairs: 10, readings: "readings.json"}
	client, err := open(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		for ; ctx.Err() == nil; time.Sleep(time.Second) {
			if list, _ := client.Questions(ctx, ghostloop.QuestionOptions{}); len(list.Questions) > 0 {
				t.Errorf("readings.json has no answer to this; main.go says how to record more:\n%s", list.Questions[0].Prompt)
				cancel()
			}
		}
	}()
	a := apps[slices.IndexFunc(apps, func(a app) bool { return a.Flaw.Kind == "faint" })]
	e, err := compare(ctx, client, a.Name, a, o)
	if err != nil {
		t.Fatal(err)
	}
	var total tally
	if total.add(e, a); total.both.k != 1 || total.passed.k < 9 || total.qa.k+total.wording.k > 0 {
		t.Errorf("%+v: %s", total, e.Summary)
	}
}
