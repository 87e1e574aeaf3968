package source

import (
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// target is a rendered control, matched with the code that made it.
type target struct {
	trace.Control
	// words are its label, or else its placeholder.
	words string
	// chain starts at the control's own element. Each next one calls the component that the one before is written in.
	chain []*node
	// sites are all the elements around the control, and roots those whose content is the control's content.
	sites, roots []*node
	near         []*file
	// phrases are the parts of the label that were found in the source, the main one first.
	phrases []phrase
}

func (p *Project) find(control trace.Control) (*target, error) {
	t := &target{Control: control, words: control.Name}
	if t.words == "" && t.Field != nil {
		t.words = t.Field.Placeholder
	}
	t.words = strings.TrimRight(squeeze(strings.ToValidUTF8(t.words, "")), " *:")
	sites, labelSites := p.elementsAt(control.Sites), p.elementsAt(control.LabelSites)
	if len(control.Sites) == 0 {
		sites = p.guessSites(t)
	}
	if len(sites) == 0 {
		if len(control.Sites) > 0 {
			if f := p.files[control.Sites[0].File]; f != nil && f.err != nil {
				return nil, t.refuse("%s could not be read: %v", f.path, f.err)
			}
		}
		return nil, t.refuse("no single place in the app's source makes it")
	}
	t.sites, t.chain = slices.Concat(sites, labelSites), p.chain(sites)
	for _, chain := range [][]*node{t.chain, p.chain(labelSites)} {
		for _, element := range chain {
			if t.roots = append(t.roots, element); !takesChildren(element) {
				break
			}
		}
	}
	for _, element := range t.sites {
		if !slices.Contains(t.near, element.file) {
			t.near = append(t.near, element.file)
		}
	}
	t.phrases = p.phrases(t)
	return t, nil
}

// elementsAt returns nothing if the innermost place holds no element: the sites are then not from this source.
func (p *Project) elementsAt(places []trace.Place) []*node {
	var names []string
	for _, place := range places {
		if _, ok := p.tree[place.File]; ok && !slices.Contains(names, place.File) {
			names = append(names, place.File)
		}
	}
	p.load(names, nil)
	var elements []*node
	for i, place := range places {
		if f := p.files[place.File]; f != nil {
			if offset, ok := offsetOf(f.text, place.Line, place.Column); ok && f.elements[offset] != nil {
				elements = append(elements, f.elements[offset])
			}
		}
		if i == 0 && len(elements) == 0 {
			return nil
		}
	}
	return elements
}

func (p *Project) chain(sites []*node) []*node {
	var chain []*node
	for _, site := range sites {
		if len(chain) == 0 {
			chain = append(chain, site)
		} else if home := chain[len(chain)-1].home(); home != nil && p.component(site) == home {
			chain = append(chain, site)
		}
	}
	return chain
}

// home returns the component that n is written in, past any callbacks and helpers inside it.
func (n *node) home() *node {
	return n.above(func(f *node) bool {
		if !f.isFunction() {
			return false
		}
		name := f.named().name()
		return f.owner() == nil || name != "" && 'A' <= name[0] && name[0] <= 'Z'
	})
}

// takesChildren reports whether an element shows the children that its component was given.
func takesChildren(element *node) bool {
	for n := range element.walk() {
		if n.is("JSXSpreadAttribute") || n.is("Identifier") && n.text == "children" {
			return true
		}
	}
	return false
}

// owns reports whether a use of a literal puts it on this control.
func (p *Project) owns(t *target, u use) bool {
	if !u.shown || !t.holds(u.end()) {
		return false
	}
	// The same component, called somewhere else, shows it on another control.
	return !slices.ContainsFunc(u.trail, func(s stop) bool {
		element := s.slot.element()
		if s.slot.role == "children" || t.holds(s.slot) || slices.Contains(t.sites, element) {
			return false
		}
		component := p.component(element)
		return component != nil && slices.ContainsFunc(t.sites, func(site *node) bool { return p.component(site) == component })
	})
}

func (t *target) holds(slot *node) bool {
	return slices.ContainsFunc(t.roots, func(root *node) bool { return root.contains(slot) })
}

// isControl reports whether n is an element that is written as something to click or fill in.
func (n *node) isControl() bool {
	tag := strings.TrimPrefix(strings.ToLower(n.tag()), "motion.")
	return n.attribute("onClick") != nil || n.attribute("onclick") != nil ||
		slices.Contains([]string{"a", "input", "select", "textarea", "summary", "label"}, tag) ||
		strings.HasSuffix(tag, "button") || strings.HasSuffix(tag, "link") || strings.HasSuffix(tag, "trigger")
}

func (n *node) control() *node { return n.above((*node).isControl) }

// guessSites serves apps whose build gives no call sites. It answers only if one control in the source shows the label.
func (p *Project) guessSites(t *target) []*node {
	var guesses [][]*node
	for _, f := range p.load(p.quoting(t.words), nil) {
		for _, literal := range f.literals {
			if fold(literal.words) != fold(t.words) {
				continue
			}
			for _, u := range p.uses(literal, nil) {
				if !u.shown {
					continue
				}
				sites := []*node{u.end().control()}
				for _, s := range slices.Backward(u.trail[:len(u.trail)-1]) {
					sites = append(sites, s.slot.element())
				}
				href := sites[0].attribute("href").expression()
				elsewhere := href.is("StringLiteral") && t.Href != "" && !strings.HasSuffix(t.Href, strings.TrimLeft(href.text, "./"))
				if sites[0] != nil && !elsewhere && !slices.ContainsFunc(guesses, func(g []*node) bool { return slices.Equal(g, sites) }) {
					guesses = append(guesses, sites)
				}
			}
		}
	}
	if len(guesses) != 1 {
		return nil
	}
	return guesses[0]
}
