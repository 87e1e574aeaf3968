// Fit makes the no-key rater's weights from a large language model's readings of real and made-up apps.
//
//	go run ./bench/fit [-hold] [-misses] [-screens FOLDER] [-lessons FOLDER] [DATA_FOLDER...] [JOURNEYS.txt...]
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

const weightsFile = "internal/rater/fitted/weights.gob.gz"

type options struct {
	screens, lessons string
	hold, misses     bool
}

func main() {
	var o options
	flag.BoolVar(&o.hold, "hold", false, "hold out a quarter of the real apps, score the weights on those, and keep them, to try on those apps live")
	flag.BoolVar(&o.misses, "misses", false, "with -hold, print each situation that was misread")
	flag.StringVar(&o.screens, "screens", "", "only list the real apps' screens in this folder, to write journeys on")
	flag.StringVar(&o.lessons, "lessons", "", "keep what train.py reads in this folder, to try changes to it")
	flag.Parse()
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
	if o.lessons == "" {
		if o.lessons, err = os.MkdirTemp("", "ghostloop-fit-"); err != nil {
			return err
		}
		defer os.RemoveAll(o.lessons)
	}
	return fit(ctx, o, dealt(slices.Concat(readings, examples), o.hold))
}

// judges has one for each fitted.Model.
type judges [3]*fitted.Judge

func fit(ctx context.Context, o options, samples []sample) error {
	w := &fitted.Weights{}
	j, encoders := judges{fitted.NewJudge(w, fitted.NoModel, nil)}, map[fitted.Model]*kept{}
	for kind, model := range map[fitted.Model]embedding.Model{fitted.English: embedding.English(), fitted.Multilingual: embedding.Multilingual()} {
		encoder, err := openKept(ctx, model)
		if err != nil {
			return err
		}
		defer encoder.save()
		if err := encoder.prepare(ctx, kind, samples); err != nil {
			return err
		}
		j[kind], encoders[kind] = fitted.NewJudge(w, kind, encoder), encoder
	}
	held := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.held })
	taught := slices.DeleteFunc(samples, func(s sample) bool { return s.held })
	fmt.Printf("Fitting to %d situations\n", len(taught))
	if err := teachValues(ctx, w, j, taught); err != nil {
		return err
	}
	if err := teachNetwork(ctx, w, j, taught, o.lessons); err != nil {
		return err
	}
	adapted, err := encoders[fitted.English].Adapted(w.Adapter)
	if err != nil {
		return err
	}
	j[fitted.English].Adapted = adapted
	if err := score(ctx, j, held, o.misses); err != nil {
		return err
	}
	file, err := w.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(weightsFile, file, 0o600)
}
