package build

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// reach is what an export's entry points lead to.
type reach struct {
	files     []string           // its own scripts and data
	sheets    []string           // the stylesheets that those import
	packages  map[string]mention // by name
	warnings  []string
	needsVite string // the first thing found that only a Vite plugin can build
}

// A mention is where a package is imported, and at what version, if the import says.
type mention struct{ file, version string }

func (r *reach) mention(file string, asked request) {
	// Imports are found in no fixed order, so the choice among them must not depend on it.
	old, known := r.packages[asked.name]
	if !known || asked.version > old.version || asked.version == old.version && file < old.file {
		r.packages[asked.name] = mention{file, asked.version}
	}
}

// scan follows imports from the given files, or else from the pages, without entering any package.
// It is also where syntax errors are found, before anything is downloaded.
func (x *export) scan(entries ...string) (*reach, error) {
	r := &reach{packages: map[string]mention{}}
	if len(entries) == 0 && len(x.pages) == 0 {
		return r, nil
	}
	var mu sync.Mutex
	files, sheets, missing := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, name := range entries {
		files[name] = true
	}
	l := loader{
		x:     x,
		sheet: func(string) (string, error) { return "", nil },
		pkg: func(_ api.PluginBuild, asked request, args api.OnResolveArgs) (api.OnResolveResult, error) {
			mu.Lock()
			defer mu.Unlock()
			if !isNodeModule(asked.name) || x.manifest.declares(asked.name) {
				r.mention(args.Importer, asked)
			}
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		},
		note: func(importer, specifier, file string) {
			mu.Lock()
			defer mu.Unlock()
			switch extension := path.Ext(file); {
			case onlyForVite(specifier):
				r.needsVite = max(r.needsVite, fmt.Sprintf("%s imports %q", importer, specifier))
			case extension == ".css":
				sheets[file] = true
			case isScript(file) || extension == ".json":
				files[file] = true
			case file == "" && strings.HasPrefix(specifier, "figma:asset/") || isPointer(x.tree[file]):
				missing[specifier] = true
			}
		},
	}
	options := x.options(&l, entries...)
	options.TreeShaking = api.TreeShakingFalse
	options.EntryNames = "[hash]"
	if x.framework != nil {
		options.JSX = api.JSXPreserve // it may not be React's
	}
	result := api.Build(options)
	r.files, r.sheets = slices.Sorted(maps.Keys(files)), slices.Sorted(maps.Keys(sheets))
	for _, name := range r.files {
		if found := viteSyntax(x.tree[name]); found != "" {
			r.needsVite = max(r.needsVite, name+" uses "+found)
		}
	}
	if len(result.Errors) > 0 && r.needsVite == "" && (x.framework == nil || x.framework.entries != nil) {
		return nil, sourceError(result.Errors)
	}
	if len(missing) > 0 {
		r.warnings = append(r.warnings, fmt.Sprintf("The export lacks %d of its pictures and videos, such as %q. Grey boxes stand in for them.",
			len(missing), slices.Min(slices.Collect(maps.Keys(missing)))))
	}
	return r, nil
}

// viteSyntax returns the first thing in code that asks the bundler to search for files.
func viteSyntax(code []byte) string {
	for _, syntax := range []string{"import.meta.glob", "import.meta.url)", "import(`."} {
		if bytes.Contains(code, []byte(syntax)) {
			return syntax
		}
	}
	return ""
}

func onlyForVite(specifier string) bool {
	name, query, _ := strings.Cut(specifier, "?")
	return slices.Contains([]string{".scss", ".sass", ".less", ".styl", ".vue", ".svelte", ".mdx"}, path.Ext(name)) ||
		!slices.Contains([]string{"", "raw", "url", "inline"}, query) && !strings.Contains(query, "=") ||
		strings.HasPrefix(name, "virtual:") || strings.HasPrefix(name, "~icons/")
}
