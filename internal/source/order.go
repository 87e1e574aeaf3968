package source

import (
	"regexp"
	"slices"
	"strings"
)

// Siblings are moved in the source, and not with CSS, so that the keyboard and screen readers meet the new order too.

// move puts the code of one sibling in the place of another. Siblings trade places, so every comma and gap stays put.
type move struct{ from, to splice }

func (d *draft) order(t *target, where string) error {
	item, err := d.item(t)
	if err != nil {
		return err
	}
	siblings := significant(item.parent)
	if item.isFunction() {
		if item, err = d.entryFor(t, item); err != nil {
			return err
		}
		siblings = item.parent.all("elements")
	}
	from := slices.Index(siblings, item)
	to := map[string]int{"first": 0, "earlier": from - 1, "later": from + 1, "last": len(siblings) - 1}[where]
	if to == from || to < 0 || to == len(siblings) {
		return t.refuse("it is as far that way as it can go")
	}
	turned := slices.Insert(slices.Delete(slices.Clone(siblings), from, from+1), to, item)
	for i, sibling := range siblings {
		if turned[i] != sibling {
			d.moves = append(d.moves, move{withComment(turned[i]), withComment(sibling)})
		}
	}
	return nil
}

// withComment is the range of a sibling and of the comment that heads it.
func withComment(n *node) splice {
	s, children := replace(n, ""), n.parent.all("children")
	if i := slices.Index(children, n); i >= 2 && children[i-2].isComment() && strings.TrimSpace(children[i-1].source()) == "" {
		s.start = children[i-2].start
	}
	return s
}

// item climbs from the control to the nearest thing around it that has siblings: a child of an element, or the
// callback that makes each item of a list.
func (p *Project) item(t *target) (*node, error) {
	if err := t.checkOwnElement(); err != nil {
		return nil, err
	}
	level := p.level(t)
	for n := t.chain[level]; n != nil; n = n.parent {
		if n.isFunction() && n == t.chain[level].home() && level+1 < len(t.chain) {
			level++
			n = t.chain[level]
		}
		if n.isFunction() && n.parent.called() == "map" {
			return n, nil
		}
		if n.isFunction() || n.is("JSXAttribute", "VariableDeclarator") || n.tag() == "body" {
			break
		}
		siblings := significant(n.parent)
		if n.role == "children" && len(siblings) > 1 && !slices.ContainsFunc(siblings, func(s *node) bool { return s.is("JSXText") }) {
			return n, nil
		}
	}
	return nil, t.refuse("it has no siblings in the source")
}

// entryFor returns the entry of an array that a list's callback made the control from.
func (p *Project) entryFor(t *target, callback *node) (*node, error) {
	for _, ph := range t.phrases {
		if entry := ph.origins[0].literal.entry(); entry != nil && len(ph.origins) == 1 {
			if p.byPosition(entry.parent, callback) {
				return nil, t.refuse("the app depends on the order of its list")
			}
			return entry, nil
		}
	}
	return nil, t.refuse("it is one of a list whose items the source does not tell apart")
}

// byPosition reports whether the app sorts a list, or picks from it by number.
func (p *Project) byPosition(array, callback *node) bool {
	if strings.Contains(callback.parent.get("callee").source(), "sort(") {
		return true
	}
	if params := callback.all("params"); len(params) > 1 && params[1].is("Identifier") {
		for _, index := range p.references(params[1]) {
			name := index.above(func(n *node) bool { return n.is("JSXAttribute") }).get("name").name()
			if index.role == "property" || strings.HasPrefix(name, "on") {
				return true
			}
		}
	}
	for array.parent.isWrapper() {
		array = array.parent
	}
	id := array.parent.get("id")
	return id.is("Identifier") && slices.ContainsFunc(p.references(id), func(read *node) bool {
		return read.role == "object" && (read.parent.computed || read.parent.key() == "slice")
	})
}

// carry returns the splice that makes a move. It takes along the draft's edits to the code that moves.
func (d *draft) carry(m move) splice {
	slices.SortStableFunc(d.splices, inOrder)
	source, done := m.from.file.text, m.from.start
	d.splices = slices.DeleteFunc(slices.Compact(d.splices), func(s splice) bool {
		inside := s.file == m.from.file && s.start >= done && s.end <= m.from.end
		if inside {
			m.to.text += source[done:s.start] + s.text
			done = s.end
		}
		return inside
	})
	m.to.text += source[done:m.from.end]
	return m.to
}

var (
	heightClass = regexp.MustCompile(`^(\w+:)?h-(\d+|\[\d+(px|rem)\])$`)
	heightStyle = regexp.MustCompile(`[^-\w]height:\s*["']?\d+(px|rem|\s*[,}])`)
)

// arrange lays out the control and its siblings in a row or a column.
func (d *draft) arrange(t *target, direction string) error {
	item, err := d.item(t)
	if err != nil {
		return err
	}
	container := item.element()
	if container == nil || !d.takesStyle(container) {
		return t.refuse("nothing around it can be laid out")
	}
	align := map[string]string{"row": "center", "column": "stretch"}[direction]
	d.addRule(container, rule{declarations: declarations("display: flex; flex-direction: " + direction + "; align-items: " + align + "; gap: 12px; height: auto")})
	// A stack would spill out of a bar of fixed height, and off the top of the page.
	for around := container.element(); around != nil && direction == "column"; around = around.element() {
		fixed := slices.ContainsFunc(around.classes(), heightClass.MatchString) || heightStyle.MatchString(around.attribute("style").source())
		if fixed && d.takesStyle(around) {
			d.addRule(around, rule{declarations: declarations("height: auto")})
		}
	}
	return nil
}

// bringForward lifts the bar that a control floats in over the other things that float, such as a tab bar.
func (d *draft) bringForward(t *target) error {
	for _, element := range slices.Backward(t.sites) {
		if classes := element.classes(); (slices.Contains(classes, "fixed") || slices.Contains(classes, "sticky")) && d.takesStyle(element) {
			d.addRule(element, rule{declarations: declarations("z-index: 100")})
			return nil
		}
	}
	return t.refuse("it is not in a bar that floats over the page")
}
