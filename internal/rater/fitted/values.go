package fitted

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/boost"
	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// pairing is a value that might belong in a field.
type pairing struct {
	field *item
	fact  fact
	row   Row
	// alike is how alike the fact's name and the field's label are, and fit what the trees make of it all.
	alike, fit float64
}

// mostOptions is how many of a native list's options are weighed, besides those that a fact names.
const mostOptions = 30

// pairings lists every fact with every field, and a native list with its own options.
func (p *page) pairings() (all []*pairing) {
	for _, it := range slices.DeleteFunc(slices.Clone(p.items), func(it *item) bool { return !it.takesValue() }) {
		facts := p.facts
		if it.Role == "select" {
			facts = p.optionsOf(it)
		}
		for _, f := range facts {
			name := stemsOf(p.aim.lang.Terms(f.name))
			words := max(name.share(it.stems), it.stems.share(name))
			all = append(all, &pairing{field: it, fact: f, alike: p.like(it.plain, f.name) + words/2 + one(f.kind != "" && f.kind == it.kind)/2})
		}
	}
	byField, byFact := map[*item]float64{}, map[string]float64{}
	for _, pair := range all {
		byField[pair.field], byFact[pair.fact.value] = max(byField[pair.field], pair.alike), max(byFact[pair.fact.value], pair.alike)
	}
	for _, pair := range all {
		pair.row = p.measurePair(pair.field, pair.fact)
		pair.row.add("alike", pair.alike)
		pair.row.add("short of the field's best", byField[pair.field]-pair.alike)
		pair.row.add("short of the fact's best", byFact[pair.fact.value]-pair.alike)
		pair.row.count("fields", len(byField))
	}
	return all
}

// optionsOf gives a native list's options as facts. One that is a fact keeps that fact's name.
func (p *page) optionsOf(it *item) (facts []fact) {
	for i, option := range it.Field.Options {
		at := slices.IndexFunc(p.facts, func(f fact) bool { return language.Mentions(option, f.value) })
		f := fact{origin: offered, stems: stemsOf(p.lang.Terms(option))}
		if at >= 0 {
			f = p.facts[at]
		}
		if f.value = option; (at >= 0 || i < mostOptions) && !p.isPrompt(option) {
			facts = append(facts, f)
		}
	}
	return facts
}

// isPrompt tells "Choose a size" from a size.
func (p *page) isPrompt(text string) bool {
	hits := p.lang.Cues.Find(language.Words(text))
	return language.Plain(text) == "" || len(hits) > 0 && hits[0].From == 0 && hits[0].Any(language.Prompt)
}

var (
	figure    = regexp.MustCompile(`^\p{Sc}?\s?\d[\d.,]*$`)
	clockTime = regexp.MustCompile(`(?i)^\d\d?(:\d\d ?([ap]m)?| ?[ap]m)$`)
)

// shapeOf says what kind of field a text looks as if it were for.
func shapeOf(text string) language.Sense {
	switch {
	case emailAddress.MatchString(text):
		return "email"
	case isoDate.MatchString(text):
		return "date"
	case clockTime.MatchString(text):
		return "time"
	case figure.MatchString(text):
		return "number"
	case strings.HasPrefix(text, "http"):
		return "website"
	}
	return ""
}

func (p *page) measurePair(it *item, f fact) (r Row) {
	field, name, value := it.field(), stemsOf(p.aim.lang.Terms(f.name)), firstWords(f.value, glance)
	shape, takes := shapeOf(f.value), cmp.Or(shapeOf(field.Value), shapeOf(field.Placeholder))
	if slices.Contains([]language.Sense{"email", "date", "time", "website"}, it.kind) {
		takes = it.kind
	} else if field.Type == "number" || field.Type == "range" || field.Type == "slider" {
		takes = "number"
	} else if it.Field == nil {
		takes = "date"
	}
	for from := range offered + 1 {
		r.flag("origin "+strconv.Itoa(int(from)), f.origin == from)
	}
	r.add("name like label", p.like(it.plain, f.name))
	r.add("name like hint", p.like(firstWords(field.Placeholder, glance), f.name))
	r.add("name like card", p.nearest(it.cardTitle, []string{f.name}))
	r.add("name like heading", p.like(p.labelOf(p.Heading).plain, f.name))
	r.add("value like label", p.like(it.plain, value))
	r.add("value like example", p.like(value, firstWords(field.Placeholder, glance), firstWords(field.Value, glance)))
	r.add("value like goal", p.like(value, p.whole))
	r.add("name in label", it.stems.share(name))
	r.add("label in name", name.share(it.stems))
	r.add("name in hint", stemsOf(language.Words(field.Placeholder)).share(name))
	r.add("name in card", it.cardStems.share(name))
	r.add("value in goal", p.own.share(f.stems))
	r.add("value refused", p.refused.share(f.stems))
	r.add("value on the page", p.text.share(f.stems))
	r.add("a name in its card", it.nameInCard)
	r.add("label like goal", it.likeGoal)
	r.flag("same kind", f.kind != "" && f.kind == it.kind)
	r.flag("other kind", f.kind != "" && it.kind != "" && f.kind != it.kind)
	r.flag("same shape", shape != "" && shape == takes)
	r.flag("lacks the shape", takes != "" && shape != takes)
	r.flag("has a shape unasked", shape != "" && takes == "")
	r.flag("both ends or neither", p.lang.Fields.In(it.Name).Any("end") == p.aim.lang.Fields.In(f.name).Any("end"))
	r.count("value's words", len(language.Words(f.value)))
	r.flag("long field", field.Type == "textarea" || field.Type == "richtext")
	r.flag("search", it.kind == language.Search)
	r.flag("list", it.isList())
	r.flag("stepper", it.Role == "stepper")
	r.flag("file", (field.Type == "file") == (f.origin == toldFile))
	r.flag("filled", field.Filled)
	r.flag("holds it", trace.Fold(field.Value) == trace.Fold(f.value))
	r.flag("used", p.used(f))
	r.flag("names a control", slices.ContainsFunc(p.items, func(other *item) bool { return other != it && trace.Fold(other.Name) == trace.Fold(f.value) }))
	r.flag("required", field.Required)
	r.flag("dialog", p.Layer == "dialog")
	r.count("twins", len(it.twins))
	r.count("place among twins", len(it.twins)-slices.Index(it.twins, it))
	r.count("facts", len(p.Data))
	r.count("sentence model", int(p.model))
	return r
}

