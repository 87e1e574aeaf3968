package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
)

// kept is a sentence model whose vectors stay on disk between fits, since making them takes most of the time.
type kept struct {
	*embedding.Encoder
	file    string
	mu      sync.Mutex
	vectors map[string]embedding.Vector
}

func openKept(ctx context.Context, model embedding.Model) (*kept, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "ghostloop")
	k := &kept{file: filepath.Join(cache, "fit-"+model.Name+".gob"), vectors: map[string]embedding.Vector{}}
	if content, err := os.ReadFile(k.file); err == nil {
		_ = gob.NewDecoder(bytes.NewReader(content)).Decode(&k.vectors) // what is missing is made again
	}
	k.Encoder, err = embedding.Open(ctx, model, embedding.NewSource(cache, nil))
	return k, err
}

func (k *kept) Embed(ctx context.Context, texts ...string) ([]embedding.Vector, error) {
	k.mu.Lock()
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return k.vectors[text] != nil })
	k.mu.Unlock()
	fresh, err := k.Encoder.Embed(ctx, missing...)
	if err != nil {
		return nil, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	for i, text := range missing {
		k.vectors[text] = fresh[i]
	}
	vectors := make([]embedding.Vector, len(texts))
	for i, text := range texts {
		vectors[i] = k.vectors[text]
	}
	return vectors, nil
}

// prepare embeds in one go what some samples will ask for, which is several times quicker than a few texts at a time.
func (k *kept) prepare(ctx context.Context, model fitted.Model, samples []sample) error {
	asked := &listener{texts: map[string]bool{}}
	j := fitted.NewJudge(nil, model, asked)
	samples = slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return s.model != model })
	if _, err := each(ctx, samples, func(s sample) ([]fitted.Lesson, error) {
		_, err := j.ValueLessons(ctx, s.Situation, s.reading)
		return nil, err
	}); err != nil {
		return err
	}
	_, err := k.Embed(ctx, slices.Sorted(maps.Keys(asked.texts))...)
	k.save()
	return err
}

// listener notes the texts that it is asked for, and embeds none.
type listener struct {
	sync.Mutex
	texts map[string]bool
}

var nowhere = make(embedding.Vector, embedding.Width)

func (l *listener) Embed(_ context.Context, texts ...string) ([]embedding.Vector, error) {
	l.Lock()
	defer l.Unlock()
	for _, text := range texts {
		l.texts[text] = true
	}
	return slices.Repeat([]embedding.Vector{nowhere}, len(texts)), nil
}

func (k *kept) save() {
	var file bytes.Buffer
	if gob.NewEncoder(&file).Encode(k.vectors) == nil {
		_ = os.WriteFile(k.file, file.Bytes(), 0o600) // only time is lost without it
	}
}
