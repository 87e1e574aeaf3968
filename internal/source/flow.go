package source

import (
	"slices"
	"strconv"
	"strings"
)

// A literal is followed forward, from where it is written to everything that uses it. That one pass says both
// whether it is a control's wording and whether changing it would change anything else.

// Steps of a path that are not property names.
const (
	anyItem  = "*"  // some item of an array
	result   = "()" // what a function returns
	ownKey   = "#"  // one of an object's keys
	maxDepth = 10
	maxSteps = 20_000
)

// value is an expression's hold on the literal.
type value struct {
	// path leads from the expression to the literal: {"0", "label"} for an array of tabs. Empty is the text itself.
	path []string
	// keys are the properties that the literal is written under, outermost first.
	keys []string
	// read is the last expression that equals the literal, and shows the one that stands for its words on screen.
	read, shows *node
	// altered is set once the text has been joined to other text or passed through a function.
	altered bool
	// guessed is set if it passed through a function, which may have returned anything.
	guessed bool
	// listed is set for an entry of an array.
	listed bool
	// lookup is set while following a translation's key, and not its text.
	lookup bool
	trail  []stop
}

// stop is a prop or a child that the literal passes through.
type stop struct {
	slot *node
	// text is false if the slot holds more than text, such as a whole entry.
	text bool
	// read and shows are nil unless they lie in the slot.
	read, shows *node
}

// use is an end of a literal's way. If shown, the last stop puts it on screen. Otherwise the app's logic may depend on it.
type use struct {
	shown bool
	value
}

// end is the slot that shows the text.
func (u use) end() *node { return u.trail[len(u.trail)-1].slot }

type flow struct {
	*Project
	near  []*file
	seen  map[visit]bool
	found []use
	// translated is set once the literal has been looked for by its key.
	translated bool
}

type visit struct {
	at, first, last *node
	path            string
	lookup          bool
}

var (
	shownAttributes = strings.Fields("aria-label placeholder title alt label")
	// These return the array that they are called on, or a part of it.
	keepsItems = strings.Fields("filter slice sort toSorted reverse toReversed concat")
	picksItem  = strings.Fields("find findLast at pop shift")
	visitsOnly = strings.Fields("map flatMap forEach some every findIndex")
	// These return their first argument, or what holds the same.
	passesOn = strings.Fields("memo forwardRef useCallback freeze from Set structuredClone")
)

// uses follows a literal. Where the way is lost, the files near the control are searched for its end.
func (p *Project) uses(literal *node, near []*file) []use {
	f := &flow{Project: p, near: near, seen: map[visit]bool{}}
	v := value{read: literal, shows: literal}
	switch {
	case literal.role == "key":
		f.depend(v)
		f.follow(literal.parent.parent, v.under(ownKey))
	case literal.is("NumericLiteral"):
		f.depend(v)
		f.follow(literal, v)
	case literal.is("TemplateElement"):
		v.altered = len(literal.parent.kids) > 1
		f.follow(literal.parent, v)
	default:
		f.follow(literal, v)
	}
	return f.found
}

func (v value) under(step string) value {
	v.path = append([]string{step}, v.path...)
	return v
}

func (v value) inner() value {
	v.path = v.path[1:]
	return v
}

// at reports whether reading key, which is empty if unknown, leads toward the literal.
func (v value) at(key string) bool {
	if len(v.path) == 0 || v.path[0] == result || v.path[0] == ownKey {
		return false
	}
	return key == "" || key == v.path[0] || v.path[0] == anyItem && !isName(key)
}

func isName(step string) bool { return hasLetter(step) }

func (v value) through(slot *node) value {
	s := stop{slot: slot, text: len(v.path) == 0}
	if s.text && slot.contains(v.read) {
		s.read, s.shows = v.read, v.shows
	}
	v.trail = append(slices.Clip(v.trail), s)
	return v
}

func (f *flow) depend(v value) {
	if !v.lookup {
		f.found = append(f.found, use{value: v})
	}
}

func (f *flow) show(v value) {
	if len(v.path) == 0 && !v.lookup {
		f.found = append(f.found, use{shown: true, value: v})
	}
}

// read follows an expression that fetches the value from a variable, an object or a function.
func (f *flow) read(n *node, v value) {
	if len(v.path) == 0 && !v.altered {
		v.read, v.shows = n, n
	}
	f.follow(n, v)
}

