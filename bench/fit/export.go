package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/trace"
)

// steps is how many parts of 1 a measure is written in.
const steps = 50

// export writes the files that train.py reads.
type export struct {
	judges judges
	// texts lists each model's, and numbers has their places, from 1.
	texts   [3][]string
	numbers [3]map[string]int32
	out     *bufio.Writer
}

func writeLessons(ctx context.Context, dir string, j judges, samples []sample) error {
	file, err := os.Create(filepath.Join(dir, "lessons"))
	if err != nil {
		return err
	}
	e := &export{judges: j, numbers: [3]map[string]int32{{}, {}, {}}, out: bufio.NewWriter(file)}
	for some := range slices.Chunk(samples, 2000) {
		inputs, err := each(ctx, some, func(s sample) (fitted.Input, error) { return j[s.model].Input(ctx, s.Situation) })
		if err != nil {
			return err
		}
		for i, in := range inputs {
			e.write(some[i], in)
		}
	}
	texts, err := json.Marshal(e.texts[fitted.English])
	return errors.Join(err, e.out.Flush(), file.Close(), os.WriteFile(filepath.Join(dir, "english.json"), texts, 0o600), e.writeVectors(ctx, dir))
}

func (e *export) number(model fitted.Model, text string) int32 {
	if text == "" || model == fitted.NoModel {
		return 0
	}
	if e.numbers[model][text] == 0 {
		e.texts[model] = append(e.texts[model], text)
		e.numbers[model][text] = int32(len(e.texts[model]))
	}
	return e.numbers[model][text]
}

func (e *export) write(s sample, in fitted.Input) {
	var numbers []int32
	var measures []byte
	bag := func(b fitted.Bag) {
		for _, text := range append(b, make(fitted.Bag, fitted.BagSize-len(b))...) {
			numbers = append(numbers, e.number(s.model, text))
		}
	}
	measure := func(values ...float32) {
		for _, v := range values {
			measures = append(measures, byte(min(math.MaxUint8, max(0, v*steps+0.5))))
		}
	}
	for _, b := range slices.Concat([]fitted.Bag{in.Heading, in.News}, in.Deeds, make([]fitted.Bag, fitted.Recalled-len(in.Deeds))) {
		bag(b)
	}
	measure(in.Standing.Values...)
	for _, w := range in.Wants {
		numbers = append(numbers, e.number(s.model, w.Text))
		measure(w.Values...)
	}
	for i, c := range in.Controls {
		a := s.reading.Of(i + 1)
		bag(c.Label)
		bag(c.Card)
		measure(float32(a.Appeal/100), map[trace.Need]float32{trace.Needed: 1, trace.Optional: 0.12}[a.Need], map[bool]float32{true: 1}[c.Field])
		measure(c.Values...)
		for _, match := range c.Matches {
			measure(match[:]...)
		}
	}
	head := []int32{
		int32(len(in.Controls)), int32(len(in.Wants)), int32(len(in.Standing.Values)), int32(len(in.Wants[0].Values)), int32(len(in.Controls[0].Values)),
		int32(s.model), int32(s.weight * 100), int32(slices.Index(sources, s.source)),
	}
	_ = binary.Write(e.out, binary.LittleEndian, append(head, numbers...)) // Flush gives the error
	_, _ = e.out.Write(measures)
}

// writeVectors adds both models' vectors of some English texts, from which train.py learns to turn one kind into the other.
func (e *export) writeVectors(ctx context.Context, dir string) error {
	const shared = 12_000
	english := e.texts[fitted.English]
	both := slices.DeleteFunc(slices.Sorted(slices.Values(english)), func(text string) bool { return len(text) > 40 })
	slices.SortStableFunc(both, func(a, b string) int {
		return cmp.Compare(crc32.ChecksumIEEE([]byte(a)), crc32.ChecksumIEEE([]byte(b)))
	})
	both = both[:min(len(both), shared)]
	for _, table := range []struct {
		name  string
		model fitted.Model
		texts []string
	}{
		{"english", fitted.English, english}, {"multilingual", fitted.Multilingual, e.texts[fitted.Multilingual]},
		{"both.english", fitted.English, both}, {"both.multilingual", fitted.Multilingual, both},
	} {
		vectors, err := e.judges[table.model].Encoder.Embed(ctx, table.texts...)
		if err != nil {
			return err
		}
		content, err := binary.Append(nil, binary.LittleEndian, []float32(slices.Concat(vectors...)))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, table.name), content, 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
