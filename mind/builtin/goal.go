package builtin

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// goal is what a user makes of a task's words.
type goal struct {
	text  string
	words words
	// flows are the conventional flows that the goal names, or seek if it only asks to find something.
	flows senses
	// asks are the senses that its words have as labels: a goal may well be to cancel or to log out.
	asks senses
	// things are the runs of words that say what is wanted: "flat white", "pickup".
	things []words
	// items are the things that are wanted each for its own sake: the first, and any after "and".
	items []words
	// proper holds the first of the things that is written as a name: "Maria" in "Reply to the message from Maria".
	proper []words
	// count is how many of the first thing are wanted, and number the first small number anywhere.
	count, number int
	quoted        string
	clock         string
}

const (
	conjunction sense = "and"
	called      sense = "called"
)

var quotedPattern = regexp.MustCompile(`["“«„]([^"“”«»]+)["”»“]|(?:^|\s)['‘]([^'’]+)['’](?:$|[\s.,])`)

var capitalPattern = regexp.MustCompile(`(?: \p{Lu}[\p{L}\d-]*)+`)

var namePattern = regexp.MustCompile(`^[\p{L}\d-]+(?: [\p{Lu}\d][\p{L}\d-]*)*`)

func readGoal(text string) goal {
	l := known()
	g := goal{text: text, words: split(text), count: 1}
	g.asks = l.labels.senses(g.words)
	if m := quotedPattern.FindStringSubmatch(text); m != nil {
		g.quoted = m[1] + m[2]
	}

	conventional := make([]senses, len(g.words))
	for _, h := range l.goals.find(g.words) {
		g.flows = append(g.flows, h.senses...)
		if h.senses.any(called) && g.quoted == "" {
			g.quoted = nameAfter(text, g.words[h.to-1])
		}
		for i := h.from; i < h.to; i++ {
			conventional[i] = h.senses
		}
	}
	if g.flows.any(buy, add, book, signUp, logIn, subscribe, commit, keep) {
		g.flows = slices.DeleteFunc(g.flows, func(s sense) bool { return s == seek })
	}

	var run words
	isItem := true
	endRun := func() {
		if len(run) == 0 {
			return
		}
		g.things = append(g.things, run)
		if isItem {
			g.items = append(g.items, run)
		}
		run, isItem = nil, false
	}
	for i, word := range g.words {
		switch n := smallNumber(word); {
		case isClock(word):
			endRun()
			g.clock = word
		case n > 0 && len(run) == 0:
			if g.number == 0 {
				g.number = n
			}
			if len(g.things) == 0 && i > 0 && conventional[i-1].any(buy, add, commit) && g.shops() {
				g.count = n
			}
		case conventional[i] != nil:
			endRun()
			isItem = len(g.things) == 0 || conventional[i].any(conjunction) || isItem && conventional[i].any(buy, add)
		case l.filler[word]:
			endRun()
		case i == 0 && len(g.words) > 2 && (l.filler[g.words[1]] || smallNumber(g.words[1]) > 0):
			// A verb that the lexicon lacks, as in "Grab a coffee".
		default:
			run = append(run, word)
		}
	}
	endRun()
	g.proper = firstName(text, g.things)
	return g
}

// firstName returns the first thing whose words all have a capital, if any.
func firstName(text string, things []words) []words {
	capitalised := split(strings.Join(capitalPattern.FindAllString(text, -1), " "))
	if i := slices.IndexFunc(things, func(thing words) bool { return capitalised.share(thing) == 1 }); i >= 0 {
		return things[i : i+1]
	}
	return nil
}

// nameAfter returns the name that follows a word such as "called": one word, and any capitalised ones after it.
func nameAfter(text, word string) string {
	_, rest, _ := strings.Cut(text, word+" ")
	return namePattern.FindString(rest)
}

// smallNumber reads a count, in figures or in words, or gives 0.
func smallNumber(word string) int {
	if n, err := strconv.Atoi(word); err == nil && n <= 31 {
		return n
	}
	return known().numbers[word]
}

// shops reports whether the goal needs something put in a basket.
func (g goal) shops() bool { return g.flows.any(buy, add) }

// realise finds that a goal which names no flow is a purchase, on seeing that the thing it names is for sale.
func (p *pursuit) realise(s *scene) {
	if p.goal.flows.any(buy, add, book, signUp, logIn, subscribe, commit, keep, seek) {
		return
	}
	if s.first(func(o *option) bool { return (o.priced() || o.senses.any(add, buy)) && p.names(o) == 1 }) != nil {
		p.goal.flows = append(p.goal.flows, buy)
	}
}

// naming is how fully a text names the best named of some things, from 0 to 1.
func naming(text words, things []words) float64 {
	best := 0.0
	for _, thing := range things {
		best = max(best, text.share(thing))
	}
	return best
}

// unmet returns those of the things that the user has yet to pick.
func (p *pursuit) unmet(things []words) []words {
	return slices.DeleteFunc(slices.Clone(things), func(thing words) bool { return p.met[thing.String()] })
}

// meet notes the things that a text names as picked.
func (p *pursuit) meet(text words, least float64) {
	p.met[text.String()] = true
	for _, thing := range p.goal.things {
		if text.share(thing) >= least {
			p.met[thing.String()] = true
		}
	}
}
