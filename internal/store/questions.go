package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	questionPoll = 100 * time.Millisecond
	// hashDigits of a question's hash go into its id, which an agent must copy.
	hashDigits = 12

	stateOpen, stateGiven, stateTaken = "open", "given", "taken"
)

// Question is a slip at a desk.
type Question struct {
	llm.Slip
	ID string
	// Experiment is empty for a question that belongs to none.
	Experiment string
	// Refusal is why its last answer was not taken.
	Refusal string
}

// standing is the part of a question that changes.
type standing struct {
	state, answer, refusal string
	// awaited is true while a live process waits for the answer.
	awaited bool
}

func noQuestion(id string) error {
	return fault.New(fault.NotFound, "there is no question %q", id).Try("`ghostloop questions` lists those that wait.")
}

func (s *Store) standing(ctx context.Context, id string) (standing, error) {
	found, err := rows(ctx, s, func(q *standing) []any { return []any{&q.state, &q.answer, &q.refusal, &q.awaited} },
		`SELECT state, answer, refusal, lease IN (`+s.liveLeases()+`) FROM questions WHERE id = $1`, id)
	if len(found) == 0 {
		return standing{}, cmp.Or(err, noQuestion(id))
	}
	return found[0], nil
}

// Desk is an experiment's llm.Desk.
type Desk struct {
	store      *Store
	experiment sql.NullString
	lease      *Lease
}

// Desk returns the desk of an experiment or, for an empty id, one whose questions last no longer than their asker.
func (s *Store) Desk(id string, lease *Lease) *Desk {
	return &Desk{s, sql.NullString{String: id, Valid: id != ""}, lease}
}

// Ask implements llm.Desk.
func (d *Desk) Ask(ctx context.Context, slip llm.Slip, check func(string) error) (answer string, fresh bool, err error) {
	id, err := d.post(ctx, slip)
	if err != nil {
		return "", false, err
	}
	defer func() {
		if err != nil {
			// If this fails too, the question is withdrawn when the lease ends.
			_, _ = d.change(context.WithoutCancel(ctx), `UPDATE questions SET lease = '' WHERE id = $1 AND lease = $2`, id, d.lease.id)
		}
	}()
	for {
		q, err := d.store.standing(ctx, id)
		if err != nil {
			return "", false, err
		}
		if q.state != stateOpen {
			flaw := check(q.answer)
			if flaw == nil && q.state == stateTaken {
				return q.answer, false, nil
			}
			state, refusal := stateTaken, ""
			if flaw != nil {
				state, refusal = stateOpen, llm.Line(flaw.Error(), 600)
			}
			won, err := d.change(ctx, `UPDATE questions SET state = $1, refusal = $2, lease = $3 WHERE id = $4 AND state = $5 AND answer = $6`,
				state, refusal, d.lease.id, id, q.state, q.answer)
			if err != nil || won && flaw == nil {
				return q.answer, err == nil, err
			}
			continue
		}
		if !q.awaited { // Whoever asked it before has gone.
			if _, err := d.change(ctx, `UPDATE questions SET lease = $1 WHERE id = $2`, d.lease.id, id); err != nil {
				return "", false, err
			}
		}
		if err := sleep(ctx, questionPoll); err != nil {
			return "", false, err
		}
	}
}

// post returns the id of a slip's question, which is stored unless it was asked before.
func (d *Desk) post(ctx context.Context, slip llm.Slip) (id string, err error) {
	err = d.store.write(ctx, func(t *tx) error {
		if t.scan(`SELECT id FROM questions WHERE experiment = $1 AND key = $2`, args(d.experiment, slip.Key), &id) {
			return nil
		}
		id = d.experiment.String + "-q" + slip.Hash[:hashDigits]
		if !d.experiment.Valid {
			t.exec(`DELETE FROM questions WHERE experiment IS NULL AND lease NOT IN (`+d.store.liveLeases()+`) AND created < $1`,
				time.Now().Add(-time.Hour).UnixNano())
			id = "q" + Hash([]byte(d.lease.id + slip.Hash))[:hashDigits]
		}
		t.exec(`INSERT INTO questions (id, experiment, key, created, lease, data, picture) VALUES ($1, $2, $3, $4, '', $5, $6) ON CONFLICT DO NOTHING`,
			id, d.experiment, slip.Key, time.Now().UnixNano(), asJSON{slip}, slip.Picture)
		return nil
	})
	return id, err
}

