package fitted

import (
	"context"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
)

// vectors gets the vectors of one situation's texts. With no sentence model every likeness is 0. It keeps its first error.
type vectors struct {
	encoder Encoder
	ctx     context.Context
	seen    map[string]embedding.Vector
	err     error
}

var nowhere = make(embedding.Vector, embedding.Width)

// all is much quicker than asking for one text after another.
func (v *vectors) all(texts ...string) []embedding.Vector {
	if v.seen == nil {
		v.seen = map[string]embedding.Vector{"": nowhere}
	}
	if missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return v.seen[text] != nil }); len(missing) > 0 {
		found := slices.Repeat([]embedding.Vector{nowhere}, len(missing))
		if v.encoder != nil && v.err == nil {
			if embedded, err := v.encoder.Embed(v.ctx, missing...); err == nil {
				found = embedded
			} else {
				v.err = err
			}
		}
		for i, text := range missing {
			v.seen[text] = found[i]
		}
	}
	all := make([]embedding.Vector, len(texts))
	for i, text := range texts {
		all[i] = v.seen[text]
	}
	return all
}

// like is the highest likeness of a text to one of the others, or 0 if there are none.
func (v *vectors) like(text string, others ...string) float64 {
	return v.nearest([]string{text}, others)
}

func (v *vectors) nearest(some, others []string) (highest float64) {
	if v.encoder == nil {
		return 0
	}
	theirs := v.all(others...)
	for _, a := range v.all(some...) {
		for _, b := range theirs {
			highest = max(highest, embedding.Cosine(a, b))
		}
	}
	return highest
}

// A person takes in only the start of a long label or card.
const glance, titleTerms = 10, 4

// label is what a control's name says, and how that bears on one goal, wherever the control is.
type label struct {
	// plain is the start of the whole text.
	plain  string
	terms  []string
	stems  stems
	offers leanings

	likeGoal, bestTerm, weakestTerm, likeKey, likeValue float64
	// side is 1 if it takes the goal's side of a pair of opposites, and -1 if it takes the other.
	side float64
}

func splitLabel(name string, lang *language.Language) *label {
	plain := firstWords(language.Plain(name), glance)
	if strings.ContainsFunc(name, language.Unspaced) {
		plain = firstWords(name, glance)
	}
	l := &label{plain: plain, terms: lang.Terms(plain)}
	l.stems, l.terms = stemsOf(l.terms), l.terms[:min(len(l.terms), BagSize-1)]
	return l
}

func (l *label) bag() Bag { return append(Bag{l.plain}, l.terms...) }

func (p *page) labelOf(name string) *label {
	key := p.lang.Code + name
	if known, ok := p.labels.Load(key); ok {
		return known.(*label)
	}
	l := splitLabel(name, p.lang)
	l.offers = lean(append(p.lang.Label(name), language.English().Label(name)...))
	for i, side := range sidesOf(l.plain) {
		l.side += float64(side * p.sides[i])
	}
	l.likeGoal, l.bestTerm = p.like(l.plain, p.whole), p.nearest(l.terms, p.terms)
	l.weakestTerm = l.bestTerm
	for _, term := range l.terms {
		l.weakestTerm = min(l.weakestTerm, p.like(term, p.terms...))
	}
	for _, f := range p.facts {
		if f.origin == told {
			l.likeKey, l.likeValue = max(l.likeKey, p.like(l.plain, f.name)), max(l.likeValue, p.like(l.plain, firstWords(f.value, glance)))
		}
	}
	if p.err == nil {
		p.labels.Store(key, l)
	}
	return l
}
