package mcp

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Clients cancel a call after a minute or so, whatever its progress. One call may wait for an import and then for its run.
const (
	importWait = 15 * time.Second
	callWait   = 30 * time.Second
)

// start begins an experiment, and returns its id even if the import is still under way.
func (s *server) start(ctx context.Context, st study.Study) (string, error) {
	created, e := make(chan string, 1), &errand{done: make(chan struct{})}
	s.background.Go(func() {
		defer close(e.done)
		defer close(created)
		_, e.err = s.client.Start(s.life, st, ghostloop.RunOptions{OnCreate: func(id string) {
			s.imports.Store(id, e)
			created <- id
		}})
	})
	id, made := <-created
	if !made {
		return "", e.err
	}
	select {
	case <-e.done:
		return id, e.err
	case <-time.After(s.importWait):
	case <-ctx.Done():
	}
	return id, nil
}

// whyGone gives the cause where an experiment is not found because its import failed, which leaves nothing in the store.
func (s *server) whyGone(id string, err error) error {
	stored, known := s.imports.Load(id)
	if !known || fault.KindOf(err) != fault.NotFound {
		return err
	}
	e := stored.(*errand)
	<-e.done
	return cmp.Or(e.err, err)
}

// follow reports an experiment's progress until it rests, asks the agent something or the call must return.
// The run goes on whatever becomes of the call.
func (s *server) follow(ctx context.Context, request *mcp.CallToolRequest, id string, after int64) (*mcp.CallToolResult, results, error) {
	id = ghostloop.ExperimentOf(id)
	waiting, leave := context.WithTimeout(ctx, callWait)
	var reporter sync.WaitGroup
	reporter.Go(func() {
		progress := mcp.ProgressNotificationParams{ProgressToken: request.Params.GetProgressToken()}
		planned, done := 0, 0
		for e := range s.client.Events(waiting, id, after) {
			switch {
			case e.Type == trace.EventQuestions && e.Number > 0:
				leave()
				return
			case e.Type == trace.EventState:
				planned, done, progress.Message = e.Planned, 0, e.Message
			case e.Type == trace.EventTrial && planned > 0:
				done++
				progress.Message = fmt.Sprintf("%d of up to %d trials", done, planned)
			case e.Type != trace.EventTrial:
				continue
			}
			if progress.Progress++; progress.ProgressToken != nil {
				_ = request.Session.NotifyProgress(ctx, new(progress))
			}
		}
	})
	stopped := s.client.Wait(waiting, id)
	early := waiting.Err() != nil
	leave()
	reporter.Wait()
	_, r, err := s.results(ctx, request, experimentInput{id})
	if err == nil && stopped != nil && !early {
		err = fmt.Errorf("experiment %s stopped, and resume_experiment goes on with it: %w", id, stopped)
	}
	return nil, r, err
}

func (s *server) wait(ctx context.Context, request *mcp.CallToolRequest, in experimentInput) (*mcp.CallToolResult, results, error) {
	_, r, err := s.results(ctx, request, in)
	if err != nil || r.Progress == nil || r.Progress.Questions > 0 {
		return nil, r, err
	}
	return s.follow(ctx, request, r.Experiment, r.Progress.Seq)
}

func (s *server) cancel(ctx context.Context, request *mcp.CallToolRequest, in experimentInput) (*mcp.CallToolResult, results, error) {
	x, err := s.client.Overview(ctx, in.Experiment)
	if err == nil {
		err = s.client.Cancel(ctx, x.ID)
	}
	if err != nil {
		return nil, results{}, err
	}
	return s.results(ctx, request, experimentInput{x.ID})
}

// whatNext tells the agent what to do about an experiment that is still running.
func whatNext(p ghostloop.Progress) string {
	if p.Questions > 0 {
		return "It waits for answers. Call get_questions, and answer_question for each, until the status is idle."
	}
	return "It is still running, so these figures are not final. Call wait_for_experiment."
}

// errand is slow work that may outlive its call.
type errand struct {
	done   chan struct{}
	result any
	err    error
}

// outlive runs work beyond the call if need be. The same call, made again, waits on and collects the result.
func outlive[T any](ctx context.Context, s *server, request *mcp.CallToolRequest, in any, work func(context.Context) (T, error)) (result T, _ error) {
	key := fmt.Sprintf("%s %#v", request.Params.Name, in)
	stored, known := s.errands.LoadOrStore(key, &errand{done: make(chan struct{})})
	e := stored.(*errand)
	if !known {
		s.background.Go(func() {
			defer close(e.done)
			e.result, e.err = work(s.life)
		})
	}
	select {
	case <-e.done:
		s.errands.CompareAndDelete(key, e)
		return e.result.(T), e.err
	case <-time.After(callWait):
	case <-ctx.Done():
	}
	return result, fmt.Errorf("it is still at work. If a model is `agent`, answer what get_questions lists. "+
		"Then call %s again with the same arguments, to collect the result", request.Params.Name)
}
