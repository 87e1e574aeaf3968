package language

import (
	"slices"
	"strings"
)

// Sense is what a phrase means by convention. The files under vocabulary/ have these and more.
type Sense string

// Senses of labels. A goal that asks for the same has the same sense.
const (
	Onward   Sense = "onward"
	Begin    Sense = "begin"
	Commit   Sense = "commit"
	Add      Sense = "add"
	Buy      Sense = "buy"
	Book     Sense = "book"
	Basket   Sense = "basket"
	Checkout Sense = "checkout"
	SignUp   Sense = "sign_up"
	LogIn    Sense = "log_in"
	Skip     Sense = "skip"
	Agree    Sense = "agree"
	Decline  Sense = "decline"
	Close    Sense = "close"
	Back     Sense = "back"
	Home     Sense = "home"
	Edit     Sense = "edit"
	Search   Sense = "search"
)

// Senses that only goals have.
const (
	Seek     Sense = "seek"
	Called   Sense = "called"
	And      Sense = "and"
	Negation Sense = "negation"
)

// Senses of a page's text.
const (
	Cookies  Sense = "cookies"
	Offer    Sense = "offer"
	Success  Sense = "success"
	Failure  Sense = "error"
	Curt     Sense = "curt"
	Missing  Sense = "missing"
	Loading  Sense = "loading"
	Optional Sense = "optional"
	Terms    Sense = "terms"
	Prompt   Sense = "prompt"
	Again    Sense = "again"
	Today    Sense = "today"
	Tomorrow Sense = "tomorrow"
)

// Senses are those that some text has.
type Senses []Sense

// Any reports whether one of the wanted senses is there.
func (s Senses) Any(wanted ...Sense) bool {
	return slices.ContainsFunc(wanted, func(w Sense) bool { return slices.Contains(s, w) })
}

// Phrasebook maps a phrase, its words a space apart, to its senses. The start of a phrase maps to none.
type Phrasebook map[string]Senses

func (b Phrasebook) learn(entries map[Sense]string) {
	for sense, list := range entries {
		for phrase := range strings.SplitSeq(list, ",") {
			words := Words(phrase)
			for n := 1; n <= len(words); n++ {
				start := strings.Join(words[:n], " ")
				if b[start] = append(Senses{}, b[start]...); n == len(words) {
					b[start] = slices.Compact(slices.Sorted(slices.Values(append(b[start], sense))))
				}
			}
		}
	}
}

// Hit is a known phrase: the words from one index up to another.
type Hit struct {
	Senses
	From, To int
}

// Find reads left to right and takes the longest phrase at each place, so "continue shopping" is not "continue".
func (b Phrasebook) Find(words []string) (hits []Hit) {
	for from := 0; from < len(words); {
		longest := Hit{To: from + 1}
		for to := from + 1; to <= len(words); to++ {
			found, known := b[strings.Join(words[from:to], " ")]
			if !known {
				break
			}
			if len(found) > 0 {
				longest = Hit{found, from, to}
			}
		}
		if longest.Senses != nil {
			hits = append(hits, longest)
		}
		from = longest.To
	}
	return hits
}

// In gives the senses of all the phrases in a text, in order.
func (b Phrasebook) In(text string) (all Senses) {
	for _, hit := range b.Find(Words(text)) {
		all = append(all, hit.Senses...)
	}
	return all
}

// Label gives the senses of a control's name. A known phrase counts if it is all that the label says, opens a short
// one, or is the verb that ends it: "View bag" is a basket, and "Tote bag" is not.
func (l *Language) Label(name string) (all Senses) {
	const short, brief = 6, 4
	words := slices.DeleteFunc(Words(name), IsNumber)
	hits := l.Labels.Find(words)
	explained := true
	for i, word := range words {
		explained = explained && (l.filler[word] || slices.ContainsFunc(hits, func(h Hit) bool { return h.From <= i && i < h.To }))
	}
	for _, h := range hits {
		if explained || h.From == 0 && len(words)-h.To < short || len(words) <= brief && h.To == len(words) && h.Any(Commit, Checkout, SignUp, LogIn) {
			all = append(all, h.Senses...)
		}
	}
	return all
}
