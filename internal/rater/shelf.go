package rater

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// Shelf stores ratings, for any number of processes at once.
type Shelf interface {
	// Get returns nil if nothing is stored under key.
	Get(ctx context.Context, key string) ([]byte, error)
	// Put stores value unless key is taken, and returns what is stored.
	Put(ctx context.Context, key string, value []byte) ([]byte, error)
}

// sheet is the ratings of one state of a screen, by control.
type sheet struct {
	Variant string             `json:"variant,omitempty"`
	Ratings map[string]float64 `json:"ratings"`
}

func (s sheet) keys() []string { return slices.Collect(maps.Keys(s.Ratings)) }

// log is a numbered series of sheets on a shelf, in which a control's first rating stands.
// A number can be taken only once, so every process arrives at the same ratings.
// Only one goroutine at a time may read or add; any may call has and pick.
type log struct {
	shelf  Shelf // nil keeps the log in memory
	name   string
	sheets []sheet

	mu      sync.RWMutex
	ratings map[string]float64
}

func newLog(shelf Shelf, name string) *log {
	return &log{shelf: shelf, name: name, ratings: map[string]float64{}}
}

func (l *log) has(keys []string) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return !slices.ContainsFunc(keys, func(key string) bool { _, ok := l.ratings[key]; return !ok })
}

// pick returns the ratings of keys, which the log must have.
func (l *log) pick(keys []string) map[string]float64 {
	l.mu.RLock()
	defer l.mu.RUnlock()
	picked := make(map[string]float64, len(keys))
	for _, key := range keys {
		picked[key] = l.ratings[key]
	}
	return picked
}

// read catches up with what other processes and earlier runs have added.
func (l *log) read(ctx context.Context) error {
	for l.shelf != nil {
		stored, err := l.shelf.Get(ctx, l.next())
		if err != nil || stored == nil {
			return err
		}
		if err := l.take(stored); err != nil {
			return err
		}
	}
	return nil
}

// add appends s, after any sheets that others got in first.
func (l *log) add(ctx context.Context, s sheet) error {
	for keys := s.keys(); !l.has(keys); {
		stored, err := json.Marshal(s)
		if err == nil && l.shelf != nil {
			stored, err = l.shelf.Put(ctx, l.next(), stored)
		}
		if err != nil {
			return fmt.Errorf("storing ratings: %w", err)
		}
		if err := l.take(stored); err != nil {
			return err
		}
	}
	return nil
}

func (l *log) next() string { return fmt.Sprintf("%s/%d", l.name, len(l.sheets)) }

func (l *log) take(stored []byte) error {
	var s sheet
	if err := json.Unmarshal(stored, &s); err != nil {
		return fmt.Errorf("reading stored ratings: %w", err)
	}
	l.sheets = append(l.sheets, s)
	l.mu.Lock()
	defer l.mu.Unlock()
	for key, rating := range s.Ratings {
		if _, ok := l.ratings[key]; !ok {
			l.ratings[key] = rating
		}
	}
	return nil
}
