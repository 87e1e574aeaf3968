package build

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// A page is an HTML file whose scripts and stylesheets are bundled.
type page struct {
	name    string // its path in the tree
	html    string // without them
	headEnd int    // where the bundle's tags go
	entry   string // a module that imports them, in order
	scripts bool   // it loads code of its own
	madeUp  bool   // the export has only a root component, and we wrote the rest
}

const blankPage = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Prototype</title>
<style>html, body, #root { height: 100%; margin: 0 }</style></head>
<body><div id="root"></div></body>
</html>`

var (
	rootElement = regexp.MustCompile(`id=["']?root\b`)
	uncompiled  = regexp.MustCompile(`\.(tsx?|jsx)["']`)
)

// readPages returns nothing for a site that needs no bundler.
func (x *export) readPages() []page {
	index := x.first("index.html")
	home := x.readPage(cmp.Or(index, x.root+"index.html"), cmp.Or(x.text(index), blankPage))
	if entry := x.madeUpEntry(); entry != "" && !home.scripts && rootElement.MatchString(home.html) {
		home.entry, home.madeUp = home.entry+entry, true
	}
	viteConfig := x.config("vite.config")
	usesBundler := viteConfig != "" || x.manifest.declares("vite") || uncompiled.MatchString(home.entry)
	if !home.madeUp && (home.entry == "" || !usesBundler) {
		return nil
	}
	pages := []page{home}
	for _, name := range x.paths {
		if path.Ext(name) == ".html" && name != index && strings.Contains(x.text(viteConfig), strings.TrimPrefix(name, x.root)) {
			pages = append(pages, x.readPage(name, x.text(name)))
		}
	}
	return pages
}

func (x *export) readPage(name, text string) page {
	p := page{name: name}
	var kept, styles, scripts strings.Builder
	if text != blankPage {
		text = string(markSites(name, text, ""))
	}
	tokens := html.NewTokenizer(strings.NewReader(x.fillPlaceholders(text)))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		tag := tokens.Token()
		attribute := func(key string) string {
			if i := slices.IndexFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
				return tag.Attr[i].Val
			}
			return ""
		}
		opens := func(name string) bool {
			return tag.Data == name && (kind == html.StartTagToken || kind == html.SelfClosingTagToken)
		}
		src, href := attribute("src"), attribute("href")
		if opens("script") && !isRemote(src) && (src != "" || attribute("type") == "module") {
			p.scripts = true
		}
		switch {
		case opens("script") && attribute("type") == "module" && !isRemote(src) && x.first("public/"+strings.TrimPrefix(src, "/")) == "":
			if tokens.Next() == html.TextToken {
				scripts.WriteString(string(tokens.Raw()) + "\n")
				tokens.Next()
			}
			if src != "" {
				fmt.Fprintf(&scripts, "import %s;\n", strconv.Quote(asRelative(src)))
			}
		case opens("link") && attribute("rel") == "stylesheet" && x.isSource(x.resolve(name, asRelative(href))):
			fmt.Fprintf(&styles, "import %s;\n", strconv.Quote(asRelative(href)))
		default:
			if p.headEnd == 0 && (opens("body") || kind == html.EndTagToken && tag.Data == "head") {
				p.headEnd = kept.Len()
			}
			kept.WriteString(raw)
		}
	}
	p.html = kept.String()
	p.headEnd = cmp.Or(p.headEnd, len(p.html))
	p.entry = styles.String() + scripts.String()
	return p
}

// asRelative turns a URL in HTML or CSS, where "a.css" is a neighbour, into an import, where it would be a package.
func asRelative(url string) string {
	if strings.HasPrefix(url, "/") || strings.HasPrefix(url, ".") {
		return url
	}
	return "./" + url
}

func (x *export) isSource(name string) bool {
	return name != "" && !strings.HasPrefix(name, x.root+"public/")
}

// fillPlaceholders does what Figma's Vite plugin and Vite itself do to the HTML.
func (x *export) fillPlaceholders(text string) string {
	var site struct{ Title, Language string }
	_ = readJSON(x.text(x.first(".figma/make/site.json")), &site)
	pairs := []string{
		"<!-- figma:lang -->", html.EscapeString(cmp.Or(site.Language, "en")),
		"<!-- figma:title -->", html.EscapeString(cmp.Or(site.Title, "Prototype")),
	}
	for name, value := range x.env() {
		pairs = append(pairs, "%"+name+"%", html.EscapeString(fmt.Sprint(value)))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// madeUpEntry starts an app that came with no entry point, as Figma Make itself does. It is "" if there is no app.
func (x *export) madeUpEntry() string {
	if main := x.first("src/main.tsx", "src/main.jsx", "src/index.tsx", "main.tsx", "index.tsx"); strings.Contains(x.text(main), "react-dom") {
		return fmt.Sprintf("import %q;\n", "./"+strings.TrimPrefix(main, x.root))
	}
	for _, name := range appFiles {
		app := x.first(name+".tsx", name+".jsx")
		if app == "" {
			continue
		}
		sheet := x.first("src/styles/index.css", "src/index.css", "styles/globals.css", "src/styles/globals.css", "index.css")
		return fmt.Sprintf(`import { createElement } from "react";
import { createRoot } from "react-dom/client";
import * as app from %q;
import %q;
createRoot(document.getElementById("root")).render(createElement(app.default ?? app.App));
`, "./"+strings.TrimPrefix(app, x.root), "./"+strings.TrimPrefix(cmp.Or(sheet, x.root+madeUpSheet), x.root))
	}
	return ""
}

// withBundle returns the page's HTML with tags for its built files.
func (p page) withBundle(script, sheet string) []byte {
	tags := fmt.Sprintf(`<script type="module" src="/%s"></script>`, script)
	if sheet != "" {
		tags += fmt.Sprintf(`<link rel="stylesheet" href="/%s">`, sheet)
	}
	return []byte(p.html[:p.headEnd] + tags + p.html[p.headEnd:])
}
