package experiment

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/dbos-inc/dbos-transact-golang/dbos"
	_ "github.com/dbos-inc/dbos-transact-golang/dbos/driver/sqlite" // registers the driver

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/store"
	"github.com/ghostloop/ghostloop/trace"
)

// workflowVersion is pinned so that a new build resumes an old one's work. Steps may be added only at the end.
const workflowVersion = "1"

// step is a part of a stage. It may run twice, so it skips whatever the store shows as done.
type step struct {
	state trace.State
	do    func(*session, context.Context) error
}

func stepsOf(stage int) []step {
	if stage == 0 {
		return []step{
			{trace.Importing, (*session).importApps},
			{trace.Baseline, (*session).runStage},
			{trace.Observing, (*session).observe},
			{trace.Proposing, (*session).propose},
		}
	}
	return []step{
		{trace.Building, (*session).buildCandidates},
		{trace.Validating, (*session).validateCandidates},
		{trace.Retesting, (*session).runStage},
		{trace.Comparing, (*session).judgeCandidates},
		{trace.Observing, (*session).observe},
		{trace.Proposing, (*session).propose},
	}
}

// errStep is all that a workflow's record says of a failure, so that no app's or user's text is kept there.
var errStep = errors.New("the step stopped")

func (e *Engine) stageWorkflow(ctx dbos.Context, job store.Job) (bool, error) {
	r := e.running(job.Experiment)
	for _, step := range stepsOf(job.Stage) {
		if _, err := dbos.RunAsStep(ctx, func(context.Context) (bool, error) {
			err := r.session.enter(r.ctx, step.state)
			if err == nil {
				err = step.do(r.session, r.ctx)
			}
			if err != nil {
				r.cancel(err)
				return false, errStep
			}
			return true, nil
		}, dbos.WithStepName(string(step.state))); err != nil {
			return false, err
		}
	}
	return true, nil
}

// workflows is the DBOS runtime. It starts with the first run, so that reading an experiment costs nothing.
type workflows struct {
	mu  sync.Mutex
	ctx dbos.Context
	// self names this process and its own queue: resumed work must run here, where the keys and the browser are.
	self string
}

func (e *Engine) runtime() (dbos.Context, error) {
	w := &e.workflows
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.ctx != nil {
		return w.ctx, nil
	}
	w.self = rand.Text()
	ctx, err := dbos.NewContext(context.Background(), dbos.Config{
		AppName: "ghostloop", ApplicationVersion: workflowVersion, ExecutorID: w.self,
		DatabaseURL: e.store.WorkflowsURL(), DatabaseSchema: "ghostloop_workflows", Logger: slog.New(slog.DiscardHandler),
	})
	if err == nil {
		dbos.RegisterWorkflow(ctx, e.stageWorkflow, dbos.WithWorkflowName("stage"))
		dbos.ListenQueues(ctx, w.self)
		err = dbos.Launch(ctx)
	}
	if err != nil {
		return nil, fault.New(fault.Unavailable, "cannot start the workflow engine: %w", err).
			Try("Check that the data folder's disk has room.")
	}
	w.ctx = ctx
	return ctx, nil
}

func (w *workflows) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.ctx == nil {
		return nil
	}
	ctx := w.ctx
	w.ctx = nil
	return errors.Join(dbos.DeleteQueue(ctx, w.self), dbos.Shutdown(ctx, 5*time.Second))
}

// execute runs a job's workflow to its end, from the first step that has not finished.
func (e *Engine) execute(job store.Job) error {
	ctx, err := e.runtime()
	if err != nil {
		return err
	}
	handle, err := e.startOrResume(ctx, job)
	if err != nil {
		return err
	}
	_, err = handle.GetResult(dbos.WithHandlePollingInterval(50 * time.Millisecond))
	return err
}

func (e *Engine) startOrResume(ctx dbos.Context, job store.Job) (dbos.WorkflowHandle[bool], error) {
	known, err := dbos.ListWorkflows(ctx, dbos.WithFilterWorkflowIDs(job.Workflow))
	if err != nil {
		return nil, err
	}
	if len(known) == 0 {
		return dbos.RunWorkflow(ctx, e.stageWorkflow, job, dbos.WithWorkflowID(job.Workflow))
	}
	queue := e.workflows.self
	if _, err := dbos.RegisterQueue(ctx, queue, dbos.WithQueueBasePollingInterval(100*time.Millisecond)); err != nil {
		return nil, err
	}
	steps, err := dbos.GetWorkflowSteps(ctx, job.Workflow, dbos.WithStepsLoadOutput(true))
	if err != nil {
		return nil, err
	}
	failed := slices.IndexFunc(steps, func(s dbos.StepInfo) bool { return s.Error != nil })
	if failed < 0 && known[0].Status != dbos.WorkflowStatusError {
		return dbos.ResumeWorkflow[bool](ctx, job.Workflow, dbos.WithResumeQueue(queue))
	}
	if failed < 0 {
		failed = len(steps)
	}
	// The process may have died between recording the failed step and ending the workflow.
	if err := dbos.CancelWorkflow(ctx, job.Workflow); err != nil {
		return nil, err
	}
	return dbos.RewindWorkflow[bool](ctx, job.Workflow, dbos.WithRewindStartStep(uint(failed)), dbos.WithRewindQueue(queue))
}
