package ghostloop

import (
	"context"
	"iter"
	"time"

	"github.com/ghostloop/ghostloop/internal/insight"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Listing is an experiment in a list.
type Listing struct {
	ID      string      `json:"experiment"`
	Name    string      `json:"name"`
	Created time.Time   `json:"created"`
	State   trace.State `json:"state"`
	Summary string      `json:"summary"`
}

// List returns every experiment, newest first.
func (c *Client) List(ctx context.Context) ([]Listing, error) {
	heads, err := c.store.Heads(ctx)
	list := make([]Listing, len(heads))
	for i, h := range heads {
		list[i] = Listing{h.ID, h.Study.Name, h.Created, h.State, h.Summary}
	}
	return list, err
}

// Overview returns an experiment without its trials. Here and below, an empty id means the newest.
func (c *Client) Overview(ctx context.Context, id string) (*trace.Experiment, error) {
	return c.engine.Overview(ctx, clean(id))
}

// Experiment returns an experiment whole.
func (c *Client) Experiment(ctx context.Context, id string) (*trace.Experiment, error) {
	x, err := c.Overview(ctx, id)
	if err != nil {
		return nil, err
	}
	x.Trials, err = c.store.Trials(ctx, x.ID)
	return x, err
}

// ofHead reads something of the experiment that id names.
func ofHead[T any](ctx context.Context, c *Client, id string, read func(store.Head) (T, error)) (none T, _ error) {
	h, err := c.store.Head(ctx, clean(id))
	if err != nil {
		return none, err
	}
	return read(h)
}

// Study returns an experiment's frozen study.
func (c *Client) Study(ctx context.Context, id string) (study.Study, error) {
	return ofHead(ctx, c, id, func(h store.Head) (study.Study, error) { return h.Study, nil })
}

// Trials returns an experiment's finished trials, without their steps.
func (c *Client) Trials(ctx context.Context, id string) ([]trace.Trial, error) {
	return ofHead(ctx, c, id, func(h store.Head) ([]trace.Trial, error) { return c.store.Briefs(ctx, h.ID) })
}

// Trial returns one trial, with its steps.
func (c *Client) Trial(ctx context.Context, id string) (trace.Trial, error) {
	return c.store.Trial(ctx, clean(id))
}

// Sightings returns the screens that were seen in an experiment.
func (c *Client) Sightings(ctx context.Context, id string) ([]trace.Sighting, error) {
	return ofHead(ctx, c, id, func(h store.Head) ([]trace.Sighting, error) { return c.engine.Sightings(ctx, h.ID) })
}

// Calls returns each call that an experiment made to a model, with its tokens and cost.
func (c *Client) Calls(ctx context.Context, id string) ([]trace.Call, error) {
	return ofHead(ctx, c, id, func(h store.Head) ([]trace.Call, error) { return c.store.Calls(ctx, h.ID, "") })
}

// Picture returns the JPEG that has a content hash.
func (c *Client) Picture(ctx context.Context, hash string) ([]byte, error) {
	return c.store.Picture(ctx, clean(hash))
}

// Events yields an experiment's events after a number, then each new one, from any process, until ctx ends.
func (c *Client) Events(ctx context.Context, id string, after int64) iter.Seq2[trace.Event, error] {
	h, err := c.store.Head(ctx, clean(id))
	if err != nil {
		return func(yield func(trace.Event, error) bool) { yield(trace.Event{}, err) }
	}
	return c.store.Events(ctx, h.ID, after, nil)
}

// Progress is how far an experiment has come.
type Progress struct {
	// Seq is the number of the last event. What follows it is not yet in Done.
	Seq     int64       `json:"seq"`
	State   trace.State `json:"state"`
	Message string      `json:"message"`
	// Planned is the most trials that the present state will run, and Done those that it has.
	Planned int `json:"planned"`
	Done    int `json:"done"`
	// Questions is how many wait for an agent's answer.
	Questions int `json:"questions"`
}

// Progress says how far an experiment has come.
func (c *Client) Progress(ctx context.Context, id string) (Progress, error) {
	return ofHead(ctx, c, id, func(h store.Head) (p Progress, err error) {
		p = Progress{State: h.State, Message: h.Message, Planned: h.Planned()}
		if p.Seq, err = c.store.LastSeq(ctx, h.ID); err != nil || h.Pending == nil {
			return p, err
		}
		if p.Questions, err = c.store.Unanswered(ctx, h.ID); err != nil {
			return p, err
		}
		counts, err := c.store.Counts(ctx, h.ID)
		for _, count := range counts {
			if count.Stage == h.Pending.Stage {
				p.Done += count.N
			}
		}
		return p, err
	})
}

// Weights are an experiment's population as it was frozen, which decides its verdicts, and as it was last saved.
type Weights struct {
	Frozen study.Population  `json:"frozen"`
	Saved  *study.Population `json:"saved,omitempty"`
}

// Weights returns an experiment's weights.
func (c *Client) Weights(ctx context.Context, id string) (Weights, error) {
	return ofHead(ctx, c, id, func(h store.Head) (Weights, error) { return Weights{h.Study.Population, h.Weights}, nil })
}

// Reweigh scores each variant for another population, without running anything.
// Personas or behaviours that are left out altogether keep their frozen weights.
func (c *Client) Reweigh(ctx context.Context, id string, weights study.Population) ([]trace.Score, error) {
	return ofHead(ctx, c, id, func(h store.Head) ([]trace.Score, error) { return c.reweigh(ctx, h, &weights) })
}

func (c *Client) reweigh(ctx context.Context, h store.Head, weights *study.Population) (_ []trace.Score, err error) {
	if weights.Personas == nil {
		weights.Personas = h.Study.Population.Personas
	}
	if weights.Behaviours == nil {
		weights.Behaviours = h.Study.Population.Behaviours
	}
	if *weights, err = weights.Resolve(study.AllPersonas(h.Study.Personas...)); err != nil {
		return nil, err
	}
	metrics, err := c.engine.Metrics(ctx, h.ID)
	if err != nil {
		return nil, err
	}
	return insight.Scores(metrics, *weights)
}

// SaveWeights keeps weights with an experiment, or forgets them if they are nil. They change no verdict.
func (c *Client) SaveWeights(ctx context.Context, id string, weights *study.Population) error {
	h, err := c.store.Head(ctx, clean(id))
	if err == nil && weights != nil {
		weights = new(*weights)
		_, err = c.reweigh(ctx, h, weights)
	}
	if err == nil {
		_, err = c.store.Update(ctx, h.ID, nil, func(h *store.Head) error {
			h.Weights = weights
			return nil
		})
	}
	return err
}
