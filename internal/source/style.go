package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Looks are changed with inline styles. They outrank classes, variants and style sheets, and need no Tailwind.

// declaration is a CSS property and its value.
type declaration struct{ property, value string }

// rule is a part of an element's style: declarations, under a condition or not, or a piece of code as it stands.
type rule struct {
	condition    string
	declarations []declaration
	code         string
}

func declarations(css string) []declaration {
	var list []declaration
	for part := range strings.SplitSeq(css, ";") {
		property, value, _ := strings.Cut(part, ":")
		list = append(list, declaration{strings.TrimSpace(property), strings.TrimSpace(value)})
	}
	return list
}

// restyle gives the control some CSS, handing it down through any component that does not pass a style on.
func (d *draft) restyle(t *target, css string) error {
	level, condition, err := d.aim(t)
	if err != nil {
		return err
	}
	own := rule{condition: condition, declarations: declarations(css)}
	for _, element := range t.chain[:level+1] {
		d.yieldImportant(element, own.declarations)
	}
	inked := func(element *node) []*node {
		if !strings.Contains(css, " color:") {
			return nil
		}
		return coloured(element)
	}
	for _, part := range inked(t.chain[level]) {
		d.addRule(part, rule{condition: condition, declarations: declarations("color: inherit")})
	}
	low := 0
	for low < level && forwards(t.chain[low], "style") && len(inked(t.chain[low])) == 0 {
		low++
	}
	if low == level {
		d.addRule(t.chain[level], own)
		return nil
	}
	prop, err := d.thread(t, low, level, "Style", "React.CSSProperties")
	if err != nil {
		return err
	}
	d.addRule(t.chain[low], rule{code: "..." + prop.read})
	for _, part := range inked(t.chain[low]) {
		d.addRule(part, rule{code: "...(" + prop.read + `?.color && { color: "inherit" })`})
	}
	at := styled{t.chain[level], prop.name}
	d.styles[at] = append(d.styles[at], own)
	return nil
}

// styled is an element's attribute that takes a style.
type styled struct {
	element   *node
	attribute string
}

func (d *draft) addRule(element *node, r rule) {
	at := styled{element, "style"}
	d.styles[at] = append(d.styles[at], r)
}

var (
	textColour = regexp.MustCompile(`^text-(white|black|[a-z]+-\d+|\[(#|var|rgb|hsl|color)|primary|secondary|accent|muted|foreground|destructive)`)
	// importantFamily maps the classes that may be marked important to the property that they would hold on to.
	importantFamily = map[string]string{
		"bg": "background", "text": "color", "font": "font-weight", "border": "border", "w": "width", "h": "height",
		"p": "padding", "py": "padding", "m": "margin", "my": "margin", "flex": "display", "block": "display", "inline": "display",
	}
	importantClass = regexp.MustCompile(`(?:^|\s)(?:(!)([a-z]+)\S*|([a-z]+)\S*(!))`)
)

// coloured returns the parts of an element whose own text colour would be lost on a new fill.
func coloured(element *node) []*node {
	var parts []*node
	for n := range element.walk() {
		filled := func(e *node) bool {
			return e != element && e.isElement() && slices.ContainsFunc(e.classes(), func(class string) bool { return strings.HasPrefix(class, "bg-") })
		}
		if n == element || !n.isElement() || filled(n) || element.contains(n.above(filled)) {
			continue
		}
		if slices.ContainsFunc(n.classes(), textColour.MatchString) || strings.Contains(n.attribute("style").source(), "color") {
			parts = append(parts, n)
		}
	}
	return parts
}

func (n *node) classLiterals() []*node {
	var literals []*node
	for part := range cmp.Or(n.attribute("className"), n.attribute("class")).walk() {
		if part.is("StringLiteral", "TemplateElement") {
			literals = append(literals, part)
		}
	}
	return literals
}

// classes are all the class names that are written on an element, under any condition.
func (n *node) classes() []string {
	var names []string
	for _, literal := range n.classLiterals() {
		names = append(names, strings.Fields(literal.words)...)
	}
	return names
}