// leastFit is the fit under which a value is nobody's answer.
const leastFit = 0.1

// assign gives each field its best value, and each fact at most one field.
func (p *page) assign(trees boost.Model) {
	pairs := p.pairings()
	for _, pair := range pairs {
		pair.fit = trees.Predict(pair.row.Values)
	}
	slices.SortStableFunc(pairs, func(a, b *pairing) int { return cmp.Compare(b.fit, a.fit) })
	given := map[[2]string]bool{}
	for _, pair := range pairs {
		it, key := pair.field, [2]string{pair.fact.name, pair.fact.value}
		if pair.fit >= leastFit && it.value == "" && (!given[key] || it.kind == "password" && pair.fact.kind == it.kind) {
			it.value, it.from, it.fit, given[key] = pair.fact.value, pair.fact.origin, pair.fit, true
		}
	}
}

var stock = sync.OnceValue(func() map[string]string { return maps.Collect(rows("data/answers.txt")) })

var (
	example    = regexp.MustCompile(`(?i)^(?:e\.?g\.?|ex\.?|for example)[:,]? *(.+?)(?:,|\.\.\.|$)`)
	dateLayout = regexp.MustCompile(`(?:dd|mm|yyyy)[ ./-]+(?:dd|mm)[ ./-]+(?:dd|yyyy|yy)`)
	shownCode  = regexp.MustCompile(`\b\d{4,8}\b`)
	notFigure  = regexp.MustCompile(`[^\d.-]`)
)

// daysAhead is how far off a date is put where the task names none.
const daysAhead = 7

// answer is what goes in a field, in the form that it takes. For a closed list with no fact it is empty, to look first.
func (p *page) answer(it *item) string {
	f, value := it.field(), it.value
	ends := p.lang.Fields.In(it.Name).Any("end")
	if value == "" || it.from > toldFile && it.fit < 3*leastFit {
		value = p.madeUp(it, ends)
	}
	switch day, err := time.Parse(time.DateOnly, isoDate.FindString(value)); {
	case strings.Contains(value, "{") || it.isList():
	case err == nil && f.Type == "datetime-local" && !strings.Contains(value, "T"):
		return day.Format(time.DateOnly) + "T" + stock()["time"]
	case err == nil && f.Type == "month":
		return day.Format("2006-01")
	case err == nil && f.Type == "text":
		layout := dateLayout.FindString(strings.ToLower(f.Placeholder + " " + it.Name))
		return cmp.Or(day.Format(strings.NewReplacer("dd", "02", "mm", "01", "yyyy", "2006", "yy", "06").Replace(layout)), value)
	case f.Type == "time" && clockTime.MatchString(value):
		return language.Plain(value)
	case f.Type == "number" || f.Type == "range" || f.Type == "slider":
		return cmp.Or(notFigure.ReplaceAllString(value, ""), stock()["number"])
	}
	return value
}

func (p *page) madeUp(it *item, ends bool) string {
	f := it.field()
	today, _ := time.Parse(time.DateOnly, p.Today) // the harness writes it
	switch hint := example.FindStringSubmatch(f.Placeholder); {
	case it.Role == "select":
		return cmp.Or(slices.DeleteFunc(slices.Clone(f.Options), p.isPrompt)...)
	case it.isList(), it.kind == language.Search, it.kind == "promo", f.Type == "file", it.Role == "stepper", it.Role == "slider":
		return ""
	case it.kind == "date" || it.Field == nil:
		return today.AddDate(0, 0, daysAhead+2*int(one(ends))).Format(time.DateOnly)
	case it.kind == "time" && ends:
		return "11:00"
	case it.kind == "code" && shownCode.MatchString(strings.Join(p.Messages, " ")+" "+p.Text):
		return shownCode.FindString(strings.Join(p.Messages, " ") + " " + p.Text)
	case it.kind == "password":
		if at := slices.IndexFunc(p.facts, func(known fact) bool { return known.kind == it.kind && known.origin == told }); at >= 0 {
			return p.facts[at].value
		}
	case hint != nil && !strings.HasPrefix(stock()[string(it.kind)], "{"):
		return hint[1]
	case it.kind == "" && shapeOf(f.Placeholder) == "number":
		return strings.ReplaceAll(f.Placeholder, "0", "1")
	}
	return cmp.Or(stock()[string(it.kind)], stock()["text"])
}
