package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// Plan queues trials in order, and gives them their ids. One that its stage has already is left alone.
func (s *Store) Plan(ctx context.Context, id string, trials []trace.Trial) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.log(id, nil); err != nil {
			return err
		}
		var n int64
		t.scan(`SELECT coalesce(max(n), 0) FROM trials WHERE experiment = $1`, args(id), &n)
		for _, trial := range trials {
			trial.ID = fmt.Sprintf("%s-t%d", id, n+1)
			n += t.exec(`INSERT INTO trials (experiment, n, stage, pair, variant, task, brief)
				VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
				id, n+1, trial.Stage, trial.Pair, trial.Variant, trial.Task, asJSON{trial})
		}
		return nil
	})
}

// Ticket is a trial that was claimed from the queue.
type Ticket struct {
	trace.Trial
	N int64
	// Claims counts the times that the trial has been taken, this one included.
	Claims int
}

// Claim takes the first waiting trial, or one whose lease has died. It returns nil if there is none.
func (s *Store) Claim(ctx context.Context, id string, lease *Lease) (ticket *Ticket, err error) {
	err = s.write(ctx, func(t *tx) error {
		ticket = &Ticket{}
		if !t.scan(`UPDATE trials SET lease = $2, claims = claims + 1 WHERE experiment = $1 AND n = (
				SELECT n FROM trials WHERE experiment = $1 AND verdict = '' AND lease <> $2 AND lease NOT IN (`+s.liveLeases()+`)
				ORDER BY n LIMIT 1 `+s.dialect.skipLocked+`) RETURNING n, claims, brief`,
			args(id, lease.id), &ticket.N, &ticket.Claims, asJSON{&ticket.Trial}) {
			ticket = nil
		}
		return nil
	})
	return ticket, err
}

// Requeue puts finished trials back in the queue.
func (s *Store) Requeue(ctx context.Context, trials []trace.Trial) error {
	return s.write(ctx, func(t *tx) error {
		for _, trial := range trials {
			id, n := splitTrialID(trial.ID)
			t.exec(`UPDATE trials SET verdict = '', lease = '' WHERE experiment = $1 AND n = $2`, id, n)
		}
		return nil
	})
}

// Waiting lists the running experiments that have trials with no verdict, oldest first.
func (s *Store) Waiting(ctx context.Context) ([]string, error) {
	return rows(ctx, s, plain[string], `SELECT id FROM experiments e WHERE lease IN (`+s.liveLeases()+`)
		AND EXISTS (SELECT 1 FROM trials WHERE experiment = e.id AND verdict = '') ORDER BY created`)
}

// Unfinished reports whether any trial of an experiment has no verdict.
func (s *Store) Unfinished(ctx context.Context, id string) (bool, error) {
	found, err := rows(ctx, s, plain[int64], `SELECT n FROM trials WHERE experiment = $1 AND verdict = '' LIMIT 1`, id)
	return len(found) > 0, err
}

// Batch is what a trial has to record, in one transaction.
type Batch struct {
	Events    []trace.Event
	Sightings []Ranked[trace.Sighting]
	Leads     []Ranked[trace.Lead]
	// Finished is the trial, once it has a verdict.
	Finished *trace.Trial
}

// Ranked is one of several records that may share a key. The lowest rank is kept, whichever comes first.
type Ranked[T any] struct {
	Key   string
	Rank  int64
	Value T
}

// Record commits a batch. A trial that already has a verdict keeps it, so none is counted twice.
func (s *Store) Record(ctx context.Context, id string, b Batch) error {
	return s.write(ctx, func(t *tx) error {
		events := b.Events
		if b.Finished != nil {
			brief := *b.Finished
			brief.Steps = []trace.Step{}
			_, n := splitTrialID(brief.ID)
			if t.exec(`UPDATE trials SET verdict = $1, brief = $2, steps = $3 WHERE experiment = $4 AND n = $5 AND verdict = ''`,
				brief.Verdict, asJSON{brief}, asJSON{b.Finished.Steps}, id, n) == 1 {
				events = append(events, trace.Event{Type: trace.EventTrial, Trial: &brief})
			}
		}
		if err := t.log(id, events); err != nil {
			return err
		}
		keepLowest(t, "sightings", id, b.Sightings)
		keepLowest(t, "leads", id, b.Leads)
		return nil
	})
}

func keepLowest[T any](t *tx, table, id string, records []Ranked[T]) {
	for _, r := range records {
		t.exec(`INSERT INTO `+table+` (experiment, key, rank, data) VALUES ($1, $2, $3, $4) ON CONFLICT (experiment, key)
			DO UPDATE SET rank = excluded.rank, data = excluded.data WHERE excluded.rank < `+table+`.rank`, id, r.Key, r.Rank, asJSON{r.Value})
	}
}

func splitTrialID(trialID string) (experiment string, n int64) {
	experiment, number, _ := strings.Cut(trialID, "-t")
	n, _ = strconv.ParseInt(number, 10, 64)
	return experiment, n
}

func wholeTrial(t *trace.Trial) []any { return []any{asJSON{t}, asJSON{&t.Steps}} }

// Trial returns a finished trial, with its steps.
func (s *Store) Trial(ctx context.Context, trialID string) (trace.Trial, error) {
	id, n := splitTrialID(trialID)
	found, err := rows(ctx, s, wholeTrial, `SELECT brief, steps FROM trials WHERE experiment = $1 AND n = $2 AND verdict <> ''`, id, n)
	if err == nil && len(found) == 0 {
		err = fault.New(fault.NotFound, "there is no finished trial %q", trialID).
			Try("A trial's id looks like k3x9-t12. `ghostloop show ID` names some beside each finding.")
	}
	if err != nil {
		return trace.Trial{}, err
	}
	return found[0], nil
}

// Trials returns an experiment's finished trials in order, with their steps.
func (s *Store) Trials(ctx context.Context, id string) ([]trace.Trial, error) {
	return rows(ctx, s, wholeTrial, `SELECT brief, steps FROM trials WHERE experiment = $1 AND verdict <> '' ORDER BY n`, id)
}

// Briefs is Trials without the steps.
func (s *Store) Briefs(ctx context.Context, id string) ([]trace.Trial, error) {
	return rows(ctx, s, document[trace.Trial], `SELECT brief FROM trials WHERE experiment = $1 AND verdict <> '' ORDER BY n`, id)
}

// Pairs returns the finished trials of a stage whose pair is from first to last, with their steps.
func (s *Store) Pairs(ctx context.Context, id string, stage, first, last int) ([]trace.Trial, error) {
	return rows(ctx, s, wholeTrial, `SELECT brief, steps FROM trials
		WHERE experiment = $1 AND stage = $2 AND pair BETWEEN $3 AND $4 AND verdict <> '' ORDER BY pair, variant`, id, stage, first, last)
}

// Count is the number of finished trials of one kind.
type Count struct {
	Stage         int
	Variant, Task string
	Verdict       trace.Verdict
	N             int
}

// Counts tallies an experiment's finished trials.
func (s *Store) Counts(ctx context.Context, id string) ([]Count, error) {
	return rows(ctx, s, func(c *Count) []any { return []any{&c.Stage, &c.Variant, &c.Task, &c.Verdict, &c.N} },
		`SELECT stage, variant, task, verdict, count(*) FROM trials WHERE experiment = $1 AND verdict > '' GROUP BY 1, 2, 3, 4`, id)
}

// Sighting is a stored sighting.
type Sighting struct {
	trace.Sighting
	Key     string
	Audited bool
}

// Sightings returns an experiment's sightings by rank.
func (s *Store) Sightings(ctx context.Context, id string) ([]Sighting, error) {
	return rows(ctx, s, func(v *Sighting) []any { return []any{&v.Key, &v.Audited, asJSON{&v.Sighting}, asJSON{&v.Flaws}} },
		`SELECT key, flaws IS NOT NULL, data, flaws FROM sightings WHERE experiment = $1 ORDER BY rank, key`, id)
}

// SaveFlaws records what an audit of a sighting found, even if that is nothing.
func (s *Store) SaveFlaws(ctx context.Context, id, key string, flaws []trace.Flaw) error {
	return s.exec(ctx, `UPDATE sightings SET flaws = $1 WHERE experiment = $2 AND key = $3`, asJSON{flaws}, id, key)
}

// Leads returns what is known of where controls lead.
func (s *Store) Leads(ctx context.Context, id string) ([]trace.Lead, error) {
	return rows(ctx, s, document[trace.Lead], `SELECT data FROM leads WHERE experiment = $1 ORDER BY rank, key`, id)
}
