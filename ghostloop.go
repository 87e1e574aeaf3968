// Package ghostloop sends simulated users through an app in real Chromium, shows where they get stuck,
// suggests a small change to the source and, once that is approved, retests and says whether it helped.
//
// A [Client] runs studies and keeps their experiments. A [Toolkit] does the things that need no record,
// such as listing a page's controls. What goes in is in package study, and what comes out in package trace.
//
// Importing the package starts nothing and writes nothing.
package ghostloop

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/ghostloop/ghostloop/internal/experiment"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm/services"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/mind"
	"github.com/ghostloop/ghostloop/trace"
)

// Options configure a Client or a Toolkit. The zero value behaves as the command line does.
type Options struct {
	// Dir is the data folder. Default: $GHOSTLOOP_DIR, else .ghostloop.
	Dir string
	// DatabaseURL names a Postgres to keep experiments in. Default, unless Dir is set: $GHOSTLOOP_DATABASE_URL.
	DatabaseURL string
	// CacheDir holds downloads and builds. Default: ghostloop in the user's cache folder.
	CacheDir string
	// ConfigDir holds the user's defaults, personas and prices. Default: ghostloop in the user's config folder.
	ConfigDir string

	// Keys maps a service, such as "anthropic", to its API key. The environment fills in for any that is missing.
	Keys map[string]string
	// Headed shows the browser's window, and runs one trial at a time.
	Headed bool
	// Concurrency is the number of trials at once. Default: two for each core.
	Concurrency int
	// Progress hears of downloads and builds. A total of 0 is unknown.
	Progress func(what string, done, total int64)

	// Mind and Rater are one's own. They serve each study that names no other.
	Mind  mind.Mind
	Rater Rater
}

// Rater says, for each control in order, how many of 100 people would think that it leads toward the goal.
// It is asked once for each situation, from many goroutines.
type Rater interface {
	Rate(ctx context.Context, question trace.Question) ([]float64, error)
}

// Error is the type of every error that has a known cause. Find it with errors.As.
// Its Kind says whose problem it is, and its Hint gives the way out.
type Error = fault.Error

// The kinds of Error.
const (
	// BadInput is something to mend in the study, the app or the call.
	BadInput = fault.BadInput
	// NotFound is an id that names nothing.
	NotFound = fault.NotFound
	// Conflict is a request that the experiment's present state does not allow.
	Conflict = fault.Conflict
	// Unavailable means that the machine or a service could not do the work.
	Unavailable = fault.Unavailable
	// Halted is a run that was stopped, and can be resumed.
	Halted = fault.Halted
)

// Toolkit does what needs no stored experiment. It is safe for many goroutines.
type Toolkit struct {
	options Options

	mu       sync.Mutex
	previews []preview
}

// NewToolkit returns a Toolkit. It opens nothing.
func NewToolkit(options Options) *Toolkit {
	if options.Dir == "" {
		options.DatabaseURL = cmp.Or(options.DatabaseURL, os.Getenv("GHOSTLOOP_DATABASE_URL"))
	}
	options.Dir = cmp.Or(options.Dir, os.Getenv("GHOSTLOOP_DIR"), ".ghostloop")
	if abs, err := filepath.Abs(options.Dir); err == nil {
		options.Dir = abs
	}
	// A user with no home folder keeps everything with their data.
	folder := func(find func() (string, error), name string) string {
		if dir, err := find(); err == nil {
			return filepath.Join(dir, "ghostloop")
		}
		return filepath.Join(options.Dir, name)
	}
	options.CacheDir = cmp.Or(options.CacheDir, folder(os.UserCacheDir, "cache"))
	options.ConfigDir = cmp.Or(options.ConfigDir, folder(os.UserConfigDir, "config"))
	return &Toolkit{options: options}
}

// Dir is the data folder.
func (t *Toolkit) Dir() string { return t.options.Dir }

// Client runs studies and keeps their experiments. It is safe for many goroutines,
// and any number of processes may share its data.
type Client struct {
	*Toolkit
	store  *store.Store
	engine *experiment.Engine
}

// Open opens the data folder or database, making it if need be.
func Open(ctx context.Context, options Options) (*Client, error) {
	c := &Client{Toolkit: NewToolkit(options)}
	o := c.options
	var err error
	if c.store, err = c.openStore(ctx); err != nil {
		return nil, err
	}
	c.engine = experiment.New(c.store, experiment.Options{
		CacheDir: o.CacheDir, ConfigDir: o.ConfigDir, Headed: o.Headed, Concurrency: o.Concurrency, Progress: o.Progress,
		OpenModel: services.Open, Keys: o.Keys, Mind: o.Mind, Rater: o.Rater,
	})
	return c, nil
}

func (t *Toolkit) openStore(ctx context.Context) (*store.Store, error) {
	if t.options.DatabaseURL != "" {
		return store.OpenPostgres(ctx, t.options.DatabaseURL)
	}
	return store.OpenFolder(ctx, t.options.Dir)
}

// Close stops whatever this client is running, in good order, so that it can be resumed.
func (c *Client) Close() error {
	return errors.Join(c.engine.Close(), c.Toolkit.Close(), c.store.Close())
}
