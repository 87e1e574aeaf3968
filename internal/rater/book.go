package rater

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/ghostloop/ghostloop/trace"
)

// maxEntries bounds a Book's memory. Past it the Book starts again, and its shelves still have what was paid for.
const maxEntries = 20_000

// Shelf stores readings, for any number of processes at once.
type Shelf interface {
	// Get returns nil if nothing is stored under key.
	Get(ctx context.Context, key string) ([]byte, error)
	// Put stores value unless key is taken, and returns what is stored.
	Put(ctx context.Context, key string, value []byte) ([]byte, error)
}

// BookOptions say whom a Book asks, and where it keeps the answers.
type BookOptions struct {
	// Asked is a model, or what gives only appeals. Free is the no-key rater, which gives whatever Asked does not. It gives
	// the same answer every time, so its answers are not stored. One of them may be nil.
	Asked, Free Rater
	// Name is the asked rater's spec. Raters of different names share nothing.
	Name string
	// Own holds this experiment's readings, and Kept a model's between runs. Either may be nil.
	Own, Kept Shelf
	// Opinions is how many times a situation that only one variant has is read.
	Opinions int
}

// Book holds an experiment's readings. A situation is read once, whichever variant or trial meets it first.
type Book struct {
	options BookOptions

	mu      sync.Mutex
	entries map[string]*entry
}

// entry is all that is known under one key.
type entry struct {
	// turn is held while the entry is read, or is fetched from a shelf or the rater.
	turn   *semaphore.Weighted
	sheets map[int]Sheet // by opinion
	// shownBy holds the variants that have had the situation.
	shownBy map[string]bool
}

// Sheet is one stored answer: the parts of a goal, or a reading.
type Sheet struct {
	Parts   []string      `json:"parts,omitempty"`
	Reading trace.Reading `json:"reading"`
	// Variant and Situation are of the user who asked first. Only an experiment's own shelf has them.
	Variant   string     `json:"variant,omitempty"`
	Situation *Situation `json:"situation,omitempty"`
}

// NewBook returns a Book that is safe for parallel trials.
func NewBook(options BookOptions) *Book {
	options.Opinions = max(1, options.Opinions)
	return &Book{options: options, entries: map[string]*entry{}}
}

