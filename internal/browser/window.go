package browser

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// maxTabs is how many tabs may be open at once, and maxOpened how many a page may ever open.
	maxTabs, maxOpened = 8, 40
	maxFrames          = 64
	// notice is how long the browser may take to start what a page has asked for: a navigation, a tab or a download.
	notice = 3 * time.Second
)

// window is a page's tabs and frames, as their events describe them.
type window struct {
	// tabs are the ids of the top frames, oldest first. The user looks at the last.
	tabs   []string
	frames map[string]*frame
	opened int
	setup  []*devtools.Reply
	dialog *dialog
	// folded is set while the first tab's window is tiny. See windowSize.
	folded bool
	// expected holds what has been asked for and has not begun, with the time to give up on it.
	expected map[string]time.Time
}

type frame struct {
	id, parent string
	order      int
	session    devtools.Session
	// context names the frame's current document to the protocol. It is empty between documents.
	context string
	url     string
	status  int
	// failed is set while the browser's own error page is on show.
	failed bool
	// introduced is the context of the parent that was last told which of its elements holds this frame.
	introduced string
}

type dialog struct {
	trace.Dialog
	session  devtools.Session
	proposal string
}

func newWindow() window {
	return window{frames: map[string]*frame{}, expected: map[string]time.Time{}}
}

// top is the top frame of the tab that the user looks at.
func (w *window) top() frame {
	if len(w.tabs) == 0 {
		return frame{}
	}
	return *w.frames[w.tabs[len(w.tabs)-1]]
}

// tree returns a frame and those inside it that have a document, parents first.
func (w *window) tree(id string) []frame {
	all := []frame{}
	if f := w.frames[id]; f != nil && f.context != "" {
		all = append(all, *f)
	}
	for i := 0; i < len(all) && len(all) < maxFrames; i++ {
		from := len(all)
		for _, f := range w.frames {
			if f.parent == all[i].id && f.context != "" {
				all = append(all, *f)
			}
		}
		slices.SortFunc(all[from:], func(a, b frame) int { return a.order - b.order })
	}
	return all
}

func (p *Page) top() frame {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.window.top()
}

// frames returns the frames of the current tab, the top one first.
func (p *Page) frames() []frame {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.window.tree(p.window.top().id)
}

// frame returns the frame with an id, known from now on. The caller holds mu.
func (p *Page) frame(id string) *frame {
	f := p.window.frames[id]
	if f == nil {
		f = &frame{id: id, order: len(p.window.frames)}
		p.window.frames[id] = f
		p.browser.routes.add(id, p)
	}
	return f
}

// handle takes in one event.
func (p *Page) handle(e devtools.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch domain, _, _ := strings.Cut(e.Method, "."); domain {
	case "Target":
		p.onTarget(e)
	case "Page":
		p.onPage(e)
	case "Runtime":
		p.onRuntime(e)
	case "Network":
		p.onNetwork(e)
	case "Fetch":
		p.onPaused(e)
	case "Browser":
		p.onDownload(e)
	case "Input":
		p.aftermath.dragged = devtools.Params[struct{ Data args }](e).Data
	}
	close(p.changed)
	p.changed = make(chan struct{})
}

func (p *Page) onTarget(e devtools.Event) {
	ev := devtools.Params[struct {
		SessionID, TargetID, Status string
		TargetInfo                  struct{ TargetID, Type string }
	}](e)
	w := &p.window
	switch e.Method {
	case "Target.attachedToTarget":
		session, id := e.From.Child(ev.SessionID), ev.TargetInfo.TargetID
		p.browser.routes.add(session.ID, p)
		if ev.TargetInfo.Type == "page" && !p.addTab(id, session) {
			return
		}
		delete(p.traffic.open, id) // a worker's script, whose end only the worker hears of
		p.prepare(session, ev.TargetInfo.Type)
	case "Target.detachedFromTarget":
		if w.dialog != nil && w.dialog.session.ID == ev.SessionID {
			w.dialog = nil
		}
		p.traffic.drop(func(r *request) bool { return r.session == ev.SessionID })
		if i := slices.Index(w.tabs, ev.TargetID); i >= 0 {
			w.tabs = slices.Delete(w.tabs, i, i+1)
			delete(w.expected, ev.TargetID)
			if len(w.tabs) == 0 {
				p.wreck("the page closed itself")
			}
		}
	case "Target.targetCrashed":
		p.died(ev.TargetID, ev.Status)
	}
}

