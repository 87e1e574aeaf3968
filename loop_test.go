package ghostloop_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func change(c *ghostloop.Client, id, label, op, value string) []trace.Change {
	all := must(c.Editable(ctx, id))
	control := all[slices.IndexFunc(all, func(e ghostloop.Editable) bool { return e.Label == label })]
	return []trace.Change{{Op: op, Screen: control.Screen, Key: control.Key, Value: value}}
}

func retest(c *ghostloop.Client, id string, start error) (*trace.Experiment, trace.Suggestion, trace.Comparison) {
	ok(start)
	ok(c.Wait(ctx, id))
	x := must(c.Experiment(ctx, ghostloop.ExperimentOf(id)))
	idea := x.Suggestions[slices.IndexFunc(x.Suggestions, func(s trace.Suggestion) bool { return s.ID == id })]
	for _, comparison := range x.Comparisons {
		if comparison.Candidate == idea.Candidate {
			return x, idea, comparison
		}
	}
	return x, idea, trace.Comparison{}
}

// trusting is a rater that takes the booking app's “Continue” for the way on, so that the flaw costs users.
type trusting struct{}

func (trusting) Rate(_ context.Context, q trace.Question) (appeals []float64, _ error) {
	appeal := map[string]float64{"Book a table": 95, "Confirm": 95, "Delete my account": 3.3, "Our story": 20}
	if strings.Contains(q.Text, "Continue") {
		appeal["Continue"], appeal["Confirm"] = 95, 22
	}
	for _, c := range q.Controls {
		appeals = append(appeals, appeal[c.Name])
	}
	return appeals, nil
}

func TestTheLoopTellsHelpfulFromHarmfulFromNothing(t *testing.T) {
	s := booking(30)
	original, zipped := filepath.Join(t.TempDir(), "booking.zip"), must(must(archive.Read(s.Variants[0].App)).Zip())
	ok(os.WriteFile(original, zipped, 0o600))
	s.Variants[0].App, s.Tasks[0].Phrasings = original, []string{"Reserve a table for tonight"}
	s.Rater, s.Tasks[0].Path = study.Custom, []study.PathStep{{Target: "Book a table"}, {Target: "Confirm"}}
	data := ghostloop.Options{Dir: t.TempDir(), Rater: trusting{}}
	first := open(t, data)
	x := run(first, s)
	if len(x.Suggestions) == 0 {
		t.Fatalf("no suggestion: %s %+v", x.Summary, x.Findings)
	}
	helpful := x.Suggestions[0]
	if edit := helpful.Edits[0]; x.State != trace.AwaitingApproval || edit.Before != "Continue" || edit.Line == 0 || helpful.After == helpful.Before {
		t.Fatalf("state %s, suggestion %+v", x.State, helpful)
	}
	if len(x.Variants) != 1 || fault.KindOf(first.Export(ctx, x.ID, "zip", &bytes.Buffer{})) != fault.Conflict {
		t.Error("something was changed without approval")
	}
	stale := must(first.Suggest(ctx, x.ID, change(first, x.ID, "Continue", "reword", "Onward")))

	c := open(t, data)
	x, helpful, verdict := retest(c, helpful.ID, c.Approve(ctx, helpful.ID))
	if verdict.Verdict != trace.Better || helpful.State != trace.Accepted || x.Current != helpful.Candidate || verdict.Interval[0] <= 0 {
		t.Fatalf("a helpful change: %+v", verdict)
	}
	for _, goal := range s.Tasks[0].Wordings() {
		if !slices.ContainsFunc(x.Trials, func(t trace.Trial) bool { return t.Stage == 1 && t.Goal == goal }) {
			t.Errorf("the retest never used %q", goal)
		}
	}
	seeds := map[uint64][]trace.Trial{}
	for _, trial := range x.Trials {
		seeds[trial.Seed] = append(seeds[trial.Seed], trial)
	}
	for _, same := range seeds {
		if a, b := same[0], same[len(same)-1]; len(same) != 1+a.Stage || a.Persona != b.Persona || a.Goal != b.Goal {
			t.Fatalf("only the two trials of a retest's pair may share a seed: %s, %s", a.ID, b.ID)
		}
	}
	if err := c.Approve(ctx, stale.ID); fault.KindOf(err) != fault.Conflict || !strings.Contains(err.Error(), "stale") {
		t.Errorf("a suggestion for the old variant: %v", err)
	}

	harmful := must(c.Suggest(ctx, x.ID, change(c, x.ID, "Book a table", "reword", "Delete my account")))
	x, harmful, verdict = retest(c, harmful.ID, c.Approve(ctx, harmful.ID))
	if verdict.Verdict != trace.Worse || harmful.State != trace.Rejected || x.Current != helpful.Candidate {
		t.Errorf("a harmful change: %+v, %s", verdict, harmful.Reason)
	}

	idle := must(c.Suggest(ctx, x.ID, change(c, x.ID, "Our story", "reword", "About us")))
	x, idle, verdict = retest(c, idle.ID, c.Approve(ctx, idle.ID))
	if verdict.Verdict != trace.Inconclusive || verdict.Pairs != 30 || verdict.Needed <= 30 || idle.State != trace.Unproven || x.Current != helpful.Candidate {
		t.Errorf("a change that does nothing: %+v, %s", verdict, idle.Reason)
	}
	if !bytes.Equal(must(os.ReadFile(original)), zipped) {
		t.Error("the original changed")
	}
}

