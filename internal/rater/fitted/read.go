package fitted

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// A field is filled in, or a choice made, from these chances that a person would. Filling in one too many does least harm.
	fieldNeed, choiceNeed, optionalNeed = 0.3, 0.45, 0.06
	// sentForm multiplies that chance for an empty field whose form is the way on.
	sentForm = 2.5
	// clearAppeal is that of a control that is good enough. None gets more, so rewording one such changes nothing.
	clearAppeal = 90
	// clearShare is the share at which a screen's best control is good enough.
	clearShare = 0.4
	// hedge lifts the runners-up, since the network is surer of itself than it should be on an app that it has not met.
	hedge = 0.7
	// surestOdds bounds the log-odds of a control, and disabledOdds is what one keeps of its odds if it is disabled.
	surestOdds, disabledOdds = 50, 0.02
	// The beliefs in being done: on a screen that says so and offers nothing more, that says so and does, and that only offers nothing.
	surelyDone, perhapsDone, nothingLeft = 90, 35, 50
)

// Read gives a whole reading.
func (j *Judge) Read(ctx context.Context, s rater.Situation) (trace.Reading, error) {
	p := j.take(ctx, s)
	p.assign(j.Value)
	if j.Adapted != nil {
		adapted, err := j.Adapted.Embed(ctx, p.whole)
		if err != nil {
			return trace.Reading{}, err
		}
		p.seen[adaptedGoal] = adapted[0]
	}
	for i, opinion := range j.Network.opinions(p.input(), func(text string) []float32 { return p.meaning(j.Network, text) }) {
		it := p.items[i]
		it.share, it.need = math.Exp(min(opinion.odds, surestOdds)), opinion.need*one(it.settable())
	}
	return p.reading(), p.err
}

// settable reports whether a control could be a field or a choice of a form.
func (it *item) settable() bool {
	return it.Role != "link" && it.Role != "tab" && !slices.Contains([]string{"nav", "footer", "toast"}, it.Region)
}

func (p *page) reading() (r trace.Reading) {
	r.Controls = p.entriesToMake()
	open := slices.DeleteFunc(slices.Clone(p.items), func(it *item) bool {
		return r.Of(it.place+1).Need == trace.Needed || it.takesValue() && !it.isList() && p.answer(it) == ""
	})
	for _, it := range open {
		// A disabled button is the way on only once the entries that it waits for are made.
		if it.Disabled && len(r.Controls) == 0 {
			it.share *= disabledOdds
		}
	}
	odds := 1 + total(open, func(it *item) float64 { return it.share })
	for _, it := range open {
		it.share /= odds
	}
	best := most(open, func(it *item) float64 { return it.share })
	// Whoever has opened a list takes something from it.
	sure := min(1, best/clearShare+one(p.Layer == "list")/2)
	for _, it := range open {
		a := trace.Appraisal{Control: it.place + 1, Appeal: math.Round(clearAppeal * sure * math.Pow(it.share/best, hedge))}
		if it.takesValue() {
			a.Value = p.answer(it)
		} else if it.Opens == "hover" && !slices.ContainsFunc(p.items, func(other *item) bool { return other.New }) && p.seeksHidden(it) {
			a.Value = trace.HoverOver
		}
		if a.Glance = a.Appeal; a.Appeal > 0 && r.Of(a.Control).Control == 0 {
			r.Controls = append(r.Controls, a)
		}
	}
	p.addWaysOut(&r)
	p.addProgress(&r, best)
	return r
}

// seeksHidden reports whether the goal wants something done to a card that shows no control for it.
func (p *page) seeksHidden(it *item) bool {
	return it.Role == "clickable" && it.Plain || p.asks.of(language.Edit, "undo", "copy") == 1 && most(p.items, func(other *item) float64 { return other.offers.of(language.Edit, "undo", "copy") }) < 1
}

