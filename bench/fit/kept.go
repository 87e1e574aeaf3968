package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/ghostloop/ghostloop/internal/embedding"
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

func (k *kept) save() {
	var file bytes.Buffer
	if gob.NewEncoder(&file).Encode(k.vectors) == nil {
		_ = os.WriteFile(k.file, file.Bytes(), 0o600) // only time is lost without it
	}
}
