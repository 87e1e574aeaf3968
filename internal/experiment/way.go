package experiment

import (
	"context"
	"crypto/rand"

	"github.com/ghostloop/ghostloop/internal/insight"
	"github.com/ghostloop/ghostloop/internal/trial"
	"github.com/ghostloop/ghostloop/mind/path"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func wayDocument(variant, task string) string { return "way/" + trial.Digest(variant, task) }

// ways proves a way for each task that no path has proven, so that findings rest on no lucky trial.
func (s *session) ways(ctx context.Context, a *app, trials []trace.Trial) (errands []errand, _ error) {
	if !s.mayPoke(a) {
		return nil, nil
	}
	record, err := s.seen(ctx)
	if err != nil {
		return nil, err
	}
	record.Trials = trials
	for _, task := range s.study.Tasks {
		errands = append(errands, func(ctx context.Context) error {
			proof, err := insight.Shorten(record, s.grown(), a.spec.Name, task.ID, func(persona string, steps []*trace.Step) (trace.Trial, error) {
				return s.replay(ctx, a, task, s.study.Persona(persona).Device, steps)
			})
			if proof == nil {
				return err
			}
			return s.store.Save(ctx, s.id, wayDocument(a.spec.Name, task.ID), proof)
		})
	}
	return errands, nil
}

// replay has the path mind take some steps of a task, and records nothing.
func (s *session) replay(ctx context.Context, a *app, task study.Task, device study.Device, steps []*trace.Step) (trace.Trial, error) {
	t := s.uncounted(a, task)
	setup, err := s.plainSetup(a, t, study.Persona{Device: device, Access: study.Pointer}, rand.Text(), s.recorder(a, t, 0))
	if err != nil {
		return t, err
	}
	var walker path.Mind
	for _, step := range steps {
		walker.Steps = append(walker.Steps, study.PathStep{Action: step.Action, Target: step.Target, Text: step.Text})
		walker.Keys = append(walker.Keys, step.Key)
	}
	setup.Mind, setup.Scripted, setup.MaxSteps, setup.Record = walker, true, study.MaxSteps, unrecorded
	return trial.Run(ctx, setup)
}
