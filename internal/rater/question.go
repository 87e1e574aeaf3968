package rater

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/ghostloop/ghostloop/trace"
)

// textLimit is how many bytes of a screen's text a rater is given.
const textLimit = 8000

// form is a screen made ready for a rater.
type form struct {
	question trace.Question
	// ids and keys run beside question.Controls. A key is the same for a control wherever its rating should be.
	ids  []int
	keys []string
}

// newForm leaves out what this user typed, and any control with nothing to read.
func newForm(ask Ask) form {
	hide := hider(ask.Typed, ask.Goal)
	text := hide(ask.Screen.Text)
	f := form{question: trace.Question{
		Goal:    ask.Goal,
		Heading: hide(ask.Screen.Heading),
		Text:    strings.ToValidUTF8(text[:min(len(text), textLimit)], ""),
	}}
	for _, control := range ask.Screen.Controls {
		if choice := (trace.Choice{Name: hide(readName(control)), Context: hide(control.Context)}); choice != (trace.Choice{}) {
			f.question.Controls = append(f.question.Controls, choice)
			f.ids = append(f.ids, control.ID)
		}
	}
	f.keys = controlKeys(f.question)
	return f
}

// controlKeys ignores numbers, since counts, clocks and totals change while a control stays what it was.
// They count only where nothing else tells two controls apart, as with time slots and sizes.
func controlKeys(question trace.Question) []string {
	goal := stems(question.Goal)
	repeated := repeats(question.Controls)
	keys := make([]string, len(question.Controls))
	first, ambiguous := map[string]trace.Choice{}, map[string]bool{}
	for i, control := range question.Controls {
		keys[i] = blur(control.Name, goal) + "\n" + blur(control.Context, goal) + "\n" + strconv.Itoa(repeated[i])
		if other, ok := first[keys[i]]; !ok {
			first[keys[i]] = control
		} else if other != control {
			ambiguous[keys[i]] = true
		}
	}
	for i, control := range question.Controls {
		if ambiguous[keys[i]] {
			keys[i] += fmt.Sprintf("\n%q", control)
		}
	}
	return keys
}

// A name may be on a screen once, twice as in a header and a footer, or many times like the "Add" on every card.
const once, twice, many = 1, 2, 3

// repeats says in how many different contexts each control's name appears, from once to many.
func repeats(controls []trace.Choice) []int {
	seen, contexts := map[trace.Choice]bool{}, map[string]int{}
	for _, control := range controls {
		if control.Context != "" && !seen[control] {
			seen[control] = true
			contexts[control.Name]++
		}
	}
	counts := make([]int, len(controls))
	for i, control := range controls {
		counts[i] = max(once, min(many, contexts[control.Name]))
	}
	return counts
}

// figure matches a number, price, time or code, with the unit of a count or a clock.
var figure = regexp.MustCompile(`[A-Z]*\d(?:[A-Z]*\d|[.,:/]\d)*(?i:\s?(?:[ap]m|[xsmh]|(?:item|result|second|sec|minute|min)s?))?\b`)

// blur makes text plain, and drops the figures that the goal does not mention.
func blur(text string, goal map[string]bool) string {
	return plain(figure.ReplaceAllStringFunc(text, func(found string) string {
		numbers := slices.DeleteFunc(words(found), func(word string) bool { return !strings.ContainsAny(word, "123456789") })
		if len(numbers) == 0 || slices.ContainsFunc(numbers, func(number string) bool { return !goal[stem(number)] }) {
			return " "
		}
		return found
	}))
}

// hider returns a function that replaces what the user typed, wherever a page repeats it.
// Words of the goal stay: a search for them must not hide its own results.
func hider(typed []string, goal string) func(string) string {
	var values []string
	for _, value := range typed {
		// A page may greet "Sam Rivera" as "Sam".
		for _, part := range append(nameParts(value), strings.TrimSpace(value)) {
			if utf8.RuneCountInString(part) >= 3 && !strings.Contains(strings.ToLower(goal), strings.ToLower(part)) {
				values = append(values, part)
			}
		}
	}
	slices.SortFunc(values, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return func(text string) string {
		for _, value := range values {
			text = replaceWhole(text, value, "…")
		}
		return text
	}
}

// nameParts returns the words of value if each is capitalised, as in a person's name.
func nameParts(value string) []string {
	parts := strings.Fields(value)
	for _, part := range parts {
		if first, _ := utf8.DecodeRuneInString(part); !unicode.IsUpper(first) {
			return nil
		}
	}
	return parts
}

// replaceWhole replaces old, but not inside a longer word.
func replaceWhole(text, old, with string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, old)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		left, _ := utf8.DecodeLastRuneInString(before)
		right, _ := utf8.DecodeRuneInString(after)
		if unicode.IsLetter(left) && !unspaced(left) || unicode.IsLetter(right) && !unspaced(right) {
			out.WriteString(old)
		} else {
			out.WriteString(with)
		}
		text = after
	}
}

var icons = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for name, identities := range rows("data/icons.txt") {
		for identity := range strings.FieldsSeq(identities) {
			names[identity] = name
		}
	}
	return names
})

// iconStyle matches the parts of an icon's identity that say how it is drawn, not what it shows.
var iconStyle = regexp.MustCompile(`^(circle|square)-|-(circle|square|outlined?|filled|solid|rounded|icon|alt)$|-?\d$`)

// readName is what a user reads on a control: its label, or the name of a conventional icon.
func readName(control trace.Control) string {
	// A badge's count does not label an icon.
	symbol := strings.Trim(control.Name, "0123456789() \uFE0F")
	if name := icons()[symbol]; name != "" && (symbol == control.Name || symbol[0] >= utf8.RuneSelf) {
		return name
	}
	if symbol == "" && control.Icon != "" {
		identity := strings.ToLower(control.Icon)
		if name := cmp.Or(icons()[identity], icons()[iconStyle.ReplaceAllString(identity, "")]); name != "" {
			return strings.TrimSpace(name + " " + control.Name)
		}
	}
	if control.Name == "" && control.Field != nil {
		return control.Field.Placeholder
	}
	return control.Name
}
