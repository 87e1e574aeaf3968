package source

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

func (n *node) isScope() bool {
	return n.isFunction() || n.is("Program", "BlockStatement", "ForStatement", "ForOfStatement", "ForInStatement", "SwitchStatement")
}

// pattern climbs from a name to the whole of the destructuring that it is bound in.
func (n *node) pattern() *node {
	for {
		switch p := n.parent; {
		case p.is("ObjectPattern", "ArrayPattern", "RestElement"),
			p.is("AssignmentPattern") && n.role == "left",
			p.is("ObjectProperty") && n.role == "value" && p.parent.is("ObjectPattern"):
			n = p
		default:
			return n
		}
	}
}

// declare enters an identifier in its scope, if this is where it is declared.
func declare(id *node) {
	whole := id.pattern()
	scope := whole.parent
	switch {
	case whole.role == "params" && scope.isFunction():
	case whole.role == "id" && scope.is("VariableDeclarator", "FunctionDeclaration", "ClassDeclaration", "TSInterfaceDeclaration", "TSTypeAliasDeclaration"),
		whole.role == "local" && scope.parent.is("ImportDeclaration"):
		scope = scope.above((*node).isScope)
	default:
		return
	}
	if scope == nil {
		return
	}
	if scope.declared == nil {
		scope.declared = map[string]*node{}
	}
	if scope.declared[id.text] == nil || !strings.HasPrefix(whole.parent.kind, "TS") {
		scope.declared[id.text] = id
	}
}

// binding returns the identifier that declares a name in its file, or nil for a global.
func (n *node) binding() *node {
	if scope := n.above(func(s *node) bool { return n.is("Identifier", "JSXIdentifier") && s.declared[n.text] != nil }); scope != nil {
		return scope.declared[n.text]
	}
	return nil
}

// isReference reports whether an identifier names a variable, and not a property or an attribute.
func (n *node) isReference() bool {
	switch {
	case n.is("JSXIdentifier"):
		return n.parent.is("JSXOpeningElement") || n.role == "object" && n.above(func(p *node) bool { return !p.is("JSXMemberExpression") }).is("JSXOpeningElement")
	case n.role == "key" || n.role == "property":
		return n.is("Identifier") && n.parent.computed
	}
	return n.is("Identifier") && n.role != "imported" && n.role != "exported" && n.role != "typeName" && n.role != "exprName"
}

// references returns the reads of a declared name, in its own file and in those that import it.
func (p *Project) references(id *node) []*node {
	if found, ok := p.reads[id]; ok {
		return found
	}
	p.reads[id] = nil // ends a cycle of re-exports
	var found []*node
	for _, n := range id.file.names[id.text] {
		switch {
		case n == id || !n.isReference() || n.binding() != id:
		case n.parent.is("ExportSpecifier"):
			found = append(found, p.imported(id.file, n.parent.get("exported").name())...)
		case n.parent.is("ExportDefaultDeclaration"):
			found = append(found, p.imported(id.file, "default")...)
		default:
			found = append(found, n)
		}
	}
	if whole := id.pattern(); whole.role == "id" {
		holder := whole.parent.parent
		if holder.is("VariableDeclaration") {
			holder = holder.parent
		}
		switch {
		case holder.is("ExportNamedDeclaration"):
			found = append(found, p.imported(id.file, id.text)...)
		case holder.is("ExportDefaultDeclaration"):
			found = append(found, p.imported(id.file, "default")...)
		}
	}
	p.reads[id] = found
	return found
}

// imported returns the reads, in other files, of what a file exports under a name.
func (p *Project) imported(from *file, name string, through ...*file) []*node {
	if slices.Contains(through, from) {
		return nil
	}
	var found []*node
	for _, f := range p.load(p.importers[from.path], func(text string) bool {
		return name == "default" || strings.Contains(text, name) || strings.Contains(text, "export *")
	}) {
		for _, statement := range f.statements() {
			if p.resolve(f.path, statement.get("source").name()) != from.path {
				continue
			}
			if statement.is("ExportAllDeclaration") {
				found = append(found, p.imported(f, name, append(through, from)...)...)
			}
			for _, specifier := range statement.all("specifiers") {
				switch {
				case specifier.is("ImportNamespaceSpecifier"):
					for _, read := range p.references(specifier.get("local")) {
						if read.parent.isMember() && read.parent.key() == name {
							found = append(found, read.parent)
						}
					}
				case takes(specifier) != name:
				case specifier.is("ExportSpecifier"):
					found = append(found, p.imported(f, specifier.get("exported").name(), append(through, from)...)...)
				default:
					found = append(found, p.references(specifier.get("local"))...)
				}
			}
		}
	}
	return found
}

