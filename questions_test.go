package ghostloop_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

var patiently = ghostloop.QuestionOptions{Wait: time.Hour}

// untilAsked returns once exactly n questions wait.
func untilAsked(t *testing.T, c *ghostloop.Client, n int) []ghostloop.Question {
	for deadline := time.Now().Add(3 * time.Minute); ; {
		list := must(c.Questions(ctx, patiently))
		if list.Waiting == n {
			return list.Questions
		}
		if list.Waiting > n || list.Status == ghostloop.Idle || time.Now().After(deadline) {
			t.Fatalf("%d questions wait, want %d; the status is %s", list.Waiting, n, list.Status)
		}
	}
}

func move(action string, control int) []byte {
	return fmt.Appendf(nil, `{"remark": "Here.", "action": %q, "control": %d, "text": "", "at": "", "aside": false}`, action, control)
}

func TestAnAgentPlaysUsersWhoAllWaitAtOnceAndThroughARestart(t *testing.T) {
	const tasks = 4
	options := ghostloop.Options{Dir: t.TempDir(), Concurrency: 2}
	first, agent := open(t, options), open(t, options)
	s := booking(1)
	s.Mind, s.Rater = " Agent ", study.WordsRater
	s.Tasks[0].Expect = []study.Check{{Text: "Tonight at seven"}}
	for i := 1; i < tasks; i++ {
		s.Tasks = append(s.Tasks, study.Task{ID: fmt.Sprint("t", i), Goal: fmt.Sprint("Book a table for ", i+2), Expect: s.Tasks[0].Expect})
	}
	id := must(first.Start(ctx, s, ghostloop.RunOptions{NoAudits: true, NoSuggestions: true}))

	asked := untilAsked(t, agent, tasks)
	if p := must(agent.Progress(ctx, id)); p.Questions != tasks {
		t.Errorf("the progress is %+v", p)
	}
	if two := must(agent.Questions(ctx, ghostloop.QuestionOptions{Limit: 2})); len(two.Questions) != 2 || two.Waiting != tasks {
		t.Errorf("with a limit of 2 there are %d of %d", len(two.Questions), two.Waiting)
	}
	q := asked[0]
	if picture := must(os.ReadFile(q.Pictures[0])); !bytes.HasPrefix(picture, []byte{0xff, 0xd8}) || !strings.Contains(q.Prompt, "Our story") {
		t.Errorf("the question is not complete: %+v", q)
	}
	for answer, reason := range map[string]string{
		"click it":                "no complete JSON object",
		`{"action": "click"}`:     "remark",
		string(move("dance", 1)):  "answer.action does not fit",
		string(move("click", 99)): "there is no control 99",
	} {
		if _, err := agent.Answer(ctx, q.ID, []byte(answer)); fault.KindOf(err) != ghostloop.BadInput || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s gave %v, want %q", answer, err, reason)
		}
	}

	ok(first.Close())
	if list := must(agent.Questions(ctx, ghostloop.QuestionOptions{})); list.Status != ghostloop.Idle {
		t.Errorf("with the run stopped: %+v", list)
	}
	if must(agent.Answer(ctx, asked[0].ID, move("click", 1))).Checked || must(agent.Answer(ctx, asked[1].ID, move("click", 99))).Checked {
		t.Error("a stopped run checked an answer")
	}
	ok(agent.Resume(ctx, id, 0))
	for _, q := range untilAsked(t, agent, tasks-1) {
		if !slices.ContainsFunc(asked[1:], func(old ghostloop.Question) bool { return old.ID == q.ID }) || (q.Refused != "") != (q.ID == asked[1].ID) {
			t.Errorf("after the restart, %s is asked, with the refusal %q", q.ID, q.Refused)
		}
		if !must(agent.Answer(ctx, " "+strings.ToUpper(q.ID), append([]byte("\ufeff"), move("click", 1)...))).Checked {
			t.Error("a running experiment left an answer unchecked")
		}
	}
	if list := must(agent.Questions(ctx, patiently)); list.Status != ghostloop.Idle {
		t.Fatalf("at the end: %+v", list)
	}
	if _, err := agent.Answer(ctx, q.ID, move("click", 2)); fault.KindOf(err) != ghostloop.Conflict {
		t.Errorf("a second answer gave %v", err)
	}
	x := must(agent.Experiment(ctx, id))
	passed := slices.DeleteFunc(x.Trials, func(t trace.Trial) bool { return t.Verdict != trace.Passed })
	if len(passed) != tasks || x.Usage.Calls != tasks || x.CostUSD == nil || *x.CostUSD != 0 {
		t.Errorf("%d passed, with %+v", len(passed), x.Usage)
	}
	if _, err := os.Stat(q.Pictures[0]); err == nil {
		t.Error("an answered question's picture is left")
	}
}

func TestAnAgentReviewsAScreenshotOutsideAnyExperiment(t *testing.T) {
	c := open(t, ghostloop.Options{})
	var picture bytes.Buffer
	ok(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 40))))
	reviewed := make(chan *ghostloop.Review)
	go func() {
		reviewed <- must(c.Review(ctx, ghostloop.Screenshot{Image: picture.Bytes(), Goal: "Pay", Analyst: study.Agent}))
	}()
	must(c.Answer(ctx, untilAsked(t, c, 1)[0].ID, []byte(`{"remark": "It is dark.", "next": "Leave.", "findings": []}`)))
	if r := <-reviewed; r.Remark != "It is dark." || r.Usage.Calls != 1 {
		t.Errorf("the review is %+v", r)
	}
}
