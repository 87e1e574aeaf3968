package ghostloop

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
)

// MaxAnswerBytes is the limit on an answer to a Question.
const MaxAnswerBytes = llm.MaxAnswerBytes

const (
	// A wait goes on for gatherFor after the latest question, since others are often just behind it.
	gatherFor = 500 * time.Millisecond
	// It gives a run that was started a moment ago startGrace to show up.
	startGrace = 3 * time.Second
)

// Question is what a rater, mind or analyst named "agent" is asked. It is complete in itself.
type Question struct {
	ID     string `json:"id"`
	Prompt string `json:"prompt"`
	// Schema is the JSON schema of the answer.
	Schema json.RawMessage `json:"schema"`
	// Pictures are the paths of JPEGs that the prompt speaks of. They are there until it is answered.
	Pictures []string `json:"pictures"`
	// Purpose is rater, mind, judge or analyst.
	Purpose    string `json:"purpose"`
	Experiment string `json:"experiment,omitempty"`
	// Refused is why an earlier answer was not taken.
	Refused string `json:"refused,omitempty"`
}

// The statuses of Questions.
const (
	// Asking means that questions wait.
	Asking = "asking"
	// Working means that none does, but something is running and may yet ask.
	Working = "working"
	// Idle means that nothing is running.
	Idle = "idle"
)

// Questions are those that wait for an answer, oldest first.
type Questions struct {
	Questions []Question `json:"questions"`
	// Waiting counts those past the limit too.
	Waiting int    `json:"waiting"`
	Status  string `json:"status" enum:"asking,working,idle"`
}

// QuestionOptions are optional.
type QuestionOptions struct {
	// Wait is the longest to wait until there is a question, or nothing is running.
	Wait time.Duration
	// Limit is the most questions to return, or 0 for all.
	Limit int
}

// Questions returns what the running experiments, in any process, ask of an agent.
func (c *Client) Questions(ctx context.Context, options QuestionOptions) (Questions, error) {
	if options.Limit < 0 || options.Wait < 0 {
		return Questions{}, fault.New(fault.BadInput, "the limit or the time to wait is below 0").Try("Give more than 0, or leave it out.")
	}
	ids, status, err := c.awaitQuestions(ctx, options)
	if err != nil {
		return Questions{}, err
	}
	list := Questions{Questions: []Question{}, Waiting: len(ids), Status: status}
	if options.Limit > 0 {
		ids = ids[:min(len(ids), options.Limit)]
	}
	for _, id := range ids {
		stored, err := c.store.Question(ctx, id)
		if err != nil {
			return Questions{}, err
		}
		q := Question{id, stored.Prompt, stored.Schema, []string{}, stored.Purpose, stored.Experiment, stored.Refusal}
		if len(stored.Picture) > 0 {
			q.Pictures = []string{c.picturePath(id)}
			if err := writeOnce(q.Pictures[0], stored.Picture); err != nil {
				return Questions{}, err
			}
		}
		list.Questions = append(list.Questions, q)
	}
	return list, nil
}

func (c *Client) awaitQuestions(ctx context.Context, options QuestionOptions) (ids []string, status string, err error) {
	began := time.Now()
	for most, grew, wasBusy := 0, began, false; ; {
		busy, err := c.store.Busy(ctx)
		if err == nil {
			ids, err = c.store.OpenQuestions(ctx)
		}
		if len(ids) > most {
			most, grew = len(ids), time.Now()
		}
		enough := false
		switch wasBusy = wasBusy || busy; {
		case len(ids) > 0:
			status, enough = Asking, time.Since(grew) >= gatherFor || options.Limit > 0 && len(ids) >= options.Limit
		case busy:
			status = Working
		default:
			status, enough = Idle, wasBusy || time.Since(began) >= startGrace
		}
		if err != nil || enough || time.Since(began) >= options.Wait {
			return ids, status, err
		}
		select {
		case <-ctx.Done():
		case <-time.After(gatherFor / 5):
		}
	}
}

func (c *Client) picturePath(question string) string {
	return filepath.Join(c.Dir(), "question-pictures", question+".jpg")
}

// forgetPictures removes those of the questions whose ids match a pattern. The store still has them.
func (c *Client) forgetPictures(pattern string) {
	dir := filepath.Dir(c.picturePath(pattern))
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if match, _ := filepath.Match(pattern+".jpg", file.Name()); match {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// writeOnce leaves a whole file alone, since another agent may be reading it.
func writeOnce(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// QuestionPicture returns a question's JPEG, for a caller that cannot read this machine's files.
func (c *Client) QuestionPicture(ctx context.Context, id string) ([]byte, error) {
	q, err := c.store.Question(ctx, clean(id))
	if err == nil && len(q.Picture) == 0 {
		err = fault.New(fault.NotFound, "question %s has no picture", q.ID).Try("Its prompt is all that there is.")
	}
	return q.Picture, err
}

// Receipt says that an answer was not refused.
type Receipt struct {
	Question string `json:"question"`
	// Checked is false if the question's run has stopped. The answer fits the schema, and is checked in full on resuming.
	Checked bool `json:"checked"`
}

// Answer gives a question its answer, as JSON. One that is refused is a BadInput with the reason, and can be given again.
func (c *Client) Answer(ctx context.Context, id string, answer []byte) (r Receipt, err error) {
	if len(answer) > MaxAnswerBytes {
		return r, fault.New(fault.BadInput, "the answer is over %d KB", MaxAnswerBytes>>10).Try("Give only the JSON object that the question's schema describes.")
	}
	r.Question = clean(id)
	if r.Checked, err = c.store.Answer(ctx, r.Question, string(answer)); err == nil {
		c.forgetPictures(r.Question)
	}
	return r, err
}

// HowToAnswer tells a person what to do about questions that wait.
const HowToAnswer = "Have your agent run `ghostloop questions --wait`, and `ghostloop answer ID` for each, until nothing is running."

// sayWaiting tells of questions that no experiment's progress will show.
func (t *Toolkit) sayWaiting() {
	if t.options.Progress != nil {
		t.options.Progress("Waiting for an agent's answers. "+HowToAnswer, 0, 0)
	}
}

// openDesk returns a desk for questions that belong to no experiment.
func (t *Toolkit) openDesk(ctx context.Context) (_ llm.Desk, leave func(), _ error) {
	s, err := t.openStore(ctx)
	if err != nil {
		return nil, nil, err
	}
	lease, err := s.NewLease(ctx)
	if err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	t.sayWaiting()
	return s.Desk("", lease), func() {
		lease.Close()
		_ = s.Close()
	}, nil
}