func TestRoundsKeepTheirLineage(t *testing.T) {
	c := open(t, ghostloop.Options{})
	s := booking(10)
	s.Tasks[0].Path = []study.PathStep{{Target: "a table"}, {Target: "Confirm"}}
	id := run(c, s).ID

	if _, err := c.Suggest(ctx, id, change(c, id, "Confirm", "reword", "Booking confirmed")); err == nil {
		t.Error("a label may not be given the text of a check")
	}
	if _, err := c.Suggest(ctx, id, change(c, id, "Confirm", "hide", "")); err == nil || !strings.Contains(err.Error(), "path") {
		t.Errorf("a change that breaks the path: %v", err)
	}

	one := must(c.Suggest(ctx, id, change(c, id, "Our story", "reword", "About us")))
	two := must(c.Suggest(ctx, id, change(c, id, "Book a table", "reword", "Book your table")))
	x, one, _ := retest(c, one.ID, c.Approve(ctx, one.ID, two.ID))
	if len(x.Comparisons) != 2 || len(x.Trials) != 40 || one.State != trace.Unproven {
		t.Fatalf("a race: %+v, %d trials", x.Suggestions, len(x.Trials))
	}
	if _, _, verdict := retest(c, one.ID, c.Extend(ctx, one.ID)); verdict.Pairs != 20 {
		t.Errorf("more trials: %+v", verdict)
	}
	ok(c.Keep(ctx, one.ID))
	var patch strings.Builder
	if ok(c.Export(ctx, id, "patch", &patch)); !strings.Contains(patch.String(), "About us") || strings.Contains(patch.String(), "your table") {
		t.Errorf("the patch of the kept change:\n%s", patch.String())
	}
	if ok(c.Revert(ctx, id, "Booking")); must(c.Overview(ctx, id)).Current != "booking" {
		t.Error("there is no way back")
	}
}

func TestAPatchForOtherBytesIsRefused(t *testing.T) {
	c := open(t, ghostloop.Options{})
	id := run(c, booking(2)).ID
	idea := must(c.Suggest(ctx, id, change(c, id, "Book a table", "reword", "Tables")))
	db := must(store.OpenFolder(ctx, c.Dir()))
	defer db.Close()
	must(db.Update(ctx, id, nil, func(h *store.Head) error {
		h.Suggestion(idea.ID).Edits[0].Hash = store.Hash([]byte("an earlier version"))
		return nil
	}))
	if x, idea, _ := retest(c, idea.ID, c.Approve(ctx, idea.ID)); idea.State != trace.Invalid || len(x.Variants) != 1 || len(x.Trials) != 2 {
		t.Errorf("%+v", idea)
	}
}

func TestAnExperimentIsCancelledAndResumedFromAnotherClient(t *testing.T) {
	data := ghostloop.Options{Dir: t.TempDir(), Concurrency: 1}
	runner, other := open(t, data), open(t, data)
	s := booking(6)
	cancelled := false
	x, err := runner.Run(ctx, s, ghostloop.RunOptions{NoReuse: true, OnEvent: func(e trace.Event) {
		if e.Type == trace.EventTrial && !cancelled {
			cancelled = true
			ok(other.Cancel(ctx, ghostloop.ExperimentOf(e.Trial.ID)))
		}
	}})
	if halted, _ := errors.AsType[*ghostloop.Error](err); halted == nil || halted.Kind != ghostloop.Halted || x.State != trace.Cancelled || len(x.Trials) == 0 {
		t.Fatalf("%v, state %s", err, x.State)
	}
	ok(other.Resume(ctx, x.ID, 0))
	ok(other.Wait(ctx, x.ID))
	if resumed := must(runner.Experiment(ctx, x.ID)); !slices.Equal(journeys(resumed), journeys(run(runner, s))) {
		t.Errorf("the resumed run differs from an unbroken one: %s", resumed.Summary)
	}
}

func TestARunCanGoWithoutAuditsAndSuggestions(t *testing.T) {
	c := open(t, ghostloop.Options{})
	s := booking(6)
	s.Variants[0].App = t.TempDir()
	page := bytes.Replace(must(os.ReadFile("testdata/booking/index.html")), []byte(` lang="en"`), nil, 1)
	ok(os.WriteFile(filepath.Join(s.Variants[0].App, "index.html"), page, 0o600))
	for _, without := range []bool{false, true} {
		x := must(c.Run(ctx, s, ghostloop.RunOptions{NoAudits: without, NoSuggestions: without}))
		found := slices.ContainsFunc(x.Findings, func(f trace.Finding) bool { return f.Category == trace.Accessibility })
		if found == without || (len(x.Suggestions) > 0) == without {
			t.Errorf("without %v: audited %v, %d suggestions", without, found, len(x.Suggestions))
		}
	}
}
