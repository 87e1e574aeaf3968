// Fit makes the no-key rater's weights from a large language model's readings of real and made-up apps.
//
//	go run ./bench/fit [-only WEIGHTS] [-hold] [-misses] [-screens FOLDER] DATA_FOLDER... [JOURNEYS.txt...]
//
// Run it from the repository's root. README.md says how to come by the data folders.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
)

const weightsDir = "internal/rater/fitted/weights"

type options struct {
	only, screens string
	hold, misses  bool
}

func main() {
	var o options
	flag.StringVar(&o.only, "only", "", "fit only the weights of this name")
	flag.BoolVar(&o.hold, "hold", false, "hold out a quarter of the apps, score the weights on those, and keep them, to try on those apps live")
	flag.BoolVar(&o.misses, "misses", false, "with -hold, print each situation that was misread")
	flag.StringVar(&o.screens, "screens", "", "only list the real apps' screens in this folder, to write journeys on")
	if flag.Parse(); flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, sources []string) error {
	isText := func(name string) bool { return filepath.Ext(name) == ".txt" }
	readings, err := storedReadings(ctx, slices.DeleteFunc(slices.Clone(sources), isText))
	if err != nil {
		return err
	}
	screens := recordedScreens(readings)
	if o.screens != "" {
		return writeScreens(o.screens, screens)
	}
	examples, err := readExamples(slices.DeleteFunc(sources, func(name string) bool { return !isText(name) }), screens)
	if err != nil {
		return err
	}
	all := slices.Concat(readings, examples)
	foreign := func(s sample) bool { return !fitted.InEnglish(s.Question) }
	for _, kind := range []struct {
		model   embedding.Model
		samples []sample
	}{
		{embedding.English(), slices.DeleteFunc(slices.Clone(all), foreign)},
		{embedding.Multilingual(), all},
		{embedding.Model{Name: fitted.NoModel}, all},
	} {
		if o.only == "" || o.only == kind.model.Name {
			if err := fitOne(ctx, o, kind.model, kind.samples); err != nil {
				return fmt.Errorf("%s: %w", kind.model.Name, err)
			}
		}
	}
	return nil
}

func fitOne(ctx context.Context, o options, model embedding.Model, samples []sample) error {
	var encoder fitted.Encoder
	if model.Name != fitted.NoModel {
		kept, err := openKept(ctx, model)
		if err != nil {
			return err
		}
		defer kept.save()
		encoder = kept
	}
	judge, err := fitted.NewJudge(ctx, encoder)
	if err != nil {
		return err
	}
	held := func(s sample) bool { return o.hold && s.heldOut() }
	taught := slices.DeleteFunc(slices.Clone(samples), held)
	fmt.Printf("%s: fitting to %d situations\n", model.Name, len(taught))
	if err := teach(ctx, judge, taught); err != nil {
		return err
	}
	if o.hold {
		if err := score(ctx, judge, slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !held(s) }), o.misses); err != nil {
			return err
		}
	}
	file, err := judge.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(weightsDir, model.Name+".gob.gz"), file, 0o600)
}
