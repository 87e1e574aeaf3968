package fitted

import (
	"embed"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/ghostloop/ghostloop/internal/language"
)

//go:embed data
var data embed.FS

// rows yields the lines of a data file, less blanks and comments, each cut at its first colon.
func rows(file string) iter.Seq2[string, string] {
	content, err := data.ReadFile(file)
	if err != nil {
		panic(err)
	}
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(string(content)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			if head, rest, _ := strings.Cut(line, ":"); !yield(strings.TrimSpace(head), strings.TrimSpace(rest)) {
				return
			}
		}
	}
}

// lexicon is what people expect behind common labels, from data/lexicon, and the pairs of data/opposites.txt.
type lexicon struct {
	entries []entry
	// byLabel lists the entries of a label, one for each of its meanings.
	byLabel   map[string][]int
	opposites [][2][]string
}

// entry is one meaning. Its labels are in the form that language.Plain gives.
type entry struct {
	labels, phrases []string
	// holds are narrower entries that people expect to find under this one.
	holds []int
}

var theLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{byLabel: map[string][]int{}}
	files, _ := fs.Glob(data, "data/lexicon/*.txt")
	var held [][]string
	byFirstLabel := map[string]int{}
	for _, file := range files {
		for labels, expected := range rows(file) {
			e, narrower := entry{labels: plainList(labels)}, []string(nil)
			for phrase := range strings.SplitSeq(expected, "; ") {
				if label, ok := strings.CutPrefix(phrase, ">"); ok {
					narrower = append(narrower, language.Plain(label))
				} else {
					e.phrases = append(e.phrases, phrase)
				}
			}
			for _, label := range e.labels {
				l.byLabel[label] = append(l.byLabel[label], len(l.entries))
			}
			byFirstLabel[e.labels[0]] = len(l.entries)
			l.entries, held = append(l.entries, e), append(held, narrower)
		}
	}
	for i, labels := range held {
		for _, label := range labels {
			narrower, ok := byFirstLabel[label]
			if !ok {
				panic("no entry of the lexicon starts with " + label)
			}
			l.entries[i].holds = append(l.entries[i].holds, narrower)
		}
	}
	for _, pair := range rows("data/opposites.txt") {
		one, other, _ := strings.Cut(pair, "/")
		l.opposites = append(l.opposites, [2][]string{plainList(one), plainList(other)})
	}
	return l
})

func plainList(list string) []string {
	labels := strings.Split(list, "|")
	for i, label := range labels {
		labels[i] = language.Plain(label)
	}
	return labels
}

// texts lists every label and phrase once.
func (l *lexicon) texts() []string {
	texts := []string{}
	for _, e := range l.entries {
		texts = append(append(texts, e.labels...), e.phrases...)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// synonyms are the labels of all the entries that have label.
func (l *lexicon) synonyms(label string) []string {
	var synonyms []string
	for _, i := range l.byLabel[label] {
		synonyms = append(synonyms, l.entries[i].labels...)
	}
	return synonyms
}

// leanings says, for each pair of opposites, which side a plain text takes: 1, -1, or 0 for neither or both.
func (l *lexicon) leanings(text string) []int {
	leanings := make([]int, len(l.opposites))
	for i, pair := range l.opposites {
		var found [2]string
		for side, phrases := range pair {
			for _, phrase := range phrases {
				if len(phrase) > len(found[side]) && strings.Contains(" "+text+" ", " "+phrase+" ") {
					found[side] = phrase
				}
			}
		}
		// "Oldest to newest" holds "newest", and is not on its side.
		if strings.Contains(found[0], found[1]) && found[0] != "" {
			leanings[i] = 1
		} else if strings.Contains(found[1], found[0]) && found[1] != "" {
			leanings[i] = -1
		}
	}
	return leanings
}