func (p *Page) addTab(id string, session devtools.Session) bool {
	w := &p.window
	if w.opened++; w.opened > maxOpened {
		p.wreck("the page opened pop-ups without end")
	}
	if _, loads := w.expected["tab"]; loads {
		w.expected[id] = w.expected["tab"]
	}
	delete(w.expected, "tab")
	delete(w.expected, "blank tab")
	if len(w.tabs) == maxTabs {
		delete(w.expected, id)
		session.Send("Runtime.runIfWaitingForDebugger", nil)
		p.process.Send("Target.closeTarget", args{"targetId": id})
		return false
	}
	w.tabs = append(w.tabs, id)
	p.frame(id).session = session
	return true
}

func (p *Page) onPage(e devtools.Event) {
	ev := devtools.Params[struct {
		FrameID, ParentFrameID, URL, Reason, Disposition string
		Type, Message, DefaultPrompt                     string
		BackendNodeID                                    int
		Frame                                            struct{ ID, ParentID, LoaderID, URL, URLFragment, UnreachableURL string }
	}](e)
	w := &p.window
	switch e.Method {
	case "Page.frameAttached":
		p.frame(ev.FrameID).parent = ev.ParentFrameID
	case "Page.frameDetached":
		if ev.Reason == "remove" {
			p.frame(ev.FrameID).context = ""
			delete(w.expected, ev.FrameID)
			p.traffic.drop(func(r *request) bool { return r.frame == ev.FrameID })
		}
	case "Page.frameRequestedNavigation":
		switch {
		case forAnotherProgram(ev.URL):
			p.aftermath.left = ev.URL
		case ev.Disposition == "currentTab" && strings.HasPrefix(ev.URL, "http"):
			w.expected[ev.FrameID] = time.Now().Add(notice)
		}
	case "Page.windowOpen":
		switch {
		case forAnotherProgram(ev.URL):
			p.aftermath.left = ev.URL
		case strings.HasPrefix(ev.URL, "http"):
			w.expected["tab"] = time.Now().Add(notice)
		default:
			w.expected["blank tab"] = time.Now().Add(notice)
		}
	case "Page.frameNavigated":
		f := p.frame(ev.Frame.ID)
		f.parent, f.failed = cmp.Or(ev.Frame.ParentID, f.parent), ev.Frame.UnreachableURL != ""
		f.url = cmp.Or(ev.Frame.UnreachableURL, ev.Frame.URL+ev.Frame.URLFragment)
		if f.parent == "" {
			p.guard.loadedAt = p.log.step
		}
		if f.url != "about:blank" {
			delete(w.expected, f.id)
			p.traffic.drop(func(r *request) bool {
				return r.loader != ev.Frame.LoaderID && (r.frame == f.id || f.parent == "" && r.session == e.From.ID)
			})
		}
	case "Page.navigatedWithinDocument":
		p.frame(ev.FrameID).url = ev.URL
		delete(w.expected, ev.FrameID)
	case "Page.javascriptDialogOpening":
		w.dialog = &dialog{trace.Dialog{Type: ev.Type, Text: ev.Message}, e.From, ev.DefaultPrompt}
		if ev.Type == "beforeunload" {
			w.dialog.Text = "Leave this page? Changes that you made may not be saved."
		}
	case "Page.javascriptDialogClosed":
		w.dialog = nil
	case "Page.fileChooserOpened":
		p.aftermath.chooser = &chooser{e.From, ev.BackendNodeID}
	}
}

// forAnotherProgram reports whether an address is one such as mailto: or tel:, which no page opens.
func forAnotherProgram(address string) bool {
	scheme, _, found := strings.Cut(address, ":")
	return found && !slices.Contains([]string{"http", "https", "about", "blob", "data", "javascript"}, scheme)
}

func (p *Page) onRuntime(e devtools.Event) {
	ev := devtools.Params[struct {
		ExecutionContextUniqueID string
		Payload                  string
		Context                  struct {
			ID       int
			UniqueID string
			AuxData  struct {
				FrameID   string
				IsDefault bool
			}
		}
	}](e)
	switch e.Method {
	case "Runtime.executionContextCreated":
		if c := ev.Context; c.AuxData.IsDefault {
			f := p.frame(c.AuxData.FrameID)
			f.session, f.context = e.From, c.UniqueID
			p.log.speaker(e.From, c.ID, f)
		}
	case "Runtime.executionContextDestroyed", "Runtime.executionContextsCleared":
		for _, f := range p.window.frames {
			if f.session == e.From && (ev.ExecutionContextUniqueID == "" || ev.ExecutionContextUniqueID == f.context) {
				f.context = ""
			}
		}
	case "Runtime.bindingCalled":
		p.aftermath.left = ev.Payload
	default:
		p.log.onConsole(e)
	}
}

// expect makes the next settling wait for a frame to start navigating.
func (p *Page) expect(frame string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.window.expected[frame] = time.Now().Add(notice)
}
