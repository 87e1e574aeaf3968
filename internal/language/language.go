package language

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
)

// Language is the vocabulary of one language. Its phrasebooks hold the English phrases too, which apps everywhere borrow.
type Language struct {
	// Code is empty for a language that has no vocabulary here.
	Code                        string
	Labels, Goals, Fields, Cues Phrasebook
	// Signs and Wording are for those who study trials and propose changes.
	Signs   Phrasebook
	Wording Wording

	filler, known             map[string]bool
	scripts                   []*unicode.RangeTable
	numbers, months, weekdays []string
}

// file is a vocabulary as it is written. en.yaml explains the sections.
type file struct {
	Labels, Goals, Fields, Cues, Signs                 map[Sense]string
	Wording                                            Wording
	Filler, Numbers, Months, Weekdays, Common, Scripts string
}

//go:embed vocabulary
var vocabulary embed.FS

func read(name string) (f file) {
	data, err := vocabulary.ReadFile(name)
	if err == nil {
		err = yaml.UnmarshalWithOptions(data, &f, yaml.Strict())
	}
	if err != nil {
		panic(name + ": " + err.Error())
	}
	return f
}

func setOf(words []string) map[string]bool {
	set := map[string]bool{}
	for _, word := range words {
		set[word] = true
	}
	return set
}

func build(code string, own, english file) *Language {
	l := &Language{
		Code: code, Labels: Phrasebook{}, Goals: Phrasebook{}, Fields: Phrasebook{}, Cues: Phrasebook{}, Signs: Phrasebook{},
		Wording: own.Wording,
		filler:  setOf(Words(own.Filler)), numbers: Words(own.Numbers), months: Words(own.Months), weekdays: Words(own.Weekdays),
	}
	for _, f := range []file{own, english} {
		l.Labels.learn(f.Labels)
		l.Fields.learn(f.Fields)
		l.Cues.learn(f.Cues)
		l.Signs.learn(f.Signs)
	}
	l.Goals.learn(own.Goals)
	said := []string{own.Filler, own.Common, own.Months, own.Weekdays}
	for _, section := range []map[Sense]string{own.Labels, own.Goals, own.Fields, own.Cues} {
		said = slices.AppendSeq(said, maps.Values(section))
	}
	l.known = setOf(Words(strings.Join(said, " ")))
	for name := range strings.FieldsSeq(own.Scripts) {
		l.scripts = append(l.scripts, unicode.Scripts[name])
	}
	return l
}

var englishFile = sync.OnceValue(func() file { return read("vocabulary/en.yaml") })

// English is the language of text that shows no other.
var English = sync.OnceValue(func() *Language { return build("en", englishFile(), file{}) })

// others start with the one that stands for any language without a vocabulary.
var others = sync.OnceValue(func() []*Language {
	all := []*Language{build("", file{Wording: Wording{Back: "← %s", Onward: "%s"}}, englishFile())}
	names, _ := fs.Glob(vocabulary, "vocabulary/*.yaml") // the pattern is well formed
	for _, name := range names {
		if code := strings.TrimSuffix(path.Base(name), ".yaml"); code != English().Code {
			all = append(all, build(code, read(name), englishFile()))
		}
	}
	return all
})

var placeholder = setOf(strings.Fields("lorem ipsum dolor amet consectetur adipiscing elit eiusmod tempor incididunt labore dolore aliqua veniam nostrud"))

// Of gives the one language of a screen or a goal. It goes by the words, since prototypes claim lang="en" whatever they
// hold, and a few borrowed words on a menu do not change it.
func Of(text string) *Language {
	seen, votes := map[string]bool{}, map[*Language]int{}
	english, foreign := 0, 0
	for line := range strings.Lines(text) {
		words := Words(line)
		if slices.ContainsFunc(words, func(word string) bool { return placeholder[word] }) {
			continue
		}
		for _, word := range words {
			first, size := utf8.DecodeRuneInString(word)
			latin := unicode.Is(unicode.Latin, first)
			if seen[word] || !unicode.IsLetter(first) || size == len(word) && latin {
				continue
			}
			if seen[word] = true; English().known[word] {
				english++
				continue
			}
			claimed := len(word) > utf8.RuneCountInString(word)
			for _, l := range others() {
				if l.known[word] || unicode.In(first, l.scripts...) {
					votes[l], claimed = votes[l]+1, true
				}
				if l.Code == "ja" && unicode.In(first, l.scripts...) {
					votes[l] += 3 // Japanese has China's characters too
				}
			}
			if !latin {
				foreign++
			}
			if claimed {
				foreign++
			}
		}
	}
	// A long page with hardly an English word is in a language that has no vocabulary here.
	if foreign < english+2 && (len(seen) < 25 || english*20 >= len(seen)) {
		return English()
	}
	best := slices.MaxFunc(others(), func(a, b *Language) int { return votes[a] - votes[b] })
	if votes[best]*10 < len(seen) {
		return others()[0]
	}
	return best
}

// Shown gives the language of the first text that shows one. Unlike Of, it never takes English for granted.
func Shown(texts ...string) *Language {
	for _, text := range texts {
		if l := Of(text); l != English() || slices.ContainsFunc(Words(text), func(word string) bool { return l.known[word] && !IsNumber(word) }) {
			return l
		}
	}
	return others()[0]
}

// Terms are the words of text that carry its meaning.
func (l *Language) Terms(text string) []string {
	return slices.DeleteFunc(Words(text), func(word string) bool { return l.filler[word] })
}

// Number reads a count from two upward in words, or any in figures.
func (l *Language) Number(word string) (n int, ok bool) {
	if at := slices.Index(l.numbers, word); at >= 0 {
		return at + 2, true
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// Month reads a month's name, or its first three letters.
func (l *Language) Month(word string) (time.Month, bool) {
	at := slices.IndexFunc(l.months, func(name string) bool { return word == name || word == name[:3] })
	return time.Month(at + 1), at >= 0
}

// Weekday reads a day's name, or its first three letters.
func (l *Language) Weekday(word string) (time.Weekday, bool) {
	at := slices.IndexFunc(l.weekdays, func(name string) bool { return word == name || word == name[:3] })
	return time.Weekday(at), at >= 0
}

var icons = sync.OnceValue(func() map[string]string {
	data, _ := vocabulary.ReadFile("vocabulary/icons.txt") // it is embedded
	names := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if name, identities, ok := strings.Cut(line, ":"); ok && line[0] != '#' {
			for identity := range strings.FieldsSeq(identities) {
				names[identity] = name
			}
		}
	}
	return names
})

// iconStyle matches the parts of an icon's identity that say how it is drawn, not what it shows.
var iconStyle = regexp.MustCompile(`^(circle|square)-|-(circle|square|outlined?|filled|solid|rounded|icon|alt|line)$|-?\d$`)

// Icon gives the usual English name of an icon or a symbol that nearly everyone can read, or "".
func Icon(identity string) string {
	if name := icons()[identity]; name != "" {
		return name
	}
	return icons()[iconStyle.ReplaceAllString(strings.ToLower(identity), "")]
}
