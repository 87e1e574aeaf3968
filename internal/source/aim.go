package source

import (
	"slices"
	"strings"
	"unicode"

	"github.com/ghostloop/ghostloop/trace"
)

// One element in the source may make many controls: its component is called in several places, or it is written in a
// loop. A change is aimed at the call that is this control's own, and in a loop at the item with its label.

// aim returns the place in the chain to change and, in a loop, the condition that picks the control.
func (d *draft) aim(t *target) (level int, condition string, err error) {
	if err := t.checkOwnElement(); err != nil {
		return 0, "", err
	}
	level = d.level(t)
	if !d.repeats(t, level) {
		return level, "", nil
	}
	if test, ok := t.test(); ok {
		return level, d.equals(test), nil
	}
	// Copies that say the same, such as the Add on every card, are one piece of the design and change together.
	fixed := len(t.phrases) > 0 && covers(t.phrases, t.words, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) &&
		!slices.ContainsFunc(t.phrases, func(ph phrase) bool { return ph.origins[0].mine[0].listed })
	if !fixed && t.loops(level) && slices.ContainsFunc(t.chain[level].all("children"), varies) {
		return 0, "", t.refuse("it is one of a list whose items the source does not tell apart")
	}
	return level, "", nil
}

// Copies returns the other controls of a screen that an operation on this one would change too.
func (p *Project) Copies(control trace.Control, op string, screen trace.Screen) []trace.Control {
	p.mu.Lock()
	defer p.mu.Unlock()
	t, err := p.find(control)
	if err != nil || len(control.Sites) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(screen.Controls), func(c trace.Control) bool {
		switch {
		case c.Key == control.Key || !slices.Equal(c.Sites, control.Sites):
			return true
		case c.Label() == control.Label():
			return false
		case op == Reword:
			return len(t.phrases) == 0 || findWords(c.Name, t.phrases[0].text) < 0 || t.phrases[0].origins[0].mine[0].listed
		}
		return op == Order || t.hasTest()
	})
}

// checkOwnElement refuses a control whose innermost site is only an element around it.
func (t *target) checkOwnElement() error {
	element := t.chain[0]
	filled := len(significant(element)) > 0
	own := takesChildren(element) || element.isControl() || element.attribute("role") != nil
	if element.isHost() {
		own = own || t.Role == "clickable" && (filled || !element.file.html)
	} else {
		own = own || filled || len(t.phrases) > 0 || t.Field != nil
	}
	if !own {
		return t.refuse("a library or a script draws it, so it has no element in the app's source")
	}
	return nil
}

// level returns the place in the chain at which the control stops being like the other uses of its components.
func (p *Project) level(t *target) int {
	level := t.wordingLevel()
	if t.hasTest() {
		return level
	}
	for level+1 < len(t.chain) && p.dependsOnCall(t.chain[level]) {
		level++
	}
	return level
}

// wordingLevel is the place in the chain at which the label first appears as text.
func (t *target) wordingLevel() int {
	if len(t.phrases) == 0 {
		return 0
	}
	for _, s := range t.phrases[0].origins[0].mine[0].trail {
		if i := slices.IndexFunc(t.chain, func(e *node) bool { return e.home() == s.slot.home() }); s.text && i >= 0 {
			return i
		}
	}
	return 0
}

// dependsOnCall reports whether what an element does is up to the caller of its component.
func (p *Project) dependsOnCall(element *node) bool {
	home := element.home()
	if forwards(element, "onClick") || forwards(element, "style") {
		return true
	}
	for _, attribute := range element.attributes() {
		name := attribute.get("name").name()
		if !strings.HasPrefix(name, "on") && !slices.Contains([]string{"href", "to", "value", "checked", "name"}, name) {
			continue
		}
		for n := range attribute.walk() {
			prop, read := propRead(n, home)
			// onNavigate("cart") does the same wherever its component is used.
			if prop == "" || read.role == "callee" && read.parent.get("arguments").is("StringLiteral") {
				continue
			}
			calls := p.calls(home)
			if slices.ContainsFunc(calls, func(call *node) bool { return call.attribute(prop).source() != calls[0].attribute(prop).source() }) {
				return true
			}
		}
	}
	return false
}

