package insight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/trace"
)

// story holds the phrases that a finding's summary is made of.
type story struct {
	*atlas
	trace.Finding
	// incidents are those of every copy of the problem, and chief those of the one that the finding names.
	incidents, chief []*incident
	// control, rival and where name the finding's Key, Rival and Screen.
	control, rival, where string
	// users reads "12 of 60 users".
	users  string
	detail string
}

// summary says what is wrong, what users did about it and what it cost, in words that a designer can act on.
func (a *atlas) summary(f trace.Finding, incidents, chief []*incident, trials int) string {
	s := story{
		atlas: a, Finding: f, incidents: incidents, chief: chief, control: a.label(spot{f.Screen, f.Key}), where: a.place(f.Screen),
		users:  fmt.Sprintf("%d of %s", len(f.Trials), count(trials, "user")),
		detail: commonest(chief, func(i *incident) string { return i.detail }),
	}
	if f.Rival != "" {
		s.rival = a.label(spot{f.Screen, f.Rival})
	}
	if f.Category == trace.QA {
		return language.Capital(s.bug())
	}
	if copies := s.copies(); copies != "" {
		return language.Capital(s.trouble()) + " They met it " + copies + "."
	}
	return language.Capital(s.trouble())
}

// copies says where a problem was met, if that was in more places than one.
func (s story) copies() string {
	places := distinct(s.incidents, func(i *incident) spot { return i.spot })
	if len(places) < 2 {
		return ""
	}
	return fmt.Sprintf("in %d places on %s", len(places), list(distinct(places, func(at spot) string { return s.place(at.screen) })))
}

func (s story) trouble() string {
	at := spot{s.Screen, s.Key}
	took := commonest(s.chief, func(i *incident) hop { return i.took })
	switch s.Kind {
	case trace.KindLoop:
		return fmt.Sprintf("%s on %s leads back to %s. %s took it%s%s.",
			s.control, s.where, s.place(took.to), s.users, s.with(" instead of %s"), s.toll())
	case trace.KindWrongTurn:
		return fmt.Sprintf("%s on %s draws users off the way%s. %s took it%s%s.",
			s.control, s.where, s.towards(took), s.users, s.with(" instead of %s"), s.toll())
	case trace.KindWording:
		if took.spot == at {
			return fmt.Sprintf("%s on %s promises something other than what it opens%s. %s took it%s%s.",
				s.control, s.where, s.aside(took), s.users, s.with(" instead of %s"), s.toll())
		}
		return fmt.Sprintf("%s on %s does not say what lies behind it%s. %s passed it over%s%s.",
			s.control, s.where, s.aside(s.chief[0].right), s.users, s.with(", most often for %s"), s.toll())
	case trace.KindRaterAtLoss:
		return fmt.Sprintf("%s passed over %s on %s%s. The label fits where it leads, so this may be the rater's blind spot "+
			"and no fault of the design: try a plainer goal or a model rater.", s.users, s.control, s.where, s.toll())
	case trace.KindBelowFold:
		if !slices.ContainsFunc(s.incidents, func(i *incident) bool { return !i.noticed }) {
			return fmt.Sprintf("%s is far down %s%s: %s had to scroll a long way for it.", s.control, s.where, s.onPhones(), s.users)
		}
		return s.hindered("lies below the fold" + s.onPhones())
	case trace.KindBareIcon:
		return s.hindered("has no words to say what it does")
	case trace.KindFaint:
		return s.hindered(cmp.Or(faintness(s.atlas.control(at)), "is easy to overlook"+s.onPhones()))
	case trace.KindCovered:
		cover := cmp.Or(commonest(s.looks[at], func(l look) string { return l.CoveredBy }), s.detail, "an overlay")
		// The browser describes a cover that has no words, as in "an invisible layer".
		if !strings.HasPrefix(cover, "an ") {
			cover = quoteMessage(cover)
		}
		return s.hindered("is covered by " + cover + s.onPhones())
	case kindUnreachable:
		return s.hindered("cannot be reached with the keyboard")
	case trace.KindValidation:
		if s.detail == "" {
			return fmt.Sprintf("%s on %s turned away %s without saying why%s.", s.control, s.where, s.users, s.toll())
		}
		return fmt.Sprintf("%s on %s turned away %s with %s%s.", s.control, s.where, s.users, quoteMessage(s.detail), s.toll())
	case trace.KindLongForm:
		return fmt.Sprintf("The form on %s asks for a lot: %s. It was a burden to %s%s.",
			s.where, count(s.fields(s.Screen), "field"), s.users, s.toll())
	case trace.KindFalseDone:
		return fmt.Sprintf("%s stopped on %s, wrongly believing that they had finished.%s",
			s.users, s.where, cmp.Or(s.with(" They still had to choose %s."), s.misfit()))
	case trace.KindGaveUp:
		if commonest(s.incidents, func(i *incident) trace.Ending { return i.trial.Ending }) == trace.EndMaxSteps {
			return fmt.Sprintf("%s ran out of steps on %s.", s.users, s.where)
		}
		if 2*len(filter(s.incidents, func(i *incident) bool { return waited(i.trial) })) > len(s.incidents) {
			return fmt.Sprintf("%s gave up on %s, where they waited for something to load.", s.users, s.where)
		}
		return fmt.Sprintf("%s gave up on %s.%s", s.users, s.where, s.tried())
	}
	return fmt.Sprintf("%s on %s is the way on, but %s passed it over%s%s.",
		s.control, s.where, s.users, s.with(", most often for %s"), s.toll())
}

