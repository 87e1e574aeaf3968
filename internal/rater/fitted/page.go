package fitted

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// page is a situation as a Judge takes it in.
type page struct {
	*aim
	*vectors
	rater.Situation
	lang  *language.Language
	model Model
	items []*item
	// text and title hold the stems of the page's text and of its heading.
	text, title stems
	news        language.Senses
	past
}

// past is what the user's deeds so far say of where they stand.
type past struct {
	// touched holds the stems of what the user has clicked and entered, and left are the goal's terms that it lacks.
	touched stems
	left    []string
	// did says how surely any deed had each sense, and just, the last that was no entry.
	did, just leanings
	last      rater.Deed
	lastFit   float64
	// commits counts the deeds that sent or changed something, and entries those made since the last one.
	commits, entries, visits int
	// committed is set if the last deed was such a one.
	committed bool
}

// item is a control as a Judge takes it in.
type item struct {
	trace.Choice
	rater.Looks
	*label
	// card is the start of the context, cardTitle the terms of its first line, and cardTerms its first few.
	card       string
	cardTitle  []string
	cardTerms  []string
	price      float64
	cardStems  stems
	kind       language.Sense
	twins      []*item
	group      []*item
	place      int
	wordWeight float64
	nameInCard float64

	// The rest is what the trees and the network have made of it.
	value            string
	from             origin
	fit, need, share float64
}

func (j *Judge) take(ctx context.Context, s rater.Situation) *page {
	p := &page{aim: j.aimOf(s.Question), vectors: &vectors{encoder: j.Encoder, ctx: ctx}, Situation: s, lang: languageOf(s.Question), model: j.Model}
	p.text, p.title = stemsOf(language.Words(s.Text)), stemsOf(p.lang.Terms(s.Heading))
	p.news = p.lang.Cues.In(strings.Join(s.Messages, "\n"))
	texts := append(splitLabel(s.Heading, p.lang).bag(), p.terms...)
	for _, w := range p.wants {
		texts = append(texts, w.text)
	}
	for i, c := range s.Controls {
		it := &item{Choice: c, Looks: s.Looks[i], place: i, card: firstWords(c.Context, glance)}
		first, _, _ := strings.Cut(c.Context, " · ")
		it.cardTitle, it.cardStems, it.price = p.lang.Terms(first), stemsOf(p.lang.Terms(c.Context)), priceIn(c.Name+" "+c.Context)
		it.cardTitle = it.cardTitle[:min(len(it.cardTitle), titleTerms)]
		it.cardTerms = p.gist(it.field().Value + " " + it.field().Placeholder + " " + c.Context)
		p.items, texts = append(p.items, it), append(append(texts, splitLabel(it.name(), p.lang).bag()...), it.cardTerms...)
	}
	p.all(texts...)
	p.recall()
	p.relate()
	return p
}

// gist is the first few terms of a text that are no numbers.
func (p *page) gist(text string) []string {
	terms := slices.DeleteFunc(p.lang.Terms(text), language.IsNumber)
	return terms[:min(len(terms), BagSize-1)]
}

var money = regexp.MustCompile(`\p{Sc} ?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)? ?\p{Sc}`)

// priceIn is the first amount of money in a text, or 0. It only has to put a screen's prices in order.
func priceIn(text string) float64 {
	price, _ := strconv.ParseFloat(notFigure.ReplaceAllString(money.FindString(text), ""), 64)
	return price
}

// name is what a control is read by: a stepper by its row, and an uncommon icon by what it shows.
func (it *item) name() string {
	switch first, _, _ := strings.Cut(it.Context, " · "); {
	case it.Role == "stepper":
		return first
	case it.Name == "":
		return strings.ReplaceAll(it.Icon, "-", " ")
	}
	return it.Name
}

