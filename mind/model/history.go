package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// recent is how many steps are remembered whole. Of those before, only the targets remain, and only so many.
	recent       = 4
	earlierChars = 120
)

// history is the user's memory of the journey. Its size is bounded, so a late step costs little more than an early one.
type history struct {
	done []memory
	// pending is the action last chosen, until its effect is known.
	pending *memory
}

type memory struct {
	verb         trace.Verb
	target, text string
	effect       trace.Effect
}

func (h *history) add(action trace.Action, screen trace.Screen) {
	h.pending = &memory{verb: action.Verb, text: action.Text}
	if c, ok := screen.Control(action.Control); ok {
		h.pending.target = c.Label()
	}
}

// learn takes the effect of the pending action. A stale one was never taken, and is forgotten.
func (h *history) learn(effect *trace.Effect) {
	if h.pending != nil && effect != nil && !effect.Stale {
		h.pending.effect = *effect
		h.done = append(h.done, *h.pending)
	}
	h.pending = nil
}

func (h *history) lines() []string {
	split := max(len(h.done)-recent, 0)
	var lines []string
	if split > 0 {
		lines = append(lines, fmt.Sprintf("%d earlier steps: %s", split, targets(h.done[:split])))
	}
	for i, m := range h.done[split:] {
		lines = append(lines, m.line(split+i == len(h.done)-1))
	}
	return lines
}

// targets names the latest distinct controls used, oldest first.
func targets(steps []memory) string {
	var names []string
	room := earlierChars
	for _, m := range slices.Backward(steps) {
		name := llm.Data(m.target, 24)
		if name == "" || slices.Contains(names, name) {
			continue
		}
		if room -= len(name) + 2; room < 0 {
			break
		}
		names = append(names, name)
	}
	slices.Reverse(names)
	return strings.Join(names, ", ")
}

func (m memory) line(latest bool) string {
	line := strings.TrimSpace(string(m.verb) + " " + llm.Data(m.target, 30))
	if m.text != "" {
		line += ` "` + llm.Data(m.text, 30) + `"`
	}
	switch e := m.effect; {
	case e.Refused != "":
		line += ": could not, " + llm.Data(e.Refused, 80)
	case e.Left != "":
		line += ": it leads out of the app"
	case e.Note != "" && latest:
		line += ": " + llm.Data(e.Note, 120)
	case !e.Changed:
		line += ": nothing happened"
	}
	return line
}