func (d *draft) writeStyle(at styled, rules []rule) {
	if at.element.file.html {
		d.writeHTMLStyle(at.element, rules)
		return
	}
	attribute := at.element.attribute(at.attribute)
	object := attribute.expression()
	var plain []declaration
	var members []string
	for _, r := range rules {
		switch {
		case r.code != "":
			members = append(members, r.code)
		case r.condition != "":
			members = append(members, "...("+r.condition+" && { "+strings.Join(jsMembers(r.declarations), ", ")+" })")
		default:
			plain = append(plain, r.declarations...)
		}
	}
	// A property is written once: the last value of it, over the one that is there if any.
	var added []declaration
	for i, decl := range plain {
		if slices.ContainsFunc(plain[i+1:], func(later declaration) bool { return later.property == decl.property }) {
			continue
		}
		existing := object.all("properties")
		if j := slices.IndexFunc(existing, func(p *node) bool { return p.key() == camel(decl.property) }); j >= 0 {
			d.splices = append(d.splices, replace(existing[j], jsMembers([]declaration{decl})[0]))
		} else {
			added = append(added, decl)
		}
	}
	list := strings.Join(append(jsMembers(added), slices.Compact(members)...), ", ")
	switch existing := object.all("properties"); {
	case list == "":
	case object == nil:
		d.addAttribute(at.element, at.attribute+"={{ "+list+" }}")
	case len(existing) > 0:
		last := existing[len(existing)-1]
		d.splices = append(d.splices, insert(last.file, last.end, ","+cmp.Or(gapBefore(last), " ")+list))
	default:
		d.splices = append(d.splices, replace(object, "{ ..."+object.source()+", "+list+" }"))
	}
}

// yieldImportant takes the important mark off classes that would outrank new declarations.
func (d *draft) yieldImportant(element *node, list []declaration) {
	for _, literal := range element.classLiterals() {
		start, end := literal.inside()
		text := literal.file.text[start:end]
		for _, m := range importantClass.FindAllStringSubmatchIndex(text, -1) {
			mark, family := max(m[2], m[8]), importantFamily[text[max(m[4], m[6]):max(m[5], m[7])]]
			if family != "" && slices.ContainsFunc(list, func(decl declaration) bool { return strings.HasPrefix(decl.property, family) }) {
				d.splices = append(d.splices, splice{literal.file, start + mark, start + mark + 1, ""})
			}
		}
	}
}

// writeHTMLStyle marks its declarations important, since the utility classes of CSS frameworks often are.
func (d *draft) writeHTMLStyle(element *node, rules []rule) {
	var parts []string
	if old := strings.TrimRight(element.attribute("style").expression().name(), "; \t\r\n"); old != "" {
		parts = append(parts, old)
	}
	for _, r := range rules {
		for _, decl := range r.declarations {
			parts = append(parts, decl.property+": "+decl.value+" !important")
		}
	}
	d.setAttribute(element, "style", strings.Join(parts, "; "))
}

func jsMembers(list []declaration) []string {
	members := make([]string, len(list))
	for i, decl := range list {
		members[i] = camel(decl.property) + ": " + quoted(decl.value)
	}
	return members
}

func camel(property string) string {
	words := strings.Split(property, "-")
	for i, word := range words[1:] {
		words[i+1] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

var (
	displayClass = regexp.MustCompile(`^(?:[\w-]+:)?(block|inline|inline-block|flex|inline-flex|grid)$`)
	hiddenAtSize = regexp.MustCompile(`^(max-)?(sm|md|lg|xl|2xl):hidden$`)
)

// show brings out a control that is hidden on some screen sizes or until a pointer is over it, or the words in it.
func (d *draft) show(t *target) error {
	level, condition, err := d.aim(t)
	if err != nil {
		return err
	}
	element := t.chain[level]
	if css := unhiding(element); css != "" {
		return d.restyle(t, css)
	}
	for part := range element.walk() {
		if css := unhiding(part); css != "" && !slices.ContainsFunc(part.classes(), hiddenAtSize.MatchString) {
			d.addRule(part, rule{condition: condition, declarations: declarations(css)})
			return nil
		}
	}
	for around := element.element(); around != nil; around = around.element() {
		if css := unhiding(around); css != "" && d.takesStyle(around) {
			d.addRule(around, rule{declarations: declarations(css)})
			return nil
		}
	}
	return t.refuse("nothing hides it")
}

// unhiding returns the CSS that undoes an element's hiding classes, or "".
func unhiding(element *node) string {
	classes, display := element.classes(), ""
	for _, class := range classes {
		if m := displayClass.FindStringSubmatch(class); m != nil {
			display = m[1]
		}
	}
	onHover := func(class string) bool {
		return slices.ContainsFunc(classes, func(c string) bool { return strings.HasSuffix(c, "hover:"+class) })
	}
	switch {
	case slices.Contains(classes, "hidden") && display != "", slices.ContainsFunc(classes, hiddenAtSize.MatchString):
		return "display: " + cmp.Or(display, "revert")
	case slices.Contains(classes, "opacity-0") && onHover("opacity-100"), slices.Contains(classes, "invisible") && onHover("visible"):
		return "opacity: 1; visibility: visible"
	case slices.Contains(classes, "sr-only"):
		return "position: static; width: auto; height: auto; margin: 0; overflow: visible; clip: auto; clip-path: none"
	}
	return ""
}

// takesStyle reports whether a style that is written on an element reaches the page.
func (p *Project) takesStyle(element *node) bool {
	component := p.component(element)
	for n := range component.walk() {
		if n.isElement() && forwards(n, "style") {
			return true
		}
	}
	return component == nil && !strings.HasSuffix(element.tag(), "Fragment")
}
