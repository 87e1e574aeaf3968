package build

import (
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// staticSite serves a folder as it is, but for the positions added to its HTML.
func staticSite(x *export) product {
	script := path.Join(builtFolder, key(sitesScript)+".js")
	p := product{Kind: kindStatic, Files: map[string][]byte{
		script: api.Transform(sitesScript, api.TransformOptions{Loader: api.LoaderTS, Format: api.FormatIIFE}).Code,
	}}
	pages := 0
	for _, name := range x.paths {
		url, inside := strings.CutPrefix(name, x.root)
		if !inside || hidden(url) {
			continue
		}
		p.Files[url] = x.tree[name]
		if isPage(name) {
			p.Files[url] = markSites(name, x.text(name), script)
			pages++
		}
		if isPage(name) || isScript(name) && !strings.HasSuffix(name, ".min.js") {
			p.Reached = append(p.Reached, name)
		}
	}
	// A site of one page is taken for a built app with a router. In a site of many, a dead link must stay dead.
	p.Routes = pages == 1
	p.Files["index.html"] = p.Files[strings.TrimPrefix(x.homePage(), x.root)]
	return p
}

func isPage(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".html" || extension == ".htm"
}

// homePage is a static site's index, or its only page.
func (x *export) homePage() string {
	if index := x.first("index.html", "index.htm", "home.html"); index != "" {
		return index
	}
	var pages []string
	for _, name := range x.paths {
		if dir, _ := path.Split(name); dir == x.root && isPage(name) {
			pages = append(pages, name)
		}
	}
	if len(pages) == 1 && !x.has("package.json") {
		return pages[0]
	}
	return ""
}