func (p *page) recall() {
	p.touched = stems{}
	for _, deed := range p.Trail {
		l := p.labelOf(deed.Control.Name)
		first, _, _ := strings.Cut(deed.Control.Context, " · ")
		maps.Copy(p.touched, l.stems)
		maps.Copy(p.touched, stemsOf(p.lang.Terms(deed.Value)))
		if deed.Heading == p.Heading && deed.Moved {
			p.visits++
		}
		if isEntry(deed) {
			p.entries++
			continue
		}
		maps.Copy(p.touched, stemsOf(p.lang.Terms(first)))
		p.last, p.just, p.lastFit = deed, l.offers, l.likeGoal
		for i, sure := range l.offers {
			p.did[i] = max(p.did[i], sure)
		}
		p.committed = deed.Submits && p.entries > 0 || l.offers.of(language.Commit, "undo", "keep", "approve", "complete") == 1 && deed.Control.Role != "link"
		if p.committed {
			p.commits++
		}
		p.entries = 0
	}
	p.left = slices.DeleteFunc(slices.Clone(p.terms), func(term string) bool { return p.touched[language.Stem(term)] })
}

func isEntry(deed rater.Deed) bool {
	return deed.Entry || deed.Verb == trace.Type || deed.Control.Role == "option"
}

func (p *page) relate() {
	twins, groups, holders := map[string][]*item{}, map[int][]*item{}, map[string]float64{}
	for _, it := range p.items {
		it.label = p.labelOf(it.name())
		// A button in the frame has no address, so its name must say that it leads here.
		if heading := p.labelOf(p.Heading); it.Region == "header" || it.Region == "nav" {
			it.Here = it.Here || it.plain != "" && it.plain == heading.plain || it.offers.of(language.Basket)*heading.offers.of(language.Basket) == 1
		}
		twins[it.Role+it.name()], groups[it.Group] = append(twins[it.Role+it.name()], it), append(groups[it.Group], it)
		maps.Copy(it.cardStems, it.stems)
		for stem := range it.cardStems {
			holders[stem]++
		}
	}
	for _, it := range p.items {
		if it.twins = twins[it.Role+it.name()]; it.Group != 0 {
			it.group = groups[it.Group]
		}
		// A word that every card has tells none of them apart.
		for _, stem := range slices.Sorted(maps.Keys(it.cardStems)) {
			if (p.own[stem] || p.given[stem]) && !p.refused[stem] {
				it.wordWeight += 1 / (1 + holders[stem]/4)
			}
		}
		it.nameInCard = p.naming(it.cardStems, false)
		if it.Field != nil {
			it.kind = p.kindOfField(it)
		}
	}
}

// naming is how fully some stems name the best named of the things that are wanted, or of those not yet touched.
func (p *page) naming(in stems, untouched bool) (best float64) {
	for _, name := range p.names {
		if !untouched || p.touched.share(name) < 1 {
			best = max(best, in.share(name))
		}
	}
	return best
}

func (p *page) kindOfField(it *item) language.Sense {
	f := it.Field
	hinted := kindOf(p.lang, f.Placeholder)
	kind := kindOf(p.lang, it.Name)
	if kind == "" {
		kind = hinted
	}
	switch {
	case f.Type == "password" && kind != "code" && kind != "security_code":
		return "password"
	case f.Type == "search" || it.Role == "searchbox" || hinted == language.Search && it.Role != "combobox":
		return language.Search
	case f.Type == "email" || kind == "" && strings.Contains(f.Placeholder, "@"):
		return "email"
	case f.Type == "time":
		return "time"
	case strings.HasPrefix(f.Type, "date") && kind != "birthday":
		return "date"
	case kind != "":
		return kind
	}
	return map[string]language.Sense{"tel": "phone", "number": "number", "url": "website", "textarea": "message", "richtext": "message"}[f.Type]
}

func (it *item) toggles() bool {
	return it.Role == "checkbox" || it.Role == "radio" || it.Role == "switch"
}

// takesValue is true of a button too, where it opens a calendar.
func (it *item) takesValue() bool {
	return it.Field != nil && !it.toggles() || it.Opens == "click" && strings.HasPrefix(it.Icon, "calendar")
}

func (it *item) isList() bool { return it.Field != nil && it.Field.Type == "select" }

func (it *item) field() trace.Field {
	if it.Field == nil {
		return trace.Field{}
	}
	return *it.Field
}

// most is the highest measure among some controls.
func most(items []*item, measure func(*item) float64) (highest float64) {
	for _, it := range items {
		highest = max(highest, measure(it))
	}
	return highest
}

func total(items []*item, measure func(*item) float64) (sum float64) {
	for _, it := range items {
		sum += measure(it)
	}
	return sum
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
