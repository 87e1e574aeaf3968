package source

import (
	"regexp"
	"slices"
	"strings"
)

var translator = regexp.MustCompile(`^(t|tr|translate\w*|get(Text|Translation|String)\w*)$`)

func isTranslator(n *node) bool { return n.isFunction() && translator.MatchString(n.named().name()) }

// maxReaders is how many files are parsed to find the reads of one property.
const maxReaders = 8

// lose goes on from a place that the value cannot be followed through, such as a context or a store.
// Any read of the property that holds the text may then be a read of it.
func (f *flow) lose(v value) {
	last := len(v.path) - 1
	for last >= 0 && !isName(v.path[last]) {
		last--
	}
	if last < 0 {
		if !slices.Contains(v.path, ownKey) {
			f.depend(v)
		}
		return
	}
	name := v.path[last]
	v.path, v.trail = v.path[last+1:], nil
	for _, file := range f.mentioning(name, v) {
		for _, id := range file.names[name] {
			switch {
			case id.role == "property" && !id.parent.computed:
				f.read(id.parent, v)
			case id.role == "key" && id.parent.parent.is("ObjectPattern"):
				f.bind(id.parent.get("value"), v)
			}
		}
	}
	f.translate(v)
}

// translate follows an entry of a translation table by its key: t("nav.home") reads the text under nav and home.
func (f *flow) translate(v value) {
	if len(v.keys) == 0 || f.translated {
		return
	}
	f.translated = true
	dotted := "." + strings.Join(v.keys, ".")
	for _, file := range f.mentioning(v.keys[len(v.keys)-1], v) {
		for _, literal := range file.literals {
			key := literal.text[strings.LastIndexByte(literal.text, ':')+1:]
			if literal.is("StringLiteral") && literal.role != "key" && strings.HasSuffix(dotted, "."+key) {
				f.follow(literal, value{lookup: true})
			}
		}
	}
}

// mentioning returns the files that may read a property or a key. If they are many, the app is taken to depend on it.
func (f *flow) mentioning(name string, v value) []*file {
	names := f.readers(name)
	if len(names) > maxReaders {
		f.depend(v)
		return f.near
	}
	return f.load(names, nil)
}

func (p *Project) readers(property string) []string {
	names, ok := p.readersOf[property]
	if !ok {
		word := regexp.QuoteMeta(property)
		read := regexp.MustCompile(`[.'":]` + word + `(?:[^\w$]|$)|[{,]\s*` + word + `\s*[,}=]`)
		for _, name := range p.paths {
			if text := p.texts[name]; strings.Contains(text, property) && read.MatchString(text) {
				names = append(names, name)
			}
		}
		p.readersOf[property] = names
	}
	return names
}
