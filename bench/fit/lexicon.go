package main

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// lexicon reads what people expect behind common labels. lexicon/common.txt gives the format.
type lexicon struct{ entries []entry }

// entry is one meaning. holds has the first labels of the narrower entries that people expect under it.
type entry struct{ labels, phrases, holds []string }

func (l *lexicon) read(line string) error {
	labels, expected, _ := strings.Cut(line, ": ")
	e := entry{labels: strings.Split(labels, " | ")}
	for phrase := range strings.SplitSeq(expected, "; ") {
		if label, ok := strings.CutPrefix(phrase, ">"); ok {
			e.holds = append(e.holds, label)
		} else {
			e.phrases = append(e.phrases, phrase)
		}
	}
	l.entries = append(l.entries, e)
	return nil
}

// samples puts each phrase to a menu of one of its entry's labels, or of an entry that holds it, among some others.
func (l *lexicon) samples() (all []sample) {
	const menuSize = 9
	for _, e := range l.entries {
		random := chance(e.labels[0])
		holders := slices.DeleteFunc(slices.Clone(l.entries), func(other entry) bool { return !slices.Contains(other.holds, e.labels[0]) })
		for _, phrase := range e.phrases {
			rights := []entry{e}
			if len(holders) > 0 {
				rights = append(rights, holders[random.IntN(len(holders))])
			}
			for _, right := range rights {
				shown := []entry{right}
				for len(shown) < menuSize {
					other := l.entries[random.IntN(len(l.entries))]
					if other.labels[0] != e.labels[0] && !slices.Contains(other.holds, e.labels[0]) {
						shown = append(shown, other)
					}
				}
				s := sample{app: "lexicon", weight: 0.5, source: phrased}
				s.Goal, s.Parts = phrase, []string{phrase}
				for i, at := range random.Perm(menuSize) {
					if s.add(shown[at].labels[random.IntN(len(shown[at].labels))]); at == 0 {
						s.reading.Controls = []trace.Appraisal{{Control: i + 1, Appeal: 85}}
					}
				}
				all = append(all, s)
			}
		}
	}
	return all
}
