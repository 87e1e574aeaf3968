package suggest

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ghostloop/ghostloop/internal/language"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

// A new label is made only of the app's own words for where a control leads, and of the stock phrases of its language.

const (
	maxNameWords = 4
	maxNameRunes = 28
)

// destination is what lies behind a control: another screen, or text that appears on its own.
type destination struct {
	screen trace.Screen
	shows  string
}

// destination is unknown, and false, if the control's code serves other controls that lead elsewhere.
func (in Input) destination(s spot) (destination, bool) {
	var to destination
	for _, lead := range in.Record.Leads {
		if lead.Variant != in.Variant || lead.To == "" {
			continue
		}
		if lead.From == s.screen.ID && lead.Key == s.Key && to.screen.ID == "" {
			sighting, _ := in.Record.Sighting(in.Variant, lead.To)
			to = destination{sighting.Screen, lead.Shows}
		}
	}
	elsewhere := slices.ContainsFunc(in.Record.Leads, func(lead trace.Lead) bool {
		return lead.Variant == in.Variant && lead.To != "" && lead.To != lead.From && lead.To != to.screen.ID &&
			isCopy(in.spot(lead.From, lead.Key).Control, s.Control)
	})
	return to, to.screen.ID != "" && !elsewhere
}

// languageOf is that of a destination, whose words make the label, or else that of the control's own screen.
func languageOf(s spot, to destination) *language.Language {
	return language.Shown(to.screen.Heading+"\n"+to.screen.Text, s.screen.Heading+"\n"+s.screen.Text)
}

// leadsBack reports whether most users who came to a control's screen had already seen the one that it leads to.
func (in Input) leadsBack(s spot) bool {
	to, _ := in.destination(s)
	votes := 0
	for _, trial := range in.Record.Trials {
		first := func(screen string) int {
			return slices.IndexFunc(trial.Steps, func(step trace.Step) bool { return step.Screen == screen })
		}
		switch here, there := first(s.screen.ID), first(to.screen.ID); {
		case here < 0 || trial.Variant != in.Variant:
		case 0 <= there && there < here:
			votes++
		default:
			votes--
		}
	}
	return votes > 0
}

func (in Input) rewordings(ctx context.Context, s spot, back bool) ([]remedy, error) {
	if s.Name == "" {
		return in.labels(ctx, s)
	}
	to, _ := in.destination(s)
	lang := languageOf(s, to).Wording
	return in.named(ctx, s, source.Reword, func(name string) string {
		inMenu := s.Region == "nav" || s.Role == "tab" || s.Role == "menuitem" || s.Group != ""
		switch {
		case inMenu:
			return name
		case back && lang.IsAction(name):
			return ""
		case back:
			return fmt.Sprintf(lang.Back, in.inSentence(lang, name, s.Name))
		case lang.IsAction(name):
			return name
		}
		return fmt.Sprintf(lang.Onward, in.inSentence(lang, name, s.Name))
	})
}

func (in Input) labels(ctx context.Context, s spot) ([]remedy, error) {
	return in.named(ctx, s, source.Label, func(name string) string { return name })
}

// named returns a remedy for each name of a control's destination that makes a sound label.
func (in Input) named(ctx context.Context, s spot, op string, word func(name string) string) ([]remedy, error) {
	to, known := in.destination(s)
	if !known {
		return nil, nil
	}
	var remedies []remedy
	for _, name := range in.names(s, to) {
		label := language.Capital(word(name))
		taken := slices.ContainsFunc(s.screen.Controls, func(c trace.Control) bool { return trace.Fold(c.Name) == trace.Fold(label) })
		if label == "" || taken || trace.Contains(s.Name, name) && label == language.Capital(name) {
			continue
		}
		behind, why := to.screen.Heading+"\n"+to.screen.Text, "The new label says where it leads."
		if to.screen.ID == s.screen.ID {
			behind, why = to.shows, "The new label says what it does."
		}
		if in.Witness != nil {
			fit, err := in.Witness(ctx, label, name+"\n"+behind)
			if err != nil {
				return nil, fmt.Errorf("compare %s with where it leads: %w", language.Quote(label), err)
			}
			if fit < fitted.Obscure {
				continue
			}
		}
		remedies = append(remedies, s.remedy(op, label, why))
	}
	return remedies, nil
}

