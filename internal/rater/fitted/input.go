package fitted

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/language"
)

const (
	// BagSize is the most texts in a Bag, and Recalled how many of the latest deeds the network is told of.
	BagSize, Recalled = 8, 6
	// The network reads this many words of a goal, and this many names and values of its data.
	mostWords, mostFacts = 56, 16
	// adaptedGoal is the key of the whole goal's adapted vector, among those of texts.
	adaptedGoal = "\x00"
)

// Bag is a whole text, which may be empty, and then its terms.
type Bag []string

// Input is a situation as the network takes it in.
type Input struct {
	Standing      Row
	Heading, News Bag
	// Deeds has the latest first. Entries are not among them.
	Deeds    []Bag
	Wants    []Want
	Controls []Offer
}

// Want is a piece of what the user is after: the whole goal, one of its words, or a name or a value of the task's data.
type Want struct {
	Text string
	Row
}

// Offer is a control.
type Offer struct {
	Label, Card Bag
	Row
	// Matches says, for each want, how like it the label and the card are, and how much of it each spells.
	Matches [][4]float32
	// Field marks a control that takes a value.
	Field bool
}

// want is what is known of a Want before any screen is seen.
type want struct {
	text  string
	stems stems
	// fact is nil for the goal and its words. A value has its fact's own text, and a name has not.
	fact *fact
	// along is how far through the goal's words it comes, and clause and sentence count those before its own.
	along, clause, sentence float64
	whole, lastClause       bool
}

func (a *aim) listWants(goal string) {
	a.wants = []want{{text: a.whole, stems: a.own, whole: true}}
	clauses := 0
	for n, sentence := range sentenceBreak.Split(goal, -1) {
		from := 0
		for _, at := range append(clauseBreak.FindAllStringIndex(sentence, -1), []int{len(sentence), len(sentence)}) {
			for _, word := range language.Words(sentence[from:at[1]]) {
				along := float64(len(a.wants)) / float64(len(a.words)+1)
				if n, ok := a.lang.Number(word); ok && !language.IsNumber(word) {
					word = strconv.Itoa(n)
				}
				a.wants = append(a.wants, want{text: word, stems: stemsOf([]string{word}), along: along, clause: float64(clauses), sentence: float64(n)})
			}
			from, clauses = at[1], clauses+1
		}
	}
	a.wants = a.wants[:min(len(a.wants), mostWords+1)]
	for i := range a.wants {
		a.wants[i].lastClause = a.wants[i].clause == a.wants[len(a.wants)-1].clause
	}
	most := len(a.wants) + mostFacts
	for i, f := range a.facts {
		if f.origin <= toldFile && len(a.wants) < most {
			a.wants = append(a.wants, want{text: f.name, stems: stemsOf(a.lang.Terms(f.name)), fact: &a.facts[i]},
				want{text: firstWords(f.value, glance), stems: f.stems, fact: &a.facts[i]})
		}
	}
}

func (p *page) input() (in Input) {
	var rows []Row
	in.Standing, rows = p.measure()
	in.Heading, in.News = p.labelOf(p.Heading).bag(), append(Bag{""}, p.gist(strings.Join(p.Messages, " "))...)
	for _, deed := range slices.Backward(p.Trail) {
		if !isEntry(deed) && len(in.Deeds) < Recalled {
			in.Deeds = append(in.Deeds, p.labelOf(deed.Control.Name).bag())
		}
	}
	labelled, latest := stems{}, stemsOf(language.Words(p.last.Control.Name+" "+p.last.Control.Context))
	for _, it := range p.items {
		maps.Copy(labelled, it.stems)
	}
	for _, w := range p.wants {
		r := p.measureWant(w)
		r.add("just touched", latest.share(w.stems))
		r.add("in a label", labelled.share(w.stems))
		in.Wants = append(in.Wants, Want{w.text, r})
	}
	if p.seen[adaptedGoal] != nil {
		in.Wants[0].Text = adaptedGoal
	}
	likest := p.likest(in.Wants)
	for i, it := range p.items {
		o := Offer{Label: it.bag(), Card: append(Bag{""}, it.cardTerms...), Row: rows[i], Field: it.takesValue()}
		label, card := likest(o.Label), likest(it.cardTerms)
		for k, w := range p.wants {
			o.Matches = append(o.Matches, [4]float32{label[k], card[k], float32(it.stems.share(w.stems)), float32(it.cardStems.share(w.stems))})
		}
		in.Controls = append(in.Controls, o)
	}
	return in
}

// likest returns a function that says how like each want the likest of some texts is. Cards repeat their words, so it remembers.
func (p *page) likest(wants []Want) func([]string) []float32 {
	var wanted []embedding.Vector
	for _, w := range wants {
		wanted = append(wanted, p.all(w.Text)...)
	}
	known := map[string][]float32{}
	return func(texts []string) []float32 {
		highest := make([]float32, len(wanted))
		for _, text := range texts {
			if known[text] == nil {
				v := p.all(text)[0]
				for _, w := range wanted {
					known[text] = append(known[text], dot(v, w))
				}
			}
			for k, cosine := range known[text] {
				highest[k] = max(highest[k], cosine)
			}
		}
		return highest
	}
}

func (p *page) measureWant(w want) (r Row) {
	word := w.fact == nil && !w.whole
	r.flag("the whole goal", w.whole)
	r.flag("a term", word && p.own.share(w.stems) == 1)
	r.flag("a fact's name", w.fact != nil && w.text == w.fact.name)
	r.flag("a fact's value", w.fact != nil && w.text != w.fact.name)
	r.flag("used", w.fact != nil && p.used(*w.fact))
	r.add("along", w.along)
	r.add("clause", math.Log1p(w.clause))
	r.add("sentence", math.Log1p(w.sentence))
	r.flag("in the last clause", word && w.lastClause)
	r.flag("part of a name", word && slices.ContainsFunc(p.names, func(name stems) bool { return name.share(w.stems) == 1 }))
	r.flag("a number", language.IsNumber(w.text))
	r.add("refused", p.refused.share(w.stems))
	r.add("touched", p.touched.share(w.stems))
	r.add("in the heading", p.title.share(w.stems))
	r.add("on the page", p.text.share(w.stems))
	return r
}

// meaning is what the network makes of a text.
func (p *page) meaning(n Network, text string) []float32 {
	if text == "" || p.model == NoModel {
		return make(vector, 2*width)
	}
	if known, ok := p.meanings.Load(text); ok {
		return known.([]float32)
	}
	meaning := n.meaning(p.model, p.all(text)[0])
	if p.err == nil {
		p.meanings.Store(text, meaning)
	}
	return meaning
}
