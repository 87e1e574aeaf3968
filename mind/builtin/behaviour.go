package builtin

import (
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// attend picks the goal that has the user's attention, and the move for it. weigh reads the scene for one goal.
func (u *user) attend(s *scene, weigh func(p *pursuit, afresh bool) error) (*pursuit, *move, error) {
	p := u.task
	if u.sideIsDue() {
		if err := weigh(u.side, false); err != nil {
			return nil, nil, err
		}
		if u.Behaviour != study.BlendedGoals || u.side.steps > 0 || u.task.over || s.best(noticed).worth >= likely {
			p = u.side
		}
	}
	for afresh := false; ; {
		if p == u.task && u.last != nil && u.last.by != p {
			clear(p.taken) // the way that was taken before the detour may have to be taken again
		}
		if err := weigh(p, afresh); err != nil {
			return nil, nil, err
		}
		m := p.next(s)
		if afresh = m == lookAfresh; afresh {
			continue
		}
		other := u.turnFrom(p, m)
		if other == nil {
			return p, m, nil
		}
		p.over, p = true, other
	}
}

// sideIsDue reports whether the side goal may take this step.
func (u *user) sideIsDue() bool {
	if u.side == nil || u.side.over {
		return false
	}
	midForm := u.side.steps == 0 && len(u.here().entered) > 0
	switch u.Behaviour {
	case study.FullyDistracted:
		return true
	case study.DistractedReturns:
		return u.side.steps < detourSteps
	case study.BlendedGoals:
		return u.task.over || !midForm && u.side.steps < blendedSteps
	}
	return false
}

// turnFrom returns the goal to go on with if m ends p, or nil if m stands.
func (u *user) turnFrom(p *pursuit, m *move) *pursuit {
	switch {
	case !m.ends():
		return nil
	case p.aside && u.Behaviour != study.FullyDistracted && !u.task.over:
		return u.task
	case !p.aside && u.Behaviour == study.BlendedGoals && u.side != nil && !u.side.over && m.Verb == trace.Done:
		return u.side
	}
	return nil
}
