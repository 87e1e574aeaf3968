package builtin

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

// sense is what a phrase or an icon means by convention. The files under conventions/ give the phrases.
type sense string

// The senses of labels. Goals share those that name a flow.
const (
	onward    sense = "onward"
	begin     sense = "begin"
	commit    sense = "commit"
	add       sense = "add"
	buy       sense = "buy"
	book      sense = "book"
	browse    sense = "browse"
	basket    sense = "basket"
	checkout  sense = "checkout"
	increase  sense = "increase"
	signUp    sense = "sign_up"
	logIn     sense = "log_in"
	guest     sense = "guest"
	account   sense = "account"
	subscribe sense = "subscribe"
	search    sense = "search"
	menu      sense = "menu"
	skip      sense = "skip"
	agree     sense = "agree"
	decline   sense = "decline"
	shut      sense = "close"
	retreat   sense = "back"
	undo      sense = "undo"
	sideshow  sense = "sideshow"
	keep      sense = "keep"
	seek      sense = "seek"
)

// The senses of a page's text.
const (
	cueCookies  sense = "cookies"
	cueAge      sense = "age"
	cueOffer    sense = "offer"
	cueSuccess  sense = "success"
	cueAdded    sense = "added"
	cueError    sense = "error"
	cueLoading  sense = "loading"
	cueEmpty    sense = "empty"
	cueOptional sense = "optional"
	cueTerms    sense = "terms"
	cuePrompt   sense = "prompt"
	cueAgain    sense = "again"
	cueTomorrow sense = "tomorrow"
	cueToday    sense = "today"
)

type senses []sense

func (s senses) any(wanted ...sense) bool {
	return slices.ContainsFunc(wanted, func(w sense) bool { return slices.Contains(s, w) })
}

// phrasebook maps a phrase, its words joined by spaces, to its senses. The start of a phrase maps to none.
type phrasebook map[string]senses

func (b phrasebook) learn(entries map[sense]string) {
	for meaning, list := range entries {
		for phrase := range strings.SplitSeq(list, ",") {
			w := split(phrase)
			for n := 1; n < len(w); n++ {
				start := w[:n].String()
				b[start] = append(senses{}, b[start]...)
			}
			all := append(b[w.String()], meaning)
			slices.Sort(all)
			b[w.String()] = slices.Compact(all)
		}
	}
}

// hit is a known phrase: the words from one index up to another.
type hit struct {
	senses   senses
	from, to int
}

// find reads left to right and takes the longest phrase at each place, so "continue shopping" is not "continue".
func (b phrasebook) find(w words) []hit {
	var hits []hit
	for from := 0; from < len(w); {
		longest := hit{to: from + 1}
		for to := from + 1; to <= len(w); to++ {
			found, known := b[w[from:to].String()]
			if !known {
				break
			}
			if len(found) > 0 {
				longest = hit{found, from, to}
			}
		}
		if longest.senses != nil {
			hits = append(hits, longest)
		}
		from = longest.to
	}
	return hits
}

func (b phrasebook) senses(w words) senses {
	var all senses
	for _, h := range b.find(w) {
		all = append(all, h.senses...)
	}
	return all
}

// lexicon is all that users know of words and icons. Languages are merged, since pages often misstate theirs.
type lexicon struct {
	labels, goals, fields, cues phrasebook
	filler                      map[string]bool
	numbers                     map[string]int
	general
}

// general is the part of the lexicon that belongs to no language.
type general struct {
	// Universal and Common map senses to icons that everyone knows, and that most people do.
	Universal    map[sense][]string `json:"universal"`
	Common       map[sense][]string `json:"common"`
	Autocomplete map[string]sense   `json:"autocomplete"`
	Answers      map[sense]string   `json:"answers"`
}

type language struct {
	Labels  map[sense]string `json:"labels"`
	Goals   map[sense]string `json:"goals"`
	Fields  map[sense]string `json:"fields"`
	Cues    map[sense]string `json:"cues"`
	Filler  string           `json:"filler"`
	Numbers string           `json:"numbers"`
}

//go:embed conventions
var conventionFiles embed.FS

var known = sync.OnceValue(func() *lexicon {
	l := &lexicon{
		labels: phrasebook{}, goals: phrasebook{}, fields: phrasebook{}, cues: phrasebook{},
		filler: map[string]bool{}, numbers: map[string]int{},
		general: load[general]("conventions/general.yaml"),
	}
	for _, lang := range languages() {
		l.labels.learn(lang.Labels)
		l.goals.learn(lang.Goals)
		l.fields.learn(lang.Fields)
		l.cues.learn(lang.Cues)
		for _, word := range split(lang.Filler) {
			l.filler[word] = true
		}
		for i, word := range split(lang.Numbers) {
			l.numbers[word] = i + 2
		}
	}
	return l
})

func languages() []language {
	files, _ := fs.Glob(conventionFiles, "conventions/languages/*.yaml") // the pattern is well formed
	var all []language
	for _, file := range files {
		all = append(all, load[language](file))
	}
	return all
}

func load[T any](file string) T {
	var value T
	data, err := conventionFiles.ReadFile(file)
	if err == nil {
		err = yaml.UnmarshalWithOptions(data, &value, yaml.Strict())
	}
	if err != nil {
		panic(file + ": " + err.Error())
	}
	return value
}

// content drops the words that carry no meaning of their own.
func (l *lexicon) content(w words) words {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return l.filler[word] })
}

// label gives the senses of a control's name. A known phrase counts if it is all that the label says, opens a short
// one, or is the verb that ends it: "View bag" is a basket, and "Tote bag" is not.
func (l *lexicon) label(w words) senses {
	const short = 6
	hits := l.labels.find(w)
	if len(hits) == 0 {
		return nil
	}
	spoken, unexplained := 0, 0
	for i, word := range w {
		if isNumber(word) {
			continue
		}
		spoken++
		if !l.filler[word] && !slices.ContainsFunc(hits, func(h hit) bool { return h.from <= i && i < h.to }) {
			unexplained++
		}
	}
	var all senses
	for _, h := range hits {
		if unexplained == 0 || h.from == 0 && spoken-h.to < short || spoken <= 4 && h.senses.any(commit, checkout, signUp, logIn) && h.to == len(w) {
			all = append(all, h.senses...)
		}
	}
	return all
}

// iconSenses looks an icon up by its identity, or by a longer one such as "shopping-cart-outline" or "trash2".
func iconSenses(icons map[sense][]string, identity string) senses {
	var all senses
	for meaning, names := range icons {
		if slices.ContainsFunc(names, func(name string) bool {
			return identity == name || len(name) > 3 && strings.HasPrefix(strings.TrimRight(identity, "123")+"-", name+"-")
		}) {
			all = append(all, meaning)
		}
	}
	slices.Sort(all)
	return all
}
