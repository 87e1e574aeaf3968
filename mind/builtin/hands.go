package builtin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// job is a value that takes several actions to put into a widget. It needs no reading.
type job struct {
	widget *option
	// before is the screen as it was when the job began.
	before *scene
	// work gives the next action, or nil when the job is done or the hands are at a loss.
	work   func(*user, *scene) *move
	nudges int
}

func (o *option) takesText() bool {
	return o.Field != nil && !o.Field.ReadOnly && !slices.Contains([]string{"checkbox", "radio", "select", "file"}, o.Field.Type)
}

// takesValue is false for what is only clicked.
func (o *option) takesValue() bool {
	if o.Field == nil {
		return o.Count != "" || o.Opens == "click" && o.rated.Value != ""
	}
	return o.Field.Type != "checkbox" && o.Field.Type != "radio"
}

// use begins what the reading says to do with a control.
func (u *user) use(s *scene, o *option, cause trace.Cause, remark string) *move {
	value := o.rated.Value
	do := func(verb trace.Verb) *move { return act(verb, cause, "%s", remark).on(o) }
	begin := func(work func(*user, *scene) *move) { u.job = &job{widget: o, before: s, work: work} }
	switch onto := s.numbered(o.rated.Onto); {
	case onto != nil && onto.inSight:
		m := do(trace.Drag)
		m.Onto = onto.ID
		return m
	case value == trace.HoverOver && o.Opens == "hover" && u.Persona.Device == study.Desktop:
		return do(trace.Hover)
	case o.Count != "" && value != "":
		begin((*user).count)
		return cmp.Or(u.count(s), do(trace.Click))
	case o.Role == "file" || value != "" && slices.Contains(u.Files, value):
		return do(trace.Upload).with(value)
	case o.Role == "select" && value != "":
		return do(trace.Select).with(value)
	case o.takesText() && (value != "" || o.Field.Filled):
		begin((*user).finishTyping)
		return do(trace.Type).with(value)
	case o.takesValue() && value != "":
		begin((*user).pick)
	}
	return do(trace.Click)
}

// reflex is an action that takes no thought: answering the browser's own box, or going on with a job.
func (u *user) reflex(s *scene) *move {
	switch d := s.Dialog; {
	case d == nil || d.Type == "prompt":
	case d.Type == "confirm" && u.last != nil && (u.last.cause == trace.CauseGuess || u.last.cause == trace.CauseSlip):
		return act(trace.Dismiss, trace.CauseRecover, "It asks %s, which isn't what I meant.", language.Quote(d.Text))
	default:
		return act(trace.Accept, trace.CauseClear, "It says %s. OK.", language.Quote(d.Text))
	}
	var m *move
	if j := u.job; j != nil && j.nudges < maxNudges && u.failed[spotOf(j.before, j.widget)] == 0 {
		j.nudges++
		m = j.work(u, s)
	}
	if m == nil {
		u.job = nil
	}
	return m
}

// offered lists the controls that have come since the job began.
func (j *job) offered(s *scene) []*option {
	return s.all(func(o *option) bool { return j.before.keyed(o.Key) == nil && !o.Disabled && o.Role != trace.Backdrop })
}

// match finds the one option or day that is the job's value.
func (j *job) match(among []*option) *option {
	value := j.widget.rated.Value
	for _, is := range []func(*option) bool{
		func(o *option) bool { return o.Date == value || trace.Fold(o.Name) == trace.Fold(value) },
		func(o *option) bool { return trace.Says(o.Name, value) },
	} {
		found := slices.DeleteFunc(slices.Clone(among), func(o *option) bool { return o.takesText() || !is(o) })
		if len(found) == 1 || len(found) > 1 && found[0].Date != "" {
			return found[0]
		}
	}
	return nil
}

// pick finds the value in the list or calendar that a click has opened.
func (u *user) pick(s *scene) *move {
	j := u.job
	value, offered := j.widget.rated.Value, j.offered(s)
	among := func(is func(*option) bool) *option {
		return s.first(func(o *option) bool { return slices.Contains(offered, o) && is(o) })
	}
	found, filter, day := j.match(offered), among((*option).takesText), among(func(o *option) bool { return o.Date != "" })
	switch {
	case found != nil && found.inSight:
		u.job = nil
		return act(trace.Click, trace.CauseForm, "I'll take %s.", found.called()).on(found)
	case found != nil && filter != nil && filter.inSight && !filter.Field.Filled:
		return act(trace.Type, trace.CauseForm, "I'll type it, to find it in the list.").on(filter).with(value)
	case found != nil:
		return u.scrollTo(s, found, trace.CauseForm, "It must be further along the list.")
	case day != nil && len(value) == len(day.Date):
		way := cmp.Compare(value, day.Date)
		if turn := among(func(o *option) bool { return o.Step == way && o.Count == "" && o.inSight }); turn != nil {
			return act(trace.Click, trace.CauseForm, "It is in another month.").on(turn)
		}
	}
	return nil
}

// finishTyping takes a suggestion that is what was typed. In a field that stands alone, it presses Enter if nothing came.
func (u *user) finishTyping(s *scene) *move {
	j := u.job
	u.job = nil
	options := slices.DeleteFunc(j.offered(s), func(o *option) bool { return o.Role != "option" || !o.inSight })
	if found := j.match(options); found != nil {
		return act(trace.Click, trace.CauseForm, "I'll take %s.", found.called()).on(found)
	}
	field := s.keyed(j.widget.Key)
	unmoved := len(j.offered(s)) == 0 && len(s.options) == len(j.before.options) && s.TextInView == j.before.TextInView
	if field == nil || !field.inSight || j.widget.rated.Need != "" || j.widget.rated.Value == "" || !unmoved {
		return nil
	}
	return act(trace.Press, trace.CauseConvention, "Nothing came of that yet, so I'll press Enter.").on(field).with("Enter")
}

// count presses a stepper's buttons until it reaches the value, or stops moving toward it.
func (u *user) count(s *scene) *move {
	j := u.job
	more := s.keyed(j.widget.Key)
	// The last move has no target if it answered an alert, such as one that says that there are no more.
	if more == nil || j.nudges > 0 && (u.last.target == nil || u.last.target.Count == more.Count) {
		return nil
	}
	number := func(text string) float64 {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64) // 0 will do for what is no number
		return n
	}
	way, button := cmp.Compare(number(j.widget.rated.Value), number(more.Count)), more
	if way < 0 {
		button = s.numbered(more.ID - 1)
	}
	if way == 0 || button == nil || !button.inSight || j.nudges > 0 && way != u.last.target.Step {
		return nil
	}
	return act(trace.Click, trace.CauseForm, "It stands at %s, and I want %s.", more.Count, j.widget.rated.Value).on(button)
}
