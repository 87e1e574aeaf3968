package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// reword puts new words on a control. Where they keep the rest of a label that is made of parts, only the part that
// differs changes; otherwise they replace the main one.
func (d *draft) reword(t *target, words string) error {
	if len(t.phrases) == 0 {
		return t.unwritten()
	}
	ph, words := differing(t, words)
	if words == ph.text {
		return t.refuse("it says that already").Try("Give other words.")
	}
	if level := d.level(t); level > t.wordingLevel() && !ph.origins[0].mine[0].listed {
		return d.rewordOneCall(t, level, ph, words)
	}
	if !slices.ContainsFunc(ph.origins, func(o origin) bool { return !d.onlyShown(o) }) {
		for _, o := range ph.origins {
			d.respell(o.literal, words)
		}
		return nil
	}
	for _, o := range ph.origins {
		for _, u := range o.mine {
			s, ok := o.privateStop(u)
			switch {
			case !ok:
				return t.refuse("its words at %s:%d also serve the app's logic or other controls",
					o.literal.file.path, placeOf("", o.literal.file.text, o.literal.start).Line)
			case s.shows == o.literal:
				d.respell(o.literal, words)
			default:
				d.splices = append(d.splices, wrap(s.shows, fmt.Sprintf("%s ? %s : ", d.equals(test{s.read, o.literal}), quoted(words))))
			}
		}
	}
	return nil
}

// differing returns the phrase to replace, and its new words.
func differing(t *target, words string) (phrase, string) {
	label := []rune(t.words)
	for _, ph := range t.phrases {
		rest, starts := strings.CutPrefix(words, string(label[:ph.at]))
		rest, ends := strings.CutSuffix(rest, string(label[ph.end:]))
		if rest = strings.TrimSpace(rest); starts && ends && rest != "" {
			return ph, rest
		}
	}
	return t.phrases[0], words
}

func (d *draft) respell(literal *node, words string) {
	d.splices, d.reworded[literal] = append(d.splices, replaceWords(literal, literal.spell(words))), words
}

func replaceWords(literal *node, code string) splice {
	glyphs := literal.glyphs()
	return splice{literal.file, glyphs[0].start, glyphs[len(glyphs)-1].end, code}
}

// onlyShown reports whether a literal does nothing but label the control. An entry of a list may also label the
// control's copies, as when one list of links makes both the desktop menu and the phone's.
func (p *Project) onlyShown(o origin) bool {
	isCopy := func(u use) bool {
		return u.shown && u.listed && u.end().control() != nil && u.end().owner() != u.end().home()
	}
	if o.guessed() || slices.ContainsFunc(o.other, func(u use) bool { return !isCopy(u) }) {
		return false
	}
	if !o.literal.is("StringLiteral") || o.literal.file.html {
		return true
	}
	text := `["']` + regexp.QuoteMeta(o.literal.text) + `["']`
	inUnion := regexp.MustCompile(`[^|]\|\s*` + text + `|` + text + `\s*\|[^|]`)
	return !slices.ContainsFunc(p.paths, func(name string) bool {
		return strings.Contains(p.texts[name], o.literal.text) && inUnion.MatchString(p.texts[name])
	})
}

// privateStop returns the first stop on a use's way from which the text goes nowhere but to the control.
func (o origin) privateStop(u use) (stop, bool) {
	for _, s := range u.trail {
		shared := slices.ContainsFunc(o.other, func(other use) bool {
			return slices.ContainsFunc(other.trail, func(theirs stop) bool { return theirs.slot == s.slot })
		})
		// An entry that one card shows on several screens is the same control on each.
		if s.read != nil && (!shared || u.listed && s.slot == u.end()) && (s.shows == o.literal || o.literal.isWhole()) {
			return s, true
		}
	}
	return stop{}, false
}

// isWhole reports whether a literal is a value of its own, that an expression can equal.
func (n *node) isWhole() bool { return n.is("StringLiteral", "NumericLiteral", "Identifier") }

// wrap puts the start of a looser expression before n.
func wrap(n *node, start string) splice {
	switch {
	case n.is("JSXText"):
		return replaceWords(n, "{"+start+quoted(n.words)+"}")
	case n.inMarkup():
		return replace(n, "{"+start+quoted(squeeze(n.text))+"}")
	case n.parent.is("JSXExpressionContainer"):
		return replace(n, start+n.source())
	}
	return replace(n, "("+start+n.source()+")")
}

// rewordOneCall rewords text that is written in a shared component, for the one call of it that made the control.
func (d *draft) rewordOneCall(t *target, level int, ph phrase, words string) error {
	from := t.wordingLevel()
	var shown []*node
	for _, o := range ph.origins {
		for _, u := range o.mine {
			i := slices.IndexFunc(u.trail, func(s stop) bool { return s.shows != nil && s.slot.home() == t.chain[from].home() })
			if i < 0 || u.trail[i].shows.is("TemplateElement") {
				return t.refuse("its words are shared by other uses of %s", t.chain[level].tag())
			}
			shown = append(shown, u.trail[i].shows)
		}
	}
	prop, err := d.thread(t, from, level, "Label", "string")
	if err != nil {
		return err
	}
	d.setAttribute(t.chain[level], prop.name, words)
	for _, n := range shown {
		d.splices = append(d.splices, wrap(n, prop.read+" ?? "))
	}
	return nil
}

// label gives a field a name, or writes a word beside an icon.
func (d *draft) label(t *target, words string) error {
	level, condition, err := d.aim(t)
	if err != nil {
		return err
	}
	if condition != "" || t.Field != nil && d.repeats(t, level) {
		return t.refuse("it is one of a list that shares its code").Try("Reword it instead.")
	}
	if t.Field != nil {
		return d.labelField(t, level, words)
	}
	if hasLetter(t.Name) && (len(t.phrases) == 0 || t.phrases[0].visible()) {
		return t.refuse("it has a label").Try("Reword it instead.")
	}
	holder := level
	for holder >= 0 && t.chain[holder].get("closingElement") == nil {
		holder--
	}
	if holder < 0 || t.chain[holder].tag() == "svg" {
		return t.refuse("it is an icon with no button around it to hold a word")
	}
	element := t.chain[holder]
	child := "<span>" + spellText(words, element.file.html) + "</span>"
	if holder < level {
		prop, err := d.thread(t, holder, level, "Label", "string")
		if err != nil {
			return err
		}
		d.setAttribute(t.chain[level], prop.name, words)
		child = "{" + prop.read + "}"
	}
	if t.chain[level].attribute("aria-label") != nil {
		d.setAttribute(t.chain[level], "aria-label", words)
	}
	d.appendChild(element, child)
	return d.restyle(t, roomForWords)
}

// visible reports whether a phrase is on the page, and not only in a tooltip or an accessible name.
func (ph phrase) visible() bool {
	slot := ph.origins[0].mine[0].end()
	return slot.role == "children" && !slices.Contains(slot.element().classes(), "sr-only")
}

func (d *draft) labelField(t *target, level int, words string) error {
	if len(t.phrases) > 0 && t.phrases[0].visible() {
		return t.refuse("it has a label").Try("Reword it instead.")
	}
	for _, element := range t.chain[:level] {
		if !forwards(element, "aria-label") {
			return t.refuse("%s takes no label", t.chain[level].tag())
		}
	}
	d.setAttribute(t.chain[level], "aria-label", words)
	d.setAttribute(t.chain[level], "placeholder", words)
	return nil
}
