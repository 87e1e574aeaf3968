package source

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/ghostloop/ghostloop/trace"
)

const bom = "\uFEFF"

// file is one parsed source file.
type file struct {
	path string
	text string
	// root is nil if the file could not be parsed, and err then says why.
	root *node
	err  error
	html bool
	// names holds every identifier by its spelling, and literals everything that may be wording.
	names    map[string][]*node
	literals []*node
	elements map[int]*node // by the offset of their "<"
}

// node is a node of Babel's syntax tree. HTML is given the shape of JSX, so that one set of rules serves both.
type node struct {
	kind string
	// role is the field of the parent that holds this node, and index its place if that is a list.
	role  string
	index int
	// text is the node's name, string value or operator.
	text string
	// words is a literal as a browser would show it.
	words      string
	computed   bool
	start, end int // in bytes
	parent     *node
	kids       []*node
	file       *file
	// declared holds the names whose scope this node is.
	declared map[string]*node
}

// The methods of node accept nil, so that a path through the tree needs one check at its end.

func (n *node) is(kinds ...string) bool { return n != nil && slices.Contains(kinds, n.kind) }

func (n *node) isFunction() bool {
	return n.is("ArrowFunctionExpression", "FunctionExpression", "FunctionDeclaration", "ObjectMethod", "ClassMethod")
}

func (n *node) isCall() bool {
	return n.is("CallExpression", "OptionalCallExpression", "NewExpression")
}
func (n *node) isMember() bool { return n.is("MemberExpression", "OptionalMemberExpression") }

// isWrapper reports whether n only annotates the expression in it.
func (n *node) isWrapper() bool {
	return n.is("TSAsExpression", "TSSatisfiesExpression", "TSNonNullExpression", "TSTypeAssertion", "AwaitExpression")
}

func (n *node) get(role string) *node {
	if n != nil {
		for _, kid := range n.kids {
			if kid.role == role {
				return kid
			}
		}
	}
	return nil
}

func (n *node) all(role string) []*node {
	var found []*node
	if n != nil {
		for _, kid := range n.kids {
			if kid.role == role {
				found = append(found, kid)
			}
		}
	}
	return found
}

func (n *node) name() string {
	if n == nil {
		return ""
	}
	return n.text
}

func (n *node) source() string {
	if n == nil {
		return ""
	}
	return n.file.text[n.start:n.end]
}

func (n *node) contains(other *node) bool {
	return n != nil && other != nil && n.file == other.file && n.start <= other.start && other.end <= n.end
}

// above returns the nearest ancestor that test accepts.
func (n *node) above(test func(*node) bool) *node {
	for n != nil {
		if n = n.parent; n != nil && test(n) {
			return n
		}
	}
	return nil
}

// walk yields n and everything below it.
func (n *node) walk() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for stack := []*node{n}; len(stack) > 0 && n != nil; {
			top := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; !yield(top) {
				return
			}
			for _, kid := range slices.Backward(top.kids) {
				stack = append(stack, kid)
			}
		}
	}
}

// key is the name of a property, or of the member that an expression reads. It is empty if only the running app knows.
func (n *node) key() string {
	key := n.get("key")
	if n.isMember() {
		key = n.get("property")
	}
	switch {
	case key.is("NumericLiteral"):
		return key.source()
	case key.is("StringLiteral") || key != nil && !n.computed:
		return key.text
	}
	return ""
}

// called is the last name of what a call calls: "map" in items.map(f).
func (n *node) called() string {
	if callee := n.get("callee"); callee.isMember() {
		return callee.key()
	}
	return n.get("callee").name()
}

func (n *node) isElement() bool { return n.is("JSXElement") }

// owner returns the function that n is written in.
func (n *node) owner() *node { return n.above((*node).isFunction) }

// element returns the element that n is an attribute, a child or a part of.
func (n *node) element() *node { return n.above((*node).isElement) }

func (n *node) tag() string { return n.get("openingElement").get("name").source() }

// isHost reports whether an element is HTML's own, and not a component.
func (n *node) isHost() bool {
	tag := strings.TrimPrefix(n.tag(), "motion.")
	return n.file.html || tag != "" && 'a' <= tag[0] && tag[0] <= 'z' && !strings.Contains(tag, ".")
}

func (n *node) attributes() []*node { return n.get("openingElement").all("attributes") }

func (n *node) attribute(name string) *node {
	for _, attribute := range slices.Backward(n.attributes()) {
		if attribute.get("name").name() == name {
			return attribute
		}
	}
	return nil
}

// expression is an attribute's value, without its braces.
func (n *node) expression() *node {
	value := n.get("value")
	if value.is("JSXExpressionContainer") {
		return value.get("expression")
	}
	return value
}

func (n *node) add(role string, kid *node) *node {
	kid.role, kid.parent, kid.file = role, n, n.file
	n.kids = append(n.kids, kid)
	return kid
}

// index fills in the tables of a file that has just been parsed.
func (f *file) index() {
	f.names, f.elements = map[string][]*node{}, map[int]*node{}
	for n := range f.root.walk() {
		switch n.kind {
		case "Identifier", "JSXIdentifier":
			f.names[n.text] = append(f.names[n.text], n)
			declare(n)
			if n.role == "key" && n.parent.parent.is("ObjectExpression") && !n.parent.computed {
				f.literals = append(f.literals, n)
			}
		case "StringLiteral", "TemplateElement", "JSXText":
			f.literals = append(f.literals, n)
		case "NumericLiteral":
			if n.role == "elements" {
				f.literals = append(f.literals, n)
			}
		case "JSXElement":
			f.elements[n.start] = n
		}
	}
	for _, n := range f.literals {
		n.words = spoken(n.glyphs())
	}
}

// placeOf counts as editors do: columns in UTF-16 units, and no column for a byte order mark.
func placeOf(path, text string, offset int) trace.Place {
	before := strings.TrimPrefix(text[:offset], bom)
	place := trace.Place{File: path, Line: strings.Count(before, "\n") + 1, Column: 1}
	for _, r := range before[strings.LastIndexByte(before, '\n')+1:] {
		place.Column += utf16.RuneLen(r)
	}
	return place
}

// offsetOf is the inverse of placeOf.
func offsetOf(text string, line, column int) (int, bool) {
	rest, found := strings.TrimPrefix(text, bom), line >= 1
	for ; line > 1 && found; line-- {
		_, rest, found = strings.Cut(rest, "\n")
	}
	for i, r := range rest {
		if column <= 1 || r == '\n' {
			return len(text) - len(rest) + i, found && column == 1
		}
		column -= utf16.RuneLen(r)
	}
	return len(text), found && column == 1
}