// follow takes the value from the expression n to whatever holds n.
func (f *flow) follow(n *node, v value) {
	here := visit{at: n, path: strings.Join(v.path, "\x00"), lookup: v.lookup}
	if len(v.trail) > 0 {
		here.first, here.last = v.trail[0].slot, v.trail[len(v.trail)-1].slot
	}
	if f.seen[here] {
		return
	}
	if len(f.seen) > maxSteps || len(v.path) > maxDepth || len(v.trail) > maxDepth {
		f.depend(v)
		return
	}
	f.seen[here] = true

	switch p := n.parent; {
	case n.is("FunctionDeclaration") && n.get("id") != nil:
		f.bind(n.get("id"), v)
	case p.is("Module", "ExportDefaultDeclaration") && n.role != "children":
		for _, read := range f.imported(n.file, "default") {
			f.read(read, v)
		}
	case n.role == "test" && !p.is("SwitchCase"), p.is("ExpressionStatement", "UnaryExpression", "JSXOpeningElement"),
		p.is("LogicalExpression") && p.text == "&&" && n.role == "left", p.is("AssignmentExpression") && n.role == "left":
		// Only whether there is any text matters here.
	case p.isWrapper(), p.is("ConditionalExpression", "LogicalExpression"):
		f.follow(p, v)
	case p.is("TemplateLiteral"), p.is("BinaryExpression") && p.text == "+":
		f.join(n, v)
	case p.is("SpreadElement") && p.parent.is("ArrayExpression") && v.at(""):
		f.follow(p.parent, v.inner().under(anyItem))
	case p.is("SpreadElement") && p.parent.is("ObjectExpression"):
		f.follow(p.parent, v)
	case p.is("ArrayExpression"):
		v.listed = true
		f.follow(p, v.under(strconv.Itoa(n.index)))
	case p.is("ObjectProperty") && n.role == "value" && p.key() != "":
		if len(v.keys) == len(v.path) && p.contains(v.read) {
			v.keys = append([]string{p.key()}, v.keys...)
		}
		f.follow(p.parent, v.under(p.key()))
	case p.is("VariableDeclarator"):
		f.bind(p.get("id"), v)
	case p.is("AssignmentPattern", "AssignmentExpression"):
		f.bind(p.get("left"), v)
	case p.is("ForOfStatement") && v.at(""):
		f.bind(p.get("left").get("declarations").get("id"), v.inner())
	case p.isMember() && n.role == "object":
		f.member(p, v)
	case p.isCall() && n.role == "callee":
		if len(v.path) > 0 && v.path[0] == result {
			f.read(p, v.inner())
		}
	case p.isCall():
		f.argument(n, v)
	case p.is("ReturnStatement"), n.role == "body" && p.isFunction():
		f.returned(n.owner(), v)
	case n.is("JSXText"):
		f.show(v.through(n))
	case p.is("JSXExpressionContainer") && p.role == "children":
		f.show(v.through(p))
	case p.is("JSXExpressionContainer"):
		f.follow(p, v)
	case p.is("JSXAttribute"):
		f.prop(p, v.through(p).under(p.get("name").name()))
	case p.is("JSXSpreadAttribute"):
		f.prop(p, v.through(p))
	case p.is("BinaryExpression") && len(v.path) > 0:
		// Entries compared as objects do not depend on their text.
	default:
		f.lose(v)
	}
}

// join follows text into a longer text.
func (f *flow) join(n *node, v value) {
	whole := n.parent
	if len(v.path) > 0 {
		f.depend(v)
		return
	}
	// x[0].toUpperCase() + x.slice(1) is still x's words.
	if v.guessed && v.read != nil && strings.Count(whole.source(), v.read.source()) > 1 {
		v.shows = whole
	}
	v.altered = true
	f.follow(whole, v)
}

// transform follows text through a call whose result is taken to be the same words, in another case or form.
func (f *flow) transform(call *node, v value) {
	f.depend(v)
	if v.shows != nil && call.contains(v.shows) {
		v.shows = call
	}
	v.altered, v.guessed = true, true
	f.follow(call, v)
}

func (f *flow) bind(pattern *node, v value) {
	switch {
	case pattern.is("Identifier"):
		if pattern.binding() == nil {
			f.lose(v)
			return
		}
		for _, read := range f.references(pattern.binding()) {
			if len(v.path) > 0 && len(v.keys) > 0 && !v.listed && read.above(isTranslator) != nil {
				f.translate(v)
			} else {
				f.read(read, v)
			}
		}
	case pattern.is("AssignmentPattern"):
		f.bind(pattern.get("left"), v)
	case pattern.is("ObjectPattern", "ArrayPattern"):
		taken := false
		for _, part := range pattern.kids {
			switch {
			case part.is("RestElement"):
				if !taken {
					f.bind(part.get("argument"), v)
				}
			case part.role == "properties" && v.at(part.key()):
				taken = true
				f.bind(part.get("value"), v.inner())
			case part.role == "elements" && v.at(strconv.Itoa(part.index)):
				f.bind(part, v.inner())
			}
		}
	case pattern != nil:
		f.lose(v)
	}
}