func (b *Book) key(about any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode([]any{b.options.Name, about}) // plain data, and a hash takes any write
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// open returns an entry, whose turn the caller must release.
func (b *Book) open(ctx context.Context, key string) (*entry, error) {
	b.mu.Lock()
	e := b.entries[key]
	if e == nil {
		if len(b.entries) >= maxEntries {
			clear(b.entries)
		}
		e = &entry{turn: semaphore.NewWeighted(1), sheets: map[int]Sheet{}, shownBy: map[string]bool{}}
		b.entries[key] = e
	}
	b.mu.Unlock()
	return e, e.turn.Acquire(ctx, 1)
}

func (b *Book) parts(ctx context.Context, goal string) ([]string, error) {
	if b.options.Free != nil {
		return b.options.Free.Split(ctx, goal)
	}
	key := b.key(goal)
	e, err := b.open(ctx, key)
	if err != nil {
		return nil, err
	}
	defer e.turn.Release(1)
	sheet, err := b.sheet(ctx, e, key, 0, Sheet{}, func() (s Sheet, err error) {
		s.Parts, err = b.options.Asked.Split(ctx, goal)
		return s, err
	})
	return sheet.Parts, err
}

var clock = regexp.MustCompile(`\d\d?:\d\d(:\d\d)?`)

// situationKey is the same for what a person would take for one situation, although a clock has moved on.
// A time that the user wants, or has chosen, is no clock.
func (b *Book) situationKey(s Situation) string {
	meant := fmt.Sprint(s.Goal, s.Data, s.Trail)
	s.Text = clock.ReplaceAllStringFunc(s.Text, func(time string) string {
		if strings.Contains(meant, time) {
			return time
		}
		return ""
	})
	return b.key(s.Question)
}

func (b *Book) reading(ctx context.Context, s Situation, picture []byte, user User) (r trace.Reading, err error) {
	situation := b.situationKey(s)
	if b.options.Asked != nil {
		r, err = b.asked(ctx, situation, s, picture, user)
	}
	if appeals := r; b.options.Free != nil && err == nil {
		if r, err = b.free(ctx, s); b.options.Asked != nil {
			r = withAppeals(r, appeals)
		}
	}
	r.Situation = situation
	return r, err
}

// free also goes by looks and by what the user has done, so fewer users share one of its readings.
func (b *Book) free(ctx context.Context, s Situation) (trace.Reading, error) {
	e, err := b.open(ctx, b.key(s))
	if err != nil {
		return trace.Reading{}, err
	}
	defer e.turn.Release(1)
	if _, known := e.sheets[0]; !known {
		reading, err := b.options.Free.Read(ctx, s, nil)
		if err != nil {
			return reading, err
		}
		e.sheets[0] = Sheet{Reading: reading}
	}
	return e.sheets[0].Reading, nil
}

func (b *Book) asked(ctx context.Context, key string, s Situation, picture []byte, user User) (trace.Reading, error) {
	e, err := b.open(ctx, key)
	if err != nil {
		return trace.Reading{}, err
	}
	defer e.turn.Release(1)
	asked, opinion := Sheet{Variant: user.Variant, Situation: &s}, user.Opinion%b.options.Opinions
	first, err := b.sheet(ctx, e, key, 0, asked, func() (sheet Sheet, err error) {
		sheet.Reading, err = b.options.Asked.Read(ctx, s, picture)
		return sheet, err
	})
	if err != nil {
		return trace.Reading{}, err
	}
	// The other variant may have been here in an earlier process.
	e.shownBy[first.Variant], e.shownBy[user.Variant] = true, true
	sheet := first
	if opinion > 0 {
		sheet, err = b.sheet(ctx, e, key, opinion, asked, func() (sheet Sheet, err error) {
			if len(e.shownBy) > 1 {
				return Sheet{Reading: first.Reading}, nil
			}
			mixed, order := shuffled(s, opinion)
			sheet.Reading, err = b.options.Asked.Read(ctx, mixed, picture)
			sheet.Reading = renumbered(sheet.Reading, func(n int) int { return order[n-1] + 1 })
			return sheet, err
		})
	}
	return sheet.Reading, err
}

// sheet gets one opinion from the cheapest place that has it. asked says who wants it.
func (b *Book) sheet(ctx context.Context, e *entry, key string, opinion int, asked Sheet, ask func() (Sheet, error)) (Sheet, error) {
	if sheet, known := e.sheets[opinion]; known {
		return sheet, nil
	}
	key = fmt.Sprintf("%s/%d", key, opinion)
	sheet, err := shelved(ctx, b.options.Own, key, func() (Sheet, error) {
		sheet, err := shelved(ctx, b.options.Kept, key, ask)
		sheet.Variant, sheet.Situation = asked.Variant, asked.Situation
		return sheet, err
	})
	if sheet.Situation = nil; err == nil {
		e.sheets[opinion] = sheet
	}
	return sheet, err
}

// shelved returns what a shelf has under a key, after putting it there if need be. The first to put it wins.
func shelved(ctx context.Context, shelf Shelf, key string, write func() (Sheet, error)) (sheet Sheet, err error) {
	if shelf == nil {
		return write()
	}
	stored, err := shelf.Get(ctx, key)
	if err == nil && stored == nil {
		var written Sheet
		if written, err = write(); err != nil {
			return sheet, err
		}
		if stored, err = json.Marshal(written); err == nil {
			stored, err = shelf.Put(ctx, key, stored)
		}
	}
	if err == nil {
		err = json.Unmarshal(stored, &sheet)
	}
	if err != nil {
		return sheet, fmt.Errorf("keeping a reading: %w", err)
	}
	return sheet, nil
}

// shuffled gives an opinion its own order of controls. order[i] is where control i stood.
func shuffled(s Situation, opinion int) (_ Situation, order []int) {
	for i := range s.Controls {
		order = append(order, i)
	}
	random := rand.New(rand.NewPCG(uint64(len(order)), 0))
	// Each opinion moves on from the last by a cycle, so that no control keeps its place.
	for range opinion {
		for i := len(order) - 1; i > 0; i-- {
			j := random.IntN(i)
			order[i], order[j] = order[j], order[i]
		}
	}
	mixed := s
	mixed.Controls, mixed.Looks = nil, nil
	for _, from := range order {
		mixed.Controls, mixed.Looks = append(mixed.Controls, s.Controls[from]), append(mixed.Looks, s.Looks[from])
	}
	return mixed, order
}

// renumbered returns a reading whose controls go by other numbers. Those that get 0 are left out.
func renumbered(r trace.Reading, number func(int) int) trace.Reading {
	r.Controls = slices.Clone(r.Controls)
	numbers := []*int{&r.Back, &r.Skip, &r.Decline}
	for i := range r.Controls {
		numbers = append(numbers, &r.Controls[i].Control, &r.Controls[i].Onto)
	}
	for _, n := range numbers {
		if *n != 0 {
			*n = number(*n)
		}
	}
	r.Controls = slices.DeleteFunc(r.Controls, func(a trace.Appraisal) bool { return a.Control == 0 })
	return r
}
