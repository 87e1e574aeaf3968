package fitted

import (
	"embed"
	"iter"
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

// opposites are the pairs of data/opposites.txt, which a sentence model takes for nearly the same.
var opposites = sync.OnceValue(func() (pairs [][2][]string) {
	for _, pair := range rows("data/opposites.txt") {
		one, other, _ := strings.Cut(pair, "/")
		pairs = append(pairs, [2][]string{plainList(one), plainList(other)})
	}
	return pairs
})

func plainList(list string) []string {
	labels := strings.Split(list, "|")
	for i, label := range labels {
		labels[i] = language.Plain(label)
	}
	return labels
}

// sidesOf says, for each pair of opposites, which side a plain text takes: 1, -1, or 0 for neither or both.
func sidesOf(text string) []int {
	text = " " + text + " "
	sides := make([]int, len(opposites()))
	for i, pair := range opposites() {
		var found [2]string
		for side, phrases := range pair {
			for _, phrase := range phrases {
				if len(phrase) > len(found[side]) && strings.Contains(text, phrase) && strings.Contains(text, " "+phrase+" ") {
					found[side] = phrase
				}
			}
		}
		// "Oldest to newest" holds "newest", and is not on its side.
		if strings.Contains(found[0], found[1]) && found[0] != "" {
			sides[i] = 1
		} else if strings.Contains(found[1], found[0]) && found[1] != "" {
			sides[i] = -1
		}
	}
	return sides
}
