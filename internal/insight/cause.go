package insight

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

const (
	// farDown is the depth, in screens, from which a control is buried.
	farDown = 2.5
	// outshining is the lead in emphasis that anyone can see.
	outshining = 0.25
	// listLength is the number of like controls that make a list.
	listLength = 3
)

// noKey reports whether users act on a rater that has no language model behind it. Most of what they miss is that
// rater's blind spot, so only the page can show that a problem is real.
func noKey(s study.Study) bool {
	return s.Mind == study.BuiltinMind && (s.Rater == study.EmbeddingRater || s.Rater == study.WordsRater)
}

// stopsAnyone reports whether an incident would have stopped a user who understood everything.
func (at *attempt) stopsAnyone(i *incident) bool {
	switch {
	case i.kind == trace.KindBlankScreen, i.kind == trace.KindFalseSuccess:
		return true
	case i.kind == trace.KindLongForm:
		return !at.noKey || at.fields(i.screen) >= longForm
	case categoryOf(i.kind) == trace.QA, i.kind == trace.KindCovered, i.kind == kindUnreachable:
		return i.spot == i.right.spot || i.right.key == "" && i.step > 0 && i.trial.Steps[i.step-1].Cause == trace.CauseScent
	}
	return false
}

// showsOnPage reports whether an incident has a cause that a designer could see, though a lost rater might meet it too.
func (at *attempt) showsOnPage(i *incident) bool {
	c, screen := at.control(i.spot), at.screen(i.screen)
	switch i.kind {
	case trace.KindWording, trace.KindFaint:
		return true
	case trace.KindLoop:
		// A dialog's "Continue" only promises to close it.
		return !at.noKey || !screen.Modal && at.language(i.screen).Label(c.Name).Any(language.Onward, language.Checkout)
	case trace.KindBareIcon:
		// An icon whose identity the page does not give away may well be a conventional one.
		return !at.noKey || c.Icon != "" && c.Field == nil && language.Icon(c.Icon) == ""
	case trace.KindBelowFold:
		return !at.noKey || at.buried(i)
	case trace.KindValidation:
		// A button that stays disabled most often waits for an entry that the rater overlooked.
		return !at.noKey || i.trial.Steps[i.step-1].Effect.Refusal != trace.Disabled && at.unhelpful(i.detail, i.screen)
	case trace.KindWrongTurn:
		right := at.control(i.right.spot)
		if !at.noKey {
			return c.Emphasis > right.Emphasis
		}
		// A main button is meant to outshine menus and lists.
		return right.Key != "" && c.Emphasis >= right.Emphasis+outshining && at.standsAlone(i.spot) && at.standsAlone(i.right.spot)
	case trace.KindFalseDone:
		return i.right.key != "" && at.congratulates(i.screen)
	case trace.KindGaveUp:
		return screen.Busy && waited(i.trial)
	}
	return false
}

// congratulates reports whether a screen's heading says that something has worked. "Complete your order" only asks for it.
func (a *atlas) congratulates(screen string) bool {
	l, heading := a.language(screen), a.screen(screen).Heading
	asks := func(h language.Hit) bool { return h.From == 0 && h.Any(language.Commit) }
	return l.Announces(heading) && !slices.ContainsFunc(l.Labels.Find(language.Words(heading)), asks)
}

// listed reports whether a control is one item among like ones, or is repeated on each of them.
func listed(c *trace.Control, on *trace.Screen) bool {
	siblings := filter(on.Controls, func(o trace.Control) bool { return c.Group != "" && o.Group == c.Group })
	twins := filter(on.Controls, func(o trace.Control) bool { return o.Label() == c.Label() })
	return len(siblings) >= listLength || len(twins) > 1
}

// standsAlone reports whether a control is one of its screen's own actions, and no part of a menu or a list.
func (a *atlas) standsAlone(at spot) bool {
	return !slices.ContainsFunc(a.looks[at], func(l look) bool { return inFrame(l.Control) || listed(l.Control, l.in) })
}

// buried reports whether a screen's main way on lies far down, and not merely at the end of its form.
func (a *atlas) buried(i *incident) bool {
	if !i.right.leaves() || !a.standsAlone(i.spot) || a.control(i.spot).Submits && a.fields(i.screen) >= begunForm {
		return false
	}
	return slices.ContainsFunc(a.onDevice(i.spot, i.trial.Width), func(l look) bool {
		louder := func(o trace.Control) bool { return !inFrame(&o) && o.Emphasis >= l.Emphasis+outshining }
		return l.Box.Y >= farDown*l.in.Height && !slices.ContainsFunc(l.in.Controls, louder)
	})
}

// unhelpful reports whether a form's message leaves the user to guess what to mend, or is missing.
func (a *atlas) unhelpful(message, screen string) bool {
	if message == "" {
		return true
	}
	controls, l := a.screen(screen).Controls, a.language(screen)
	// A sign-in is vague on purpose.
	if a.fields(screen) < begunForm && slices.ContainsFunc(controls, func(c trace.Control) bool { return c.Field != nil && c.Field.Type == "password" }) {
		return false
	}
	said := language.Words(message)
	cues := l.Cues.Find(said)
	if !slices.ContainsFunc(cues, func(h language.Hit) bool { return h.Any(language.Curt) }) {
		return false
	}
	for _, h := range cues {
		if h.Any(language.Curt) {
			clear(said[h.From:h.To])
		} else if h.Any(language.Failure, language.Prompt) {
			return false
		}
	}
	// As in "Oops, something went wrong".
	const mostPadding = 3
	rest := l.Terms(strings.Join(said, " "))
	return len(rest) <= mostPadding && !slices.ContainsFunc(rest, func(word string) bool {
		names := func(c trace.Control) bool {
			return c.Field != nil && language.Mentions(c.Name+" "+c.Field.Placeholder+" "+c.Field.Type, word)
		}
		return language.IsNumber(word) || slices.ContainsFunc(controls, names)
	})
}
