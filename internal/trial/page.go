// Package trial runs one user's attempt at one task, and records it.
package trial

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/trace"
)

// Page is one user's view of an app: a live browser page, or a walk over what earlier users saw.
type Page interface {
	Observe(ctx context.Context) (*Sight, error)
	Act(ctx context.Context, action trace.Action, remark string) (trace.Effect, error)
	// Live is false if no browser has shown this user anything.
	Live() bool
	Close() error
}

// Sight is an observation whose picture is stored. It may be shared, and must not be changed.
type Sight struct {
	browser.Observation
	Screenshot string
	// Layout tells apart the sightings of one screen, by the controls that it has.
	Layout string
}

// Site opens live pages on one variant.
type Site struct {
	Browser *browser.Browser
	// Origin is a preview's. Its port differs on every run, so it is left out of what is recorded.
	Origin string
	// Keep stores a picture and returns its hash.
	Keep func(ctx context.Context, picture []byte) (string, error)
	// Servers are those that have answered any of its pages.
	Servers browser.Servers

	located sync.Map // by layout, each control's sites by its key
}

// LivePage is a page in the browser.
type LivePage struct {
	*browser.Page
	site *Site
}

// Open starts a visit from clean state.
func (s *Site) Open(ctx context.Context, visit browser.Visit) (*LivePage, error) {
	visit.Servers = &s.Servers
	page, err := s.Browser.Open(ctx, visit)
	if err != nil {
		return nil, err
	}
	return &LivePage{page, s}, nil
}

// Live is true.
func (*LivePage) Live() bool { return true }

// Act shows the remark in a headed window, and takes the action.
func (p *LivePage) Act(ctx context.Context, action trace.Action, remark string) (trace.Effect, error) {
	if remark != "" {
		p.Say(ctx, remark)
	}
	return p.Page.Act(ctx, action)
}

// Observe looks at the page and stores its picture.
func (p *LivePage) Observe(ctx context.Context) (*Sight, error) {
	o, err := p.Page.Observe(ctx)
	if err != nil {
		return nil, err
	}
	sight := &Sight{Observation: o, Layout: layout(o.Screen)}
	if len(o.Picture) > 0 {
		if sight.Screenshot, err = p.site.Keep(ctx, o.Picture); err != nil {
			return nil, err
		}
	}
	if p.site.Origin == "" {
		return sight, nil
	}
	sight.dropOrigin(p.site.Origin)
	return sight, p.locate(ctx, sight)
}

// locate gives controls their places in the source, asking the page once for each layout.
func (p *LivePage) locate(ctx context.Context, sight *Sight) error {
	controls := sight.Screen.Controls
	if len(controls) == 0 || sight.Screen.Dialog != nil || sight.Broken != "" {
		return nil
	}
	if known, ok := p.site.located.Load(sight.Layout); ok {
		for i, c := range controls {
			sites := known.(map[string][2][]trace.Place)[c.Key]
			controls[i].Sites, controls[i].LabelSites = sites[0], sites[1]
		}
		return nil
	}
	if err := p.Locate(ctx, &sight.Screen); err != nil {
		return err
	}
	byKey := map[string][2][]trace.Place{}
	for _, c := range sight.Screen.Controls {
		byKey[c.Key] = [2][]trace.Place{c.Sites, c.LabelSites}
	}
	p.site.located.Store(sight.Layout, byKey)
	return nil
}

func (s *Sight) dropOrigin(origin string) {
	drop := func(texts ...*string) {
		for _, text := range texts {
			*text = strings.ReplaceAll(*text, origin, "")
		}
	}
	drop(&s.Screen.URL)
	for i := range s.Screen.Controls {
		drop(&s.Screen.Controls[i].Href)
	}
	for i := range s.Issues {
		drop(&s.Issues[i].URL, &s.Issues[i].Frame, &s.Issues[i].Message)
	}
}

func layout(s trace.Screen) string {
	keys := make([]string, len(s.Controls))
	for i, c := range s.Controls {
		keys[i] = c.Key
	}
	slices.Sort(keys)
	return Digest(s.ID, s.Width, keys)
}

// Digest is a short hash of plain values.
func Digest(values ...any) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%#v", values)
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
