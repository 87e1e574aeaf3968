package fitted

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// conventions are the senses that a label may offer and a goal may ask for.
var conventions = [...]language.Sense{
	"onward", "begin", "commit", "add", "buy", "book", "browse", "basket", "checkout", "sign_up", "log_in", "guest", "account",
	"subscribe", "search", "menu", "keep", "skip", "agree", "decline", "close", "back", "undo", "reset", "sideshow", "home", "edit",
	"view", "choose", "write", "approve", "complete", "copy", "download", "share", "compare", "filter", "settings", "seek",
}

// leanings says which conventions' senses something has, each as 0 or 1.
type leanings [len(conventions)]float64

func (l *leanings) of(senses ...language.Sense) (most float64) {
	for _, sense := range senses {
		most = max(most, l[slices.Index(conventions[:], sense)])
	}
	return most
}

func lean(known language.Senses) (l leanings) {
	for i, sense := range conventions {
		l[i] = one(known.Any(sense))
	}
	return l
}

// stems is a set of words' stems.
type stems map[string]bool

func stemsOf(words []string) stems {
	set := stems{}
	for _, word := range words {
		set[language.Stem(word)] = true
	}
	return set
}

// share is the part of some stems that s has.
func (s stems) share(of stems) (share float64) {
	for stem := range of {
		if s[stem] {
			share++
		}
	}
	return share / max(1, float64(len(of)))
}

// origin is where a value that might be entered comes from.
type origin int

const (
	told origin = iota
	toldFile
	partOfTold
	quoted
	named
	counted
	clocked
	dated
	mailed
	offered
)

// fact is a value that the user has in mind.
type fact struct {
	origin origin
	// name is the key in the task's data, or the goal's words round the value.
	name, value string
	stems       stems
	kind        language.Sense
}

// aim is a goal and its data, as a Judge understands them.
type aim struct {
	lang *language.Language
	// whole is as much of the goal as a sentence model is given.
	whole        string
	words, terms []string
	// own are the goal's stems, given those of the data's values, and refused those that the goal rules out.
	own, given, keys, refused stems
	// names are the things that are called by name, in the goal or the data.
	names []stems
	facts []fact
	days  []string
	asks  leanings
	sides []int
	wants []want

	// labels holds what was made of each label so far, and meanings what the network made of each text.
	labels, meanings sync.Map
}

const mostAims, mostTerms, mostClauses, longestName = 64, 40, 8, 6

