package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto"

	"github.com/ghostloop/ghostloop/internal/browser/devtools"
)

// The ways in which a page interrupts a call. None is a fault of ours.
var (
	errDialog = errors.New("a dialog is open")
	errRuined = errors.New("the page is unusable")
	errMoved  = errors.New("the frame has a new document")
)

func unlessInterrupted(err error) error {
	if errors.Is(err, errDialog) || errors.Is(err, errRuined) || errors.Is(err, errMoved) {
		return nil
	}
	return err
}

// interruption says why nothing can be asked of the page now. The caller holds mu.
func (p *Page) interruption() error {
	switch {
	case p.ruin != "":
		return errRuined
	case p.window.dialog != nil:
		return errDialog
	}
	return nil
}

// until waits for a condition on what events write to.
func (p *Page) until(ctx context.Context, holds func() bool) error {
	for {
		p.mu.Lock()
		done, changed := holds(), p.changed
		p.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-p.process.Lost:
			return devtools.ErrLost
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// briefly is until, for something that may well not happen.
func (p *Page) briefly(ctx context.Context, limit time.Duration, holds func() bool) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err := p.until(limited, holds); ctx.Err() != nil || errors.Is(err, devtools.ErrLost) {
		return err
	}
	return nil
}

// await waits for a reply from the page, which will not come while a dialog is open or a script runs without end.
func (p *Page) await(ctx context.Context, reply *devtools.Reply, out any) error {
	hung := time.NewTimer(p.patience)
	defer hung.Stop()
	for {
		p.mu.Lock()
		err, changed := p.interruption(), p.changed
		p.mu.Unlock()
		if err != nil {
			return err
		}
		select {
		case <-reply.Done:
			err := reply.Wait(ctx, out)
			if _, refused := errors.AsType[*cdproto.Error](err); refused || errors.Is(err, devtools.ErrDetached) {
				return fmt.Errorf("%w: %w", errMoved, err)
			}
			return err
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-hung.C:
			// If the browser itself does not answer, the fault is the machine's and not the page's.
			asking, cancel := context.WithTimeout(ctx, patience/2)
			err := p.process.Call(asking, "Browser.getVersion", nil, nil)
			cancel()
			if err != nil {
				return fmt.Errorf("the browser does not answer: %w", err)
			}
			p.mu.Lock()
			p.wreck("the page stopped responding")
			p.mu.Unlock()
		}
	}
}

// evaluate starts a script in a frame. Its value must be JSON text, or a promise of it.
func evaluate(f frame, script string) *devtools.Reply {
	return f.session.Send("Runtime.evaluate", args{"expression": script, "uniqueContextId": f.context, "awaitPromise": true})
}

// tell starts one of the probe's methods in a frame.
func tell(f frame, method string, arg any) *devtools.Reply {
	return evaluate(f, fmt.Sprintf("__ghostloop(%q,%s)", method, literal(arg)))
}

func literal(plain any) []byte {
	text, _ := json.Marshal(plain) // plain data cannot fail
	return text
}

// hear decodes what a script returned.
func (p *Page) hear(ctx context.Context, reply *devtools.Reply, out any) error {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *exception
	}
	if err := p.await(ctx, reply, &answer); err != nil {
		return err
	}
	if answer.ExceptionDetails != nil {
		return fmt.Errorf("reading the page: %s", p.visit.Secrets.Redact(answer.ExceptionDetails.String()))
	}
	if out == nil {
		return nil
	}
	return json.Unmarshal([]byte(answer.Result.Value), out)
}

// ask runs one of the probe's methods in a frame.
func (p *Page) ask(ctx context.Context, f frame, method string, arg, out any) error {
	if f.context == "" {
		return errMoved
	}
	return p.hear(ctx, tell(f, method, arg), out)
}

// introduce tells each frame's parent which of its elements holds it, since a page cannot see that across origins.
func (p *Page) introduce(ctx context.Context, frames []frame) error {
	for _, child := range frames {
		parent, ok := find(frames, child.parent)
		if !ok || child.introduced == parent.context {
			continue
		}
		var owner struct{ BackendNodeID int }
		var node struct{ Object struct{ ObjectID string } }
		err := p.await(ctx, parent.session.Send("DOM.getFrameOwner", args{"frameId": child.id}), &owner)
		if err == nil {
			err = p.await(ctx, parent.session.Send("DOM.resolveNode", args{"backendNodeId": owner.BackendNodeID}), &node)
		}
		if err == nil {
			err = p.await(ctx, parent.session.Send("Runtime.callFunctionOn", args{"objectId": node.Object.ObjectID,
				"functionDeclaration": fmt.Sprintf(`function(){__ghostloop("introduce",{element:this,id:%q})}`, child.id)}), nil)
		}
		if err != nil && !errors.Is(err, errMoved) {
			return err
		}
		p.mu.Lock()
		p.frame(child.id).introduced = parent.context
		p.mu.Unlock()
	}
	return nil
}

func find(frames []frame, id string) (frame, bool) {
	for _, f := range frames {
		if f.id == id {
			return f, true
		}
	}
	return frame{}, false
}
