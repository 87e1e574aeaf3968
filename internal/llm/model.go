package llm

import (
	"context"
	"errors"
	"fmt"
	"image"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Options are what a run gives to each of its models.
type Options struct {
	// Keys maps a service to its key. The environment fills in for any that is missing.
	Keys map[string]string
	// Ledger is nil for a model with a default budget of its own.
	Ledger Ledger
	// Desk is where the questions of an agent wait.
	Desk Desk
	// ConfigDir is the folder of the user's price file.
	ConfigDir string
}

// Model is one language model, safe for many goroutines.
type Model struct {
	// Name is as in a study, such as SERVICE:MODEL.
	Name string

	endpoint  Endpoint
	client    Completer
	desk      Desk
	ledger    Ledger
	meter     *meter
	configDir string

	// thinking is the room to think, in tokens, that this model has shown it needs.
	thinking atomic.Int64

	probing sync.Mutex
	vision  *bool
}

// Open makes sure that the server is there, takes the key and knows the model.
func Open(ctx context.Context, endpoint Endpoint, client Client, options Options) (*Model, error) {
	price, err := PriceOf(endpoint.String(), options.ConfigDir)
	if err != nil {
		return nil, err
	}
	m := newModel(endpoint.String(), newMeter(price, endpoint.unbilled()), options)
	m.endpoint, m.client = endpoint, client
	if err := m.check(ctx, client); err != nil {
		return nil, err
	}
	return m, nil
}

// OpenProgram returns the model that one of the user's own programs answers for. It starts nothing.
func OpenProgram(name string, program Completer, options Options) (*Model, error) {
	price, err := PriceOf(name, options.ConfigDir)
	if err != nil {
		return nil, err
	}
	m := newModel(name, newMeter(price, true), options)
	m.client, m.vision = program, new(true)
	return m, nil
}

func newModel(name string, meter *meter, options Options) *Model {
	m := &Model{Name: name, ledger: options.Ledger, meter: meter, configDir: options.ConfigDir}
	m.thinking.Store(leastThinking)
	if m.ledger == nil {
		m.ledger = NewLedger(DefaultBudget)
	}
	return m
}

// Key is the key in use, for whatever must keep it out of the record.
func (m *Model) Key() string { return m.endpoint.Key }

// Paid reports whether calls count against the budget.
func (m *Model) Paid() bool { return m.meter.paid() }

// Notes are what the reader of a result must know about this model.
func (m *Model) Notes() []string {
	if m.meter.known {
		return nil
	}
	if m.endpoint.Service == "" {
		return []string{m.Name + " answered on your own plan with it. The budget does not count those calls, and their cost is unknown."}
	}
	note := fmt.Sprintf("The price of %s is unknown, and so is the cost.", m.Name)
	if m.Paid() {
		note += fmt.Sprintf(" The budget counts it at $%g and $%g for a million tokens in and out.", standIn.Input, standIn.Output)
	}
	return []string{note + " Give its price in " + PricesPath(m.configDir) + "."}
}

const listTimeout = 30 * time.Second

// check looks for the model in the server's free list. Aliases, restricted keys and one-model servers
// leave it out, so then the smallest of calls decides.
func (m *Model) check(ctx context.Context, client Client) error {
	listing, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	offered, err := client.List(listing)
	if neverSent(err) {
		return m.explain(err)
	}
	for _, o := range offered {
		if o.Is(m.endpoint.Model) {
			m.vision = o.Vision
			return nil
		}
	}
	err = m.probe(ctx, nil)
	r, rejected := errors.AsType[*Rejection](err)
	switch {
	case rejected && (r.badKey() || r.noWorkspace()):
		return &fault.Error{Kind: fault.BadInput, Err: err, Hint: fault.HintOf(err)}
	case rejected && r.noModel():
		return &fault.Error{Kind: fault.BadInput, Err: err, Hint: m.instead(offered)}
	}
	return err
}

// instead says what to try in place of an unknown model.
func (m *Model) instead(offered []Listing) string {
	if len(offered) == 0 {
		return fmt.Sprintf("Check the model's name, and that %s is the server's base address.", services[m.endpoint.Service].baseVar)
	}
	var names []string
	for _, o := range offered {
		names = append(names, Line(strings.TrimSuffix(o.Model, ":latest"), 100))
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return levenshtein.ComputeDistance(a, m.endpoint.Model) - levenshtein.ComputeDistance(b, m.endpoint.Model)
	})
	return "The nearest names that it lists are " + strings.Join(names[:min(len(names), 3)], ", ") + "."
}

// Vision reports whether the model takes pictures. If the server's list did not say, it is sent one, once.
func (m *Model) Vision(ctx context.Context) (bool, error) {
	m.probing.Lock()
	defer m.probing.Unlock()
	if m.vision == nil {
		picture, err := newPicture(image.NewGray(image.Rect(0, 0, 2*patch, 2*patch)), 1)
		if err != nil {
			return false, err
		}
		err = m.probe(ctx, picture)
		r, rejected := errors.AsType[*Rejection](err)
		refused := rejected && !r.spendCap() && !r.badKey()
		blind := refused && r.noPictures()
		if refused && !blind && (r.Status == http.StatusBadRequest || r.Status == http.StatusUnprocessableEntity) {
			// The server did not say why. The picture is to blame only if the same words pass without it.
			err = m.probe(ctx, nil)
			blind = err == nil
		}
		if err != nil && !blind {
			return false, err
		}
		m.vision = new(!blind)
	}
	return *m.vision, nil
}

// probe asks whether a request is taken at all. Whatever the model then says will do.
func (m *Model) probe(ctx context.Context, picture *Picture) error {
	ctx = WithTrial(ctx, "")
	request := Request{Purpose: "probe", User: "Say OK.", Picture: picture, MaxTokens: leastThinking}
	_, err := m.call(ctx, m.keyOf(ctx, request), request, func(Reply) bool { return false })
	return err
}
