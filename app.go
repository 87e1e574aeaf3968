package ghostloop

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/build"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// maxPreviews is how many imported apps a Toolkit serves at once. The oldest makes way.
const maxPreviews = 8

// preview is an app that can be visited. All but url are unset for one that was a URL to begin with.
type preview struct {
	url    string
	hash   string
	files  archive.Tree
	built  *build.App
	server *build.Preview
}

// Preview returns the URL of an app, first building and serving it if it is a folder or a ZIP.
// It is served until Close.
func (t *Toolkit) Preview(ctx context.Context, app string) (string, error) {
	p, err := t.preview(ctx, app)
	return p.url, err
}

func (t *Toolkit) preview(ctx context.Context, app string) (p preview, err error) {
	if p.url, err = study.ResolveApp(app, ""); err != nil || (study.Variant{App: p.url}).IsURL() {
		return p, err
	}
	if p.files, err = archive.Read(p.url); err != nil {
		return p, err
	}
	p.hash = p.files.Hash()
	t.mu.Lock()
	defer t.mu.Unlock()
	if i := slices.IndexFunc(t.previews, func(old preview) bool { return old.hash == p.hash }); i >= 0 {
		return t.previews[i], nil
	}
	builder := build.New(build.Options{CacheDir: t.options.CacheDir, Progress: t.options.Progress})
	if p.built, err = builder.Build(ctx, p.files, nil); err != nil {
		return p, err
	}
	if p.server, err = p.built.Serve(ctx); err != nil {
		return p, err
	}
	p.url = p.server.URL + "/"
	if t.previews = append(t.previews, p); len(t.previews) > maxPreviews {
		err, t.previews = t.previews[0].server.Close(), t.previews[1:]
	}
	return p, err
}

// Close stops serving previews.
func (t *Toolkit) Close() (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range t.previews {
		err = errors.Join(err, p.server.Close())
	}
	t.previews = nil
	return err
}

// Inspection is an app's first screen.
type Inspection struct {
	// Kind says what made an imported app.
	Kind    string `json:"kind,omitempty"`
	URL     string `json:"url"`
	Title   string `json:"title"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
	// Challenge names the bot protection that stands in front of the app, if any does.
	Challenge string          `json:"challenge,omitempty"`
	Controls  []PlacedControl `json:"controls"`
	Warnings  []string        `json:"warnings,omitempty"`
	// Picture is a JPEG of the viewport.
	Picture []byte `json:"-"`
}

// PlacedControl is a control, with the place in an imported app's source where its wording lives.
type PlacedControl struct {
	trace.Control
	Source *trace.Place `json:"source,omitempty"`
}

// Inspect builds an app if need be, and lists the controls of its first screen. It also detects bot protection.
// The app may write to the hosts in allowWrites.
func (t *Toolkit) Inspect(ctx context.Context, app string, allowWrites ...string) (*Inspection, error) {
	tour, err := t.Tour(ctx, app, allowWrites...)
	if err != nil {
		return nil, err
	}
	defer tour.Close()
	if len(tour.guide.Sight.Screen.Controls) == 0 && tour.guide.Sight.Screen.Challenge == "" {
		// A splash screen is worth waiting out.
		if _, err := tour.Do(ctx, trace.Action{Verb: trace.Wait}); err != nil {
			return nil, err
		}
	}
	sight, s := tour.guide.Sight, tour.guide.Sight.Screen
	found := &Inspection{
		URL: s.URL, Title: s.Title, Heading: s.Heading, Text: s.Text, Challenge: s.Challenge, Picture: sight.Picture,
		Controls: make([]PlacedControl, len(s.Controls)),
	}
	var project *source.Project
	if built := tour.app.built; built != nil {
		found.Kind, found.Warnings, project = built.Kind, slices.Clone(built.Warnings), source.Open(tour.app.files, built.Reached)
	}
	if sight.Broken != "" {
		found.Warnings = append(found.Warnings, "The page is broken: "+sight.Broken)
	}
	for _, issue := range tour.guide.Issues {
		found.Warnings = append(found.Warnings, fmt.Sprintf("%s: %s", issue.Type, issue.Message))
	}
	for i, c := range s.Controls {
		if found.Controls[i].Control = c; project != nil {
			if place, err := project.Locate(c); err == nil {
				found.Controls[i].Source = &place
			}
		}
		found.Controls[i].Sites, found.Controls[i].LabelSites = c.Sites[:min(3, len(c.Sites))], nil
	}
	return found, nil
}

func originOf(app string) string {
	u, err := url.Parse(app)
	if err != nil {
		return ""
	}
	return u.Scheme + "://" + u.Host
}

func (t *Toolkit) loginFolder() string { return filepath.Join(t.options.Dir, "logins") }

func (t *Toolkit) loginFile(app string) string {
	return filepath.Join(t.loginFolder(), store.Hash([]byte(originOf(app)))[:16]+".json")
}

// savedLogin is the file that Login saved for a resolved app, or "" if there is none.
func (t *Toolkit) savedLogin(app string) string {
	if _, err := os.Stat(t.loginFile(app)); err != nil {
		return ""
	}
	return t.loginFile(app)
}

func loginAddress(app string) (string, error) {
	address, err := study.ResolveApp(app, "")
	if err == nil && !(study.Variant{App: address}).IsURL() {
		err = fault.New(fault.BadInput, "%s is not a running app", app).
			Try("An imported app starts afresh in every trial. Give its task `secrets`, and users will sign in themselves.")
	}
	return address, err
}

// Login opens a window for a person to sign in to an app. When they close it, or finished is closed, it saves the
// browser's state and returns that file's path. Trials on the app's origin start from it until Logout.
func (c *Client) Login(ctx context.Context, app string, finished <-chan struct{}) (string, error) {
	address, err := loginAddress(app)
	if err != nil {
		return "", err
	}
	state, err := browser.Login(ctx, address, finished)
	if err != nil {
		return "", err
	}
	file := c.loginFile(address)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return "", err
	}
	return file, errors.Join(os.WriteFile(filepath.Join(filepath.Dir(file), ".gitignore"), []byte("*\n"), 0o600), os.WriteFile(file, state, 0o600))
}

// Logout forgets the sign-in that Login saved for an app.
func (t *Toolkit) Logout(app string) error {
	address, err := loginAddress(app)
	if err != nil {
		return err
	}
	return os.RemoveAll(t.loginFile(address))
}
