package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// builtFolder is where a preview serves bundled files, each named by its content.
const builtFolder = "_ghostloop"

// bundle is the fast route.
func (b *Builder) bundle(ctx context.Context, x *export, r *reach, base frozen) (product, error) {
	styles, err := x.planStyles(r)
	if err != nil {
		return product{}, err
	}
	packages, err := b.freeze(ctx, x, x.wanted(r, styles), false, base)
	if err != nil {
		return product{}, r.blame(err)
	}
	modules, err := b.modules(ctx, packages)
	if err != nil {
		return product{}, err
	}

	b.progress("Building the app")
	l := loader{x: x, modules: modules, pkg: installed(modules), sheet: func(name string) (string, error) {
		return b.compileSheet(ctx, styles, name, modules)
	}}
	options := x.options(&l)
	options.AbsWorkingDir = filepath.Dir(modules)
	options.Plugins = append(options.Plugins, nodeModulesAreEmpty(modules))
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.Splitting = true
	result := api.Build(options)
	if ctx.Err() != nil {
		return product{}, ctx.Err()
	}
	if len(result.Errors) > 0 {
		return product{}, sourceError(result.Errors)
	}
	reached := slices.Clone(r.files)
	if packages.Wanted["react"] == "" { // the wording is then likely to be in the HTML
		for _, p := range x.pages {
			reached = append(reached, p.name)
		}
	}
	return product{Kind: x.kind, Packages: packages, Reached: reached, Warnings: r.warnings, Files: x.site(result), Routes: true}, nil
}

// wanted gives a version to each package that the export reaches.
func (x *export) wanted(r *reach, styles *styles) map[string]string {
	version := x.versions()
	wanted := map[string]string{}
	for name, m := range r.packages {
		wanted[name] = version(name, m.version)
	}
	if wanted["react-dom"] != "" && wanted["react"] != "" && !x.manifest.declares("react-dom") {
		wanted["react-dom"] = wanted["react"] // they refuse to run at different versions
	}
	maps.Copy(wanted, styles.tools(version))
	return wanted
}

// blame adds the importing file to npm's word that a package does not exist.
func (r *reach) blame(err error) error {
	if _, unknown := errors.AsType[*unknownPackage](err); unknown {
		said := strings.NewReplacer("%2f", "/", "%2F", "/").Replace(err.Error())
		for _, name := range slices.Sorted(maps.Keys(r.packages)) {
			if regexp.MustCompile(`[ /']` + regexp.QuoteMeta(name) + `(@| -|$)`).MatchString(said) {
				return fmt.Errorf("%s imports %s, so %w", r.packages[name].file, name, err)
			}
		}
	}
	return err
}

// options are shared by every pass over the export's source. With no entries, they start from the pages.
func (x *export) options(l *loader, entries ...string) api.BuildOptions {
	env, _ := json.Marshal(x.env())
	options := api.BuildOptions{
		Bundle: true, Format: api.FormatESModule, Platform: api.PlatformBrowser, LogLevel: api.LogLevelSilent,
		JSX: api.JSXAutomatic, JSXDev: true, // for the position of each element; see jsx.ts
		TsconfigRaw: "{}", // so that none is read from disk
		Conditions:  []string{"module", "production", "style"},
		Define: map[string]string{
			"import.meta.env": string(env), "import.meta.hot": "undefined", "global": "globalThis",
			"process.env.NODE_ENV": `"production"`, "process.env": `{"NODE_ENV":"production"}`,
		},
		Charset: api.CharsetUTF8, LegalComments: api.LegalCommentsNone,
		Outdir: builtFolder, PublicPath: "/" + builtFolder, EntryNames: "[name]-[hash]", ChunkNames: "[hash]", AssetNames: "[hash]",
		Plugins: []api.Plugin{l.plugin()},
	}
	for _, name := range entries {
		options.EntryPoints = append(options.EntryPoints, ownSpace+":"+name)
	}
	if len(entries) == 0 {
		for i, p := range x.pages {
			options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: pageSpace + ":" + p.name, OutputPath: fmt.Sprint("page", i)})
		}
	}
	return options
}

// site gathers the bundler's files and the pages that load them.
func (x *export) site(result api.BuildResult) map[string][]byte {
	files := map[string][]byte{}
	for _, out := range result.OutputFiles {
		if filepath.Ext(out.Path) == ".js" {
			out.Contents = shortenSites(out.Contents)
		}
		files[path.Join(builtFolder, filepath.Base(out.Path))] = out.Contents
	}
	for i, p := range x.pages {
		built := map[string]string{}
		for name := range files {
			if strings.HasPrefix(name, fmt.Sprintf("%s/page%d-", builtFolder, i)) {
				built[path.Ext(name)] = name
			}
		}
		files[strings.TrimPrefix(p.name, x.root)] = p.withBundle(built[".js"], built[".css"])
	}
	return files
}

const nodeModules = `^(node:.*|assert|buffer|child_process|crypto|events|fs|fs/promises|http|https|module|net|os|path|` +
	`process|querystring|stream|tls|tty|url|util|vm|worker_threads|zlib)$`

var isNodeModule = regexp.MustCompile(nodeModules).MatchString

// nodeModulesAreEmpty does as Vite does: packages often import these for a server, and never use them in a browser.
func nodeModulesAreEmpty(modules string) api.Plugin {
	return api.Plugin{Name: "node", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: nodeModules}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if _, err := os.Stat(filepath.Join(modules, args.Path)); err == nil {
				return api.OnResolveResult{}, nil // a version for browsers is installed
			}
			return value("empty", "module.exports = {}", api.LoaderJS), nil
		})
	}}
}