func (f *file) statements() []*node { return f.root.get("default").get("program").all("body") }

// takes is the name that an import or a re-export takes from the other file.
func takes(specifier *node) string {
	switch specifier.kind {
	case "ImportDefaultSpecifier":
		return "default"
	case "ExportSpecifier":
		return specifier.get("local").name()
	}
	return specifier.get("imported").name()
}

// function returns the app's own function that an expression stands for, through imports, memo and forwardRef.
func (p *Project) function(n *node) *node {
	for range 16 {
		switch {
		case n == nil || n.isFunction():
			return n
		case n.isWrapper():
			n = n.get("expression")
		case n.isCall() && slices.Contains(functionWrappers, n.called()):
			n = n.get("arguments")
		case n.is("VariableDeclarator"):
			n = n.get("init")
		case n.is("ImportSpecifier", "ImportDefaultSpecifier"):
			n = p.exported(n.parent, takes(n))
		case n.is("Identifier", "JSXIdentifier") && n.binding() != nil && n.binding().role != "params":
			n = n.binding().parent
		default:
			return nil
		}
	}
	return nil
}

var functionWrappers = []string{"memo", "forwardRef", "useCallback"}

// exported returns what the file that a statement imports from exports under a name.
func (p *Project) exported(importing *node, name string, through ...*node) *node {
	from := p.resolve(importing.file.path, importing.get("source").name())
	if from == "" || slices.Contains(through, importing) {
		return nil
	}
	through = append(through, importing)
	f := p.file(from)
	for _, statement := range f.statements() {
		if statement.is("ExportDefaultDeclaration") && name == "default" {
			return statement.get("declaration")
		}
		if statement.is("ExportAllDeclaration") {
			if found := p.exported(statement, name, through...); found != nil {
				return found
			}
		}
		for _, specifier := range statement.all("specifiers") {
			switch {
			case specifier.get("exported").name() != name:
			case statement.get("source") != nil:
				return p.exported(statement, takes(specifier), through...)
			default:
				return specifier.get("local")
			}
		}
		if id := statement.parent.declared[name]; statement.is("ExportNamedDeclaration") && statement.contains(id) {
			return id
		}
	}
	return nil
}

// component returns the app's own function behind an element, or nil for HTML and for libraries.
func (p *Project) component(element *node) *node {
	if element.isHost() {
		return nil
	}
	return p.function(element.get("openingElement").get("name"))
}

// named returns the identifier that a function is declared as.
func (n *node) named() *node {
	if n.is("FunctionDeclaration") {
		return n.get("id")
	}
	for n.parent.isWrapper() || n.parent.isCall() && slices.Contains(functionWrappers, n.parent.called()) {
		n = n.parent
	}
	if n.role == "init" && n.parent.get("id").is("Identifier") {
		return n.parent.get("id")
	}
	return nil
}

// calls returns the elements that use a component.
func (p *Project) calls(component *node) []*node {
	var reads, found []*node
	if id := component.named(); id != nil {
		reads = p.references(id)
	} else if component.parent.is("ExportDefaultDeclaration") {
		reads = p.imported(component.file, "default")
	}
	for _, read := range reads {
		if read.parent.is("JSXOpeningElement") {
			found = append(found, read.element())
		}
	}
	return found
}

var importSpecifier = regexp.MustCompile(`from\s*["']([^"'\n]+)["']`)

// resolve returns the app's own file that an import names, or "".
func (p *Project) resolve(importer, specifier string) string {
	var bases []string
	switch {
	case strings.HasPrefix(specifier, "."):
		bases = []string{path.Join(path.Dir(importer), specifier)}
	case strings.HasPrefix(specifier, "@/"), strings.HasPrefix(specifier, "~/"):
		for dir := importer; dir != "." && dir != "/"; {
			dir = path.Dir(dir)
			bases = slices.Insert(bases, 0, path.Join(dir, "src", specifier[2:]), path.Join(dir, specifier[2:]))
		}
	case specifier != "":
		bases = []string{path.Join("src", specifier), specifier}
	}
	for _, base := range bases {
		for _, ending := range []string{"", ".tsx", ".ts", ".jsx", ".js", "/index.tsx", "/index.ts", "/index.jsx", "/index.js"} {
			if _, ok := p.texts[base+ending]; ok {
				return base + ending
			}
		}
	}
	return ""
}
