package build

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The namespaces of the modules that are not files on disk.
const (
	ownSpace   = "export" // the export's files, by tree path
	pageSpace  = "page"   // each page's entry module
	valueSpace = "value"  // text that we made, held in the plugin data
)

// A loader is the esbuild plugin that serves the export from memory. Every import in the export's own code is answered
// here, so esbuild never looks for one on disk.
type loader struct {
	x *export
	// pkg resolves an import of a package.
	pkg func(api.PluginBuild, request, api.OnResolveArgs) (api.OnResolveResult, error)
	// sheet returns the CSS to bundle for one of the export's stylesheets.
	sheet func(name string) (string, error)
	// note, if set, hears of each import that the export's own code makes, and the file that it led to, if any.
	note func(importer, specifier, file string)
	// modules is the only folder on disk that may be read.
	modules string
}

func (l *loader) plugin() api.Plugin {
	return api.Plugin{Name: "export", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^(" + pageSpace + "|" + ownSpace + "):"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind != api.ResolveEntryPoint {
				return api.OnResolveResult{}, nil
			}
			space, name, _ := strings.Cut(args.Path, ":")
			return api.OnResolveResult{Namespace: space, Path: name}, nil
		})
		for _, space := range []string{ownSpace, pageSpace, valueSpace} {
			build.OnResolve(api.OnResolveOptions{Filter: ".*", Namespace: space}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
				result, err := l.resolve(build, args)
				if err != nil { // as a message, esbuild gives it the import's place
					result.Errors = []api.Message{{Text: err.Error()}}
				}
				return result, nil
			})
		}
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, l.load)
	}}
}

func (l *loader) resolve(build api.PluginBuild, args api.OnResolveArgs) (api.OnResolveResult, error) {
	specifier, query, _ := strings.Cut(args.Path, "?")
	inCSS := args.Kind == api.ResolveCSSURLToken || args.Kind == api.ResolveCSSImportRule
	if inside, ok := strings.CutPrefix(specifier, packagePrefix); ok {
		inside, _, _ = strings.Cut(inside, "#")
		if file := filepath.Join(l.modules, inside); within(l.modules, file) {
			return api.OnResolveResult{Path: file}, nil
		}
		return api.OnResolveResult{}, fmt.Errorf("%q is outside the export", specifier)
	}
	switch {
	case specifier == "react/jsx-dev-runtime":
		return value("jsx", jsxRuntime, api.LoaderTS), nil
	case specifier == sitesModule:
		return value("sites", sitesScript, api.LoaderTS), nil
	case isRemote(specifier) || args.Kind == api.ResolveCSSURLToken:
		return api.OnResolveResult{Path: args.Path, External: true}, nil // url() has been made absolute
	case args.Namespace == pageSpace && path.Base(specifier) == madeUpSheet:
		specifier = l.x.root + madeUpSheet
		l.tell(args.Importer, specifier, specifier)
		return api.OnResolveResult{Namespace: ownSpace, Path: specifier}, nil
	}

	file := l.x.resolve(args.Importer, specifier)
	if file == "" && inCSS {
		file = l.x.resolve(args.Importer, asRelative(specifier))
	}
	l.tell(args.Importer, args.Path, file)
	switch r, bare := parseRequest(specifier); {
	case file != "" && query == "raw":
		return value(file+"?raw", l.x.text(file), api.LoaderText), nil
	case file != "" && (isMedia(file) || !l.x.isSource(file) && !isScript(file) && !inCSS && path.Ext(file) != ".json"):
		return value(file, l.x.url(file), api.LoaderText), nil
	case file != "":
		return api.OnResolveResult{Namespace: ownSpace, Path: file, Suffix: suffix(query)}, nil
	case strings.HasPrefix(specifier, "figma:asset/"):
		return value("placeholder", placeholderURL, api.LoaderText), nil
	case bare:
		return l.pkg(build, r, args)
	case l.x.framework != nil: // which may generate the file, and otherwise says that it is missing
		return api.OnResolveResult{Path: args.Path, External: true}, nil
	case strings.HasPrefix(path.Join(path.Dir(args.Importer), specifier), "../"):
		return api.OnResolveResult{}, fmt.Errorf("%q is outside the export", specifier)
	}
	return api.OnResolveResult{}, fmt.Errorf("%q is not in the export", specifier)
}

