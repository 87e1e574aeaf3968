package fitted

import (
	"math"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// Row is the named measures of one thing. Every row of a kind has the same names in the same order.
type Row struct {
	Names  []string
	Values []float32
}

func (r *Row) add(name string, value float64) {
	r.Names, r.Values = append(r.Names, name), append(r.Values, float32(value))
}

func (r *Row) flag(name string, is bool) { r.add(name, one(is)) }

func (r *Row) count(name string, n int) { r.add(name, math.Log1p(float64(n))) }

// The conventions that matter as what a goal asks for, as what was last done, and as what has been done at all.
var (
	asked    = []language.Sense{"commit", "add", "buy", "book", "sign_up", "log_in", "keep", "undo", "edit", "write", "filter", "settings", "seek"}
	justDone = []language.Sense{"onward", "commit", "add", "basket", "back", "undo", "edit", "menu", "keep"}
	everDone = []language.Sense{"add", "basket", "checkout", "sign_up", "log_in", "keep", "undo", "edit", "search"}
)

// standing measures the whole situation: the goal, the screen and the user's progress. It needs each field's value.
func (p *page) standing() (r Row) {
	for _, sense := range asked {
		r.add("asks "+string(sense), p.asks.of(sense))
	}
	for _, sense := range justDone {
		r.add("just did "+string(sense), p.just.of(sense))
	}
	for _, sense := range everDone {
		r.add("did "+string(sense), p.did.of(sense))
	}
	var facts, unused, shown int
	for _, f := range p.facts {
		if f.origin == told {
			facts, unused, shown = facts+1, unused+int(one(!p.used(f))), shown+int(one(p.text.share(f.stems) == 1))
		}
	}
	placed := total(p.items, func(it *item) float64 { return it.fit })
	r.count("facts", facts)
	r.count("facts unused", unused)
	r.count("facts on show", shown)
	r.add("facts with a field", math.Log1p(placed))
	r.add("share of unused facts with a field", min(1, placed/max(1, float64(unused))))
	r.flag("knows a password", slices.ContainsFunc(p.facts, func(f fact) bool { return f.kind == "password" && f.origin == told }))
	r.count("names", len(p.names))
	r.add("a name is on the page", p.naming(p.text, false))
	r.add("an untouched name is on the page", p.naming(p.text, true))
	r.add("a name is in the heading", p.naming(p.title, false))
	r.add("a name was touched", p.naming(p.touched, false))
	r.add("heading in goal", p.own.share(p.title))
	r.add("heading like goal", p.like(p.labelOf(p.Heading).plain, p.whole))
	r.add("goal on the page", p.text.share(p.own))
	r.add("goal touched", p.touched.share(p.own))
	r.flag("no sentence model", p.model == NoModel)
	r.flag("the multilingual model", p.model == Multilingual)
	r.flag("dialog", p.Layer == "dialog")
	r.flag("list", p.Layer == "list")
	r.count("controls", len(p.items))
	r.add("fields", math.Log1p(total(p.items, func(it *item) float64 { return one(it.takesValue()) })))
	r.add("asks for a password", most(p.items, func(it *item) float64 { return one(it.kind == "password") }))
	r.flag("says it failed", p.news.Any(language.Failure))
	r.flag("says it worked", p.saysItWorked())
	r.count("deeds", len(p.Trail))
	r.count("commits", p.commits)
	r.count("entries", p.entries)
	r.count("visits", p.visits)
	r.flag("just moved", p.last.Moved)
	r.add("last deed like goal", p.lastFit)
	r.add("a name was just touched", p.naming(stemsOf(language.Words(p.last.Control.Name+" "+p.last.Control.Context)), false))
	return r
}

func (p *page) saysItWorked() bool {
	cues := append(p.lang.Cues.In(p.Heading), p.news...)
	return cues.Any(language.Success) && !cues.Any(language.Failure) && len(p.Trail) > 0
}

// used reports whether the user has entered or picked a fact.
func (p *page) used(f fact) bool {
	for _, deed := range p.Trail {
		if deed.Value == f.value || trace.Fold(deed.Control.Name) == trace.Fold(f.value) {
			return true
		}
	}
	return false
}

// rivalries are the measures that also count by how far a control falls short of the screen's best.
var rivalries = []struct {
	name string
	of   func(*item) float64
}{
	{"like goal", func(it *item) float64 { return it.likeGoal }},
	{"best term", func(it *item) float64 { return it.bestTerm }},
	{"word weight", func(it *item) float64 { return math.Log1p(it.wordWeight) }},
	{"name in card", func(it *item) float64 { return it.nameInCard }},
}

// measure gives a row for the whole situation, and one for each control.
func (p *page) measure() (standing Row, rows []Row) {
	standing, rows = p.standing(), make([]Row, len(p.items))
	best := make([]float64, len(rivalries))
	for i, rivalry := range rivalries {
		best[i] = most(p.items, rivalry.of)
		standing.add("best "+rivalry.name, best[i])
	}
	standing.add("best wanted", most(p.items, p.wanted))
	standing.add("offers to commit", most(p.items, func(it *item) float64 { return it.offers.of(language.Commit, language.Onward, language.Checkout) }))
	for i, it := range p.items {
		var r Row
		for k, rivalry := range rivalries {
			own := rivalry.of(it)
			r.add(rivalry.name, own)
			r.add(rivalry.name+", short of the best", best[k]-own)
			r.add(rivalry.name+", short of its like", max(own, most(it.group, rivalry.of), most(it.twins, rivalry.of))-own)
		}
		p.addLooks(&r, it)
		p.addWords(&r, it)
		p.addField(&r, it)
		rows[i] = r
	}
	return standing, rows
}

// wanted says how surely a control offers what the goal asks for.
func (p *page) wanted(it *item) (sure float64) {
	for i, offer := range it.offers {
		sure = max(sure, offer*p.asks[i])
	}
	// To make something one adds it, to buy it one adds it to a basket, and to read of it one views it.
	return max(sure, it.offers.of(language.Add)*p.asks.of(language.Commit, language.Buy, "write"), it.offers.of("view")*p.asks.of(language.Seek))
}

func (p *page) addLooks(r *Row, it *item) {
	for _, roles := range []string{"link", "button", "clickable", "tab", "option menuitem", "checkbox switch", "radio", "stepper slider"} {
		r.flag("is "+roles, slices.Contains(strings.Fields(roles), it.Role))
	}
	for _, region := range []string{"header", "nav", "footer", "aside", "menu", "toast"} {
		r.flag("in "+region, it.Region == region)
	}
	r.flag("selected", it.Selected)
	r.flag("expanded", it.Expanded)
	r.flag("disabled", it.Disabled)
	r.flag("opens", it.Opens == "click")
	r.flag("opens on hover", it.Opens == "hover")
	r.flag("main", it.Main)
	r.flag("large", it.Large)
	r.flag("plain", it.Plain)
	r.flag("submits", it.Submits)
	r.flag("new", it.New)
	r.flag("links here", it.Here)
	r.flag("in a form", it.Form != 0)
	r.flag("bare", it.Name == "")
	r.flag("iconic", it.Icon != "" && language.Icon(it.Icon) == it.Name)
	r.count("twins", len(it.twins))
	r.count("group", len(it.group))
	r.flag("first in group", slices.Index(it.group, it) == 0)
	r.add("its group has a choice", most(it.group, func(other *item) float64 { return one(other.Selected) }))
	r.add("place", float64(it.place)/float64(len(p.items)))
	rivals := slices.DeleteFunc(slices.Concat(it.group, it.twins), func(other *item) bool { return other.price == 0 || other.price == it.price })
	priced := it.price > 0 && len(rivals) > 0
	r.flag("the cheapest", priced && !slices.ContainsFunc(rivals, func(other *item) bool { return other.price < it.price }))
	r.flag("the dearest", priced && !slices.ContainsFunc(rivals, func(other *item) bool { return other.price > it.price }))
	var same, alike, inGroup, undone int
	for i, deed := range p.Trail {
		if deed.Control.Name == it.Name && deed.Control.Role == it.Role {
			alike, same = alike+1, same+int(one(deed.Control.Context == it.Context))
			undone += int(one(deed.Control.Context == it.Context && p.cameBackFrom(i)))
		}
		if deed.Heading == p.Heading && slices.ContainsFunc(it.group, func(other *item) bool { return other.Name == deed.Control.Name }) {
			inGroup++
		}
	}
	r.count("done before", same)
	r.count("its name done before", alike)
	r.count("came back from it", undone)
	r.count("its group done before", inGroup)
	r.flag("just done", it.Name != "" && it.Name == p.last.Control.Name)
}

// cameBackFrom reports whether a deed led to a screen that the user left again at once, by the frame or a way out.
func (p *page) cameBackFrom(i int) bool {
	if !p.Trail[i].Moved || i+1 == len(p.Trail) {
		return false
	}
	next := p.Trail[i+1]
	return next.Verb == trace.Back || next.Control.Role == trace.Backdrop || next.Control.Region == "nav" || next.Control.Region == "header" ||
		p.labelOf(next.Control.Name).offers.of(language.Back, language.Close) == 1
}

func (p *page) addWords(r *Row, it *item) {
	var undone, unasked float64
	for i, sense := range conventions {
		r.add("offers "+string(sense), it.offers[i])
		undone, unasked = max(undone, it.offers[i]*p.asks[i]*(1-p.did[i])), max(unasked, it.offers[i]*(1-p.asks[i]))
	}
	r.add("wanted", p.wanted(it))
	r.add("wanted and not done", undone)
	r.add("not asked for", unasked)
	r.add("wanted on a named card", p.wanted(it)*max(it.nameInCard, p.naming(p.title, false)))
	title, left := stemsOf(it.cardTitle), stemsOf(p.left)
	r.count("words", len(it.stems))
	r.add("label in goal", p.own.share(it.stems))
	r.add("label in what is left", left.share(it.stems))
	r.add("label in data", p.given.share(it.stems))
	r.add("label in data's names", p.keys.share(it.stems))
	r.add("label refused", p.refused.share(it.stems))
	r.add("label in heading", p.title.share(it.stems))
	r.add("label touched", p.touched.share(it.stems))
	r.count("run of the goal's words", longestRun(language.Words(it.Name), p.words))
	r.count("card's run of the goal's words", longestRun(language.Words(it.card), p.words))
	r.add("name in label", p.naming(it.stems, false))
	r.add("untouched name in card", p.naming(it.cardStems, true))
	r.flag("is a fact", slices.ContainsFunc(p.facts, func(f fact) bool { return f.origin <= named && trace.Fold(f.value) == trace.Fold(it.Name) }))
	r.add("title in goal", p.own.share(title))
	r.add("title in data", p.given.share(title))
	r.add("title in data's names", p.keys.share(title))
	r.add("title refused", p.refused.share(title))
	r.add("title term like goal", p.nearest(it.cardTitle, p.terms))
	r.add("term like what is left", p.nearest(it.terms, p.left))
	r.add("weakest term", it.weakestTerm)
	r.add("like a fact's name", it.likeKey)
	r.add("like a fact", it.likeValue)
	r.add("like the heading", p.like(it.plain, p.labelOf(p.Heading).plain))
	r.flag("the goal's side", it.side > 0)
	r.flag("the other side", it.side < 0)
	r.flag("a number", len(it.terms) > 0 && language.IsNumber(it.terms[0]))
	r.flag("a day", it.Date != "")
	r.flag("the day", slices.Contains(p.days, it.Date))
}

func (p *page) addField(r *Row, it *item) {
	f, cues := it.field(), p.lang.Cues.In(it.Name+"\n"+it.field().Placeholder)
	r.flag("takes a value", it.takesValue())
	r.flag("is a list", it.isList())
	r.flag("required", f.Required)
	r.flag("filled", f.Filled)
	r.flag("has a problem", f.Problem != "")
	r.flag("says optional", cues.Any(language.Optional))
	r.flag("terms", cues.Any(language.Terms))
	r.flag("an offer", cues.Any(language.Offer))
	for _, kinds := range []string{"search", "promo", "note", "message", "title", "date time", "password", "name first_name last_name email phone username", "street city postcode card expiry security_code code"} {
		r.flag("asks for "+kinds, slices.Contains(strings.Fields(kinds), string(it.kind)))
	}
	r.flag("a file", f.Type == "file")
	r.add("fit of its value", it.fit)
	r.flag("holds its value", it.value != "" && trace.Fold(f.Value) == trace.Fold(it.value))
	r.add("its value in goal", max(p.own.share(stemsOf(p.lang.Terms(f.Value))), p.given.share(stemsOf(p.lang.Terms(f.Value)))))
	form := p.formOf(it)
	r.add("its form's facts", math.Log1p(total(form, func(other *item) float64 { return other.fit })))
	r.add("its form's empty fields", math.Log1p(total(form, func(other *item) float64 { return one(other.takesValue() && !other.field().Filled) })))
	r.add("its form's required fields", math.Log1p(total(form, func(other *item) float64 { return one(other.field().Required) })))
	r.add("its form's button is wanted", most(form, func(other *item) float64 { return one(other.Submits) * p.wanted(other) }))
	r.add("its form's button like goal", most(form, func(other *item) float64 { return one(other.Submits) * other.likeGoal }))
	r.add("its form's button is disabled", most(form, func(other *item) float64 { return one(other.Disabled && other.Field == nil) }))
	r.add("its form logs in", most(form, func(other *item) float64 { return one(other.Submits) * other.offers.of(language.LogIn) }))
}

func (p *page) formOf(it *item) []*item {
	if it.Form == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.items), func(other *item) bool { return other.Form != it.Form })
}

// longestRun counts the most words in a row that two texts share.
func longestRun(some, others []string) (longest int) {
	for i := range some {
		for k := range others {
			n := 0
			for i+n < len(some) && k+n < len(others) && some[i+n] == others[k+n] {
				n++
			}
			longest = max(longest, n)
		}
	}
	return longest
}
