package language

import (
	"slices"
	"strings"
)

// Senses that only signs have. en.yaml explains them.
const (
	Generic   Sense = "generic"
	Greeting  Sense = "greeting"
	Hail      Sense = "hail"
	Addressee Sense = "addressee"
	None      Sense = "none"
	Vacant    Sense = "vacant"
	Owner     Sense = "owner"
	Stage     Sense = "stage"
)

// Is reports whether a text is one phrase and no more, with one of the senses.
func (b Phrasebook) Is(text string, wanted ...Sense) bool { return b[Plain(text)].Any(wanted...) }

// Means reports whether any part of a control's label, or its icon, has one of the senses.
func (l *Language) Means(label string, wanted ...Sense) bool {
	return l.Labels.In(label).Any(wanted...) || l.pictured(label).Any(wanted...) || l.Signs.In(label).Any(wanted...)
}

// Retreats reports whether a label says that it goes back or away, and so misleads nobody by doing that.
func (l *Language) Retreats(label string) bool {
	// "2 x Latte" closes nothing.
	return l.Means(label, Back) || !IsNumber(label) && append(l.Label(label), l.pictured(label)...).Any(Close, Home, Edit)
}

// pictured gives the senses of a label that is an icon's, or that starts with a symbol.
func (l *Language) pictured(label string) Senses {
	first, _, _ := strings.Cut(label, " ")
	return l.Labels.In(Icon(first))
}

var vague = []Sense{Onward, Begin, Agree, Skip, Generic}

// LeadsOn reports whether any part of a label reads as the way on, as "Continue" or "Save" does.
func (l *Language) LeadsOn(label string) bool {
	return l.Means(label, vague...)
}

// IsGeneric reports whether a label names no destination and needs none.
func (l *Language) IsGeneric(label string) bool {
	return l.Labels.Is(label, vague...) || l.Signs.Is(label, vague...)
}

// Complains reports whether a line says that something went wrong.
func (l *Language) Complains(line string) bool {
	return l.Cues.In(line).Any(Failure) || l.Signs.In(line).Any(Failure)
}

// Announces reports whether a line says that something worked. A mere welcome does not.
func (l *Language) Announces(line string) bool {
	words := Words(line)
	worked := func(h Hit) bool { return h.Any(Success) && !l.Signs[strings.Join(words[h.From:h.To], " ")].Any(Hail) }
	return slices.ContainsFunc(append(l.Cues.Find(words), l.Signs.Find(words)...), worked) && !l.Complains(line)
}