func (l *loader) tell(importer, specifier, file string) {
	if l.note != nil {
		l.note(importer, specifier, file)
	}
}

func suffix(query string) string {
	if query == "" {
		return ""
	}
	return "?" + query
}

type made struct {
	text   string
	loader api.Loader
}

func value(name, text string, loader api.Loader) api.OnResolveResult {
	return api.OnResolveResult{Namespace: valueSpace, Path: name, PluginData: made{text, loader}}
}

var loaders = map[string]api.Loader{
	".tsx": api.LoaderTSX, ".ts": api.LoaderTS, ".mts": api.LoaderTS, ".cts": api.LoaderTS,
	".jsx": api.LoaderJSX, ".js": api.LoaderJSX, ".mjs": api.LoaderJSX, ".cjs": api.LoaderJSX, ".json": api.LoaderJSON,
}

func (l *loader) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	if args.Namespace == ownSpace && (loaders[path.Ext(args.Path)] != api.LoaderNone || path.Ext(args.Path) == ".css") {
		if err := checkSource(args.Path, l.x.tree[args.Path]); err != nil {
			return api.OnLoadResult{}, err
		}
	}
	text, loader, err := l.contents(args)
	if loader == api.LoaderNone {
		return api.OnLoadResult{}, err
	}
	return api.OnLoadResult{Contents: &text, Loader: loader}, err
}

// contents returns no loader for a package's file, which esbuild then reads itself.
func (l *loader) contents(args api.OnLoadArgs) (string, api.Loader, error) {
	switch extension := path.Ext(args.Path); {
	case args.Namespace == valueSpace:
		m := args.PluginData.(made)
		return m.text, m.loader, nil
	case args.Namespace == pageSpace:
		i := slices.IndexFunc(l.x.pages, func(p page) bool { return p.name == args.Path })
		return "import " + strconv.Quote(sitesModule) + ";" + l.x.pages[i].entry, api.LoaderTSX, nil
	case args.Namespace != ownSpace:
		if !within(l.modules, args.Path) {
			// Packages try for optional ones, which may turn up in a node_modules above the cache. To them it is missing.
			return `throw new Error("This module is not among the app's packages")`, api.LoaderJS, nil
		}
		if isMedia(args.Path) {
			data, err := os.ReadFile(args.Path)
			return string(data), api.LoaderFile, err
		}
		return "", api.LoaderNone, nil
	case extension == ".css":
		css, err := l.sheet(args.Path)
		switch {
		case args.Suffix == "?inline":
			return css, api.LoaderText, err
		case args.Suffix == "?url":
			return css, api.LoaderFile, err
		case strings.HasSuffix(args.Path, ".module.css"):
			return css, api.LoaderLocalCSS, err
		}
		return css, api.LoaderCSS, err
	case args.Suffix == "?url":
		return string(l.x.tree[args.Path]), api.LoaderFile, nil
	default:
		return string(l.x.tree[args.Path]), cmp.Or(loaders[extension], api.LoaderFile), nil
	}
}

func within(dir, file string) bool {
	return dir != "" && strings.HasPrefix(file, dir+string(filepath.Separator))
}

// installed resolves a package in modules. A bundler would go on to the folders above, which are not the export's.
func installed(modules string) func(api.PluginBuild, request, api.OnResolveArgs) (api.OnResolveResult, error) {
	return func(build api.PluginBuild, r request, args api.OnResolveArgs) (api.OnResolveResult, error) {
		found := build.Resolve(r.name+r.subpath, api.ResolveOptions{ResolveDir: filepath.Dir(modules), Kind: args.Kind, Namespace: "file"})
		if len(found.Errors) > 0 || found.Namespace == "file" && !within(modules, found.Path) {
			return api.OnResolveResult{}, fmt.Errorf("the package %s has no %q", r.name, r.name+r.subpath)
		}
		result := api.OnResolveResult{Path: found.Path, Namespace: found.Namespace, PluginData: found.PluginData}
		if !found.SideEffects && path.Ext(found.Path) != ".css" {
			result.SideEffects = api.SideEffectsFalse
		}
		return result, nil
	}
}
