package builtin

import (
	"math"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// mood is the annoyance that setbacks build up, and the worst of them in the user's words.
type mood struct {
	annoyance, worst float64
	grievance        string
}

func (m *mood) annoy(cost float64, grievance string) {
	m.annoyance += cost
	if cost > 0 && cost >= m.worst {
		m.worst, m.grievance = cost, language.Capital(grievance)
	}
}

// own is this user's share of what their persona has of something.
func (u *user) own(what string, amount float64) float64 {
	return amount * math.Exp(variety*u.sway(what, ""))
}

func (p *pursuit) leaveIfTired(*scene) *move {
	if p.annoyance < p.own("tolerance", toleranceByPatience.at(p.Persona.Patience)) {
		return nil
	}
	return act(trace.GiveUp, trace.CauseTired, "%s. I've had enough.", p.grievance)
}

// stopIfDone ends the journey of a user who believes that it is over, rightly or not.
func (p *pursuit) stopIfDone(s *scene) *move {
	if done := s.reading.Done; done < doubtful || everyone*p.roll("done") >= done {
		return nil
	}
	return act(trace.Done, trace.CauseSatisfied, "That seems to have done it.")
}

// waitOut sits through a splash screen, or the work that a click set off.
func (p *pursuit) waitOut(s *scene) *move {
	idle := s.best(func(*option) bool { return true }).worth < worthATry && s.first(func(o *option) bool { return o.rated.Need != "" }) == nil
	if s.reading.Wait || idle && (s.Busy || len(s.options) == 0 && len(p.trail) == 1) {
		return p.wait("It seems to be working, so I'll wait.")
	}
	return nil
}

// wait is nil once the user has waited long enough.
func (p *pursuit) wait(remark string) *move {
	here := p.here()
	if float64(here.waits) >= waitsByPatience.at(p.Persona.Patience) || here.vain >= vainWaits {
		return nil
	}
	here.waits++
	return act(trace.Wait, trace.CauseClear, "%s", remark)
}
