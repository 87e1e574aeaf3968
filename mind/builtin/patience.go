package builtin

import (
	"math"
	"unicode"

	"github.com/ghostloop/ghostloop/trace"
)

// What each setback costs, in units of one dead click on a promising control.
const (
	deadCost   = 1.0
	loopCost   = 3.0
	rejectCost = 0.8
	backCost   = 0.5
	guessCost  = 0.3
	scrollCost = 0.12
	tabCost    = 0.02
	// freeTabs is how many presses of Tab a keyboard user takes for granted.
	freeTabs = 15
	// relief is what a step that plainly leads on gives back.
	relief = 0.2
)

func (m *memory) annoy(cost float64, grievance string) {
	m.annoyance += cost
	if cost > 0 && cost >= m.worst {
		m.worst, m.grievance = cost, grievance
	}
}

// tolerance is the annoyance at which this user leaves. People of one persona differ.
func (u *user) tolerance() float64 {
	return (1.4 + 4.5*u.Persona.Patience) * math.Exp(0.8*u.sway("tolerance", ""))
}

// formLimit is the most fields that this user will fill in on one screen.
func (u *user) formLimit() float64 {
	return 5.5 + 9*u.Persona.Patience + 5*u.Persona.Trust + 3*u.sway("form", "")
}

func (p *pursuit) leaveIfTired(*scene) *move {
	if p.annoyance < p.tolerance() {
		return nil
	}
	return act(trace.GiveUp, trace.CauseTired, "%s. I've had enough.", capitalise(p.grievance))
}

func capitalise(text string) string {
	runes := []rune(text)
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}
