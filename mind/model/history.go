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
	earlierChars = 100
	outcomeChars = 80
)

// history is the user's memory of the journey. Its size is bounded, so a late step costs little more than an early one.
type history struct {
	done []memory
	// pending is the action last chosen, on the screen before, until its effect is known.
	pending *memory
	before  trace.Screen
}

type memory struct {
	verb         trace.Verb
	target, text string
	effect       trace.Effect
	outcome      string
}

func (h *history) add(action trace.Action, screen trace.Screen) {
	h.pending, h.before = &memory{verb: action.Verb, text: action.Text}, screen
	c, ok := screen.Control(action.Control)
	if !ok {
		return
	}
	h.pending.target = llm.Data(c.Label(), 30)
	namesakes := slices.DeleteFunc(offered(screen), func(other trace.Control) bool { return other.Label() != c.Label() })
	if c.Context != "" && (len(namesakes) > 1 || c.Name == "") {
		h.pending.target += " (" + llm.Data(telling(c, namesakes), 40) + ")"
	}
}

// learn takes the effect of the pending action, and the screen after it. A stale one was never taken, and is forgotten.
func (h *history) learn(effect *trace.Effect, now trace.Screen) {
	if h.pending != nil && effect != nil && !effect.Stale {
		h.pending.effect, h.pending.outcome = *effect, outcome(h.pending.verb, h.before, now)
		h.done = append(h.done, *h.pending)
	}
	h.pending = nil
}

// outcome is what a person would remember of a change: where it took them, and what it said.
func outcome(verb trace.Verb, before, now trace.Screen) string {
	var parts []string
	said := slices.DeleteFunc(slices.Clone(now.Messages), func(message string) bool { return slices.Contains(before.Messages, message) })
	if now.Dialog != nil {
		said = append(said, now.Dialog.Text)
	} else if now.ID != before.ID && before.Dialog == nil {
		parts = append(parts, "led to "+llm.Data(now.Name(), 40))
	} else if len(said) == 0 && verb != trace.Scroll && before.Dialog == nil {
		old := strings.Split(before.Text, "\n")
		said = slices.DeleteFunc(strings.Split(now.Text, "\n"), func(line string) bool { return slices.Contains(old, line) })
	}
	if text := llm.Data(strings.Join(said, " "), outcomeChars); text != "" {
		parts = append(parts, `saw "`+text+`"`)
	}
	return strings.Join(parts, ", ")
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
		if m.target == "" || slices.Contains(names, m.target) {
			continue
		}
		if room -= len(m.target) + 2; room < 0 {
			break
		}
		names = append(names, m.target)
	}
	slices.Reverse(names)
	return strings.Join(names, ", ")
}

func (m memory) line(latest bool) string {
	line := strings.TrimSpace(string(m.verb) + " " + m.target)
	if m.text != "" {
		line += ` "` + llm.Data(m.text, 30) + `"`
	}
	switch e := m.effect; {
	case e.Refused != "":
		line += ": could not, " + llm.Data(e.Refused, 80)
	case e.Left != "":
		line += ": it leads out of the app"
	case e.Note != "" && (latest || m.outcome == ""):
		line += ": " + llm.Data(e.Note, 120)
	case m.outcome != "":
		line += ": " + m.outcome
	case !e.Changed:
		line += ": nothing happened"
	}
	return line
}
