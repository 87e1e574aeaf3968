package source

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrase is a run of a label's words that is written in one piece.
type phrase struct {
	text string
	// at and end count characters of the label.
	at, end int
	// origins are the literals that may be these words: more than one if, say, an aria-label repeats them.
	origins []origin
}

// origin is a literal with its uses: those that put it on the control, and the rest.
type origin struct {
	literal     *node
	mine, other []use
}

// phrases finds a label's parts. The files around the control come first, since they nearly always hold them.
func (p *Project) phrases(t *target) []phrase {
	label := t.words
	found := p.origins(t, label, t.near)
	chosen := choose(t, label, found)
	if !covers(chosen, label, unicode.IsLetter) || slices.ContainsFunc(chosen, phrase.guessed) || len(chosen) == 0 {
		far := slices.DeleteFunc(p.load(p.quoting(label), nil), func(f *file) bool { return slices.Contains(t.near, f) })
		chosen = choose(t, label, append(found, p.origins(t, label, far)...))
	}
	if len(chosen) == 0 && t.chain[0].file.html {
		return p.scripted(label)
	}
	return chosen
}

// quoting returns the files with a string that is a part of the label, without parsing any.
func (p *Project) quoting(label string) []string {
	folded := fold(label)
	return slices.DeleteFunc(slices.Clone(p.paths), func(name string) bool {
		if p.fragments[name] == nil {
			parts := strings.FieldsFunc(fold(p.texts[name]), func(r rune) bool { return strings.ContainsRune("\"'`<>{}&;\\\r\n", r) })
			for i, part := range parts {
				parts[i] = squeeze(part)
			}
			slices.Sort(parts)
			p.fragments[name] = slices.Compact(parts)
		}
		return !slices.ContainsFunc(p.fragments[name], func(part string) bool {
			return len(part) > 0 && (len(part) > 3 || 2*len(part) >= len(folded)) && strings.Contains(folded, part) && findWords(label, part) >= 0
		})
	})
}

func (p *Project) origins(t *target, label string, files []*file) []origin {
	var found []origin
	for _, f := range files {
		for _, literal := range f.literals {
			if literal.is("JSXText") && !t.holds(literal) {
				continue
			}
			text := literal.words
			if !hasLetter(text) && hasLetter(label) || findWords(label, text) < 0 {
				continue
			}
			o := origin{literal: literal}
			for _, u := range p.uses(literal, t.near) {
				if p.owns(t, u) {
					o.mine = append(o.mine, u)
				} else {
					o.other = append(o.other, u)
				}
			}
			if len(o.mine) > 0 {
				found = append(found, o)
			}
		}
	}
	return found
}

func (o origin) guessed() bool {
	return !slices.ContainsFunc(o.mine, func(u use) bool { return !u.guessed })
}

func (ph phrase) guessed() bool { return ph.origins[0].guessed() }

// choose lays literals over the label, the longest first, and puts the main phrase at the front.
func choose(t *target, label string, found []origin) []phrase {
	slices.SortStableFunc(found, func(a, b origin) int { return len(b.literal.words) - len(a.literal.words) })
	var phrases []phrase
	shown := []rune(label)
	for _, o := range found {
		text := o.literal.words
		at := findWords(label, text)
		end := at + utf8.RuneCountInString(text)
		switch i := slices.IndexFunc(phrases, func(ph phrase) bool { return ph.at < end && at < ph.end }); {
		case i < 0:
			phrases = append(phrases, phrase{string(shown[at:end]), at, end, []origin{o}})
		case phrases[i].at == at && phrases[i].end == end:
			phrases[i].origins = append(phrases[i].origins, o)
		}
	}
	for i, ph := range phrases {
		phrases[i].origins = likeliest(t, ph)
	}
	slices.SortStableFunc(phrases, func(a, b phrase) int { return a.at - b.at })
	return phrases
}

// likeliest drops each origin that is outdone by another which fills the same slot.
func likeliest(t *target, ph phrase) []origin {
	score := func(o origin) (points int) {
		if !o.guessed() {
			points += 1000
		}
		if o.literal.words == ph.text {
			points += 100
		}
		// Of two entries that say "Learn more", the one meant has its title beside the control.
		for n := range o.literal.entry().walk() {
			if n.is("StringLiteral") && n != o.literal && n.text != "" &&
				(findWords(t.Name+" "+t.Context, n.text) >= 0 || len(n.text) > 1 && strings.HasSuffix(t.Href, n.text)) {
				points++
			}
		}
		return points
	}
	slot := func(o origin) *node { return o.mine[0].end() }
	kept := slices.DeleteFunc(slices.Clone(ph.origins), func(o origin) bool {
		return slices.ContainsFunc(ph.origins, func(rival origin) bool { return slot(rival) == slot(o) && score(rival) > score(o) })
	})
	// What everyone sees comes before a tooltip that repeats it.
	slices.SortStableFunc(kept, func(a, b origin) int { return strings.Compare(slot(b).role, slot(a).role) })
	return kept
}

// entry returns the item of an array that a literal is written in, or nil.
func (n *node) entry() *node {
	for ; n != nil && !n.isFunction() && !n.isElement(); n = n.parent {
		if n.parent.is("ArrayExpression") {
			return n
		}
	}
	return nil
}

// covers reports whether phrases account for every character of the label that matters.
func covers(phrases []phrase, label string, matters func(rune) bool) bool {
	for i, r := range []rune(label) {
		if matters(r) && !slices.ContainsFunc(phrases, func(ph phrase) bool { return ph.at <= i && i < ph.end }) {
			return false
		}
	}
	return true
}
