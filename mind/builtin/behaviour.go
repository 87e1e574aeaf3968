package builtin

import (
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// The most steps that a side goal gets from a user who still means to do the task.
const (
	detourSteps  = 4
	blendedSteps = 8
)

// attend picks the goal that has the user's attention, and the move for it. weigh rates the scene for one goal.
func (u *user) attend(s *scene, weigh func(*pursuit) error) (*pursuit, *move, error) {
	p := u.task
	if u.sideIsDue(s) {
		if err := weigh(u.side); err != nil {
			return nil, nil, err
		}
		if u.Behaviour != study.BlendedGoals || u.side.steps > 0 || u.task.over || s.best().worth >= goodEnough {
			p = u.side
		}
	}
	for {
		if err := weigh(p); err != nil {
			return nil, nil, err
		}
		if p == u.task && u.last != nil && u.last.by != p {
			p.resume()
		}
		m := p.next(s)
		other := u.turnFrom(p, m)
		if other == nil {
			return p, m, nil
		}
		p.over, p = true, other
	}
}

// sideIsDue reports whether the side goal may take this step.
func (u *user) sideIsDue(s *scene) bool {
	if u.side == nil || u.side.over {
		return false
	}
	midForm := u.side.steps == 0 && u.task.sheet(s).begun
	switch u.Behaviour {
	case study.FullyDistracted:
		return true
	case study.DistractedReturns:
		strays := int(3 * u.roll("strays"))
		if !u.task.goal.flows.any(buy, book, signUp) {
			strays = 0 // any other task may be over in one step
		}
		return !midForm && u.task.steps >= strays && u.side.steps < detourSteps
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

// resume takes up the task after a detour: the way that was taken before may have to be taken again.
func (p *pursuit) resume() {
	clear(p.taken)
	p.conviction = 0
}
