package rater

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// BookOptions say where a Book keeps its ratings.
type BookOptions struct {
	// Name is the rater's spec. Raters of different names share nothing.
	Name string
	// Own holds this experiment's ratings, and Kept a model's between runs. Either may be nil.
	Own, Kept Shelf
	// Opinions is how many times a screen that differs between variants is rated.
	Opinions int
}

// Ask is one user's look at a screen.
type Ask struct {
	// Screen has all its controls, in view or not.
	Screen        trace.Screen
	Goal, Variant string
	// Opinion picks one of the Book's opinions, from 0. Both trials of a pair take the same.
	Opinion int
	// Typed is what this user has typed so far.
	Typed []string
}

// Book holds an experiment's ratings. A control is rated once for each screen and goal, whichever variant or
// trial shows it first, and the rater is asked only when a screen shows a control that has no rating yet.
type Book struct {
	rater   Rater
	options BookOptions

	mu    sync.Mutex
	pages map[string]*page
}

// page is all that is known of one screen under one goal.
type page struct {
	// turn is held while the page is read from a shelf or put to the rater.
	turn *semaphore.Weighted
	// own and kept have a log for each opinion.
	own, kept []*log

	mu sync.Mutex
	// shownBy is the variant that first showed a control, and common marks those that another showed too.
	shownBy map[string]string
	common  map[string]bool
}

// NewBook returns a Book that asks r. It is safe for parallel trials.
func NewBook(r Rater, options BookOptions) *Book {
	options.Opinions = max(1, options.Opinions)
	return &Book{rater: r, options: options, pages: map[string]*page{}}
}

// Scent rates each control of the screen from 0 to 100, by its ID. One with nothing to read gets 0.
func (b *Book) Scent(ctx context.Context, ask Ask) (map[int]float64, error) {
	f := newForm(ask)
	p := b.page(ask.Screen.ID, f.question)
	p.show(ask.Variant, f.keys)
	opinion := ask.Opinion % b.options.Opinions
	if !p.own[opinion].has(f.keys) {
		if err := p.turn.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer p.turn.Release(1)
		for _, needed := range slices.Compact([]int{0, opinion}) {
			if err := b.fill(ctx, p, f, ask.Variant, needed); err != nil {
				return nil, err
			}
		}
	}
	scent := make(map[int]float64, len(ask.Screen.Controls))
	for _, control := range ask.Screen.Controls {
		scent[control.ID] = 0
	}
	ratings := p.own[opinion].pick(f.keys)
	for i, id := range f.ids {
		scent[id] = ratings[f.keys[i]]
	}
	return scent, nil
}

func (b *Book) page(screen string, question trace.Question) *page {
	heading := blur(question.Heading, stems(question.Goal))
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{b.options.Name, question.Goal, screen, heading}))
	key := hex.EncodeToString(sum[:16])

	b.mu.Lock()
	defer b.mu.Unlock()
	if b.pages[key] == nil {
		p := &page{turn: semaphore.NewWeighted(1), shownBy: map[string]string{}, common: map[string]bool{}}
		for opinion := range b.options.Opinions {
			name := fmt.Sprintf("%s/%d", key, opinion)
			p.own = append(p.own, newLog(b.options.Own, name))
			p.kept = append(p.kept, newLog(b.options.Kept, name))
		}
		b.pages[key] = p
	}
	return b.pages[key]
}

// fill gets every control of f into the experiment's log, from the cheapest place that has it.
func (b *Book) fill(ctx context.Context, p *page, f form, variant string, opinion int) error {
	own, kept := p.own[opinion], p.kept[opinion]
	if err := own.read(ctx); err != nil || own.has(f.keys) {
		return err
	}
	if err := kept.read(ctx); err != nil {
		return err
	}
	if !kept.has(f.keys) {
		ratings, err := b.opinion(ctx, p, f, opinion)
		if err != nil {
			return err
		}
		if err := kept.add(ctx, sheet{Ratings: ratings}); err != nil {
			return err
		}
	}
	return own.add(ctx, sheet{Variant: variant, Ratings: kept.pick(f.keys)})
}

// opinion rates f. A later opinion repeats the first for controls that two variants have in common,
// and so costs nothing on a screen that does not differ.
func (b *Book) opinion(ctx context.Context, p *page, f form, opinion int) (map[string]float64, error) {
	ratings := map[string]float64{}
	if opinion > 0 {
		// The other variant may have been here in an earlier process.
		for _, earlier := range p.own[0].sheets {
			p.show(earlier.Variant, earlier.keys())
		}
		ratings = p.own[0].pick(p.inCommon(f.keys))
		if !slices.ContainsFunc(f.keys, func(key string) bool { _, ok := ratings[key]; return !ok }) {
			return ratings, nil
		}
	}
	question, keys := shuffled(f, opinion)
	answer, err := b.rater.Rate(ctx, question)
	if err != nil {
		return nil, err
	}
	if len(answer) != len(keys) {
		return nil, fault.New(fault.Unavailable, "the rater gave %d ratings for %d controls", len(answer), len(keys))
	}
	for i, key := range keys {
		if _, ok := ratings[key]; !ok {
			ratings[key] = answer[i]
		}
	}
	return ratings, nil
}

// shuffled gives each opinion its own order of controls. The first has the page's.
func shuffled(f form, opinion int) (trace.Question, []string) {
	question, keys := f.question, slices.Clone(f.keys)
	question.Controls = slices.Clone(question.Controls)
	random := rand.New(rand.NewPCG(uint64(len(keys)), 0))
	// Each opinion moves on from the last by a cycle, so that no control keeps its place.
	for range opinion {
		for i := len(keys) - 1; i > 0; i-- {
			j := random.IntN(i)
			keys[i], keys[j] = keys[j], keys[i]
			question.Controls[i], question.Controls[j] = question.Controls[j], question.Controls[i]
		}
	}
	return question, keys
}

func (p *page) show(variant string, keys []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, key := range keys {
		if first, ok := p.shownBy[key]; !ok {
			p.shownBy[key] = variant
		} else if first != variant {
			p.common[key] = true
		}
	}
}

func (p *page) inCommon(keys []string) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !p.common[key] })
}
