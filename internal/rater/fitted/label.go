package fitted

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
)

// vectors gets the vectors of one situation's texts. With no sentence model every likeness is 0. It keeps its first error.
type vectors struct {
	*knowledge
	ctx  context.Context
	seen map[string]embedding.Vector
	err  error
}

var nowhere = make(embedding.Vector, embedding.Width)

// all is much quicker than asking for one text after another.
func (v *vectors) all(texts ...string) []embedding.Vector {
	if v.seen == nil {
		v.seen = map[string]embedding.Vector{"": nowhere}
	}
	if missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return v.seen[text] != nil }); len(missing) > 0 {
		found := slices.Repeat([]embedding.Vector{nowhere}, len(missing))
		if v.knowledge != nil && v.err == nil {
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

func (v *vectors) nearest(some, others []string) float64 {
	if v.knowledge == nil || len(some) == 0 || len(others) == 0 {
		return 0
	}
	return closest(v.all(some...), v.all(others...)...)
}

// expectations place a goal in the lexicon.
type expectations struct {
	// bestFit is that of the entry that best answers the goal.
	bestFit float64
	// broad and sharp are each entry's chance of being the one meant, at two spreads.
	broad, sharp []float64
	// byTerm says how surely each entry answers one of the goal's terms on its own.
	byTerm []float64
	sides  []int
}

func (k *knowledge) expect(a *aim, v *vectors) (e expectations) {
	const wide, narrow, unsure, sure = 0.08, 0.03, 0.5, 0.85
	fits := k.fits(v.all(a.clauses...), v.all(strings.Join(a.terms, " "))[0])
	e.bestFit, e.broad, e.sharp, e.sides = floats.Max(fits), shares(fits, wide), shares(fits, narrow), k.leanings(strings.Join(a.words, " "))
	terms := v.all(a.terms...)
	for _, s := range k.senses {
		e.byTerm = append(e.byTerm, closest(s.labels, terms...))
	}
	k.inherit(e.byTerm)
	for i, fit := range e.byTerm {
		e.byTerm[i] = max(0, min(1, (fit-unsure)/(sure-unsure)))
	}
	return e
}

// A person takes in only the start of a long label or card.
const glance, titleTerms = 14, 4

var labelBreak = regexp.MustCompile(`[&,/?:|]| and | or `)

// label is what a control's name says, and how that bears on one goal, wherever the control is.
type label struct {
	// parts are the whole text and then the items of one such as "Help & contact".
	parts, terms []string
	stems        stems
	offers       leanings

	likeGoal, synonym, bestTerm, weakestTerm, likeKey, likeValue float64
	// likeEntries is the chance that the goal is behind the lexicon's entries most like the label, and sameEntries, behind its own.
	likeEntries, sameEntries, holdsTerm, known float64
	// side is 1 if it takes the goal's side of a pair of opposites, and -1 if it takes the other.
	side float64
}

func splitLabel(name string, lang *language.Language) *label {
	plain := firstWords(language.Plain(name), glance)
	if strings.ContainsFunc(name, language.Unspaced) {
		plain = firstWords(name, glance)
	}
	l := &label{parts: []string{plain}, terms: lang.Terms(plain)}
	l.stems, l.terms = stemsOf(l.terms), l.terms[:min(len(l.terms), glance/2)]
	if items := labelBreak.Split(name, mostClauses); len(items) > 1 && len(l.terms) < glance/2 {
		for _, item := range items {
			l.parts = append(l.parts, language.Plain(item))
		}
	}
	return l
}

func (p *page) labelOf(name string) *label {
	key := p.lang.Code + name
	if known, ok := p.labels.Load(key); ok {
		return known.(*label)
	}
	l := splitLabel(name, p.lang)
	senses := append(p.lang.Label(name), language.English().Label(name)...)
	if l.offers = lean(senses, nil); p.knowledge != nil && l.parts[0] != "" {
		l.offers = lean(senses, &p.knowledge.labels, p.all(l.parts[0])...)
		p.compare(l)
	}
	if p.err == nil {
		p.labels.Store(key, l)
	}
	return l
}

func (p *page) compare(l *label) {
	const floor = 1e-4
	parts, goal := p.all(l.parts...), p.all(p.clauses...)
	l.likeGoal = closest(parts, goal...)
	// A label's best synonym speaks for it, so that a choice between everyday words decides little.
	l.synonym = max(l.likeGoal, closest(p.lookUp(p.synonyms(l.parts[0])), goal...))
	l.bestTerm, l.weakestTerm = p.nearest(l.terms, p.terms), 1
	for _, term := range l.terms {
		l.weakestTerm = min(l.weakestTerm, p.like(term, p.terms...))
	}
	for _, f := range p.facts {
		if f.origin == told {
			l.likeKey, l.likeValue = max(l.likeKey, p.like(l.parts[0], f.name)), max(l.likeValue, p.like(l.parts[0], firstWords(f.value, glance)))
		}
	}
	for i, side := range p.leanings(l.parts[0]) {
		l.side += float64(side * p.sides[i])
	}
	for _, part := range parts {
		near := p.nearness(part)
		l.likeEntries, l.known = max(l.likeEntries, floats.Dot(shares(near, likeness), p.broad)), max(l.known, floats.Max(near))
		for i := range near {
			near[i] = math.Exp((near[i] - 1) / (2 * likeness))
			l.holdsTerm = max(l.holdsTerm, near[i]*p.byTerm[i])
		}
		l.sameEntries = max(l.sameEntries, floats.Dot(near, p.sharp))
	}
	l.likeEntries, l.sameEntries = math.Log(floor+l.likeEntries)-math.Log(floor), math.Log(floor+l.sameEntries)-math.Log(floor)
}
