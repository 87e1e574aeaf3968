package rater

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/trace"
)

// A person takes in only the start of a long label or card, and a goal has only so many parts.
const glance, mostParts, mostTerms = 14, 8, 40

var (
	clauseBreak = regexp.MustCompile(`[.?!,;:。？！，、]+(?:\s|$)|[。？！，、]| (?:and then|and|then|but|so that|because) `)
	labelBreak  = regexp.MustCompile(`[&,/?:|]| and | or `)
)

// clues are the measures of a control that its rating is made of, by the names that weights use.
type clues map[string]float64

// reading is what a reader makes of one control.
type reading struct {
	// label says whether the name alone leads toward the goal.
	label clues
	// card says whether the surrounding card or row is the one that the goal is about. It is nil unless
	// the control acts on one, and alone is then true if the screen has no other control of that name.
	card  clues
	alone bool
	// onward is 1 for a label that leads on from anywhere, such as "Continue", and alters for one such as "Delete".
	onward, alters float64
}

// passage is a text cut up in the ways that clues need.
type passage struct {
	plain string
	// parts are the whole text and then its clauses, or the items of a label such as "Help & contact".
	parts, terms []string
}

// gist is the passage without its filler.
func (p passage) gist() string { return strings.Join(p.terms, " ") }

// title is the first few terms, which on a card are its name.
func (p passage) title() []string { return p.terms[:min(len(p.terms), 4)] }

func goalPassage(goal string) passage {
	p := passage{plain: plain(goal), parts: []string{goal}, terms: terms(goal)}
	for _, clause := range clauseBreak.Split(goal, mostParts) {
		if len(terms(clause)) > 0 {
			p.parts = append(p.parts, strings.TrimSpace(clause))
		}
	}
	p.terms = p.terms[:min(len(p.terms), mostTerms)]
	return p
}

func labelPassage(label string, goal map[string]bool) passage {
	p := passage{plain: firstWords(blur(label, goal), glance)}
	p.parts, p.terms = []string{p.plain}, terms(p.plain)
	if len(words(p.plain)) < glance/2 {
		// "Browse our drinks" is as good as "Drinks".
		noun := slices.DeleteFunc(slices.Clone(p.terms), func(term string) bool { return wordClasses()["pointer"][term] })
		for _, item := range append(labelBreak.Split(label, mostParts), strings.Join(noun, " ")) {
			if item = blur(item, goal); item != "" && !slices.Contains(p.parts, item) {
				p.parts = append(p.parts, item)
			}
		}
	}
	if len(p.terms) == 0 {
		p.terms = p.parts[:1]
	}
	return p
}

// errand is a goal as a reader understands it, on a screen with a given heading.
type errand struct {
	*reader
	goal  passage
	stems map[string]bool
	// deed and thing divide the goal's terms: "order pickup" and "flat white" for "Order a flat white for pickup".
	deed, thing []string
	heading     string
	leaning     []int
	// seen has the vectors of the question's texts.
	seen map[string]embedding.Vector

	// bestFit is that of the entry that best answers the goal.
	bestFit float64
	// broad and sharp are each entry's chance of being the one meant, at two spreads.
	broad, sharp []float64
	// byThing and byDeed say how surely each entry answers that half of the goal.
	byThing, byDeed []float64
}

// read measures each control by the goal, the heading, its name and its context. Other controls count only
// by sharing its name, so a control reads the same in whichever state of a screen it is first met.
func (r *reader) read(ctx context.Context, question trace.Question) ([]reading, error) {
	e := &errand{reader: r, goal: goalPassage(question.Goal), stems: stems(question.Goal)}
	e.heading = firstWords(blur(question.Heading, e.stems), glance)
	for _, term := range e.goal.terms {
		if wordClasses()["errand"][term] {
			e.deed = append(e.deed, term)
		} else {
			e.thing = append(e.thing, term)
		}
	}
	texts := slices.Concat(e.goal.parts, e.goal.terms, []string{e.goal.gist(), e.heading, strings.Join(e.thing, " "), strings.Join(e.deed, " ")})

	labels, cards := make([]passage, len(question.Controls)), make([]passage, len(question.Controls))
	for i, control := range question.Controls {
		labels[i], cards[i] = labelPassage(control.Name, e.stems), labelPassage(control.Context, e.stems)
		texts = append(texts, slices.Concat(labels[i].parts, labels[i].terms, cards[i].title(), []string{cards[i].plain, e.placed(labels[i])})...)
	}
	vectors, err := r.encoder.Embed(ctx, texts...)
	if err != nil {
		return nil, err
	}
	e.seen = make(map[string]embedding.Vector, len(texts))
	for i, text := range texts {
		e.seen[text] = vectors[i]
	}
	e.understand()

	readings := make([]reading, len(labels))
	for i, count := range repeats(question.Controls) {
		name := e.seen[labels[i].plain]
		read := reading{label: e.labelClues(labels[i]), onward: sameness(r.lookUp(r.onward), name), alters: sameness(r.lookUp(r.alters), name)}
		if cards[i].plain != "" && (count == many || labels[i].plain == "" || max(read.alters, sameness(r.lookUp(r.takes), name)) > 0.5) {
			read.card, read.alone = e.cardClues(cards[i]), count == once
		}
		readings[i] = read
	}
	return readings, nil
}