func (s story) bug() string {
	when := fmt.Sprintf("after %s on %s", s.control, s.where)
	if s.Key == "" {
		when = "on " + s.where
	}
	var what string
	switch s.Kind {
	case trace.KindDeadClick:
		what = fmt.Sprintf("%s on %s does nothing when clicked", s.control, s.where)
		if copies := s.copies(); copies != "" {
			what = fmt.Sprintf("%s does nothing when clicked, %s", language.Quote(s.Target), copies)
		}
	case trace.KindBrokenLink:
		what = fmt.Sprintf("%s on %s is a broken link: %s", s.control, s.where, s.detail)
	case trace.KindBlankScreen:
		what = "The screen goes blank or stops answering " + when
		if s.detail != "" {
			what += ", with the error " + quoteMessage(s.detail)
		}
	case trace.KindFalseSuccess:
		what = fmt.Sprintf("%s the app says %s", when, s.detail)
	case trace.KindBrokenPicture:
		files := distinct(s.incidents, func(i *incident) string { return language.Quote(i.detail) })
		what = fmt.Sprintf("%s did not load: %s", count(len(files), "picture"), list(files))
	case trace.PageError:
		what = fmt.Sprintf("%s the app throws %s", when, quoteMessage(s.detail))
	case trace.ConsoleError:
		what = fmt.Sprintf("%s the app logs the error %s", when, quoteMessage(s.detail))
	default:
		what = fmt.Sprintf("%s a request fails: %s", when, s.detail)
	}
	return fmt.Sprintf("%s. %s met this%s.", what, s.users, s.toll())
}

// hindered tells of a right control that something kept from users.
func (s story) hindered(how string) string {
	return fmt.Sprintf("%s on %s %s. It held up %s%s.%s", s.control, s.where, how, s.users, s.toll(), s.with(" Some took %s instead."))
}

// with puts the rival into a phrase, if there is one.
func (s story) with(format string) string {
	if s.rival == "" {
		return ""
	}
	return fmt.Sprintf(format, s.rival)
}

func (s story) toll() string {
	switch {
	case s.Cost == 0:
		return ""
	case s.Cost == 1 && len(s.Trials) == 1:
		return ", and that user did not finish"
	case s.Cost == len(s.Trials):
		return ", and none of them finished"
	}
	return fmt.Sprintf(", and it cost %d the task", s.Cost)
}

func (s story) towards(h hop) string {
	if !h.leaves() || s.name(h.to) == h.label {
		return ""
	}
	return ", to " + s.place(h.to)
}

func (s story) aside(h hop) string {
	if h.to == "" || !h.leaves() {
		return ""
	}
	return " (" + s.place(h.to) + ")"
}

// onPhones qualifies a problem that only phone users met, where others were there too.
func (s story) onPhones() string {
	const phoneWidth = 500
	wide := func(t *trace.Trial) bool { return t.Width > phoneWidth }
	if slices.ContainsFunc(s.incidents, func(i *incident) bool { return wide(i.trial) }) || !slices.ContainsFunc(s.trials, wide) {
		return ""
	}
	return " on a phone"
}

// misfit hints that the checks, not the users, may be wrong.
func (s story) misfit() string {
	if slices.ContainsFunc(s.trials, func(t *trace.Trial) bool { return t.Task == taskMet(s.chief[0]) && finished(t) }) {
		return ""
	}
	return " If the task does end there, its checks do not fit."
}

// tried names what users clicked on a screen before they gave up there.
func (s story) tried() string {
	var keys []string
	for _, i := range s.incidents {
		for _, step := range i.trial.Steps {
			if step.Screen == s.Screen && step.Action == trace.Click && !step.Aside {
				keys = append(keys, step.Key)
			}
		}
	}
	labels := distinct(keys, func(key string) string { return key })
	if len(labels) == 0 {
		return " They found nothing there to try."
	}
	for i, key := range labels {
		labels[i] = s.label(spot{s.Screen, key})
	}
	return " They had tried " + list(labels) + "."
}