// change runs a statement on one question, and logs how many wait after it.
func (d *Desk) change(ctx context.Context, statement string, values ...any) (changed bool, err error) {
	err = d.store.write(ctx, func(t *tx) error {
		t.exec(`UPDATE experiments SET seq = seq WHERE id = $1`, d.experiment) // The row's lock keeps the counts in order.
		if changed = t.exec(statement, values...) == 1; !changed || !d.experiment.Valid {
			return nil
		}
		event := trace.Event{Type: trace.EventQuestions}
		t.scan(d.store.countUnanswered(), args(d.experiment), &event.Number)
		return t.log(d.experiment.String, []trace.Event{event})
	})
	return changed, err
}

func (s *Store) countUnanswered() string {
	return `SELECT count(*) FROM questions WHERE experiment = $1 AND state <> 'taken' AND lease IN (` + s.liveLeases() + `)`
}

// Unanswered counts the questions that an experiment waits for.
func (s *Store) Unanswered(ctx context.Context, id string) (int, error) {
	found, err := rows(ctx, s, plain[int], s.countUnanswered(), id)
	if err != nil {
		return 0, err
	}
	return found[0], nil
}

// OpenQuestions lists the ids of the questions that a live process waits for, oldest first.
func (s *Store) OpenQuestions(ctx context.Context) ([]string, error) {
	return rows(ctx, s, plain[string], `SELECT id FROM questions WHERE state = 'open' AND lease IN (`+s.liveLeases()+`) ORDER BY created, id`)
}

// Busy reports whether any process is at work, and so may yet ask a question.
func (s *Store) Busy(ctx context.Context) (bool, error) {
	live, err := rows(ctx, s, plain[string], s.liveLeases())
	return len(live) > 0, err
}

// Question returns a question, answered or not.
func (s *Store) Question(ctx context.Context, id string) (Question, error) {
	found, err := rows(ctx, s, func(q *Question) []any { return []any{&q.ID, &q.Experiment, &q.Refusal, asJSON{&q.Slip}, &q.Picture} },
		`SELECT id, coalesce(experiment, ''), refusal, data, picture FROM questions WHERE id = $1`, id)
	if len(found) == 0 {
		return Question{}, cmp.Or(err, noQuestion(id))
	}
	return found[0], nil
}

// Answer hands text to the process that asked a question, and returns once that has taken or refused it.
// If no process waits, an answer that fits the schema is kept for the one that asks again, and checked is false.
func (s *Store) Answer(ctx context.Context, id, text string) (checked bool, err error) {
	refuse := func(reason string) error {
		return fault.New(fault.BadInput, "the answer to %s is refused: %s", id, reason).Try("The question still waits. Mend the answer, and give it again.")
	}
	question, err := s.Question(ctx, id)
	if err != nil {
		return false, err
	}
	answer, unfit := question.Admit(text)
	for given := false; ; {
		q, err := s.standing(ctx, id)
		switch {
		case err != nil:
			return false, err
		case q.state == stateTaken && unfit == nil && q.answer == answer:
			return true, nil
		case q.state == stateTaken:
			return false, fault.New(fault.Conflict, "question %s already has another answer", id).Try("`ghostloop questions` lists those that wait.")
		case unfit != nil:
			return false, refuse(llm.Line(unfit.Error(), 600))
		case given && q.state == stateOpen && q.answer == answer:
			return false, refuse(q.refusal)
		case q.state == stateGiven && q.answer == answer && !q.awaited:
			return false, nil
		case q.state == stateOpen || !q.awaited:
			err = s.write(ctx, func(t *tx) error {
				given = t.exec(`UPDATE questions SET state = 'given', answer = $1 WHERE id = $2 AND state = $3 AND answer = $4`, answer, id, q.state, q.answer) == 1
				return nil
			})
		default:
			err = sleep(ctx, questionPoll/4)
		}
		if err != nil {
			return false, err
		}
	}
}
