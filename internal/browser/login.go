package browser

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed dist/storage.js
var storageScript string

// storageState is a saved sign-in, in Playwright's format.
type storageState struct {
	Cookies []cookie `json:"cookies"`
	// Origins hold each origin's storage. Only web/probe/storage.ts reads more of one than its "origin".
	Origins []map[string]any `json:"origins"`
}

type cookie struct {
	Name     string  `json:"name"`
	Value    string  `json:"value"`
	Domain   string  `json:"domain,omitempty"`
	URL      string  `json:"url,omitempty"`
	Path     string  `json:"path,omitempty"`
	Expires  float64 `json:"expires,omitempty"`
	HTTPOnly bool    `json:"httpOnly"`
	Secure   bool    `json:"secure"`
	SameSite string  `json:"sameSite,omitempty"`
}

func readState(path string) (*storageState, error) {
	if path == "" {
		return nil, nil
	}
	var state storageState
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &state)
	}
	if err != nil {
		return nil, badState(path, err)
	}
	return &state, nil
}

func badState(path string, err error) error {
	return fault.New(fault.BadInput, "cannot use the saved sign-in %s: %w", path, err).
		Try("Make one with `ghostloop login`, or give a storage-state file from Playwright.")
}

// restorePath is where the empty page is shown that storage is put back from. It is never asked of the server.
const restorePath = "/.ghostloop-restore"

// restore puts back cookies and storage before any of the app's scripts run.
func (p *Page) restore(ctx context.Context, state *storageState) error {
	if state == nil {
		return nil
	}
	if len(state.Cookies) > 0 {
		if err := p.process.Call(ctx, "Storage.setCookies", args{"cookies": state.Cookies, "browserContextId": p.context}, nil); err != nil {
			return badState(p.visit.Login, err)
		}
	}
	p.mu.Lock()
	p.guard.restoring = true
	p.mu.Unlock()
	for _, saved := range state.Origins {
		before := p.top()
		err := p.await(ctx, before.session.Send("Page.navigate", args{"url": fmt.Sprint(saved["origin"], restorePath)}), nil)
		if err == nil {
			err = p.briefly(ctx, p.patience, func() bool {
				return p.window.top().context != before.context && p.window.top().context != ""
			})
		}
		if err == nil {
			err = p.hear(ctx, evaluate(p.top(), storageCall("restore", saved)), nil)
		}
		if err != nil {
			return badState(p.visit.Login, err)
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.guard.restoring = false
	return nil
}

func storageCall(function string, arg any) string {
	return fmt.Sprintf("(()=>{%s\nreturn storage.%s(%s)})()", storageScript, function, literal(arg))
}

// asksToSignIn reports whether a screen is a sign-in form.
func asksToSignIn(s trace.Screen) bool {
	l := language.Of(s.Text)
	passwords, named := 0, l.Means(s.Heading+" "+string(routeOf(s.URL)), language.LogIn)
	for _, c := range s.Controls {
		if c.Field != nil && c.Field.Type == "password" {
			passwords++
		}
		named = named || c.Submits && l.Means(c.Name, language.LogIn)
	}
	return passwords == 1 && named
}

// Login opens a window for a person to sign in. It returns the state to start trials from, once finished is closed or
// the person closes the window.
func Login(ctx context.Context, url string, finished <-chan struct{}) ([]byte, error) {
	b, err := Launch(ctx, Options{Headed: true})
	if err != nil {
		return nil, err
	}
	defer b.Close()
	v := Visit{URL: url}
	limits, err := newGuard(v)
	if err != nil {
		return nil, err
	}
	limits.person = true
	p, err := b.newPage(ctx, v, limits)
	if err != nil {
		return nil, err
	}
	var loaded struct{ ErrorText string }
	if err := p.top().session.Call(ctx, "Page.navigate", args{"url": url}, &loaded); err != nil {
		return nil, err
	}
	if loaded.ErrorText != "" {
		return nil, p.unreachable(loaded.ErrorText)
	}
	// A closed window cannot be read, so the state is read all along.
	state, origins := storageState{Cookies: []cookie{}, Origins: []map[string]any{}}, map[string]map[string]any{}
	ticker := time.NewTicker(500 * time.Millisecond)
	defer ticker.Stop()
	for open := true; open; {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-finished:
			open = false
		case <-ticker.C:
		}
		open = p.save(ctx, &state, origins) && open
	}
	for _, name := range slices.Sorted(maps.Keys(origins)) {
		state.Origins = append(state.Origins, origins[name])
	}
	return json.MarshalIndent(state, "", "  ")
}

// save reads the cookies and every tab's storage, and reports whether the window is still open.
func (p *Page) save(ctx context.Context, state *storageState, origins map[string]map[string]any) bool {
	ctx, cancel := context.WithTimeout(ctx, p.patience)
	defer cancel()
	var jar struct{ Cookies []cookie }
	if err := p.process.Call(ctx, "Storage.getCookies", args{"browserContextId": p.context}, &jar); err != nil {
		return false
	}
	p.mu.Lock()
	var tabs []frame
	for _, id := range p.window.tabs {
		tabs = append(tabs, *p.frame(id))
	}
	p.mu.Unlock()
	if len(tabs) > 0 {
		state.Cookies = jar.Cookies
	}
	for _, tab := range tabs {
		var saved map[string]any
		reply := tab.session.Send("Runtime.evaluate", args{"expression": storageCall("save", nil), "awaitPromise": true})
		if p.hear(ctx, reply, &saved) == nil && strings.HasPrefix(fmt.Sprint(saved["origin"]), "http") {
			origins[fmt.Sprint(saved["origin"])] = saved
		}
	}
	return len(tabs) > 0
}