func (p *page) entriesToMake() (all []trace.Appraisal) {
	best := most(p.items, func(it *item) float64 { return it.share })
	for _, it := range p.items {
		a, need := trace.Appraisal{Control: it.place + 1, Need: trace.Needed}, it.need+one(it.field().Problem != "")
		// The network doubts a field as far as it doubts the form, and whoever sends the form has no such doubt.
		if it.takesValue() && !it.field().Filled && slices.ContainsFunc(p.formOf(it), func(other *item) bool { return other.Submits && other.share == best }) {
			need *= sentForm
		}
		switch {
		case it.takesValue():
			if a.Value = p.answer(it); need < optionalNeed || a.Value == "" && !it.isList() || need < fieldNeed && (it.field().Filled || it.kind == language.Search) {
				continue
			} else if need < fieldNeed {
				a.Need = trace.Optional
			}
		case !p.chosen(it, need):
			continue
		case it.Selected && (it.Role == "checkbox" || it.Role == "switch"):
			a.Value = trace.TurnOff
		}
		all = append(all, a)
	}
	return all
}

// chosen reports whether to make a choice. Where any of a group will do, the chance is spread over it, and the likeliest is taken.
func (p *page) chosen(it *item, need float64) bool {
	needOf := func(other *item) float64 { return other.need }
	likeliest := slices.IndexFunc(it.group, func(other *item) bool { return other.need == most(it.group, needOf) })
	if likeliest >= 0 && it.group[likeliest] == it {
		return max(need, min(total(it.group, needOf), 2*need+optionalNeed)) >= choiceNeed
	}
	return need >= choiceNeed && (len(it.group) == 0 || it.Role != "radio" && need >= 1-choiceNeed)
}

func (p *page) addWaysOut(r *trace.Reading) {
	first := func(senses ...language.Sense) int {
		return 1 + slices.IndexFunc(p.items, func(it *item) bool {
			return it.Field == nil && !it.Disabled && it.Date == "" && it.offers.of(senses...) == 1
		})
	}
	if r.Back, r.Skip = first(language.Back), first(language.Skip); p.Layer == "dialog" || r.Back == 0 && p.last.Control.Role == "button" {
		r.Back = first(language.Close, language.Back)
	}
	cues := p.lang.Cues.In(p.Text)
	switch agree := first(language.Agree); {
	case agree > 0 && cues.Any(language.Cookies):
		r.Skip, r.Decline = agree, first(language.Decline)
	case r.Skip == 0 && p.Layer == "dialog" && len(p.Trail) == 0 && cues.Any(language.Offer):
		r.Skip = first(language.Close)
	}
	if r.Decline == 0 {
		r.Decline = 1 + slices.IndexFunc(p.items, func(it *item) bool { return it.toggles() && it.Selected && p.lang.Cues.In(it.Name).Any(language.Offer) })
	}
}

// addProgress says which parts of the goal are met, and how many would stop. best is the share of the likeliest control.
func (p *page) addProgress(r *trace.Reading, best float64) {
	for i, part := range p.Parts {
		if p.commits > i && p.touched.share(stemsOf(p.aim.lang.Terms(part))) > 0 {
			r.Met = append(r.Met, i+1)
		}
	}
	working := slices.ContainsFunc(p.items, func(it *item) bool { return it.Disabled && p.lang.Cues.In(it.Name).Any(language.Loading) })
	r.Wait = working || len(p.items) <= 2 && p.lang.Cues.In(p.Heading+"\n"+strings.Join(p.Messages, "\n")).Any(language.Loading) && !p.saysItWorked()
	entering := slices.ContainsFunc(r.Controls, func(a trace.Appraisal) bool { return a.Need == trace.Needed })
	idle, acted := best < clearShare/3 && !entering && !p.news.Any(language.Failure), p.commits > 0 || p.just.of(language.Commit, language.Onward, language.Checkout, language.Book) == 1
	seeks := p.asks.of(language.Seek) == 1 && p.last.Moved && p.naming(p.text, false) >= one(len(p.names) > 0)
	unsent := p.entries > 0 || slices.ContainsFunc(p.items, func(it *item) bool { return it.Submits && len(p.formOf(it)) > 1 && it.Region == "main" })
	switch announced := p.lang.Cues.In(p.Heading).Any(language.Success) && p.last.Moved; {
	case acted && idle && p.saysItWorked():
		r.Done = surelyDone
	case acted && announced && !entering && len(p.items) <= 2*titleTerms:
		r.Done = perhapsDone
	case idle && !unsent && (p.committed && len(r.Met) == len(p.Parts) || seeks && p.own.share(p.title) > 0):
		r.Done = nothingLeft
	}
}
