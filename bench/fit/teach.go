package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/boost"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/trace"
)

// each works on all cores, and keeps the samples' order.
func each[T any](ctx context.Context, samples []sample, work func(sample) (T, error)) ([]T, error) {
	results := make([]T, len(samples))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(samples) && ctx.Err() == nil; i++ {
		group.Go(func() (err error) {
			results[i], err = work(samples[i])
			return err
		})
	}
	return results, cmp.Or(group.Wait(), ctx.Err())
}

// teachValues fits the trees that say which value goes in which field.
func teachValues(ctx context.Context, w *fitted.Weights, j judges, samples []sample) error {
	samples = slices.DeleteFunc(slices.Clone(samples), func(s sample) bool {
		return s.weight < 1 || !slices.ContainsFunc(s.Controls, func(c trace.Choice) bool { return c.Field != nil })
	})
	lessons, err := each(ctx, samples, func(s sample) ([]fitted.Lesson, error) { return j[s.model].ValueLessons(ctx, s.Situation, s.reading) })
	if err != nil {
		return err
	}
	var examples []boost.Example
	for _, lesson := range slices.Concat(lessons...) {
		examples, w.Measures[0] = append(examples, boost.Example{Row: lesson.Values, Target: float32(lesson.Share), Weight: 1}), lesson.Names
	}
	w.Value = boost.Fit(examples, boost.Options{Trees: 150, Depth: 4, Rate: 0.08, Smoothing: 6, Signs: signs(w.Measures[0])})
	return nil
}

// Fitting a field better never counts against a value, whatever a few apps happen to show.
var (
	rising  = regexp.MustCompile(`^(required|alike|name (like|in) (label|hint)|label in name|same (kind|shape))$`)
	falling = regexp.MustCompile(`short of|refused$|^(other kind|lacks the shape)$`)
)

func signs(measures []string) []float32 {
	signs := make([]float32, len(measures))
	for i, name := range measures {
		if rising.MatchString(name) {
			signs[i] = 1
		} else if falling.MatchString(name) {
			signs[i] = -1
		}
	}
	return signs
}

// teachNetwork has train.py fit the adapter and the network, in a folder that keeps its lessons.
func teachNetwork(ctx context.Context, w *fitted.Weights, j judges, samples []sample, dir string) error {
	in, err := j[fitted.NoModel].Input(ctx, samples[0].Situation)
	if err != nil {
		return err
	}
	w.Measures[1], w.Measures[2], w.Measures[3] = in.Standing.Names, in.Wants[0].Names, in.Controls[0].Names
	if err := writeLessons(ctx, dir, j, samples); err != nil {
		return err
	}
	train := exec.CommandContext(ctx, "python3", "-B", "bench/fit/train.py", dir)
	train.Stdout, train.Stderr = os.Stdout, os.Stderr
	if err := train.Run(); err != nil {
		return fmt.Errorf("train.py, which needs torch, numpy and transformers: %w", err)
	}
	content, err := os.ReadFile(filepath.Join(dir, "weights.json"))
	if err != nil {
		return err
	}
	return json.Unmarshal(content, w)
}
