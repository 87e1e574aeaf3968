package model

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// textBytes is how much of a screen's text the user is told.
	textBytes = 2000
	// cardChars is how much of a card's text may follow its title.
	cardChars = 120
)

// prose is the lines of a screen's text that its heading, messages and controls do not already say.
func prose(screen trace.Screen) (loose []string, onCard map[int]string) {
	controls := offered(screen)
	onCard = map[int]string{}
	title := -1
	for line := range strings.Lines(screen.Text) {
		line = strings.TrimSpace(line)
		switch {
		case onlyNames(line, controls):
			title = soleNamed(line, controls)
		case line == screen.Heading || slices.Contains(screen.Messages, line):
			title = -1
		case title >= 0 && holds(controls[title:], line) && len(onCard[controls[title].ID]+line) < cardChars:
			id := controls[title].ID
			onCard[id] = strings.TrimSpace(onCard[id] + " " + llm.Data(line, cardChars))
		default:
			title, loose = -1, append(loose, line)
		}
	}
	return loose, onCard
}

// onlyNames reports whether a line is nothing but the names of controls, as a row of links is.
func onlyNames(line string, controls []trace.Control) bool {
	for line != "" {
		longest := 0
		for _, c := range controls {
			if strings.HasPrefix(line, c.Name) {
				longest = max(longest, len(c.Name))
			}
		}
		if longest == 0 {
			return false
		}
		line = strings.TrimSpace(line[longest:])
	}
	return true
}

// soleNamed is the place of the only control with a name, or -1.
func soleNamed(name string, controls []trace.Control) int {
	named := func(c trace.Control) bool { return c.Name == name }
	if i := slices.IndexFunc(controls, named); i >= 0 && !slices.ContainsFunc(controls[i+1:], named) {
		return i
	}
	return -1
}

// holds reports whether a line is on the card whose title is the first of these controls.
func holds(from []trace.Control, line string) bool {
	return len(from) > 1 && sameCard(from[0], from[1]) && strings.Contains(from[1].Context, line)
}
