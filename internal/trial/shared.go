package trial

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/trace"
)

// maxSights bounds a tree's memory. Past it, new branches run live and are not remembered.
const maxSights = 3000

// ErrUnsteady says that the same actions led to another screen, so the trial must start again, live.
var ErrUnsteady = errors.New("the app did not repeat itself")

// Tree holds what users saw after each sequence of actions on one variant, so that later users need no browser.
// It joins no two sequences, however alike their screens: what a screen hides, such as a basket, may differ.
type Tree struct {
	unsteady atomic.Bool

	mu     sync.Mutex
	next   map[edge]*node
	sights map[[sha256.Size]byte]*Sight
}

// edge is an action from a node or, from nil, the opening of a visit.
type edge struct {
	from *node
	by   string
}

type node struct {
	effect trace.Effect
	sight  *Sight
}

// NewTree returns an empty tree.
func NewTree() *Tree { return &Tree{next: map[edge]*node{}, sights: map[[sha256.Size]byte]*Sight{}} }

// Unsteady reports whether a live page has ever disagreed with the tree.
func (t *Tree) Unsteady() bool { return t.unsteady.Load() }

func (t *Tree) follow(e edge) *node {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.next[e]
}

// learn adds what a live page showed, or holds it against what is known. It returns nil once the tree is full.
func (t *Tree) learn(e edge, effect trace.Effect, sight *Sight) *node {
	bare := *sight
	bare.Picture = nil
	id := fingerprint(bare)
	t.mu.Lock()
	defer t.mu.Unlock()
	if known := t.next[e]; known != nil {
		if t.sights[id] != known.sight || !reflect.DeepEqual(known.effect, effect) {
			t.unsteady.Store(true)
		}
		return known
	}
	if t.sights[id] == nil {
		if len(t.sights) >= maxSights {
			return nil
		}
		t.sights[id] = &bare
	}
	t.next[e] = &node{effect, t.sights[id]}
	return t.next[e]
}

// fingerprint leaves out the picture, in which a caret may blink, and the sites, which a cache supplies.
func fingerprint(s Sight) [sha256.Size]byte {
	s.Screenshot = ""
	s.Screen.Controls = slices.Clone(s.Screen.Controls)
	for i := range s.Screen.Controls {
		s.Screen.Controls[i].Sites, s.Screen.Controls[i].LabelSites = nil, nil
	}
	data, _ := json.Marshal(s)
	return sha256.Sum256(data)
}

// Walk starts a user at the root for their visit. With check set they use the browser throughout, which tests the tree.
func (t *Tree) Walk(ctx context.Context, site *Site, visit browser.Visit, check bool) (Page, error) {
	w := &walk{tree: t, site: site, visit: visit}
	w.root = edge{by: Digest(visit.URL, visit.Device, visit.Access, visit.Selectors, visit.Files)}
	if w.at = t.follow(w.root); w.at != nil && !check {
		w.sight = w.at.sight
		return w, nil
	}
	if err := w.catchUp(ctx); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

type walk struct {
	tree  *Tree
	site  *Site
	visit browser.Visit
	root  edge

	// at is nil once the walk has left what the tree can hold.
	at    *node
	sight *Sight
	taken []trace.Action
	page  *LivePage
}

func (w *walk) Live() bool { return w.page != nil }

func (w *walk) Observe(context.Context) (*Sight, error) { return w.sight, nil }

func (w *walk) Close() error {
	if w.page == nil {
		return nil
	}
	return w.page.Close()
}

func (w *walk) edge(action trace.Action) edge {
	by, _ := json.Marshal(action)
	return edge{w.at, string(by)}
}

func (w *walk) Act(ctx context.Context, action trace.Action, _ string) (trace.Effect, error) {
	if w.page == nil {
		if known := w.tree.follow(w.edge(action)); known != nil {
			w.at, w.sight, w.taken = known, known.sight, append(w.taken, action)
			return known.effect, nil
		}
		if err := w.catchUp(ctx); err != nil {
			return trace.Effect{}, err
		}
	}
	return w.actLive(ctx, action)
}

// catchUp opens a page and repeats the walk so far. Every step of that is one more check of the tree.
func (w *walk) catchUp(ctx context.Context) (err error) {
	relied := w.sight != nil
	if w.page, err = w.site.Open(ctx, w.visit); err != nil {
		return err
	}
	if w.sight, err = w.page.Observe(ctx); err != nil {
		return err
	}
	w.at = w.tree.learn(w.root, trace.Effect{}, w.sight)
	for _, action := range w.taken {
		if w.tree.Unsteady() {
			break
		}
		if _, err := w.actLive(ctx, action); err != nil && !w.tree.Unsteady() {
			return err
		}
	}
	if relied && w.tree.Unsteady() {
		return ErrUnsteady
	}
	return nil
}

func (w *walk) actLive(ctx context.Context, action trace.Action) (trace.Effect, error) {
	effect, acted := w.page.Act(ctx, action, "")
	if errors.Is(acted, browser.ErrStale) {
		// The page changed by itself, so its screens depend on timing.
		w.tree.unsteady.Store(true)
	} else if acted != nil {
		return effect, acted
	}
	var err error
	if w.sight, err = w.page.Observe(ctx); err != nil {
		return effect, err
	}
	if w.at != nil && !w.tree.Unsteady() {
		w.at = w.tree.learn(w.edge(action), effect, w.sight)
	}
	return effect, acted
}