var (
	sentenceBreak = regexp.MustCompile(`[.?!;:](?:\s+|$)|[。？！；]`)
	clauseBreak   = regexp.MustCompile(`[.?!,;:](?:\s+|$)|[。？！，、；]| (?:and then|and|then|but|so that|because) `)
	quotation     = regexp.MustCompile(`["“«„「]([^"“”«»「」]+)["”»“」]|(?:^|\s)['‘]([^'’]+)['’](?:$|[\s.,])`)
	capitals      = regexp.MustCompile(`\s\p{Lu}[\pL\d&+-]*(?:(?: of| the| of the| &)? [\p{Lu}\d][\pL\d+-]*(?:\.\d+)*)*`)
	emailAddress  = regexp.MustCompile(`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`)
	isoDate       = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	amount        = regexp.MustCompile(`\b\d+(?:[.,]\d+)?\b`)
	camel         = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

func clausesOf(goal string, lang *language.Language) (clauses []string) {
	for _, clause := range clauseBreak.Split(goal, mostClauses) {
		if len(lang.Terms(clause)) > 0 {
			clauses = append(clauses, strings.TrimSpace(clause))
		}
	}
	return clauses
}

func partsOf(goal string) []string {
	lang := language.Of(goal)
	parts := slices.DeleteFunc(clausesOf(goal, lang), func(clause string) bool { return !lang.Goals.In(clause).Any(conventions[:]...) })
	if len(parts) < 2 {
		return []string{goal}
	}
	return parts
}

func (j *Judge) aimOf(q trace.Question) *aim {
	key := fmt.Sprintf("%q", []any{q.Goal, q.Data, q.Secrets, q.Files, q.Today})
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.aims[key] == nil {
		if len(j.aims) == mostAims {
			clear(j.aims)
		}
		j.aims[key] = readAim(q)
	}
	return j.aims[key]
}

func readAim(q trace.Question) *aim {
	lang := language.Of(q.Goal)
	a := &aim{lang: lang, words: language.Words(q.Goal), given: stems{}, keys: stems{}, refused: stems{}}
	a.whole, a.asks, a.sides = firstWords(q.Goal, mostWords), lean(lang.Goals.In(q.Goal)), sidesOf(language.Plain(q.Goal))
	for _, term := range lang.Terms(q.Goal) {
		if n, ok := lang.Number(term); ok {
			term = strconv.Itoa(n)
		}
		if len(a.terms) < mostTerms && !slices.Contains(a.terms, term) {
			a.terms = append(a.terms, term)
		}
	}
	a.own = stemsOf(a.terms)
	for _, clause := range clausesOf(q.Goal, lang) {
		const scope = 4
		words := language.Words(clause)
		for _, hit := range lang.Goals.Find(words) {
			if hit.Any(language.Negation) {
				maps.Copy(a.refused, stemsOf(words[hit.To:min(len(words), hit.To+scope)]))
			}
		}
	}
	a.readData(q)
	a.readGoal(q)
	for _, f := range a.facts {
		if f.origin <= named && len(f.stems) <= longestName && len(f.stems) > 0 {
			a.names = append(a.names, f.stems)
		}
		if day, err := time.Parse(time.DateOnly, isoDate.FindString(f.value)); err == nil {
			a.days = append(a.days, day.Format(time.DateOnly))
			maps.Copy(a.given, stemsOf(language.Words(day.Format("Mon Monday Jan January 2"))))
		} else if f.origin == told && len(f.stems) <= longestName {
			maps.Copy(a.given, f.stems)
		}
	}
	a.listWants(q.Goal)
	return a
}

func (a *aim) know(from origin, name, value string) {
	if !slices.ContainsFunc(a.facts, func(f fact) bool { return from > partOfTold && trace.Fold(f.value) == trace.Fold(value) }) {
		a.facts = append(a.facts, fact{from, name, value, stemsOf(a.lang.Terms(value)), kindOf(a.lang, name)})
	}
}

func (a *aim) readData(q trace.Question) {
	for _, key := range slices.Sorted(maps.Keys(q.Data)) {
		name := strings.ReplaceAll(camel.ReplaceAllString(key, "$1 $2"), "_", " ")
		a.know(told, name, q.Data[key])
		maps.Copy(a.keys, stemsOf(a.lang.Terms(name)))
		if first, last, two := strings.Cut(q.Data[key], " "); two && kindOf(a.lang, name) == "name" {
			a.know(partOfTold, "first name", first)
			a.know(partOfTold, "last name", last)
		}
	}
	part := func(kind language.Sense) int {
		return slices.IndexFunc(a.facts, func(f fact) bool { return f.kind == kind && f.origin == told })
	}
	if first, last := part("first_name"), part("last_name"); first >= 0 && last >= 0 {
		a.know(partOfTold, "full name", a.facts[first].value+" "+a.facts[last].value)
	}
	for _, name := range q.Secrets {
		a.know(told, name, "{{"+name+"}}")
	}
	for _, name := range q.Files {
		a.know(toldFile, name, name)
	}
}

// readGoal finds the values that the goal's own words give.
func (a *aim) readGoal(q trace.Question) {
	round := func(text string, at []int) string {
		before, after := strings.Fields(text[:at[0]]), strings.Fields(text[at[1]:])
		return strings.Join(slices.Concat(before[max(0, len(before)-3):], after[:min(2, len(after))]), " ")
	}
	each := func(from origin, pattern *regexp.Regexp, text string) {
		for _, at := range pattern.FindAllStringIndex(text, -1) {
			a.know(from, round(text, at), strings.Trim(text[at[0]:at[1]], ` "“”«»„「」'‘’.,`))
		}
	}
	each(quoted, quotation, q.Goal)
	each(mailed, emailAddress, q.Goal)
	each(dated, isoDate, q.Goal)
	for _, sentence := range sentenceBreak.Split(q.Goal, -1) {
		each(named, capitals, sentence)
	}
	each(counted, amount, isoDate.ReplaceAllString(q.Goal, ""))
	today, _ := time.Parse(time.DateOnly, q.Today) // the harness writes it
	for i, word := range a.words {
		near := strings.Join(a.words[max(0, i-2):min(len(a.words), i+3)], " ")
		if n, ok := a.lang.Number(word); ok {
			a.know(counted, near, strconv.Itoa(n))
		}
		if language.IsClock(word) {
			a.know(clocked, near, word)
		}
		if day, ok := a.dayAt(i, today); ok {
			a.know(dated, near, day.Format(time.DateOnly))
		}
	}
}

// dayAt reads the day that one of the goal's words names: a month beside a number, a weekday, today or tomorrow.
func (a *aim) dayAt(i int, today time.Time) (time.Time, bool) {
	word, cues := a.words[i], a.lang.Cues.In(a.words[i])
	if weekday, ok := a.lang.Weekday(word); ok && len(word) > 3 {
		return today.AddDate(0, 0, int(weekday-today.Weekday()+6)%7+1), true
	}
	if cues.Any(language.Tomorrow) {
		return today.AddDate(0, 0, 1), true
	}
	month, ok := a.lang.Month(word)
	day, year := 0, today.Year()
	for _, near := range a.words[max(0, i-2):min(len(a.words), i+3)] {
		if n, err := strconv.Atoi(strings.TrimRight(near, "stndrh")); err == nil && n > 1900 {
			year = n
		} else if err == nil && n <= 31 && day == 0 {
			day = n
		}
	}
	if ok && day > 0 {
		return time.Date(year, month, day, 0, 0, 0, 0, time.UTC), true
	}
	return today, cues.Any(language.Today)
}

// kindOf takes the first kind of field that a label names. A bare "name" yields to whatever it is the name of.
func kindOf(lang *language.Language, label string) (kind language.Sense) {
	for _, sense := range slices.Backward(lang.Fields.In(label)) {
		if sense != "end" && (kind == "" || sense != "name" && sense != "number") {
			kind = sense
		}
	}
	return kind
}