// names lists what the app itself calls a destination, the most telling first.
func (in Input) names(s spot, to destination) []string {
	spoken := languageOf(s, to)
	lang := spoken.Wording
	if to.screen.ID == s.screen.ID {
		line, _, _ := strings.Cut(strings.TrimSpace(to.shows), "\n")
		return tidy(lang, lang.Action(line))
	}
	names := []string{lang.Action(to.screen.Heading)}
	if names[0] == "" && to.screen.Heading != s.screen.Heading {
		names[0] = to.screen.Heading
	}
	for _, lead := range in.Record.Leads {
		if other := in.spot(lead.From, lead.Key); lead.Variant == in.Variant && lead.To == to.screen.ID && lead.From != lead.To &&
			(other.Region == "nav" || other.Role == "tab") && other.Name != s.Name {
			names = append(names, other.Name)
		}
	}
	if title := firstPart(to.screen.Title); to.screen.Title != s.screen.Title && title != firstPart(s.screen.Title) {
		names = append(names, title)
	}
	if route := routeName(to.screen.URL); route != routeName(s.screen.URL) && spoken == language.English() {
		names = append(names, route)
	}
	for _, c := range to.screen.Controls {
		if c.Submits && lang.IsAction(c.Name) {
			names = append(names, c.Name)
		}
	}
	return tidy(lang, names...)
}

func firstPart(title string) string {
	parts := strings.FieldsFunc(title, func(r rune) bool { return strings.ContainsRune("|·–—:", r) })
	if len(parts) == 0 {
		return ""
	}
	first, _, _ := strings.Cut(parts[0], " - ")
	return first
}

// routeName is the last part of an address, as words: "Order history" for /account/order-history.
func routeName(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	last := path.Base(u.Path)
	if strings.HasPrefix(u.Fragment, "/") {
		last = path.Base(u.Fragment)
	}
	last = strings.TrimSuffix(last, path.Ext(last))
	if last == "index" || last == "/" || last == "" {
		return "Home"
	}
	return strings.NewReplacer("-", " ", "_", " ").Replace(last)
}

// tidy keeps the texts that can name a screen: short, neither a greeting nor a question, and with no count or date.
func tidy(lang language.Wording, texts ...string) []string {
	var names []string
	for _, text := range texts {
		text, _, _ = strings.Cut(text, "(")
		name := strings.Join(strings.Fields(language.Trim(text)), " ")
		if name == strings.ToUpper(name) && utf8.RuneCountInString(name) > 4 {
			name = strings.ToLower(name)
		}
		if name != "" && len(strings.Fields(name)) <= maxNameWords && utf8.RuneCountInString(name) <= maxNameRunes &&
			!strings.ContainsAny(text, "?？!,{") && !strings.ContainsAny(name, ".") && !strings.ContainsFunc(name, unicode.IsDigit) &&
			lang.Names(name) && !slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) }) {
			names = append(names, language.Capital(name))
		}
	}
	return names
}

// inSentence drops a name's capital, unless it may be a proper name or the old label had capitals of its own.
func (in Input) inSentence(lang language.Wording, name, old string) string {
	first, size := utf8.DecodeRuneInString(name)
	lower := string(unicode.ToLower(first)) + name[size:]
	word := strings.Fields(lower)[0]
	_, laterWords, _ := strings.Cut(old, " ")
	common := lang.IsPlace(word) || slices.ContainsFunc(in.Record.Sightings, func(s trace.Sighting) bool {
		return slices.Contains(strings.Fields(s.Screen.Text), word)
	})
	if common && lower == strings.ToLower(name) && laterWords == strings.ToLower(laterWords) {
		return lower
	}
	return name
}
