package store

import (
	"encoding/json"

	"github.com/ghostloop/ghostloop/trace"
)

func olderRefusalsGetTheirKinds(f fixture) {
	kinds := map[string]trace.Refusal{
		"it is covered by We use cookies": trace.Covered, "it is disabled": trace.Disabled, "it is off screen; scroll to it first": trace.OffScreen,
		"the keyboard cannot reach it": trace.NoKeyboard, "it is too many key presses away": trace.NoKeyboard, "it has no such option": "", "": "",
	}
	// What a user typed may look like a refusal.
	const typed = `"refused":"it is covered`
	f.plan(1)
	f.finish(f.a, must(f.a.Claim(ctx, f.id, f.lease)).Trial, trace.Passed)
	var older []trace.Step
	for words := range kinds {
		older = append(older, trace.Step{Action: trace.Type, Text: typed, Effect: trace.Effect{Refused: words}})
	}
	ok(f.a.exec(ctx, `UPDATE trials SET steps = $1 WHERE experiment = $2`, string(must(json.Marshal(older))), f.id))
	ok(f.a.exec(ctx, `DELETE FROM goose_db_version WHERE version_id = 3`))

	s := must(f.open())
	defer s.Close()
	steps := must(s.Trials(ctx, f.id))[0].Steps
	if len(steps) != len(kinds) {
		f.Fatalf("got %+v", steps)
	}
	for _, step := range steps {
		if want, known := kinds[step.Effect.Refused]; !known || step.Effect.Refusal != want || step.Text != typed {
			f.Errorf("got %q with %+v, and wanted %q", step.Text, step.Effect, want)
		}
	}
}