// propRead returns the prop of a component that an identifier reads, and the expression that reads it.
func propRead(n, component *node) (string, *node) {
	if !n.is("Identifier") || !n.isReference() {
		return "", nil
	}
	switch id := n.binding(); {
	case id == nil || id.pattern() != component.get("params"):
		return "", nil
	case id.role == "params":
		return n.parent.key(), n.parent
	default:
		return id.above(func(p *node) bool { return p.is("ObjectProperty") }).key(), n
	}
}

// forwards reports whether a prop that is given to an element's component reaches the element, by a spread.
func forwards(element *node, prop string) bool {
	params := element.home().get("params")
	if slices.ContainsFunc(params.all("properties"), func(p *node) bool { return p.key() == prop }) || element.attribute(prop) != nil {
		return false
	}
	return slices.ContainsFunc(element.attributes(), func(attribute *node) bool {
		id := attribute.get("argument").binding()
		return attribute.is("JSXSpreadAttribute") && id != nil && (id == params || id.parent.is("RestElement") && id.parent.parent == params)
	})
}

// loops reports whether an element of the chain, or a call above it, is written in a callback or a helper.
func (t *target) loops(level int) bool {
	return slices.ContainsFunc(t.chain[level:], func(element *node) bool { return element.owner() != element.home() })
}

// repeats reports whether an element of the chain may make more than one control.
func (p *Project) repeats(t *target, level int) bool {
	if t.loops(level) {
		return true
	}
	home := t.chain[level].home()
	return home != nil && len(p.calls(home)) > 1
}

// test picks the items of a list by comparing an expression with a literal.
type test struct{ read, literal *node }

// test returns one, good at the wording's level, that holds for the items with this control's label.
func (t *target) test() (test, bool) {
	element := t.chain[t.wordingLevel()]
	for _, ph := range t.phrases {
		o := ph.origins[0]
		for _, s := range o.mine[0].trail {
			read := s.read
			for s.read == o.literal && t.loops(t.wordingLevel()) && read.parent.is("ConditionalExpression", "LogicalExpression") {
				read = read.parent
			}
			if read == nil || !o.literal.isWhole() || read.owner() != element.owner() || !varies(read) {
				continue
			}
			if !guarded(read, element) {
				return test{read, o.literal}, true
			}
		}
	}
	return test{}, false
}

// guarded reports whether a read would leave a guard behind, as in user && user.name, if it were copied to an element.
func guarded(read, element *node) bool {
	return read.above(func(guard *node) bool {
		if !guard.is("ConditionalExpression", "LogicalExpression") || guard.kids[0].contains(read) || guard.contains(element) {
			return false
		}
		for n := range guard.kids[0].walk() {
			readFrom := n.role == "object" && n.parent.is("MemberExpression")
			if (n.isReference() || n.isMember()) && !readFrom && strings.Contains(read.source(), n.source()+".") {
				return true
			}
		}
		return false
	}) != nil
}

func (t *target) hasTest() bool {
	_, ok := t.test()
	return ok
}

// equals writes a test as code, for the literal as it will be once the draft's rewordings are made.
func (d *draft) equals(test test) string {
	read, value := test.read.source(), test.literal.source()
	if words, ok := d.reworded[test.literal]; ok && !test.read.contains(test.literal) {
		value = quoted(strings.Replace(test.literal.text, test.literal.words, words, 1))
	} else if test.literal.is("Identifier") || test.literal.inMarkup() {
		value = quoted(squeeze(test.literal.text))
	}
	if test.read.contains(test.literal) {
		read = "(" + read + ")"
	}
	return read + " === " + value
}

// varies reports whether what code shows depends on a function's parameters or variables, other than by calling them.
func varies(code *node) bool {
	for n := range code.walk() {
		inAttribute := code.contains(n.above(func(a *node) bool { return a.is("JSXAttribute") }))
		if n.isReference() && n.role != "callee" && !inAttribute && n.binding().owner() != nil && !n.binding().parent.is("FunctionDeclaration") {
			return true
		}
	}
	return false
}
