package main

import (
	"context"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/boost"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
)

// dullRows is about how many of a situation's controls that nobody would touch are kept. Each stands for those left out.
const dullRows = 12

// teach fits the heads in order, since each goes by those before it.
func teach(ctx context.Context, judge *fitted.Judge, samples []sample) error {
	for _, head := range []struct {
		fitted.Head
		model   *boost.Model
		options boost.Options
	}{
		{fitted.Value, &judge.Value, boost.Options{Trees: 150, Depth: 4, Rate: 0.08, Smoothing: 6}},
		{fitted.Need, &judge.Need, boost.Options{Trees: 250, Depth: 5, Rate: 0.08, Smoothing: 8}},
		{fitted.Appeal, &judge.Appeal, boost.Options{Trees: 400, Depth: 6, Rate: 0.06, Smoothing: 12}},
	} {
		examples, names := make([][]boost.Example, len(samples)), make([][]string, len(samples))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, s := range samples {
			group.Go(func() error {
				lessons, err := judge.Lessons(ctx, head.Head, s.Situation, s.reading)
				if examples[i] = thinned(lessons, s.weight, uint64(i)); len(lessons) > 0 {
					names[i] = lessons[0].Names
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		judge.Measures[head.Head] = slices.MaxFunc(names, func(a, b []string) int { return len(a) - len(b) })
		head.options.Signs = signs(judge.Measures[head.Head])
		*head.model = boost.Fit(slices.Concat(examples...), head.options)
	}
	return nil
}

func thinned(lessons []fitted.Lesson, weight float32, seed uint64) (examples []boost.Example) {
	random, kept := rand.New(rand.NewPCG(seed, 0)), min(1, dullRows/float32(len(lessons)))
	for _, lesson := range lessons {
		if lesson.Share > 0 {
			examples = append(examples, boost.Example{Row: lesson.Values, Target: float32(lesson.Share), Weight: weight})
		} else if random.Float32() < kept {
			examples = append(examples, boost.Example{Row: lesson.Values, Weight: weight / kept})
		}
	}
	return examples
}

// Fitting the goal better never counts against a control, whatever a few apps happen to show.
var (
	rising = regexp.MustCompile(`^(like goal|synonym|best term|like entries|same entries|word weight|card like goal|name in card|wanted.*|` +
		`label in (goal|what is left|data)|(card's )?run of the goal's words|name in label|untouched name in card|title in (goal|data)|term like what is left|` +
		`weakest term|holds a term|side|the day|required|has a problem|fit of its value|alike|name (like|in) (label|hint)|label in name|same (kind|shape))$`)
	falling = regexp.MustCompile(`short of|refused$|^(other kind|lacks the shape|says optional|holds its value|not asked for)$`)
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
