// Package devtools starts Chromium and speaks its protocol over a pipe.
//
// It stands in place of chromedp's own sessions, which mirror every page's DOM, wait for each reply before the next
// command, and cannot hold a new tab still while it is set up.
package devtools

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

var (
	// ErrLost means that the browser has gone.
	ErrLost = errors.New("the browser stopped")
	// ErrDetached means that a tab, frame or worker went before it answered.
	ErrDetached = errors.New("the target closed")
)

// Args are a command's parameters.
type Args map[string]any

// Session addresses the browser itself, or one of its tabs, frames or workers.
type Session struct {
	conn *conn
	ID   string
}

// Event is something that a session reported.
type Event struct {
	From   Session
	Method string
	params []byte
}

// Params decodes the fields of an event that T names, in any case. What is absent or malformed stays zero.
func Params[T any](e Event) (params T) {
	_ = json.Unmarshal(e.params, &params)
	return params
}

// Reply is the answer to a command, once Done is closed.
type Reply struct {
	Done    chan struct{}
	session string
	result  []byte
	err     error
}

// Wait decodes the answer into out, which may be nil.
func (r *Reply) Wait(ctx context.Context, out any) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-r.Done:
	}
	if r.err != nil || out == nil {
		return r.err
	}
	return json.Unmarshal(r.result, out)
}

// Child returns the session with the given id, on the same browser.
func (s Session) Child(id string) Session { return Session{s.conn, id} }

// Call runs a command and waits for its answer.
func (s Session) Call(ctx context.Context, method string, args Args, out any) error {
	return s.Send(method, args).Wait(ctx, out)
}

// Send queues a command and does not wait. A session takes its commands in order.
func (s Session) Send(method string, args Args) *Reply {
	reply := &Reply{Done: make(chan struct{}), session: s.ID}
	if args == nil {
		args = Args{}
	}
	params, err := json.Marshal(args)
	c := s.conn
	c.mu.Lock()
	if err == nil && c.waiting == nil {
		err = ErrLost
	}
	if err != nil {
		c.mu.Unlock()
		reply.finish(nil, err)
		return reply
	}
	c.last++
	message := &cdproto.Message{ID: c.last, SessionID: target.SessionID(s.ID), Method: cdproto.MethodType(method), Params: params}
	c.waiting[c.last] = reply
	c.mu.Unlock()
	if c.pipe.Write(context.Background(), message) != nil {
		c.pipe.Close() // which ends read, and fails every reply
	}
	return reply
}

func (r *Reply) finish(result []byte, err error) {
	r.result, r.err = result, err
	close(r.Done)
}

type conn struct {
	pipe *chromedp.PipeConn

	mu      sync.Mutex
	last    int64
	waiting map[int64]*Reply // nil once the pipe has closed
}

// read hands out replies and events in the order that the browser sent them, until the pipe closes.
func (c *conn) read(handle func(Event)) {
	for {
		var m cdproto.Message
		if c.pipe.Read(context.Background(), &m) != nil {
			break
		}
		if m.ID != 0 {
			c.answer(m)
			continue
		}
		event := Event{Session{c, string(m.SessionID)}, string(m.Method), m.Params}
		handle(event)
		if event.Method == "Target.detachedFromTarget" {
			c.abandon(Params[struct{ SessionID string }](event).SessionID)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, reply := range c.waiting {
		reply.finish(nil, ErrLost)
	}
	c.waiting = nil
}

func (c *conn) answer(m cdproto.Message) {
	c.mu.Lock()
	reply := c.waiting[m.ID]
	delete(c.waiting, m.ID)
	c.mu.Unlock()
	switch {
	case reply == nil:
	case m.Error != nil:
		reply.finish(nil, m.Error)
	default:
		reply.finish(m.Result, nil)
	}
}

func (c *conn) abandon(session string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, reply := range c.waiting {
		if reply.session == session {
			delete(c.waiting, id)
			reply.finish(nil, ErrDetached)
		}
	}
}
