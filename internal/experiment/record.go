package experiment

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// maxLayouts bounds the sightings of one screen, on an app that never lays it out twice alike.
const maxLayouts = 40

// recorded remembers what this session has stored, so that it is not sent to the store again.
type recorded struct {
	pictures, scanned sync.Map
	// unaudited holds, by variant and screen, the error that kept an audit from finishing.
	unaudited sync.Map

	mu      sync.Mutex
	ranks   map[string]int64
	layouts map[string]int
}

// improves reports whether a record would be the best yet under its key. screen is set for a sighting.
func (r *recorded) improves(key string, rank int64, screen string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if best, known := r.ranks[key]; known {
		return rank < best
	}
	return r.layouts[screen] < maxLayouts
}

func (r *recorded) stored(b store.Batch) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ranks == nil {
		r.ranks, r.layouts = map[string]int64{}, map[string]int{}
	}
	for _, s := range b.Sightings {
		if _, known := r.ranks[s.Key]; !known {
			r.layouts[s.Value.Variant+s.Value.Screen.ID]++
		}
		r.ranks[s.Key] = s.Rank
	}
	for _, l := range b.Leads {
		r.ranks[l.Key] = l.Rank
	}
}

// keep stores a picture once.
func (s *session) keep(ctx context.Context, picture []byte) (string, error) {
	hash := store.Hash(picture)
	if _, kept := s.recorded.pictures.Load(hash); kept {
		return hash, nil
	}
	if err := s.store.PutBlob(ctx, s.id, hash, picture); err != nil {
		return "", err
	}
	s.recorded.pictures.Store(hash, true)
	return hash, nil
}

// recorder turns one attempt's moments into events, sightings and leads.
type recorder struct {
	*session
	app     *app
	ticket  trace.Trial
	persona study.Persona
	// n is the trial's number, or 0 outside the counted trials.
	n     int64
	batch store.Batch
	// failed is set if the store refused a write, which no retry of the trial would mend.
	failed bool
}

func (s *session) recorder(a *app, t trace.Trial, n int64) *recorder {
	t.Steps, t.TechnicalIssues = []trace.Step{}, []trace.Issue{}
	return &recorder{session: s, app: a, ticket: t, n: n}
}

// rank orders the records that share a key by what they are, and not by which trial got there first.
func (r *recorder) rank(steps int, drawbacks ...bool) (rank int64) {
	for _, drawback := range append(drawbacks, r.persona.Access != study.Pointer, r.persona.Device != study.Desktop) {
		if rank <<= 1; drawback {
			rank++
		}
	}
	return rank<<50 | int64(steps)<<36 | r.n
}

func (r *recorder) record(ctx context.Context, m trial.Moment) error {
	if m.Step != nil && r.n > 0 {
		if m.Sight != nil {
			r.ticket.Width, r.ticket.Height, r.ticket.LastScreenshot = m.Sight.Screen.Width, m.Sight.Screen.Height, m.Sight.Screenshot
		}
		r.batch.Events = append(r.batch.Events, trace.Event{Type: trace.EventStep, Trial: new(r.ticket), Step: new(*m.Step), Number: m.Number})
	}
	if m.Sight == nil {
		return nil
	}
	if m.Step != nil && m.Step.Action == trace.Click && m.Step.Key != "" && m.Step.Effect.Refused == "" {
		r.lead(m.Before.Screen, m.Step.Key, m.Step.Effect, m.Sight.Screen, len(m.Way))
	}
	for _, host := range m.Sight.Unsent {
		if note := unsentNote(host); !slices.Contains(r.head().Notes, note) {
			if err := r.note(ctx, note); err != nil {
				return err
			}
		}
	}
	key := r.sight(m)
	// Shared steps take microseconds, so they wait for the trial's one write.
	if !m.Page.Live() {
		return nil
	}
	if err := r.flush(ctx); err != nil {
		return err
	}
	return r.scan(ctx, m, key)
}

func unsentNote(host string) string {
	return "As it starts, the app posts to " + host + " and does not read the answer. That was taken for telemetry, and not sent. " +
		"If the app needs it, add the host to allow_writes."
}

func (r *recorder) sight(m trial.Moment) (key string) {
	screen := m.Sight.Screen
	key, rank := trial.Digest(r.ticket.Variant, m.Sight.Layout, screen.Dialog != nil), r.rank(len(m.Way), screen.Dialog != nil, m.Wrote)
	if r.recorded.improves(key, rank, r.ticket.Variant+screen.ID) {
		r.batch.Sightings = append(r.batch.Sightings, store.Ranked[trace.Sighting]{Key: key, Rank: rank, Value: trace.Sighting{
			Variant: r.ticket.Variant, Screen: screen, Screenshot: m.Sight.Screenshot, Task: r.ticket.Task,
			Device: string(r.persona.Device), Access: string(r.persona.Access), Way: slices.Clone(m.Way), Wrote: m.Wrote,
		}})
		return key
	}
	return ""
}

// scan audits a screen that lies past a write, now, since nothing will come back to it.
func (r *recorder) scan(ctx context.Context, m trial.Moment, key string) error {
	page, live := m.Page.(*trial.LivePage)
	if !live || r.head().NoAudits || !m.Wrote || key == "" || m.Sight.Screen.Dialog != nil || m.Sight.Broken != "" {
		return nil
	}
	if _, done := r.recorded.scanned.LoadOrStore(r.ticket.Variant+m.Sight.Screen.ID, true); done {
		return nil
	}
	flaws, err := page.Scan(ctx)
	if err == nil {
		return r.store.SaveFlaws(ctx, r.id, key, flaws)
	}
	r.recorded.unaudited.Store(r.ticket.Variant+m.Sight.Screen.ID, err)
	// That is no reason to lose the trial, unless it has ruined the page, which the app must not be blamed for.
	if page.Usable() {
		return nil
	}
	return err
}

// lead notes where a click went. One that moved on outranks one that a form held back.
func (r *recorder) lead(from trace.Screen, control string, effect trace.Effect, to trace.Screen, steps int) {
	key, rank := trial.Digest(r.ticket.Variant, from.ID, control), r.rank(steps, !effect.Changed, to.ID == from.ID)
	if !r.recorded.improves(key, rank, "") {
		return
	}
	lead := trace.Lead{Variant: r.ticket.Variant, From: from.ID, Key: control}
	if effect.Changed && effect.Left == "" {
		lead.To, lead.Shows = to.ID, appeared(from.Text, to.Text)
	}
	r.batch.Leads = append(r.batch.Leads, store.Ranked[trace.Lead]{Key: key, Rank: rank, Value: lead})
}

// appeared returns the first lines of after that before lacks.
func appeared(before, after string) string {
	old := map[string]bool{}
	for line := range strings.SplitSeq(before, "\n") {
		old[line] = true
	}
	fresh := slices.DeleteFunc(strings.Split(after, "\n"), func(line string) bool { return old[line] })
	return strings.Join(fresh[:min(len(fresh), 12)], "\n")
}

func (r *recorder) flush(ctx context.Context) error {
	b := r.batch
	if len(b.Events)+len(b.Sightings)+len(b.Leads) == 0 && b.Finished == nil {
		return nil
	}
	if err := r.store.Record(ctx, r.id, b); err != nil {
		r.failed = true
		return err
	}
	r.recorded.stored(b)
	r.batch = store.Batch{}
	return nil
}

func (r *recorder) finish(ctx context.Context, t *trace.Trial) error {
	r.batch.Finished = t
	return r.flush(ctx)
}