// member follows the value out of the object that holds it, or through a method of its array or its string.
func (f *flow) member(member *node, v value) {
	method, call := member.key(), member.parent
	if !call.isCall() || member.role != "callee" {
		call = nil
	}
	switch {
	case len(v.path) == 0 && call != nil:
		f.transform(call, v)
	case len(v.path) == 0:
		f.transform(member, v)
	case v.at(method):
		f.read(member, v.inner())
	case call == nil || !v.at("") || isName(v.path[0]):
	case slices.Contains(slices.Concat(keepsItems, picksItem, visitsOnly), method):
		item := v.inner()
		if callback := f.function(call.get("arguments")); callback != nil {
			f.bind(callback.get("params"), item)
		}
		if slices.Contains(keepsItems, method) {
			f.follow(call, item.under(anyItem))
		} else if slices.Contains(picksItem, method) {
			f.read(call, item)
		}
	default:
		f.lose(v)
	}
}

func (f *flow) argument(n *node, v value) {
	call := n.parent
	name, callee := call.called(), call.get("callee")
	switch {
	case callee.get("object").name() == "console", strings.HasPrefix(name, "use") && n.index == 1 && n.is("ArrayExpression"):
	case v.lookup && len(v.path) == 0 && n.index == 0 && translator.MatchString(name):
		f.read(call, value{trail: v.trail})
	case name == "useState":
		if len(v.path) > 0 && v.path[0] == result {
			v = v.inner()
		}
		f.follow(call, v.under("0"))
	case name == "useRef":
		f.follow(call, v.under("current"))
	case slices.Contains(passesOn, name) && len(v.path) > 0:
		f.follow(call, v)
	case callee.get("object").name() == "Object" && len(v.path) > 0:
		f.listing(call, v)
	case stateOf(callee) != nil:
		if len(v.path) > 0 && v.path[0] == result {
			v = v.inner()
		}
		f.depend(v) // what is chosen is usually compared, or shown elsewhere
		f.bind(stateOf(callee), v)
	case len(v.path) == 0:
		f.transform(call, v)
	default:
		if params := f.function(callee).all("params"); n.index < len(params) {
			f.bind(params[n.index], v)
		} else {
			f.lose(v)
		}
	}
}

// stateOf returns x, if callee is setX of [x, setX] = useState().
func stateOf(callee *node) *node {
	if setter := callee.binding(); setter != nil && setter.index == 1 && setter.parent.is("ArrayPattern") &&
		setter.parent.parent.get("init").called() == "useState" && setter.parent.get("elements") != setter {
		return setter.parent.get("elements")
	}
	return nil
}

// listing follows the value through Object.keys, values and entries.
func (f *flow) listing(call *node, v value) {
	isKey, item := v.path[0] == ownKey, v.inner()
	switch name := call.called(); {
	case name == "entries" && isKey:
		f.follow(call, item.under("0").under(anyItem))
	case name == "entries":
		f.follow(call, item.under("1").under(anyItem))
	case name == "keys" && isKey, name == "values" && !isKey:
		f.follow(call, item.under(anyItem))
	case name != "keys" && name != "values":
		f.lose(v)
	}
}

func (f *flow) returned(function *node, v value) {
	if function == nil {
		return
	}
	call := function.parent
	switch call.called() {
	case "map", "from":
		f.follow(call, v.under(anyItem))
	case "flatMap", "useMemo":
		f.read(call, v)
	default:
		f.follow(function, v.under(result))
	}
}

// prop follows the value into an element's props.
func (f *flow) prop(attribute *node, v value) {
	element := attribute.element()
	if !v.at("") || v.path[0] == "key" {
		return
	}
	if component := f.component(element); component != nil {
		f.bind(component.get("params"), v)
		return
	}
	kind := element.attribute("type").expression().name()
	switch name := v.path[0]; {
	case slices.Contains(shownAttributes, name), name == "children", name == "value" && (kind == "submit" || kind == "button" || kind == "reset"):
		f.show(v.inner())
	default:
		f.lose(v.inner())
	}
}