func (e *errand) whole() embedding.Vector { return e.seen[e.goal.parts[0]] }

func (e *errand) vectorsOf(texts []string) []embedding.Vector {
	vectors := make([]embedding.Vector, len(texts))
	for i, text := range texts {
		vectors[i] = e.seen[text]
	}
	return vectors
}

// understand places the goal in the lexicon.
func (e *errand) understand() {
	e.leaning = e.leanings(e.goal.plain)
	fits := e.fits(e.vectorsOf(e.goal.parts), e.seen[e.goal.gist()])
	e.bestFit, e.broad, e.sharp = floats.Max(fits), shares(fits, 0.08), shares(fits, 0.03)
	e.byThing, e.byDeed = e.answers(e.thing), e.answers(e.deed)
}

// answers says how surely each entry answers some of the goal's terms on their own: 1 if it lists those very words.
func (e *errand) answers(terms []string) []float64 {
	if len(terms) == 0 {
		return make([]float64, len(e.senses))
	}
	said := e.seen[strings.Join(terms, " ")]
	sure := make([]float64, len(e.senses))
	for i, s := range e.senses {
		sure[i] = closest(s.phrases, said)
	}
	e.inherit(sure)
	for i := range sure {
		sure[i] = max(0, min(1, (sure[i]-0.5)/0.35))
	}
	return sure
}

// placed is a label as it reads under the screen's heading, which often settles what it means.
func (e *errand) placed(label passage) string { return e.heading + ": " + label.plain }

func (e *errand) labelClues(label passage) clues {
	name, parts, heading := e.seen[label.plain], e.vectorsOf(label.parts), e.seen[e.heading]
	synonyms := e.synonyms(label.plain)
	c := e.wordClues(label)
	c["placed"] = embedding.Cosine(without(e.seen[e.placed(label)], heading), without(e.whole(), heading))
	// A label's best synonym speaks for it, so that a choice between everyday words decides little.
	c["synonym"] = closest(append(e.lookUp(synonyms), parts...), e.vectorsOf(e.goal.parts)...)
	if slices.ContainsFunc(append(synonyms, label.plain), func(s string) bool { return holds(e.goal.plain, s) }) {
		c["named"] = 1
	}
	c["subject"] = e.subject(name)
	c["weakestWord"] = 1
	for _, term := range e.vectorsOf(label.terms) {
		c["weakestWord"] = min(c["weakestWord"], embedding.Cosine(term, e.whole()))
	}
	c["agrees"], c["opposes"] = e.sides(label)

	// like is the chance that the goal is behind the entries most like the label, and same, behind the label's own.
	var like, same float64
	for _, part := range parts {
		near := e.nearness(part)
		like = max(like, floats.Dot(shares(near, likeness), e.broad))
		c["known"] = max(c["known"], floats.Max(near))
		for i := range near {
			near[i] = math.Exp((near[i] - 1) / (2 * likeness))
			c["hasThing"], c["doesDeed"] = max(c["hasThing"], near[i]*e.byThing[i]), max(c["doesDeed"], near[i]*e.byDeed[i])
		}
		same = max(same, floats.Dot(near, e.sharp))
	}
	c["likeEntries"], c["sameEntries"], c["bestFit"] = math.Log(1e-4+like), math.Log(1e-3+same), e.bestFit
	return c
}

func (e *errand) cardClues(card passage) clues {
	c := e.wordClues(card)
	c["cosine"] = embedding.Cosine(e.seen[card.plain], e.whole())
	if len(e.thing) == 0 {
		c["anyWillDo"] = 1
	} else {
		c["titleWord"] = closest(e.vectorsOf(card.title()), e.vectorsOf(e.thing)...)
	}
	return c
}

// subject is what a text and the goal both share with the heading. It is true of the whole screen, and tells no controls apart.
func (e *errand) subject(text embedding.Vector) float64 {
	return embedding.Cosine(text, e.seen[e.heading]) * embedding.Cosine(e.whole(), e.seen[e.heading])
}

// wordClues measure the words that a passage has in common with the goal.
func (e *errand) wordClues(p passage) clues {
	c, has := clues{"base": 1}, map[string]bool{}
	for i, term := range p.terms {
		has[stem(term)] = true
		if !e.stems[stem(term)] {
			continue
		}
		c["sharedWords"] += 1 / float64(len(p.terms))
		if i > 0 && holds(e.goal.gist(), p.terms[i-1]+" "+term) {
			c["wordPair"] = 1
		}
	}
	for _, term := range e.thing {
		if has[stem(term)] {
			c["thingWords"] += 1 / float64(len(e.thing))
		}
	}
	return c
}

// sides says whether a label takes the goal's side of a pair of opposites, or the other.
func (e *errand) sides(label passage) (agrees, opposes float64) {
	for i, leaning := range e.leanings(label.plain) {
		switch leaning * e.leaning[i] {
		case 1:
			agrees = 1
		case -1:
			opposes = 1
		}
	}
	return agrees, opposes
}

// sameness is 1 if name is one of labels, and falls to 0 for one that is merely related.
func sameness(labels []embedding.Vector, name embedding.Vector) float64 {
	return max(0, min(1, (closest(labels, name)-0.75)/0.15))
}
