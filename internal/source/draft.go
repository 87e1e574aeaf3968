package source

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// draft gathers changes, and writes each element's style and each component's new props once, at the end.
type draft struct {
	*Project
	splices []splice
	styles  map[styled][]rule
	props   map[*node][]prop
	// reworded holds the new words of literals.
	reworded map[*node]string
	// named says which control each new prop is for.
	named map[string]*node
	moves []move
}

func (p *Project) newDraft() *draft {
	return &draft{Project: p, styles: map[styled][]rule{}, props: map[*node][]prop{}, reworded: map[*node]string{}, named: map[string]*node{}}
}

func (d *draft) finish() []trace.Edit {
	for component, props := range d.props {
		d.declare(component, props)
	}
	for _, at := range slices.SortedFunc(maps.Keys(d.styles), func(a, b styled) int { return strings.Compare(a.attribute, b.attribute) }) {
		d.writeStyle(at, d.styles[at])
	}
	var moved []splice
	for _, m := range d.moves {
		moved = append(moved, d.carry(m))
	}
	return editsOf(append(d.splices, moved...))
}

// prop is a new, optional prop of a component. read is how the component's body refers to it.
type prop struct{ name, kind, read string }

// thread adds a prop to each component between two places in the chain, and hands it down to the lower one.
func (d *draft) thread(t *target, from, to int, suffix, kind string) (prop, error) {
	noun := "button"
	if t.Field != nil {
		noun = "field"
	}
	var lowest prop
	for level := to - 1; level >= from; level-- {
		component := t.chain[level].home()
		params := component.get("params").unwrapDefault()
		if component.is("ClassMethod") || params != nil && !params.is("ObjectPattern", "Identifier") {
			return prop{}, t.refuse("%s cannot be given a new prop", t.chain[level+1].tag())
		}
		lowest = prop{name: d.freeName(t, noun+suffix), kind: kind}
		if lowest.read = lowest.name; params.is("Identifier") {
			lowest.read = params.text + "." + lowest.name
		}
		if !slices.Contains(d.props[component], lowest) {
			d.props[component] = append(d.props[component], lowest)
		}
		if level > from {
			d.addAttribute(t.chain[level], lowest.name+"={"+lowest.read+"}")
		}
	}
	return lowest, nil
}

func (n *node) unwrapDefault() *node {
	if n.is("AssignmentPattern") {
		return n.get("left")
	}
	return n
}

// freeName returns a name that no file of the chain uses, and that no other control in the draft has taken.
func (d *draft) freeName(t *target, base string) string {
	for i := 1; ; i++ {
		name := base
		if i > 1 {
			name += fmt.Sprint(i)
		}
		used := slices.ContainsFunc(t.chain, func(e *node) bool { return e.file.names[name] != nil })
		if owner := d.named[name]; !used && (owner == nil || owner == t.chain[0]) {
			d.named[name] = t.chain[0]
			return name
		}
	}
}

// declare adds props to a component's parameters, and to their type where that is written in the same file.
func (d *draft) declare(component *node, props []prop) {
	var names, members []string
	for _, p := range props {
		names, members = append(names, p.name), append(members, p.name+"?: "+p.kind)
	}
	f, params := component.file, component.get("params").unwrapDefault()
	if params == nil {
		text := "{ " + strings.Join(names, ", ") + " }"
		if strings.HasSuffix(f.path, ".tsx") {
			text += ": { " + strings.Join(members, "; ") + " }"
		}
		d.splices = append(d.splices, insert(f, component.start+strings.IndexByte(component.source(), '(')+1, text))
		return
	}
	if params.is("ObjectPattern") {
		d.prepend(params, names, ",")
	}
	shape := params.get("typeAnnotation").get("typeAnnotation")
	if shape == nil { // const Card: React.FC<Props> = ...
		shape = component.named().get("typeAnnotation").get("typeAnnotation").get("typeParameters").get("params")
	}
	if id := shape.get("typeName").binding(); id != nil {
		shape = cmp.Or(id.parent.get("body"), id.parent.get("typeAnnotation"))
	}
	switch {
	case shape.is("TSTypeLiteral", "TSInterfaceBody"):
		d.prepend(shape, members, ";")
	case params.get("typeAnnotation") != nil:
		d.splices = append(d.splices, insert(f, params.end, " & { "+strings.Join(members, "; ")+" }"))
	}
}

// prepend adds items at the start of a list in braces, laid out as the list is.
func (d *draft) prepend(list *node, items []string, separator string) {
	gap := " "
	if len(list.kids) > 0 {
		gap = cmp.Or(gapBefore(list.kids[0]), gap)
	}
	d.splices = append(d.splices, insert(list.file, list.start+1, gap+strings.Join(items, separator+gap)+separator))
}

// gapBefore is the white space before n, from the last line break on, so that new code keeps the file's line ends.
func gapBefore(n *node) string {
	before := n.file.text[:n.start]
	gap := before[len(strings.TrimRight(before, " \t\r\n")):]
	if at := strings.LastIndexByte(gap, '\n'); at > 0 && gap[at-1] == '\r' {
		return gap[at-1:]
	} else if at >= 0 {
		return gap[at:]
	}
	return gap
}

// addAttribute writes after every other attribute, where no spread can override it.
func (d *draft) addAttribute(element *node, text string) {
	kids := element.get("openingElement").kids
	last, gap := kids[len(kids)-1], " "
	if last.role == "attributes" {
		gap = cmp.Or(gapBefore(last), gap)
	}
	d.splices = append(d.splices, insert(element.file, last.end, gap+text))
}

func (d *draft) setAttribute(element *node, name, value string) {
	text := name + `="` + spellAttribute(value, `"`) + `"`
	if attribute := element.attribute(name); attribute != nil {
		d.splices = append(d.splices, replace(attribute, text))
	} else {
		d.addAttribute(element, text)
	}
}

func (d *draft) appendChild(element *node, text string) {
	at, gap := element.get("closingElement").start, ""
	if children := significant(element); len(children) > 0 && !children[len(children)-1].is("JSXText") {
		at, gap = children[len(children)-1].end, gapBefore(children[len(children)-1])
	}
	d.splices = append(d.splices, insert(element.file, at, gap+text))
}

// significant returns the children of an element, less white space and comments.
func significant(element *node) []*node {
	return slices.DeleteFunc(element.all("children"), func(child *node) bool {
		return child.is("JSXText") && strings.TrimSpace(child.source()) == "" || child.isComment()
	})
}

func (n *node) isComment() bool { return n.get("expression").is("JSXEmptyExpression") }
