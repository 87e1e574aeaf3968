package language

import (
	"slices"
	"strings"
)

// Wording is how a language words new labels. en.yaml explains it. A language with no vocabulary has an arrow, never English.
type Wording struct {
	Back, Onward            string
	Verbs, Places, Unnaming string
	Done                    map[string]string
	Padding, Links          string
}

func opens(text, phrases string) bool {
	return slices.ContainsFunc(strings.Split(phrases, ","), func(phrase string) bool {
		return phrase != "" && strings.HasPrefix(Plain(text)+" ", Plain(phrase)+" ")
	})
}

// IsAction reports whether a name, such as "Create your account", is already what a button would say.
func (w Wording) IsAction(name string) bool { return opens(name, w.Verbs) }

// IsPlace reports whether a name starts with a word that is no proper name.
func (w Wording) IsPlace(name string) bool { return opens(name, w.Places) }

// Names reports whether a heading can name its screen, as a greeting or a question cannot.
func (w Wording) Names(heading string) bool { return !opens(heading, w.Unnaming) }

// Action turns the news that something was done into the action: "Order confirmed" into "confirm order",
// and "Latte added to cart" into "add to cart". It returns "" for any other text.
func (w Wording) Action(news string) string {
	// The app's own spelling is kept, hyphens and all.
	words := slices.DeleteFunc(strings.Fields(strings.ToLower(Trim(news))), func(word string) bool { return Mentions(w.Padding, word) })
	for i, word := range words {
		if verb := w.Done[word]; verb != "" && i+1 < len(words) && Mentions(w.Links, words[i+1]) {
			return verb + " " + strings.Join(words[i+1:], " ")
		} else if verb != "" && i+1 == len(words) {
			return strings.TrimSpace(verb + " " + strings.Join(words[:i], " "))
		}
	}
	return ""
}
