package experiment

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net"
	"net/url"
	"slices"
	"time"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/outcome"
	"github.com/ghostloop/ghostloop/internal/shell"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/study"
)

const (
	serveWait = 2 * time.Minute
	resetWait = 10 * time.Minute
)

// app is a variant that is being served.
type app struct {
	spec study.Variant
	url  string
	site *trial.Site
	// files and built are nil for a URL.
	files archive.Tree
	built *build.App
	// renamed maps the labels that suggestions changed to those that paths know.
	renamed map[string]string
	// tree is nil if the app's users can share no work.
	tree *trial.Tree
}

// online reports whether the app has a server, which keeps what its users do.
func (a *app) online() bool { return a.built == nil || a.built.Online }

// app serves a variant of the experiment, until the session closes.
func (s *session) app(ctx context.Context, name string) (*app, error) {
	s.appsMu.Lock()
	defer s.appsMu.Unlock()
	if a := s.apps[name]; a != nil {
		return a, nil
	}
	h := s.head()
	v, spec := h.Variant(name), h.Spec(name)
	var files archive.Tree
	var err error
	if v.Archive != "" {
		files, err = s.Files(ctx, v)
	} else if !s.guest {
		err = s.ready(ctx, spec)
	}
	if err != nil {
		return nil, err
	}
	a, err := s.serve(ctx, spec, files, v.Frozen)
	if err != nil {
		return nil, err
	}
	a.renamed = v.Renamed
	if !a.online() && !v.Unsteady && !h.NoReuse && !s.guest && !s.Headed && s.study.Mind == study.BuiltinMind {
		a.tree = trial.NewTree()
	}
	s.apps[name] = a
	return a, nil
}

// Files returns an imported variant's source, checked against its hash.
func (e *Engine) Files(ctx context.Context, v *store.Variant) (archive.Tree, error) {
	if v.Archive == "" {
		return nil, fault.New(fault.BadInput, "variant %q is a URL, so GhostLoop does not have its source", v.Name).
			Try("Give the app as a ZIP or a folder to get changes that can be applied.")
	}
	zipped, err := e.store.Blob(ctx, v.Archive)
	if err != nil {
		return nil, err
	}
	files, err := archive.Unzip(zipped)
	if err == nil && files.Hash() != v.Source {
		err = fault.New(fault.Unavailable, "the stored source of %q does not match its hash", v.Name).Try("Run the study again.")
	}
	return files, err
}

// serve builds files, if there are any, and gives them an origin. The caller holds appsMu.
func (s *session) serve(ctx context.Context, spec study.Variant, files archive.Tree, frozen []byte) (*app, error) {
	a := &app{spec: spec, url: spec.App, files: files, site: &trial.Site{Keep: s.keep}}
	var err error
	if files != nil {
		if a.built, err = s.builder.Build(ctx, files, frozen); err != nil {
			return nil, err
		}
		preview, err := a.built.Serve(ctx)
		if err != nil {
			return nil, err
		}
		s.closers = append(s.closers, func() { _ = preview.Close() })
		a.url, a.site.Origin = preview.URL+"/", preview.URL
	}
	a.site.Browser, err = s.openBrowser(ctx)
	return a, err
}

// ready starts a URL variant's server, if the study says how, and resets it.
func (s *session) ready(ctx context.Context, v study.Variant) error {
	if v.Serve != "" && !s.servers[v.Serve] {
		if err := s.startServer(ctx, v); err != nil {
			return err
		}
		s.servers[v.Serve] = true
	}
	if v.Reset == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, resetWait)
	defer cancel()
	if err := shell.Run(ctx, v.Reset, s.study.Dir); err != nil {
		return fault.New(fault.Unavailable, "the `reset` command of %q failed: %w", v.Name, err).Try("Try it by hand in %s.", s.study.Dir)
	}
	return nil
}

func (s *session) startServer(ctx context.Context, v study.Variant) error {
	if listening(ctx, v.App) == nil {
		return fault.New(fault.Unavailable, "something is already listening at %s, and it may not be %q", v.App, v.Name).
			Try("Stop it, or take `serve` out of the study to test what is there.")
	}
	server, err := shell.Start(context.WithoutCancel(ctx), v.Serve, s.study.Dir)
	if err != nil {
		return err
	}
	s.closers = append(s.closers, func() { _ = server.Stop() })
	for limit := time.After(serveWait); listening(ctx, v.App) != nil; {
		select {
		case <-time.After(100 * time.Millisecond):
			continue
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-server.Done():
		case <-limit:
		}
		return errors.Join(fault.New(fault.Unavailable, "the `serve` command of %q never listened at %s", v.Name, v.App).
			Try("Try it by hand in %s, and check the port in `app`.", s.study.Dir), server.Stop())
	}
	return nil
}

func listening(ctx context.Context, address string) error {
	u, err := url.Parse(address)
	if err != nil {
		return err
	}
	port := u.Port()
	if port == "" {
		port = u.Scheme
	}
	conn, err := (&net.Dialer{Timeout: 5 * time.Second}).DialContext(ctx, "tcp", net.JoinHostPort(u.Hostname(), port))
	if err != nil {
		return err
	}
	return conn.Close()
}

// date is the day and time that pages see.
func (s *session) date() string {
	h := s.head()
	return cmp.Or(h.Date, s.study.Browser.DateFrom(h.Created))
}

func hasSecrets(t study.Task) bool { return len(t.Secrets) > 0 }

// visit describes a user's arrival for the first of some tasks, bringing the secrets, files and checks of them all.
func (s *session) visit(a *app, device study.Device, access study.Access, tasks ...study.Task) (browser.Visit, error) {
	base, err := url.Parse(a.url)
	if err != nil {
		return browser.Visit{}, err
	}
	start := base
	if tasks[0].Start != "" {
		if start, err = base.Parse(tasks[0].Start); err != nil || start.Scheme != base.Scheme || start.Host != base.Host {
			return browser.Visit{}, fault.New(fault.BadInput, "the start %q of task %q is not a page of the app", tasks[0].Start, tasks[0].ID).
				Try("Write it as a route, like /menu.")
		}
	}
	v := browser.Visit{
		URL: start.String(), Device: device, Access: access, Settings: s.study.Browser, Login: a.spec.Login,
		AllowOrigins: s.study.AllowOrigins, AllowWrites: slices.Concat(s.study.AllowWrites, s.head().Allowed), Preview: a.built != nil,
		Secrets: secretsOf(tasks...), Files: map[string]string{},
	}
	// A sign-in's tokens carry the server's time, and would seem to have run out on any date that was not asked for.
	if signsIn := a.spec.Login != "" || slices.ContainsFunc(s.study.Tasks, hasSecrets); !signsIn || !a.online() {
		v.Settings.Date = s.date()
	}
	// Ids that repeat must never reach a server.
	if !a.online() && len(v.AllowWrites) == 0 {
		v.Seed = s.study.Seed
	}
	var checks []study.Check
	for _, t := range tasks {
		maps.Copy(v.Files, t.Files)
		checks = append(checks, a.spec.Checks(t)...)
	}
	v.Selectors = outcome.Selectors(checks)
	return v, nil
}
