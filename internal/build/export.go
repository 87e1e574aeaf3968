package build

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
)

const (
	kindFigma  = "Figma Make"
	kindVite   = "Vite"
	kindStatic = "static"
)

// An export is a tree, and what can be told about it without building it.
type export struct {
	tree      archive.Tree
	paths     []string
	folded    map[string]string // paths by their lower case
	root      string            // the app's folder in the tree, with its slash; nearly always ""
	kind      string
	manifest  manifest
	aliases   []alias
	pages     []page     // of an app that the fast route can build
	framework *framework // of an app that only its own tools can build
}

// appFiles are where Figma Make has kept the root component.
var appFiles = []string{"src/app/App", "src/App", "App"}

func openExport(tree archive.Tree) (*export, error) {
	x := &export{tree: tree, paths: tree.Paths(), folded: make(map[string]string, len(tree))}
	for _, name := range x.paths {
		x.folded[strings.ToLower(name)] = name
	}
	for _, root := range possibleRoots(x.paths) {
		x.root = root
		if found, err := x.identify(); found || err != nil {
			return x, err
		}
	}
	if i := slices.IndexFunc(x.paths, func(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }); i >= 0 {
		return nil, fault.New(fault.BadInput, "there is no app in it, only another ZIP: %q", x.paths[i]).Try("Give that ZIP itself.")
	}
	return nil, fault.New(fault.BadInput, "there is no app in it: found no index.html, App.tsx or package.json with a web framework").
		Try("Give the app's code. In Figma Make, open the Code view and choose Download code. An app that is running can be given by its URL.")
}

// possibleRoots lists the folders that may hold the app, shallowest first. The app may sit beside a README or a server.
func possibleRoots(paths []string) []string {
	roots := []string{""}
	for _, name := range paths {
		dir, file := path.Split(name)
		if slices.Contains([]string{"package.json", "index.html", "App.tsx", "App.jsx"}, file) && strings.Count(dir, "/") <= 3 && !hidden(dir) {
			roots = append(roots, dir)
			if file != "package.json" && strings.Contains(dir, "/src/") {
				roots = append(roots, dir[:strings.Index(dir, "/src/")+1])
			}
		}
	}
	slices.SortFunc(roots, func(a, b string) int {
		return cmp.Or(strings.Count(a, "/")-strings.Count(b, "/"), strings.Compare(a, b))
	})
	return slices.Compact(roots)
}

// identify reports whether there is an app at x.root, and fills in what kind.
func (x *export) identify() (found bool, err error) {
	if x.manifest, err = x.readManifest(); err != nil {
		return false, err
	}
	x.aliases = x.readAliases()
	if x.framework = x.findFramework(); x.framework != nil {
		x.kind = x.framework.name
		return true, nil
	}
	x.pages = x.readPages()
	switch {
	case len(x.pages) == 0:
		x.kind = kindStatic
		return x.homePage() != "", nil
	case x.has(".figma/make/site.json") || x.manifest.Name == "@figma/my-make-file" || x.pages[0].madeUp ||
		slices.ContainsFunc(x.paths, func(name string) bool { return strings.HasSuffix(name, "/figma/ImageWithFallback.tsx") }):
		x.kind = kindFigma
	default:
		x.kind = kindVite
	}
	return true, nil
}

// find returns the tree's spelling of a path, or "". Case is forgiven, as on the Macs where exports are made.
func (x *export) find(name string) string {
	if _, exact := x.tree[name]; exact {
		return name
	}
	return x.folded[strings.ToLower(name)]
}

// first returns the first of the names, taken from the app's root, that exists.
func (x *export) first(names ...string) string {
	for _, name := range names {
		if found := x.find(x.root + name); found != "" {
			return found
		}
	}
	return ""
}

// config finds a tool's configuration, such as vite.config, in whichever language it is written.
func (x *export) config(base string) string {
	return x.first(base+".ts", base+".js", base+".mjs", base+".cjs", base+".mts", base+".cts")
}

func (x *export) has(name string) bool { return x.first(name) != "" }

// text returns a file's content with no byte order mark, or "" if there is no such file.
func (x *export) text(name string) string {
	return string(bytes.TrimPrefix(x.tree[name], []byte("\uFEFF")))
}

func hidden(name string) bool { return strings.HasPrefix(name, ".") || strings.Contains(name, "/.") }

func isScript(name string) bool { return slices.Contains(scriptExtensions, path.Ext(name)) }

var scriptExtensions = []string{".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".cts"}

// builtOutput matches what a tool made from the source, which people often zip along with it.
var builtOutput = regexp.MustCompile(`^(dist|build|out|coverage|public)/`)

// talksToServer tells whether source does.
func talksToServer(tree archive.Tree, files []string) bool {
	words := []string{"fetch(", "XMLHttpRequest", "new WebSocket", "new EventSource", "axios", "supabase-js", "firebase/",
		"@apollo/client", "socket.io", "use server", "createServerFn"}
	return slices.ContainsFunc(files, func(name string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(tree[name], []byte(word)) })
	})
}
