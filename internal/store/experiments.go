package store

import (
	"context"
	"iter"
	"reflect"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

const putDocument = `INSERT INTO documents VALUES ($1, $2, $3) ON CONFLICT (experiment, name) DO UPDATE SET data = excluded.data`

func noExperiment(id string) error {
	return fault.New(fault.NotFound, "there is no experiment %q", id).Try("`ghostloop list` shows those in this data folder.")
}

// Create stores a new experiment, held by lease, with its imported archives.
func (s *Store) Create(ctx context.Context, h Head, lease *Lease, archives [][]byte) error {
	return s.write(ctx, func(t *tx) error {
		t.exec(`INSERT INTO experiments (id, created, listed, lease) VALUES ($1, $2, $3, $4)`, h.ID, h.Created.UnixNano(), !h.Scratch, lease.id)
		t.exec(putDocument, h.ID, "head", asJSON{h})
		for _, archive := range archives {
			t.putBlob(h.ID, Hash(archive), archive)
		}
		return t.log(h.ID, changes(Head{}, h))
	})
}

func (s *Store) headQuery() string {
	return `SELECT d.data, e.lease IN (` + s.liveLeases() + `)
		FROM experiments e JOIN documents d ON d.experiment = e.id AND d.name = 'head' `
}

type heldHead struct {
	Head
	held bool
}

func (h *heldHead) columns() []any { return []any{asJSON{&h.Head}, &h.held} }

// settle shows work whose process has died as stopped, since that process could not say so.
func (h heldHead) settle() Head {
	if h.State.Running() && !h.held {
		h.State, h.Reason = trace.Stopped, "Its process ended before it finished."
	}
	h.Study.Dir = h.Dir
	return h.Head
}

// Head returns an experiment's head, or the newest's if id is empty.
func (s *Store) Head(ctx context.Context, id string) (Head, error) {
	found, err := rows(ctx, s, (*heldHead).columns, s.headQuery()+`WHERE e.id = $1 OR $1 = '' AND e.listed ORDER BY e.created DESC LIMIT 1`, id)
	switch {
	case err != nil:
		return Head{}, err
	case len(found) > 0:
		return found[0].settle(), nil
	case id == "":
		return Head{}, fault.New(fault.NotFound, "there are no experiments yet").Try("Start one with `ghostloop demo` or `ghostloop run`.")
	}
	return Head{}, noExperiment(id)
}

// Heads returns every experiment's head, newest first.
func (s *Store) Heads(ctx context.Context) ([]Head, error) {
	found, err := rows(ctx, s, (*heldHead).columns, s.headQuery()+`WHERE e.listed ORDER BY e.created DESC`)
	heads := make([]Head, len(found))
	for i, h := range found {
		heads[i] = h.settle()
	}
	return heads, err
}

// Update changes a head, and logs what changed, in one transaction. change may run twice.
// If lease is not nil it takes the experiment, which no other live lease may hold.
func (s *Store) Update(ctx context.Context, id string, lease *Lease, change func(*Head) error) (h Head, err error) {
	err = s.write(ctx, func(t *tx) error {
		var holder string
		var held bool
		// Writing first locks the row.
		if !t.scan(`UPDATE experiments SET seq = seq WHERE id = $1 RETURNING lease, lease IN (`+s.liveLeases()+`)`, args(id), &holder, &held) {
			return noExperiment(id)
		}
		if lease != nil && holder != lease.id {
			if held {
				return fault.New(fault.Conflict, "experiment %s is running", id).
					Try("Wait for it, or stop it with `ghostloop cancel %s`.", id)
			}
			t.exec(`UPDATE experiments SET lease = $1 WHERE id = $2`, lease.id, id)
		}
		var before Head
		h = Head{}
		if !t.scan(`SELECT data, data FROM documents WHERE experiment = $1 AND name = 'head'`, args(id), asJSON{&before}, asJSON{&h}) {
			return noExperiment(id)
		}
		h.Study.Dir = h.Dir
		if err := change(&h); err != nil {
			return err
		}
		t.exec(putDocument, id, "head", asJSON{h})
		return t.log(id, changes(before, h))
	})
	return h, err
}

// changes gives the events that lead from one head to the next, so that the log can never disagree with the head.
func changes(before, after Head) (events []trace.Event) {
	for i, c := range after.Comparisons {
		if i >= len(before.Comparisons) || !reflect.DeepEqual(before.Comparisons[i], c) {
			events = append(events, trace.Event{Type: trace.EventComparison, Comparison: &c})
		}
	}
	for i, s := range after.Suggestions {
		if i >= len(before.Suggestions) || !reflect.DeepEqual(before.Suggestions[i], s) {
			events = append(events, trace.Event{Type: trace.EventSuggestion, Suggestion: &s})
		}
	}
	if before.State != after.State || before.Message != after.Message || before.Current != after.Current {
		events = append(events, trace.Event{Type: trace.EventState, State: after.State, Message: after.Message, Planned: after.Planned()})
	}
	return events
}

// Planned is the most trials that the present state will run.
func (h *Head) Planned() int {
	if h.Pending == nil || h.State != trace.Baseline && h.State != trace.Retesting {
		return 0
	}
	stage := h.Stages[h.Pending.Stage]
	return stage.Pairs * len(stage.Variants)
}

// log appends events. The counter's row lock makes them commit in the order of their numbers.
func (t *tx) log(id string, events []trace.Event) error {
	var last int64
	if !t.scan(`UPDATE experiments SET seq = seq + $1 WHERE id = $2 RETURNING seq`, args(len(events), id), &last) {
		return noExperiment(id)
	}
	for i, e := range events {
		e.Seq, e.Time = last-int64(len(events)-1-i), time.Now().UTC()
		t.exec(`INSERT INTO events VALUES ($1, $2, $3)`, id, e.Seq, asJSON{e})
	}
	return nil
}

// LastSeq is the number of an experiment's latest event.
func (s *Store) LastSeq(ctx context.Context, id string) (int64, error) {
	found, err := rows(ctx, s, plain[int64], `SELECT seq FROM experiments WHERE id = $1`, id)
	if err == nil && len(found) == 0 {
		err = noExperiment(id)
	}
	if err != nil {
		return 0, err
	}
	return found[0], nil
}

// Events yields the events after a number, then each new one as any process commits it.
// It ends with ctx or, once it has caught up, when done is closed.
func (s *Store) Events(ctx context.Context, id string, after int64, done <-chan struct{}) iter.Seq2[trace.Event, error] {
	const page = 500
	return func(yield func(trace.Event, error) bool) {
		for last := false; ; {
			events, err := rows(ctx, s, document[trace.Event],
				`SELECT data FROM events WHERE experiment = $1 AND seq > $2 ORDER BY seq LIMIT $3`, id, after, page)
			if err != nil {
				if ctx.Err() == nil {
					yield(trace.Event{}, err)
				}
				return
			}
			for _, e := range events {
				if after = e.Seq; !yield(e, nil) {
					return
				}
			}
			if len(events) == page {
				continue
			}
			if last {
				return
			}
			select {
			case <-ctx.Done():
				return
			case <-done:
				last = true
			case <-time.After(50 * time.Millisecond):
			}
		}
	}
}

// Save stores a named document with an experiment.
func (s *Store) Save(ctx context.Context, id, name string, v any) error {
	return s.exec(ctx, putDocument, id, name, asJSON{v})
}

// Load reads a named document into v, and reports whether there was one.
func (s *Store) Load(ctx context.Context, id, name string, v any) (bool, error) {
	found, err := rows(ctx, s, func(*struct{}) []any { return []any{asJSON{v}} },
		`SELECT data FROM documents WHERE experiment = $1 AND name = $2`, id, name)
	return len(found) > 0, err
}

// Delete removes an experiment, and frees the pictures and archives that no other uses.
// It sweeps up any scratch experiment that a dead process left.
func (s *Store) Delete(ctx context.Context, id string) error {
	err := s.write(ctx, func(t *tx) error {
		t.exec(`DELETE FROM experiments WHERE id = $1 OR NOT listed AND lease NOT IN (`+s.liveLeases()+`) AND created < $2`,
			id, time.Now().Add(-time.Hour).UnixNano())
		t.exec(`DELETE FROM ratings WHERE scope <> '' AND scope NOT IN (SELECT id FROM experiments)`)
		t.exec(`DELETE FROM blobs WHERE NOT EXISTS (SELECT 1 FROM blob_uses u WHERE u.hash = blobs.hash)`)
		return nil
	})
	if err == nil {
		_, err = s.writes.ExecContext(ctx, s.dialect.shrink)
	}
	return err
}
